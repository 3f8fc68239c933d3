"""The first step from shapes to a grid: like tiles side by side at an even pitch."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import floor
from operator import attrgetter
from statistics import linear_regression, median, median_low

from vision.detector import Shape
from vision.geometry import Box

_SHORTEST_RUN = 3
_WIDEST_PITCH = 3.2  # Widths of a tile. Letters with no tile may stand far apart.
_HEIGHT_OF = attrgetter("y")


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
    ragged: tuple[tuple[int, int], ...] = ()
    """Each tile's left and width, where each is as wide as its content makes it."""

    @classmethod
    def of(cls, shapes: Sequence[Shape]) -> "Run":
        pitch, first = linear_regression(range(len(shapes)), [shape.x for shape in shapes])
        _, ys, widths, heights, *_ = zip(*shapes, strict=True)
        return cls(first, pitch, len(shapes), median(ys), median(widths), median(heights))

    @property
    def last(self) -> float:
        return self.first + (self.count - 1) * self.pitch

    @property
    def gap(self) -> float:
        return self.pitch - self.width

    @property
    def middle(self) -> float:
        return (self.first + self.last) / 2

    @property
    def top(self) -> float:
        return self.y - self.height / 2

    @property
    def bottom(self) -> float:
        return self.y + self.height / 2

    @cached_property
    def boxes(self) -> tuple[Box, ...]:
        lefts = (floor(self.first + n * self.pitch - self.width / 2 + 0.5) for n in range(self.count))
        top, width, height = floor(self.top + 0.5), round(self.width), round(self.height)
        spans = self.ragged or ((left, width) for left in lefts)
        return tuple(Box(left, top, span, height) for left, span in spans)

    @cached_property
    def box(self) -> Box:
        return self.boxes[0].union(self.boxes[-1])

    def column_at(self, x: float) -> int | None:
        """The column centred on `x`, counting on past either end; None between columns."""
        column = round((x - self.first) / self.pitch)
        return column if abs(self.first + column * self.pitch - x) <= slack(self.pitch) else None

    def widened(self, before: int, after: int) -> "Run":
        return replace(
            self, first=self.first - before * self.pitch, count=self.count + before + after, ragged=()
        )


def slack(pitch: float) -> float:
    """How far the detector may put a tile from its place."""
    return max(2, 0.09 * pitch)


def between(shapes: list[Shape], low: float, high: float) -> list[Shape]:
    """Those of a top-to-bottom list whose centres lie between two heights."""
    return shapes[bisect_left(shapes, low, key=_HEIGHT_OF) : bisect_right(shapes, high, key=_HEIGHT_OF)]


def chains_of(shapes: list[Shape]) -> Iterator[list[Shape]]:
    """Shapes of one height that stand shoulder to shoulder, of those listed from top to bottom."""
    following = {shape: other for shape in shapes if (other := _next_along(shapes, shape))}
    followers = set(following.values())
    for start in shapes:
        if start not in followers:
            chain = [start]
            while chain[-1] in following:
                chain.append(following[chain[-1]])
            yield chain


def even_parts(chain: list[Shape]) -> Iterator[list[Shape]]:
    """The chain, cut where its pitch changes, as it does between two boards."""
    if len(chain) < _SHORTEST_RUN:
        return
    pitch = median_low(right.x - left.x for left, right in pairwise(chain))
    cuts = [n for n in range(1, len(chain)) if abs(chain[n].x - chain[n - 1].x - pitch) > slack(pitch)]
    yield from (
        chain[start:end] for start, end in pairwise([0, *cuts, len(chain)]) if end - start >= _SHORTEST_RUN
    )


def _next_along(shapes: list[Shape], shape: Shape) -> Shape | None:
    x, y, width, height, *_ = shape
    near = (
        other
        for other in between(shapes, y - height / 4, y + height / 4)
        if 0.3 * (width + other.width) <= other.x - x <= _WIDEST_PITCH * max(width, other.width)
        and 0.7 < other.height / height < 1.43
    )
    return min(near, default=None)
