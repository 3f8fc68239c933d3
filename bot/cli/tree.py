import signal
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from bot.cli import _options as flags
from bot.cli._outputs import STRATEGY, check_output
from bot.config import load_config
from bot.errors import ExitCode, UsageError
from solver.search.tree import USUAL_GUESSES, write_strategy
from solver.textfiles import check_writable


def command(
    rows: Annotated[
        list[str] | None, Argument(metavar="[ROW]...", help="Search on from these rows, such as salet:BBYBB.")
    ] = None,
    prove: Annotated[bool, Option("--prove", help="Search exactly, not just a shortlist.")] = False,
    guarantee: Annotated[
        bool, Option("--guarantee", help="Find any strategy within --max-guesses, whatever its total.")
    ] = False,
    max_guesses: Annotated[int, Option(metavar="N", help="The most guesses in one game.")] = USUAL_GUESSES,
    width: Annotated[
        int | None,
        Option(metavar="N", help="Guesses to try in each position. By default 16 openers, then 256."),
    ] = None,
    strategy: Annotated[
        str | None, Option(metavar="NAME", help="Rank guesses by groups, entropy, minimax or squares.")
    ] = None,
    out: Annotated[Path | None, Option(metavar="FILE", help="Save the strategy.", readable=False)] = None,
    force: flags.Force = False,
    json: flags.Json = False,
    config: flags.ConfigFile = None,
    lang: flags.Lang = None,
    length: flags.Length = None,
    words: flags.Words = None,
    answers: flags.Answers = None,
    exclude: flags.Exclude = None,
    hard: flags.Hard = None,
    opener: flags.Opener = None,
    everyday: flags.Everyday = None,
    fold_accents: flags.FoldAccents = None,
) -> None:
    """Search for the strategy with the fewest total guesses. Ctrl-C keeps the best so far."""
    loaded = load_config(config, solver=flags.solver_flags(locals()))
    settings = loaded.solver

    from bot.inputs.arguments import read_game
    from bot.text.terminal import use_language
    from bot.views.tree import ProgressReport, show_tree
    from solver.policy.strategies import SEARCHING
    from solver.search import SearchInterrupted, Tree, find_tree

    def deliver(tree: Tree | None, interrupted: bool) -> None:
        if tree and out:
            write_strategy(out, tree.games)
        show_tree(tree, out, len(clues), interrupted=interrupted, json=json)

    if out:
        check_output(out, STRATEGY, settings, config, force=force)
        check_writable(out)
    use_language(settings.lang)
    game = read_game(loaded, None, rows or [])
    if len(game.histories) > 1:
        raise UsageError("A tree is for one board; give each row one group of colours.")
    if clues := game.histories[0].clues:
        game.require_fit()
    # A scheduler or a shutdown ends a long search as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with ProgressReport() as report:
            tree = find_tree(
                game.lexicon,
                clues=clues,
                openers=settings.opener,
                hard=settings.hard,
                max_guesses=max_guesses,
                prove=prove,
                guarantee=guarantee,
                everyday=settings.everyday,
                width=width,
                ranking="groups" if settings.strategy in SEARCHING else settings.strategy,
                progress=report,
            )
    except SearchInterrupted as interruption:
        deliver(interruption.tree, interrupted=True)
        raise Exit(ExitCode.INTERRUPTED) from None
    deliver(tree, interrupted=False)
