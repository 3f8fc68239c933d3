"""Games in a terminal, and terminals that show other things."""

from scripts.detector.pages.boards import Game, feedback
from scripts.detector.pages.markup import BLACK, WHITE, Dice, Rgb, column, css, div, ink_on, paint, row, tile

_FONTS = """
    DejaVu_Sans_Mono Liberation_Mono cascadia-code cousine fira-code fira-mono ibm-plex-mono inconsolata
    iosevka jetbrains-mono roboto-mono source-code-pro ubuntu-mono vt323
""".split()  # noqa: SIM905
_WAYS = {"letters": 28, "cells": 32, "boxes": 17, "ruled": 6, "text boxes": 14, "blocks": 7}
_PROMPTS = ("Guess {}: ", "> ", "Enter your guess: ", "{}/6 ", "Attempt {} of 6: ", ">>> ", "Word: ")


class Terminal:
    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.page = dice.choices(
            (BLACK, dice.grey(8, 50), (48, 10, 36), (1, 36, 86), WHITE), (5, 12, 1, 1, 2)
        )[0]
        self._text = dice.grey(0, 60) if self.page == WHITE else dice.grey(170, 255)
        size = dice.randint(13, 28)
        self._cell = round(size * 0.6), round(size * dice.uniform(1.12, 1.45))
        family = dice.choice(_FONTS).replace("_", " ")
        self.style = css(
            font=f"{size}px/{self._cell[1]}px '{family}',monospace",
            color=self._text,
            background=self.page,
            white_space="pre",
            align_items="start",
        )
        absent = dice.choice((dice.grey(70, 150), dice.grey(70, 150), self._text, dice.hue(0)))
        self._marks = absent, dice.hue(52, 10), dice.hue(125, 30)
        self._way = dice.among(_WAYS)
        self._apart, self._rows_apart = dice.choice((0, 1, 1)), dice.choice((0, 0, 1))
        self._span = dice.choice((3, 3, 3, 1, 1, 2)) if self._way == "cells" else dice.choice((3, 5, 5, 7))
        self._is_filled, self._is_line_marked = dice.chance(0.35), dice.chance(0.5)
        self._is_absent_bare, self._is_bold = dice.chance(0.25), dice.chance(0.5)
        self._case = dice.choice((str.upper, str.upper, str.lower))
        self._stroke = dice.choice(("1px solid", "1px solid", "2px solid", "4px double"))
        self._radius, self._pitch = dice.choice((0, 0, 5)), dice.choice((1, 1, 1, 2, 2, 2, 3, 4))
        self._blank = dice.choice(("_", "_", "·", "-", ""))
        self._blank_fill = dice.choice((dice.off(self.page, 15, 90), ink_on(self.page)))
        self._sides = dice.choice(("[]", "||", "| "))

    def _slot(self, letter: str, mark: int | None, kind: str) -> str:
        (width, height), letter = self._cell, self._case(letter)
        colour: Rgb = self._text if mark is None else self._marks[mark]
        bold = css(font_weight=700 if self._is_bold else None)
        is_bare = (mark is None and bool(letter)) or (mark == 0 and self._is_absent_bare)
        fill = colour if letter else self._blank_fill
        painted = css(color=self._text) if is_bare else css(background=fill, color=ink_on(fill))
        inked = painted if self._is_filled and letter else css(color=colour)
        match self._way:
            case "letters":
                size = min(self._pitch, 2) * width, height
                cell = tile(
                    kind * bool(letter or (self._blank == "_" and self._pitch > 1)),
                    size,
                    bold + css(color=colour),
                    letter,
                    self._blank * (not letter),
                )
                return row(cell, width=self._pitch * width)
            case "cells" | "blocks":
                size = self._span * width, height * (3 if self._way == "blocks" else 1)
                return tile(
                    kind * bool(letter or (self._apart and self._rows_apart)), size, bold + painted, letter
                )
            case "text boxes":
                cell = tile(kind, ((2 if self._sides == "[]" else 3) * width, height), bold + inked, letter)
                sides = css(color=colour) * self._is_line_marked
                return row(self._sides[0], cell, self._sides[1].strip(), style=sides)
        line = f"{self._stroke} {paint(colour if self._is_line_marked else self._text)}"
        if self._way == "ruled":
            return tile(
                kind, (4 * width, 2 * height), bold + inked + css(outline=line, outline_offset=-1), letter
            )
        size = (min(self._span, 5) - 1) * width + 2, 2 * height + 2
        cell = tile(kind, size, bold + inked + css(border=line, border_radius=self._radius), letter)
        return row(
            cell,
            width=(min(self._span, 5)) * width,
            height=(3 - 0.6 * (self._radius == 0 and self._is_bold)) * height,
        )

    def _row(self, word: str, marks: list[int | None], kind: str = "slot") -> str:
        is_shared = self._way in ("letters", "ruled") or (self._way, self._sides) == ("text boxes", "| ")
        gap = 0 if is_shared else self._apart * self._cell[0]
        line = row(*(self._slot(word[n : n + 1], mark, kind) for n, mark in enumerate(marks)), gap=gap)
        if self._way == "text boxes" and self._sides != "[]":
            return column(
                div(("+---" if self._sides == "| " else "+---+") * len(marks) + "+"),
                line,
                align_items="start",
            )
        return line

    def game(self, game: Game) -> str:
        dice, scores = self._dice, feedback(self._dice, game)
        prompt = dice.choice(_PROMPTS) if dice.chance(0.5) else f"{dice.words(1, 5)}: "
        is_log, echo = dice.chance(0.55) and self._way != "ruled", dice.choice((str.lower, self._case))
        before, after = dice.chance(0.15), dice.chance(0.2)
        has_talk, has_keys = dice.chance(0.3), dice.chance(0.15)
        rows = []
        for number, (word, marks) in enumerate(zip(game.guesses, scores, strict=True)):
            if is_log:
                rows.append(div(prompt.format(number + 1) + echo(word)))
            label, note = f"{number + 1}: " * before, f"  ({number + 1}/6)" * after
            rows.append(row(div(label), self._row(word, [*marks]), div(note)))
            if is_log and (has_talk or has_keys):
                rows.append(self._alphabet() if has_keys else div(dice.words(2, 6)))
        if not is_log and dice.chance(0.7):
            for number in range(len(scores), game.rows):
                word = game.typed * (number == len(scores) and self._way not in ("letters", "cells"))
                rows.append(row(div(f"{number + 1}: " * before), self._row(word, [None] * game.cols)))
        gap = 0 if self._way in ("ruled", "boxes", "text boxes") else self._rows_apart * self._cell[1]
        # Empty rows may be one plain panel, which is as wide as the board.
        panel = div(
            height=self._cell[1] * dice.randint(2, 9),
            background=dice.off(self.page, 8, 30),
            align_self="stretch",
        )
        parts = [
            column(*rows, panel * (not is_log and dice.chance(0.15)), gap=gap, align_items="start"),
            self._keyboard() * dice.chance(0.35),
        ]
        play = dice.choice((column, column, row))(
            *filter(None, parts), gap=self._cell[1] * dice.randint(1, 3), align_items="start"
        )
        body = (
            self.chatter(5),
            self._banner() * dice.chance(0.25),
            play,
            div(dice.choice((prompt.format(7), dice.words(2, 5)))),
            self.chatter(3),
        )
        return column(
            *body, gap=self._cell[1] * dice.choice((0, 0, 1)), style=self.style, padding=dice.randint(2, 40)
        )

    def _alphabet(self) -> str:
        colours = (self._dice.choice((self._text, self._text, *self._marks)) for _ in range(26))
        size = self._cell[0] * min(self._pitch, 2), self._cell[1]
        return row(*(tile("key", size, css(color=c), self._case(chr(97 + n))) for n, c in enumerate(colours)))

    def _keyboard(self) -> str:
        if self._dice.chance(0.2):
            return self._alphabet()
        lines = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
        rows = (
            self._row(keys, [self._dice.choice((None, None, 0, 1, 2)) for _ in keys], "key") for keys in lines
        )
        return column(*rows, gap=self._rows_apart * self._cell[1])

    def _banner(self) -> str:
        dice = self._dice
        if dice.chance(0.4):
            title = css(font=f"700 {self._cell[1] * dice.randint(2, 6)}px/1.2 {dice.font(0.8)}")
            hollow = css(_webkit_text_stroke="2px currentcolor", _webkit_text_fill_color="transparent")
            return div(dice.choice(("WORDLE", dice.word().upper())), style=title + hollow * dice.chance(0.5))
        signs = dice.choice(("_/\\|()   ", "██╗╚═║╔╝  ", "##  ", "█▀▄  ", "=-*", "$8d\"' "))
        lines = ("".join(dice.choices(signs, k=44)) for _ in range(dice.randint(1, 6)))
        return div("\n".join(lines), color=dice.choice((self._text, *self._marks)))

    def chatter(self, most: int) -> str:
        """Lines of a log or a listing, some of whose words are coloured."""
        dice, odds = self._dice, self._dice.choice((0, 0.15, 0.5))

        def word() -> str:
            text = dice.choice(
                (
                    dice.word(),
                    dice.word(),
                    dice.word().upper(),
                    str(dice.randint(0, 9999)),
                    dice.choice("|>*🎉🟩"),
                )
            )
            colour = dice.choice((dice.hue(), *self._marks))
            style = css(background=colour, color=ink_on(colour)) if dice.chance(0.2) else css(color=colour)
            return f'<span style="{style * dice.chance(odds)}">{text}</span>'

        lines = (" ".join(word() for _ in range(dice.randint(0, 8))) for _ in range(dice.randint(0, most)))
        return div("\n".join(lines))
