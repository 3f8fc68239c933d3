"""Steps that send one key or click to the game, in whichever way this game takes them."""

from dataclasses import replace

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER
from bot.loop import timing
from bot.loop.actions import Action, Click, Press, Wait
from bot.loop.entry.gate import Hindrance, desk_hindrance, view_hindrance
from bot.loop.machine.state import Moment, Phase, State, Step
from bot.loop.scene.requests import FindKeys, ReadPages


def hindrance(state: State, moment: Moment, *, needs_row: bool = True) -> Hindrance | None:
    game = state.playing
    return desk_hindrance(moment.scene.desk, game.window, game.contact, moment.now) or view_hindrance(
        game.ledger.view, needs_row=needs_row and game.needs_row
    )


def is_blind(state: State, moment: Moment) -> bool:
    return moment.scene.desk.is_blind(state.playing.window)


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
    return state.with_game(keying=replace(state.playing.keying, screen_keys=replace(found, spots=spots)))


def spot_of(state: State, key: str) -> Point | None:
    """Where the game's own key is, if its keyboard was found beside the boards as they are now."""
    game = state.playing
    found = game.keying.screen_keys
    return found.spots.get(key) if found and found.beside == game.ledger.view.sight.rect else None


def has_looked_for_keys(state: State) -> bool:
    found = state.playing.keying.screen_keys
    return found is not None and found.beside == state.playing.ledger.view.sight.rect


def send(state: State, phase: Phase, moment: Moment, key: str, *then: Action) -> Step:
    """Send a letter, ENTER or BACKSPACE and go to `phase`; or, if it is too soon, stay and wait."""
    state = with_screen_keys(state, moment)
    game = state.playing
    keying, contact = game.keying, game.contact
    if (early := keying.sent_at + keying.pace - moment.now) > 0:
        return Step(state, (Wait(early),))
    if keying.is_clicking and not has_looked_for_keys(state):
        return Step(state, looking_for_keys(state))
    spot = spot_of(state, key) if keying.is_clicking else None
    if key == ENTER and keying.box:
        spot = keying.box.submit or spot
    if spot:
        contact = replace(contact, pointer=spot)
    state = state.with_game(keying=replace(keying, sent_at=moment.now), contact=contact).to(phase)
    return Step(state, (Click(spot, game.window) if spot else Press(key, game.window), *then))


def can_send(state: State, moment: Moment, key: str) -> bool:
    is_on_screen = state.playing.keying.is_clicking and spot_of(state, key) is not None
    return is_on_screen or key in (ENTER, BACKSPACE) or moment.knowledge.can_type(key)


def refocus(state: State, phase: Phase, moment: Moment) -> Step:
    """Click where the game takes its keys and go to `phase`; or, if it is too soon, stay and wait."""
    game = state.playing
    view, keying = game.ledger.view, game.keying
    spot = rest = keying.box.rect.centre if keying.box else view.sight.safe_spot
    if keying.box and moment.scene.box_text:
        # A click on the text would leave the caret inside it.
        spot = rest = Point(keying.box.rect.right - keying.box.rect.height // 3, spot.y)
    if keying.selects_tiles and not keying.box:
        number = next(n for n, row in view.active.items() if row is view.next_row)
        column = min(len(view.text), len(view.next_row) - 1)
        spot = view.sight.boards[number].tile_spot(game.ledger.rows.played - view.tops[number], column)
    early = game.contact.clicked_at + timing.DOUBLE_CLICK - moment.now
    if early > 0 and spot == game.contact.pointer:
        return Step(state, (Wait(min(early, timing.SLOWEST_POLL)),))
    state = state.with_game(contact=game.contact.clicking(rest, moment.now)).to(phase)
    return Step(state, (Click(spot, game.window, None if rest == spot else rest),))
