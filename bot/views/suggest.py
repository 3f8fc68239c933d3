"""What `suggest` prints."""

from typing import Any

from bot.render import console, words_left
from bot.transcript import Transcript
from bot.views.boards import percent, plain_table, row_of_boards
from solver.constraints import Constraints
from solver.position import Advice, Candidates, Choice, History
from solver.rules import Scoring

_WORDS_SHOWN = 10


def advice_record(game: Transcript, advice: Advice, *, regex: bool) -> dict[str, Any]:
    """The JSON. With several boards the top level sums up those still open, and `boards` has each."""
    boards = [
        {
            "remaining": len(fits.words),
            "likely": fits.likely,
            "candidates": fits.words,
            "solved": board.is_won,
        }
        | ({"regex": _regex(board, game.lexicon.length)} if regex else {})
        for board, fits in zip(game.histories, advice.boards, strict=True)
    ]
    record = {
        "guess": advice.guess,
        "remaining": advice.remaining,
        "likely": advice.likely,
        "candidates": [word for fits in advice.boards for word in fits.words],
        "top": [_choice_record(choice) for choice in advice.top],
        "solved": game.is_won,
    }
    return record | (boards[0] if len(boards) == 1 else {"boards": boards})


def print_advice(game: Transcript, advice: Advice, *, regex: bool) -> None:
    out = console()
    for turn, word in enumerate(game.played):
        out.print(
            row_of_boards(game.boards, turn) + ("" if word in game.lexicon else "  (not in the word list)")
        )
    if game.played:
        out.print()
    if game.is_won:
        out.print(f"Solved in {len(game.played)}.", style="bold")
        return
    for number, (board, fits) in enumerate(zip(game.histories, advice.boards, strict=True), 1):
        label = f"Board {number}: " if len(game.boards) > 1 else ""
        out.print(
            label + ("solved" if board.is_won else _summary(fits, listed=bool(game.played))), soft_wrap=False
        )
        if regex and not board.is_won:
            expression = _regex(board, game.lexicon.length)
            out.print(f"Regex: {expression or 'none, as this game scores repeated letters its own way'}")
    out.print()
    out.print(f"Play {advice.guess.upper()}", style="bold")
    table = plain_table("Guess", "Expected guesses", "Information", "Wins now")
    for choice in advice.top:
        figures = (
            f"{choice.expected_guesses:.2f}",
            f"{abs(choice.information):.2f} bits",
            percent(choice.win_chance),
        )
        table.add_row(choice.word.upper(), *figures)
    out.print(table)
    shown = [round(choice.expected_guesses, 2) for choice in advice.top]
    if game.advisor.strategy == "optimal" and shown[0] > min(shown):
        out.print("These are estimates; the choice looks deeper and weighs the risk of losing.", style="dim")


def _choice_record(choice: Choice) -> dict[str, Any]:
    return {name: value if name == "word" else float(value) for name, value in vars(choice).items()}


def _summary(fits: Candidates, *, listed: bool) -> str:
    count = words_left(fits.likely, len(fits.words))
    if not listed:
        return count
    shown = fits.words[:_WORDS_SHOWN]
    likely, unusual = " ".join(shown[: fits.likely]), " ".join(shown[fits.likely :])
    more = " …" if len(fits.words) > len(shown) else ""
    return (
        f"{count}: {likely} ({unusual}{more})"
        if likely and unusual
        else f"{count}: {likely or unusual}{more}"
    )


def _regex(board: History, length: int) -> str | None:
    return Constraints.from_clues(board.clues).regex(length) if board.scoring is Scoring.STANDARD else None
