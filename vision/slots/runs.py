"""The second step of finding a grid: like shapes side by side at an even pitch."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import floor
from statistics import median, median_high, median_low

from vision.geometry import Box
from vision.slots.shapes import Shape, between

_SHORTEST_RUN = 3
_WIDEST_PITCH = 1.8


@dataclass(frozen=True)
class Run:
    """A row of evenly spaced tiles."""

    first: float
    """The x of the first tile's centre."""
    pitch: float
    count: int
    y: float
    width: float
    height: float
    roundness: float

    @classmethod
    def of(cls, shapes: list[Shape]) -> "Run":
        return cls(
            shapes[0].x,
            (shapes[-1].x - shapes[0].x) / (len(shapes) - 1),
            len(shapes),
            median(shape.y for shape in shapes),
            median_high(shape.width for shape in shapes),
            median_high(shape.height for shape in shapes),
            median(shape.roundness for shape in shapes),
        )

    @property
    def last(self) -> float:
        return self.first + (self.count - 1) * self.pitch

    @property
    def middle(self) -> float:
        return (self.first + self.last) / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    @property
    def span(self) -> float:
        return self.last - self.first + self.width

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        left, (_, y, _, height) = self.first - self.width / 2, self.box
        return tuple(
            Box(floor(left + n * self.pitch + 0.5), y, round(self.width), height) for n in range(self.count)
        )

    @cached_property
    def box(self) -> Box:
        return Shape(self.middle, self.y, self.span, self.height).box

    def column_at(self, x: float) -> int | None:
        """The column centred on `x`, counting on past either end; None between columns."""
        column = round((x - self.first) / self.pitch)
        return column if abs(self.first + column * self.pitch - x) <= slack(self.pitch) else None

    def widened(self, before: int, after: int) -> "Run":
        return replace(self, first=self.first - before * self.pitch, count=self.count + before + after)


def slack(size: float) -> float:
    """How far rounding and blur may put a tile from its place."""
    return max(1.6, 0.055 * size)


def find_runs(shapes: list[Shape]) -> list[Run]:
    """Every run among shapes listed from top to bottom."""
    following = {shape: other for shape in shapes if (other := _next_along(shapes, shape))}
    followers = set(following.values())
    runs = []
    for start in following:
        if start not in followers:
            chain = [start]
            while chain[-1] in following:
                chain.append(following[chain[-1]])
            runs += [Run.of(part) for part in _even_parts(chain) if len(part) >= _SHORTEST_RUN]
    return runs


def _next_along(shapes: list[Shape], shape: Shape) -> Shape | None:
    x, y, width, height, _ = shape
    reach = 1 + 0.08 * max(width, height)
    give = 3 + 0.18 * min(width, max(height, width / 2))
    near = (
        other
        for other in between(shapes, y - reach, y + reach)
        if 0.85 * width <= other.x - x <= _WIDEST_PITCH * width
        and abs(other.width - width) <= give
        and abs(other.height - height) <= give
    )
    return min(near, default=None)


def _even_parts(chain: list[Shape]) -> Iterator[list[Shape]]:
    """The chain, cut where its pitch changes, as it does between two boards."""
    pitch = median_low(right.x - left.x for left, right in pairwise(chain))
    part = chain[:1]
    for left, right in pairwise(chain):
        if abs(right.x - left.x - pitch) > slack(pitch):
            yield part
            part = []
        part.append(right)
    yield part
