"""The arguments of `filter`, checked against the word list."""

from collections.abc import Sequence
from itertools import compress

from bot.errors import UsageError
from bot.inputs.transcript import require_letters
from bot.solving import words_in
from solver.game.alphabets import normalised
from solver.game.constraints import Constraints, is_pattern
from solver.game.notation import quoted
from solver.words.lexicon import Lexicon, Trait


def length_in(filters: Sequence[str]) -> int | None:
    """The length of the first pattern."""
    return next(
        (len(normalised(part)) for text in filters for part in text.split() if is_pattern(part)), None
    )


def constraints_from(filters: Sequence[str], lexicon: Lexicon) -> Constraints:
    for text in filters:
        if text.startswith("--"):
            raise UsageError(f"There is no option {quoted(text)}; see `wordlebot filter --help`.")
        parsed = Constraints.parse([text])
        if any(is_pattern(part) and len(normalised(part)) != lexicon.length for part in text.split()):
            raise UsageError(
                f"The pattern {quoted(text)} does not have {lexicon.length} places; mend it, or use --length."
            )
        if any(position > lexicon.length for _, position in parsed.fixed | parsed.barred):
            raise UsageError(
                f"The filter {quoted(text)} is past the end of a {lexicon.length}-letter word; "
                "use --length for longer words."
            )
        symbols = "".join(tile for tile, _ in sorted(parsed.fixed) if not tile.isalpha())
        letters = "".join(filter(str.isalpha, normalised(text, lexicon.lang)))
        require_letters(letters + symbols, lexicon, f"The filter {quoted(text)}")
    return Constraints.parse(lexicon.spelling(normalised(text, lexicon.lang)) for text in filters)


def shortlist(lexicon: Lexicon, *, answers: bool, word_game: bool, file: str | None) -> set[str]:
    """The words that are in every list asked for."""
    kept = set(lexicon.answers or lexicon.words) if answers else set(lexicon.words)
    if word_game:
        listed = lexicon.has(Trait.WORD_GAME)
        if not listed.any():
            raise UsageError("The word-game list has none of these words, as it is English; use --only FILE.")
        kept.intersection_update(compress(lexicon.words, listed))
    if file is not None:
        kept.intersection_update(words_in(file, lexicon))
    return kept


def explain_no_match(constraints: Constraints, lexicon: Lexicon) -> str:
    wanted = {letter for letter, _ in constraints.fixed | constraints.least}
    if both := sorted(wanted & {letter for letter, _ in constraints.most}):
        return (
            f"The filters both want and forbid '{both[0]}'; leave a letter out of -… if any copy is coloured."
        )
    if not constraints.is_possible(lexicon.length):
        return f"The filters contradict each other for words of {lexicon.length} letters; drop one."
    return "No word in the list passes those filters; drop one, or widen the list."
