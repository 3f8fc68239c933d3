"""One game's options, checked against its word lists and turned into what the page needs."""

from collections.abc import Callable, Collection
from typing import Any, TypeAlias

import msgspec

from bot.errors import UsageError
from bot.practice.looks import FONTS, look_for
from bot.practice.options import LENGTHS, Options
from solver.game.kinds import kind_named
from solver.game.rules import KNOWN_SCORINGS, usual_turns
from solver.words.generated import generated
from solver.words.lexicon import USUAL_LENGTH, load_lexicon

WordsFor: TypeAlias = Callable[[str, int], tuple[Collection[str], Collection[str]]]
"""From a language and a word length to the accepted words and the answers."""


def bundled_words(lang: str, length: int) -> tuple[Collection[str], Collection[str]]:
    lexicon = load_lexicon(lang, length)
    return lexicon.words, lexicon.answers


def game_for(options: Options, words_for: WordsFor) -> dict[str, Any]:
    """Raises UsageError if the options contradict each other or the word lists."""
    length = options.length or _implied_length(options)
    # Random rows waste turns, so each brings a row of its own.
    rows = options.rows or usual_turns(options.boards) + options.prefill
    options = msgspec.structs.replace(options, length=length, rows=rows)
    kind = kind_named(options.words or "")
    accepted, answers = (generated(kind, length), ()) if kind else words_for(options.lang, length)
    alphabet = set(kind.symbols if kind else "".join(accepted))
    _check_words(options, alphabet)
    _check_counts(options, length, rows)
    _check_rules(options)
    return {
        "options": options,
        "look": look_for(options),
        "fonts": FONTS,
        "alphabet": sorted(alphabet),
        "accepted": " ".join(accepted),
        "answers": " ".join(sorted(answers or accepted)),
    }


def _implied_length(options: Options) -> int:
    name, words = ("answer", options.answer) if options.answer else ("played", options.played)
    kind = kind_named(options.words or "")
    length = len(words[0]) if words else kind.usual_length if kind else USUAL_LENGTH
    if length not in LENGTHS:
        raise UsageError(
            f"Wrong value '{words[0]}' for '{name}'; use a word of {LENGTHS[0]} to {LENGTHS[-1]} letters."
        )
    return length


def _check_words(options: Options, alphabet: set[str]) -> None:
    covered = (options.cover_word,) if options.cover_word else ()
    for name, words in (("answer", options.answer), ("played", options.played), ("cover_word", covered)):
        for word in words:
            if len(word) != options.length or not set(word) <= alphabet:
                raise UsageError(
                    f"Wrong value '{word}' for '{name}'; "
                    f"use a word of {options.length} letters in the language '{options.lang}'."
                )
    if not set(options.typed) <= alphabet | {"?"}:
        raise UsageError(f"Wrong value '{options.typed}' for 'typed'; use letters, or ? for a random one.")


def _check_counts(options: Options, length: int, rows: int) -> None:
    if len(options.answer) > options.boards:
        raise UsageError("'answer' has more words than there are boards; give fewer, or raise 'boards'.")
    if len(options.typed) > length:
        raise UsageError(f"'typed' is longer than a row; give at most {length} letters.")
    if len(options.played) + options.prefill + options.boards * (options.over == "won") > rows:
        raise UsageError(f"'played', 'prefill' and 'over' need more than {rows} rows; raise 'rows'.")


def _check_rules(options: Options) -> None:
    for name in ("hard", "first_letter"):
        if getattr(options, name) and options.boards > 1:
            raise UsageError(f"'{name}' is a rule for one board; leave out '{name}' or 'boards'.")
    if options.scoring not in KNOWN_SCORINGS:
        raise UsageError(f"Wrong value '{options.scoring.value}' for 'scoring'; a game knows its own rule.")
    if options.late_grid and not options.text_box:
        raise UsageError("'late_grid' leaves nowhere to type; give 'text_box' too.")
    if options.steal_focus and not options.comments:
        raise UsageError("'steal_focus' needs a box to take the focus; give 'comments' too.")
    if options.tile_boxes and (options.text_box or options.first_letter):
        raise UsageError(
            "'tile_boxes' is a way of typing of its own; leave out 'text_box' and 'first_letter'."
        )
