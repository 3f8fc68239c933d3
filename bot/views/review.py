"""What `review` prints."""

from collections.abc import Sequence
from statistics import fmean
from typing import Any

from bot.render import console, squares
from bot.transcript import Transcript
from bot.views.boards import plain_table, row_of_boards
from solver.review import Turn


def review_record(game: Transcript, turns: Sequence[Turn]) -> dict[str, Any]:
    return {
        "turns": [_turn_record(turn) for turn in turns],
        "solved": game.is_won,
        "guesses": len(turns),
        "skill": round(fmean(turn.skill for turn in turns)),
        "luck": round(fmean(turn.luck for turn in turns)),
        "grid": _grid(game),
    }


def print_review(game: Transcript, turns: Sequence[Turn]) -> None:
    several = len(game.boards) > 1
    table = plain_table("Guess", "Likely left", "All left", "Bot's choice", "Skill", "Luck", left=(0, 3))
    for number, turn in enumerate(turns):
        # Several boards' tiles would not fit beside the figures.
        guess = turn.played.word.upper() if several else row_of_boards(game.boards, number)
        left = (f"{turn.likely:,}", f"{turn.remaining:,}") if turn.remaining else ("-", "-")
        table.add_row(guess, *left, turn.best.word.upper(), str(turn.skill), str(turn.luck))
    record = review_record(game, turns)
    result = f"Solved in {len(turns)}" if game.is_won else f"Not solved after {len(turns)}"
    out = console()
    out.print(table)
    out.print(f"\n{result}: skill {record['skill']}, luck {record['luck']}.\n", style="bold")
    out.print(record["grid"])


def _turn_record(turn: Turn) -> dict[str, Any]:
    return {
        "word": turn.played.word,
        "feedback": turn.feedback,
        "remaining_before": turn.remaining_before,
        "likely_before": turn.likely_before,
        "remaining": turn.remaining,
        "likely": turn.likely,
        "best": turn.best.word,
        "expected_guesses": float(turn.played.expected_guesses),
        "best_expected_guesses": float(turn.best.expected_guesses),
        "skill": turn.skill,
        "luck": turn.luck,
    }


def _grid(game: Transcript) -> str:
    return "\n\n".join("\n".join(squares(clue.feedback) for clue in board.clues) for board in game.boards)
