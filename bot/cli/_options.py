"""Flags that several commands share. One left at None takes its value from the config."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from bot.config import SolverConfig
from solver.game.languages import LANGUAGES

_WORDS = "Words and rules"

Json = Annotated[bool, Option("--json", help="Print JSON, one object a line.")]
ConfigFile = Annotated[Path | None, Option("--config", metavar="FILE", help="Read settings from this file.")]
Wait = Annotated[
    float | None,
    Option(metavar="S", help="Seconds to wait for a board or the focus: 30, or endless in a dry run."),
]
Force = Annotated[bool, Option("--force", help="Let the output replace a file of another kind.")]
AnyWord = Annotated[bool | None, Option("--any-word", help="Let the coach name obscure words too.")]
Record = Annotated[
    Path | None, Option(metavar="DIR", help="Save the game's window and the bot's inputs here.")
]
Lang = Annotated[
    str | None,
    Option(
        metavar="CODE",
        help=f"Language: {', '.join(sorted(LANGUAGES))}.",
        rich_help_panel=_WORDS,
    ),
]
Length = Annotated[int | None, Option(metavar="N", help="Letters in a word.", rich_help_panel=_WORDS)]
Words = Annotated[
    str | None,
    Option(
        metavar="LIST",
        help="Accepted guesses: a file, nyt, classic, any, digits, primes, equations (Nerdle) or "
        "equations:N (Mathler).",
        rich_help_panel=_WORDS,
    ),
]
Answers = Annotated[
    str | None,
    Option(metavar="LIST", help="Equally likely answers: a file or classic.", rich_help_panel=_WORDS),
]
Exclude = Annotated[str | None, Option(metavar="FILE", help="Words never to guess.", rich_help_panel=_WORDS)]
Past = Annotated[
    str | None,
    Option(metavar="LIST", help="Earlier answers, made unlikely: a file or history.", rich_help_panel=_WORDS),
]
Hard = Annotated[bool | None, Option("--hard/--no-hard", help="Keep to hard mode.", rich_help_panel=_WORDS)]
Everyday = Annotated[
    bool | None, Option("--everyday/--no-everyday", help="Guess only everyday words.", rich_help_panel=_WORDS)
]
FoldAccents = Annotated[
    bool | None,
    Option("--fold-accents", help="Let accents in your own word files not count.", rich_help_panel=_WORDS),
]
Opener = Annotated[
    list[str] | None,
    Option(metavar="W[,W...]", help="Fixed first guesses; '' for none.", rich_help_panel=_WORDS),
]
Strategy = Annotated[
    str | None,
    Option(
        metavar="NAME",
        help="optimal, safe, entropy, groups, minimax, squares, frequency, coverage or positional.",
        rich_help_panel=_WORDS,
    ),
]


def solver_flags(arguments: Mapping[str, Any]) -> dict[str, Any]:
    """Those of a command's arguments that belong to the config's `solver` section."""
    return {name: value for name, value in arguments.items() if name in SolverConfig.__struct_fields__}
