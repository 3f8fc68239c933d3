"""Where the page begins, below what belongs to the browser and the window."""

import re
from itertools import pairwise

import numpy as np

from vision.geometry import Box
from vision.page._boxes import are_level, holds
from vision.page._tracing import Tracing
from vision.page.model import Line

_BAR_HEIGHTS = range(18, 80)  # In pixels, at up to twice the usual scale.
_LOWEST_BAR = 4.5  # In its own heights from the top: a title bar, menus and tabs may lie above.
_HEADING, _ALERT_TOP = 60, 8  # Pixels.
_WIDEST_ALERT = 0.9
_ADDRESS = re.compile(r"\w\.\w.*[.:/]\w|\w\.\w{2,}$|localhost|://|:\d{4}")
_ARROWS = 2.5  # The least room that back, forward and reload take, in heights of the bar.
_LEAST_POP_UP = 150  # Its width in pixels.
_RULED = 0.35  # The share of the width that a toolbar's edge shows for, with a pop-up lying across it.


def below_toolbar(tracing: Tracing, lines: list[Line]) -> Box | None:
    """The part of the picture under a browser's address bar, or None if it shows none."""
    bar = _address_bar(tracing, lines)
    if bar is None:
        return None
    top = _rule_within(tracing, bar.bottom + 3, 2 * bar.height, bar) or bar.bottom + bar.height // 4
    return _from(top, tracing.frame).overlap(_window_columns(tracing, bar))


def pop_ups(tracing: Tracing, content: Box, lines: list[Line]) -> list[Box]:
    """What hangs from the toolbar and breaks its edge: an alert, or an offer to translate."""
    is_ruled = (tracing.steps[content.y - 2 : content.y + 1] > 3).any(axis=0)
    boxes = []
    for left, right in pairwise(np.flatnonzero(is_ruled).tolist()):
        if _LEAST_POP_UP < right - left < _WIDEST_ALERT * content.width:
            # Its sides run down to its foot, and nothing on it runs along them.
            sides = tracing.steps[content.y :, [left + 5, right - 5]] > 3
            depth = int(sides.all(axis=1).argmax()) + 2
            boxes.append(Box(left, content.y, right - left, depth))
    # Some browsers draw the toolbar's edge across an alert, whose heading still names the site.
    named = [
        line.box for line in lines if _ADDRESS.search(line.text) and 0 < line.box.y - content.y < _HEADING
    ]
    hanging = (
        p
        for p in tracing.panels
        if abs(p.y - content.y) <= _ALERT_TOP and p.width < _WIDEST_ALERT * content.width
    )
    boxes = boxes or [panel for panel in hanging if any(holds(panel, name) for name in named)][:1]
    return [box for box in boxes if box.height > _BAR_HEIGHTS.start]


def below_title_bar(tracing: Tracing) -> Box:
    """The picture without the band along its top, if that is as low as a title bar."""
    frame = tracing.frame
    bands = [p for p in tracing.panels if p.y <= 4 and p.width > 0.9 * frame.width and p.height <= 40]
    return _from(bands[0].bottom, frame) if bands else frame


def _window_columns(tracing: Tracing, bar: Box) -> Box:
    """The columns that the toolbar spans. Beside them, a picture of a whole screen has other programs."""
    frame = tracing.frame
    # The toolbar is bare just above and just below its field, and an edge in both rows is the window's.
    rows = [max(bar.y - 3, 0), min(bar.bottom + 2, frame.height - 1)]
    edges = np.flatnonzero((tracing.steps[rows] > 3).all(axis=0))
    left = int(edges[edges < bar.x - _ARROWS * bar.height].max(initial=0))
    right = int(edges[edges > bar.right + bar.height].min(initial=frame.width))
    return Box(left, 0, right - left, frame.height)


def _from(top: int, frame: Box) -> Box:
    return Box(0, top, frame.width, frame.height).overlap(frame)


def _address_bar(tracing: Tracing, lines: list[Line]) -> Box | None:
    """The topmost long field with text in it and the browser's arrows to its left."""
    for bar in sorted(tracing.panels, key=lambda panel: panel.y):
        if bar.height in _BAR_HEIGHTS and bar.width > 6 * bar.height:
            texts = [line.text for line in lines if holds(bar, line.box)]
            has_address = any(_ADDRESS.search(text) for text in texts)
            is_high = bar.y < _LOWEST_BAR * bar.height and bar.width > 0.3 * tracing.frame.width
            signs = has_address + is_high
            if texts and signs and _icons_before(bar, tracing) >= (1 if signs == 2 else 2):
                return bar
    # Some themes paint the field just as the toolbar, so that only the address shows.
    for line in lines:
        bar = line.box.padded(line.box.height * 2 // 3)
        if (
            bar.y < _LOWEST_BAR * bar.height
            and _ADDRESS.search(line.text)
            and _icons_before(bar, tracing, 16) >= 3
        ):
            return bar
    return None


def _icons_before(bar: Box, tracing: Tracing, reach: int = 10) -> int:
    """How many icons stand apart from each other to the left of a field, within `reach` of its heights."""
    marks = sorted(m for m in tracing.marks if are_level(m, bar) and 0 < bar.x - m.right < reach * bar.height)
    icons = [m for m in marks if 0.25 < m.height / bar.height < 0.8 and 0.5 < m.width / m.height < 1.6]
    return sum(
        not any(other.x > icon.x and 0 <= other.x - icon.right < 0.6 * icon.height for other in marks)
        and not any(other.x < icon.x and 0 <= icon.x - other.right < 0.6 * icon.height for other in marks)
        for icon in icons
    )


def _rule_within(tracing: Tracing, top: int, depth: int, bar: Box) -> int | None:
    """The row after the first edge that runs along the window."""
    is_ruled = (tracing.steps[top : top + depth, bar.x : bar.right] > 3).mean(axis=1) > _RULED
    if not is_ruled.any():
        return None
    first = int(is_ruled.argmax())
    return top + first + int(np.count_nonzero(is_ruled[first + 1 : first + 3]))
