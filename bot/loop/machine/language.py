"""Gathers what a game shows of its language, and takes up the language that this makes likeliest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from bot.interpret import languages
from bot.loop.counsel.questions import Likeliest, WhichLanguage
from bot.loop.events import Event, Notice
from bot.loop.machine import keys
from bot.loop.machine.state import Moment, State, Step
from bot.loop.rows.scored import plausible
from bot.loop.scene.model import Page
from bot.loop.scene.requests import UseLanguage


def having_seen(state: State, **seen: Any) -> State:
    return replace(state, signs=replace(state.signs, seen=replace(state.signs.seen, **seen)))


def is_studied(state: State, moment: Moment) -> bool:
    return state.signs.has_studied or not moment.settings.detects_language


def study(state: State, moment: Moment) -> Step:
    """Read the page and its keyboard."""
    if moment.scene.pages is None or moment.scene.keys is None:
        return Step(state, keys.looking_for_keys(state))
    return Step(studied(keys.with_screen_keys(state, moment), moment))


def studied(state: State, moment: Moment) -> State:
    state, seen = having_read(state, moment.scene.pages or ()), state.signs.seen
    if found := moment.scene.keys:
        state = having_seen(
            state, keyboard=found.letters or seen.keyboard, key_rows=found.rows or seen.key_rows
        )
    return replace(state, signs=replace(state.signs, has_studied=True))


def having_read(state: State, pages: Sequence[Page]) -> State:
    seen = state.signs.seen
    numbers = tuple(dict.fromkeys(number for page in pages for number in page.numbers))
    family = next((page.brief.family for page in pages if page.brief.family), seen.family)
    return having_seen(with_words_of(state, pages), numbers=numbers or seen.numbers, family=family)


def with_words_of(state: State, pages: Sequence[Page]) -> State:
    words = (word for page in pages for word in (*page.words, page.title))
    if any(page.brief.has_legend for page in pages):
        read = {(page.window, page.title): page.brief.legend for page in pages if page.brief.legend}
        signs = replace(state.signs, has_legend=True, legends={**state.signs.legends, **read})
        state = replace(state, signs=signs)
    return having_seen(state, page_words=tuple(dict.fromkeys((*state.signs.seen.page_words, *words))))


def evidence(state: State, moment: Moment) -> languages.Evidence:
    game, seen = state.playing, state.signs.seen
    rows, lessons = game.whole.rows, game.lessons
    meanings = plausible(rows.unfinished_meanings)
    return replace(
        seen,
        length=game.length,
        locale=moment.settings.locale,
        accepted=tuple(dict.fromkeys((*seen.accepted, *rows.words))),
        rejected=tuple(dict.fromkeys((*seen.rejected, *lessons.unlisted))),
        ignored_letters=lessons.ignored_letters,
        given=lessons.given,
        histories=tuple(tuple(a for m in meanings for a in m.boards[n]) for n in range(len(rows.boards))),
    )


def question(state: State, moment: Moment) -> WhichLanguage:
    return WhichLanguage(evidence(state, moment), state.language)


def adopt(state: State, likeliest: Likeliest, moment: Moment) -> Step:
    """Read and guess in this language or kind from now on, and name it once it is settled."""
    game, language = state.playing, likeliest.language
    is_new = language.vocabulary != state.language.vocabulary
    if is_new:
        ledger = replace(game.ledger, rows=replace(game.ledger.rows, reader=likeliest.reader))
        state = state.with_game(ledger=ledger, screen_keys=None)
    state = replace(state.with_game(words=likeliest), language=language)
    # A grid that took no letter is as likely a picture as a game of digits.
    is_a_trial = state.signs.seen.takes_digits and not game.keying.has_answered
    state, events = naming(state, moment) if language.is_settled and not is_a_trial else (state, ())
    return Step(state, (UseLanguage(language.vocabulary),) if is_new else (), events)


def naming(state: State, moment: Moment) -> tuple[State, tuple[Event, ...]]:
    """Tell the user of a language that is not the one that they were last told of, or started with."""
    language = state.language
    if language.vocabulary == (state.signs.named or str(moment.settings.kind or moment.settings.lang)):
        return state, ()
    kind = language.kind
    name = f"one of {kind.description}" if kind else f"in {languages.language_name(language.code)}"
    signs = replace(state.signs, named=language.vocabulary)
    return replace(state, signs=signs), (Notice(f"This game seems to be {name}."),)
