"""Gathers what a game shows of its language, for `bot.interpret.languages` to weigh."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.interpret import languages
from bot.loop.actions import Action
from bot.loop.events import Event, Notice
from bot.loop.machine import keys
from bot.loop.machine.state import Moment, State, Step
from bot.loop.rows.scored import plausible
from bot.loop.scene.model import Page
from bot.loop.scene.requests import UseLanguage
from solver.game.alphabets import alphabet_of
from solver.game.kinds import Kind


def study(state: State, moment: Moment) -> tuple[State, tuple[Action, ...]]:
    """Read the page and its keyboard once: the state with what has come, and the requests still open."""
    if state.signs.has_studied or not moment.settings.detects_language:
        return state, ()
    if moment.scene.pages is None or moment.scene.keys is None:
        return state, keys.looking_for_keys(state)
    return studied(keys.with_screen_keys(state, moment), moment), ()


def having_read(state: State, pages: Sequence[Page]) -> State:
    words = (word for page in pages for word in (*page.words, page.title))
    known = tuple(dict.fromkeys((*state.signs.page_words, *words)))
    numbers = tuple(dict.fromkeys(number for page in pages for number in page.numbers))
    return replace(
        state, signs=replace(state.signs, page_words=known, numbers=numbers or state.signs.numbers)
    )


def studied(state: State, moment: Moment) -> State:
    scene = moment.scene
    signs = replace(having_read(state, scene.pages or ()).signs, has_studied=True)
    if found := scene.keys:
        signs = replace(
            signs, keyboard=found.letters or signs.keyboard, key_rows=found.rows or signs.key_rows
        )
    return replace(state, signs=signs)


def evidence(state: State, moment: Moment) -> languages.Evidence:
    game, signs = state.playing, state.signs
    rows, lessons = game.whole.rows, game.lessons
    meanings = plausible(rows.unfinished_meanings)
    # A word that hard mode forbids says nothing of the list.
    rejected = (refusal.word for refusal in lessons.refusals if not refusal.breaks_hard_mode)
    return languages.Evidence(
        length=game.length,
        keyboard=signs.keyboard,
        key_rows=signs.key_rows,
        page_words=signs.page_words,
        locale=moment.settings.locale,
        accepted=tuple(dict.fromkeys((*signs.accepted, *rows.words))),
        rejected=tuple(dict.fromkeys((*signs.rejected, *rejected))),
        ignored_letters=lessons.ignored_letters,
        given=lessons.given,
        numbers=signs.numbers,
        takes_digits=signs.takes_digits,
        histories=tuple(tuple(a for m in meanings for a in m.boards[n]) for n in range(len(rows.boards))),
    )


def is_foreign(state: State, moment: Moment, symbol: str) -> bool:
    """Whether the likeliest game has no such symbol."""
    kind = _kind(state, moment)
    symbols = kind.symbols if kind else alphabet_of(_best(state, moment)[0])
    return moment.settings.detects_language and symbol not in symbols


def adopt_likeliest(state: State, moment: Moment) -> Step:
    """Read and guess in the likeliest language or kind from now on, and name it once it is settled."""
    game, kind = state.playing, _kind(state, moment)
    lang, chance = (state.signs.lang, 1.0) if kind else _best(state, moment)
    signs = replace(state.signs, lang=lang, kind=kind, is_settled=chance >= languages.SETTLED)
    actions: tuple[Action, ...] = ()
    if signs.vocabulary != state.signs.vocabulary:
        rows = replace(game.ledger.rows, reader=moment.knowledge.reader(signs.vocabulary))
        keying = replace(game.keying, screen_keys=None)
        state, actions = (
            state.with_game(ledger=replace(game.ledger, rows=rows), keying=keying),
            (UseLanguage(signs.vocabulary),),
        )
    state = replace(state, signs=signs)
    state, events = naming(state, moment) if state.signs.is_settled else (state, ())
    return Step(state, actions, events)


def naming(state: State, moment: Moment) -> tuple[State, tuple[Event, ...]]:
    """Tell the user of a language that is not the one that they were last told of, or started with."""
    signs = state.signs
    if signs.vocabulary == (signs.named or str(moment.settings.kind or moment.settings.lang)):
        return state, ()
    name = f"one of {signs.kind.description}" if signs.kind else f"in {languages.language_name(signs.lang)}"
    notice = Notice(f"This game seems to be {name}.")
    return replace(state, signs=replace(signs, named=signs.vocabulary)), (notice,)


def _kind(state: State, moment: Moment) -> Kind | None:
    if not moment.settings.detects_language:
        return state.signs.kind
    seen = evidence(state, moment)

    def fits(kind: Kind) -> bool:
        advisor = moment.knowledge.advisor(str(kind), seen.length)
        return all(any(advisor.candidates(each).words for each in board) for board in seen.open_boards)

    return languages.likeliest_kind(seen, fits)


def _best(state: State, moment: Moment) -> tuple[str, float]:
    if not moment.settings.detects_language:
        return state.signs.lang, 1.0
    return _odds(evidence(state, moment)) or (state.signs.lang, 1.0)


@lru_cache(maxsize=8)
def _odds(evidence: languages.Evidence) -> tuple[str, float] | None:
    return next(iter(languages.odds(evidence).items()), None)
