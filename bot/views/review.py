"""What `review` prints."""

import textwrap
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from bot.coach.grids import GridReview
from bot.coach.reviewing import Review
from bot.text.terminal import capitals, console, squares
from bot.text.wording import counted
from bot.views.boards import print_columns, row_of_boards
from solver.advice.review import Turn

if TYPE_CHECKING:
    from rich.text import Text

FEW_WORDS = 8
"""As many words left as are worth listing."""
_LEAST_WIDTH = 20
_NAMING_KEYS = ("word", "best", "words_left", "answers", "bot")


def review_json(review: Review) -> dict[str, Any]:
    hard = review.game.settings.hard
    turns = [
        _turn_json(turn) | {"legal": turn.fits_hard_mode or not hard, "notes": list(notes)}
        for turn, notes in zip(review.turns, review.notes, strict=True)
    ]
    record = {
        "solved": review.game.is_won,
        "guesses": len(turns),
        "skill": review.skill,
        "luck": review.luck,
        "hard": hard,
        "answers": list(review.answers),
        "bot": list(review.bot),
        "bot_guesses": len(review.bot) or None,
        "turns": turns if review.spoilers else list(map(_nameless, turns)),
        "grid": _grid(review),
        "share": share_text(review),
    }
    return record if review.spoilers else _nameless(record)


def print_review(review: Review) -> None:
    out, turns = console(), review.turns
    columns: dict[str, Sequence[str | Text]] = {
        "Guess": [_guess(review, number) for number in range(len(turns))],
        "Likely left": [f"{turn.likely:,}" if turn.remaining else "-" for turn in turns],
        "All left": [f"{turn.remaining:,}" if turn.remaining else "-" for turn in turns],
        "Skill": [str(turn.skill) for turn in turns],
        "Luck": [str(turn.luck) for turn in turns],
    }
    print_columns(
        columns | ({"Bot's choice": [capitals(t.best.word) for t in turns]} if review.spoilers else {})
    )
    out.print()
    for number, (turn, notes) in enumerate(zip(turns, review.notes, strict=True)):
        label, text = f"{_label(review, number)}  ", " ".join([*notes, words_listed(review, turn)])
        out.print(label, style="bold", end="")
        out.print(
            ("\n" + " " * len(label)).join(textwrap.wrap(text, max(out.width - len(label), _LEAST_WIDTH)))
        )
    out.print(f"\n{review.result}: skill {review.skill}, luck {review.luck}.", style="bold")
    if review.late:
        late = ", ".join(map(capitals, review.late)) if review.spoilers else counted(len(review.late), "word")
        out.print(
            f"{late} came after the last row. If the game has more than {review.limit} rows, give --rows."
        )
    if review.bot:
        out.print(bot_game(review))
    out.print("\n" + share_text(review))


def grid_json(grid: GridReview, *, spoilers: bool) -> dict[str, Any]:
    turns = [
        {"feedback": [row.feedback], "could_be": row.words, "everyday": len(row.everyday)}
        | ({"examples": list(row.examples)} if spoilers else {})
        for row in grid.rows
    ]
    record = {"solved": grid.is_won, "guesses": len(turns), "answers": [grid.answer], "turns": turns}
    return record if spoilers else _nameless(record)


def print_grid(grid: GridReview, *, spoilers: bool) -> None:
    answer = f" against {capitals(grid.answer)}" * spoilers
    console().print(f"The words that could have made each row{answer}:\n")
    columns: dict[str, Sequence[str | Text]] = {
        "Row": [squares(row.feedback) for row in grid.rows],
        "Words": [f"{row.words:,}" for row in grid.rows],
        "Everyday": [f"{len(row.everyday):,}" for row in grid.rows],
    }
    print_columns(columns, [", ".join(row.examples) * spoilers for row in grid.rows])
    console().print(f"\n{'Solved in' if grid.is_won else 'Not solved after'} {len(grid.rows)}.", style="bold")


def bot_game(review: Review) -> str:
    words = f": {', '.join(map(capitals, review.bot))}" if review.spoilers else ""
    bot = "With everyday words, the bot" if review.advisor.everyday else "The bot"
    return f"{bot} takes {counted(len(review.bot), 'guess')}{words}."


def words_listed(review: Review, turn: Turn) -> str:
    """The words left after a turn, if they are few and may be named."""
    if not review.spoilers or not 0 < len(turn.words_left) <= FEW_WORDS:
        return ""
    return f"Left: {', '.join(turn.words_left)}."


def share_text(review: Review) -> str:
    """The squares that people share, with the words left after each row."""
    played = len(review.turns)
    guesses = played if review.game.is_won else "X" if played >= review.limit else "?"
    lines = [f"wordlebot {guesses}/{review.limit}{'*' * review.game.settings.hard}"]
    for turn in review.turns:
        blank = "  " * len(turn.played.word)
        left = f" {len(turn.words_left):,} left" if turn.words_left else ""
        lines.append((" ".join(squares(marks) or blank for marks in turn.feedback) + left).rstrip())
    return "\n".join(lines)


def _guess(review: Review, number: int) -> "str | Text":
    boards = review.game.boards
    # Several boards' tiles would not fit beside the figures.
    return (
        row_of_boards(boards, number, letters=review.spoilers) if len(boards) == 1 else _label(review, number)
    )


def _label(review: Review, number: int) -> str:
    return capitals(review.turns[number].played.word) if review.spoilers else f"Row {number + 1}"


def _turn_json(turn: Turn) -> dict[str, Any]:
    return {
        "word": turn.played.word,
        "feedback": list(turn.feedback),
        "remaining_before": turn.remaining_before,
        "likely_before": turn.likely_before,
        "remaining": turn.remaining,
        "likely": turn.likely,
        "words_left": list(turn.words_left) if len(turn.words_left) <= FEW_WORDS else None,
        "best": turn.best.word,
        "expected_guesses": turn.played.expected_guesses,
        "best_expected_guesses": turn.best.expected_guesses,
        "loss_chance": turn.played.loss_chance,
        "best_loss_chance": turn.best.loss_chance,
        "skill": turn.skill,
        "luck": turn.luck,
        "fits_hard_mode": turn.fits_hard_mode,
    }


def _nameless(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if key not in _NAMING_KEYS}


def _grid(review: Review) -> str:
    boards = review.game.boards
    return "\n\n".join("\n".join(squares(clue.feedback) for clue in board.clues) for board in boards)
