"""Boards in a random style, at a random point of a game."""

from dataclasses import dataclass
from string import ascii_lowercase, digits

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

_SCRIPTS = {
    "": 85,
    ascii_lowercase + "ąęłñöüåçéšžiil": 3,
    "абвгдежзиклмнопрстуфхцчшыюя": 3,
    "αβγδεζηθικλμνξοπρστυφχψω": 2,
    digits: 3,
    digits + "+-*/==": 4,
}
_EMPTIES = {
    "outline": 38,
    "fill": 17,
    "both": 17,
    "glass": 7,
    "shadow": 4,
    "underline": 4,
    "bracket": 4,
    "bar": 5,
    "none": 4,
}
_MARKINGS = {"fill": 52, "framed": 22, "border": 6, "ink": 6, "border and ink": 5, "glass": 5, "line": 2}


@dataclass(frozen=True)
class Game:
    """What every board of a game shares."""

    cols: int
    rows: int
    guesses: list[str]
    typed: str
    typed_row: int


def random_game(dice: Dice, boards: int) -> Game:
    cols = dice.among(
        {5: 66, 4: 8, 6: 11, 7: 5, 8: 5, 9: 1.5, 10: 1, 11: 1.5} if boards == 1 else {5: 9, 6: 1}
    )
    rows = dice.among({5 + boards: 78, 5: 5, 7: 4, 8: 4, 10: 3, 4: 3, 3: 1, 13: 1})
    script = dice.among(_SCRIPTS)
    words = ["".join(dice.choices(script, k=cols)) if script else dice.word(cols) for _ in range(rows + 1)]
    played = 0 if dice.chance(0.2) else dice.randint(1, dice.choice((rows, rows // 2 + 1)))
    typed = words.pop()[: dice.choice((0, 0, cols, dice.randint(1, cols)))] * (played < rows)
    if dice.chance(0.14):  # The grid grows as it is played.
        rows = max(min(played + dice.choice((0, 1)), rows), 1)
    return Game(cols, rows, words[:played], typed, rows - 1 if dice.chance(0.03) else played)


def feedback(dice: Dice, game: Game) -> list[list[int]]:
    scores = [dice.choices(range(3), (5, 2, 1 + 1.5 * n), k=game.cols) for n in range(len(game.guesses))]
    return [*scores[:-1], [2] * game.cols] if scores and dice.chance(0.3) else scores


class Tiles:
    """One game's way of drawing tiles."""

    def __init__(self, dice: Dice, theme: Theme, height: float) -> None:
        self.dice, self.theme = dice, theme
        page = theme.page
        self.empty, self.marking = dice.among(_EMPTIES), dice.among(_MARKINGS)
        self.size = (
            round(
                height
                * (
                    1
                    if dice.chance(0.72)
                    else dice.spread(0.58, 2.3)
                    if dice.chance(0.88)
                    else dice.uniform(2.3, 4.2)
                )
            ),
            round(height),
        )
        side = min(self.size)
        gaps = {0: 11, 1: 5, 2: 7, round(dice.uniform(0.05, 0.17) * side): 62}
        self.gap = dice.among(gaps | {round(dice.uniform(0.18, 0.7) * side): 13})
        self.row_gap = self.gap if dice.chance(0.68) else round(side * dice.spread(0.04, 0.9)) - 2
        self.roundness = dice.among({0: 45, dice.uniform(0.05, 0.3): 38, dice.uniform(0.3, 0.7): 10, 1: 6})
        self.thickness = dice.among({1: 38, 2: 42, 3: 12, max(round(side / 12), 2): 6})
        self._stroke = dice.among(
            {"solid": 90, "dashed": 2, "dotted": 1, "inset": 2, "outset": 2, "double": 2}
        )
        self._line = dice.hue() if dice.chance(0.12) else dice.off(page, 14, 255)
        self.blank = dice.choices((dice.off(page, 6, 70), WHITE, dice.hue(), dice.grey()), (14, 3, 2, 2))[0]
        if max(abs(a - b) for a, b in zip(self.blank, page, strict=True)) < 6:
            self.blank = dice.off(page, 8, 50)
        self._glass = paint(
            dice.choice((WHITE, BLACK)) if theme.is_pictured else theme.text, dice.spread(0.07, 0.6)
        )
        self._scored_ink = dice.choice((WHITE, WHITE, BLACK, theme.text, None))
        self._absent = dice.among({"painted": 82, "unpainted": 8, "dim": 10})
        self._typed_line = dice.choice((self._line, dice.off(page, 80, 255), dice.hue()))
        self._sheen = dice.chance(0.08)
        self._texture = wallpaper(dice) if dice.chance(0.04) else ""
        self._placeholder = dice.among({"": 92, "·": 2, "_": 3, "•": 1.5, "-": 1})
        self._badge = dice.chance(0.04)
        self._common = self._lettering() + self._relief()
        if self.empty == "bar":
            self.gap, self.roundness = dice.choice((0, self.gap)), min(self.roundness, 0.2)
            self.row_gap = max(self.row_gap, 2)
        if self.empty == "bar" and dice.chance(0.5):
            self.gap = max(self.gap, 3)
        if self.empty in ("underline", "bracket"):
            self.gap = max(self.gap, 4)
        if self.empty in ("fill", "glass", "shadow"):
            self.gap, self.row_gap = max(self.gap, 1), max(self.row_gap, 1)

    def _lettering(self) -> str:
        dice, side = self.dice, min(self.size[0] * 1.2, self.size[1])
        share = dice.uniform(0.42, 0.68) if dice.chance(0.66) else dice.uniform(0.22, 1.15)
        is_astray = dice.chance(0.07)
        shadow = f"{dice.randint(0, 3)}px {dice.randint(0, 3)}px {dice.randint(0, 6)}px {paint(dice.grey())}"
        is_hollow = dice.chance(0.05)
        share = dice.uniform(0.6, 1.1) if is_hollow else share
        outline = f"{share * side * dice.uniform(0.05, 0.16):.1f}px currentcolor"
        hollow = css(_webkit_text_stroke=outline, _webkit_text_fill_color="transparent") * is_hollow
        return hollow + css(
            font=f"{dice.choice((400, 700, 700))} {max(share * side, 9):.0f}px/1.15 {dice.font(0.25)}",
            text_transform="uppercase" if dice.chance(0.88) else None,
            align_items=dice.choice(("start", "start", "end")) if is_astray else None,
            justify_content="start" if is_astray and dice.chance(0.3) else None,
            text_shadow=shadow if dice.chance(0.08) else None,
            _webkit_text_stroke=f"{dice.uniform(0.5, 2):.1f}px {paint(dice.grey())}"
            if dice.chance(0.04)
            else None,
        )

    def _relief(self) -> str:
        dice = self.dice
        x, blur = dice.randint(0, 4), dice.randint(0, 10)
        dark, light = paint(BLACK, dice.uniform(0.25, 0.8)), paint(WHITE, dice.uniform(0.15, 0.8))
        shadows = (
            f"{x}px {x + 1}px {blur}px {dark}",
            f"0 {x + 2}px 0 {dark}",
            f"0 0 {blur + 2}px {paint(dice.hue())}",
            f"inset 0 -{x + 2}px 0 {dark}",
            f"{x + 2}px {x + 2}px {blur}px {dark},-{x + 2}px -{x + 2}px {blur}px {light}",
            f"inset {x + 1}px {x + 1}px {blur}px {dark},inset -{x + 1}px -{x + 1}px {blur}px {light}",
        )
        if self.empty == "shadow":
            return css(box_shadow=dice.choice(shadows[-2:]))
        is_flat = self.empty in ("none", "underline", "bracket", "bar") or dice.chance(0.84)
        return "" if is_flat else css(box_shadow=dice.choice(shadows))

    def _border(self, colour: Rgb) -> str:
        line = f"{self.thickness + 2 * (self._stroke == 'double')}px {self._stroke} {paint(colour)}"
        if self.empty == "underline":
            return css(border_bottom=line, border_radius=0)
        return css(border=line)

    def _unscored(self, is_typed: bool) -> str:
        line = self._typed_line if is_typed else self._line
        if self.empty == "bracket" and not is_typed:
            arm = f"linear-gradient({paint(line)},{paint(line)}) no-repeat"
            tall, thick = 15 + 9 * (self.size[1] % 6), self.thickness
            arms = (f"{arm} {end} bottom/{thick}px {tall}%" for end in ("left", "right"))
            return css(background=",".join([*arms, f"{arm} bottom/100% {thick}px"]), border_radius=0)
        is_filled, is_lined = (
            self.empty in ("fill", "both", "bar"),
            self.empty not in ("fill", "bar", "shadow", "none"),
        )
        fill = self.blank if is_filled else self._glass if self.empty == "glass" else None
        has_border = is_lined and (self.empty != "glass" or self.thickness == 1)
        colour = ink_on(self.blank) if is_filled else self.theme.text
        fill = self._textured(self.blank) if self._texture and self.empty in ("fill", "both") else fill
        return css(background=fill, color=colour) + (self._border(line) if has_border else "")

    def _scored(self, mark: int) -> str:
        colour, plain = self.theme.marks[mark], self._unscored(is_typed=True)
        if mark == 0 and self._absent == "unpainted":
            return plain
        match self.marking:
            case "border":
                return plain + self._border(colour)
            case "ink":
                return plain + css(color=self._legible(colour))
            case "border and ink":
                return plain + self._border(colour) + css(color=self._legible(colour))
            case "line":
                return plain + css(border_bottom=f"{self.thickness + 3}px solid {paint(colour)}")
        ink = self._scored_ink or ink_on(colour)
        if abs(sum(ink) - sum(colour)) < 130:
            ink = ink_on(colour)
        if mark == 0 and self._absent == "dim":
            ink = mixed(colour, ink_on(colour), 0.1 + 0.03 * (self.size[1] % 9))
        fill = paint(colour, 0.6 if self.marking == "glass" else 1)
        if self._sheen:
            lit, shaded = mixed(colour, WHITE, 0.25), mixed(colour, BLACK, 0.2)
            fill = f"linear-gradient(160deg,{paint(lit)},{paint(shaded)})"
        fill = self._textured(colour) if self._texture else fill
        frame = mixed(colour, self._line, 0.4) if self.size[1] % 3 == 0 else self._line
        return css(background=fill, color=ink) + (self._border(frame) if self.marking == "framed" else "")

    def _textured(self, colour: Rgb) -> str:
        return f"linear-gradient({paint(colour, 0.75)},{paint(colour, 0.75)}),{self._texture}"

    def _legible(self, colour: Rgb) -> Rgb:
        under = self.blank if self.empty in ("fill", "both", "bar") else self.theme.page
        return colour if abs(sum(colour) - sum(under)) > 120 else mixed(colour, ink_on(under), 0.4)

    def draw(
        self,
        letter: str,
        mark: int | None,
        kind: str = "slot",
        zoom: float = 1,
        more: str = "",
        extra: str = "",
    ) -> str:
        width, height = (round(side * zoom) for side in self.size)
        face = css(border_radius=self.roundness * min(width, height) / 2) + self._common
        face += self._unscored(bool(letter)) if mark is None else self._scored(mark)
        if not letter:
            extra = extra or self._placeholder
            kind = "" if self.empty == "none" else kind
        elif self._badge:
            extra = div(str(ord(letter) % 9), position="absolute", right=2, top=1, font_size=height / 4.5)
        return tile(kind, (width, height), face + more, letter, extra)

    def bar(self, cols: int) -> str:
        """An empty row whose tiles merge. Only the slot network learns of them."""
        slots = (tile("merged", self.size, "") for _ in range(cols))
        radius = self.roundness * min(self.size) / 2
        return row(*slots, gap=self.gap, kind="bar", background=self.blank, border_radius=radius)


def board(dice: Dice, tiles: Tiles, game: Game) -> str:
    scores = feedback(dice, game)
    moving = dice.choice((len(scores) - 1, game.typed_row)) if dice.chance(0.22) else None
    zoom = dice.uniform(1.08, 1.3) if dice.chance(0.4 if tiles.empty == "bar" else 0.1) else 1
    is_ragged = dice.chance(0.02)
    rows = []
    for number in range(game.rows):
        is_active = number == game.typed_row and number >= len(scores)
        word = game.guesses[number] if number < len(scores) else game.typed * is_active
        if tiles.empty == "bar" and not word and not (is_active and zoom > 1):
            rows.append(tiles.bar(game.cols))
            continue
        motions = _motions(dice, game.cols) if number == moving else [""] * game.cols
        cells = []
        for col, motion in enumerate(motions):
            is_turned = number < len(scores) and (any(motions[col:]) or not any(motions))
            more, extra = _focus(dice, tiles) if is_active and col == len(word) else ("", "")
            size = zoom if is_active else 1
            size *= 1.12 if is_ragged and is_active and col < len(word) else 1
            mark = scores[number][col] if is_turned else None
            cells.append(
                tiles.draw(
                    word[col : col + 1], mark, "moving" if motion else "slot", size, more + motion, extra
                )
            )
        rows.append(row(*cells, gap=tiles.gap))
    return _mounted(dice, tiles, rows)


def _motions(dice: Dice, cols: int) -> list[str]:
    """A transform for each tile of a row that is in motion."""

    def either(low: float, high: float) -> str:
        return f"{dice.choice((-1, 1)) * dice.uniform(low, high):.0f}%"

    def flip() -> str:
        return dice.among(
            {
                f"scaleY({dice.uniform(0, 0.8):.2f})": 6,
                f"scaleX({dice.uniform(0, 0.8):.2f})": 1.5,
                f"perspective(300px) rotateX({dice.uniform(40, 88):.0f}deg)": 1,
                f"scale({dice.choice((dice.uniform(0.2, 0.78), dice.uniform(1.22, 1.4))):.2f})": 1.5,
                f"translateY({either(14, 55)})": 1.5,
                f"rotate({dice.uniform(12, 60):.0f}deg)": 0.5,
            }
        )

    if dice.chance(0.15):
        return [css(transform=f"translateX({either(13, 30)})")] * cols
    first, count = dice.randrange(cols), dice.choice((1, 2, 3, cols))
    return [css(transform=flip(), z_index=1) if first <= col < first + count else "" for col in range(cols)]


def _focus(dice: Dice, tiles: Tiles) -> tuple[str, str]:
    """How the next tile to type in stands out: a style, and something drawn in it."""
    colour, height = dice.choice((tiles.theme.text, dice.hue())), tiles.size[1]
    caret = div(background=colour, width=dice.choice((1, 1, 2)), height=height * dice.uniform(0.45, 0.8))
    ring = css(outline=f"2px solid {paint(colour)}", outline_offset=dice.choice((-2, 0)))
    return dice.among(
        {
            ("", ""): 60,
            (ring, ""): 8,
            (ring, caret): 8,
            ("", caret): 6,
            ("", "_"): 5,
            (css(border_bottom=f"{height // 7}px solid {paint(colour)}"), ""): 5,
            (css(background=mixed(tiles.blank, colour, 0.3)), ""): 6,
        }
    )


def _mounted(dice: Dice, tiles: Tiles, rows: list[str]) -> str:
    page, side = tiles.theme.page, min(tiles.size)
    if dice.chance(0.04):
        rows = [div(each, padding=3, border=f"1px solid {paint(dice.grey())}") for each in rows[:1]] + rows[
            1:
        ]
    if dice.chance(0.06):
        notes = [str(n + 1) if side % 2 else str(dice.randint(1, 300)) for n in range(len(rows))]
        labels = [div(note, width=side * 0.8, font_size=side / 3, text_align="center") for note in notes]
        rows = [row(*(pair if side % 3 else pair[::-1]), gap=4) for pair in zip(labels, rows, strict=True)]
    is_mounted = dice.chance(0.14)
    mount = mixed(page, dice.choice((dice.grey(), dice.hue())), dice.uniform(0.05, 0.3))
    is_seen = max(abs(a - b) for a, b in zip(mount, tiles.blank, strict=True)) > 7
    return column(
        *rows,
        gap=max(tiles.row_gap, 0),
        background=mount if is_mounted and is_seen else None,
        padding=dice.choice((tiles.gap, 10, 24)) if is_mounted else None,
        border=f"{dice.randint(1, 4)}px solid {paint(dice.grey())}"
        if is_mounted and dice.chance(0.4)
        else None,
        border_radius=dice.choice((0, 8)),
    )


def boards(dice: Dice, tiles: Tiles, game: Game, count: int) -> str:
    apart = max(tiles.gap, 1) + round(min(tiles.size) * dice.spread(0.15, 1.3))
    across = dice.choice((2, min(count, 4), count))
    each = [board(dice, tiles, game) for _ in range(count)]
    rows = (
        row(*each[start : start + across], gap=apart, align_items="start")
        for start in range(0, count, across)
    )
    return column(*rows, gap=apart + max(tiles.row_gap - tiles.gap, 0), position="relative")


def example(dice: Dice, tiles: Tiles, zoom: float) -> str:
    """A row from a help page, with one tile scored."""
    scored, mark = dice.randrange(5), dice.randrange(3)
    cells = (
        tiles.draw(letter, mark if n == scored else None, "example", zoom)
        for n, letter in enumerate(dice.word(5))
    )
    return row(*cells, gap=tiles.gap)


def logo(dice: Dice, tiles: Tiles) -> str:
    name = dice.choice(("wordle", "wordle", dice.word(dice.randint(4, 8))))
    zoom = dice.uniform(0.5, 0.85)
    return row(*(tiles.draw(letter, dice.randrange(3), "example", zoom) for letter in name), gap=tiles.gap)


def squares(dice: Dice, theme: Theme, game: Game, *, with_words: bool) -> str:
    """Rows of plain squares, as a shared result has. Some games set each word beside its row."""
    side, is_emoji = dice.randint(14, 36), dice.chance(0.6)
    signs = dice.choice(("⬛🟨🟩", "⬜🟨🟩", "⬛🟦🟧", "🟥🟨🟩"))
    radius, gap = dice.choice((0, 2, side / 6)), dice.randint(1, side // 4)

    def square(mark: int) -> str:
        if is_emoji:
            sign = div(signs[mark], font=f"{side / 1.17:.1f}px/{side}px 'Noto Color Emoji'")
            return tile("square", (side, side), "", extra=sign)
        return tile("square", (side, side), css(background=theme.marks[mark], border_radius=radius))

    case, is_stacked = dice.choice((str.upper, str.lower)), dice.chance(0.15)
    rows = [row(*map(square, scores), gap=gap) for scores in feedback(dice, game)]
    if with_words:
        words = [div(case(word), font_size=side * 0.8) for word in game.guesses]
        rows = [
            (column if is_stacked else row)(*pair, gap=side / 3) for pair in zip(words, rows, strict=True)
        ]
    return column(
        *rows,
        gap=dice.randint(gap, side) if with_words else gap,
        align_items=dice.choice(("start", "center")),
    )
