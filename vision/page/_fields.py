"""Finding text boxes, and reading what is typed in one."""

from dataclasses import replace
from itertools import accumulate, groupby
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels
from vision.page._boxes import are_alike, are_level, encloses, gap_across, gap_down, holds
from vision.page._lines import read_line
from vision.page._tracing import INK, Tracing
from vision.page.model import Button, Field, Line

_HEIGHTS = range(15, 130)  # In pixels.
_LEAST_WIDTH, _ROOM = 56, 36
_FAR_BUTTON = 6  # In heights of a box whose ends do not show.
_FAINT = 0.62
"""The contrast of a placeholder at most, as a share of the most that the box's colour allows."""
_SLENDER = 12  # The least height of a caret in its own widths. The stem of an l is about nine.
_END = 1.3  # The room for an icon at either end of a box, in its heights.
_CARET_COLUMNS = 3
_BAR = 0.21  # The most width of an i or an l, in heights of the line.
_ICON_GAP = 7  # A box is fewer times as high as the gap after its icon is wide.
_ICON_RIM = 2  # Pixels.
_WIDEST_ICON = 1.4  # In its own heights.
_GREYISH = 48  # The most that the channels of a text box's colour differ. Buttons are more colourful.
_SLENDER_MARK = 5  # Its height in its widths, with its smoothing.


class _Content(NamedTuple):
    text: Box | None = None
    """In the picture, without the caret."""
    has_caret: bool = False
    is_placeholder: bool = False
    is_greyish: bool = True


def find_fields(tracing: Tracing, content: Box, buttons: list[Button], lines: list[Line]) -> list[Field]:
    wide = [
        panel
        for panel in tracing.panels
        if panel.height in _HEIGHTS
        and max(2.2 * panel.height, _LEAST_WIDTH) < panel.width < 0.95 * content.width
        # What reaches the page's edge is a piece of a header or a strip.
        and encloses(content, panel.padded(1))
    ]
    fields: list[Field] = []
    for whole in wide + _underlined(tracing, buttons):
        near, box = _buttons_by(whole, buttons), _without_icons(whole, tracing, lines)
        has_own_button = _has_own_button(whole, near)
        if (_is_in_stack(whole, wide) and not has_own_button) or _holds_panel(box, tracing):
            continue
        inside = _content_of(tracing.pixels, box)
        # Dashes or dots are a placeholder, if the box has its button.
        if inside.text is None and not (inside.has_caret or has_own_button) and _is_marked(box, tracing):
            continue
        is_again = any(2 * field.box.overlap(box).area > box.area for field in fields)
        if not is_again and _is_field(
            box, inside, has_button=any(1.3 * button.box.width < box.width for button in near)
        ):
            icon = _content_of(tracing.pixels, whole._replace(width=box.x - whole.x + _ICON_RIM)).text
            is_empty = inside.text is None or inside.is_placeholder
            fields.append(Field(whole._replace(width=box.right - whole.x), is_empty, near, icon=icon))
    boxes = {field.box for field in fields}
    return [replace(f, buttons=tuple(b for b in f.buttons if b.box not in boxes)) for f in fields]


