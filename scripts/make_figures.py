"""Remakes solver/data/figures-2.tsv.gz, the figures that `suggest` lists for the first moves.

Run it after a change to a word list, the prior or a book. It takes a few minutes, and much less when it
can keep the lists whose words, weights and book moves are as they were; `--all` keeps none.
"""

import argparse
from collections.abc import Iterator

from solver import Advisor, Clue, Lexicon, Position, load_lexicon
from solver.game.languages import LANGUAGES
from solver.policy.appraisal import Appraiser, Outlook
from solver.policy.appraised import key_of, known_outlooks, save_outlooks
from solver.policy.book import fingerprint, load_book, read_book
from solver.policy.safe import safe_fingerprint
from solver.policy.shortlist import USUAL_TOP, Kinds, beats, contenders
from solver.policy.turn import Sieve
from solver.words.tables import bundled_lengths

# Seconds of thought. A book's move gets more for as long as a rival seems to beat it.
_USUAL, _DEEPER = 0.7, (3, 20)
_FAVOURITES = "slate crane trace crate reast least stare carte raise arise adieu audio"
"""Openers that the quick estimate passes over, and those that people play most."""
_FEWEST_WORDS = 20
"""Fewer take no time to play out."""
_POPULAR = "adieu stare slate audio raise crane arise irate train great heart house"
_SLOW_WORDS = 500
"""After the openers that people play most, this many words would keep the overlay waiting."""


def lexicons() -> Iterator[tuple[Lexicon, bool]]:
    """The default lists first, each with whether it is for hard mode."""
    for words, answers in (("nyt", None), ("classic", None), ("nyt", "classic"), ("classic", "classic")):
        yield from ((load_lexicon(words=words, answers=answers), hard) for hard in (False, True))
    for lang in LANGUAGES:
        lengths = (length for length in bundled_lengths(lang) if (lang, length) != ("en", 5))
        yield from ((load_lexicon(lang, length), False) for length in lengths)


def positions(advisor: Advisor, hard: bool, *, is_default: bool) -> Iterator[Position]:
    yield Position(hard=hard)
    if is_default:
        yield Position(hard=hard, prefer_common=True)
        for opener in _POPULAR.split():
            yield from replies(advisor, Position(hard=hard), opener, _SLOW_WORDS)
        yield from along_the_book(advisor, Position(hard=hard))
    if is_default and not hard:
        yield from replies(advisor, Position(), safe_move(advisor.lexicon, Position()), _FEWEST_WORDS)


def along_the_book(advisor: Advisor, position: Position) -> Iterator[Position]:
    for reply in replies(advisor, position, advisor.guess(position), _FEWEST_WORDS):
        yield reply
        yield from along_the_book(advisor, reply)


def replies(advisor: Advisor, position: Position, guess: str, fewest: int) -> Iterator[Position]:
    history = position.boards[0][0]
    for feedback, words in sorted(advisor.groups(guess, advisor.candidates(history).words).items()):
        if len(words) >= fewest:
            yield Position.after(*history.clues, Clue(guess, feedback), hard=position.hard)


def book_move(sieve: Sieve, position: Position) -> str | None:
    if position.prefer_common:
        return None
    return load_book(sieve, position.hard).move(position.boards[0][0].clues)


def safe_move(lexicon: Lexicon, position: Position) -> str | None:
    if position.prefer_common or position.hard:
        return None
    return read_book(safe_fingerprint(lexicon)).move(position.boards[0][0].clues)


def figures(advisor: Advisor, sieve: Sieve, position: Position, move: str | None) -> dict[str, Outlook]:
    """The contenders' figures, those of the guess to play first."""
    turn = sieve.turn(position)
    appraiser = Appraiser(turn, _USUAL)
    spelt = advisor.lexicon.words.__getitem__
    kinds = Kinds(advisor.everyday_words(), set(map(spelt, turn.boards[0].leaders().words)))
    outlooks = contenders(appraiser, move or appraiser.ranking(1)[0], USUAL_TOP + 1, kinds)
    if not position.boards[0][0].clues and advisor.lexicon.lang == "en":
        favourites = [word for word in _FAVOURITES.split() if word in advisor.lexicon]
        outlooks |= zip(favourites, appraiser.outlooks(favourites), strict=True)
    if safe := safe_move(advisor.lexicon, position):
        (outlooks[safe],) = appraiser.outlooks([safe])
    if move is None:
        return dict(sorted(outlooks.items(), key=lambda entry: entry[1].cost))
    for seconds in _DEEPER:
        if any(beats(outlook, outlooks[move]) for outlook in outlooks.values()):
            (outlooks[move],) = Appraiser(turn, seconds).outlooks([move])
    return outlooks


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    keeps, known = not parser.parse_args().all, {}
    for number, (lexicon, hard) in enumerate(lexicons()):
        advisor, sieve = Advisor(lexicon), Sieve(lexicon)
        name = fingerprint(sieve, hard)
        for position in positions(advisor, hard, is_default=number < 2):
            key, move = key_of(position), book_move(sieve, position)
            kept = known_outlooks(name, key) if keeps else {}
            is_good = kept and move in (None, next(iter(kept)))
            known[name, key] = kept if is_good else figures(advisor, sieve, position, move)
        print(lexicon.lang, lexicon.length, "hard" * hard, len(known), *list(known[name, ""])[:3], flush=True)
    save_outlooks(known)


if __name__ == "__main__":
    main()
