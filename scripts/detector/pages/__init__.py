"""Whole pages from a seed: games, terminals, and things that are neither."""

from dataclasses import replace

from scripts.detector.pages import boards, controls
from scripts.detector.pages.boards import Tiles, random_game
from scripts.detector.pages.lookalikes import lookalike, statistics
from scripts.detector.pages.markup import BLACK, WHITE, Dice, column, css, div, ink_on, paint, row
from scripts.detector.pages.terminals import Terminal
from scripts.detector.pages.themes import Theme, ground, random_theme, wallpaper

_ICONS = "☰?⚙ⓘ★♥☀↻▣+≡📊🌙🏆🤔🎉❤"


def page(seed: int) -> str:
    dice = Dice(seed)
    theme = random_theme(dice)
    kind = dice.among({"game": 58, "terminal": 24, "other": 18})
    if kind == "terminal":
        terminal, game = Terminal(dice), random_game(dice, 1)
        listing = div(terminal.chatter(30), style=terminal.style, padding=8)
        return _framed(dice, terminal.game(game) if game.guesses or dice.chance(0.4) else listing)
    count = dice.among({1: 81, 2: 6, 4: 8, 8: 5})
    tiles = Tiles(dice, theme, dice.spread(28, 66) if count == 1 else dice.spread(20, 76 - 10 * count**0.75))
    parts = _game(dice, theme, tiles, count) if kind == "game" else _other(dice, theme, tiles)
    body = column(
        *parts, gap=dice.spread(4, 40), padding=f"{dice.spread(4, 50):.0f}px {dice.spread(8, 170):.0f}px"
    )
    if dice.chance(0.14):
        aside = dice.choice((_prose, statistics, lookalike))(dice, theme)
        body = row(*dice.sample([body, aside], 2), gap=10, padding=10)
    dialog = _dialog(dice, theme, tiles) if dice.chance(0.13 if kind == "game" else 0.3) else ""
    style = css(background=theme.ground, color=theme.text, font=f"{dice.randint(13, 19)}px {theme.font}")
    return _framed(dice, div(_header(dice, theme, tiles), body, dialog, style=style, position="relative"))


def _game(dice: Dice, theme: Theme, tiles: Tiles, count: int) -> list[str]:
    game = random_game(dice, count)
    if dice.chance(0.05) and game.guesses:
        with_words = dice.chance(0.6)
        return [
            _prose(dice, theme),
            controls.field(dice, theme) * with_words,
            boards.squares(dice, theme, game, with_words=with_words),
        ]
    toasts = (_toast(dice, theme, tiles) for _ in range(dice.among({0: 78, 1: 19, 2: 3})))
    play = [div(boards.boards(dice, tiles, game, count), *toasts, position="relative")]
    if dice.chance(0.22):
        play.insert(dice.randrange(2), controls.field(dice, theme))
    if dice.chance(0.68):
        play.append(controls.keyboard(dice, theme, tiles))
    if len(play) == 2 and dice.chance(0.08):
        play = [row(*play, gap=dice.spread(15, 80))]
    for odds, extra in (
        (0.25, div(dice.words(1, 8))),
        (0.3, _buttons(dice, theme)),
        (0.05, _legend(dice, tiles)),
        (0.1, div(" ".join(dice.sample(_ICONS, dice.randint(1, 5))), font_size=dice.spread(18, 44))),
    ):
        if dice.chance(odds):
            play.insert(dice.randint(0, len(play)), extra)
    return play


def _other(dice: Dice, theme: Theme, tiles: Tiles) -> list[str]:
    makers = {lookalike: 8, _prose: 3, controls.field: 3, _buttons: 3, statistics: 0.5, _picture: 1}
    parts = [dice.among(makers)(dice, theme) for _ in range(dice.randint(1, 3))]
    return [*parts, _help(dice, tiles) * dice.chance(0.12)]


def _header(dice: Dice, theme: Theme, tiles: Tiles) -> str:
    if dice.chance(0.15):
        return ""
    name = dice.choice(("Wordle", "WORDLE", dice.words(1, 3), dice.word().upper()))
    if dice.chance(0.15):
        name = "".join(f'<span style="{css(color=dice.choice(theme.marks))}">{each}</span>' for each in name)
    size = dice.spread(20, 56)
    title = div(
        name, font=f"700 {size:.0f}px {dice.font(0.4)}", letter_spacing=dice.choice((0, 0, 3, size / 2))
    )
    if dice.chance(0.1) and tiles.empty != "none":
        title = boards.logo(dice, tiles)
    icons = [div(" ".join(dice.sample(_ICONS, dice.randint(0, 3))), font_size=22) for _ in range(2)]
    fill = dice.choice((dice.hue(), dice.grey())) if dice.chance(0.2) else None
    return row(
        icons[0],
        title,
        icons[1],
        justify_content="space-between",
        padding=dice.spread(2, 20),
        background=fill,
        color=fill and ink_on(fill),
        border_bottom=f"1px solid {paint(dice.grey())}" if dice.chance(0.4) else None,
    )


def _prose(dice: Dice, _theme: Theme) -> str:
    separator = dice.choice((". ", "<br>"))
    lines = (dice.words(1, 9) for _ in range(dice.randint(1, 8)))
    if dice.chance(0.2):
        lines = (dice.word(5).upper() for _ in range(dice.randint(3, 16)))
    return div(separator.join(lines), max_width=dice.randint(180, 460))


