"""Recorded frames of the practice game, replayed to the real vision and a machine with no hands."""

import json
from dataclasses import dataclass, field, replace
from functools import cache
from unittest.mock import patch

import numpy as np
import pytest
from PIL import Image, ImageSequence

from bot.config import load_config
from bot.desktop.geometry import Frame, Rect
from bot.desktop.interface import WindowInfo
from bot.interpret.pages import PageReader
from bot.loop.events import End, Placed, Rejected, Result, Turn
from bot.loop.runner import Runner
from bot.loop.scene.boards import _oldest_first, _without_cut_last_row
from bot.loop.scene.model import Stop
from bot.loop.scene.observer import Observer
from bot.loop.scene.screen_eyes import ScreenEyes
from bot.loop.settings import Settings
from tests.bot.loop.fake import knowledge
from tests.conftest import ROOT
from tests.vision.drawing import ALPHABET, drawn
from vision.reader import find_grids, reread

# One process replays each sequence, once.
pytestmark = pytest.mark.xdist_group("following")

FOLDER = ROOT / "fixtures" / "sequences"
SEQUENCES = sorted(path.stem for path in FOLDER.glob("*.webp"))
COVERS = ["dialog-beside-a-decoy", "gone-beside-a-decoy"]
WINDOW = 1
# Left of the main monitor, so that pixels cannot pass for desktop coordinates.
ORIGIN = (-1500, 200)
# Seconds to capture and read a million pixels. The clock must feel it, or searches would never be put off.
MEGAPIXEL_SECONDS = 0.06
# A frame that stays for this many seconds gives the bot time to catch up.
AT_REST = 1.0
SLACK_PIXELS = 4
FOUND = {}


@dataclass
class Shot:
    pixels: np.ndarray
    label: dict
    events: list = field(default_factory=list)
    """All that had been told by the time that it left the screen."""

    @property
    def rows(self):
        return [(row["word"], (row["feedback"],)) for row in self.label["boards"][0]["guesses"]]

    @property
    def board(self):
        x, y, width, height = self.label["boards"][0]["box"]
        return Rect(ORIGIN[0] + x, ORIGIN[1] + y, width, height)

    @property
    def place(self):
        return self.of(Placed)[-1].rect if self.of(Placed) else None

    @property
    def told(self):
        """A row in strange colours is told as unsure, and put right by a later one."""
        return rows_of((*turns[-1].earlier, turns[-1])) if (turns := self.of(Turn)) else []

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


class Replay:
    """A desktop with one window, which shows the shots by a simulated clock."""

    hands, hears_user = None, False

    def __init__(self, shots):
        self._shots, self._time = shots, 0.0
        self._ends = np.cumsum([shot.label["seconds"] for shot in shots])
        height, width, _ = shots[0].pixels.shape
        self.monitors = (Rect(*ORIGIN, width, height),)

    def watch(self):
        settings = Settings(60, 4.0, has_hands=False, clears_obstacles=False)
        eyes = ScreenEyes(self, self.monitors, settings, knowledge(), PageReader(load_config()), self.now)
        observer = Observer(self, eyes, self.now)
        runner = Runner(settings, knowledge(), observer, None, self.now, self.sleep, self._stop, pytest.fail)
        for event in runner.events():
            for shot in self._shots[self._number() :]:
                shot.events.append(event)

    def now(self):
        return self._time

    def sleep(self, seconds):
        self._time += seconds

    def grab(self, rect):
        assert rect.overlap(self.monitors[0]) == rect
        screen = Frame(self._shots[self._number()].pixels, self.monitors[0])
        self.sleep(MEGAPIXEL_SECONDS * rect.area / 1e6)
        return Frame(screen.to_pixels(rect).crop(screen.pixels).copy(), rect)

    def focused(self):
        return WINDOW

    def window_at(self, point):
        return WINDOW

    def describe(self, window):
        return WindowInfo(self.monitors[0], "Wordle", "chromium")

    def pointer(self):
        return None

    def caps_lock(self):
        return False

    def is_anything_held(self):
        return False

    def user_input(self):
        return ()

    def _number(self):
        return int(np.searchsorted(self._ends[:-1], self._time, side="right"))

    def _stop(self):
        return Stop.INTERRUPT if self._time > self._ends[-1] else None


def find_once(pixels, alphabet):
    """Most searches are of a frame that has been searched already."""
    if (key := (pixels.shape, hash(pixels.tobytes()), alphabet)) not in FOUND:
        FOUND[key] = find_grids(pixels, alphabet)
    return FOUND[key]


