"""Remake the books in solver/data. Run it whenever the lists, prior or search change.

    python -m scripts.make_books [NAME...]
    python -m scripts.make_books NAME --compare [WORD...]

A book is the moves that a deep search makes against every word. A branch that loses words is searched
again with a guarantee, which a safe book must have everywhere. With --compare nothing is written:
the given openers, or else the most promising, each play every word with a quick search.
"""

import argparse
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from scripts.securing import Referee, SecureSearch
from solver.advice.advisor import Advisor
from solver.advice.evaluate import play_all
from solver.errors import NoStrategyError
from solver.game.position import Position
from solver.game.rules import Clue, score, usual_turns
from solver.policy.book import Book, fingerprint, read_book, save_book
from solver.policy.budget import Effort
from solver.policy.safe import safe_fingerprint
from solver.policy.single import choose, shortlist
from solver.policy.turn import Sieve, rows_played
from solver.search import find_tree
from solver.words.lexicon import load_lexicon

OPENERS_COMPARED = 12
QUICK_SECONDS, DEEP_SECONDS = 0.4, 8.0
FEWEST_WORDS_MODELLED = 12
EVERYDAY_WEIGHT = 0.02
"""The words over this weight are those that most people know. Even hard mode must lose none of them."""

Games = dict[str, tuple[str, ...]]


class Recipe(NamedTuple):
    words: str
    answers: str | None
    hard: bool
    opener: str
    """The cheapest that --compare has found, of those that can win every word that the book must."""
    safe: bool = False
    model: str | None = None
    """An earlier book, for much the same words, whose moves spare this one its long searches."""
    is_exact: bool = False
    """Every word is as likely as another, so the exact search gives the best moves."""

    def sieve(self) -> Sieve:
        return Sieve(load_lexicon(words=self.words, answers=self.answers))

    def fingerprint(self) -> str:
        sieve = self.sieve()
        return safe_fingerprint(sieve.lexicon) if self.safe else fingerprint(sieve, self.hard)


RECIPES = {
    "nyt": Recipe("nyt", None, False, "salet"),
    # In hard mode no strategy after SALET wins all the everyday words among ?ATER and ?ATED.
    "nyt-hard": Recipe("nyt", None, True, "least"),
    "classic": Recipe("classic", None, False, "salet", model="nyt"),
    "classic-hard": Recipe("classic", None, True, "least", model="nyt-hard"),
    "nyt-answers": Recipe("nyt", "classic", False, "tarse"),
    "nyt-answers-hard": Recipe("nyt", "classic", True, "salet"),
    "classic-answers": Recipe("classic", "classic", False, "salet"),
    "classic-answers-hard": Recipe("classic", "classic", True, "salet"),
    "nyt-safe": Recipe("nyt", None, False, "crate", safe=True),
    "classic-safe": Recipe("classic", None, False, "crate", safe=True, model="nyt-safe"),
    "equations": Recipe("equations", None, False, "54-36=18", is_exact=True),
}


class Searcher(Advisor):
    """Plays the recipe's opener, and then its model's move or whatever the search alone finds."""

    def __init__(self, recipe: Recipe, seconds: float) -> None:
        super().__init__(recipe.sieve().lexicon, openers=[recipe.opener], think_seconds=seconds)
        self._model = read_book(RECIPES[recipe.model].fingerprint()) if recipe.model else Book({})

    def guess(self, position: Position, *, clocked: bool = False) -> str:
        if not (clues := rows_played(position)):
            return self.openers[0]
        turn, move = self._sieve.turn(position), self._model.move(clues)
        if move in self.lexicon and len(turn.boards[0]) >= FEWEST_WORDS_MODELLED:
            return move
        return self.lexicon.words[choose(turn, Effort(self._think_seconds))]


