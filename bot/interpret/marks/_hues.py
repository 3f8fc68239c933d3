"""What a colour suggests by itself: by the habits of games, and by the palettes in the config."""

from collections.abc import Mapping, Sequence
from colorsys import rgb_to_hsv
from copy import copy
from math import exp, prod, sqrt

import numpy as np

from bot.config import ColoursConfig, Palette
from bot.interpret.marks import _odds as odds
from bot.interpret.marks._values import Legend
from solver.game.rules import ABSENT, CORRECT, MARKS, PRESENT
from vision.slots.model import Colour, Look, difference

# A hue, and the chroma at which it is half way from grey to a colour. Slate and navy pass for grey.
_GREY_LIMITS = np.array(
    [(0, 36), (45, 28), (90, 22), (160, 22), (195, 48), (215, 70), (250, 66), (290, 42), (360, 36)]
)
_AMBERS, _BLUES = range(32, 43), range(185, 250)
_TEALS, _DEEP = range(170, 188), 170
_OLIVES, _OCHRE, _UNLIKE = range(59, 85), 39, 15
_DULL_YELLOWS, _HITS = range(55, 73), range(18, 348)
_NAVIES = range(215, 250)
_DARK = 140
_RING, _BOLD_RING = 20, 180
_NEAR = 45
_NAMED_HUE = 50  # Degrees by which a hue can be off the one that its name stands for.
_PINNED_REACH = 100
_ROUNDING = 4
_PROFILE_SHIFT = 24  # Levels by which a colour profile can move a channel.


class Hues:
    """Rates a way to mark some looks. 1 stands for green, yellow and grey in their usual parts."""

    def __init__(self, settings: ColoursConfig, *, hedging: bool = False) -> None:
        """With `hedging`, even green and yellow may mean otherwise, unless they are a known palette's."""
        self._hedging = hedging
        self._pinned = _colours(settings.pinned) if settings.pinned else None
        self._known = [_colours(palette) for palette in settings.palettes.values()]

    def without_palettes(self) -> "Hues":
        """These, going only by habit or by the pin."""
        plain = copy(self)
        plain._known = []
        return plain

    @property
    def is_pinned(self) -> bool:
        return self._pinned is not None

    def is_known_correct(self, look: Look) -> bool:
        """Every green means correct, but a blue or an orange near a known one can mean anything."""
        if self._pinned:
            return difference(look.fill, self._pinned[CORRECT]) <= _PROFILE_SHIFT
        blue, green, red = look.fill
        reach = _PROFILE_SHIFT if green > max(blue, red) else _ROUNDING
        return any(difference(look.fill, palette[CORRECT]) <= reach for palette in self._known)

    def as_hint(self, looks: Mapping[str, Look]) -> Palette | None:
        """The palette with these looks by mark, unless it is known, or green or yellow has another part."""
        if set(looks) != set(MARKS) or self.is_known_correct(looks[CORRECT]):
            return None
        for mark, look in looks.items():
            habits = _habits(paint_of(look))
            if any(habits[usual] > odds.USUAL_HUE for usual in (CORRECT, PRESENT) if usual != mark):
                return None
        return Palette(
            *(f"#{bytes(paint_of(looks[mark])[::-1]).hex()}" for mark in (CORRECT, PRESENT, ABSENT))
        )

    def rate(self, looks: Sequence[Look], markings: Sequence[str]) -> list[float]:
        """A rating for each marking, which has one mark for each look."""
        if self._pinned:
            nearest = [_nearest(paint_of(look), self._pinned) for look in looks]
            return [float(list(marking) == nearest) for marking in markings]
        paints = [paint_of(look) for look in looks]
        hues = [round(hue_of(paint)) for paint in paints if greyness(paint) < 0.5]
        habits = [_habits(paint_of(look), _is_ringed(look, looks), hues) for look in looks]
        near = [known for known in self._known if any(_nearest(paint, known, _NEAR) for paint in paints)]
        ratings = [
            prod(habit[mark] for habit, mark in zip(habits, marking, strict=True))
            * max((_likeness(paints, marking, known) for known in near), default=1)
            for marking in markings
        ]
        # A game that breaks one habit may break the others, so its hues count for less.
        best = max(ratings)
        ratings = [sqrt(rating * best) for rating in ratings] if best < odds.ODD_HUES else ratings
        free = [_free_habits(paint) for paint in paints]
        lesser = [_is_outshone(look, looks) for look in looks]
        return [
            (
                rating
                + self._lawlessness(habits, marking)
                * prod(habit[mark] for habit, mark in zip(free, marking, strict=True))
            )
            * prod(
                odds.RING_IS_CORRECT
                for weak, mark in zip(lesser, marking, strict=True)
                if weak and mark == CORRECT
            )
            for rating, marking in zip(ratings, markings, strict=True)
        ]

    def _lawlessness(self, habits: Sequence[dict[str, float]], marking: str) -> float:
        """The rating that any meaning of the hues keeps, since a game may have picked them at will."""
        usual = [mark for habit in habits for mark in MARKS if habit[mark] > odds.USUAL_HUE]
        if not self._hedging and len(usual) == len(habits):
            # Where yellow means absent, green may mean anything.
            absences = (habit[mark] for habit, mark in zip(habits, marking, strict=True) if mark == ABSENT)
            return min((chance for chance in absences if chance < odds.ANY_HUES), default=0)
        if not self._hedging:
            return odds.ANY_HUES
        # Chance seldom picks both green and yellow.
        return odds.ANY_HUES if {PRESENT, CORRECT} <= set(usual) else odds.ANY_HUES_IN_PLAY


