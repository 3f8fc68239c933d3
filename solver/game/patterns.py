"""Feedback for many words at once, as base-3 numbers: B 0, Y 1, G 2, first tile least significant.

The marks that one letter earns depend only on where the guess has it and where the answer has it.
So a word is split into parts, each a letter with the bit mask of its places, and a guess's feedback
is the sum of one look-up for each of its parts.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.errors import InvalidInputError
from solver.game.rules import ABSENT, CORRECT, MARKS, PRESENT, Clue, Scoring

Codes = NDArray[np.unsignedinteger[Any]]
Indices = NDArray[np.intp]
Weights = NDArray[np.float64]
_GreenAndYellow = tuple[NDArray[np.bool_], NDArray[np.bool_]]

_LONGEST_WORD = 40  # Longer feedback does not fit 64 bits.
_MOST_TABULATED_MASKS = 1500


def encode(feedback: str) -> int:
    """The base-3 number of feedback such as `BYGBB`."""
    return sum(MARKS.index(mark) * len(MARKS) ** place for place, mark in enumerate(feedback))


def decode(code: int, length: int) -> str:
    return "".join(MARKS[code // len(MARKS) ** place % len(MARKS)] for place in range(length))


def partition(codes: Codes) -> dict[int, Indices]:
    """For each code that occurs, the places where it does, in order."""
    order = np.argsort(codes, kind="stable")
    distinct, starts = np.unique(codes[order], return_index=True)
    return dict(zip(distinct.tolist(), np.split(order, starts[1:]), strict=False))


class Patterns:
    """Feedback among the words of one list, worked out on demand: no full table is kept."""

    def __init__(self, letters: NDArray[np.uint8], alphabet: str) -> None:
        """`letters` has a row for each word, of indices into `alphabet`."""
        count, self.length = letters.shape
        if self.length > _LONGEST_WORD:
            raise InvalidInputError(
                f"Words of {self.length} letters are too long; the most is {_LONGEST_WORD}."
            )
        self.win = encode(CORRECT * self.length)
        self._letters = letters
        self._alphabet = alphabet
        self._lookups: dict[Scoring, Codes] = {}
        self._places = np.zeros((len(alphabet), count), np.min_scalar_type(2**self.length - 1))
        for place in range(self.length):
            self._places[letters[:, place], np.arange(count)] |= 1 << place

    def row(self, guess: str, answers: Indices, scoring: Scoring = Scoring.STANDARD) -> Codes:
        """The feedback of one guess, which need not be in the list, against each of `answers`."""
        known = [letter for letter in dict.fromkeys(guess) if letter in self._alphabet]
        guessed = np.array([[_mask(guess, letter)] for letter in known], self._places.dtype).reshape(-1, 1)
        held = self._places[[self._alphabet.index(letter) for letter in known]].take(answers, axis=1)
        marks = _marks(guessed, held, self.length, scoring)
        return np.asarray(marks.sum(axis=0, dtype=marks.dtype))

    def fitting(self, clue: Clue, answers: Indices, scoring: Scoring = Scoring.STANDARD) -> Indices:
        """Those of `answers` that could have given the clue, as `rules.fits` defines it."""
        word, feedback = clue
        if scoring is not Scoring.UNKNOWN:
            return np.asarray(answers[self.row(word, answers, scoring) == encode(feedback)])
        if not clue.is_win:
            answers = answers[self.row(word, answers) != self.win]
        for letter in set(word):
            guessed, held = _mask(word, letter), self.holding(letter)[answers]
            greens, lit = guessed & _mask(feedback, CORRECT), guessed & ~_mask(feedback, ABSENT)
            trusted = greens | 1 << word.index(letter)
            answers = answers[(held & trusted == greens) & ((held != 0) == bool(lit))]
        return answers

    def table(self, guesses: Indices, answers: Indices, scoring: Scoring = Scoring.STANDARD) -> Codes:
        """The feedback of each guess (rows) against each answer (columns)."""
        parts, marks = self.part_marks(guesses, answers, scoring)
        table = marks.take(parts[0], axis=0)
        for part in parts[1:]:
            table += marks.take(part, axis=0)
        return np.asarray(table)

    def part_marks(self, guesses: Indices, answers: Indices, scoring: Scoring) -> tuple[Indices, Codes]:
        """The guesses' parts (a column for each guess), and each part's marks against each answer."""
        letters, masks, all_parts = self._parts
        parts = all_parts.take(guesses, axis=1)
        used = np.zeros(len(letters), bool)
        used[parts] = True
        letters, masks = letters[used], masks[used]
        held = self._places.take(answers, axis=1)
        if len(self._masks) > _MOST_TABULATED_MASKS:
            marks = _marks(masks[:, None], held[letters], self.length, scoring)
        else:
            rows = self._masks.searchsorted(masks)[:, None] * len(self._masks)
            marks = self._lookup(scoring).take(rows + self._masks.searchsorted(held)[letters])
        return (np.cumsum(used) - 1).take(parts), marks

    def holding(self, letter: str) -> Codes:
        """For each word, the bit mask of the places where it has `letter`."""
        if letter not in self._alphabet:
            return np.zeros(self._places.shape[1], self._places.dtype)
        return np.asarray(self._places[self._alphabet.index(letter)])

    @cached_property
    def _masks(self) -> Codes:
        return _distinct(np.append(self._parts[1], self._places.dtype.type(0)))

    @cached_property
    def _parts(self) -> tuple[Indices, Codes, Indices]:
        """The letter and mask of each distinct part, and each word's parts by place."""
        letters = self._letters.T
        masks = self._places[letters, np.arange(letters.shape[1])]
        # A repeated letter is one part, at its first place; its other places hold an empty part.
        earlier = ((1 << np.arange(self.length)) - 1).astype(masks.dtype)[:, None]
        masks[masks & earlier != 0] = 0
        keys = masks.astype(np.int64) * len(self._alphabet) + letters
        distinct = _distinct(keys)
        part_masks, part_letters = np.divmod(distinct, len(self._alphabet))
        return part_letters, part_masks.astype(masks.dtype), distinct.searchsorted(keys)

    def _lookup(self, scoring: Scoring) -> Codes:
        if scoring not in self._lookups:
            self._lookups[scoring] = _marks(self._masks[:, None], self._masks[None], self.length, scoring)
        return self._lookups[scoring]


