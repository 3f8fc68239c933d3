"""Random choices, and the markup by which a page labels itself.

`data-kind` names what the detector should find. In the mask, the class `face` is red, `ink` is blue, and
`cover` is green.
"""

import colorsys
from collections.abc import Mapping
from random import Random
from typing import TypeAlias, TypeVar

from scripts.letters import fonts

Rgb: TypeAlias = tuple[int, ...]
T = TypeVar("T")

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
_LETTERS = "eeeeeaaaarrriiiooottnnssllccuuddppmhhgbfywkvxzjq"
_COMMON_FONTS = ("Liberation Sans", "DejaVu Sans", "Liberation Serif", "roboto", "inter", "open-sans")
_UNITLESS = ("opacity", "font_weight", "z_index", "flex")


class Dice(Random):
    def chance(self, odds: float) -> bool:
        return self.random() < odds

    def among(self, odds: Mapping[T, float]) -> T:
        return self.choices(list(odds), list(odds.values()))[0]

    def spread(self, low: float, high: float) -> float:
        """As often twice as large as half as large."""
        return low * (high / low) ** self.random()

    def hue(self, degrees: float | None = None, give: float = 18) -> Rgb:
        turn = self.random() if degrees is None else (degrees + self.uniform(-give, give)) / 360 % 1
        shares = colorsys.hsv_to_rgb(turn, self.uniform(0.3, 1), self.uniform(0.45, 1))
        return tuple(round(255 * share) for share in shares)

    def grey(self, low: int = 0, high: int = 255) -> Rgb:
        level, tint = self.randint(low, high), self.choice((0, 0, 4, 14))
        return tuple(min(max(level + self.randint(-tint, tint), 0), 255) for _ in range(3))

    def off(self, colour: Rgb, low: float, high: float) -> Rgb:
        """A colour that differs by so many levels, towards the far end of the scale."""
        step = self.spread(low, high) * (-1 if is_light(colour) else 1)
        if all(0 <= level - step <= 255 for level in colour) and self.chance(0.3):
            step = -step
        return tuple(round(min(max(level + step, 0), 255)) for level in colour)

    def word(self, length: int = 0) -> str:
        return "".join(self.choices(_LETTERS, k=length or self.randint(2, 8)))

    def words(self, least: int, most: int) -> str:
        return " ".join(self.word() for _ in range(self.randint(least, most))).capitalize()

    def font(self, odd: float = 0.15) -> str:
        families = fonts.DISPLAY if self.chance(odd) else self.choice((fonts.TRAINING, _COMMON_FONTS))
        return f"'{self.choice(families)}',sans-serif"


def is_light(colour: Rgb) -> bool:
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2] > 135


def ink_on(colour: Rgb) -> Rgb:
    return BLACK if is_light(colour) else WHITE


def mixed(one: Rgb, other: Rgb, share: float) -> Rgb:
    return tuple(round(a + share * (b - a)) for a, b in zip(one, other, strict=True))


def paint(colour: Rgb, alpha: float = 1) -> str:
    return f"rgba({colour[0]},{colour[1]},{colour[2]},{alpha:.2f})"


def css(**properties: object) -> str:
    """Numbers are pixels and triples are colours. None is left out."""

    def written(name: str, value: object) -> object:
        if isinstance(value, tuple):
            return paint(value)
        return f"{value:.1f}px" if isinstance(value, int | float) and name not in _UNITLESS else value

    pairs = ((name, value) for name, value in properties.items() if value is not None)
    return "".join(f"{name.replace('_', '-')}:{written(name, value)};" for name, value in pairs)


def div(*content: str, classes: str = "", kind: str = "", style: str = "", **properties: object) -> str:
    label = f' data-kind="{kind}"' if kind else ""
    return f'<div class="{classes}"{label} style="{style}{css(**properties)}">{"".join(content)}</div>'


def row(*content: str, gap: float = 0, **properties: object) -> str:
    return div(*content, classes="row", gap=gap, **properties)


def column(*content: str, gap: float = 0, **properties: object) -> str:
    return div(*content, classes="column", gap=gap, **properties)


def tile(kind: str, size: tuple[float, float], face: str, text: str = "", extra: str = "") -> str:
    """Its label is its place at rest, wherever the style `face` moves it."""
    ink = f'<span class="ink">{text}</span>' if text else ""
    inner = div(ink, extra, classes="face", style=face)
    return div(inner, classes="tile", kind=kind, width=size[0], height=size[1])
