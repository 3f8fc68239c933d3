"""Scrolls for more boards before a game is called won or lost, and plays any that it finds."""

from dataclasses import replace

from bot.interpret import Doubt, ScoredRow
from bot.loop import timing
from bot.loop.actions import Scroll, Wait
from bot.loop.entry.gate import Hindrance, desk_hindrance
from bot.loop.events import Notice, Result
from bot.loop.machine import ending
from bot.loop.machine.state import Choosing, Game, Moment, Scouting, State, Step
from bot.loop.outcome import Outcome
from bot.loop.rows.parts import betray_a_board, parts_in
from bot.loop.rows.reconcile import Ledger, reconcile
from bot.loop.scene.joining import is_unfinished, words_of
from bot.loop.scene.model import Find, News, Page
from bot.loop.scene.requests import Compare, Follow, Mark, ReadPages, Search, Survey
from bot.loop.scene.sight import Sight, are_alike, is_intact, looks_of, shows_word, word_in
from solver.game.rules import usual_turns

_MOST_NOTCHES, _MOST_BLANKS = 16, 4
_LOOKING = (Compare(()), Survey(is_urgent=True, trims=True), Search())
_UNSEEN = (
    "The boards in view are solved, but the game has rows for more, and scrolling shows none; "
    "zoom out or bring the others into view, or give --region to play only these."
)
_UNREAD = (
    "The boards in view are solved, but scrolling shows others that cannot be read whole; "
    "zoom out, and run this again."
)
_HINDERED = "The boards in view are finished, but the bot could not scroll to see whether there are more."


def beginning(game: Game, outcome: Outcome, moment: Moment) -> Scouting | None:
    """None where no board can be out of view. A dialog over a lone board is the game's end."""
    settings, ledger = moment.settings, game.ledger
    if game.book or settings.is_pointed_out or not settings.has_hands:
        return None
    if len(game.whole.rows.boards) > 1:
        return Scouting(outcome, _heard(game))
    is_usual = (ledger.bearings.row_limit or 0) <= usual_turns() and moment.scene.has_room_below
    # A game that was found won is left alone.
    is_settled = not ledger.view.is_trusted or (is_usual and ledger.rows.played == game.joined_at)
    is_due = outcome.result is Result.WON and not is_settled
    return Scouting(outcome, _heard(game), is_glance=is_usual) if is_due else None


def _heard(game: Game) -> int | None:
    return None if game.contact.is_users else game.contact.heard


