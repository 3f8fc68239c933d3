"""Steps that send one key or click to the game, in whichever way this game takes them."""

from collections.abc import Mapping
from dataclasses import replace

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER
from bot.loop import timing
from bot.loop.actions import Action, Click, Press, Wait
from bot.loop.entry.gate import Hindrance, desk_hindrance, view_hindrance
from bot.loop.events import Notice
from bot.loop.machine import trust
from bot.loop.machine.state import Moment, Phase, State, Step, Typing
from bot.loop.scene.requests import FindKeys, ReadPages


def hindrance(state: State, moment: Moment, *, needs_row: bool = True) -> Hindrance | None:
    game = state.playing
    return desk_hindrance(moment.scene.desk, game.window, game.contact, moment.now) or view_hindrance(
        game.ledger.view, needs_row=needs_row and game.needs_row
    )


def is_blind(state: State, moment: Moment) -> bool:
    return moment.scene.desk.is_blind(state.playing.window)


def may_be_users(state: State, moment: Moment) -> bool:
    """Whether the user may have taken the keys: they were heard, or could not have been."""
    return state.playing.contact.is_users or is_blind(state, moment)


def yielding(state: State, moment: Moment) -> State:
    return state.with_game(contact=state.playing.contact.yielding(moment.scene.desk))


def looking_for_keys(state: State) -> tuple[Action, ...]:
    """The requests whose answers `with_screen_keys` takes."""
    return ReadPages(state.playing.window, is_urgent=True), FindKeys()


def with_screen_keys(state: State, moment: Moment) -> State:
    found, pages = moment.scene.keys, moment.scene.pages
    if found is None or pages is None:
        return state
    # The OK of a cookie strip that lies across the keyboard looks just like an Enter key.
    areas = [area for page in pages for area in page.users_areas]
    spots = {key: spot for key, spot in found.spots.items() if not any(a.contains(spot) for a in areas)}
    own = (page for page in pages if trust.in_page(state, page, moment) > trust.Trust.NONE)
    submits, level = (
        (button.point for page in own for button in page.submits),
        state.playing.ledger.next_level,
    )
    submit = min(submits, key=lambda point: abs(point.y - level), default=None)
    return state.with_game(screen_keys=replace(found, spots=spots, submit=submit))


def spots(state: State) -> Mapping[str, Point]:
    """Where the game's own keys are, if they were found beside the boards as they are now."""
    found = state.playing.keys_in_place
    return found.spots if found else {}


def send(state: State, phase: Phase, moment: Moment, key: str, *then: Action) -> Step:
    """Send a letter, ENTER or BACKSPACE and go to `phase`; or, if it is too soon, stay and wait."""
    state = with_screen_keys(state, moment)
    game = state.playing
    due = max(game.keying.sent_at + game.keying.pace, game.contact.clicked_at + timing.CLICK_LAG)
    if (early := due - moment.now) > 0:
        return Step(state, (Wait(early),))
    if game.entry.may_click(key) and not game.keys_in_place:
        return Step(state, looking_for_keys(state))
    if spot := _spot_for(key, state, moment):
        # A dialog that the last key has opened may be drawn a moment after it, with a button on this spot.
        if moment.scene.calm.steady < timing.POP and moment.now - game.keying.sent_at < timing.LONGEST_POP:
            return Step(state, (Wait(timing.FRAME),))
    elif key == ENTER and game.keys_in_place and game.contact.pointer in game.keys_in_place.all_spots:
        # The key that was clicked has the focus, and Enter would press it again.
        return refocus(state, state.phase, moment)
    rest = None if game.contact.is_users else game.contact.rest
    state = state.with_contact(pointer=spot or rest or game.contact.pointer, rest=None)
    keying = replace(game.keying, sent_at=moment.now, beside=game.ledger.view.sight.rect)
    state = state.with_game(keying=keying).to(phase)
    return Step(state, (Click(spot, game.window) if spot else Press(key, game.window, rest), *then))


def can_send(state: State, moment: Moment, key: str) -> bool:
    return _can_press(key, moment) or _spot_for(key, state, moment) is not None


def _can_press(key: str, moment: Moment) -> bool:
    return key in (ENTER, BACKSPACE) or moment.can_type(key)


def _spot_for(key: str, state: State, moment: Moment) -> Point | None:
    """A game that takes the keyboard gets clicks only for the letters that the layout lacks."""
    game = state.playing
    is_lacking = game.keying.has_answered and not _can_press(key, moment)
    return spots(state).get(key) if is_lacking else game.entry.spot_for(key, game.keys_in_place)


def clicking(state: State) -> Step:
    state = state.with_game(entry=replace(state.playing.entry, by_clicks=True)).with_contact(echo=None)
    return Step(state, (), (Notice("Typing does not work here, so clicking the game's own keyboard."),))


def refocus(state: State, phase: Phase, moment: Moment) -> Step:
    """Click where the game takes its keys and go to `phase`; or, if it is too soon, stay and wait."""
    game = state.playing
    spot, rest = game.entry.aim(phase.draft if isinstance(phase, Typing) else None, game.ledger, moment.scene)
    early = game.contact.clicked_at + timing.DOUBLE_CLICK - moment.now
    if early > 0 and spot == game.contact.pointer:
        return Step(state, (Wait(min(early, timing.SLOWEST_POLL)),))
    state = state.with_game(contact=game.contact.clicking(spot, rest, moment.now)).to(phase)
    return Step(state, (Click(spot, game.window),))
