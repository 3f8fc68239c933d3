"""Whether the newest full row is only typed, is being revealed, or is scored."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto

from bot.interpret.marks import _odds as odds
from bot.interpret.marks._groups import group_looks, kinship
from bot.interpret.marks._hues import Hues, is_grey, paint_of
from bot.interpret.marks._meanings import weigh
from bot.interpret.marks._rows import Sheet
from bot.interpret.marks._words import Words
from solver.game.rules import CORRECT, MARKS
from vision.slots.model import Look, Tile, difference

_SAME_FILL = 8
_SAME_INK = 70
_FADED = 125
_FRAME = 24
_REPAINTED = 48
_BLURRED = 0.6
_AKIN = 0.8


class Stage(Enum):
    TYPED = auto()
    REVEALING = auto()
    SCORED = auto()


class NewestRow:
    """The newest full row, on every board that has it, set against all that is older or still empty."""

    def __init__(self, sheets: Sequence[Sheet], keys: Callable[[], Mapping[str, Look]]) -> None:
        """`keys` gives the looks of the game's keyboard. It is slow, and called only if they matter."""
        self._keys = keys
        self._sheets = sheets
        self._depth = max(len(sheet.full) for sheet in sheets)
        self.sheets = [sheet for sheet in sheets if len(sheet.full) == self._depth]
        self._rows = [sheet.grid.tiles[self._depth - 1] for sheet in self.sheets]
        self._word = self.sheets[0].full[-1].word
        self._older = [
            t for s in sheets for row in s.grid.tiles[: min(len(s.full), self._depth - 1)] for t in row
        ]
        self._blanks = [tile.look for sheet in self.sheets for row in sheet.rows_left for tile in row]
        # A board that is solved may have faded, so only the open ones show which looks are taken.
        taken = (tile for s in self.sheets for row in s.grid.tiles[: self._depth - 1] for tile in row)
        self._palette = [group[0] for group in group_looks(tile.look for tile in taken if tile.intact)]

    def stage(self, hues: Hues, words: Words) -> tuple[Stage, bool]:
        """The likeliest stage, and whether it is sure."""
        sheet = self.sheets[0]
        if not self._is_uniform():
            return (Stage.SCORED, True) if sheet.grid.style.printed else self._stage_of_mixed_row()
        if sheet.grid.style.printed and not sheet.rows_left:
            tile = self._rows[0][0]
            return Stage.SCORED, self._was_scored(tile) or not is_grey(tile.look)
        scored = self._odds_by_look(hues) * self._odds_by_layout()
        scored *= odds.UNLISTED_ROW if words.lacks(self._word) else 1
        if 1 / odds.STAGE_BEYOND_DOUBT < scored < odds.STAGE_BEYOND_DOUBT:
            scored *= self._odds_by_rules(hues, words) * self._odds_by_keys()
        sure = not 1 / odds.SURE_STAGE < scored < odds.SURE_STAGE
        return Stage.SCORED if scored > 1 else Stage.TYPED, sure

    def _is_uniform(self) -> bool:
        """The last tile may still bear the cursor's border."""
        alike = len(group_looks(tile.look for row in self._rows for tile in row[:-1])) == 1
        if alike and all(_same_fill(row[-1].look, row[-2].look) for row in self._rows):
            return True
        looks = [tile.look for row in self._rows for tile in row]
        # A thin grey border is measured unevenly, and so is a bevel, on empty tiles just as on typed ones.
        are_plain = (is_grey(look) or any(map(look.resembles, self._blanks)) for look in looks)
        if all(are_plain) and all(_same_fill(look, looks[0]) for look in looks):
            return True
        if not all(_same_frame(look, looks[0]) for look in looks):
            return False
        # A patterned page gives the tiles that it shows through several fills, as it does the empty ones.
        return all(_same_fill(look, looks[0]) for look in looks) or all(map(self._is_unpainted, looks))

    def _odds_by_rules(self, hues: Hues, words: Words) -> float:
        rows = [sheet.full for sheet in self._sheets]
        before = weigh([board[: self._depth - 1] for board in rows], hues, words)[0].weight
        after = weigh(rows, hues, words)[0].weight
        return odds.ROW_SPOILS_CLUES if after < odds.SPOILT_CLUES * before else 1

    def _stage_of_mixed_row(self) -> tuple[Stage, bool]:
        """A row that ends in unpainted tiles is half revealed, unless that is how this game shows absence."""
        ends = [row[-1] for row in self._rows]
        look = ends[0].look
        if not self._is_unpainted(look) or not is_grey(look) or self._was_scored(ends[0]):
            return Stage.SCORED, True
        plain = [[tile.look.resembles(look) for tile in row] for row in self._rows]
        if any(row != sorted(row) or row != plain[0] for row in plain):
            return Stage.SCORED, True
        others = [*self._palette, *(t.look for row in self._rows for t in row if not t.look.resembles(look))]
        if any(map(is_grey, others)):
            return Stage.REVEALING, True
        return Stage.SCORED, self._odds_by_keys(self._word[plain[0].index(True) :]) > 1

    def _odds_by_look(self, hues: Hues) -> float:
        """How much likelier a row of one look is to be scored than typed."""
        tile = self._rows[0][0]
        grey = is_grey(tile.look)
        unpainted = self._is_unpainted(tile.look)
        fading = odds.FADED_LETTERS if grey and difference(tile.glyph.ink, tile.look.fill) < _FADED else 1
        if self._was_scored(tile):
            return fading if unpainted and grey else odds.LOOK_OF_OLDER_TILE
        marks_used_up = len(self._palette) >= len(MARKS)
        if grey and (marks_used_up or any(map(is_grey, self._palette))):
            return odds.SECOND_GREY
        if unpainted and self._has_lost_outline(tile.look):
            return odds.LOST_OUTLINE
        if unpainted or marks_used_up:
            return odds.UNPAINTED_GREY * fading if grey else odds.SPARE_HUE
        if not grey and paint_of(tile.look) != tile.look.fill:
            return odds.COLOURED_FRAME
        if not grey:
            winning = hues.rate([tile.look], [CORRECT])[0] > odds.USUAL_HUE
            return odds.WINNING_HUE if winning else odds.OTHER_HUE
        if 2 * sum(look.hollow for look in self._blanks) >= len(self._blanks):
            return odds.FILLED_AMONG_OUTLINES
        repainted = all(difference(tile.look.fill, look.fill) > _REPAINTED for look in self._blanks)
        return odds.REPAINTED if repainted else fading

    def _has_lost_outline(self, look: Look) -> bool:
        """Whether a tile is a plain fill among outlines, however near its shade is to the page's."""
        plain = not look.hollow and difference(look.fill, look.border) <= _SAME_FILL
        return plain and all(blank.hollow for blank in self._blanks)

    def _odds_by_layout(self) -> float:
        """Games that mark the active row show where the turn is. Several boards rarely all score alike."""
        alike = odds.ANOTHER_BOARD_ALIKE ** (len(self.sheets) - 1)
        left = self.sheets[0].rows_left
        height = self._rows[0][0].box.height
        if len(left) > 1:
            first, later = left[0][0], left[1][0]
            marked = not any(first.look.resembles(tile.look) for row in left[1:] for tile in row)
            if marked or first.box.height > 1.08 * later.box.height + 2:
                return odds.NEXT_ROW_ACTIVE
        others = [row[0].box.height for row in self.sheets[0].grid.tiles if row is not self._rows[0]]
        return alike * odds.ROW_ENLARGED if others and height > 1.08 * max(others) + 2 else alike

    def _odds_by_keys(self, letters: str = "") -> float:
        """A game paints a letter's key once the letter is scored."""
        keys = self._keys()
        played = {tile.glyph.letter for tile in self._older}
        fresh = [keys[letter] for letter in set(letters or self._word) - played if letter in keys]
        unused = [look for letter, look in keys.items() if letter not in played and letter not in self._word]
        if not fresh or not unused:
            return 1

        def is_painted(key: Look) -> bool:
            return 2 * sum(_same_fill(key, other) for other in unused) < len(unused)

        last = self._rows[0][-1].look
        if all(map(is_painted, fresh)):
            # Keys may be painted ahead of the tiles, but then they do not all show the tiles' one mark.
            grey = is_grey(last)
            agree = all(_same_fill(key, fresh[0]) and (is_grey(key) or not grey) for key in fresh)
            return odds.KEYS_PAINTED if agree or len(self.sheets) > 1 else 1
        # Until a key is seen painted, the row's paint may be one that would not show on a key.
        would_show = not played and (self._is_unpainted(last) or is_painted(last))
        paints_keys = would_show or any(is_painted(keys[letter]) for letter in played if letter in keys)
        return odds.KEYS_UNPAINTED if paints_keys and not any(map(is_painted, fresh)) else 1

    def _is_unpainted(self, look: Look) -> bool:
        """Where empty tiles are filled, one with neither fill nor frame has lost them by being scored."""
        framed = difference(look.fill, look.border) > _FRAME
        return (look.hollow and (framed or not self._blanks)) or any(
            _same_fill(look, b) for b in self._blanks
        )

    def _was_scored(self, tile: Tile) -> bool:
        """A grey tile may differ from a typed one only by its ink."""
        look = tile.look
        if not is_grey(look):
            return any(look.resembles(old.look) or kinship(look, old.look) > _AKIN for old in self._older)
        inks = (old.glyph.ink for old in self._older if look.resembles(old.look))
        return any(difference(tile.glyph.ink, ink) <= _SAME_INK for ink in inks)


def _same_frame(one: Look, other: Look) -> bool:
    """Resampling leaves a thin line its hue, but pales it more on some tiles than on others."""
    pale, bold = sorted((one, other), key=lambda look: difference(look.fill, look.border))
    share = max(difference(pale.fill, pale.border) / max(difference(bold.fill, bold.border), 1), _BLURRED)
    blue, green, red = (round(f + share * (b - f)) for f, b in zip(bold.fill, bold.border, strict=True))
    return min(difference(pale.border, border) for border in (bold.border, (blue, green, red))) <= _FRAME


def _same_fill(one: Look, other: Look) -> bool:
    return (one.hollow and other.hollow) or difference(one.fill, other.fill) <= _SAME_FILL
