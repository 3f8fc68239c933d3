import io
import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from rich.console import Console

from bot.app.annotations import prepare_targets
from bot.app.read import Result, read_images
from bot.config import load_config
from bot.inputs.folders import find_images
from bot.inputs.media import Text
from bot.interpret import Reader
from bot.views.annotate import annotated
from bot.views.read import show_json, show_tiles
from tests.vision.letters.drawing import board

GUESSES = ["crane:YYBBY", "frown:BYBBB", "facer:BBGGG"]


def save(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(".png", pixels)[1])
    return path


def records(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.fixture
def shot(tmp_path):
    return save(tmp_path / "shots" / "gra żółta.png", board(GUESSES, "ul"))


def test_json_of_a_settled_board(wordlebot, shot):
    done = wordlebot("read", "--json", f"./{shot.name}", cwd=shot.parent)
    (record,) = records(done)
    box = record["boards"][0].pop("box")
    guesses = [dict(zip(("word", "feedback"), guess.split(":"), strict=True)) for guess in GUESSES]
    assert record == {
        "image": f"./{shot.name}",
        "state": "settled",
        "boards": [{"rows": 6, "cols": 5, "pending": "ul", "guesses": guesses}],
    }
    assert box == pytest.approx([40, 40, 334, 402], abs=3)
    assert (done.returncode, done.stderr) == (0, "")


def test_a_batch_goes_on_after_a_bad_file(wordlebot, shot, tmp_path):
    (tmp_path / "empty.png").touch()
    (tmp_path / "bare").mkdir()
    blank = save(tmp_path / "blank.png", np.zeros((1, 1, 3), np.uint8))
    done = wordlebot(
        "read", "--json", tmp_path / "empty.png", tmp_path / "bare", "gone.png", blank, shot.parent
    )
    assert [record["state"] for record in records(done)] == ["error", "error", "error", "none", "settled"]
    assert all(record["reason"] and record["boards"] == [] for record in records(done)[:-1])
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 3)


def test_text_for_people(wordlebot, shot, tmp_path):
    done = wordlebot("read", shot, save(tmp_path / "blank.png", np.zeros((99, 99, 3), np.uint8)))
    assert "  FACER BBGGG\n  UL___ typed\n" in done.stdout
    assert done.stdout.endswith("2 images: 1 settled, 1 no board\n")
    assert done.returncode == 1


def test_lang_sets_the_alphabet(wordlebot, tmp_path):
    shot = save(tmp_path / "pl.png", board(["żółty:BYBGB"]))
    assert "ŻÓŁTY BYBGB" in wordlebot("read", "--lang", "pl", shot).stdout
    assert records(wordlebot("read", "--json", shot))[0]["state"] != "settled"


def test_a_long_batch_shows_progress_beside_clean_json(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    terminal = Console(file=io.StringIO(), force_terminal=True, force_interactive=True, _environ={})
    monkeypatch.setattr("bot.views.read.console", lambda stderr: terminal)
    show_json([Result(f"{n}.png", "none", "no board") for n in range(12)], 12)
    assert "12/12" in terminal.file.getvalue()
    assert [json.loads(line)["state"] for line in capsys.readouterr().out.splitlines()] == ["none"] * 12


def test_folders_are_searched_in_natural_order(tmp_path):
    wanted = ["a/turn-2.PNG", "a/turn-10.jpg", "b.webp"]
    for name in [*wanted, "notes.txt", "._b.webp", ".cache/c.png", "b.annotated.png"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert [Path(image) for image in find_images([str(tmp_path)])] == [tmp_path / name for name in wanted]


def test_annotating_beside_the_input_leaves_it_alone(wordlebot, shot):
    before = shot.read_bytes()
    (record,) = records(wordlebot("read", "--json", "--annotate", shot.parent, shot.parent))
    assert sorted(shot.parent.iterdir()) == [Path(record["annotated"]), shot]
    assert shot.read_bytes() == before != Path(record["annotated"]).read_bytes()


def test_annotations_clash_neither_with_each_other_nor_with_inputs(tmp_path):
    images = ["one/x.png", "two/X.jpg", str(tmp_path / "x.annotated.png")]
    names = [target.name for target in prepare_targets(images, tmp_path)]
    assert names == ["x-2.annotated.png", "X-3.annotated.png", "x.annotated.annotated.png"]


def test_annotating_into_a_file_is_refused(wordlebot, shot):
    done = wordlebot("read", "--annotate", shot, shot)
    assert (done.returncode, done.stdout) == (2, "")
    assert "it is a file" in done.stderr


def test_only_the_doubtful_tile_is_drawn_in_red():
    pixels = board(["crane:YYBBY", "fr7wn:BYBBB"])
    drawn = annotated(pixels, Reader(load_config()).read(pixels))[:450]
    red = (drawn[..., 2] > 200) & (drawn[..., 1] < 60)
    assert cv2.boundingRect(red.view(np.uint8)) == pytest.approx((176, 108, 62, 62), abs=5)


def test_a_picture_on_standard_input(wordlebot, shot):
    with shot.open("rb") as file:
        (record,) = records(wordlebot("read", "--json", "-", stdin=file))
    assert (record["image"], record["state"], record["boards"][0]["pending"]) == ("-", "settled", "ul")


@pytest.mark.parametrize(
    ("text", "state", "rows"),
    [("Wordle 1,234 2/6\n\n⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩", "settled", ["BYBBG", "GGGGG"]), ("Hello", "error", [])],
)
def test_text_on_the_clipboard(monkeypatch, text, state, rows):
    monkeypatch.setattr("bot.inputs.media.from_clipboard", lambda: Text("the clipboard", text))
    (result,) = read_images([], load_config(), clipboard=True)
    assert result.state == state
    assert [tuple(clue) for board in result.boards for clue in board.clues] == [("", row) for row in rows]


def test_a_long_batch_keeps_its_order(wordlebot, shot):
    names = [shot if number % 3 else f"gone-{number}.png" for number in range(9)]
    seen = [(record["image"], record["state"]) for record in records(wordlebot("read", "--json", *names))]
    assert seen == [(str(name), "settled" if name == shot else "error") for name in names]


def test_an_escape_code_in_a_name_is_shown_as_text(capsys):
    show_tiles([Result("a\x1b[2J.png", "none", ""), Result("b", "error", "No b\x1b[2J.png")], 2)
    shown = "".join(capsys.readouterr())
    assert (shown.count("\\x1b[2J.png"), "\x1b" in shown) == (2, False)
