"""How the practice game is drawn: its own look, or a random one."""

from dataclasses import dataclass, replace
from random import Random
from typing import TypeVar

from bot.practice.options import Options
from bot.practice.palettes import Palette, random_palette, themed_palette

_T = TypeVar("_T")
_SANS = '"Helvetica Neue", "Liberation Sans", Arial, sans-serif'
FONTS = (
    _SANS,
    '"DejaVu Sans", Verdana, sans-serif',
    '"Nimbus Sans", Helvetica, sans-serif',
    '"URW Gothic", "Century Gothic", Futura, sans-serif',
    '"Liberation Sans Narrow", "Arial Narrow", sans-serif',
    '"DejaVu Serif", Georgia, serif',
    '"Liberation Serif", "Times New Roman", serif',
    '"URW Bookman", "Bookman Old Style", serif',
    'P052, Palatino, "Palatino Linotype", serif',
    'C059, "Century Schoolbook", serif',
    '"DejaVu Sans Mono", Menlo, Consolas, monospace',
    '"Liberation Mono", "Courier New", monospace',
)
_FLAT_CELLS = ("flat", "bars")


@dataclass(frozen=True)
class Look:
    """Lengths are in CSS pixels, and shares are of a tile's height."""

    palette: Palette
    tile: int = 62
    """The height that a tile has if the window leaves room."""
    aspect: float = 1
    radius_share: float = 0.1
    gap_share: float = 0.1
    board_gap_share: float = 0.5
    border: int = 2
    font: str = _SANS
    weight: int = 700
    letter_share: float = 0.52
    case: str = "uppercase"
    shadow: str = "none"
    badge: str = "none"
    empty: str = "outline"
    active_row: str = "same"
    background: str = "plain"
    clutter: tuple[str, ...] = ()
    keys: str = "raised"
    key_order: str = "typewriter"
    key_labels: str = "mixed"


def look_for(options: Options) -> Look:
    if options.look is None:
        dark = options.theme == "dark"
        look = Look(themed_palette(dark=dark, contrast=options.contrast))
    else:
        rng = Random(f"look {options.look}")
        by_chance = rng.choice(["light", "dark"])
        dark = (options.theme or by_chance) == "dark"
        look = _random_look(rng, dark)
    if options.surface is not None:
        dark = dark or options.surface == "gradient"
        look = _on_surface(look, options.surface, Random(f"surface {options.seed}"), dark)
    if options.small_keys:
        look = replace(look, keys="small")
    if options.palette is not None:
        rng = Random(f"palette {options.palette}")
        palette = random_palette(rng, dark=dark, flat=look.empty in _FLAT_CELLS, conventional=False)
        look = replace(look, palette=palette)
    if options.swapped:
        usual = themed_palette(dark=dark, contrast=False)
        look = replace(look, palette=replace(usual, correct=usual.present, present=usual.correct))
    # Without its keyboard such a game could not be played, or not from every layout.
    wanted = options.ignore_keys or options.lang != "en" if options.keyboard is None else options.keyboard
    if wanted and look.keys == "none":
        return replace(look, keys=Look.keys)
    return replace(look, keys="none") if options.keyboard is False else look


def _on_surface(look: Look, surface: str, rng: Random, dark: bool) -> Look:
    palette = random_palette(rng, dark=dark, flat=True, conventional=True)
    if surface == "photo":
        return replace(look, palette=palette, background="photo", empty="embossed")
    return replace(look, palette=palette, background="deep", empty="flat", aspect=rng.uniform(1, 1.7))


def _random_look(rng: Random, dark: bool) -> Look:
    def pick(weights: dict[_T, int]) -> _T:
        return rng.choices(list(weights), list(weights.values()))[0]

    empty = pick({"outline": 10, "flat": 6, "bracket": 2, "bars": 2})
    tile = round(rng.triangular(21, 95, 50))
    aspect = pick({1.0: 15, rng.uniform(0.72, 0.9): 2, rng.uniform(1.12, 1.6): 3})
    radius = pick({0.0: 7, rng.uniform(0.04, 0.25): 10, 0.5: 0 if empty in ("bracket", "bars") else 4})
    gap = rng.uniform(0.04, 0.2)
    return Look(
        palette=random_palette(rng, dark=dark, flat=empty in _FLAT_CELLS, conventional=rng.random() < 0.8),
        tile=tile,
        aspect=aspect,
        radius_share=radius,
        gap_share=gap,
        board_gap_share=gap * rng.uniform(3, 5),
        border=rng.randint(1, 2 if tile < 45 else 3),
        font=pick({font: 4 if font.endswith("sans-serif") else 2 for font in FONTS}),
        weight=pick({700: 3, 400: 1}),
        letter_share=rng.uniform(0.55 if tile < 32 else 0.42, 0.68) * min(aspect, 1),
        case=pick({"uppercase": 4, "lowercase": 1}),
        shadow=pick({"none": 14, "letter": 3, "tile": 2, "bevel": 1}),
        badge=pick({"none": 17, "dot": 1, "number": 2}) if tile >= 36 else "none",
        empty=empty,
        active_row=pick({"same": 16, "taller": 2, "larger": 2}),
        background=pick({"plain": 12, "gradient": 4, "watermark": 3, "dots": 1}),
        clutter=tuple(rng.sample(["article", "advert", "statistics", "buttons"], rng.randint(0, 3))),
        keys=pick({"raised": 6, "flat": 6, "tiles": 3, "outlined": 2, "round": 1, "none": 2}),
        key_order=pick({"typewriter": 9, "alphabet": 1}),
        key_labels=pick({"mixed": 5, "words": 2, "symbols": 2, "swapped": 2}),
    )
