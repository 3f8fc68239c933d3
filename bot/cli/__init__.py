"""The `wordlebot` command. Each public module here is one subcommand, loaded only when it runs."""

import importlib
import io
import os
import sys
from typing import Annotated

import typer

from bot.errors import BotError, ExitCode
from solver.errors import InvalidInputError, SolverError
from vision.errors import ImageError

_COMMANDS = ("play", "demo", "read", "suggest", "filter", "review", "tree", "explore", "evaluate", "doctor")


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
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback()(_root)
    for name in [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS:
        module = importlib.import_module(f"{__name__}.{name}")
        app.command(name, context_settings=getattr(module, "CONTEXT_SETTINGS", None))(module.command)
    return app


def _exit_code(error: Exception) -> ExitCode:
    if isinstance(error, BotError):
        return error.exit_code
    return ExitCode.MALFORMED if isinstance(error, InvalidInputError | ImageError) else ExitCode.FAILED


def main() -> None:
    """Run the command line. An error raised on purpose becomes one sentence and an exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe on Windows defaults to a code page without Polish letters or tiles.
            stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="replace")
    # The matrices here are small, so BLAS threads would only spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        _app(sys.argv[1:])(prog_name="wordlebot")
    except (BotError, SolverError, ImageError) as error:
        print(f"wordlebot: {error}", file=sys.stderr)
        sys.exit(_exit_code(error))
    except KeyboardInterrupt:
        sys.exit(ExitCode.INTERRUPTED)
