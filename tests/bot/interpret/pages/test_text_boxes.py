import numpy as np
import pytest

from bot.config import load_config
from bot.interpret.pages import Claim, PageReader
from solver.game.alphabets import alphabet_of
from tests.bot.interpret.pages.drawing import GREY, Canvas
from vision.geometry import Box

READER = PageReader(load_config())


@pytest.mark.parametrize("caret", [False, True])
@pytest.mark.parametrize(
    ("text", "ink", "held"),
    [("", None, ""), ("Your guess", GREY, ""), ("CRANE", None, "crane"), ("small", None, "small")],
)
def test_a_box_is_empty_with_a_placeholder_or_a_caret(text, ink, held, caret):
    canvas = Canvas(dark=caret)
    board, box = canvas.board(), canvas.field(text, ink, caret)
    canvas.button("Send", 420, 460)
    (found,) = READER.read(canvas.pixels, [board]).text_boxes
    assert found.box.overlap(box).area > 0.85 * box.area
    assert (found.is_empty, found.submit.label) == (not held, "send")
    assert READER.text_in(canvas.pixels, found.box) == held


def test_a_caret_that_touches_a_placeholder_does_not_make_it_text():
    canvas = Canvas()
    box = canvas.field("Your guess", GREY)
    canvas.pixels[box.y + 13 : box.bottom - 13, box.x + 10] = 0
    assert READER.text_in(canvas.pixels, box.padded(-2)) == ""


@pytest.mark.parametrize("step", [14, 23, 26, 34])
def test_a_box_with_a_faint_border_is_found(step):
    canvas = Canvas(dark=True)
    box = canvas.panel(Box(170, 420, 270, 60), (40, 40, 40), (40 + step,) * 3, radius=12)
    canvas.pixels[box.y, box.x + 12 : box.right - 12] += 4
    assert [found.is_empty for found in READER.read(canvas.pixels).text_boxes] == [True]


@pytest.mark.parametrize(("label", "submit"), [("OK", "ok"), ("Post", None)])
def test_only_a_listed_button_submits_and_it_is_no_move(label, submit):
    canvas = Canvas()
    canvas.field()
    canvas.button(label, 420, 460)
    page = READER.read(canvas.pixels)
    assert [box.submit and box.submit.label for box in page.text_boxes] == [submit]
    assert page.moves == ()


@pytest.mark.parametrize(("drawn", "word", "language"), [("СОРТА", "сорта", "ru"), ("żółty", "żółty", "pl")])
def test_the_alphabet_tells_twins_apart(drawn, word, language):
    canvas = Canvas()
    box = canvas.field(drawn, caret=True)
    assert READER.text_in(canvas.pixels, box, alphabet_of(language)) == word


@pytest.mark.parametrize("shown", ["c", "cra", "crane", "crame", "xra"])
def test_the_word_being_typed_is_not_read_into_a_box(shown):
    canvas = Canvas()
    box = canvas.field(shown)
    assert READER.text_in(canvas.pixels, box, alphabet_of("en"), "crane") == shown


def test_a_caret_that_starts_just_under_the_dot_of_an_i_is_no_letter():
    canvas = Canvas()
    box = canvas.field("avrai")
    rows, columns = np.nonzero(box.padded(-4).crop(canvas.pixels)[..., 0] < 160)
    Box(box.x + columns.max() + 6, box.y + rows.min() + 5, 1, 18).crop(canvas.pixels)[:] = 0
    assert READER.text_in(canvas.pixels, box, alphabet_of("it"), "avrai").replace("l", "i") == "avrai"


def test_the_end_of_a_header_is_no_box():
    canvas = Canvas()
    canvas.panel(Box(480, -4, 170, 56), border=GREY, radius=0)
    assert READER.read(canvas.pixels, [canvas.board()]).text_boxes == ()


def test_each_key_is_read_back():
    for length in range(6):
        canvas = Canvas()
        box = canvas.field("lilac"[:length], caret=True)
        # In this font a small L is drawn like a capital I.
        read = READER.text_in(canvas.pixels, box, alphabet_of("en"))
        assert read.replace("l", "i") == "iiiac"[:length]


