from functools import partial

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
        ("green = right place, yellow = wtong place", GREEN),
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


def in_a_line(hues, *, is_after, last=GREY):
    canvas, x = Canvas(), 100
    for text, paint in zip(
        ("right place", "wrong place", "absent"), (*map(PAINTS.get, hues), last), strict=True
    ):
        if is_after:
            x = canvas.text(text, x, 200, centred=False) + 5
        x = canvas.panel(Box(x, 192, 16, 16), paint).right + 5
        x = x + 5 if is_after else canvas.text(text, x, 200, centred=False) + 5
    return canvas


def with_examples(hues, lead=""):
    canvas = Canvas()
    canvas.text(lead, 180, 78, centred=False)
    texts = ("W is in the correct spot.", "E is in the wrong spot.", "A is not in the word.")
    for n, (text, paint) in enumerate(zip(texts, (*map(PAINTS.get, hues), GREY), strict=True)):
        canvas.keys("WEARY", 120 + 100 * n, 180)
        tile = canvas.panel(Box(180 + 50 * n, 98 + 100 * n, 44, 44), paint)
        canvas.text("WEA"[n], *tile.centre, 24, WHITE)
        canvas.text(text, 180, 165 + 100 * n, centred=False)
    return canvas


def in_a_close_list(hues):
    canvas = Canvas()
    for n, (text, hue) in enumerate((("wrong spot", hues[1]), ("right spot", hues[0]), ("not there", None))):
        canvas.panel(Box(170, 141 + 23 * n, 18, 18), PAINTS.get(hue, GREY))
        canvas.text(text, 194, 150 + 23 * n, centred=False)
    return canvas


@pytest.mark.parametrize(
    "draw",
    [
        partial(in_a_line, is_after=False),
        partial(in_a_line, is_after=False, last=(60, 60, 220)),
        partial(in_a_line, is_after=True),
        with_examples,
        partial(with_examples, lead="Each guess must be a word, not a name."),
        partial(with_examples, lead="The colours show if a letter is right."),
        in_a_close_list,
    ],
)
@pytest.mark.parametrize("hues", [(GREEN, YELLOW), (YELLOW, GREEN)])
def test_each_text_gets_the_colour_on_the_same_side(hues, draw):
    legend = READER.read(draw(hues).pixels).brief.legend
    assert (legend.correct, *legend.others) == pytest.approx(hues, abs=3)


def test_a_legend_in_coloured_words_is_read_from_left_to_right_and_heads_no_table():
    canvas, x = Canvas(), 150
    parts = (
        ("orange", (20, 120, 240)),
        (" = right spot, ", None),
        ("purple", (220, 60, 150)),
        (" = wrong spot", None),
    )
    for text, ink in parts:
        x = canvas.text(text, x, 92, 14, ink, centred=False) + 14
    page = READER.read(canvas.pixels, [canvas.board()._replace(x=140, width=380)])
    assert (page.brief.legend, page.other_purpose) == ((30, (280,)), "")


def test_a_legend_of_places_makes_a_code_a_game():
    canvas = Canvas()
    canvas.text("Crack the PIN", 320, 40, 28)
    canvas.text("Green: right digit, right place. Yellow: right digit, wrong place.", 320, 80)
    page = READER.read(canvas.pixels, [canvas.board()])
    assert (page.brief.sets_a_task, page.other_purpose) == (True, "")


def test_a_legend_that_can_be_read_in_two_ways_is_not_read():
    canvas = with_examples((GREEN, YELLOW), lead="A letter may be in the wrong place.")
    assert READER.read(canvas.pixels).brief.legend is None


def test_a_right_letter_is_not_taken_for_the_right_place():
    assert shown((GREEN, YELLOW), "swatch", ("Bullseye", "Right letter", "Wrong place")).legend is None
