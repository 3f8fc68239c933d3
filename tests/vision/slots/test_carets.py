from tests.vision.drawing import ALPHABET, Page
from vision.geometry import Box
from vision.reader import find_grids


def test_a_thin_l_after_small_letters_is_no_caret():
    page = Page()
    boxes = page.board()[0]
    for box, letter in zip(boxes, "sa", strict=False):
        page.label(box, letter, "#111111", 0.35)
    foot = find_grids(page.pixels, ALPHABET)[0].tiles[0][1].glyph.box.bottom
    pixels = page.pixels
    Box(boxes[2].centre[0], boxes[2].y + foot - 15, 1, 15).crop(pixels)[:] = 17
    Box(boxes[2].centre[0] + 1, boxes[2].y + foot - 15, 1, 15).crop(pixels)[:] = 180
    assert [tile.glyph.letter for tile in find_grids(pixels, ALPHABET)[0].tiles[0]] == ["s", "a", "l", "", ""]


def test_a_thick_bar_that_overhangs_the_letters_is_a_caret():
    page = Page()
    slot = page.board(["slate"])[1][0]
    letter = find_grids(page.pixels, ALPHABET)[0].tiles[0][1].glyph.box
    pixels = page.pixels
    Box(slot.centre[0] - 2, slot.y + letter.y - 2, 4, letter.height + 5).crop(pixels)[:] = 17
    assert all(tile.glyph.blank for tile in find_grids(pixels, ALPHABET)[0].tiles[1])
