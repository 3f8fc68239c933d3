"""How boxes lie to each other."""

from vision.geometry import Box


def holds(outer: Box, inner: Box) -> bool:
    """Whether the middle of a smaller box lies in a box."""
    x, y = inner.x + inner.width / 2, inner.y + inner.height / 2
    return outer.x <= x < outer.x + outer.width and outer.y <= y < outer.bottom and inner.area < outer.area


def encloses(outer: Box, inner: Box) -> bool:
    return (
        outer.x <= inner.x
        and outer.y <= inner.y
        and inner.right <= outer.right
        and inner.bottom <= outer.bottom
    )


def gap_across(one: Box, other: Box) -> int:
    """The room between two boxes from side to side, below 0 where they share columns."""
    return max(one.x, other.x) - min(one.x + one.width, other.x + other.width)


def gap_down(one: Box, other: Box) -> int:
    return max(one.y, other.y) - min(one.y + one.height, other.y + other.height)


def are_level(one: Box, other: Box) -> bool:
    """Whether two boxes share at least half of the lower one's height."""
    return -2 * gap_down(one, other) >= min(one.height, other.height)


def are_alike(one: Box, other: Box) -> bool:
    return abs(one.width - other.width) <= 3 and abs(one.height - other.height) <= 3
