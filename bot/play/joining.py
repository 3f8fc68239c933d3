"""Waits for a game to show, and picks it out from whatever else looks like one."""

from dataclasses import replace

from bot.desktop.geometry import Point, Rect
from bot.errors import StoppedError
from bot.interpret import BoardReading
from bot.play.events import Notice, Steps
from bot.play.ports import Find, Senses
from bot.play.sight import Sight, is_intact, text_of
from solver.lexicon import USUAL_LENGTH
from solver.rules import usual_turns

_POLL = 0.1
_SILENT_WAIT = 0.7
# A finished board may be a picture beside a game that is still loading, and a second board may be passing.
_GRACE = 1.5
# Looking takes at most this share of the time, however large the screen.
_EFFORT = 0.06
_BOARD = "a board (open a game, and close any dialog over it)"


def find_game(senses: Senses, wait: float, *, is_pointed_out: bool, accepts_finished: bool) -> Steps[Find]:
    """The one unfinished game on screen or, failing that, a finished one."""
    clock = senses.clock
    start = since = clock.now()
    last_state, announced = None, None
    while True:
        began = clock.now()
        finds = senses.boards.survey()
        now = clock.now()
        games = _contenders([find for find in finds if is_pointed_out or not _may_be_keys(find)])
        bare = [find for find in finds if _is_bare_row(find)]
        state = tuple((find.window, find.sight.rect, _is_unfinished(find)) for find in games or bare)
        if state != last_state:
            last_state, since = state, now
        has_lasted = now - since >= min(_GRACE, wait)
        wanted = _BOARD
        if games and not _is_unfinished(games[0]):
            if accepts_finished and has_lasted and all(find.reading.at_rest for find in finds):
                return max(games, key=lambda find: find.sight.rect.area)
        elif len(games) > 1:
            if has_lasted:
                raise StoppedError(_which_one(games))
        elif not is_pointed_out and any(_lacks_boards(senses, find) for find in games or finds):
            wanted = "every board of this game to be in view (zoom out with Ctrl and minus)"
        elif games:
            return games[0]
        elif (
            len(bare) == 1 and has_lasted and (is_pointed_out or bare[0].sight.boards[0].cols == USUAL_LENGTH)
        ):
            # Nothing says that it is a game, so it comes last. A form for a login code has six boxes.
            return bare[0]
        if now - start >= _SILENT_WAIT and wanted != announced:
            announced = wanted
            yield Notice(f"Waiting for {wanted}.")
        if now - start >= wait + (_GRACE if games or bare else 0):
            raise StoppedError(_none_in_time(finds, wanted, wait))
        clock.sleep(max(_POLL, min((now - began) / _EFFORT, 2.0)))


def is_solved(board: BoardReading) -> bool:
    return any(clue.is_win for clue in board.clues)


def has_room_below(senses: Senses, window: int | None, sight: Sight) -> bool:
    """Whether another row would be in view, if the game had one."""
    below = Point(sight.rect.centre.x, sight.rect.bottom + sight.boards[0].row_height)
    return sight.monitor.contains(below) and senses.windows.window_at(below) == window


def _contenders(finds: list[Find]) -> list[Find]:
    """The readable games with the best claim: rows to spare first, then a grid that may grow."""
    ready = [find for find in finds if find.reading.at_rest]
    unfinished = [find for find in ready if _is_unfinished(find)]
    tall = [find for find in unfinished if find.reading.boards[0].rows > 1]
    return tall or unfinished or ready


def _is_unfinished(find: Find) -> bool:
    boards = find.reading.boards
    played = max(len(board.scored) for board in boards)
    is_sure = find.reading.state == "settled"
    return any(board.rows > played and not (is_solved(board) and is_sure) for board in boards) and not all(
        is_solved(board) and len(board.scored) > 1 for board in boards
    )


def _may_be_keys(find: Find) -> bool:
    """Whether it is one unplayed row like the keys that a dialog cuts: of an odd length, with more below."""
    board = find.reading.boards[0]
    return board.rows == 1 and not board.scored and board.cols != USUAL_LENGTH and not find.is_clear_below


def _is_bare_row(find: Find) -> bool:
    """Whether it is one empty row, as a grid that grows is at first."""
    rows = [row for board in find.sight.boards for row in board.rows]
    return len(rows) == 1 and is_intact(rows[0]) and not text_of(rows[0]) and find.is_clear_below


def _lacks_boards(senses: Senses, find: Find) -> bool:
    """Whether this seems to be only part of a game of several boards."""
    boards = [
        sight
        for sight, read in zip(find.sight.boards, find.reading.boards, strict=True)
        if not is_solved(read)
    ]
    heights = {len(board.rows) for board in boards}
    count = len(find.sight.boards)
    if count == 1 or not heights:
        return False
    # Each board brings one more row, so spare rows betray boards that are out of view.
    if len(heights) > 1 or max(heights) > usual_turns(count) + 1:
        return True
    is_whole = find.is_clear_below and has_room_below(senses, find.window, find.sight)
    return heights != {usual_turns(count)} and not is_whole


def _which_one(games: list[Find]) -> str:
    return f"There are {len(games)} unfinished games on screen; choose one with {_regions(games)}."


def _regions(games: list[Find]) -> str:
    rects = (_with_room_to_grow(find.sight) for find in games)
    return " or ".join(f"--region {r.x},{r.y},{r.width},{r.height}" for r in rects)


def _with_room_to_grow(sight: Sight) -> Rect:
    board = sight.boards[0]
    rect, missing = sight.rect.padded(board.row_height // 2), usual_turns() - len(board.rows)
    return replace(rect, height=rect.height + 3 * max(missing, 0) * board.row_height // 2).overlap(
        sight.monitor
    )


def _none_in_time(finds: tuple[Find, ...], wanted: str, wait: float) -> str:
    doubt = next((find.reading.reason for find in finds if not find.reading.at_rest), None)
    seconds = f"{wait:g} s"
    if wanted != _BOARD:
        return f"Stopped after waiting {seconds} for {wanted}; give --region to play what is in view."
    if bare := list(filter(_is_bare_row, finds)):
        return (
            f"An empty row is in view, with no sign that it is a game's; to play it, give {_regions(bare)}."
        )
    if doubt:
        cure = "" if ";" in doubt else "; bring all of it into view, and close anything over it"
        return f"No board could be read within {seconds}: {doubt[0].lower()}{doubt[1:].rstrip('.')}{cure}."
    return f"No board came into view within {seconds}; open a game where it can be seen, or raise --wait."
