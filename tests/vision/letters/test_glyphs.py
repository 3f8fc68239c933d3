import sys
from string import ascii_lowercase as ENGLISH  # noqa: N812

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.game.alphabets import alphabet_of, capitals
from solver.game.languages import LANGUAGES
from tests.vision.letters.drawing import BLACK, GREEN, GREY, WHITE, face, write
from vision.letters import CERTAIN, GREEK, read_glyphs
from vision.networks import FOLDER


def text_of(crops, alphabet=ENGLISH):
    """Each certain letter, with "?" for a doubt and "." for a blank."""
    glyphs = read_glyphs(crops, alphabet)
    return "".join("." if g.blank else g.letter if g.chance >= CERTAIN else "?" for g in glyphs)


def jpeg(tile):
    return cv2.imdecode(cv2.imencode(".jpg", tile, [cv2.IMWRITE_JPEG_QUALITY, 60])[1], cv2.IMREAD_COLOR)


def painted(tile, where, colour):
    tile = tile.copy()
    tile[where] = colour
    return tile


FACES = {
    "plain": face(),
    "tiny": face(24),
    "huge": face(300),
    "wide": face(90, 50),
    "key": face(43, 58, radius=4),
    "round": face(radius=31, thickness=3),
    "thick border": face(thickness=9),
    "very thick border": face(90, thickness=18),
    "thick ring": face(90, radius=45, thickness=15),
    "bracket": painted(painted(face(), np.s_[58:], WHITE), np.s_[50:, [0, 1, 2, 59, 60, 61]], WHITE),
    "gradient": (face() + np.linspace(-35, 35, 62)[:, None, None]).astype(np.uint8),
    "badge": painted(face(), np.s_[3:15, 47:59], WHITE),
    "watermark": painted(face(), np.s_[:, 20:34], np.add(GREEN, 10)),
}
INKS = {
    "dark": lambda letter: write(face(fill=WHITE, thickness=2), letter, BLACK),
    "low contrast": lambda letter: write(face(fill=(220, 220, 220)), letter),
    "red on a grey as bright": lambda letter: write(face(fill=(90, 90, 90)), letter, (30, 30, 230)),
    "light weight": lambda letter: write(face(), letter, weight=300),
    "large and light": lambda letter: write(face(), letter, size=0.8, weight=300),
    "black weight": lambda letter: write(face(), letter, size=0.7, weight=900),
    "shadow": lambda letter: write(write(face(), letter, BLACK, weight=700, shift=2), letter, weight=700),
    "jpeg": lambda letter: jpeg(write(face(40), letter)),
}


@pytest.mark.parametrize("name", FACES)
def test_letters_on_every_face(name):
    crops = [write(FACES[name], letter) for letter in ENGLISH.upper()]
    assert text_of([*crops, FACES[name], jpeg(FACES[name])]) == ENGLISH + ".."


def test_a_strong_watermark_is_no_ink_and_misleads_no_letter():
    marked = painted(face(), np.s_[:, 20:34], np.add(GREEN, 18))
    text = text_of([*(write(marked, letter) for letter in ENGLISH.upper()), marked])
    assert all(read in (drawn, "?") for read, drawn in zip(text, ENGLISH, strict=False))
    assert text.endswith(".")
    assert text.count("?") <= 1


@pytest.mark.parametrize("name", INKS)
def test_letters_in_every_ink(name):
    assert text_of([INKS[name](letter) for letter in ENGLISH.upper()]) == ENGLISH


@pytest.mark.parametrize("language", [language for language in LANGUAGES if language != "el"])
@pytest.mark.parametrize("is_raised", [True, False])
def test_every_alphabet_in_both_cases(language, is_raised):
    alphabet = alphabet_of(language)
    drawn = capitals(alphabet, language) if is_raised else alphabet
    crops = [write(face(), letter, weight=500) for letter in drawn]
    assert text_of(crops, alphabet) == alphabet


@pytest.mark.skipif(sys.platform != "linux", reason="scripts/setup installs this font")
@pytest.mark.parametrize("case", [str.upper, str.lower])
def test_greek_in_both_cases(case):
    crops = [write(face(), letter, typeface="DejaVuSans-Bold.ttf") for letter in case(GREEK)]
    assert text_of(crops, alphabet_of("el")) == GREEK


def test_a_mere_accent_that_the_alphabet_lacks_is_its_base_letter():
    crops = [write(face(), letter, weight=600) for letter in "ÉËÏÂÃ"]
    assert (text_of(crops, alphabet_of("nl")), text_of(crops, alphabet_of("fr"))) == ("eeiaa", "éëïâa")


def test_the_alphabet_chooses_between_twins():
    crops = [write(face(), letter) for letter in "COPTA"]
    assert (text_of(crops), text_of(crops, alphabet_of("ru"))) == ("copta", "сорта")


