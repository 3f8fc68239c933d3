from math import dist

import numpy as np
import pytest

from tests.vision.drawing import ALPHABET, Page, drawn
from vision.geometry import Box
from vision.keys.keyboard import _Block, _Key, _lettered, find_keyboard
from vision.keys.keycaps import read_cap
from vision.keys.layouts import known_letters
from vision.reader import find_grids
from vision.slots.faces import faces_of


def keyboard_of(pixels):
    return find_keyboard(pixels, find_grids(pixels, ALPHABET), ALPHABET)


def test_every_letter_has_its_key_and_its_look():
    page = Page()
    page.board(["shake"])
    boxes = page.keyboard(painted="shk")
    keyboard = keyboard_of(page.pixels)
    assert keyboard.keys == {letter: boxes[letter] for letter in ALPHABET}
    assert {letter for letter, look in keyboard.looks.items() if look.resembles(keyboard.looks["s"])} == set(
        "shk"
    )


@pytest.mark.parametrize(
    ("enter", "backspace"),
    [("ENTER", "DEL"), ("OK", "tag"), ("bent arrow", "left arrow"), ("tick", "BACK"), ("PLAY", "tag")],
)
@pytest.mark.parametrize("side", [1, -1])
def test_enter_and_backspace_are_told_by_word_or_icon_on_either_side(enter, backspace, side):
    page = Page()
    page.board()
    boxes = page.keyboard(*[enter, backspace][::side])
    keyboard = keyboard_of(page.pixels)
    # Such keys are only clicked, so their middles matter and their edges do not.
    assert dist(keyboard.enter.centre, boxes[enter].centre) < 10
    assert dist(keyboard.backspace.centre, boxes[backspace].centre) < 10


def test_a_keyboard_above_the_board_is_found():
    page = Page()
    boxes = page.keyboard(top=20)
    page.board(at=(150, 240))
    assert keyboard_of(page.pixels).keys["q"] == boxes["q"]


def test_a_full_board_is_no_keyboard():
    pixels = drawn(["shake", "crumb", "fjord", "vying", "waltz"])
    assert keyboard_of(pixels) is None
    assert find_keyboard(np.zeros((1, 1, 3), np.uint8), (), ALPHABET) is None


def test_two_keys_that_a_speck_joins_are_still_two():
    page = Page()
    page.board()
    boxes = page.keyboard()
    page.panel(Box(boxes["r"].right - 1, boxes["r"].y + 20, 8, 4), "#ececec")
    keys = keyboard_of(page.pixels).keys
    assert all(keys[letter].overlap(boxes[letter]).area > boxes[letter].area / 2 for letter in ALPHABET)


def test_the_pages_ok_below_the_keyboard_is_not_its_enter():
    page = Page(height=760)
    page.board()
    boxes = page.keyboard("bent arrow", "tag")
    button = boxes["bent arrow"].moved(200, boxes["z"].height + 6)
    page.panel(button, "#d3d6da")
    page.label(button, "OK", "#111111", 0.3)
    assert keyboard_of(page.pixels).enter == boxes["bent arrow"]


def test_a_faint_umlaut_is_told_by_its_place_in_a_nordic_row():
    assert known_letters([*"asdfghjklö", ""], [True] * 10 + [False])[10] == "ä"
    assert 10 not in known_letters([*"asdfghjkl", "", ""], [True] * 9 + [False] * 2)


def test_a_lone_key_above_the_rest_is_found():
    page = Page(height=760)
    page.board()
    boxes = page.keyboard(top=520)
    page.panel(boxes["p"].padded(1), "#ffffff")
    page.panel(lone := boxes["t"].moved(0, -58), "#d3d6da")
    page.label(lone, "P", "#111111", 0.36)
    assert keyboard_of(page.pixels).keys["p"] == lone


def test_a_sliver_of_a_key_has_no_cap():
    assert read_cap(Page().pixels[:4, :40]) is None


def test_a_second_key_for_one_letter_is_its_accented_kin_that_has_none():
    page = Page(height=760)
    page.board()
    boxes = page.keyboard(top=520)
    page.panel(lone := boxes["t"].moved(0, -58), "#d3d6da")
    page.label(lone, "U", "#111111", 0.36)
    keys = find_keyboard(page.pixels, find_grids(page.pixels, ALPHABET), f"{ALPHABET}ü").keys
    assert (keys["u"], keys["ü"]) == (boxes["u"], lone)


def test_a_wallpaper_that_passes_for_narrow_keys_loses_no_letter():
    page = Page()
    boxes = page.keyboard()
    dots = [Box(4 + 20 * n, 400, 16, 16) for n in range(28)]
    rows = [dots, [*dots[:14], *(boxes[letter] for letter in ALPHABET), *dots[14:]]]
    block = _Block([list(map(_Key, row, faces_of(page.pixels, row))) for row in rows], [])
    assert sorted(_lettered(page.pixels, block, ALPHABET)) == sorted(ALPHABET)
