import numpy as np
import pytest

from bot.desktop.geometry import Frame, Rect
from bot.loop.scene.witness import Paint, Witness


@pytest.mark.parametrize("is_letter", [False, True])
def test_a_bold_letter_is_writing_and_a_key_that_lights_up_is_not(is_letter):
    pixels, witness = np.full((200, 300, 3), 255, np.uint8), Witness()
    witness.news(Frame(pixels.copy(), Rect(0, 0, 300, 200)), (), 60, 0)
    pixels[50:80, 50:72] = 0
    if is_letter:
        pixels[[*range(57, 62), *range(68, 73)], 58:72] = 255
    assert len(witness.news(Frame(pixels, Rect(0, 0, 300, 200)), (), 60, 1).marks) == is_letter


def watching(*drawings):
    """The news after each drawing, a second apart."""
    pixels, witness = np.full((200, 400, 3), 255, np.uint8), Witness()
    witness.news(Frame(pixels.copy(), Rect(0, 0, 400, 200)), (), 60, 0)
    for now, (rows, columns, level) in enumerate(drawings, 1):
        pixels[rows, columns] = level
        yield witness.news(Frame(pixels.copy(), Rect(0, 0, 400, 200)), (), 60, now)


def test_a_box_that_lights_up_long_after_other_news_is_still_watched():
    toast, box = (slice(10, 40), slice(10, 200), 0), (slice(100, 140), slice(10, 300), 90)
    *_, last = watching(toast, toast, box, box)
    assert len(last.panels) == 2


def test_what_keeps_changing_is_no_news():
    *_, last = watching(*((slice(10, 40), slice(10, 200), level) for level in (0, 60, 120, 180)))
    assert last.panels == ()


@pytest.mark.parametrize(
    ("colour", "is_paint"),
    [((0, 128, 0), True), ((0, 165, 255), True), ((0, 0, 255), False), ((4, 100, 133), False)],
)
def test_green_or_yellow_writing_is_paint_and_red_is_not(colour, is_paint):
    pixels, paint = np.full((200, 300, 3), 255, np.uint8), Paint()
    assert not paint.has_grown(Frame(pixels, Rect(0, 0, 300, 200)))
    pixels[50:62, 50:54] = colour
    assert paint.has_grown(Frame(pixels, Rect(0, 0, 300, 200))) == is_paint


def test_a_key_inside_another_that_lights_up_is_no_news():
    key = slice(20, 100), slice(20, 100)
    pixels, witness = np.full((200, 300, 3), 255, np.uint8), Witness()
    witness.news(Frame(pixels.copy(), Rect(0, 0, 300, 200)), (), 100, 0)
    pixels[key], pixels[48:72, 48:72], pixels[50:70, 50:70] = 0, 255, 0
    assert witness.news(Frame(pixels, Rect(0, 0, 300, 200)), (), 100, 1).marks == ()


def test_paint_that_was_there_at_the_mark_is_not_new():
    pixels, paint = np.full((200, 300, 3), 255, np.uint8), Paint()
    paint.has_grown(Frame(pixels, Rect(0, 0, 300, 200)))
    pixels[50:80, 50:80] = 0, 128, 0
    assert paint.has_grown(Frame(pixels, Rect(0, 0, 300, 200)))
    paint.mark()
    assert not paint.has_grown(Frame(pixels, Rect(0, 0, 300, 200)))


@pytest.mark.parametrize("has_echo", [False, True])
def test_falling_snow_is_soon_no_news_and_a_letter_amid_it_still_is(has_echo):
    witness = Witness()
    for frame in range(30):
        pixels = np.full((400, 400, 3), 255, np.uint8)
        pixels[10 + 12 * frame : 18 + 12 * frame, 30:38] = 0
        if has_echo and frame > 3:
            pixels[100:110, 200:206] = 0
        news = witness.news(Frame(pixels, Rect(0, 0, 400, 400)), (), 60, frame / 20)
        if frame == 3:
            witness.mark()
    assert [(mark.x, news.still > 0.2) for mark in news.marks] == [(200, True)] * has_echo
