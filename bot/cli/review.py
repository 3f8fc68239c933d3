"""`wordlebot review`: a played game, graded."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from bot.cli import _options as options
from bot.errors import BotError, ExitCode, UsageError, printable

if TYPE_CHECKING:
    from collections.abc import Callable

    from bot.coach.grids import GridReview
    from bot.coach.reviewing import Review


def command(
    given_rows: Annotated[
        list[str] | None,
        Argument(
            metavar="WORD... | ROW... | FILE...",
            help="The words played, the answer last; rows such as crane:BYGBB; or screenshots, folders, "
            "a share text, or - for standard input. A share text's words follow it.",
        ),
    ] = None,
    answer: Annotated[
        str | None, Option(metavar="WORD", help="The answer, if the game did not reach it.")
    ] = None,
    image: Annotated[str | None, Option(metavar="FILE", help="Read the rows from a screenshot.")] = None,
    clipboard: Annotated[
        bool, Option("--clipboard", help="Take a screenshot or a share text from the clipboard.")
    ] = False,
    picture: Annotated[Path | None, Option(metavar="FILE", help="Draw a card to share.")] = None,
    spoiler_free: Annotated[bool, Option("--spoiler-free", help="Name no word and no letter.")] = False,
    rows: Annotated[int | None, Option(metavar="N", help="How many rows the game has.")] = None,
    save: Annotated[bool, Option("--save", help="Keep this game in your record.")] = False,
    last: Annotated[bool, Option("--last", help="Review the newest game that is kept.")] = False,
    player: Annotated[
        str | None, Option(metavar="NAME", help="With --last, this player's newest game.")
    ] = None,
    any_word: options.AnyWord = None,
    force: options.Force = False,
    lang: options.Lang = None,
    length: options.Length = None,
    words: options.Words = None,
    answers: options.Answers = None,
    exclude: options.Exclude = None,
    past: options.Past = None,
    hard: options.Hard = None,
    everyday: options.Everyday = None,
    fold_accents: options.FoldAccents = None,
    opener: options.Opener = None,
    strategy: options.Strategy = None,
    as_json: options.Json = False,
    config: options.ConfigFile = None,
) -> None:
    """Grade a played game for skill and luck, and say why."""
    from bot.app import reviews
    from bot.cli._outputs import PICTURE, check_output
    from bot.config import load_config
    from bot.inputs.arguments import handed_over
    from bot.text.terminal import console, use_language
    from bot.text.wording import warn
    from solver.game.limits import MOST_ROWS, check_flag

    check_flag("--rows", rows, MOST_ROWS)
    settings = load_config(config, solver=options.solver_flags(locals()), coach={"any_word": any_word})
    given = handed_over(given_rows or [], image, clipboard=clipboard)
    is_batch, told, kept = len(given.names) > 1, answer.split(",") if answer else [], None
    earlier = None
    if is_batch and (picture or given.typed or answer):
        raise UsageError("Rows, words, --answer and --picture go with one game; give one file.")
    if (last or player) and given.names:
        raise UsageError("--last takes its game from the record; leave out the file.")
    if last or player:
        settings, kept, earlier = reviews.last_kept(settings, player, warn)
        told = told or list(earlier.answers if len(earlier.answers) == len(kept.boards) else ())
    if picture:
        check_output(picture, PICTURE, settings.solver, config, *given.names, force=force)
    use_language(settings.solver.lang)

    def review(name: str | None) -> None:
        source = kept or given.open(name)
        found = reviews.review_given(
            settings, source, given.typed, told, warn, rows=rows, spoilers=not spoiler_free
        )
        is_new = save and reviews.save(found, earlier, warn)
        if is_batch and not as_json:
            console().print(f"\n{printable(name)}\n", style="bold")
        more: dict[str, object] = {"image": name} if name in given.files else {}
        _show(
            found, picture, more | ({"saved": is_new} if save else {}) if as_json else None, not spoiler_free
        )
        if save and not as_json:
            console().print("\nKept in your record." if is_new else "\nYour record has this game already.")

    if is_batch:
        raise Exit(max(_tried(review, name) for name in given.names))
    review(next(iter(given.names), None))


def _show(
    found: "Review | GridReview", picture: Path | None, record: dict[str, object] | None, spoilers: bool
) -> None:
    """As JSON, if there is a record to add to."""
    from bot.coach.grids import GridReview
    from bot.text.terminal import print_json
    from bot.views import review as view

    if isinstance(found, GridReview):
        if picture:
            raise UsageError("A card needs the words that were played; give them, or leave out --picture.")
        if record is None:
            view.print_grid(found, spoilers=spoilers)
        else:
            print_json(record | view.grid_json(found, spoilers=spoilers))
        return
    if picture:
        from bot.views.review_card import card_of
        from bot.views.sheet import save_picture

        save_picture(card_of(found), picture)
    if record is None:
        view.print_review(found)
    else:
        print_json(record | view.review_json(found))


def _tried(review: "Callable[[str], None]", name: str) -> ExitCode:
    """One bad file does not stop the rest."""
    from bot.text.wording import warn
    from solver.errors import InvalidInputError, SolverError
    from vision.errors import ImageError

    try:
        review(name)
    except (BotError, SolverError, ImageError) as error:
        warn(str(error) if name in str(error) else f"{name}: {error}")
        is_malformed = isinstance(error, UsageError | InvalidInputError | ImageError)
        return ExitCode.MALFORMED if is_malformed else ExitCode.FAILED
    return ExitCode.DONE
