from pathlib import Path
from typing import Annotated

from typer import Option

from bot.cli import _options as flags
from bot.cli._outputs import STRATEGY, check_output
from bot.config import load_config
from bot.errors import UsageError
from solver.game.limits import MOST_BOARDS, MOST_GAMES, check_flag


def command(
    on: Annotated[
        Path | None,
        Option(metavar="FILE", help="Play against these words, not the answers.", readable=False),
    ] = None,
    boards: Annotated[int, Option(metavar="N", help="Boards in a game: 2 for Dordle, 4 for Quordle.")] = 1,
    games: Annotated[
        int | None,
        Option(metavar="N", help="Games drawn at random. By default each word, or 1,000 on several boards."),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The seed of that draw.")] = 0,
    adversary: Annotated[
        bool, Option("--adversary", help="Play a host that always keeps the largest group.")
    ] = False,
    out: Annotated[Path | None, Option(metavar="FILE", help="Save every game.", readable=False)] = None,
    force: flags.Force = False,
    json: flags.Json = False,
    config: flags.ConfigFile = None,
    lang: flags.Lang = None,
    length: flags.Length = None,
    words: flags.Words = None,
    answers: flags.Answers = None,
    exclude: flags.Exclude = None,
    past: flags.Past = None,
    hard: flags.Hard = None,
    opener: flags.Opener = None,
    strategy: flags.Strategy = None,
    everyday: flags.Everyday = None,
    fold_accents: flags.FoldAccents = None,
) -> None:
    """Play the policy against each answer, with no screen, and show how it did."""
    settings = load_config(config, solver=flags.solver_flags(locals())).solver
    _check_counts(boards, games, adversary)

    from bot.solving import advisor_for, words_in
    from bot.text.terminal import use_language
    from bot.views.evaluate import show_games, with_progress
    from solver.advice import evaluate
    from solver.textfiles import check_writable

    if out:
        check_output(out, STRATEGY, settings, config, on, force=force)
        check_writable(out)
    use_language(settings.lang)
    advisor = advisor_for(settings)
    pool = evaluate.answers_to_play(advisor.lexicon, words_in(on, advisor.lexicon) if on else None)
    if adversary:
        played = [evaluate.play_adversary(advisor, pool, settings.hard)]
    else:
        deals = evaluate.deal(pool, boards, games, seed)
        finished = with_progress(evaluate.play_all(advisor, deals, settings.hard), len(deals))
        by_answers = {game.answers: game for game in finished}
        played = [by_answers[dealt] for dealt in deals]
    if out:
        evaluate.write_games(out, played)
    show_games(played, out, json=json)


def _check_counts(boards: int, games: int | None, adversary: bool) -> None:
    check_flag("--boards", boards, MOST_BOARDS)
    check_flag("--games", games, MOST_GAMES)
    if adversary and (boards > 1 or (games or 1) > 1):
        raise UsageError("The adversary plays one game on one board; leave out --boards and --games.")