def paint_of(look: Look) -> Colour:
    """The colour that carries a look's meaning: its fill or, where that says nothing, its border."""
    plain = look.hollow or greyness(look.fill) > 0.5
    if plain and difference(look.fill, look.border) > _RING and greyness(border := _undiluted(look)) < 0.5:
        return border
    level = min(look.fill)
    return (level, level, level) if look.hollow and greyness(look.fill) < 0.9 else look.fill


def _undiluted(look: Look) -> Colour:
    """The border's colour. A thin line is measured paler than it is, mixed with the fill."""
    step = difference(look.fill, look.border)
    gain = min(max(_BOLD_RING / step, 1), 1.5) if step > _BOLD_RING / 3 else 1
    levels = (
        round(fill + gain * (border - fill)) for fill, border in zip(look.fill, look.border, strict=True)
    )
    blue, green, red = (min(max(level, 0), 255) for level in levels)
    return blue, green, red


def greyness(colour: Colour) -> float:
    """1 for a colour that passes for grey, falling to 0 for a clear hue."""
    limit = np.interp(hue_of(colour), *_GREY_LIMITS.T)
    return float(1 / (1 + ((max(colour) - min(colour)) / limit) ** 8))


def is_grey(look: Look) -> bool:
    return greyness(paint_of(look)) > 0.5


def is_green(look: Look) -> bool:
    return _habits(paint_of(look))[CORRECT] > odds.USUAL_HUE


def is_correct_by(legend: Legend | None, look: Look) -> bool | None:
    """None if the legend has no such colour."""
    if legend is None or is_grey(look):
        return None
    own, *others = (hue_gap(hue_of(paint_of(look)), hue) for hue in (legend.correct, *legend.others))
    return own < min(others) if min(own, *others) < _NAMED_HUE else None


def _is_ringed(look: Look, looks: Sequence[Look]) -> bool:
    """Whether a look has only a border to set it apart, while absence has a look of its own."""
    others = [other for other in looks if other is not look]
    by_border = difference(look.fill, look.border) > _RING and (look.hollow or greyness(look.fill) > 0.5)
    return by_border and any(map(is_grey, others)) and not all(other.hollow for other in others)


def _is_outshone(look: Look, looks: Sequence[Look]) -> bool:
    """Whether a look has its colour only as a border, and is not the best mark of a game of borders."""
    if is_grey(look) or paint_of(look) == look.fill:
        return False
    filled = any(not other.hollow and greyness(other.fill) < 0.5 for other in looks if other is not look)
    return filled or (
        round(hue_of(look.border)) in _BLUES and all(is_grey(o) for o in looks if o is not look)
    )


