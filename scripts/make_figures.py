"""Remakes solver/data/figures-1.json.gz, the figures that `suggest` lists for the first moves.

Run it after a change to a word list, the prior or a book. It takes a few minutes, and much less when it
can keep the lists whose words, weights and book moves are as they were; `--all` keeps none.
"""

import argparse
import gzip
import json
from collections.abc import Iterator, Sequence

from solver import Advisor, Clue, Lexicon, Position, load_lexicon
from solver.alphabets import LANGUAGES
from solver.appraisal import Appraiser, Outlook
from solver.appraised import PATH, key_of, stored
from solver.book import fingerprint, load_book, read_book
from solver.policy.turn import Sieve
from solver.safe import safe_fingerprint
from solver.shortlist import USUAL_TOP, Kinds, beats, contenders
from solver.textfiles import replace_file
from solver.wordtables import bundled_lengths

# Seconds of thought. A book's move gets more for as long as a rival seems to beat it.
_USUAL, _DEEPER = 0.7, (3, 20)
_FAVOURITES = "slate crane trace crate reast least stare carte raise arise adieu audio"
"""Openers that the quick estimate passes over, and those that people play most."""
_DIGITS = 6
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
            yield from replies(advisor, opener, _SLOW_WORDS, hard)
        yield from replies(advisor, advisor.guess(Position(hard=hard)), _FEWEST_WORDS, hard)
    if is_default and not hard:
        yield from replies(advisor, safe_move(advisor.lexicon, Position()), _FEWEST_WORDS, hard)


def replies(advisor: Advisor, opener: str, fewest: int, hard: bool) -> Iterator[Position]:
    for feedback, words in sorted(advisor.groups(opener, advisor.lexicon.words).items()):
        if len(words) >= fewest:
            yield Position.after(Clue(opener, feedback), hard=hard)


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


def rounded(outlook: Sequence[float]) -> list[float]:
    return [round(figure, _DIGITS) for figure in outlook]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--all", action="store_true")
    before = {} if parser.parse_args().all else stored()
    after = {}
    for number, (lexicon, hard) in enumerate(lexicons()):
        advisor, sieve = Advisor(lexicon), Sieve(lexicon)
        name = fingerprint(sieve, hard)
        table = after[name] = {}
        for position in positions(advisor, hard, is_default=number < 2):
            key, move = key_of(position), book_move(sieve, position)
            kept = before.get(name, {}).get(key)
            if kept is None or move not in (None, next(iter(kept))):
                kept = {word: rounded(row) for word, row in figures(advisor, sieve, position, move).items()}
            table[key] = kept
        print(lexicon.lang, lexicon.length, "hard" * hard, len(table), *list(table[""])[:3], flush=True)
    replace_file(PATH, gzip.compress(json.dumps(after, separators=(",", ":")).encode(), mtime=0))


if __name__ == "__main__":
    main()
