"""Turns the ledger, and what rejections have taught, into a question for the solver."""

from dataclasses import replace

from bot.errors import StoppedError
from bot.interpret import Meaning
from bot.play.events import Suggestion
from bot.play.ledger import Ledger
from solver.advisor import Advisor
from solver.errors import NoWordFitsError
from solver.position import Candidates, History, Position
from solver.rules import obeys_hard_mode

# A meaning this much less likely than the best waits in reserve until the likelier ones are refuted.
_PLAUSIBLE = 0.02
_REFUSALS_BEFORE_ONLY_CANDIDATES = 4
_MOST_REFUSALS = 30
_TRAP_TURNS = 3
_LEGAL_YET_REFUSED = 0.3


class Tactics:
    def __init__(self, advisor: Advisor, ledger: Ledger, *, hard: bool) -> None:
        self._advisor = advisor
        self._ledger = ledger
        self._is_hard = hard
        self._hard_signs = 0
        self._rejected: set[str] = set()
        self._retried: set[str] = set()
        self.unanswered: set[str] = set()
        """The words that count as rejected only because nothing happened."""
        self._refusals: dict[int, list[str]] = {}

    def choose(self, turns_left: int) -> Suggestion:
        """The word to play, without the figures that take time to work out."""
        position = self._position(turns_left)
        boards = self._candidates(position)
        is_trap = 1 < turns_left <= _TRAP_TURNS and boards[0].likely > turns_left
        if is_trap and self._hard_signs == 1 and not self._is_hard:
            # One rejection may only have been of a rare word, and a probe is worth risking another.
            position = replace(position, hard=False)
        if len(self._refusals.get(len(self._ledger.words), [])) >= _REFUSALS_BEFORE_ONLY_CANDIDATES:
            # Whatever rule the game enforces, it must allow the words that fit.
            return Suggestion(next(board.words[0] for board in boards if board.words), boards)
        return Suggestion(self._advisor.guess(position), boards)

    def advise(self, turns_left: int, top: int) -> Suggestion:
        position = self._position(turns_left)
        advice = self._advisor.advise(position, top)
        return Suggestion(advice.guess, self._candidates(position), advice.top)

    def deserves_retry(self, word: str) -> bool:
        """Whether to type this word again, in case its Enter was lost. True only once a word."""
        is_first = word not in self._retried
        self._retried.add(word)
        return is_first

    def note_rejection(self, word: str, *, is_silent: bool = False) -> bool:
        """Learn from a rejection, and say whether it is the first sign of hard mode."""
        if is_silent:
            self.unanswered.add(word)
        row = len(self._ledger.words)
        self._rejected.add(word)
        self._refusals.setdefault(row, []).append(word)
        if len(self._refusals[row]) >= _MOST_REFUSALS:
            raise StoppedError(
                f"The game rejected {_MOST_REFUSALS} words in a row; give its language with --lang, "
                "or its word list with --words."
            )
        if self._is_hard or not self._breaks_hard_mode(word):
            return False
        self._hard_signs += 1
        return self._hard_signs == 1

    def note_late_reply(self, word: str) -> None:
        """The word was accepted after all, so whatever its rejection taught is void."""
        self.unanswered.discard(word)
        self._rejected.discard(word)
        self._hard_signs = 0

    def _position(self, turns_left: int) -> Position:
        self._forgive_silence()
        return Position(
            self._histories(),
            turns_left,
            hard=self._is_hard or self._hard_signs > 0,
            rejected=frozenset(self._rejected),
            prefer_common=bool(self._rejected),
        )

    def _candidates(self, position: Position) -> tuple[Candidates, ...]:
        return tuple(self._fitting(histories[0]) for histories in position.boards)

    def _forgive_silence(self) -> None:
        """Give a word that met only silence one more try, once it is the likeliest answer."""
        if not (doubtful := self.unanswered - self._retried):
            return
        for histories in (h for meaning in self._ledger.unfinished_meanings[:1] for h in meaning.boards):
            fitting = self._advisor.candidates(histories[0])
            plausible = set(fitting.words[: fitting.likely or None])
            if plausible <= self._rejected:
                self._retried |= plausible & doubtful
                self._rejected -= plausible & doubtful

    def _breaks_hard_mode(self, word: str) -> bool:
        """Whether hard mode would refuse it, in a game that has kept to hard mode so far."""
        meanings = _plausible(self._ledger.unfinished_meanings)
        for meaning in meanings if len(self._ledger.boards) == 1 else ():
            clues = meaning.boards[0][0].clues
            kept = all(obeys_hard_mode(clue.word, clues[:row]) for row, clue in enumerate(clues))
            if kept and not obeys_hard_mode(word, clues):
                return True
        if not any(obeys_hard_mode(word, m.boards[0][0].clues) for m in meanings):
            self._hard_signs = 0
        return False

    def _histories(self) -> tuple[tuple[History, ...], ...]:
        """Each board's plausible accounts, less those that add no word."""
        fitting = [meaning for meaning in self._ledger.unfinished_meanings if self._has_words(meaning)]
        if not fitting:
            raise NoWordFitsError(
                "No word in the list fits the board; give the game's language with --lang, "
                "or its word list with --words."
            )
        # Hard mode follows the first account, which should be one that an editor could have set.
        meanings = sorted(_plausible(self._after_refusals(fitting)), key=self._lacks_likely_words)
        boards = []
        for number in range(len(self._ledger.boards)):
            accounts = [history for meaning in meanings for history in meaning.boards[number]]
            by_words: dict[frozenset[str], History] = {}
            for history in accounts:
                if words := frozenset(self._fitting(history).words):
                    by_words.setdefault(words, history)
            boards.append((accounts[0],) if accounts[0].is_won else tuple(by_words.values()))
        return tuple(boards)

    def _has_words(self, meaning: Meaning) -> bool:
        return all(any(h.is_won or self._fitting(h).words for h in histories) for histories in meaning.boards)

    def _after_refusals(self, meanings: list[Meaning]) -> list[Meaning]:
        """In hard mode, a refused word counts against each meaning under which it was legal."""
        if not (self._is_hard or self._hard_signs) or len(self._ledger.boards) > 1:
            return meanings
        refused = self._refusals.get(len(self._ledger.words), [])

        def reweighed(meaning: Meaning) -> Meaning:
            legal = sum(obeys_hard_mode(word, meaning.boards[0][0].clues) for word in refused)
            return replace(meaning, weight=meaning.weight * _LEGAL_YET_REFUSED**legal)

        return sorted(map(reweighed, meanings), key=lambda meaning: -meaning.weight)

    def _lacks_likely_words(self, meaning: Meaning) -> bool:
        return not all(any(h.is_won or self._fitting(h).likely for h in board) for board in meaning.boards)

    def _fitting(self, history: History) -> Candidates:
        if history.is_won:
            return Candidates((), 0)
        found = self._advisor.candidates(history)
        likely = sum(word not in self._rejected for word in found.words[: found.likely])
        return Candidates(tuple(word for word in found.words if word not in self._rejected), likely)


def _plausible(meanings: list[Meaning]) -> list[Meaning]:
    return [meaning for meaning in meanings if meaning.weight >= _PLAUSIBLE * meanings[0].weight]
