"""Remake the default policy's books in solver/data. Run it whenever the lists, prior or search change.

    python scripts/make_books.py [NAME...]
    python scripts/make_books.py NAME --compare [WORD...]

A book is the moves that a deep search makes against every word. With --compare nothing is written:
the given openers, or else the most promising, each play every word with a quick search.
"""

import argparse
from collections.abc import Collection
from typing import NamedTuple

from solver.advisor import Advisor
from solver.book import Book, save_book
from solver.evaluate import play_all
from solver.lexicon import load_lexicon
from solver.policy.budget import Effort
from solver.policy.single import shortlist
from solver.policy.turn import Sieve
from solver.position import Position
from solver.rules import score, usual_turns

OPENERS_COMPARED = 12
QUICK_SECONDS, DEEP_SECONDS, DEEPEST_SECONDS = 0.4, 8.0, 60.0
MOST_BRANCHES_MENDED = 10

Games = dict[str, tuple[str, ...]]


class Recipe(NamedTuple):
    words: str
    answers: str | None
    hard: bool
    opener: str
    """The cheapest that --compare has found."""

    def sieve(self) -> Sieve:
        return Sieve(load_lexicon(words=self.words, answers=self.answers))


RECIPES = {
    "nyt": Recipe("nyt", None, False, "salet"),
    "nyt-hard": Recipe("nyt", None, True, "salet"),
    "classic": Recipe("classic", None, False, "salet"),
    "classic-hard": Recipe("classic", None, True, "salet"),
    "nyt-answers": Recipe("nyt", "classic", False, "tarse"),
    "nyt-answers-hard": Recipe("nyt", "classic", True, "salet"),
    "classic-answers": Recipe("classic", "classic", False, "salet"),
    "classic-answers-hard": Recipe("classic", "classic", True, "salet"),
}


class Trial:
    """One opener's games, and what they cost by the policy's own objective."""

    def __init__(self, sieve: Sieve, hard: bool, opener: str, seconds: float) -> None:
        self._lexicon, self._hard, self._opener = sieve.lexicon, hard, opener
        (board,) = sieve.turn(Position()).boards
        words = [sieve.lexicon.words[row] for row in board.words]
        self._chances = dict(zip(words, board.chances, strict=True))
        self._stakes = dict(zip(words, board.stakes(hard) / board.weights.sum(), strict=True))
        self.games = self._play(words, seconds)

    def __str__(self) -> str:
        lost, cost = len(lost_in(self.games)), self._cost(self.games)
        return f"{self._opener}: mean {self._mean(self.games):.4f}, lost {lost}, cost {cost:.4f}"

    def mend(self) -> None:
        """Search the branches that lose words still more deeply, unless there are too many."""
        feedbacks = sorted({score(self._opener, word) for word in lost_in(self.games)})
        for feedback in feedbacks if len(feedbacks) <= MOST_BRANCHES_MENDED else ():
            branch = {w: game for w, game in self.games.items() if score(self._opener, w) == feedback}
            self.games |= min(branch, self._play(branch, DEEPEST_SECONDS), key=self._cost)
            print(f"  mended {feedback}, {self}", flush=True)

    def _play(self, words: Collection[str], seconds: float) -> Games:
        advisor = Advisor(self._lexicon, openers=[self._opener], think_seconds=seconds, use_book=False)
        games = play_all(advisor, [(word,) for word in words], self._hard)
        return {game.answers[0]: game.guesses for game in games}

    def _mean(self, games: Games) -> float:
        return float(sum(self._chances[word] * len(game) for word, game in games.items()))

    def _cost(self, games: Games) -> float:
        return self._mean(games) + float(sum(self._stakes[word] for word in lost_in(games)))


def lost_in(games: Games) -> list[str]:
    return [word for word, game in games.items() if len(game) > usual_turns()]


def compare(recipe: Recipe, openers: list[str]) -> None:
    sieve = recipe.sieve()
    promising = shortlist(sieve.turn(Position(hard=recipe.hard)), OPENERS_COMPARED, Effort(DEEP_SECONDS))
    for opener in openers or [sieve.lexicon.words[row] for row in promising]:
        print(f"  {Trial(sieve, recipe.hard, opener, QUICK_SECONDS)}", flush=True)


def make(name: str, recipe: Recipe) -> None:
    sieve = recipe.sieve()
    trial = Trial(sieve, recipe.hard, recipe.opener, DEEP_SECONDS)
    print(f"  {trial}", flush=True)
    trial.mend()
    print(f"  wrote {save_book(Book.of(trial.games.values()), name, sieve, recipe.hard).name}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(RECIPES)}; by default all")
    parser.add_argument("--compare", nargs="*", metavar="WORD", help="compare openers instead")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(RECIPES):
        parser.error(f"there is no book {', '.join(sorted(unknown))}")
    for name in arguments.names or RECIPES:
        print(name, flush=True)
        if arguments.compare is None:
            make(name, RECIPES[name])
        else:
            compare(RECIPES[name], arguments.compare)


if __name__ == "__main__":
    main()