@pytest.mark.parametrize(("sentence", "text"), [("Join our newsletter.", ""), ("Good morning.", "Subscribe")])
def test_a_box_that_is_the_users_has_no_ok_to_press(sentence, text):
    canvas = Canvas()
    canvas.board()
    canvas.dialog(sentence)
    box = canvas.field(box=Box(170, 290, 200, 40))
    canvas.text(text, *box.centre)
    canvas.button("OK", 420, 310)
    page = READER.read(canvas.pixels)
    assert (page.text_boxes, page.moves) == ((), ())


@pytest.mark.parametrize("word", ["cl", "fully", "allil", "bill"])
def test_no_thin_letter_is_passed_over(word):
    canvas = Canvas()
    box = canvas.field(word, caret=True)
    read = READER.text_in(canvas.pixels, box, alphabet_of("en"))
    assert read.replace("l", "i") == word.replace("l", "i")


@pytest.mark.parametrize("width", [48, 64])
def test_a_round_button_submits(width):
    canvas = Canvas(dark=True)
    canvas.field()
    canvas.panel(Box(420 - width // 2, 436, width, 48), border=canvas.ink, radius=24)
    canvas.text("OK", 420, 460)
    assert READER.read(canvas.pixels).text_boxes[0].submit.label == "ok"


@pytest.mark.parametrize(
    ("placeholder", "claim"),
    [("Your guess", Claim.GAMES), ("Your email", Claim.FOREIGN), ("About", Claim.FOREIGN)],
)
def test_a_bare_placeholder_may_be_a_box_that_ends_before_its_button(placeholder, claim):
    canvas = Canvas()
    canvas.text(placeholder, 290, 460, ink=GREY)
    canvas.button("OK", 390, 460)
    page = READER.read(canvas.pixels, [canvas.board()])
    (found,) = page.undrawn_boxes
    assert (page.text_boxes, found.claim, found.submit.label) == ((), claim, "ok")
    assert found.box.x < 250 < 330 < found.box.right < found.submit.box.x


def test_a_lone_rule_may_be_a_box_and_the_one_under_a_heading_is_not():
    canvas = Canvas()
    canvas.text("Statistics", 320, 100)
    for y in (115, 400):
        Box(200, y, 240, 2).crop(canvas.pixels)[:] = 90
    assert [found.box.bottom for found in READER.read(canvas.pixels).undrawn_boxes] == [400]


@pytest.mark.parametrize(
    "link", ["Buy more words", "Word list", "Yesterday's word", "Guess the song", "Undo guess"]
)
def test_a_grey_link_is_no_prompt(link):
    canvas = Canvas()
    canvas.text(link, 320, 460, ink=GREY)
    assert {box.claim for box in READER.read(canvas.pixels, [canvas.board()]).undrawn_boxes} == {
        Claim.FOREIGN
    }


def test_a_placeholder_on_a_rule_needs_no_button():
    canvas = Canvas()
    canvas.text("Your guess", 320, 440, ink=GREY)
    Box(220, 458, 200, 2).crop(canvas.pixels)[:] = 90
    assert [box.claim for box in READER.read(canvas.pixels).undrawn_boxes] == [Claim.GAMES]


def test_a_short_first_word_whose_letters_touch_is_no_icon():
    canvas = Canvas()
    box = canvas.panel(Box(200, 440, 150, 40), (218, 216, 216))
    end = canvas.text("T", 212, 460, 22, GREY, centred=False)
    canvas.text("u  palabra", end - 4, 460, 22, GREY, centred=False)
    canvas.button("OK", 400, 460)
    page = READER.read(canvas.pixels)
    assert ([found.box.x <= box.x + 2 for found in page.text_boxes], page.moves) == ([True], ())


def test_a_caret_in_an_empty_box_is_no_icon():
    canvas = Canvas()
    box = canvas.field(caret=True)
    canvas.button("Guess", 430, 460)
    (found,) = READER.read(canvas.pixels).text_boxes
    assert found.box.x <= box.x + 2


@pytest.mark.parametrize(("label", "talks"), [("Guess", True), ("Search", False)])
def test_a_box_and_its_button_can_talk_of_guessing_together(label, talks):
    canvas = Canvas()
    canvas.field("Your word", ink=(150, 150, 150))
    canvas.button(label, 430, 460)
    assert READER.read(canvas.pixels).talks_of_guessing == talks


@pytest.mark.parametrize("shown", ["54", "54-", "54-36", "54-36=", "543618", "54-36=18"])
def test_a_sign_is_read_only_where_it_shows(shown):
    canvas = Canvas()
    box = canvas.field(shown)
    assert READER.text_in(canvas.pixels, box, "0123456789+-*/=", "54-36=18") == shown


@pytest.mark.parametrize("shown", ["", "c", "crane"])
def test_a_cross_that_clears_the_box_is_no_letter(shown):
    canvas = Canvas()
    box = canvas.field(shown)
    canvas.cross(box.right - 18, box.centre[1])
    assert READER.text_in(canvas.pixels, box, alphabet_of("en"), "crane") == shown


def test_a_letter_may_touch_the_side_of_its_box():
    canvas = Canvas()
    inside = canvas.field("brine").padded(-4)
    start = int(np.nonzero(inside.crop(canvas.pixels)[..., 0] < 160)[1].min())
    box = inside._replace(x=inside.x + start, width=inside.width - start)
    assert READER.text_in(canvas.pixels, box, alphabet_of("en"), "brine") == "brine"


def test_a_box_may_have_its_label_set_into_its_outline():
    canvas = Canvas()
    board, box = canvas.board(), canvas.field(box=Box(170, 440, 220, 52))
    canvas.panel(Box(180, 432, 70, 14))
    canvas.text("Your guess", 184, 440, 12, GREY, centred=False)
    (found,) = READER.read(canvas.pixels, [board]).text_boxes
    assert found.box.overlap(box).area > 0.85 * box.area
    assert (found.is_empty, found.claim) == (True, Claim.GAMES)


@pytest.mark.parametrize(("has_buttons", "count"), [(True, 4), (False, 0)])
def test_a_column_of_boxes_is_a_boards_rows_unless_each_has_a_button(has_buttons, count):
    canvas = Canvas()
    for y in range(100, 340, 60):
        canvas.field(box=Box(170, y, 200, 40))
        if has_buttons:
            canvas.button("Check", 425, y + 20)
    assert len(READER.read(canvas.pixels).text_boxes) == count


@pytest.mark.parametrize(("lead", "stays"), [("5", False), ("@", True)])
def test_what_stands_apart_at_the_start_of_a_box_is_an_icon_only_if_it_stays(lead, stays):
    empty, typed = Canvas(), Canvas()
    box = empty.field()
    typed.field()
    for canvas in (empty, typed)[: 1 + stays]:
        canvas.text(lead, box.x + 10, box.centre[1], 18, GREY, centred=False)
    empty.text("letters", box.x + 38, box.centre[1], 18, GREY, centred=False)
    typed.text("crane", box.x + (38 if stays else 10), box.centre[1], 18, centred=False)
    (found,) = READER.read(empty.pixels).text_boxes
    assert READER.text_in(typed.pixels, found.box, alphabet_of("en"), icon=found.icon) == "crane"


def test_dashes_in_a_box_that_has_its_button_are_a_placeholder():
    canvas = Canvas()
    box = canvas.field()
    canvas.text("- - - -", *box.centre, 18, GREY)
    canvas.button("Guess", 430, 460)
    assert [found.is_empty for found in READER.read(canvas.pixels).text_boxes] == [True]


def test_typed_letters_in_the_very_room_of_a_placeholders_first_word_are_no_icon():
    empty, typed = Canvas(), Canvas()
    box = empty.field("the", GREY)
    empty.text("word", box.x + 55, box.centre[1], 18, GREY, centred=False)
    typed.field("the")
    (found,) = READER.read(empty.pixels).text_boxes
    assert READER.text_in(typed.pixels, found.box, alphabet_of("en"), icon=found.icon) == "the"
