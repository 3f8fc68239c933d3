"""Remake the default policy's books in solver/data. Run it whenever the lists, prior or search change.

    python scripts/make_books.py [NAME...] [--opener WORD]

For each book, the most promising openers each play every word with a quick search. The one with the least
cost then plays every word again with a deep search, and its moves are the book.
"""

import argparse
from collections.abc import Sequence
from typing import NamedTuple

from solver.advisor import Advisor
from solver.book import BOOKS, Book, save_book
from solver.evaluate import play_all
from solver.lexicon import load_lexicon
from solver.policy.budget import Effort
from solver.policy.single import shortlist
from solver.policy.turn import Sieve
from solver.position import Position
from solver.rules import usual_turns

OPENERS_TRIED = 12
QUICK_SECONDS, DEEP_SECONDS = 0.4, 12.0


class Trial(NamedTuple):
    cost: float
    """The policy's own objective: weighted guesses plus the stakes lost, for each unit of weight."""
    games: Sequence[Sequence[str]]


def play(sieve: Sieve, hard: bool, opener: str, seconds: float) -> Trial:
    (board,) = sieve.turn(Position()).boards
    words = [sieve.lexicon.words[row] for row in board.words]
    advisor = Advisor(sieve.lexicon, openers=[opener], think_seconds=seconds, use_book=False)
    games = {game.answers[0]: game.guesses for game in play_all(advisor, [(word,) for word in words], hard)}
    lengths = [len(games[word]) for word in words]
    lost = [length > usual_turns() for length in lengths]
    mean, risk = board.chances @ lengths, board.stakes @ lost / board.weights.sum()
    print(f"  {opener}, {seconds:g} s: mean {mean:.4f}, lost {sum(lost)}, cost {mean + risk:.4f}", flush=True)
    return Trial(float(mean + risk), list(games.values()))


def best_opener(sieve: Sieve, hard: bool) -> str:
    rows = shortlist(sieve.turn(Position(hard=hard)), OPENERS_TRIED, Effort(DEEP_SECONDS))
    openers = [sieve.lexicon.words[row] for row in rows]
    return min(openers, key=lambda opener: play(sieve, hard, opener, QUICK_SECONDS).cost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(BOOKS)}; all by default")
    parser.add_argument("--opener", metavar="WORD", help="open with this word, and try no others")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(BOOKS):
        parser.error(f"there is no book {', '.join(sorted(unknown))}")
    for name in arguments.names or BOOKS:
        print(name, flush=True)
        words, answers, hard = BOOKS[name]
        sieve = Sieve(load_lexicon(words=words, answers=answers))
        trial = play(sieve, hard, arguments.opener or best_opener(sieve, hard), DEEP_SECONDS)
        print(f"  wrote {save_book(Book.of(trial.games), name, sieve, hard).name}")


if __name__ == "__main__":
    main()
