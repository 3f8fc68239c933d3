"""Remakes the pictures in docs/images from real runs on a private display.

The animation also needs xterm and, for the share grid, a colour emoji font (fonts-noto-color-emoji).
"""

import os
import shlex
import subprocess
import sys
import time
from itertools import pairwise
from pathlib import Path

from PIL import Image, ImageGrab

from bot.practice import PracticeServer, PrivateDesktop

_ROOT = Path(__file__).parent.parent
_FOLDER = _ROOT / "docs" / "images"
_PLAY = [sys.executable, "-m", "bot", "play"]
_FRAME_SECONDS = 0.08
_LAST_FRAME_MS = 3000
_LONGEST_RUN = 60
_GAME = ["adieu", "stare", "shake", "shave"]
_SETTLE_SECONDS = 4
_BOARD_AND_PANEL, _DIALOG_AND_PANEL = (400, 20, 1160, 694), (400, 20, 1318, 694)
_TERMINAL = shlex.split("xterm -T Terminal -fa 'DejaVu Sans Mono' -fs 11 -bg '#121213' -fg '#e8e8e8' -b 14")


def grab(desktop: PrivateDesktop) -> Image.Image:
    return ImageGrab.grab(xdisplay=desktop.env["DISPLAY"])


def animation(server: PracticeServer, desktop: PrivateDesktop) -> None:
    desktop.open_browser(server.url(answer="guano"), size=(440, desktop.size[1]), app=True)
    server.wait_ready()
    typed = f"echo '$ wordlebot play'; {shlex.join(_PLAY)}; sleep {_LONGEST_RUN}"
    colours = {"LANG": "C.UTF-8", "COLORTERM": "truecolor"}
    command = [*_TERMINAL, "-geometry", "60x32+440+0", "-e", "sh", "-c", typed]
    desktop.spawn(command, cwd=_ROOT, env=desktop.env | colours)
    server.wait(lambda report: bool(report.clicks), _LONGEST_RUN)
    frames, times = [], []
    while time.time() < (server.report.ended_at or time.time()) + 1:
        frames.append(grab(desktop))
        times.append(time.monotonic())
        time.sleep(_FRAME_SECONDS)
        if times[-1] - times[0] > _LONGEST_RUN:
            raise SystemExit("The game did not end.")
    # One palette for all frames lets each store only what changed.
    palette = frames[-1].quantize(128, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    durations = [*(round(1000 * (b - a)) for a, b in pairwise(times)), _LAST_FRAME_MS]
    first.save(_FOLDER / "play.gif", save_all=True, append_images=rest, duration=durations, loop=0)


class Player:
    """Plays the practice game by hand while a dry run watches."""

    def __init__(self, desktop: PrivateDesktop, *flags: str) -> None:
        self._desktop = desktop
        self._run = desktop.spawn([*_PLAY, "--dry-run", *flags], cwd=_ROOT, stdout=subprocess.DEVNULL)
        self._panel()

    def type(self, word: str) -> None:
        self._xdotool("type", "--delay", 80, word)
        time.sleep(_SETTLE_SECONDS)

    def enter(self) -> None:
        self._xdotool("key", "Return")
        time.sleep(2 * _SETTLE_SECONDS)

    def click_panel(self) -> None:
        self._xdotool("mousemove", "--window", self._panel(), 20, 20, "click", 1)
        time.sleep(_SETTLE_SECONDS / 4)

    def photograph(self, area: tuple[int, int, int, int] = _BOARD_AND_PANEL) -> Image.Image:
        """Ends the dry run."""
        self._panel()
        picture = grab(self._desktop)
        self._run.terminate()
        self._run.wait()
        return picture.crop(area)

    def _panel(self) -> str:
        return self._xdotool("search", "--sync", "--onlyvisible", "--name", "^wordlebot$").split()[-1]

    def _xdotool(self, *arguments: object) -> str:
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(command, env=self._desktop.env, text=True, timeout=_LONGEST_RUN)


def overlay(server: PracticeServer, desktop: PrivateDesktop) -> None:
    desktop.open_browser(server.url(), app=True)
    server.wait_ready()

    def hints(theme: str, played: list[str], clicks: int) -> Image.Image:
        server.load(answer=_GAME[-1], theme=theme, played=played)
        player = Player(desktop, "--spoiler-free")
        for _ in range(clicks):
            player.click_panel()
        return player.photograph()

    def grade(theme: str, played: list[str], typed: str) -> Image.Image:
        server.load(answer=_GAME[-1], theme=theme, played=played)
        player = Player(desktop)
        player.type(typed)
        return player.photograph()

    def review(theme: str) -> Image.Image:
        server.load(answer=_GAME[-1], theme=theme, played=_GAME[:-1], end_dialog="soon")
        player = Player(desktop)
        player.type(_GAME[-1])
        player.enter()
        return player.photograph(_DIALOG_AND_PANEL)

    side_by_side("hints.png", hints("light", _GAME[:1], 1), hints("dark", _GAME[:2], 4))
    side_by_side("overlay.png", grade("light", _GAME[:1], _GAME[1]), grade("dark", _GAME[:2], "snare"))
    side_by_side("review.png", review("light"), review("dark"))


def side_by_side(name: str, left: Image.Image, right: Image.Image) -> None:
    picture = Image.new("RGB", (left.width + right.width, left.height))
    picture.paste(left)
    picture.paste(right, (left.width, 0))
    picture.save(_FOLDER / name, optimize=True)


def card() -> None:
    command = [sys.executable, "-m", "bot", "review", *_GAME, "--picture", _FOLDER / "card.png"]
    subprocess.run(command, cwd=_ROOT, stdout=subprocess.DEVNULL, check=True)


def main() -> None:
    """With names of `animation`, `overlay` or `card` as arguments, remakes only those."""
    _FOLDER.mkdir(exist_ok=True)
    wanted = sys.argv[1:] or ["animation", "overlay", "card"]
    for make, size in ((animation, (1010, 660)), (overlay, (1320, 700))):
        if make.__name__ in wanted:
            with PracticeServer() as server, PrivateDesktop(size) as desktop:
                # Pillow reads the display's cookie from this process's environment.
                os.environ["XAUTHORITY"] = desktop.env["XAUTHORITY"]
                make(server, desktop)
    if "card" in wanted:
        card()


if __name__ == "__main__":
    main()