def find_undrawn_fields(tracing: Tracing, content: Box, buttons: list[Button]) -> list[Field]:
    """Where a text box may be: at a placeholder, above a rule, or before a button."""
    framed = [button for button in buttons if button.is_framed]
    prompts = [
        button.box if button.is_framed else _room_round(button.box)
        for button in buttons
        if _content_of(tracing.pixels, button.box.padded(0 if button.is_framed else 4)).is_placeholder
    ]
    rules = _rules(tracing)
    rooms = [Box(rule.x, rule.y - _ROOM, rule.width, _ROOM) for rule in rules]
    rooms += [Box(b.box.x - 5 * _ROOM, b.box.y, 5 * _ROOM - _ROOM // 3, b.box.height) for b in framed]
    marks = [mark for mark in tracing.marks if mark.width > 2]  # A caret is no mark.
    rooms = [room for room in rooms if not any(room.overlap(mark).area for mark in marks)]
    fields: list[Field] = []
    for box in (_short_of(place, framed) for place in prompts + rooms):
        if encloses(content, box) and not any(field.box.overlap(box).area for field in fields):
            # A link's underline is no longer than its text.
            foot, least = box._replace(y=box.centre[1]), box.width - box.height / 2
            rule = next((rule for rule in rules if rule.overlap(foot).area and rule.width > least), None)
            room = box._replace(height=rule.y - box.y) if rule else box
            fields.append(Field(room, True, _buttons_by(box, framed, _FAR_BUTTON), rule is not None))
    return fields


def _short_of(room: Box, buttons: list[Button]) -> Box:
    """So that no click meant for the box lands on a button after it."""
    starts = [b.box.x - 4 for b in buttons if b.box.overlap(room).area and b.box.x > room.centre[0]]
    return room._replace(width=min([room.right, *starts]) - room.x)


def _room_round(prompt: Box) -> Box:
    across, down = max(prompt.height, (4 * _ROOM - prompt.width) // 2), prompt.height
    return Box(prompt.x - across, prompt.y - down, prompt.width + 2 * across, prompt.height + 2 * down)


def past_icon(pixels: Pixels, box: Box, icon: Box) -> Box:
    """The room for text. What passed for an icon was part of a placeholder, unless it is still there."""
    start, slack = icon.right + _ICON_RIM, max(box.height // 30, 1)
    strip = _content_of(pixels, box._replace(width=start + _ICON_RIM - box.x))
    # Typed letters can take the very room of a placeholder's, but they are neither faint nor square.
    is_square = box.height / 4 < icon.width < _WIDEST_ICON * icon.height
    if (ink := strip.text) is None or not (strip.is_placeholder or is_square):
        return box
    pairs = (ink.x, icon.x), (ink.right, icon.right), (ink.height, icon.height)
    is_there = all(abs(now - before) <= slack for now, before in pairs)
    return box._replace(x=start, width=box.right - start) if is_there else box


def typed_in(pixels: Pixels, box: Box, alphabet: str = "", word: str = "") -> str:
    """What a text box holds, in lower case, while a word is typed. A placeholder and a caret are nothing."""
    inside = _content_of(pixels, box, has_controls=True)
    if inside.text is None or inside.is_placeholder:
        return ""
    # The text is set on a ground of its own, so that a caret right beside it stays out.
    grey: Any = cv2.cvtColor(inside.text.crop(pixels), cv2.COLOR_BGR2GRAY)
    ground = np.median(cv2.cvtColor(box.crop(pixels), cv2.COLOR_BGR2GRAY))
    crop = np.pad(grey, 1, constant_values=ground)
    text = read_line(crop, alphabet, list(accumulate(word)))
    ink = np.abs(crop - ground).max(axis=0)
    is_gap = ink < 0.35 * ink.max()
    starts = np.flatnonzero(is_gap[:-1] > is_gap[1:])
    if len(text) + text.count("ы") < len(starts):
        # Thin letters side by side can run together for the network, so they are moved apart.
        apart = np.insert(crop, np.repeat(starts + 1, len(crop) // 10 + 1), ground, axis=1)
        text = max(text, read_line(apart, alphabet).replace(" ", ""), key=len)
    return text if "ы" in text else max(text, _read_between_bars(crop, ground, is_gap, alphabet), key=len)


def _read_between_bars(crop: Any, ground: Any, is_gap: Any, alphabet: str) -> str:
    """The network can pass over a lone upright bar, so each is counted as an l and the rest is read."""
    edges = np.flatnonzero(is_gap[:-1] != is_gap[1:]) + 1
    pieces = zip(edges[::2], edges[1::2], strict=False)
    runs = [(key, list(run)) for key, run in groupby(pieces, lambda at: at[1] - at[0] <= _BAR * len(crop))]
    if not any(is_bar for is_bar, _ in runs):
        return ""
    text = ""
    for is_bar, run in runs:
        part = np.pad(crop[:, run[0][0] : run[-1][1]], ((0, 0), (1, 1)), constant_values=ground)
        text += "l" * len(run) if is_bar else read_line(part, alphabet).replace(" ", "")
    return text


def _rules(tracing: Tracing) -> list[Box]:
    return [
        mark for mark in tracing.marks if mark.height <= 4 and _LEAST_WIDTH < mark.width < 12 * _LEAST_WIDTH
    ]


def _underlined(tracing: Tracing, buttons: list[Button]) -> list[Box]:
    """The room above each short rule that leads up to a button."""
    return [
        Box(rule.x, rule.y - button.box.height - 4, rule.width, button.box.height + 4)
        for rule in _rules(tracing)
        for button in buttons
        if button.is_framed
        and 0 <= button.box.x - rule.right < button.box.height
        and abs(button.box.bottom - rule.y) < button.box.height / 3
    ]


def _without_icons(box: Box, tracing: Tracing, lines: list[Line]) -> Box:
    """The room for text: less a small thing that stands alone at the right end, or an icon at the left."""
    if box.width < 3 * box.height:
        return box
    inner, end = box.padded(-2), round(_END * box.height)
    things = [thing for thing in (*tracing.marks, *tracing.panels) if thing.overlap(inner) == thing]
    within = [line for line in lines if holds(box, line.box)]
    last = [thing.x for thing in things if thing.right > box.right - end]
    right = min(last) - 3 if last and min(last) > box.right - end else box.right
    first = [thing.right for thing in things if thing.x < box.x + box.height and not _is_slender(thing)]
    is_written = any(any(map(str.isalnum, line.text)) and line.box.x < box.x + box.height for line in within)
    left = max(first) + 3 if first and max(first) < box.x + end and not is_written else box.x
    if any(map(_opens_with_a_short_word, within)):
        return Box(left, box.y, right - left, box.height)
    # An icon and a caret can read as a word, but letters stand closer.
    for thing in things:
        later = [other.x for other in things if other.right > thing.right]
        is_leading = thing.right < box.x + end and not _is_slender(thing)
        if later and is_leading and min(later) - thing.right > box.height / _ICON_GAP:
            left = max(left, thing.right + 3)
    return Box(left, box.y, right - left, box.height)


def _opens_with_a_short_word(line: Line) -> bool:
    """Two letters that touch are as wide as an icon, and a space is as wide as the gap after one."""
    first, _, rest = line.text.partition(" ")
    return line.is_legible and len(first) == 2 and first.isalpha() and len(rest) > 1


def _is_slender(mark: Box) -> bool:
    return _SLENDER_MARK * mark.width <= mark.height


def _is_in_stack(box: Box, others: list[Box]) -> bool:
    """Whether a box is a row of a board or a bar of a chart."""
    lined_up = [other for other in others if abs(other.x - box.x) <= 2 or are_alike(other, box)]
    return sum(abs(other.height - box.height) <= 2 for other in lined_up) > 2


def _has_own_button(box: Box, near: tuple[Button, ...]) -> bool:
    return any(b.is_framed and b.box.x > box.right and are_level(b.box, box) for b in near[:1])


def _is_marked(box: Box, tracing: Tracing) -> bool:
    """Whether something is drawn in a box, other than the scraps of a faint border."""
    middle = box.padded(-box.height // 5)
    return any(holds(middle, mark) for mark in tracing.marks)


def _holds_panel(panel: Box, tracing: Tracing) -> bool:
    return any(holds(panel, other) and other.height > 0.4 * panel.height for other in tracing.panels)


def _is_field(panel: Box, inside: _Content, has_button: bool) -> bool:
    text = inside.text
    if text is None or inside.has_caret:
        return True
    if (
        not 0.15 < text.height / panel.height < 0.85
        or abs(text.centre[1] - panel.centre[1]) > 0.2 * panel.height
    ):
        return False
    before, after = text.x - panel.x, panel.right - text.right
    is_flush_left = before < panel.height and after > 2 * before + text.height
    # A button's label is centred too, and is faint while the button is disabled.
    signs = (text.width < 0.65 * panel.width) + has_button + inside.is_placeholder
    is_long = panel.width > max(3 * panel.height, 2 * _LEAST_WIDTH)
    return is_flush_left or (inside.is_greyish and is_long and signs >= 2)


def _buttons_by(panel: Box, buttons: list[Button], reach: float = 2.5) -> tuple[Button, ...]:
    others = [button for button in buttons if not button.box.overlap(panel).area]
    beside = [
        b for b in others if are_level(b.box, panel) and gap_across(b.box, panel) < reach * panel.height
    ]
    under = [
        b
        for b in others
        if b.box.y >= panel.bottom
        and gap_down(b.box, panel) < 2 * panel.height
        and gap_across(b.box, panel) < 0
    ]
    return (*sorted(beside, key=lambda b: gap_across(b.box, panel)), *under)


def _content_of(pixels: Pixels, box: Box, *, has_controls: bool = False) -> _Content:
    crop = box.crop(pixels)
    if min(crop.shape[:2]) < _HEIGHTS.start // 2:
        return _Content()
    fill = np.median(crop[::2, ::3].reshape(-1, 3), axis=0).astype(np.uint8)
    is_greyish = int(np.ptp(fill)) <= _GREYISH
    ink = _without_frame(cv2.absdiff(crop, np.full_like(crop, fill)).max(axis=2))
    if has_controls:
        ink[:, _start_of_controls(ink) :] = 0
    caret = _caret_columns(ink)
    ink[:, caret or slice(0)] = 0
    peak = int(ink.max())
    text = Box(*cv2.boundingRect((ink > max(INK, 0.3 * peak)).view(np.uint8)))
    if text.height < 5:
        return _Content(None, bool(caret), is_greyish=is_greyish)
    # Typing leaves the caret after the text. It stands at the start of a placeholder, or in its middle.
    if text.width > 2 * text.height:
        # A caret that touches the first letter is not found, and must not make a placeholder dark.
        peak = int(np.sort(ink.max(axis=0))[-_CARET_COLUMNS - 1])
    is_faint = peak < _FAINT * int(np.maximum(fill, 255 - fill).max())
    is_placeholder = is_faint and not (caret and caret.start >= text.right - 1)
    return _Content(text.moved(max(box.x, 0), max(box.y, 0)), bool(caret), is_placeholder, is_greyish)


def _start_of_controls(ink: Any) -> int:
    """Arrows or a cross can come to the right end of a box, with the pointer or the first key."""
    height, width = ink.shape
    start = width - round(_END * height)
    is_apart = width >= 4 * height and not ink[:, start - height // 2 : start].any()
    return int(start if is_apart else width)


def _without_frame(ink: Any) -> Any:
    """The ink without what reaches the box's sides: its border, corners and focus ring."""
    count, labels, stats, _ = cv2.connectedComponentsWithStats((ink > INK).view(np.uint8))
    x, y, width, height = stats[:, :4].T
    # In a box with no padding the first letter touches the side too, but it is stouter than a border.
    is_inside = (
        ((x > 0) | (width > _CARET_COLUMNS)) & (x + width < ink.shape[1]) & (width < 0.9 * ink.shape[1])
    )
    is_inside &= ((y > 0) & (y + height < len(ink))) | ((width <= 3) & (height > len(ink) / 2))
    is_inside[0] = False
    return ink * is_inside.take(labels) if count > 1 else np.zeros_like(ink)


def _caret_columns(ink: Any) -> slice | None:
    """The columns of a caret: a thin, even bar that reaches higher and lower than the letters."""
    lengths = np.count_nonzero(ink > max(INK, 0.6 * int(ink.max())), axis=0)
    longest = int(lengths.max())
    columns = np.flatnonzero(lengths >= 0.95 * longest)
    width = int(columns[-1] - columns[0]) + 1
    if longest < 10 or width > max(longest // 12, 1):
        return None
    # At a fractional scale a caret is smoothed too, along its whole length.
    before, after = (
        0 <= x < ink.shape[1] and bool(np.count_nonzero(ink[:, x] > INK) >= 0.95 * longest)
        for x in (columns[0] - 1, columns[-1] + 1)
    )
    bar = slice(int(columns[0]) - before, int(columns[-1]) + 1 + after)
    if ink[:, bar].sum() / int(ink.max()) > longest**2 / _SLENDER:
        return None
    rest = ink.copy()
    rest[:, bar] = 0
    _, top, _, height = cv2.boundingRect((rest > 0.35 * ink.max()).view(np.uint8))
    rows = np.flatnonzero(ink[:, columns[0]] > 0.6 * ink.max())
    # The dot of an i may be a pixel higher.
    is_beyond = rows[0] <= top + 1 and rows[-1] >= top + height - 1 and longest > height
    return bar if is_beyond or not height else None
