"""Why no word fits: the tile whose colour is most likely wrong."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.game.alphabets import capitals, unaccented
from solver.game.constraints import Constraints
from solver.game.patterns import Patterns
from solver.game.position import History
from solver.game.rules import MARKS, Clue, Scoring, fits
from solver.words.lexicon import Lexicon

_UNUSUAL_WORD_WEIGHT = 0.01
_PLAYED_WORD_WEIGHT = 0.001


class Mistake(NamedTuple):
    """A tile to look at again. Rows and tiles count from 1."""

    row: int
    tile: int
    mark: str
    """What it probably is."""
    word: str
    """The likeliest answer if so."""
    wrong_tiles: int
    """The fewest tiles that must change for any word to fit."""


def likeliest_mistake(lexicon: Lexicon, history: History) -> Mistake | None:
    """The tile that the nearest words dispute most, or None if there is nothing to correct."""
    if not history.clues:
        return None
    true_marks = _true_marks(lexicon, history)
    disputed = (
        true_marks != np.array([MARKS.index(m) for clue in history.clues for m in clue.feedback])[:, None]
    )
    distances = disputed.sum(axis=0)
    if not distances.min():
        return None
    nearest = np.flatnonzero(distances == distances.min())
    blame = disputed[:, nearest] * _weights(lexicon, history, nearest)
    tile = int(blame.sum(axis=1).argmax())
    witness = nearest[blame[tile].argmax()]
    row, place = divmod(tile, lexicon.length)
    mark = MARKS[true_marks[tile, witness]]
    return Mistake(row + 1, place + 1, mark, lexicon.words[witness], int(distances.min()))


def explain_no_fit(lexicon: Lexicon, history: History, where: str = "", *, spoilers: bool = True) -> str:
    """One sentence on why no word fits. `where` names the board, as in " on board 2"."""
    if folded := _fit_without_accents(lexicon, history):
        word = capitals(folded, lexicon.lang) if spoilers else "one"
        return (
            f"No word in the list fits{where}, but {word} would if accents did not count; "
            "if the game's tiles ignore them, add --fold-accents."
        )
    mistake = likeliest_mistake(lexicon, history)
    if mistake is None:
        return (
            f"Every word that fits{where} is excluded or was rejected; check the colours, or allow one again."
        )
    word, feedback = history.clues[mistake.row - 1]
    shown = capitals(word, lexicon.lang)
    tile = f"tile {mistake.tile} of row {mistake.row} (the {shown[mistake.tile - 1]} of {shown})"
    change = f"{mistake.mark} instead of {feedback[mistake.tile - 1]}"
    if mistake.wrong_tiles == 1:
        witness = capitals(mistake.word, lexicon.lang) if spoilers else "a word"
        cure = f"check {tile}: with {change}, {witness} would fit"
    else:
        cure = f"at least {mistake.wrong_tiles} tiles are off, so start with {tile}, which may be {change}"
    if is_impossible(history):
        return f"That feedback{where} is impossible for any word; {cure}."
    return f"No word in the list fits{where}; unless the game has other words (see --words), {cure}."


def is_impossible(history: History) -> bool:
    """Whether the clues contradict themselves, whatever the word list."""
    if history.scoring is not Scoring.STANDARD or not history.clues:
        return False
    return not Constraints.from_clues(history.clues).is_possible(len(history.clues[0].word))


def _fit_without_accents(lexicon: Lexicon, history: History) -> str | None:
    """A word of the user's own list that fits only once accents are dropped."""
    if not lexicon.is_exact and not lexicon.answers_given:
        return None
    clues = [Clue(unaccented(word), feedback) for word, feedback in history.clues]
    if any(len(word) != lexicon.length for word, _ in clues):
        return None
    pairs = zip(lexicon.words, unaccented("\n".join(lexicon.words)).split("\n"), strict=True)
    are_rows_bare = tuple(clues) == history.clues
    changed = ((word, bare) for word, bare in pairs if bare != word or not are_rows_bare)
    return next(
        (
            word
            for word, bare in changed
            if len(bare) == len(word)
            and all(fits(clue, bare, history.scoring) for clue in clues)
            and not all(fits(clue, word, history.scoring) for clue in history.clues)
        ),
        None,
    )


def _true_marks(lexicon: Lexicon, history: History) -> NDArray[np.uint8]:
    """The digit that each tile (rows) would show if each word (columns) were the answer."""
    patterns = Patterns(lexicon.letters, lexicon.alphabet)
    digits = []
    for clue in history.clues:
        codes = patterns.row(clue.word, np.arange(len(lexicon.words)), history.scoring)
        for _ in clue.word:
            codes, digit = np.divmod(codes, len(MARKS))
            digits.append(digit.astype(np.uint8))
    return np.array(digits)


def _weights(lexicon: Lexicon, history: History, words: NDArray[np.intp]) -> NDArray[np.float64]:
    # Nobody asks for a hint after a win, so a word that was played is a poor explanation.
    played = {clue.word for clue in history.clues if not clue.is_win}
    spelled = [lexicon.words[index] for index in words]
    weights = np.where([word in lexicon.answers for word in spelled], 1.0, _UNUSUAL_WORD_WEIGHT)
    weights *= np.where([word in played for word in spelled], _PLAYED_WORD_WEIGHT, 1.0)
    return np.asarray(weights * (1 + lexicon.frequency[words]))
