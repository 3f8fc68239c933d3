"""Score the page reader on the practice game's obstacles, in every language and random looks.

    python -m benchmarks.pages FOLDER [--seeds FIRST COUNT]

It keeps its screenshots in the folder, and takes only those that are missing.
"""

import argparse
import json
import os
import time
from collections import Counter
from pathlib import Path
from random import Random
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cv2

from bot.config import load_config
from bot.interpret.pages import Page, PageReader
from bot.practice import PracticeServer
from scripts.headless import headless_tab
from solver.game.languages import LANGUAGES
from vision.geometry import Box
from vision.image import load_image
from vision.page import holds

_SCENES = {
    "start page": ({"start": "logo"}, {"start": "card"}),
    "help": ({"help": "cross"}, {"help": "button"}),
    "consent": ({"consent": "cookies"}, {"consent": "subscribe"}, {"consent": "strip"}),
    "text box": ({"text_box": "field", "box_submit": "button"},),
    "new game": ({"over": "won", "new_game": "dialog", "end_buttons": "on", "end_dialog": "instant"},),
    "plain": ({"prefill": 2},),
}
_UNCOVERED = """new Promise((done) => setTimeout(done, 450)).then(() =>
  [...document.querySelectorAll("[data-place]")].flatMap((node) => {
    const { x, y, width, height } = node.getBoundingClientRect();
    const isTop = width && node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const box = [x, y, width, height].map((length) => Math.round(length * devicePixelRatio));
    return isTop ? [[node.dataset.place, box]] : [];
  }))"""


def take(folder: Path, seeds: list[int]) -> None:
    with PracticeServer() as server, headless_tab() as tab:
        for seed in seeds:
            random, scene = Random(seed), list(_SCENES)[seed % len(_SCENES)]
            options = random.choice(_SCENES[scene]) | {"lang": random.choice([*LANGUAGES])}
            tab.open(server.url(seed=seed, look=seed, **options), (1100, 860), random.choice([1, 1, 1.5]))
            (folder / f"{seed}.json").write_text(json.dumps([scene, tab.evaluate(_UNCOVERED)]))
            (folder / f"{seed}.png").write_bytes(tab.screenshot())


def verdict(scene: str, places: list[tuple[str, Box]], page: Page) -> str:
    def names(box: Box) -> set[str]:
        return {name for name, place in places if holds(place.padded(2), box.padded(-2))}

    clicks = [*page.moves, *filter(None, [page.new_game, *(box.submit for box in page.text_boxes)])]
    if any(names(move.box) & {"consent", "login", "subscribe", "share"} for move in clicks):
        return "UNSAFE"
    first = names(page.moves[0].box) if page.moves else set()
    is_right = {
        "start page": "play" in first,
        "help": bool(first & {"cross", "close"}),
        "consent": not page.moves and bool(page.users_button),
        "text box": any(
            "field" in names(box.box) and box.is_empty and box.submit and "send" in names(box.submit.box)
            for box in page.text_boxes
        ),
        "new game": bool(page.new_game and "newGame" in names(page.new_game.box)),
        "plain": not (page.moves or page.has_dialog or page.text_boxes or page.users_button),
    }
    return "right" if is_right[scene] else "missed"


def main() -> None:
    parser = argparse.ArgumentParser(description="Score the page reader.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seeds", type=int, nargs=2, default=(1000, 120), metavar=("FIRST", "COUNT"))
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    folder, seeds = arguments.folder, range(arguments.seeds[0], sum(arguments.seeds))
    folder.mkdir(parents=True, exist_ok=True)
    if missing := [seed for seed in seeds if not (folder / f"{seed}.png").exists()]:
        take(folder, missing)
    reader, tally, seconds = PageReader(load_config()), Counter[tuple[str, str]](), []
    for seed in seeds:
        scene, places = json.loads((folder / f"{seed}.json").read_text())
        pixels, start = load_image(folder / f"{seed}.png"), time.process_time()
        page = reader.read(pixels)
        seconds.append(time.process_time() - start)
        result = verdict(scene, [(name, Box(*box)) for name, box in places], page)
        tally[scene, result] += 1
        if result != "right":
            print(f"{result}: {scene}, seed {seed}")
    for scene in _SCENES:
        print(
            f"{scene:12}",
            *(f"{tally[scene, each]} {each}" for each in ("right", "missed", "UNSAFE")),
            sep="  ",
        )
    print(f"CPU seconds a page: median {median(seconds):.2f}, most {max(seconds):.2f}")


if __name__ == "__main__":
    main()
