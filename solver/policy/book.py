"""The default policy's moves, worked out ahead of time by scripts/make_books.py.

A book is gzipped JSON that maps the feedback so far, such as "BBYBB GBBBB", to the next guess. Its file
is named for a fingerprint of the format, the words, their weights and the rules, so it serves no others.
"""

import gzip
import hashlib
import json
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from solver.game.position import History
from solver.game.rules import Clue, score
from solver.policy.turn import Sieve
from solver.textfiles import replace_file

FOLDER: Final = Path(__file__).parent.with_name("data")
_FORMAT = 1


@dataclass(frozen=True)
class Book:
    moves: Mapping[str, str]

    @classmethod
    def of(cls, games: Iterable[Sequence[str]]) -> "Book":
        """The moves of a whole strategy, but for those with two words left, which need no thought."""
        guesses: dict[str, list[str]] = {}
        for game in games:
            feedbacks = [score(guess, game[-1]) for guess in game]
            for turn, guess in enumerate(game):
                guesses.setdefault(" ".join(feedbacks[:turn]), []).append(guess)
        return cls({key: made[0] for key, made in sorted(guesses.items()) if len(made) > 2})

    def move(self, clues: Sequence[Clue]) -> str | None:
        """The next guess, unless the game has left the book."""
        feedbacks = [clue.feedback for clue in clues]
        if any(self.moves.get(" ".join(feedbacks[:turn])) != clue.word for turn, clue in enumerate(clues)):
            return None
        return self.moves.get(" ".join(feedbacks))

    def moves_from(self, clues: Sequence[Clue]) -> set[str]:
        """Every guess that the book may make from this position on."""
        start = " ".join(clue.feedback for clue in clues)
        return {guess for key, guess in self.moves.items() if key.startswith(start)}


def fingerprint(sieve: Sieve, hard: bool) -> str:
    """A digest of everything that the policy's moves depend on."""
    accepted = sieve.board([History()])
    board = sieve.in_play(accepted)
    digest = hashlib.sha256(f"{_FORMAT} {hard} {' '.join(sieve.lexicon.words)}".encode())
    for words in (accepted.words, board.words):
        digest.update(words.astype("<i8").tobytes())
    for values in (board.weights, board.stakes(hard)):
        digest.update(values.astype("<f8").tobytes())
    return digest.hexdigest()[:12]


def load_book(sieve: Sieve, hard: bool) -> Book:
    """The default policy's book for these words and rules."""
    return read_book(fingerprint(sieve, hard))


def read_book(digest: str) -> Book:
    """The book with this fingerprint. It is empty if there is none, or if its file is damaged."""
    for path in FOLDER.glob(f"book-*-{digest}.json.gz"):
        try:
            return Book(json.loads(gzip.decompress(path.read_bytes())))
        except (OSError, EOFError, ValueError, zlib.error):
            continue
    return Book({})


def save_book(book: Book, name: str, digest: str) -> Path:
    """Write the book under its fingerprint, and remove any earlier one of that name."""
    path = FOLDER / f"book-{name}-{digest}.json.gz"
    replace_file(path, gzip.compress(json.dumps(book.moves, indent=0).encode(), mtime=0))
    for other in FOLDER.glob("book-*.json.gz"):
        if other != path and other.name.rpartition("-")[0] == f"book-{name}":
            other.unlink()
    return path