@pytest.mark.parametrize(
    ("drawn", "read"),
    [("I", "?"), ("IO", "io"), ("lo", "lo"), ("BRIEF", "brief"), ("blend", "blend"), ("al", "al")],
)
def test_a_bar_takes_the_case_of_its_neighbours(drawn, read):
    assert text_of([write(face(), letter) for letter in drawn]) == read


@pytest.mark.parametrize("width", [1, 2])
@pytest.mark.parametrize("typed", ["", "RAI"])
def test_a_caret_is_no_ink(typed, width):
    caret = painted(face(), np.s_[14:48, 30 : 30 + width], WHITE)
    assert text_of([*(write(face(), letter) for letter in typed), caret]) == typed.lower() + "."


def test_a_tall_bar_that_stands_on_the_baseline_is_a_letter():
    letters = [write(face(), letter) for letter in "BEAD"]
    rows = np.flatnonzero((letters[0] != face()).any(axis=(1, 2)))
    bar = painted(face(), np.s_[rows[0] - 5 : rows[-1] + 1, 29:33], WHITE)
    assert text_of([*letters, bar]) != "bead."


@pytest.mark.parametrize("where", [np.s_[29:34, 29:34], np.s_[41:44, 20:42]])
def test_a_placeholder_is_no_ink(where):
    assert text_of([painted(face(), where, WHITE)]) == "."


def test_an_l_is_not_short_beside_the_letters_of_an_enlarged_row():
    crops = [write(face(50), letter) for letter in "sale"] + [write(face(64), letter) for letter in "bd"]
    assert text_of(crops) == "salebd"


def test_what_is_no_letter_of_the_alphabet_is_doubtful():
    marks = [*"23456789?#+ÓŁĄŻÄÑÇÅČЖЯБ", "12", "OK"]
    crops = [write(face(), mark, weight=600) for mark in marks] + [write(face(), "ENTER", size=0.22)]
    assert text_of(crops) == "?" * len(crops)


@pytest.mark.parametrize("letter", "BEOQRW")
def test_a_spoilt_letter_is_doubtful(letter):
    tile = write(face(), letter, weight=700)
    squashed = painted(
        face(fill=WHITE), np.s_[20:42], cv2.resize(tile, (62, 22), interpolation=cv2.INTER_AREA)
    )
    covered = [painted(tile, where, BLACK) for where in (np.s_[:28], np.s_[35:], np.s_[:, 33:])]
    assert text_of([squashed, *covered]) == "????"
    assert text_of([tile[28:], tile[:35]]) in ("??", "?.", ".?", "..")


@pytest.mark.parametrize("side", [62, 250])
def test_the_ink_has_its_colour_and_box(side):
    tile = write(face(side, fill=GREY), "H", (20, 240, 250), weight=700)
    (glyph,) = read_glyphs([tile], ENGLISH)
    assert np.abs(np.subtract(glyph.ink, (20, 240, 250))).max() < 10
    assert (
        np.abs(np.subtract(glyph.box, cv2.boundingRect((tile[..., 2] > 180).view(np.uint8)))).max()
        <= side / 40
    )


@given(st.integers(0, 130), st.integers(0, 130), st.integers(1, 30), st.integers(0, 999))
def test_any_crop_gives_chances_that_add_up(width, height, grain, seed):
    noise = np.random.default_rng(seed).integers(0, 256, (130 // grain + 1,) * 2 + (3,), np.uint8)
    (glyph,) = read_glyphs([noise.repeat(grain, 0).repeat(grain, 1)[:height, :width]], ENGLISH)
    chances = [chance for _, chance in glyph.ranked]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= sum(chances) <= 1.0001
    assert glyph.blank == (glyph.box is None) == (not chances)


def test_the_weights_are_under_three_megabytes():
    assert 0 < sum(path.stat().st_size for path in FOLDER.glob("*.onnx")) < 3_000_000


def test_digits_and_signs_are_read_in_a_game_that_has_them():
    symbols = "0123456789+-*/=()"
    assert text_of([write(face(), symbol, weight=600) for symbol in symbols], symbols) == symbols


def test_an_i_keeps_a_dot_that_stands_high():
    tile = face(75)
    for stroke in (np.s_[26:49, 35:40], np.s_[26:28, 30:40], np.s_[47:49, 30:44], np.s_[14:19, 35:40]):
        tile[stroke] = WHITE
    assert text_of([*(write(face(75), letter) for letter in "ra"), tile]) == "rai"


def test_one_small_letter_amid_capitals_is_in_doubt_since_an_ornate_q_can_pass_for_a_g():
    assert text_of([write(face(), letter) for letter in "TREATgUAD"]) == "treat?uad"


def test_coloured_letters_on_a_grey_texture_are_certain():
    stone = np.random.default_rng(1).integers(100, 170, (56, 56, 1), np.uint8).repeat(3, axis=2)
    tiles = [write(face(fill=WHITE), letter, (140, 50, 50)) for letter in "SALET"]
    crops = [
        np.where(tile.min(axis=2, keepdims=True) < 128, tile, cv2.resize(stone, tile.shape[1::-1]))
        for tile in tiles
    ]
    assert text_of(crops) == "salet"
