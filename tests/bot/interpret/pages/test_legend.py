import pytest

from bot.config import load_config
from bot.interpret.pages._legend import Legends
from tests.bot.interpret.pages.drawing import GREY, WHITE, Canvas
from tests.bot.interpret.pages.test_moves import READER
from vision.geometry import Box

LEGENDS = Legends(load_config().page)
GREEN, YELLOW, BLUE = 120, 50, 215
PAINTS = {GREEN: (80, 170, 80), YELLOW: (40, 180, 210)}


@pytest.mark.parametrize(
    ("text", "correct"),
    [
        (
            "green: right letter, right place. yellow: right letter, wrong place. grey: not in the word.",
            GREEN,
        ),
        ("yellow: right letter, right place. green: right letter, wrong place.", YELLOW),
        ("blue = right place|pink = wrong place|black = not in word", BLUE),
        ("amarillo: lugar correcto|verde: en otro lugar|gris: no está", YELLOW),
        ("a letter in the right place turns yellow, and one|in the wrong place turns green.", YELLOW),
        ("not there: grey|wrong place: yellow|right place: green", GREEN),
        ("guess fast, but think|gelb heißt richtig, grün heißt falsche stelle", YELLOW),
        ("green: bullseye. yellow: right letter.", None),
        ("green: right place. yellow: right letter.", None),
        ("green: bullseye|yellow: right letter|grey: wrong", None),
        ("if it is elsewhere it turns|yellow, and if it is right it turns|green", None),
        ("move a yellow letter to the right place. do not touch a green one.", None),
        ("green: bullseye|yellow: right letter|red: not in the word", None),
        ("the green door is not the right one", None),
    ],
)
def test_a_legend_counts_only_if_it_calls_one_colour_right_and_another_wrong(text, correct):
    legend = LEGENDS.in_words(text.split("|"))
    assert (legend and legend.correct) == correct


def shown(hues, style, texts=("Right place", "Wrong place", "Not in the word")):
    canvas = Canvas()
    for n, (text, paint) in enumerate(zip(texts, (*map(PAINTS.get, hues), GREY), strict=True)):
        y = 150 + 50 * n
        canvas.panel(Box(170, y - 10, 20, 20) if style == "swatch" else Box(185, y - 18, 150, 36), paint)
        canvas.text(text, 200, y, ink=WHITE if style == "chip" else None, centred=False)
    return READER.read(canvas.pixels).brief


@pytest.mark.parametrize("style", ["swatch", "chip"])
@pytest.mark.parametrize("hues", [(GREEN, YELLOW), (YELLOW, GREEN)])
def test_a_legend_may_show_its_colours(hues, style):
    legend = shown(hues, style).legend
    assert (legend.correct, *legend.others) == pytest.approx(hues, abs=3)


def test_a_legend_is_a_sign_of_a_game_only_if_it_is_about_words():
    assert shown((GREEN, YELLOW), "swatch").sets_a_task
    assert not shown((GREEN, YELLOW), "swatch", ("Right letter", "Wrong place", "Invalid")).sets_a_task
    assert not shown((GREEN, YELLOW), "swatch", ("Right word", "Wrong word", "Skipped")).sets_a_task
