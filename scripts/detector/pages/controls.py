"""Keyboards, buttons, text boxes and crosses."""

from string import ascii_lowercase

from scripts.detector.pages.boards import Tiles
from scripts.detector.pages.markup import WHITE, Dice, column, css, div, ink_on, mixed, paint, row, tile
from scripts.detector.pages.themes import Theme

_LAYOUTS = {
    "qwertyuiop asdfghjkl zxcvbnm": 60,
    "azertyuiop qsdfghjklm wxcvbn": 4,
    "qwertzuiopü asdfghjklöä yxcvbnm": 4,
    "qwertyuiop asdfghjklñ zxcvbnm": 4,
    "qwertyuiop asdfghjkl zxcvbnm ąćęłńóśźż": 2,
    "йцукенгшщзхъ фывапролджэ ячсмитьбю": 4,
    "ερτυθιοπ ασδφγηξκλ ζχψωβνμ": 3,
    "abcdefghi jklmnopqr stuvwxyz": 3,
    f"{ascii_lowercase[:13]} {ascii_lowercase[13:]}": 3,
    "abcdefg hijklmn opqrstu vwxyz": 1,
    "1234567890 +-*/=": 4,
    "01234 56789": 2,
    "123 456 789 0": 3,
    "0123456789": 1,
}
_ENTERS = ("ENTER", "Enter", "ENTER", "↵", "⏎", "✓", "OK", "Submit", "Enviar", "GO")
_BACKSPACES = ("⌫", "⌫", "DEL", "Delete", "←", "Backspace", "✕", "<", "Borrar")
_LABELS = """
    Play Start OK Submit Guess Close Continue Share Reset Restart Accept Subscribe Jugar Spielen Hint Easy
    Hard Go Check Enter Cancel New_Game Start_Game! Log_in Play_again Give_up Got_it How_to_play ▶_Play 5 6
""".split()  # noqa: SIM905


def keyboard(dice: Dice, theme: Theme, tiles: Tiles) -> str:
    is_like_tiles = dice.chance(0.16) and tiles.empty != "none" and tiles.size[0] < 60
    width = dice.randint(24, 54)
    height = round(width * dice.choice((1, dice.uniform(0.75, 1.6), 1.35)))
    gap, fill = (
        dice.choice((0, 1, 3, 4, 5, 6, 6, 8, 10)),
        dice.choice((dice.off(theme.page, 10, 120),) * 5 + (dice.hue(), WHITE)),
    )
    is_lined = gap < 2 or fill == theme.page or dice.chance(0.3)
    common = css(
        border_radius=dice.choice((0, 3, 4, 6, 10, width / 2)),
        border=f"{dice.choice((1, 1, 2))}px solid {paint(dice.off(fill, 30, 200))}" if is_lined else None,
        font=f"{dice.choice((400, 700))} {width * dice.uniform(0.3, 0.62):.0f}px sans-serif",
        font_family=dice.choice((theme.font, dice.font())),
        text_transform="uppercase" if dice.chance(0.8) else None,
        box_shadow="0 2px 2px #0007" if dice.chance(0.15) else None,
    )
    is_bare, played = dice.chance(0.12) and (is_lined or dice.chance(0.3)), dice.choice((0, 0.2, 0.5))

    def key(text: str, span: float = 1) -> str:
        mark = dice.choice((0, 0, 1, 2)) if span == 1 and dice.chance(played) else None
        if is_like_tiles and span == 1:
            return tiles.draw(text, mark, "key")
        colour = fill if mark is None else theme.marks[mark]
        ink = mixed(ink_on(colour), colour, 0.75 if mark == 0 and width % 5 == 0 else 0)
        face = css(color=theme.text) if is_bare and mark is None else css(background=colour, color=ink)
        small = css(font_size=min(width * 0.4, 1.35 * span * width / len(text))) if len(text) > 1 else ""
        size = round(span * width), tiles.size[1] if is_like_tiles else height
        return tile("key", size, common + face + small, text)

    rows = [[key(letter) for letter in letters] for letters in dice.among(_LAYOUTS).split()]
    span = dice.choice((1.01, 1.5, 1.5, 1.6, 2, 2.6))
    commands = dice.sample([key(dice.choice(_ENTERS), span), key(dice.choice(_BACKSPACES), span)], 2)
    match dice.among({"ends": 6, "own row": 1.5, "right": 1.5, "none": 1}):
        case "ends":
            rows[-1] = [commands[0], *rows[-1], commands[1]]
        case "own row":
            rows.append(commands)
        case "right":
            rows[0].append(commands[0])
            rows[-1].append(commands[1])
    gap = tiles.gap if is_like_tiles else gap
    lines = (row(*keys, gap=gap) for keys in rows)
    return column(
        *lines,
        gap=gap + dice.choice((0, 0, 2, 8)),
        align_items="start" if dice.chance(0.5 if is_like_tiles else 0.1) else None,
    )


