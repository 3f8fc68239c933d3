"""A game as it goes, for people or as JSON."""

from collections.abc import Mapping

from bot.coach.choices import hides_risk, listed
from bot.errors import printable
from bot.loop.events import End, Event, Evidence, Notice, Rejected, Result, Suggestion, Tally, Turn
from bot.loop.feed import Feed
from bot.text.terminal import capitals, console, print_json, squares, tiles, use_language, words_left
from bot.text.wording import risk
from solver.game.position import Advice


class JsonView:
    """Records go to standard output, and sentences to standard error."""

    def __init__(self, *, advises: bool = False, spoiler_free: bool = False) -> None:
        self._feed = Feed(advises=advises, spoiler_free=spoiler_free)

    def __call__(self, event: Event) -> None:
        for record in self._feed.after(event):
            print_json(record)
        _show_sentence(event)


class GameView:
    def __init__(self, *, advises: bool = False, spoiler_free: bool = False) -> None:
        self._advises = advises
        self._spoiler_free = spoiler_free
        self._is_row_open = False
        self._shown: tuple[Turn, ...] = ()

    def __call__(self, event: Event) -> None:
        if isinstance(event, Suggestion | End):
            use_language(event.lang)
        if not isinstance(event, Turn | Suggestion | Rejected | End | Notice | Tally):
            return
        # A row's line stays open for the count of words left, which comes with the next suggestion.
        is_after_row, self._is_row_open = self._is_row_open, isinstance(event, Turn)
        if is_after_row and not isinstance(event, Suggestion):
            console().print()
        match event:
            case Turn(earlier=earlier):
                if changed := [new for old, new in zip(self._shown, earlier, strict=False) if old != new]:
                    console().print("The colours mean something else than they seemed to:", style="dim")
                for turn in changed:
                    _show_row(turn)
                    console().print()
                self._shown = (*earlier, event)
                _show_row(event)
            case Suggestion():
                if self._spoiler_free:
                    console().print("\n" * is_after_row, end="")
                elif is_after_row or self._advises:
                    indent = "  " if is_after_row else ""
                    console().print(indent + words_left(event.likely, event.remaining), style="dim")
                if self._advises and not self._spoiler_free:
                    _show_advice(event)
            case Rejected(word):
                console().print(f"The game rejected {capitals(word)}.", style="dim")
            case End(result) if result is not Result.STOPPED:
                _show_ending(event)
        _show_sentence(event)


def _show_sentence(event: Event) -> None:
    match event:
        case Notice(text):
            console(stderr=True).print(printable(text), style="dark_orange3")
        case End(Result.STOPPED, reason=reason):
            console(stderr=True).print(f"wordlebot: {printable(reason)}")
        case Tally(won, lost, guesses):
            average = f", in {guesses / won:.2f} guesses on average" if won else ""
            console(stderr=True).print(f"Won {won} of {won + lost}{average}.", style="bold")


def _show_row(turn: Turn) -> None:
    width = len(tiles(turn.word, max(turn.feedback)))
    boards = (tiles(turn.word, feedback) if feedback else " " * width for feedback in turn.feedback)
    console().print(*boards, sep="  ", end="")
    if not turn.is_sure:
        console().print("  (colours unsure)", style="dark_orange3", end="")


def _show_advice(advice: Suggestion) -> None:
    best, *others = (choice for choice, _ in listed(Advice(advice.top, advice.boards)))
    console().print(f"Try {capitals(best.word)}", style="bold", end="")
    rivals = ", ".join(
        f"{capitals(choice.word)} {choice.expected_guesses:.2f}"
        + f" (loses {risk(choice.loss_chance)})" * hides_risk(best, choice)
        for choice in others
    )
    console().print(f" ({best.expected_guesses:.2f} guesses expected){f', or {rivals}' if rivals else ''}")


def _show_ending(end: End) -> None:
    noun = "guess" if end.guesses == 1 else "guesses"
    is_won = end.result is Result.WON
    console().print(f"\n{'Won in' if is_won else 'Lost after'} {end.guesses} {noun}.", style="bold")
    if end.evidence is Evidence.DEDUCED:
        console().print("That was deduced: what showed of the last row left no other word.", style="dim")
    if end.review:
        # The review follows, with a grid of its own.
        console().print()
        return
    console().print(f"\nwordlebot {end.guesses if is_won else 'X'}{f'/{end.limit}' if end.limit else ''}")
    for turn in end.rows:
        blank = "  " * len(turn.word)
        console().print(" ".join(squares(feedback) or blank for feedback in turn.feedback).rstrip())


def show_record(record: Mapping[str, object]) -> None:
    """An event as an earlier version recorded it."""
    console().print(printable(" ".join(str(value) for value in record.values())))