@cache
def replayed(name, search_seconds=0.0):
    labels = json.loads((FOLDER / f"{name}.frames.json").read_text("utf-8"))
    with Image.open(FOLDER / f"{name}.webp") as film:
        frames = [np.asarray(frame.convert("RGB"))[..., ::-1] for frame in ImageSequence.Iterator(film)]
    shots = [Shot(pixels, label) for pixels, label in zip(frames, labels, strict=True)]
    replay = Replay(shots)

    def search(pixels, alphabet):
        replay.sleep(search_seconds)
        return find_once(pixels, alphabet)

    with patch("bot.loop.scene.boards.find_grids", search):
        replay.watch()
    return shots


def rows_of(turns):
    return [(turn.word, turn.feedback) for turn in turns]


def at_rest(name):
    """The shots that stay a while, from the first row on."""
    return [shot for shot in replayed(name) if shot.label["seconds"] >= AT_REST and shot.rows]


def edges(rect):
    return rect.x, rect.y, rect.right, rect.bottom


@pytest.mark.parametrize("name", SEQUENCES)
def test_each_row_is_told_once_and_the_win_only_after_the_last(name):
    shots = replayed(name)
    last = shots[-1]
    (end,) = last.of(End)
    assert (end.result, rows_of(end.rows), last.told) == (Result.WON, last.rows, last.rows)
    assert [turn.word for turn in last.of(Turn)] == [word for word, _ in last.rows]
    assert not last.of(Rejected)
    for shot in shots:
        assert set(rows_of(turn for turn in shot.of(Turn) if turn.is_sure)) <= set(shot.rows)
        assert not shot.of(End) or shot.rows == last.rows


@pytest.mark.parametrize("name", sorted(set(SEQUENCES) - set(COVERS)))
def test_it_keeps_up_with_a_board_in_plain_view(name):
    shots = [shot for shot in at_rest(name) if shot.label["state"] == "settled"]
    assert len(shots) > 1
    for shot in shots:
        assert edges(shot.place) == pytest.approx(edges(shot.board), abs=SLACK_PIXELS)
        assert [word for word, _ in shot.told] == [word for word, _ in shot.rows]


@pytest.mark.parametrize("name", SEQUENCES)
def test_it_never_goes_to_a_decoy_an_example_or_the_keyboard(name):
    shots = replayed(name)
    room = shots[0].board.union(*(shot.board for shot in shots)).padded(SLACK_PIXELS)
    places = [placed.rect for placed in shots[-1].of(Placed) if placed.rect]
    assert places
    assert [rect.overlap(room) for rect in places] == places


def test_a_row_that_has_scrolled_away_is_remembered():
    shot = next(shot for shot in at_rest("scrolled") if shot.label.get("covered_by") == ["scrolled"])
    x, y, right, bottom = edges(shot.board)
    second_row = y + shot.board.height / 6
    assert edges(shot.place) == pytest.approx((x, second_row, right, bottom), abs=SLACK_PIXELS)
    assert shot.told == shot.rows


def test_a_row_that_grows_under_a_toast_is_followed():
    shot = [shot for shot in at_rest("growing-under-a-toast") if shot.label["state"] == "covered"][1]
    x, _, right, bottom = edges(shot.place)
    expected = shot.board.x, shot.board.right, shot.board.bottom
    assert (x, right, bottom) == pytest.approx(expected, abs=SLACK_PIXELS)


@pytest.mark.parametrize("name", COVERS)
def test_a_covered_board_is_waited_for_and_its_new_row_read(name):
    before, covered, after, _ = at_rest(name)
    assert (covered.place, covered.told) == (None, before.rows)
    assert edges(after.place) == pytest.approx(edges(after.board), abs=SLACK_PIXELS)
    assert after.told == after.rows


def test_a_new_theme_reaches_the_overlay():
    assert [placed.dark_page for placed in replayed("new-theme")[-1].of(Placed)] == [False, True]


def test_a_slow_computer_that_joins_during_the_first_reveal_catches_up():
    last = replayed("growing-under-a-toast", search_seconds=0.4)[-1]
    assert [word for word, _ in last.told[:1]] == ["tarse"]


def test_rows_that_come_on_top_are_put_in_the_order_of_play():
    (grid,) = find_grids(drawn(("spelt", "radio")), ALPHABET)
    grid = replace(grid, tiles=grid.tiles[:2])
    assert _oldest_first(grid, "radio").words == ["radio", "spelt"]
    assert _oldest_first(grid, "spelt").words == ["spelt", "radio"]


def test_a_last_row_that_a_pane_cuts_can_be_left_out():
    pixels = drawn(("spelt",)).copy()
    (whole,) = find_grids(pixels, ALPHABET)
    pixels[whole.tiles[-1][0].box.centre[1] :] = pixels[0, 0]
    assert _without_cut_last_row(whole).rows == 6
    assert _without_cut_last_row(reread(pixels, whole, ALPHABET)).rows == 5
