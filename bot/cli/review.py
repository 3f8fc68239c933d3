"""`wordlebot review`: a played game, graded."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from bot.cli import _options as options
from bot.errors import BotError, ExitCode, UsageError, printable

if TYPE_CHECKING:
    from collections.abc import Callable


def command(
    rows: Annotated[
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
    from bot.coach.reviewing import reviewed
    from bot.config import load_config
    from bot.inputs.arguments import handed_over, read_game
    from bot.text.terminal import console, print_json, use_language
    from bot.views.review import print_review, review_json

    settings = load_config(config, solver=options.solver_flags(locals()))
    use_language(settings.solver.lang)
    given = handed_over(rows or [], image, clipboard=clipboard)
    is_batch = len(given.names) > 1
    if is_batch and (picture or given.typed or answer):
        raise UsageError("Rows, words, --answer and --picture go with one game; give one file.")
    if picture:
        options.check_not_read(picture, settings.solver, config, *given.names)

    def review(name: str | None) -> None:
        told = answer.split(",") if answer else []
        found = reviewed(read_game(settings, given.open(name), given.typed, told), spoilers=not spoiler_free)
        if picture:
            from bot.views.review_card import save_card

            save_card(found, picture)
        if as_json:
            print_json(({"image": name} if name in given.files else {}) | review_json(found))
            return
        if is_batch:
            console().print(f"\n{printable(name)}\n", style="bold")
        print_review(found)

    if is_batch:
        raise Exit(max(_tried(review, name) for name in given.names))
    review(next(iter(given.names), None))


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
