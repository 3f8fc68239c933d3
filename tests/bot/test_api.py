import subprocess
import sys

import cv2
import pytest
from PIL import Image

import bot
from tests.conftest import ROOT

WON = ROOT / "fixtures/won.png"


@pytest.mark.parametrize(
    "opened",
    [str, lambda path: path.read_bytes(), Image.open, lambda path: cv2.imread(str(path))],
    ids=["path", "bytes", "Pillow", "OpenCV"],
)
def test_every_kind_of_picture_reads_as_the_command_does(cli, opened):
    game = bot.read(opened(WON))
    rows = cli("read", WON, "--json").record["boards"][0]["guesses"]
    assert (game.state, [clue._asdict() for clue in game.boards[0].clues]) == ("settled", rows)


@pytest.mark.parametrize("source", ["missing.png", "just\nwords", b"junk", 7, "X/6\n🟨🟨⬛⬛🟨"])
def test_what_cannot_be_read_is_a_value_error(source):
    with pytest.raises(ValueError, match=r"\w"):
        bot.read(source)


def test_importing_loads_nothing_heavy():
    program = "import sys, bot; print({'numpy', 'cv2', 'mss', 'pyautogui', 'bot.desktop'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True) == "set()\n"
