"""Render labelled pages with Chromium.

    python -m scripts.detector.render FOLDER [--first 0] [--count 16000]

Each seed gives SEED.png, SEED.mask.png and SEED.json. It needs npm to fetch the fonts.
"""

import argparse
import json
import shutil
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import cv2

from scripts.detector.pages import page
from scripts.detector.pages.themes import WALLPAPERS
from scripts.detector.wallpapers import wallpaper
from scripts.headless import Tab, headless_tab
from scripts.letters import fonts

_WINDOW = (1300, 1100)
_LEAST_SIDE = 40
_BROWSERS = 3  # Each spends much of its time waiting for a frame.


def set_stage(folder: Path) -> Path:
    """Write the page in which all others are shown, with its fonts and wallpapers."""
    faces = (
        f"@font-face{{font-family:'{family}';font-weight:{weight};src:url({path.as_uri()})}}"
        for family in (*fonts.TRAINING, *fonts.DISPLAY)
        for weight in (400, 700)
        if (path := fonts.latin_file(family, weight))
    )
    (folder / "fonts.css").write_text("\n".join(faces), "utf-8")
    for seed in range(WALLPAPERS):
        cv2.imwrite(str(folder / f"wallpaper{seed}.jpg"), wallpaper(seed))
    return Path(shutil.copy(Path(__file__).with_name("page.html"), folder))


def render(tab: Tab, seed: int, folder: Path) -> None:
    shown = tab.evaluate(f"show({json.dumps(page(seed))})")
    width, height = (
        min(max(side, _LEAST_SIDE), most) for side, most in zip(shown["size"], _WINDOW, strict=True)
    )
    (folder / f"{seed}.png").write_bytes(tab.screenshot((width, height)))
    tab.evaluate("document.documentElement.className = 'mask'")
    (folder / f"{seed}.mask.png").write_bytes(tab.screenshot((width, height)))
    (folder / f"{seed}.json").write_text(json.dumps(shown["things"]), "utf-8")


def render_all(stage: Path, folder: Path, seeds: range) -> None:
    with headless_tab() as tab:
        tab.open(stage.as_uri(), _WINDOW)
        tab.evaluate(f"preload({WALLPAPERS})")
        for seed in seeds:
            render(tab, seed, folder)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render labelled pages.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--count", type=int, default=16_000)
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    fonts.install()
    seeds = range(arguments.first, arguments.first + arguments.count)
    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(_BROWSERS) as pool:
        work = partial(render_all, set_stage(Path(scratch)), arguments.folder)
        list(pool.map(work, (seeds[start::_BROWSERS] for start in range(_BROWSERS))))


if __name__ == "__main__":
    main()
