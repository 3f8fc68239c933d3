"""Finding a board on a photograph, where no outline closes, by the beat of its straight edges."""

from typing import Any, NamedTuple, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from vision.geometry import Pixels
from vision.slots.lattices import Lattice
from vision.slots.runs import Run

_Floats: TypeAlias = NDArray[np.float32]

_PITCHES = np.arange(30, 180, 0.5)  # Pixels.
_STRAIGHT = 15  # Pixels along which an edge must keep its place.
_BAND, _BANDS = 80, 4  # Columns are sought in this many bands of this many pixels at once.
_COLUMNS = 4
_ROWS = 5
_LEAST_BEAT = 0.35  # The strength of the weakest edge, where 1 is as strong as the texture around it.
_GOES_ON = 0.5  # The share of the others' strength that a further row or column needs.
_SOFT_STEP, _PICTURE_SHARE = 20, 0.1  # Levels, and a share of the pixels.
_RIVAL = 0.25  # And that another pair of edges needs, to be tried for the tiles' own.
_TILE_SHARE = (0.72, 1.0)  # Of the pitch.


class _Comb(NamedTuple):
    """Evenly spaced tiles along one axis."""

    strength: float
    start: float
    pitch: float
    size: int
    tiles: int

    def span(self, place: int) -> slice:
        """The middle of a tile, clear of rounded corners."""
        start = self.start + place * self.pitch
        return slice(max(round(start + 0.2 * self.size), 0), max(round(start + 0.8 * self.size), 1))


def has_picture(pixels: Pixels) -> bool:
    """Whether much of an image changes softly, as a photograph does, and neither flat paint nor text."""
    rows = pixels[:: max(len(pixels) // 40, 1), ::4, 1].astype(np.int16)
    steps = np.abs(np.diff(rows, axis=1))
    return bool(steps.size and ((steps > 1) & (steps < _SOFT_STEP)).mean() > _PICTURE_SHARE)


def find_combed_lattice(pixels: Pixels) -> Lattice | None:
    """The plainest lattice of at least five rows of four."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)
    upright = _straight_edges(grey)
    bands = cv2.resize(upright, (upright.shape[1], max(len(grey) // _BAND, 1)), interpolation=cv2.INTER_AREA)
    columns = _comb(_peaks(np.asarray(cv2.blur(bands, (1, _BANDS)))), _PITCHES, _COLUMNS)
    if columns is None:
        return None
    level = _straight_edges(cv2.transpose(grey))
    pitches = _PITCHES[np.abs(np.log(_PITCHES / columns.pitch)) < 0.35]
    rows = _comb(_profile(level, columns)[None], pitches, _ROWS)
    if rows is None:
        return None
    # Each axis is measured again within the other's tiles, which leaves the rest of the page out.
    across = _profile(upright, rows)
    columns = _comb(across[None], columns.pitch + np.arange(-0.6, 0.7, 0.1), _COLUMNS)
    if columns is None:
        return None
    columns = _whole(columns, across)
    rows = _whole(rows, _profile(level, columns))
    first = columns.start + columns.size / 2
    middles = (rows.start + n * rows.pitch + rows.size / 2 for n in range(rows.tiles))
    return Lattice(
        tuple(Run(first, columns.pitch, columns.tiles, y, columns.size, rows.size, 0.2) for y in middles)
    )


def _straight_edges(grey: Any) -> _Floats:
    """How far the step at each pixel's left goes straight on up and down, beside the texture around it."""
    steps = np.zeros(grey.shape, np.float32)
    steps[:, 1:] = cv2.subtract(grey[:, 1:], grey[:, :-1], dtype=cv2.CV_32F)
    texture = cv2.blur(np.abs(steps), (_STRAIGHT, _STRAIGHT)) + 1
    return np.asarray(np.minimum(np.abs(cv2.blur(steps, (1, _STRAIGHT))) / texture, 3), np.float32)


def _peaks(profiles: _Floats) -> _Floats:
    """What stands above its neighbours, by row."""
    return np.asarray(cv2.morphologyEx(profiles, cv2.MORPH_TOPHAT, np.ones((1, 7), np.uint8)), np.float32)


def _profile(edges: _Floats, other: _Comb) -> _Floats:
    """The edges that most tiles of the other axis have. Keys and text have them at a few."""
    spans = [edges[other.span(place)] for place in range(other.tiles)]
    return np.asarray(_peaks(np.median([s.mean(axis=0) for s in spans if s.size], axis=0)[None])[0])


def _comb(profiles: _Floats, pitches: Any, count: int) -> _Comb | None:
    """The evenly spaced tiles whose weakest near and far edges are strongest, in any of the profiles."""
    best = _Comb(_LEAST_BEAT, 0, 0, 0, 0)
    # A pitch that is no whole number puts an edge on either of two pixels.
    wide = np.maximum(profiles, 0.8 * cv2.dilate(profiles, np.ones((1, 3), np.uint8)))
    for pitch in pitches.tolist():
        room = wide.shape[1] - round((count - 1) * pitch)
        least, most = round(_TILE_SHARE[0] * pitch), round(_TILE_SHARE[1] * pitch)
        if room <= most:
            break
        beat = np.minimum.reduce([wide[:, (x := round(n * pitch)) : x + room] for n in range(count)])
        far = cv2.dilate(beat, np.ones((1, most - least), np.uint8), anchor=(0, 0))[:, least:]
        both = np.sqrt(beat[:, :-least] * far)
        if both.max() > best.strength:
            band, start = (int(n) for n in np.unravel_index(both.argmax(), both.shape))
            size = least + int(beat[band, start + least : start + most].argmax())
            best = _Comb(float(both.max()), start, pitch, size, count)
    return best if best.tiles else None


def _whole(comb: _Comb, profile: _Floats) -> _Comb:
    """The comb with all its tiles. Its far edges may have been the next tiles' near ones, which loses one."""
    sizes = range(round(_TILE_SHARE[0] * comb.pitch), round(comb.pitch) - 2)
    same_start = [comb._replace(size=size) for size in sizes]
    same_end = [comb._replace(start=comb.start + comb.size - size, size=size) for size in sizes]

    def weakest(other: _Comb) -> float:
        return min(_strength(other, place, profile) for place in range(other.tiles))

    least = max(_LEAST_BEAT, _RIVAL * weakest(comb))
    sound = [comb, *(other for other in (*same_start, *same_end) if weakest(other) > least)]
    grown = (_extended(one, profile, max(_GOES_ON * weakest(one), _LEAST_BEAT)) for one in sound)
    return max(grown, key=lambda one: (one.tiles, weakest(one), one.size))


def _extended(comb: _Comb, profile: _Floats, least: float) -> _Comb:
    first, last = 0, comb.tiles - 1
    while _strength(comb, first - 1, profile) > least:
        first -= 1
    while _strength(comb, last + 1, profile) > least:
        last += 1
    return comb._replace(start=comb.start + first * comb.pitch, tiles=last - first + 1)


def _strength(comb: _Comb, place: int, profile: _Floats) -> float:
    """That of a tile's weaker edge."""
    edges = [round(comb.start + place * comb.pitch + side) for side in (0, comb.size)]
    return min(float(profile[max(x - 1, 0) : max(x + 2, 0)].max(initial=0)) for x in edges)
