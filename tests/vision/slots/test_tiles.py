from dataclasses import replace
from string import ascii_lowercase

import numpy as np

from tests.vision.drawing import PLAIN, Page
from vision.geometry import Box
from vision.letters import Glyph
from vision.reader import find_grids
from vision.slots.model import Face, State
from vision.slots.tiles import _the_right_way_round

WHITE, GREY = (255, 255, 255), (170, 170, 170)


def test_the_ink_is_not_what_most_of_a_slot_shows():
    pixels, box = np.full((30, 20, 3), WHITE, np.uint8), Box(0, 0, 20, 30)
    pixels[5:25, 2:8] = GREY
    face = Face(State.TILE, 1, None, GREY, 85, 0, None)
    mended = _the_right_way_round(pixels, box, face, Glyph(False, ink=WHITE))
    assert (mended[0].fill, mended[1].ink) == (WHITE, GREY)
    assert _the_right_way_round(pixels, box, *mended) == mended


def test_a_badge_on_a_round_tile_is_no_part_of_its_letter():
    page = Page(theme=replace(PLAIN, radius=28))
    for box in page.board(["drone"], "drone")[0]:
        page.panel(Box(box.x + 40, box.y + 11, 10, 10), "#ffffff")
    assert [grid.words[0] for grid in find_grids(page.pixels, ascii_lowercase)] == ["drone"]