def button(dice: Dice, theme: Theme) -> str:
    label = dice.choice(_LABELS).replace("_", " ") if dice.chance(0.7) else dice.words(1, 3)
    if dice.chance(0.15):
        return f'<button data-kind="button" style="font-size:{dice.randint(13, 22)}px">{label}</button>'
    size, is_filled = dice.spread(12, 30), dice.chance(0.75)
    fill = dice.choice((dice.hue(), dice.hue(), dice.off(theme.page, 20, 255)))
    return div(
        label,
        kind="button",
        font=f"{dice.choice((400, 700))} {size:.0f}px {dice.choice((theme.font, dice.font(0.4)))}",
        padding=f"{size * dice.uniform(0.2, 0.9):.0f}px {size * dice.spread(0.5, 4):.0f}px",
        background=fill if is_filled else None,
        color=ink_on(fill) if is_filled else theme.text,
        border=f"{dice.randint(1, 3)}px solid {paint(theme.text)}"
        if not is_filled or dice.chance(0.2)
        else None,
        border_radius=dice.choice((0, 4, 8, 40)),
        box_shadow="1px 3px 4px #0008" if dice.chance(0.2) else None,
        text_transform="uppercase" if dice.chance(0.3) else None,
        white_space="nowrap",
    )


def field(dice: Dice, theme: Theme) -> str:
    size = dice.spread(13, 32)
    fill = dice.choice((WHITE, WHITE, theme.page, dice.off(theme.page, 8, 50)))
    line = f"{dice.choice((1, 1, 2, 3))}px solid {paint(dice.choice((dice.off(fill, 30, 255), dice.hue())))}"
    is_underlined, is_lined = dice.chance(0.12), fill == theme.page or dice.chance(0.7)
    style = css(
        background="none" if is_underlined else fill,
        color=theme.text if is_underlined else ink_on(fill),
        border=line if is_lined and not is_underlined else "none",
        border_bottom=line if is_underlined else None,
        border_radius=0 if is_underlined else dice.choice((0, 4, 8, 30)),
        padding=size * dice.uniform(0.1, 0.7),
        text_align=dice.choice(("left", "left", "center")),
        letter_spacing=dice.choice((0, 0, 0, 6)),
        font=f"{size:.0f}px {theme.font}",
    )
    style = ("" if dice.chance(0.2) else style) + css(width=size * dice.uniform(5, 20))
    value = dice.choice((str.upper, str.lower))(dice.word()) * dice.chance(0.35)
    hint = dice.words(1, 4) * dice.chance(0.6)
    box = f'<input data-kind="field" style="{style}" value="{value}" placeholder="{hint}">'
    label = div(dice.words(1, 4)) * dice.chance(0.35)
    return dice.choice((row, row, column))(
        label, box, button(dice, theme) * dice.chance(0.65), gap=dice.randint(0, 14)
    )


def cross(dice: Dice, colour: tuple[int, ...]) -> str:
    """In the corner of whatever holds it."""
    side, inset = dice.randint(14, 34), dice.randint(2, 20)
    stroke = f'stroke="{paint(colour)}" stroke-width="{dice.uniform(0.6, 1.8):.1f}"'
    drawn = f'<svg viewBox="-2 -2 14 14" width="{side}"><path d="M1 1L9 9M9 1L1 9" {stroke}/></svg>'
    is_ringed = dice.chance(0.25)
    return div(
        dice.choice((drawn, drawn, drawn, "×", "✕", "X", "x", "✖")),
        classes="row",
        position="absolute",
        top=inset,
        **{"left" if dice.chance(0.08) else "right": inset},
        width=side,
        height=side,
        font=f"{side * 0.9:.0f}px/1 sans-serif",
        color=colour,
        border=f"{dice.randint(1, 2)}px solid {paint(colour)}" if is_ringed else None,
        border_radius=dice.choice((3, side)),
    )
