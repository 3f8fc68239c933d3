import numpy as np
import pytest

from bot.desktop.geometry import Frame, Rect
from bot.loop.scene.witness import Witness


@pytest.mark.parametrize("is_letter", [False, True])
def test_a_bold_letter_is_writing_and_a_key_that_lights_up_is_not(is_letter):
    pixels, witness = np.full((200, 300, 3), 255, np.uint8), Witness()
    witness.news(Frame(pixels.copy(), Rect(0, 0, 300, 200)), (), 60, 0)
    pixels[50:80, 50:72] = 0
    if is_letter:
        pixels[[*range(57, 62), *range(68, 73)], 58:72] = 255
    assert len(witness.news(Frame(pixels, Rect(0, 0, 300, 200)), (), 60, 1).marks) == is_letter
