"""Gathering marks into lines of text, and reading them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any

import cv2
import numpy as np

from vision.geometry import Box
from vision.networks import Floats
from vision.page._boxes import are_level, gap_across, gap_down
from vision.page._decoding import chance_of, decoded, narrowed
from vision.page._network import class_chances
from vision.page._script import in_its_script
from vision.page._strip import strip_of
from vision.page._tracing import Tracing, hosts_of
from vision.page.model import Line

_LEAST_HEIGHT = 5  # Of a small letter in an 11 px font.
_WIDEST_SPACE = 1.15  # In heights of the line: a typewriter's space is nearly one.
_CLEAR = 150  # Levels of brightness between ink and ground.
_STRETCHES = (0.88, 1, 1.14)
_EXPECTED = 100  # The odds of a text that is expected, against any one other.
_MOST_COLUMNS = 40_000  # Of strips, about 4,000 characters. It bounds the time that a page of prose takes.


def find_lines(tracing: Tracing) -> list[Line]:
    """The text in reading order. Where there is too much, the shortest lines are read: labels are short."""
    by_host = defaultdict(list)
    for mark, host in zip(tracing.marks, hosts_of(tracing.marks, tracing.panels), strict=True):
        by_host[host].append(mark)
    grounds = [*tracing.panels, tracing.frame]
    crops = {
        box: _clearest_plane(tracing, box.padded(1).overlap(grounds[host]))
        for host, marks in by_host.items()
        for box in _gathered(marks)
    }
    boxes = [box for box, crop in crops.items() if crop.size and _has_plain_ground(crop)]
    boxes.sort(key=lambda box: box.width / box.height)
    columns = np.cumsum([20 * box.width / box.height + 24 for box in boxes])
    lines = _read({box: crops[box] for box in boxes[: np.searchsorted(columns, _MOST_COLUMNS)]})
    return _in_reading_order(lines)


def _in_reading_order(lines: list[Line]) -> list[Line]:
    """The parts of one line start at different heights, by their letters."""
    rows: list[list[Line]] = []
    for line in sorted(lines, key=lambda line: line.box.y):
        if rows and are_level(first := rows[-1][0].box, line.box) and first.height < 2 * line.box.height:
            rows[-1].append(line)
        else:
            rows.append([line])
    return [line for row in rows for line in sorted(row, key=lambda line: line.box.x)]


def read_line(crop: Any, alphabet: str = "", expected: Sequence[str] = ()) -> str:
    """The text in a grey crop of one line, with a rim of ground. An alphabet and expected texts sway it."""
    strips = [strip for stretch in _STRETCHES if (strip := strip_of(crop, stretch)) is not None]
    views = [narrowed(view, alphabet) if alphabet else view for view in class_chances(strips)]
    odds = {in_its_script(decoded(view)[0]): 1 for view in views} | dict.fromkeys(expected, _EXPECTED)
    signs = "".join(symbol for symbol in alphabet if not symbol.isalnum())

    def merit(text: str) -> tuple[float, int]:
        return odds[text] * sum(chance_of(text, view, signs) for view in views), len(text)

    return max(odds, key=merit) if views else ""


def read_surely(crop: Any) -> tuple[str, float]:
    """The text in a grey crop of one line, and the chance that its letters and digits are right."""
    views = class_chances([strip for stretch in _STRETCHES if (strip := strip_of(crop, stretch)) is not None])
    chances = {text: fmean(chance_of(text, view) for view in views) for text, _ in map(decoded, views)}
    return max(chances.items(), key=lambda pair: pair[1], default=("", 0))


def views_of(labels: Sequence[Sequence[Line]]) -> list[tuple[Floats, ...]]:
    """Each label read again at several widths. A slip in one reading is seldom in the others."""
    strips = [strip_of(line.crop, stretch) for lines in labels for stretch in _STRETCHES for line in lines]
    chances = iter(class_chances([strip for strip in strips if strip is not None]))
    return [tuple(np.concatenate([next(chances) for _ in lines]) for _ in _STRETCHES) for lines in labels]


def _read(crops: Mapping[Box, Any]) -> list[Line]:
    strips = {box: strip for box, crop in crops.items() if (strip := strip_of(crop)) is not None}
    lines = []
    for box, chances in zip(strips, class_chances(list(strips.values())), strict=True):
        text, is_legible = decoded(chances)
        lines.append(Line(box, in_its_script(text), is_legible, crops[box]))
    return lines


def _gathered(marks: list[Box]) -> list[Box]:
    """The boxes of the lines that the marks on one panel make."""
    # The second round joins what was too low to reach across a space until its line had grown.
    lines = _chained(_chained([mark for mark in marks if mark.height >= _LEAST_HEIGHT]))
    lines.sort(key=lambda line: -line.area)
    specks = [mark for mark in marks if mark.height < _LEAST_HEIGHT and mark.width < 4 * _LEAST_HEIGHT]
    specks += [line for line in lines if line.width < 2.5 * line.height]
    if not lines or not specks:
        return lines
    # Dots, accents and stops go to the largest line that they are near and small for.
    x, y, width, height = np.array(specks).T[:, :, None]
    left, top, across, down = np.array(lines).T[:, None]
    is_near = (x + width > left - 0.3 * down) & (x < left + across + 0.4 * down) & (height < 0.45 * down + 1)
    is_near &= (y + height >= top - 0.2 * down - 1) & (y <= top + down) & (y > top - 0.6 * down)
    taken = set()
    grown = list(lines)
    for n in np.flatnonzero(is_near.any(axis=1)).tolist():
        owner = int(is_near[n].argmax())
        grown[owner] = grown[owner].union(specks[n])
        taken.add(specks[n])
    return [box for line, box in zip(lines, grown, strict=True) if line not in taken]


def _chained(marks: list[Box]) -> list[Box]:
    done: list[Box] = []
    growing: list[Box] = []
    for n, mark in enumerate(sorted(marks)):
        for place, line in enumerate(growing):
            if gap_down(line, mark) < 0 and _goes_on(line, mark):
                growing[place] = line.union(mark)
                break
        else:
            growing.append(mark)
        if n % 32 == 0:
            done += [line for line in growing if mark.x - line.right > 3 * line.height]
            growing = [line for line in growing if mark.x - line.right <= 3 * line.height]
    return done + growing


def _goes_on(line: Box, mark: Box) -> bool:
    low, high = sorted((line.height, mark.height))
    gap = gap_across(line, mark)
    return are_level(line, mark) and gap <= _WIDEST_SPACE * high and (high <= 2.4 * low or gap < 0)


def _clearest_plane(tracing: Tracing, box: Box) -> Any:
    """Brightness; or one colour, for such as a blue link on black or white on lime."""
    grey, colours = box.crop(tracing.grey), box.crop(tracing.pixels)
    if not grey.size or (span := int(np.ptp(grey))) > _CLEAR:
        return grey
    channel = max(cv2.split(colours), key=lambda plane: int(np.ptp(plane)))
    return channel if np.ptp(channel) > 1.4 * span else grey


def _has_plain_ground(crop: Any) -> bool:
    """Whether a line stands out from what is right around it, as a patch of a photograph does not."""
    rim = np.sort(np.concatenate([crop[0], crop[-1]]))
    spread = int(rim[len(rim) * 4 // 5]) - int(rim[len(rim) // 5])
    return spread < 0.3 * (int(crop.max()) - int(crop.min()))
