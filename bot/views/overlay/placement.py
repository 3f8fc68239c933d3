"""Where the panel goes."""

import math
from collections.abc import Sequence

from bot.desktop.geometry import Rect


def place(
    size: tuple[int, int], board: Rect, monitor: Rect, avoid: Sequence[Rect] = (), margin: int = 0
) -> Rect | None:
    """The place on the monitor nearest the board that keeps `margin` from it and from all of `avoid`.

    Among equals it is right before left, and level with the board's top. None means that there is no room.
    """
    width, height = size
    obstacles = [rect.padded(margin) for rect in (board, *avoid)]
    # A nearest free place touches an obstacle or the monitor's edge, or lines up with the board.
    xs = {board.x, monitor.x, monitor.right - width, *(x for o in obstacles for x in (o.right, o.x - width))}
    ys = {
        board.y,
        monitor.y,
        monitor.bottom - height,
        *(y for o in obstacles for y in (o.bottom, o.y - height)),
    }
    free = [
        spot
        for spot in (Rect(x, y, width, height) for x in xs for y in ys)
        if spot.overlap(monitor) == spot and not any(spot.overlap(obstacle).area for obstacle in obstacles)
    ]
    return min(free, key=lambda spot: _remoteness(spot, board), default=None)


def _remoteness(spot: Rect, board: Rect) -> tuple[float, ...]:
    across = max(spot.x - board.right, board.x - spot.right, 0)
    down = max(spot.y - board.bottom, board.y - spot.bottom, 0)
    # Above and below lie the game's own messages and keyboard, so any place to the side is better.
    return (
        down > 0,
        math.hypot(across, down),
        abs(spot.y - board.y),
        spot.x < board.x,
        abs(spot.x - board.x),
        spot.y,
    )
