"""`wordlebot suggest`: the best next guess."""

import sys
from collections.abc import Iterator
from typing import Annotated

from typer import Argument, Option

from bot.cli import _options as options
from bot.errors import UsageError


def command(
    rows: Annotated[
        list[str] | None,
        Argument(
            metavar="ROW", help="The rows so far, such as crane:BYGBB (G correct, Y present, B absent)."
        ),
    ] = None,
    image: Annotated[
        str | None, Option(metavar="FILE", help="Read the rows from a screenshot; - is standard input.")
    ] = None,
    clipboard: Annotated[bool, Option("--clipboard", help="Take the rows from the clipboard.")] = False,
    hint: Annotated[
        int | None, Option(metavar="1..5", min=1, max=5, help="Give only a hint, from a nudge to the word.")
    ] = None,
    answer: Annotated[
        str | None, Option(metavar="WORD", help="The answer, so that every hint is true of it.")
    ] = None,
    any_word: options.AnyWord = None,
    own_words: Annotated[
        list[str] | None, Option("--try", metavar="W[,W...]", help="Grade and rank your own words.")
    ] = None,
    spoiler_free: Annotated[bool, Option("--spoiler-free", help="Name no word.")] = False,
    top: Annotated[int, Option(metavar="N", min=1, help="How many guesses to list.")] = 5,
    all_words: Annotated[bool, Option("--all", help="List every word that is left.")] = False,
    regex: Annotated[bool, Option("--regex", help="Show the clues as a regular expression.")] = False,
    interactive: Annotated[bool, Option("--interactive", help="Ask row by row.")] = False,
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
    """Suggest the best next guess, give a hint, or grade your own words."""
    from bot.coach.choices import advice_for
    from bot.config import load_config
    from bot.inputs.arguments import handed_over, read_game
    from bot.text.terminal import use_language
    from bot.views.suggest import PrintedAdvice
    from bot.views.suggest_json import JsonAdvice, Wishes
    from solver.game.limits import MOST_LISTED, check_flag

    check_flag("--top", top, MOST_LISTED)
    settings = load_config(config, solver=options.solver_flags(locals()), coach={"any_word": any_word})
    use_language(settings.solver.lang)
    given = handed_over(rows or [], image, clipboard=clipboard)
    if len(given.names) > 1:
        raise UsageError(f"There are {len(given.names)} pictures or texts; give one game.")
    if interactive and ("-" in given.files or own_words):
        raise UsageError("--interactive reads its lines from standard input; leave out - and --try.")
    if answer and not (hint or interactive):
        raise UsageError("--answer is for hints; add --hint 1, or --interactive.")
    told = answer.split(",") if answer else None
    to_try = tuple(word for flag in own_words or () for word in flag.split(","))
    game = read_game(settings, given.open(next(iter(given.names), None)), given.typed, told).sized_for(to_try)
    wishes = Wishes(spoiler_free, hint, tuple(map(game.word, to_try)), regex, all_words)
    audience = JsonAdvice(wishes) if as_json else PrintedAdvice(wishes)
    if interactive:
        from bot.app.conversation import Conversation

        Conversation(top, audience, _say, first_hint=1 + (hint or 0)).run(game, _typed_lines())
    else:
        audience.advice(game, advice_for(game, top, spoilers=wishes.spoilers))


def _say(message: str) -> None:
    print(message, file=sys.stderr)


def _typed_lines() -> Iterator[str]:
    """Standard input, with a prompt that stays out of standard output."""
    while True:
        if sys.stdin.isatty():
            print("\n> ", end="", file=sys.stderr, flush=True)
        if not (line := sys.stdin.buffer.readline()):
            return
        yield line.decode(sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig", "replace")
