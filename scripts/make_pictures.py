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


def overlay(server: PracticeServer, desktop: PrivateDesktop) -> None:
    desktop.open_browser(server.url(), app=True)
    server.wait_ready()
    width, height = desktop.size
    picture = Image.new("RGB", (2 * width, height))
    for place, (theme, played) in enumerate([("light", ["crane"]), ("dark", ["audio", "stern"])]):
        server.load(answer="least", theme=theme, played=played)
        run = desktop.spawn([*_PLAY, "--dry-run", "--json"], cwd=_ROOT, stdout=subprocess.PIPE, text=True)
        assert run.stdout is not None
        next(line for line in run.stdout if "suggestion" in line)
        time.sleep(1)
        picture.paste(grab(desktop), (place * width, 0))
        run.terminate()
    picture.save(_FOLDER / "overlay.png", optimize=True)


def main() -> None:
    _FOLDER.mkdir(exist_ok=True)
    for make, size in ((animation, (1010, 660)), (overlay, (900, 660))):
        with PracticeServer() as server, PrivateDesktop(size) as desktop:
            # Pillow reads the display's cookie from this process's environment.
            os.environ["XAUTHORITY"] = desktop.env["XAUTHORITY"]
            make(server, desktop)


if __name__ == "__main__":
    main()
