import io
from unittest.mock import Mock

import pyperclip
import pytest
from PIL import Image, ImageGrab

from bot.errors import UsageError
from bot.inputs.media import Picture, Text, from_clipboard, from_file
from bot.inputs.share_text import parse_share
from tests.conftest import ROOT

SCREENSHOT = ROOT / "fixtures/won.png"
GRID = "🟨🟨⬛⬛🟨\n⬛🟨🟩🟨🟩\n🟩🟩🟩🟩🟩"
FEEDBACK, WORDS = ("YYBBY", "BYGYG", "GGGGG"), ("crane", "recur", "ulcer")


def copy(monkeypatch, picture=None, text=""):
    monkeypatch.setattr(ImageGrab, "grabclipboard", Mock(side_effect=[picture]))
    monkeypatch.setattr(pyperclip, "paste", lambda: text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_is_text_in_any_unicode_encoding(tmp_path, encoding):
    (path := tmp_path / "game.png").write_bytes(GRID.encode(encoding))
    assert from_file(str(path)) == Text(str(path), GRID)


def test_standard_input_may_be_a_picture(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(SCREENSHOT.read_bytes())))
    assert from_file("-") == Picture("standard input", SCREENSHOT.read_bytes())


def test_the_clipboard_gives_a_picture_a_copied_file_or_text(monkeypatch):
    copy(monkeypatch, Image.new("RGB", (3, 2)), "ignored")
    assert Image.open(io.BytesIO(from_clipboard().data)).size == (3, 2)
    copy(monkeypatch, [str(SCREENSHOT)])
    assert from_clipboard().data == SCREENSHOT.read_bytes()
    copy(monkeypatch, OSError("not a picture"), GRID)
    assert from_clipboard().text == GRID


@pytest.mark.parametrize(("picture", "message"), [(NotImplementedError(), "xclip"), (None, "no picture")])
def test_a_clipboard_that_gives_nothing_says_why(monkeypatch, picture, message):
    copy(monkeypatch, picture)
    with pytest.raises(UsageError, match=message):
        from_clipboard()


@pytest.mark.parametrize(
    ("text", "words", "hard"),
    [
        (f"Wordle 1,234 3/6\n\n{GRID}\n", (), False),
        (f"Wordle 1.234 🎉 3/6*\r\n\r\n{GRID}\r\nWhat a lucky guess".replace("⬛", "⬜\ufe0f"), (), True),
        (f"Wordle 1 234 3/6\n{GRID}\n\ncrane, recur, ulcer", WORDS, False),
        ("🟨🟨⬛⬛🟨 ||crane|| 36\n⬛🟨🟩🟨🟩 ||recur||\nulcer 🟩🟩🟩🟩🟩", WORDS, False),
        (GRID.replace("🟩", "🟧").replace("🟨", "🟦"), (), False),
        (GRID.replace("🟩", ":large_green_square:").replace("⬛", ":black_large_square:"), (), False),
    ],
)
def test_a_share_text_gives_its_colours(text, words, hard):
    assert parse_share(text)[:3] == ((FEEDBACK,), words, hard)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"Wordle 1,234 4/6\n{GRID}", "says 4/6 but has 3 rows"),
        (GRID.replace("🟨", "🟧"), "palette"),
        (GRID[:-1], "differs in length"),
    ],
)
def test_a_share_text_that_cannot_be_trusted_is_refused(text, message):
    with pytest.raises(UsageError, match=message):
        parse_share(text)
