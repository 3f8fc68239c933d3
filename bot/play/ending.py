"""Decides that a game is over, from its rows or from a dialog that hid the last of them."""

from itertools import islice

from bot.play.events import End, Result, Suggestion, Turn
from bot.play.ledger import POSSIBLE, SURE, Ledger, is_won
from bot.play.reply import Glimpses
from bot.play.settings import Brain
from bot.play.sight import is_uniform
from solver.rules import CORRECT, MARKS, Scoring, score
from vision.model import Look

_BEYOND_DOUBT = 0.999
# How long a dialog must stay before it is taken for the end, by how surely the guess was the answer.
_ONLY_WORD_SECONDS = 1.0
_ONLY_LIKELY_WORD_SECONDS = 4.0
_FEW_WORDS = 3


def ended(ledger: Ledger, result: Result, limit: int | None, reason: str = "") -> End:
    fitting = (m for m in ledger.meanings if is_won(m) == (result is Result.WON))
    meaning = next(fitting, None)
    return End(result, len(ledger.words), reason, ledger.turns(meaning) if meaning else (), limit)


def is_plainly_won(ledger: Ledger, brain: Brain) -> bool:
    """Whether the colours alone show a win: one strange colour may be all absent, or an anagram's."""
    if ledger.win_chance < SURE:
        return False
    if not ledger.unfinished_meanings or (ledger.win_chance >= _BEYOND_DOUBT and len(ledger.words) > 1):
        return True
    return all(brain.is_known_correct(rows[-1].looks[0]) for rows in ledger.boards)


def winning_turn(advice: Suggestion) -> Turn:
    word = advice.guess
    return Turn(word, tuple(CORRECT * len(word) if board.words else "" for board in advice.boards))


def dialog_means_win(
    advice: Suggestion, ledger: Ledger, glimpses: Glimpses, *, is_last_row: bool
) -> float | None:
    """For how many seconds a dialog over an unread row must stay to mean a win; None if it never does."""
    open_boards = [(number, board) for number, board in enumerate(advice.boards) if board.words]
    if len(open_boards) != 1:
        return None
    word, (number, board) = advice.guess, open_boards[0]
    # Against the only word that fits, a look never seen before is likelier a tile caught out of place.
    seen = {
        place: look
        for place, look in glimpses.get(number, {}).items()
        if board.words != (word,) or ledger.has_seen(look)
    }
    marks = {place: _marks_of(look, ledger) for place, look in seen.items()}
    if not is_uniform(tuple(seen.values())):
        return None

    def fits(answer: str) -> bool:
        feedback = score(word, answer, Scoring.STANDARD)
        return len({feedback[place] for place in marks}) <= 1 and all(feedback[p] in marks[p] for p in marks)

    if word not in board.words or not fits(word):
        return None
    if not any(fits(other) for other in board.words if other != word):
        return _ONLY_WORD_SECONDS
    likely = list(islice(filter(fits, board.words[: board.likely]), _FEW_WORDS + 1))
    if likely == [word]:
        return _ONLY_LIKELY_WORD_SECONDS
    # With rows to spare a game can only have ended in a win, but the dialog might be some other one.
    return float("inf") if word in likely and len(likely) <= _FEW_WORDS and not is_last_row else None


def _marks_of(look: Look, ledger: Ledger) -> set[str]:
    """What a tile of this look can mean, going by the rows before."""
    meanings = ledger.unfinished_meanings
    possible: set[str] = set()
    for meaning in (m for m in meanings if m.weight >= POSSIBLE):
        known = [
            (old, mark)
            for rows, histories in zip(ledger.boards, meaning.boards, strict=True)
            for row, clue in zip(rows, histories[0].clues, strict=True)
            for old, mark in zip(row.looks, clue.feedback, strict=True)
        ]
        alike = {mark for old, mark in known if old.resembles(look)}
        possible |= alike or set(MARKS) - {mark for _, mark in known}
    return possible
