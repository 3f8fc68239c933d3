"""Turns the rows, and what refusals have taught, into a question for the solver."""

from dataclasses import replace

from bot.interpret import Meaning
from bot.loop.counsel.questions import WhichWord
from bot.loop.events import Suggestion
from bot.loop.lessons import Lessons
from bot.loop.rows.reconcile import Ledger
from bot.loop.rows.scored import plausible
from bot.loop.settings import Settings
from solver.advice.advisor import Advisor
from solver.game import position as solver
from solver.game.position import Candidates, Position
from solver.game.rules import obeys_hard_mode

# Refusals in one row before only words that fit are tried: with rows to spare, and in a trap.
_PATIENCE, _PATIENCE_IN_A_TRAP = 4, 25
_TRAP_TURNS = 3
# What a meaning's weight is multiplied by for each word that hard mode refused though it was legal there.
_LEGAL_YET_REFUSED = 0.3
# And that of a meaning which no listed word fits, for each unlisted word that fitted it and was refused.
_UNLISTED_YET_REFUSED = 0.4


def suggest(
    question: WhichWord, advisor: Advisor, settings: Settings, probe: str | None = None
) -> Suggestion | None:
    """The best listed word, or None if none fits. A probe for the language spares the solver its search."""
    ledger, lessons = question.ledger, question.lessons
    unfinished = ledger.rows.unfinished_meanings
    words = _Words(advisor, _unwanted(ledger, lessons, advisor))
    if not any(map(words.fit, unfinished)):
        # What passed for a refusal may have been a lost Enter under a passing notice.
        words = _Words(advisor, words.unwanted - lessons.refused_once)
    meanings = list(filter(words.fit, unfinished))
    if not meanings:
        return None
    is_hard = settings.hard or lessons.hard_signs > 0
    if is_hard and len(ledger.rows.boards) == 1:
        meanings = _reweighed(meanings, lessons.refused_in(ledger.rows.played))
    # Hard mode follows the first account, which should be one that an editor could have set.
    meanings = sorted(plausible(meanings), key=lambda meaning: not words.fit(meaning, likely=True))
    accounts = tuple(words.accounts(meanings, board) for board in range(len(ledger.rows.boards)))
    prefer_common = question.is_only_try or bool(lessons.refusals)
    position = Position(accounts, ledger.turns_left, is_hard, words.unwanted, prefer_common=prefer_common)
    boards = tuple(words.fitting(board[0]) for board in accounts)
    if probe:
        return Suggestion(probe, boards, (), position)
    if settings.top:
        advice = advisor.advise(position, settings.top)
        return Suggestion(advice.guess, boards, advice.top, position)
    return _to_play(question, position, boards, advisor, settings)


def _to_play(
    question: WhichWord,
    position: Position,
    boards: tuple[Candidates, ...],
    advisor: Advisor,
    settings: Settings,
) -> Suggestion:
    lessons, turns = question.lessons, question.ledger.turns_left
    is_trap = boards[0].likely > turns
    patience = _PATIENCE_IN_A_TRAP if is_trap and not position.hard else _PATIENCE
    if len(lessons.refused_in(question.ledger.rows.played)) >= patience:
        # Whatever rule the game enforces, it must allow the words that fit.
        return Suggestion(next(board.words[0] for board in boards if board.words), boards, (), position)
    if is_trap and 1 < turns <= _TRAP_TURNS and lessons.hard_signs == 1 and not settings.hard:
        # One refusal may only have been of a rare word, and a probe is worth risking another.
        position = replace(position, hard=False)
    return Suggestion(advisor.guess(position), boards, (), position)


def is_unlisted(ledger: Ledger, lessons: Lessons, advisor: Advisor) -> bool:
    """Whether it is likelier that no list has the secret than that the colours mean something else."""
    words, meanings = _Words(advisor, lessons.rejected), ledger.rows.unfinished_meanings
    misses = sum(word not in advisor.lexicon for word in lessons.refused_in(ledger.rows.played))
    unlisted = _UNLISTED_YET_REFUSED**misses
    return sum(meaning.weight * (1 if words.fit(meaning) else -unlisted) for meaning in meanings) < 0


def _unwanted(ledger: Ledger, lessons: Lessons, advisor: Advisor) -> frozenset[str]:
    """A word that met only silence gets one more try, once no other likely word is left."""
    unwanted = lessons.rejected
    if lessons.given or lessons.ignored_letters:
        unwanted |= {word for word in advisor.lexicon.words if not lessons.can_be_typed(word)}
    for meaning in ledger.rows.unfinished_meanings[:1] if lessons.doubtful else ():
        for accounts in meaning.boards:
            fitting = advisor.candidates(accounts[0])
            if unwanted.issuperset(likely := fitting.words[: fitting.likely or None]):
                unwanted -= lessons.doubtful.intersection(likely)
    return unwanted


def _reweighed(meanings: list[Meaning], refused: list[str]) -> list[Meaning]:
    def reweighed(meaning: Meaning) -> Meaning:
        legal = sum(obeys_hard_mode(word, meaning.boards[0][0].clues) for word in refused)
        return replace(meaning, weight=meaning.weight * _LEGAL_YET_REFUSED**legal)

    return sorted(map(reweighed, meanings), key=lambda meaning: -meaning.weight)


class _Words:
    """A list, less the words that this game does not take."""

    def __init__(self, advisor: Advisor, unwanted: frozenset[str]) -> None:
        self.unwanted = unwanted
        self._advisor = advisor
        self._found: dict[solver.History, Candidates] = {}

    def fitting(self, account: solver.History) -> Candidates:
        if account not in self._found:
            found = Candidates((), 0) if account.is_won else self._advisor.candidates(account)
            if self.unwanted:
                likely = sum(word not in self.unwanted for word in found.words[: found.likely])
                found = Candidates(tuple(word for word in found.words if word not in self.unwanted), likely)
            self._found[account] = found
        return self._found[account]

    def fit(self, meaning: Meaning, *, likely: bool = False) -> bool:
        def has_words(account: solver.History) -> bool:
            found = self.fitting(account)
            return account.is_won or bool(found.likely if likely else found.words)

        return all(any(map(has_words, accounts)) for accounts in meaning.boards)

    def accounts(self, meanings: list[Meaning], board: int) -> tuple[solver.History, ...]:
        """A board's accounts, less those that add no word."""
        accounts = [account for meaning in meanings for account in meaning.boards[board]]
        if accounts[0].is_won:
            return (accounts[0],)
        by_words: dict[tuple[str, ...], solver.History] = {}
        for account in accounts:
            if words := self.fitting(account).words:
                by_words.setdefault(words, account)
        return tuple(by_words.values())
