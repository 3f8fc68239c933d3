"""The `wordlebot` command. Each public module here is one subcommand, loaded only when it runs."""

import atexit
import gc
import importlib
import keyword
import os
import sys
from typing import Annotated

import typer

from bot.cli._streams import OutputError, guarded
from bot.errors import BotError, ExitCode, printable
from solver.errors import InvalidInputError, SolverError
from vision.errors import ImageError

_COMMANDS = (
    "play",
    "demo",
    "replay",
    "read",
    "suggest",
    "filter",
    "review",
    "import",
    "stats",
    "tree",
    "explore",
    "evaluate",
    "doctor",
)
_QUICK_COMMANDS = {"suggest", "filter", "tree", "explore"}
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"wordlebot {version('wordlebot')}")
        raise typer.Exit


def _root(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play Wordle by looking at the screen."""


def _app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_root)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        module = importlib.import_module(f"{__name__}.{name}" + "_" * keyword.iskeyword(name))
        # To `filter`, -h means words with no H.
        settings = {"help_option_names": ["--help"]} if name == "filter" else {}
        app.command(name, context_settings=settings | getattr(module, "CONTEXT_SETTINGS", {}))(module.command)
    return app


def _exit_code(error: Exception) -> ExitCode:
    if isinstance(error, BotError):
        return error.exit_code
    return ExitCode.MALFORMED if isinstance(error, InvalidInputError | ImageError) else ExitCode.FAILED


def _spare_the_collector() -> None:
    """Looking for cycles among the imports, and again on the way out, is a seventh of a quick command."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)


def _run() -> None:
    if _QUICK_COMMANDS.intersection(sys.argv[1:2]):
        _spare_the_collector()
    try:
        _app(sys.argv[1:])(prog_name="wordlebot")
    finally:
        print(end="", flush=True)


def main() -> None:
    """Run the command line. An error raised on purpose becomes one sentence and an exit code."""
    sys.stdout, sys.stderr = guarded(sys.stdout), guarded(sys.stderr)
    # The matrices here are small, so BLAS threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        _run()
    except (BotError, SolverError, ImageError) as error:
        print(f"wordlebot: {printable(error)}", file=sys.stderr)
        sys.exit(_exit_code(error))
    except OutputError as error:
        if not error.reader_gone:
            print(f"wordlebot: {error}", file=sys.stderr)
        sys.exit(ExitCode.STOPPED)
    except KeyboardInterrupt:
        sys.exit(ExitCode.INTERRUPTED)
