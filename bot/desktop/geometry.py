"""Desktop coordinates, which clicks and windows use. On a HiDPI screen they are not image pixels."""

from dataclasses import dataclass

from vision.geometry import Box, Pixels

# A pointer thrown into a corner often bounces a pixel or two back.
_CORNER_REACH = 3


@dataclass(frozen=True)
class Point:
    x: int
    y: int


@dataclass(frozen=True)
class Rect:
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return Point(self.x + self.width // 2, self.y + self.height // 2)

    @property
    def area(self) -> int:
        return self.width * self.height

    def contains(self, point: Point) -> bool:
        return self.x <= point.x < self.right and self.y <= point.y < self.bottom

    def padded(self, margin: int) -> "Rect":
        return _rect(_box(self).padded(margin))

    def overlap(self, other: "Rect") -> "Rect":
        """The part that both cover, with no area if they are apart."""
        return _rect(_box(self).overlap(_box(other)))

    def union(self, *others: "Rect") -> "Rect":
        return _rect(_box(self).union(*map(_box, others)))


def in_corner(pointer: Point, monitors: tuple[Rect, ...]) -> bool:
    """Whether the pointer is where a throw would stop: a corner that no other monitor continues."""

    def is_blocked(dx: int, dy: int) -> bool:
        beyond = Point(pointer.x + dx * _CORNER_REACH, pointer.y + dy * _CORNER_REACH)
        return not any(monitor.contains(beyond) for monitor in monitors)

    return (is_blocked(-1, 0) or is_blocked(1, 0)) and (is_blocked(0, -1) or is_blocked(0, 1))


# The arithmetic is the same as for pixels; only the types must not mix.
def _box(rect: Rect) -> Box:
    return Box(rect.x, rect.y, rect.width, rect.height)


def _rect(box: Box) -> Rect:
    return Rect(*box)


@dataclass(frozen=True, eq=False)
class Frame:
    """A capture of part of the desktop, and the one place where pixels become coordinates."""

    pixels: Pixels
    rect: Rect

    @property
    def scale(self) -> float:
        """Pixels to one unit of the desktop."""
        return int(self.pixels.shape[1]) / self.rect.width

    def to_desktop(self, box: Box) -> Rect:
        x, y, width, height = (round(value / self.scale) for value in box)
        return Rect(self.rect.x + x, self.rect.y + y, width, height)

    def to_pixels(self, rect: Rect) -> Box:
        inside = _box(rect).moved(-self.rect.x, -self.rect.y)
        return Box(*(round(value * self.scale) for value in inside))