def _picture(dice: Dice, _theme: Theme) -> str:
    return div(background=wallpaper(dice), width=dice.randint(150, 600), height=dice.randint(100, 400))


def _buttons(dice: Dice, theme: Theme) -> str:
    return row(*(controls.button(dice, theme) for _ in range(dice.randint(1, 3))), gap=dice.randint(4, 30))


def _legend(dice: Dice, tiles: Tiles) -> str:
    side = dice.randint(10, 26)
    swatches = (
        div(background=mark, width=side, height=side) + dice.words(1, 2) for mark in tiles.theme.marks
    )
    return row(*swatches, gap=8)


def _help(dice: Dice, tiles: Tiles) -> str:
    zoom = dice.uniform(0.6, 1)
    examples = (boards.example(dice, tiles, zoom) + div(dice.words(5, 9), max_width=380) for _ in range(3))
    return column(div(dice.words(4, 9)), *examples, gap=dice.randint(6, 18), align_items="start")


def _toast(dice: Dice, theme: Theme, tiles: Tiles) -> str:
    fill = dice.choice(
        (WHITE, BLACK, theme.text, theme.page, dice.hue(), dice.grey(), dice.choice(theme.marks))
    )
    size = dice.spread(12, 28)
    return div(
        dice.words(1, 4),
        classes="cover",
        position="absolute",
        z_index=2,
        left=f"{50 if dice.chance(0.75) else dice.randint(-10, 110)}%",
        top=dice.uniform(-0.8, 1.2) * tiles.size[1] if dice.chance(0.55) else f"{dice.randint(0, 95)}%",
        transform="translateX(-50%)",
        white_space="nowrap",
        font=f"{dice.choice((400, 700))} {size:.0f}px {theme.font}",
        padding=f"{size * dice.uniform(0.3, 1.3):.0f}px {size * dice.spread(0.6, 5):.0f}px",
        background=fill,
        color=ink_on(fill),
        border_radius=dice.choice((0, 4, 8, 30)),
        box_shadow="0 3px 10px #0007" if dice.chance(0.3) else None,
        opacity=1 if dice.chance(0.75) else round(dice.uniform(0.45, 0.95), 2),
    )


def _dialog(dice: Dice, theme: Theme, tiles: Tiles) -> str:
    fill = dice.choice((theme.page, theme.page, WHITE, dice.off(theme.page, 8, 40)))
    own = replace(theme, page=fill, text=ink_on(fill))
    game = random_game(dice, 1)
    contents = (
        _help(dice, tiles) if fill == theme.page else _prose(dice, own),
        statistics(dice, own),
        _prose(dice, own),
        controls.field(dice, own),
        boards.squares(dice, own, game, with_words=False),
    )
    card = column(
        div(dice.words(1, 3), font_size=24, font_weight=700),
        dice.choices(contents, (4, 2, 4, 1, 1))[0],
        _buttons(dice, own) * dice.chance(0.6),
        controls.cross(dice, dice.choice((own.text, dice.grey(100, 160)))) * dice.chance(0.7),
        gap=12,
        padding=dice.randint(20, 48),
        position="relative",
        color=own.text,
    )
    border = f"1px solid {paint(dice.grey())}" if dice.chance(0.4) else None
    cover = div(
        card,
        classes="cover",
        background=fill,
        border=border,
        border_radius=dice.choice((0, 8, 16)),
        box_shadow="0 4px 20px #0006",
    )
    veil = paint(dice.choice((BLACK, BLACK, WHITE, theme.page)), dice.choice((0, 0.3, 0.5, 0.7)))
    place = dice.choice(("center", "center", "start", "end"))
    return row(cover, position="absolute", inset=0, z_index=3, background=veil, align_items=place, padding=20)


def _framed(dice: Dice, content: str) -> str:
    """As it is, in a window on a desktop, or in a phone."""
    frame = dice.among({"none": 70, "window": 22, "phone": 8})
    if frame == "none":
        return content
    bar = dice.choice((dice.grey(200, 250), dice.grey(20, 70), dice.hue()))
    desk = dice.choice((wallpaper(dice), ground(dice, dice.hue()), paint(dice.grey())))
    style = css(
        background=bar, color=ink_on(bar), font="13px sans-serif", justify_content="space-between", padding=6
    )
    if frame == "phone":
        status = row(div("9:41"), div("▂▄▆ ▮"), style=style)
        body = div(
            status, content, border=f"{dice.randint(6, 22)}px solid #111", border_radius=36, overflow="hidden"
        )
    else:
        address = div(
            f"{dice.word()}.example/{dice.word()}",
            background=dice.off(bar, 10, 40),
            flex=1,
            padding=6,
            border_radius=14,
        )
        toolbar = row("← → ↻", address, "☆ ⋮", gap=12, style=style) * dice.chance(0.6)
        title = row(div(dice.words(1, 3)), div(dice.choice(("—&emsp;□&emsp;✕", "🔴 🟡 🟢"))), style=style)
        body = div(title, toolbar, content, box_shadow="0 4px 16px #0008")
    return div(body, background=desk, padding=dice.spread(4, 70))
