"""Scores finding boards by itself, on pages that scripts.detector.render made from unused seeds.

    python -m benchmarks.detection FOLDER [--list]

A page counts if nothing on it moves or is covered. Its boards are found if each slot that is drawn has a
tile, and no tile lies elsewhere but in an empty row.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from string import ascii_lowercase
from typing import Any

import cv2

from vision.geometry import Box, frame_of
from vision.letters import CERTAIN
from vision.reader import find_grids
from vision.slots.model import Tile


def _holds(box: Box, tile: Tile) -> bool:
    x, y = tile.box.centre
    return abs(x - box.centre[0]) < box.width / 4 + 1 and abs(y - box.centre[1]) < box.height / 4 + 1


def verdict(label: Path) -> str | None:
    things: list[dict[str, Any]] = json.loads(label.read_bytes())
    pixels, mask = (cv2.imread(str(label.with_suffix(suffix))) for suffix in (".png", ".mask.png"))
    frame = frame_of(pixels)
    slots = {Box(*map(round, t["box"])): t["text"].lower() for t in things if t["kind"] in ("slot", "merged")}
    is_disturbed = mask[..., 1].any() or any(thing["kind"] == "moving" for thing in things)
    is_foreign = any(text not in ascii_lowercase for text in slots.values())
    if slots and (is_disturbed or is_foreign or any(box.overlap(frame) != box for box in slots)):
        return None
    tiles = [tile for grid in find_grids(pixels, ascii_lowercase) for tile in grid]
    if not slots:
        return "no game: saw a board" if tiles else "no game: saw none"
    pairs = [(text, next((t for t in tiles if _holds(box, t)), None)) for box, text in slots.items()]
    matched = [(text, tile) for text, tile in pairs if tile]
    if len(matched) < len(pairs):
        return "game: missed slots" if tiles else "game: missed it"
    if sum(not tile.glyph.blank for tile in tiles) > sum(not tile.glyph.blank for _, tile in matched):
        return "game: saw letters elsewhere"
    if not all(tile.intact for tile in tiles):
        return "game: found, but a tile seems disturbed"
    if any(
        tile.glyph.letter != text and (tile.glyph.blank or tile.glyph.chance >= CERTAIN)
        for text, tile in matched
    ):
        return "game: found, but a letter is misread"
    is_clear = all(tile.glyph.blank or tile.glyph.chance >= CERTAIN for _, tile in matched)
    return "game: found and read" if is_clear else "game: found, but a letter is unclear"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true", help="name the pages")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    verdicts = {label.stem: verdict(label) for label in sorted(arguments.folder.glob("*.json"))}
    for name, count in sorted(Counter(filter(None, verdicts.values())).items()):
        pages = [page for page, own in verdicts.items() if own == name] * arguments.list
        print(f"{count:4} {name}", *pages[:30])


if __name__ == "__main__":
    main()
