"""What to play when no word of the game's language fits."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.interpret.languages._evidence import Evidence
from bot.interpret.languages._lists import WordList, word_list
from bot.interpret.languages._odds import SETTLED, odds
from solver.game.alphabets import alphabet_of, tiles_of, unaccented
from solver.game.languages import LANGUAGES
from solver.game.position import History
from solver.game.rules import CORRECT, Scoring, fits
from solver.words.spellings import letter_model, spellings

_TESTING_NAMES, _MOST_STEMS = 2500, 500
_LOAN_WORD = 0.02
"""Added to each language's odds, since any game may borrow a word or a name from it.
A language with a smaller share of all games lends only that much."""
_STILL_POSSIBLE = 0.01
"""A language with lower odds lends only words that the likeliest one can spell."""
_LISTED_ELSEWHERE = math.log(30)
"""How much likelier a spelling is to be a word of one language for being a word of another."""


def last_resorts(evidence: Evidence, limit: int) -> list[str]:
    """Up to `limit` untried words for the open board that the likeliest language serves worst.

    Words of the bundled lists come first, then those with a letter from the game's keys, then spellings.
    But a game that rejects words has its answer in its own list; so once its language is settled, words
    and spellings are ranked by how well they pass for its words.
    """
    chances = odds(evidence)
    if not chances or not evidence.open_boards:
        return []
    home = word_list(next(iter(chances)), evidence.length)
    board = min(evidence.open_boards, key=lambda accounts: len(home.fitting(accounts, evidence)))
    listed = _listed(board, evidence, chances)
    words = list(dict.fromkeys([*listed, *_spelt(board, evidence, home, limit)]))
    if evidence.rejected and chances[home.lang] >= SETTLED:
        words = _by_likeness(words, set(listed), home)
    known = max((place for place, word in enumerate(words[:limit], 1) if word in listed), default=0)
    keyed = _with_other_keys(board, evidence, home)
    return list(dict.fromkeys([*words[:known], *keyed, *words[known:]]))[:limit]


def free_resort(evidence: Evidence, turns_left: int) -> str | None:
    """The guess for a game that accepts any letters, once that is likelier than a rare listed answer.

    Until the game has taken words that no one list has, the guess is a name and no nonsense. One refusal
    shows that the game has a list, and costs no turn.
    """
    is_bound = evidence.rejected or evidence.given or evidence.ignored_letters
    if is_bound or not evidence.accepted or len(evidence.open_boards) != 1 or not (chances := odds(evidence)):
        return None
    home, (board,) = word_list(next(iter(chances)), evidence.length), evidence.open_boards

    def are_listed(words: Sequence[str]) -> bool:
        return any(all(map(word_list(lang, evidence.length).spelling_is_listed, words)) for lang in chances)

    if not home.everyday[home.fitting(board, evidence)].any():
        # A name is a rare word of some language by chance, so only the page and its keys can tell.
        by_signs, letters = (
            odds(replace(evidence, accepted=(), histories=())),
            set("".join(evidence.accepted)),
        )
        spelling = (lang for lang in by_signs if letters <= set(alphabet_of(lang)))
        home = word_list(next(spelling, home.lang), evidence.length)
    elif all(are_listed([word]) for word in evidence.accepted):
        return None
    takes_anything = not are_listed(evidence.accepted)
    from solver.policy.free import free_guess  # Late, as few games need these.
    from solver.words.unlisted import common_names, likely_answers

    accounts, tried = [home.spelt(account) for account in board], frozenset(evidence.tried)
    loans = [word for word in _listed(board, evidence, chances) if set(word) <= set(home.lexicon.alphabet)]
    answers = likely_answers(home.lexicon, accounts, tried, loans)
    names = [] if takes_anything else common_names(home.lexicon, _TESTING_NAMES)
    return free_guess(answers, turns_left, tried, names) if answers else None


def _listed(board: tuple[History, ...], evidence: Evidence, chances: dict[str, float]) -> list[str]:
    home_letters, tried = set(tiles_of(next(iter(chances)))), evidence.tried
    weights: defaultdict[str, float] = defaultdict(float)
    for lang, chance in chances.items():
        words = word_list(lang, evidence.length)
        for row in words.fitting(board, evidence).tolist():
            word = words.lexicon.words[row]
            if word not in tried and (chance >= _STILL_POSSIBLE or home_letters.issuperset(word)):
                weights[word] += (chance + min(LANGUAGES[lang].share, _LOAN_WORD)) * words.weights[row]
    return sorted(weights, key=lambda word: -weights[word])


def _with_other_keys(board: tuple[History, ...], evidence: Evidence, home: WordList) -> list[str]:
    """What fits with one letter that the game has a key for, though the list has no word with it."""
    strangers = sorted(evidence.keyboard - set(home.lexicon.alphabet) - evidence.ignored_letters)
    if not strangers:
        return []
    history = board[0]
    places = range(evidence.length)
    placed = {at: word[at] for word, marks in history.clues for at in places if marks[at] == CORRECT}
    stems = [
        word
        for word in home.lexicon.words
        if all(word[at] == letter for at, letter in placed.items() if letter not in strangers)
    ][:_MOST_STEMS]
    stems += ["".join(placed.get(at, strangers[0]) for at in places)] * (len(placed) == evidence.length - 1)
    changes = [(stem, at, letter) for stem in stems for at in places for letter in strangers]
    changes.sort(key=lambda change: unaccented(change[2]) != change[0][change[1]])  # An accent is likeliest.
    words = dict.fromkeys(stem[:at] + letter + stem[at + 1 :] for stem, at, letter in changes)
    return [
        word
        for word in words
        if word not in evidence.tried and all(fits(clue, word, history.scoring) for clue in history.clues)
    ]


def _spelt(board: tuple[History, ...], evidence: Evidence, home: WordList, limit: int) -> list[str]:
    """Spellings for the likeliest account that has any, or else under a rule that we do not know."""
    without = "".join({*alphabet_of(home.lang)} - {*tiles_of(home.lang)} | evidence.ignored_letters)
    tried = evidence.tried
    for history in (*board, *(replace(account, scoring=Scoring.UNKNOWN) for account in board)):
        found = spellings(home.lexicon, home.spelt(history), limit + len(tried), without)
        if untried := [word for word in found if word not in tried]:
            return untried
    return []


def _by_likeness(words: list[str], listed: set[str], home: WordList) -> list[str]:
    """The language's own words, then those that look most like them, then those with other letters."""
    own = [word for word in words if word in home.lexicon]
    alike = [word for word in words if word not in home.lexicon and set(word) <= set(home.lexicon.alphabet)]
    likeness = dict(zip(alike, letter_model(home.lexicon).log_chances(alike).tolist(), strict=True))
    alike.sort(key=lambda word: -likeness[word] - _LISTED_ELSEWHERE * (word in listed))
    return list(dict.fromkeys([*own, *alike, *words]))