def advance(state: State, phase: Scouting, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    if scene.stop:
        return _cut_short(state, phase, scene.stop.value, moment)
    assert scene.sight is not None
    if phase.scrolled_at is not None and phase.heard == scene.desk.heard:
        if moment.now - phase.scrolled_at < (timing.GLANCE if phase.is_glance else timing.AFTER_ATTEMPT):
            return Step(state, (Wait(timing.FRAME),))
        return (_after_a_glance if phase.is_glance else _after_scroll)(state, phase, scene.sight, moment)
    if step := _hindered(state, phase, moment):
        return step
    if scene.news is None:
        return Step(state, (Compare(()),))
    spot = game.ledger.view.sight.safe_spot
    scroll = Scroll(spot, game.window, 1 if phase.depth is None else -1, phase.is_sideways)
    phase = replace(phase, scrolled_at=moment.now, before=scene.sight)
    return Step(state.with_contact(pointer=spot).to(phase), (scroll, Mark()))


def _hindered(state: State, phase: Scouting, moment: Moment) -> Step | None:
    """The user may have gone to another tab, so after them it first makes sure of the page."""
    game, scene = state.playing, moment.scene
    contact = replace(game.contact, heard=scene.desk.heard)
    hindrance = desk_hindrance(scene.desk, game.window, contact, moment.now)
    if hindrance in (Hindrance.USER, Hindrance.HELD) and scene.calm.steady < moment.settings.wait:
        return Step(state, (Wait(timing.REVEAL_POLL),))
    if hindrance or scene.held_back > timing.AFTERMATH:
        return _cut_short(state, phase, _HINDERED, moment)
    if phase.heard == scene.desk.heard:
        return None
    if scene.pages is None:
        return Step(state, (ReadPages(game.window, is_urgent=True),))
    # A dialog would take the wheel, and pass for the end of the pane.
    page = scene.page
    if page and scene.sight and page.is_tab_of(game.find.title, scene.sight) and not page.has_dialog:
        phase = replace(phase, heard=scene.desk.heard)
        if not phase.is_glance and not _is_in_place(game.ledger.view.sight, scene.sight):
            phase = replace(phase, is_astray=True, scrolled_at=None, depth=0)
        return Step(state.to(phase), (Compare(()),))
    return _cut_short(state, phase, _HINDERED, moment)


def _cut_short(state: State, phase: Scouting, reason: str, moment: Moment) -> Step:
    """A lone board of the usual height is a whole game, unless the wheel may have just shown otherwise."""
    assert moment.scene.sight is not None
    has_moved = phase.scrolled_at and not _is_in_place(state.playing.ledger.view.sight, moment.scene.sight)
    is_whole = phase.is_glance and not has_moved
    return ending.ended(state, moment, phase.outcome) if is_whole else ending.stopped(state, reason)


def _after_a_glance(state: State, phase: Scouting, sight: Sight, moment: Moment) -> Step:
    before, news = state.playing.ledger.view.sight, moment.scene.news
    is_in_place = _is_in_place(before, sight)
    is_back = phase.depth is not None
    if is_back and not is_in_place and moment.now - (phase.scrolled_at or 0) < timing.AFTER_ATTEMPT:
        return Step(state, (Wait(timing.FRAME),))
    if is_in_place and not phase.is_sideways:
        sideways = Scouting(phase.outcome, phase.heard, is_glance=True, is_sideways=True)
        return Step(state.to(sideways), (Compare(()),))
    if is_in_place or is_back:
        return ending.ended(state, moment, phase.outcome)
    if news is None:
        return Step(state, (Compare(()),))
    pane, changes = before.rect.padded(before.row_height), (*news.panels, *news.marks)
    if sum(place.area - place.overlap(pane).area for place in changes) < before.row_height**2:
        return Step(state.to(replace(phase, is_glance=False)))
    # The whole page has moved, and it had no more of this board than was in view. It is put back.
    return Step(state.to(replace(phase, scrolled_at=None, depth=1)))


def _is_in_place(before: Sight, sight: Sight) -> bool:
    """A win may bring a dance or a toast, but only a scroll or a dialog changes every row."""
    pairs = zip(before.boards[0].rows, sight.boards[0].rows, strict=True)
    return any(
        word_in(old)
        and shows_word(new, word_in(old))
        and is_intact(new)
        and are_alike(looks_of(old), looks_of(new))
        for old, new in pairs
    )


def _after_scroll(state: State, phase: Scouting, sight: Sight, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    if scene.news is None:
        return Step(state, (Compare(()),))
    if phase.is_astray:
        return _going_back(state, phase, sight, scene.news)
    if not _has_moved(phase, sight, scene.news):
        if sight.letters.strip() or phase.blanks >= _MOST_BLANKS:
            return _at_the_end(state, phase, moment)
        return Step(state.to(replace(phase, scrolled_at=None, blanks=phase.blanks + 1)))
    if scene.finds is None:
        return Step(state, _LOOKING)
    sights, rows = (find.sight for find in scene.finds if find.window == game.window), game.whole.rows
    seen = frozenset(part for one in sights for part in parts_in(one, rows))
    phase = replace(phase, scrolled_at=None, notches=phase.notches + 1, blanks=0)
    if step := _going_on(state, phase, moment):
        return step
    phase = replace(phase, glimpsed=phase.glimpsed | seen)
    is_far = phase.notches >= _MOST_NOTCHES + (phase.depth or 0)
    return _at_the_end(state, phase, moment) if is_far else Step(state.to(phase))


def _going_back(state: State, phase: Scouting, sight: Sight, news: News) -> Step:
    if _is_in_place(state.playing.ledger.view.sight, sight):
        return Step(state.to(Scouting(phase.outcome, phase.heard, is_sideways=phase.is_sideways)))
    if _has_moved(phase, sight, news) and phase.notches < 2 * _MOST_NOTCHES:
        return Step(state.to(replace(phase, scrolled_at=None, notches=phase.notches + 1)))
    return ending.stopped(state, _HINDERED)


def _has_moved(phase: Scouting, sight: Sight, news: News) -> bool:
    """Confetti changes the pixels and not the tiles. Empty rows are no news, as they were there at first."""
    assert phase.before is not None
    is_stirred = any(place.overlap(sight.rect).area for place in (*news.panels, *news.marks))
    is_held = sight.resembles(phase.before) and _is_in_place(phase.before, sight)
    return sight.letters != phase.before.letters or (is_stirred and not is_held)


def _at_the_end(state: State, phase: Scouting, moment: Moment) -> Step:
    if phase.depth is None:
        return Step(state.to(replace(phase, scrolled_at=None, notches=0, blanks=0, depth=phase.notches)))
    if not phase.is_sideways:
        return Step(state.to(Scouting(phase.outcome, phase.heard, is_sideways=True, glimpsed=phase.glimpsed)))
    doubt = _doubting_the_win(state, phase, moment) if phase.outcome.result is Result.WON else None
    return doubt or ending.ended(state, moment, phase.outcome)


def _doubting_the_win(state: State, phase: Scouting, moment: Moment) -> Step | None:
    game, scene = state.playing, moment.scene
    count, rows = len(game.whole.rows.boards), game.ledger.bearings.row_limit or 0
    if betray_a_board(phase.glimpsed, game.whole.rows):
        return ending.stopped(state, _UNREAD)
    if rows <= usual_turns(count):
        return None
    if count > 1 and rows >= usual_turns(2 * count):
        return ending.stopped(state, _UNSEEN)
    if scene.pages is None:
        return Step(state, (ReadPages(game.window, is_urgent=True), *_LOOKING))
    return ending.stopped(state, reason) if (reason := _against(scene.page, count)) else None


def _against(page: Page | None, boards: int) -> str | None:
    """Why a page that has rows to spare, and gives no praise, may have more boards."""
    if page is None or page.cheers or (boards == 1 and not page.brief.has_several):
        return None
    # A dialog that is not the game's end may have taken the wheel.
    if page.has_dialog:
        return None if page.new_game else _HINDERED
    return _UNSEEN if boards == 1 else None


def _going_on(state: State, phase: Scouting, moment: Moment) -> Step | None:
    game = state.playing
    if phase.outcome.result is Result.LOST:
        ledger = reconcile(game.ledger, moment.scene)
        if not (ledger.view.is_clear and ledger.view.next_row):
            return None
        return Step(state.with_game(ledger=ledger).to(Choosing()), (Follow(ledger.view.sight, game.window),))
    # The row at a pane's edge may be cut, so on the way out it goes on until there is one to spare.
    has_spare = phase.depth is None and not phase.is_sideways and game.ledger.turns_left > 1
    rows_wanted = game.ledger.rows.played + 1 + has_spare
    others = (find for find in moment.scene.finds or () if _has_other_boards(game, find))
    find = next((find for find in others if find.reading.boards[0].rows >= rows_wanted), None)
    if find is None or _skips_a_board(game, phase, find, moment):
        return None
    rows = game.ledger.rows
    ledger = replace(Ledger.of(find, rows.reader), typed=game.ledger.typed)
    done = rows.boards
    is_above = phase.depth is not None and phase.notches >= phase.depth
    above, below = (game.above, done + game.below) if is_above else (game.above + done, game.below)
    state = state.to(Choosing(), game=replace(game, ledger=ledger, advised_on=None).beside(above, below))
    return Step(state, (Follow(find.sight, game.window),), (Notice("Scrolled to more boards."),))


def _skips_a_board(game: Game, phase: Scouting, find: Find, moment: Moment) -> bool:
    """Past a board that could not be read, the others' marks would be told in the wrong places."""
    rect, rows = find.sight.rect, game.whole.rows
    gone_by, to_come = set(phase.glimpsed), set[ScoredRow]()
    for other in (other.sight for other in moment.scene.finds or () if other.window == game.window):
        is_before = other.rect.right <= rect.x and other.rect.y < rect.bottom
        (gone_by if is_before else to_come).update(parts_in(other, rows))
    return betray_a_board(gone_by, rows, to_come)


def _has_other_boards(game: Game, find: Find) -> bool:
    is_ours = find.window == game.window and words_of(find) == game.ledger.rows.words
    is_readable = find.reading.at_rest or find.reading.doubt is Doubt.CUT_OFF
    is_whole = all(board.cols == game.length for board in find.reading.boards)
    return is_ours and is_readable and is_whole and is_unfinished(find)
