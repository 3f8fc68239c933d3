"""Why no word fits: the tile whose colour is most likely wrong."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.constraints import Constraints
from solver.lexicon import Lexicon
from solver.patterns import Patterns
from solver.position import History
from solver.rules import MARKS, Scoring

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


def explain_no_fit(lexicon: Lexicon, history: History, where: str = "") -> str:
    """One sentence on why no word fits. `where` names the board, as in " on board 2"."""
    mistake = likeliest_mistake(lexicon, history)
    if mistake is None:
        return (
            f"Every word that fits{where} is excluded or was rejected; check the colours, or allow one again."
        )
    word, feedback = history.clues[mistake.row - 1]
    tile = (
        f"tile {mistake.tile} of row {mistake.row} (the {word[mistake.tile - 1].upper()} of {word.upper()})"
    )
    change = f"{mistake.mark} instead of {feedback[mistake.tile - 1]}"
    if mistake.wrong_tiles == 1:
        cure = f"check {tile}: with {change}, {mistake.word.upper()} would fit"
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
