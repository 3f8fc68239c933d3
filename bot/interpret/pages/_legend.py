"""Which colour a page's legend gives to a letter in its place."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import structs

from bot.config import PageConfig
from bot.interpret.marks._hues import hue_gap, hue_of
from bot.interpret.marks._values import Legend
from bot.interpret.pages._wording import Phrases
from vision.geometry import Pixels
from vision.page import Caption, Side, captions
from vision.page.model import Line

_SAME_HUE = 12  # Degrees.
_MOST_LINES = 8  # Each costs a search, and only prose has more.
_WORD = re.compile(r"\w\w+")
_GREY = -1
_HUES = {
    "red": 0,
    "orange": 30,
    "yellow": 50,
    "green": 120,
    "teal": 175,
    "blue": 215,
    "purple": 280,
    "pink": 330,
    "grey": _GREY,
}


class _Entry(NamedTuple):
    hue: float
    text: str


class _Pairing(NamedTuple):
    rank: tuple[bool, int]
    """The lowest explains the page best."""
    gap: int
    legend: Legend | None


class Legends:
    def __init__(self, config: PageConfig) -> None:
        names = structs.asdict(config.colour_names)
        self._names = {_HUES[colour]: Phrases(words) for colour, words in names.items()}
        self._any_name = Phrases(tuple(chain(*names.values())))
        self._right, self._wrong = Phrases(config.in_place), Phrases(config.out_of_place)
        self._places = Phrases(config.place_words)

    def of(self, lines: Sequence[Line], pixels: Pixels) -> Legend | None:
        """By the colours that it names, or else by those that it shows."""
        return self.in_words([line.text for line in lines]) or self._shown(lines, pixels)

    def in_words(self, lines: Sequence[str]) -> Legend | None:
        # A list has no full stops, and a paragraph's lines end anywhere.
        text = "".join(
            ("." if self._hue(line.partition(" ")[0]) is not None else " ") + line for line in lines
        )
        return self._agreed([entry for part in re.split(r"[.!?]", text) for entry in self._named(part)])

    def _agreed(self, entries: Sequence[_Entry]) -> Legend | None:
        """One colour must be called right and nothing else, and each other must be called wrong."""
        coloured = [entry for entry in entries if entry.hue != _GREY]
        wrong = [entry.hue for entry in coloured if self._wrong.are_in(entry.text)]
        right = [e.hue for e in coloured if self._right.are_in(e.text) and not self._wrong.are_in(e.text)]
        is_partial = any(e.hue not in (*right, *wrong) for e in coloured)
        if is_partial or not right or not wrong or any(hue_gap(hue, right[0]) > _SAME_HUE for hue in right):
            return None
        return (
            Legend(right[0], tuple(wrong)) if min(hue_gap(h, right[0]) for h in wrong) > _SAME_HUE else None
        )

    def _hue(self, word: str) -> int | None:
        # Every word of every page comes here, and few name a colour.
        if not self._any_name.are_in(word):
            return None
        return next(hue for hue, names in self._names.items() if names.are_in(word))

    def _has_a_role(self, text: str) -> bool:
        return self._right.are_in(text) or self._wrong.are_in(text)

    def _named(self, sentence: str) -> Iterator[_Entry]:
        """Each colour with its share of a sentence, which gives all its colours first or all of them last."""
        words = re.split(r"[ =:,]+", sentence)
        hues = {n: hue for n, word in enumerate(words) if (hue := self._hue(word)) is not None}
        places = list(hues)
        comes_last = bool(places) and self._has_a_role(" ".join(words[: places[0]]))
        cuts = [0, *(places[:-1] if comes_last else places[1:]), len(words)]
        for hue, start, end in zip(hues.values(), cuts, cuts[1:], strict=False):
            yield _Entry(hue, " ".join(words[start:end]))

    def _is_caption(self, text: str) -> bool:
        """Rules say "right" and "not" of many things, but a caption says it of a place, or says no more."""
        return self._has_a_role(text) and (self._places.are_in(text) or len(_WORD.findall(text)) == 1)

    def _shown(self, lines: Sequence[Line], pixels: Pixels) -> Legend | None:
        """A legend has all its colours on one side of their texts. That side matches most, and closest."""
        told = [line for line in lines if self._is_caption(line.text)]
        texts = " ".join(line.text for line in told)
        if len(told) > _MOST_LINES or not (self._right.are_in(texts) and self._wrong.are_in(texts)):
            return None
        parts = [part for line in told for part in captions(pixels, line)]
        pairings = list(filter(None, (self._paired(parts, side) for side in Side)))
        if not pairings:
            return None
        best = min(pairings, key=lambda pairing: (pairing.rank, pairing.gap))
        is_disputed = any(
            p.rank == best.rank and p.legend and _differ(p.legend, best.legend) for p in pairings
        )
        return None if is_disputed else best.legend

    def _paired(self, parts: Sequence[Caption], side: Side) -> _Pairing | None:
        """None unless the captions have different colours on that side."""
        pairs = [(part.matches[side], part.text) for part in parts if side in part.matches]
        entries = [_Entry(hue_of(match.colour), text) for match, text in pairs if self._is_caption(text)]
        if all(hue_gap(entry.hue, entries[0].hue) <= _SAME_HUE for entry in entries):
            return None
        # In a list, each text also has the swatches of its neighbours above and below it.
        rank = side in (Side.ABOVE, Side.BELOW), -len(pairs)
        return _Pairing(rank, sum(match.gap for match, _ in pairs), self._agreed(entries))


def _differ(one: Legend, other: Legend | None) -> bool:
    return other is None or hue_gap(one.correct, other.correct) > _SAME_HUE
