"""Grids that are no word game."""

from collections.abc import Callable

from scripts.detector.pages.markup import (
    BLACK,
    WHITE,
    Dice,
    Rgb,
    column,
    css,
    div,
    ink_on,
    mixed,
    paint,
    row,
    tile,
)
from scripts.detector.pages.themes import Theme, wallpaper

_Cell = Callable[[int, int], tuple[Rgb | str, str]]
_ICONS = "📷💬📅⚙🎵🔒🌐📁🎮💡🏠⭐🍎🐱🚗🔍"


def lookalike(dice: Dice, theme: Theme) -> str:
    plain = dice.choice((WHITE, dice.off(theme.page, 8, 60)))
    accent, first, size = dice.choice((dice.hue(), *theme.marks)), dice.randrange(7), dice.randint(5, 13)

    def sometimes(odds: float) -> Rgb:
        return dice.choice((accent, *theme.marks[1:])) if dice.chance(odds) else plain

    def calendar(y: int, x: int) -> tuple[Rgb, str]:
        day = 7 * y + x - first + 1
        return sometimes(0.2), str(day) * (0 < day < 32)

    def crossword(y: int, x: int) -> tuple[Rgb, str]:
        if dice.chance(0.18):
            return BLACK, ""
        clue = div(str(y + x + 1), position="absolute", left=1, top=0, font_size="0.4em") * dice.chance(0.3)
        return mixed(WHITE, accent, 0.4 * (y == first)), clue + dice.word(1).upper() * dice.chance(first / 6)

    def doubling(_y: int, _x: int) -> tuple[Rgb, str]:
        power = dice.choice((0, 0, 0, 1, 1, 2, 3, 4, 5, 7))
        return mixed(plain, accent, power / 7), str(2**power) * bool(power)

    kinds: list[tuple[int, int, _Cell]] = [
        (dice.randint(5, 6), 7, calendar),
        (size, size, crossword),
        (4, 4, doubling),
        (9, 9, lambda y, x: (sometimes(0.05), str(dice.randint(1, 9)) * dice.chance(0.4))),
        (8, 8, lambda y, x: (accent if (x + y) % 2 else plain, dice.choice("♜♞♝♛♟♙♖") * dice.chance(0.3))),
        (5, 4, lambda y, x: (accent if x == 3 else plain, "C±%÷789×456−123+0.⌫="[4 * y + x])),
        (size + 3, size + 3, lambda y, x: (sometimes(0.08), dice.word(1).upper())),
        (7, 3 * size, lambda y, x: (mixed(plain, accent, dice.choice((0, 0, 0.3, 0.6, 1))), "")),
        (size, size + 2, lambda y, x: (sometimes(0.03), dice.choice(("", "", "", "1", "2", "3", "⚑")))),
        (dice.randint(2, 6), dice.randint(3, 6), lambda y, x: (dice.hue(), dice.choice(_ICONS))),
        (dice.randint(2, 5), dice.randint(3, 6), lambda y, x: (wallpaper(dice), "")),
        (dice.randint(2, 6), dice.randint(4, 9), lambda y, x: (dice.hue(), "")),
        (4, 4, lambda y, x: (sometimes(0.2), div(dice.word().upper(), font_size="0.35em"))),
        (1, size, lambda y, x: (sometimes(0.15), str(x + 1 + 9 * (first > 3)))),
        (3, 3, lambda y, x: (plain, dice.choice(("X", "O", "")))),
    ]
    if dice.chance(0.15):
        return _table(dice, theme)
    rows, cols, cell = dice.choice(kinds)
    side = min(dice.randint(28, 70), 620 // max(rows, cols))
    gap = 0 if cell is crossword else dice.choice((0, 0, 2, side // 8, side // 4))
    common = css(
        border=f"1px solid {paint(dice.off(plain, 30, 255))}" if gap == 0 or dice.chance(0.3) else None,
        border_radius=dice.choice((0, 4, side / 4, side)) * bool(gap),
        font=f"{dice.choice((400, 700))} {side * dice.uniform(0.3, 0.6):.0f}px {theme.font}",
    )

    def drawn(y: int, x: int) -> str:
        fill, text = cell(y, x)
        colour = ink_on(fill) if isinstance(fill, tuple) else None
        return tile("other", (side, side), common + css(background=fill, color=colour), extra=text)

    return column(*(row(*(drawn(y, x) for x in range(cols)), gap=gap) for y in range(rows)), gap=gap)


def _table(dice: Dice, theme: Theme) -> str:
    widths = [dice.choice((80, dice.randint(40, 150))) for _ in range(dice.randint(3, 8))]
    line, filled = f"1px solid {paint(dice.off(theme.page, 20, 200))}", dice.random()

    def cell(width: int) -> str:
        text = dice.choice((dice.word(), str(dice.randint(0, 5000)))) * dice.chance(filled)
        fill = mixed(theme.page, dice.choice(theme.marks), 0.6) if dice.chance(0.15) else None
        return div(
            text, width=width, height=22, border=line, background=fill, font_size=13, overflow="hidden"
        )

    return column(*(row(*map(cell, widths)) for _ in range(dice.randint(3, 18))))


def statistics(dice: Dice, theme: Theme) -> str:
    numbers = (
        column(div(str(dice.randint(0, 100)), font_size=30), div(dice.word(), font_size=11)) for _ in range(4)
    )

    def bar(number: int) -> str:
        fill = dice.choice(theme.marks)
        count = div(
            str(dice.randint(0, 9)),
            background=fill,
            color=WHITE,
            width=dice.spread(20, 260),
            text_align="right",
        )
        return row(str(number), count, gap=5)

    return column(row(*numbers, gap=22), column(*map(bar, range(1, 7)), gap=4, align_items="start"), gap=14)
