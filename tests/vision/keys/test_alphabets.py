import numpy as np
import pytest

from solver.game.alphabets import alphabet_of, capitals
from tests.vision.letters.drawing import BLACK, GREY, WHITE, face, write
from vision.geometry import Box
from vision.keys.keyboard import find_keyboard, keyboard_letters

LAYOUTS = {
    "en": "abcdefgh ijklmnop qrstuvwx yz",
    "fr": "azertyuiop qsdfghjklm wxcvbn",
    "sv": "qwertyuiopå asdfghjklöä zxcvbnm",
    "tr": "ertyuıopğü asdfghjkl şizcvbnmöç",
    "ru": "йцукенгшщзхъ фывапролджэ ячсмитьбю",
    "uk": "йцукенгшщзхї фівапролджє ґячсмитьбю",
}


def keyboard(rows, cap_of, side=36):
    """Small keys, each as wide as its cap needs, and their boxes."""
    pixels, boxes = np.full((220, 640, 3), 255, np.uint8), {}
    for n, row in enumerate(rows):
        x = 30
        for key in row:
            width = side + 12 * (key in "mwжшщю") - 6 * (key in "iıl") if len(key) == 1 else 2 * side + 14
            box = boxes[key] = Box(x, 20 + n * (side + 5), width, side)
            blank = face(width, side, WHITE, GREY, thickness=1, radius=4)
            box.crop(pixels)[:] = write(blank, cap_of(key), BLACK, 0.5 if len(key) == 1 else 0.4, weight=500)
            x += width + 4
    return pixels, boxes


@pytest.mark.parametrize("is_raised", [True, False])
@pytest.mark.parametrize("language", LAYOUTS)
def test_small_uneven_keyboards_with_the_language_known_or_not(language, is_raised):
    pixels, boxes = keyboard(
        LAYOUTS[language].split(), lambda key: capitals(key, language) if is_raised else key
    )
    keys = find_keyboard(pixels, (), alphabet_of(language)).keys
    assert keys.keys() == boxes.keys()
    assert all(keys[key].overlap(box).area > 0.7 * box.area for key, box in boxes.items())
    letters = keyboard_letters(pixels, ())
    assert letters <= boxes.keys()
    assert len(letters) >= len(boxes) - 2


def test_a_known_layout_does_not_overrule_a_clear_key():
    pixels, boxes = keyboard(["qwertyuiop", "asdfghjkl", "xzcvbnm"], str.upper)
    keys = find_keyboard(pixels, (), alphabet_of("en")).keys
    assert keys["x"].overlap(boxes["x"]).area


def test_enter_and_backspace_in_cyrillic():
    *rows, last = LAYOUTS["ru"].split()
    pixels, boxes = keyboard([*rows, ["Стереть", *last, "Ввод"]], str)
    found = find_keyboard(pixels, (), alphabet_of("ru"))
    assert found.enter.overlap(boxes["Ввод"]).area
    assert found.backspace.overlap(boxes["Стереть"]).area


def test_no_keyboard_has_no_letters():
    assert keyboard_letters(np.zeros((200, 300, 3), np.uint8), ()) == frozenset()
