import numpy as np

from vision.geometry import Box
from vision.letters import Glyph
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