def hue_of(colour: Colour) -> float:
    return 360 * rgb_to_hsv(*colour[::-1])[0]


def hue_gap(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)


def _seeming_hue(paint: Colour, beside: Sequence[int]) -> float:
    """As a person names it, among the other hues of its board."""
    hue, is_deep = hue_of(paint), max(paint) < _DEEP
    # Amber passes for yellow, but beside blue it is the orange of a palette for the colour-blind.
    if round(hue) in _AMBERS and any(other in _BLUES for other in beside):
        return _AMBERS.start
    # Olive is the green of many a terminal, whose yellow is then an ochre.
    if is_deep and round(hue) in _OLIVES and len(beside) == 2 and _OCHRE <= min(beside) < hue - _UNLIKE:
        return _OLIVES.stop
    # Alone it could be either.
    if is_deep and round(hue) in _DULL_YELLOWS and sum(other in _HITS for other in beside) == 1:
        return _DULL_YELLOWS.stop
    # Deep teal stands in for green, where bright cyan of the same hue stands in for yellow.
    return _TEALS.start if is_deep and round(hue) in _TEALS else hue


def _habits(paint: Colour, ringed: bool = False, beside: Sequence[int] = ()) -> dict[str, float]:
    hue, grey = _seeming_hue(paint, beside), greyness(paint)
    degrees, *columns = odds.HUE_HABITS.T
    coloured = np.exp([np.interp(hue, degrees, np.log(column)) for column in columns])
    if round(hue) in _NAVIES and max(paint) < _DARK:
        coloured = odds.NAVY_HABITS
    habits = dict(zip(MARKS, (grey * odds.GREY_HABITS + (1 - grey) * coloured).tolist(), strict=True))
    if ringed:
        habits[PRESENT] = max(habits[PRESENT], odds.RING_IS_PRESENT * (1.02 - grey))
    return habits


def _free_habits(paint: Colour) -> dict[str, float]:
    """The habits of a game in which any hue may mean anything, and grey still means absent."""
    grey = greyness(paint)
    return dict(zip(MARKS, (grey * odds.GREY_HABITS + (1 - grey) ** 2).tolist(), strict=True))


def _colours(palette: Palette) -> dict[str, Colour]:
    codes = {ABSENT: palette.absent, PRESENT: palette.present, CORRECT: palette.correct}
    return {mark: (int(c[5:7], 16), int(c[3:5], 16), int(c[1:3], 16)) for mark, c in codes.items()}


def _nearest(paint: Colour, palette: dict[str, Colour], reach: int = _PINNED_REACH) -> str | None:
    mark = min(palette, key=lambda mark: sum((a - b) ** 2 for a, b in zip(paint, palette[mark], strict=True)))
    return mark if difference(paint, palette[mark]) <= reach else None


def _likeness(paints: list[Colour], marking: str, known: dict[str, Colour]) -> float:
    """How much a known palette adds. Games borrow each other's two hues more often than their grey."""
    gaps = [(mark, difference(paint, known[mark])) for paint, mark in zip(paints, marking, strict=True)]
    hues = [gap for mark, gap in gaps if mark != ABSENT]
    if not hues:
        return 1
    greys = [gap for mark, gap in gaps if mark == ABSENT]
    same_grey = exp(-((max(greys, default=0) / 10) ** 2))
    gap = sum(hues) / len(hues)
    exact, shifted = exp(-((gap / 9) ** 2)), exp(-((gap / 22) ** 2))
    if len(hues) == 1 and gap > _ROUNDING:
        # Any blue or orange is near a known one, so the grey has to bear it out.
        exact, shifted = exact * same_grey, shifted * same_grey
    return 1 + (odds.KNOWN_HUES * exact + odds.NEARLY_KNOWN_HUES * shifted) * (
        1 + odds.KNOWN_GREY * same_grey
    )
