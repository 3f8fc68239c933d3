"""Finding short texts that stand alone: buttons, keys and headings."""

from dataclasses import replace
from statistics import median

import numpy as np

from vision.geometry import Box
from vision.page._boxes import are_level, gap_across, gap_down, holds
from vision.page._lines import views_of
from vision.page._tracing import Tracing, hosts_of
from vision.page.model import Button, Line

_MOST_WORDS = 6
_TALLEST = 6.5  # A button against its text.
_LEAST_HEADING = 14  # Pixels of ink: capitals in a 20 px font.
_LEAST_ROW = 3


def find_buttons(tracing: Tracing, lines: list[Line]) -> list[Button]:
    """A button's label is all the text on it, so that no part of a label passes for the whole."""
    hosts = hosts_of([line.box for line in lines], tracing.panels)
    singles = [line.box for line in lines if _is_single(line)]
    # A soft shadow reads as scraps of icons, which make no sentence.
    words = [line for line in lines if any(map(str.isalnum, line.text)) or "$" in line.text]
    buttons: dict[Box, Button] = {}
    for line, host in zip(lines, hosts, strict=True):
        if sum(map(str.isalpha, line.text)) < 2 or len(line.text.split()) > _MOST_WORDS:
            continue
        panel = tracing.panels[host] if host < len(tracing.panels) else None
        if panel and holds(panel, line.box) and _is_face(panel, line.box, lines):
            if not _is_key(panel, singles) and not _is_in_sentence(panel, lines):
                buttons[panel] = Button(panel, _label_on(panel, lines), is_framed=True)
        elif not any(_runs_into(line.box, other.box) for other in words if other is not line):
            buttons[line.box] = Button(line.box, (line,), is_framed=False)
    views = views_of([button.lines for button in buttons.values()])
    return [replace(button, views=each) for button, each in zip(buttons.values(), views, strict=True)]


def letter_rows(lines: list[Line]) -> list[list[Line]]:
    """The characters that stand alone in rows, as on keys and tiles, from the top."""
    rows: list[list[Line]] = []
    for line in sorted(filter(_is_single, lines), key=lambda line: line.box.x):
        row = next((row for row in rows if _is_next(row[-1].box, line.box)), None)
        if row is None:
            rows.append([line])
        else:
            row.append(line)
    return sorted((row for row in rows if len(row) >= _LEAST_ROW), key=lambda row: row[0].box.y)


def find_headings(lines: list[Line], rows: list[list[Line]]) -> list[str]:
    """The short lines in large type, and the top row of tiles, which may spell a name."""
    prose = [_capital_height(line) for line in lines if len(line.text.split()) > _MOST_WORDS]
    least = max(_LEAST_HEADING, 1.15 * median(prose or [0]))
    large = [line.text for line in lines if _capital_height(line) >= least and len(line.text) > 1]
    short = [text for text in large if len(text.split()) <= _MOST_WORDS + 2]
    return short + ["".join(line.text for line in row) for row in rows[:1]]


def _capital_height(line: Line) -> int:
    """From the top of a line to its baseline, below which there is little ink."""
    busy = np.ptp(line.crop, axis=1) * line.crop.std(axis=1)
    return int(np.flatnonzero(busy >= 0.55 * busy.max())[-1])


def _is_single(line: Line) -> bool:
    return len(line.text) == 1 and line.text.isalnum()


def _is_next(left: Box, right: Box) -> bool:
    return are_level(left, right) and gap_across(left, right) < 8 * max(left.height, right.height)


def _is_face(panel: Box, text: Box, lines: list[Line]) -> bool:
    """Whether a panel is one button, and not a strip or a bar with several things on it."""
    if panel.height > _TALLEST * text.height:
        return False
    whole = text.union(*(line.box for line in lines if holds(panel, line.box)))
    is_centred = abs(whole.centre[0] - panel.centre[0]) < 0.12 * panel.width + text.height
    # Plain buttons on a dialog's foot lie far apart, and text and its button on a strip are long.
    return is_centred and whole.width < 24 * text.height and panel.width < 60 * text.height


def _label_on(panel: Box, lines: list[Line]) -> tuple[Line, ...]:
    on = [line for line in lines if holds(panel, line.box)]
    is_one_row = all(are_level(line.box, on[0].box) for line in on)
    return tuple(sorted(on, key=lambda line: line.box.x) if is_one_row else on)


def _is_key(panel: Box, singles: list[Box]) -> bool:
    """Whether a button is a keyboard's, such as an Enter key that says OK."""
    row = [box for box in singles if panel.y < box.y and box.bottom < panel.bottom and not holds(panel, box)]
    return len(row) >= 4 and min(gap_across(panel, box) for box in row) < panel.height


def _is_in_sentence(panel: Box, lines: list[Line]) -> bool:
    """Whether a framed word is only marked out in a sentence, which goes on at both sides."""
    words = [line.box for line in lines if len(line.text) > 1 and not holds(panel, line.box)]
    near = [box for box in words if are_level(box, panel) and gap_across(box, panel) < 0.6 * box.height]
    return len({box.x < panel.x for box in near}) == 2


def _runs_into(text: Box, other: Box) -> bool:
    """Whether plain text could be part of a sentence with other text."""
    if other.height > 2.5 * text.height or other.width < 0.8 * text.height:
        return False
    if are_level(text, other):
        return gap_across(text, other) < 1.5 * text.height
    return gap_across(text, other) < 0 and gap_down(text, other) < 0.8 * min(text.height, other.height)
