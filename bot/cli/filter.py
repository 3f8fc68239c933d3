"""`wordlebot filter`: the words that pass letter filters."""

from typing import Annotated

from typer import Argument, Option

from bot.cli import _options as options

# So that -qwe arrives as a filter.
CONTEXT_SETTINGS = {"ignore_unknown_options": True}


def command(
    filters: Annotated[
        list[str] | None,
        Argument(
            metavar="FILTER",
            help="+a1 (a is at position 1), %a1 (a is elsewhere), +a (has an a), -qwe (none of these), "
            "2e (at least two), or a pattern such as 'a???e'.",
        ),
    ] = None,
    answers_only: Annotated[bool, Option("--answers-only", help="Keep only possible answers.")] = False,
    only: Annotated[str | None, Option(metavar="FILE", help="Keep only the words of this file.")] = None,
    scrabble_only: Annotated[
        bool, Option("--scrabble-only", help="Keep only the words of the English word-game list.")
    ] = False,
    no_colors: Annotated[bool, Option("--no-colors", help="Star possible answers instead.")] = False,
    top: Annotated[int, Option(metavar="N", min=1, help="How many words to list.")] = 5,
    all_words: Annotated[bool, Option("--all", help="List every word that passes.")] = False,
    lang: options.Lang = None,
    length: options.Length = None,
    words: options.Words = None,
    answers: options.Answers = None,
    exclude: options.Exclude = None,
    everyday: options.Everyday = None,
    fold_accents: options.FoldAccents = None,
    as_json: options.Json = False,
    config: options.ConfigFile = None,
) -> None:
    """List the words that pass letter filters."""
    from bot.app.filter import constraints_from, explain_no_match, length_in, shortlist
    from bot.config import load_config
    from bot.solving import advisor_for, lexicon_for
    from bot.text.terminal import print_json
    from bot.views.filter import print_matches
    from solver.advice.filtering import filter_words
    from solver.errors import NoWordFitsError
    from solver.game.limits import MOST_LISTED, check_flag

    check_flag("--top", top, MOST_LISTED)
    settings = load_config(config, solver=options.solver_flags(locals())).solver
    length = settings.length or length_in(filters or [])
    lexicon = lexicon_for(settings, length)
    constraints = constraints_from(filters or [], lexicon)
    kept = shortlist(lexicon, answers=answers_only, word_game=scrabble_only, file=only)
    if settings.everyday:
        kept &= advisor_for(settings, length).everyday_words()
    matches = filter_words(lexicon, constraints, kept)
    top = len(matches) if all_words else top
    if as_json:
        print_json({"count": len(matches), "words": [match._asdict() for match in matches[:top]]})
    else:
        print_matches(matches, top, colours=not no_colors)
    if not matches:
        raise NoWordFitsError(explain_no_match(constraints, lexicon))
