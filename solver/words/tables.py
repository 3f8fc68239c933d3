"""The bundled word tables: one for each language and length, made by scripts/make_words.py.

A table is gzipped UTF-8 with a line a word, sorted: `crane 392 020 039` gives the word, its Zipf frequency
in hundredths, its rarity and its traits. The lines are equally long, so NumPy reads them all at once.
"""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntFlag
from functools import cache
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

FOLDER: Final = Path(__file__).parent.with_name("data")
UNLISTED: Final = 99
"""The rarity of a word that is in no ordinary dictionary."""
_PLACE_VALUES = np.array([100, 10, 1])
_FIELD_WIDTH = 1 + len(_PLACE_VALUES)


class Trait(IntFlag):
    """What is known about a word."""

    EVERYDAY = 1
    """A word that a game is likely to pick. For five English letters, a classic answer."""
    CLASSIC = 2
    """One of the guesses that the original game accepted."""
    WORD_GAME = 4
    """In the word-game list."""
    PLURAL = 8
    """An English word plus -s or -es."""
    PAST = 16
    """An English word plus -ed."""
    INFLECTED = 32
    """Not a base form: a plural, a past tense, a participle or a case. In Russian, not a base noun."""
    NAME = 64
    """Also a proper name, which inflates its frequency."""


@dataclass(frozen=True, eq=False)
class WordTable:
    words: tuple[str, ...]
    frequency: NDArray[np.float32]
    rarity: NDArray[np.uint8]
    traits: NDArray[np.uint8]

    def having(self, trait: Trait) -> list[str]:
        return [self.words[row] for row in np.flatnonzero(self.traits & trait).tolist()]

    def about(self, words: Sequence[str], spellings: Sequence[str]) -> "WordTable":
        """A table of other words, with whatever this one knows about their spellings."""
        known = {word: row for row, word in enumerate(self.words)}
        rows = np.array([known.get(spelling, -1) for spelling in spellings], np.intp)
        # Row -1 is the value appended for unknown words.
        return WordTable(
            tuple(words),
            np.append(self.frequency, np.float32(0))[rows],
            np.append(self.rarity, np.uint8(UNLISTED))[rows],
            np.append(self.traits, np.uint8(0))[rows],
        )


EMPTY_TABLE: Final = WordTable((), np.zeros(0, np.float32), np.zeros(0, np.uint8), np.zeros(0, np.uint8))


def table_path(lang: str, length: int) -> Path:
    return FOLDER / f"words-{lang}-{length}.txt.gz"


def names_path(lang: str, length: int) -> Path:
    return FOLDER / f"names-{lang}-{length}.txt.gz"


def load_names(lang: str, length: int) -> list[str]:
    """Names and jargon that the language's table lacks, commonest first; made by scripts/make_names.py."""
    path = names_path(lang, length)
    return gzip.decompress(path.read_bytes()).decode().split() if path.exists() else []


def bundled_lengths(lang: str) -> list[int]:
    return sorted(int(path.name.split(".")[0].split("-")[-1]) for path in FOLDER.glob(f"words-{lang}-*.gz"))


def code_points(text: str, width: int) -> NDArray[np.uint32]:
    """Text as a matrix of its characters, `width` to a row."""
    return np.frombuffer(text.encode("utf-32-le"), "<u4").reshape(-1, width)


@cache
def load_table(lang: str, length: int) -> WordTable:
    """The bundled table, which is empty if there is none."""
    if length not in bundled_lengths(lang):
        return EMPTY_TABLE
    text = gzip.decompress(table_path(lang, length).read_bytes()).decode()
    width = text.index("\n") + 1
    lines = code_points(text, width)
    words = np.ascontiguousarray(lines[:, :length]).view(f"<U{length}").ravel().tolist()
    digits = lines[:, length:-1].reshape(len(lines), -1, _FIELD_WIDTH)[:, :, 1:] - ord("0")
    frequency, rarity, traits = (digits @ _PLACE_VALUES).T
    return WordTable(
        tuple(words), (frequency / 100).astype(np.float32), rarity.astype(np.uint8), traits.astype(np.uint8)
    )