class WarySearcher(Searcher):
    """For hard mode. Where its move would let an everyday word be lost, it plays the exact search's."""

    def guess(self, position: Position, *, clocked: bool = False) -> str:
        move, turn = super().guess(position), self._sieve.turn(position)
        (board,), words = turn.boards, self.lexicon.words
        everyday = frozenset(words[row] for row in board.words[board.weights > EVERYDAY_WEIGHT])
        if not (clues := rows_played(position)) or not everyday or turn.turns < 2:
            return move
        unwanted = frozenset(words) - everyday - {words[row] for row in turn.guesses} - {move}
        lexicon = replace(self.lexicon, answers=everyday, excluded=unwanted)
        for rules in ({"openers": [move], "guarantee": True}, {}):
            with suppress(NoStrategyError):
                return find_tree(lexicon, clues=clues, hard=True, **rules).games[0][len(clues)]
        return move


class Trial:
    """One opener's games, and what they cost by the policy's own objective."""

    def __init__(self, recipe: Recipe, seconds: float) -> None:
        self._recipe, self._sieve = recipe, recipe.sieve()
        lexicon, (board,) = self._sieve.lexicon, self._sieve.turn(Position()).boards
        words = [lexicon.words[row] for row in board.words]
        self._chances = dict(zip(words, board.chances, strict=True))
        self._stakes = dict(zip(words, board.stakes(recipe.hard) / board.weights.sum(), strict=True))
        played = play_all(Searcher(recipe, seconds), [(word,) for word in words], recipe.hard)
        self.games = {game.answers[0]: game.guesses for game in played}

    def __str__(self) -> str:
        lost, cost = len(lost_in(self.games)), self._cost(self.games)
        return f"{self._recipe.opener}: mean {self._mean(self.games):.4f}, lost {lost}, cost {cost:.4f}"

    def forbidden_losses(self) -> list[str]:
        """Any in a safe book, and those of everyday words in the others."""
        index, weights = self._sieve.lexicon.index, self._sieve.prior.weights
        least = 0 if self._recipe.safe else EVERYDAY_WEIGHT
        return [word for word in lost_in(self.games) if weights[index[word]] > least]

    def mend(self) -> None:
        """Search again the branches that lose words; in hard mode, only those that lose everyday words."""
        if not self._recipe.hard:
            self._secure()
            return
        opener, searcher = self._recipe.opener, WarySearcher(self._recipe, DEEP_SECONDS)
        for feedback in sorted({score(opener, word) for word in self.forbidden_losses()}):
            deals = [(word,) for word in self.games if score(opener, word) == feedback]
            self.games |= {game.answers[0]: game.guesses for game in play_all(searcher, deals, hard=True)}
            print(f"  searched {feedback} again, {self}", flush=True)

    def _secure(self) -> None:
        """Lose no word of a branch or, failing that, only one."""
        opener = self._recipe.opener
        feedbacks = sorted({score(opener, word) for word in lost_in(self.games)})
        referee = Referee(self._sieve.lexicon) if feedbacks else None
        for feedback in feedbacks:
            branch = {word: game for word, game in self.games.items() if score(opener, word) == feedback}
            turn = self._sieve.turn(Position.after(Clue(opener, feedback)))
            lost = lost_in(branch)
            choices = [[]] if self._recipe.safe or len(lost) == 1 else [[], *([word] for word in lost)]
            found = (SecureSearch(turn, referee, spared).best_games() for spared in choices)
            mended = {game[-1]: (opener, *game) for game in next(filter(None, found), [])}
            if mended and (self._recipe.safe or self._cost(mended) < self._cost(branch)):
                self.games |= mended
            print(f"  searched {feedback} again, {self}", flush=True)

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
        trial = Trial(recipe._replace(opener=opener), QUICK_SECONDS)
        if recipe.safe:
            trial.mend()
        print(f"  {trial}", flush=True)


def make(name: str, recipe: Recipe) -> None:
    if recipe.is_exact:
        games = find_tree(recipe.sieve().lexicon, openers=[recipe.opener]).games
    else:
        games = tuple(_searched(recipe).values())
    print(f"  wrote {save_book(Book.of(games), name, recipe.fingerprint()).name}")


def _searched(recipe: Recipe) -> Games:
    trial = Trial(recipe, DEEP_SECONDS)
    print(f"  {trial}", flush=True)
    trial.mend()
    if lost := trial.forbidden_losses():
        raise SystemExit(f"{recipe.opener} loses {', '.join(lost)}; choose another opener.")
    return trial.games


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