def _distinct(values: NDArray[Any]) -> NDArray[Any]:
    # Asked for the values alone, np.unique imports numpy.ma, which slows a cold start.
    return np.asarray(np.unique(values, return_counts=True)[0])


def _mask(word: str, letter: str) -> int:
    return sum(1 << place for place, other in enumerate(word) if other == letter)


def _marks(guessed: Codes, held: Codes, length: int, scoring: Scoring) -> Codes:
    """One letter's share of the feedback, from the masks of its places in the guess and the answer."""
    code = np.min_scalar_type(len(MARKS) ** length - 1).type
    marks = np.zeros(np.broadcast_shapes(guessed.shape, held.shape), code)
    if scoring is Scoring.FIRST_COPY:
        colours = _by_first_copy(guessed, held, length)
    else:
        colours = _greens_first(guessed, held, length, scoring)
    for place, (green, yellow) in enumerate(colours):
        marks += green * code(MARKS.index(CORRECT) * len(MARKS) ** place)
        marks += yellow * code(MARKS.index(PRESENT) * len(MARKS) ** place)
    return marks


def _greens_first(guessed: Codes, held: Codes, length: int, scoring: Scoring) -> Iterator[_GreenAndYellow]:
    greens, misplaced = guessed & held, guessed & ~held
    due = _yellows_due(guessed, held, length, scoring)
    for place in range(length):
        green = greens & (1 << place) != 0
        yellow = (misplaced & (1 << place) != 0) & (due > 0)
        due -= yellow | green if scoring is Scoring.ONE_PASS else yellow
        yield green, yellow


def _by_first_copy(guessed: Codes, held: Codes, length: int) -> Iterator[_GreenAndYellow]:
    unused = held
    for place in range(length):
        lit = (guessed & (1 << place) != 0) & (unused != 0)
        green = lit & (unused & (1 << place) != 0)
        unused = unused & (unused - lit)  # Clears the lowest bit where the tile is lit.
        yield green, lit & ~green


def _yellows_due(guessed: Codes, held: Codes, length: int, scoring: Scoring) -> NDArray[np.int8]:
    unmatched = np.bitwise_count(held & ~guessed)
    copies = np.broadcast_to(np.bitwise_count(held), unmatched.shape)
    due: NDArray[Any]
    match scoring:
        case Scoring.GENEROUS:
            due = (copies > 0) * np.int8(length)
        case Scoring.UNMATCHED:
            due = (unmatched > 0) * np.int8(length)
        case Scoring.ONE_PASS:
            due = copies
        case Scoring.SINGLE:
            due = unmatched > 0
        case Scoring.STINGY:
            due = (unmatched > 0) & (unmatched == copies)
        case _:
            due = unmatched
    return due.astype(np.int8)
