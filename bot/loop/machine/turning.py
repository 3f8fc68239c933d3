"""Turns the pages of a game with the arrow keys, until each board's last row has been read."""

from dataclasses import replace

from bot.desktop.interface import LEFT, RIGHT
from bot.loop import timing
from bot.loop.actions import Press, Wait
from bot.loop.entry.contact import Contact
from bot.loop.entry.gate import Hindrance
from bot.loop.machine import ending, keys
from bot.loop.machine.state import Choosing, Game, Moment, State, Step, Turning
from bot.loop.rows.book import Book
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene.requests import Follow, Survey

# Each end of the book may be met twice, since a key can be lost.
_MOST_MISSES = 4
_TURNS_PER_PAGE = 4
_UNTURNED = (
    "This game seems to have more boards than are in view, and the arrow keys do not show them; "
    "zoom out, or give --region to play what is in view."
)


def is_due(game: Game) -> bool:
    """Words are typed only on a page that can show them."""
    return game.book is not None and not (game.book.is_read and game.book.is_open)


def book_after(game: Game, book: Book, ledger: Ledger, contact: Contact) -> Book:
    if contact.heard != game.contact.heard:
        return replace(book, at=None)
    has_changed = ledger.rows.boards is not game.ledger.rows.boards or game.ledger.is_provisional
    return book.grown_to(ledger.rows) if has_changed and not ledger.is_provisional else book


def hindrance(state: State, moment: Moment) -> Hindrance | None:
    """Solved boards may fade, and a page that the user has turned has other rows."""
    game, reason = state.playing, keys.hindrance(state, moment, needs_row=False)
    is_expected = game.book and not game.book.is_open and game.ledger.view.sight.is_intact
    return None if is_expected and reason in (Hindrance.COVER, Hindrance.OTHER_GAME) else reason


def advance(state: State, phase: Turning, moment: Moment) -> Step:
    game = state.playing
    assert game.book is not None
    if phase.pressed_at is not None:
        return _await_page(state, phase, moment.now - phase.pressed_at, moment)
    if not is_due(game):
        return Step(
            state.with_game(book=replace(game.book, is_forwards=not game.book.is_forwards)).to(Choosing())
        )
    if phase.misses >= _MOST_MISSES and len(game.book.leaves) == 1:
        # The other boards may lie below, where scouting will look.
        return Step(state.with_game(book=None).to(Choosing()))
    if phase.misses >= _MOST_MISSES or phase.turns >= _TURNS_PER_PAGE * game.book.size:
        return ending.stopped(state, _UNTURNED)
    if game.book.at is None:
        return _reading_page(state, phase, 0, moment)
    # Many games drop keys until the last flip has ended.
    if not phase.turns and not moment.scene.calm.is_settled(timing.FLIP_TAIL):
        return Step(state, (Wait(timing.REVEAL_POLL),))
    if game.contact.needs_click and not game.contact.is_users:
        return keys.refocus(state, phase, moment)
    press = Press(RIGHT if game.book.is_forwards else LEFT, game.window)
    return Step(state.to(replace(phase, pressed_at=moment.now, turns=phase.turns + 1)), (press,))


def _await_page(state: State, phase: Turning, waited: float, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    assert game.book is not None
    assert scene.sight is not None
    if scene.sight.resembles(game.ledger.view.sight):
        if waited < timing.PAGE_TURN * (1 + phase.misses):
            return Step(state, (Wait(timing.poll_interval(waited)),))
        book = replace(game.book, is_forwards=not game.book.is_forwards)
        return Step(state.with_game(book=book).to(replace(phase, pressed_at=None, misses=phase.misses + 1)))
    if not (scene.calm.is_settled(timing.NEW_COLOURS) or waited > timing.AFTERMATH):
        return Step(state, (Wait(timing.LAST_TILE_POLL),))
    return _reading_page(state, phase, waited, moment)


def _reading_page(state: State, phase: Turning, waited: float, moment: Moment) -> Step:
    game, done = state.playing, replace(phase, pressed_at=None)
    assert game.book is not None
    old = game.ledger.view.sight
    if moment.scene.finds is None:
        return Step(state, (Survey(is_urgent=True),))
    for find in moment.scene.finds:
        is_in_place = find.window == game.window and find.sight.rect.overlap(old.rect).area > 0
        if not is_in_place or len(find.sight.boards) != len(old.boards):
            continue
        ledger = replace(Ledger.of(find, game.ledger.rows.reader), typed=game.ledger.typed)
        # A page whose boards have all faded passes for a dimmed one.
        is_faded = find.sight.is_intact and ledger.rows.played > 1 and game.book.knows(ledger.rows)
        if find.reading.at_rest or is_faded:
            state = state.with_game(ledger=ledger, book=game.book.turned_to(ledger.rows))
            return Step(state.to(done), (Follow(find.sight, find.window),))
    return _without_a_page(state, phase, waited, moment)


def _without_a_page(state: State, phase: Turning, waited: float, moment: Moment) -> Step:
    game = state.playing
    assert game.book is not None
    if phase.pressed_at is not None and waited < timing.AFTERMATH:
        return Step(state, (Wait(timing.REVEAL_POLL),))
    if phase.pressed_at is not None and len(game.book.leaves) == 1 and _has_only_slid(game, moment):
        back = Press(LEFT if game.book.is_forwards else RIGHT, game.window)
        return Step(state.with_game(book=None).to(Choosing()), (back,))
    state = state.with_game(book=replace(game.book, at=None))
    return Step(
        state.to(replace(phase, pressed_at=None, turns=phase.turns + 1)), (Wait(timing.SLOWEST_POLL),)
    )


def _has_only_slid(game: Game, moment: Moment) -> bool:
    """The key has nudged a pane that scrolls, whose other boards scouting will find with the wheel."""
    old = game.ledger.view.sight
    boards = (board for find in moment.scene.finds or () for board in find.sight.boards)
    return any(
        abs(board.rect.y - own.rect.y) < old.row_height // 4
        and old.row_height // 4 < abs(board.rect.x - own.rect.x) < 2 * old.row_height
        for board in boards
        for own in old.boards
    )
