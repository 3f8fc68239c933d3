from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from bot.cli import _options as flags
from bot.config import load_config
from bot.errors import ExitCode
from solver.textfiles import check_writable
from solver.tree import USUAL_GUESSES, write_strategy


def command(
    prove: Annotated[bool, Option("--prove", help="Search exactly, not just a shortlist.")] = False,
    max_guesses: Annotated[int, Option(metavar="N", help="The most guesses in one game.")] = USUAL_GUESSES,
    width: Annotated[
        int | None,
        Option(metavar="N", help="Guesses to try in each position. By default 16 openers, then 256."),
    ] = None,
    strategy: Annotated[
        str | None, Option(metavar="NAME", help="Rank guesses by groups, entropy, minimax or squares.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Save the strategy.", readable=False)] = None,
    json: flags.Json = False,
    config: flags.ConfigFile = None,
    lang: flags.Lang = None,
    length: flags.Length = None,
    words: flags.Words = None,
    answers: flags.Answers = None,
    exclude: flags.Exclude = None,
    hard: flags.Hard = None,
    opener: flags.Opener = None,
    fold_accents: flags.FoldAccents = None,
) -> None:
    """Search for the strategy with the fewest total guesses. Ctrl-C keeps the best so far."""
    settings = load_config(config, solver=flags.solver_flags(locals())).solver

    from bot.solving import lexicon_for
    from bot.views.tree import ProgressReport, show_tree
    from solver.search import SearchInterrupted, Tree, find_tree

    def deliver(tree: Tree | None, interrupted: bool) -> None:
        if tree and out:
            write_strategy(out, tree.games)
        show_tree(tree, out, interrupted=interrupted, json=json)

    if out:
        flags.check_not_read(out, settings, config)
        check_writable(out)
    try:
        with ProgressReport() as report:
            tree = find_tree(
                lexicon_for(settings),
                openers=settings.opener,
                hard=settings.hard,
                max_guesses=max_guesses,
                prove=prove,
                width=width,
                ranking="groups" if settings.strategy == "optimal" else settings.strategy,
                progress=report,
            )
    except SearchInterrupted as interruption:
        deliver(interruption.tree, interrupted=True)
        raise Exit(ExitCode.INTERRUPTED) from None
    deliver(tree, interrupted=False)
