"""Counts the labelled screenshots that are read right, as they are or after what befalls shared images.

    python -m benchmarks.accuracy FOLDER... [--alter jpeg shrink ...]

Each NAME.png or NAME.jpg needs a NAME.json, as scripts/make_looks.py writes them.
"""

import argparse
import json
import zlib
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import cv2

from bot.config import load_config
from bot.interpret import BoardReading, Reader, Reading
from tests.vision.camera import photographed
from tests.vision.damage import cut, toasted
from vision.geometry import Box, Pixels
from vision.image import load_image

Label = dict[str, Any]
_LEAST_PITCH = 26


def compressed(pixels: Pixels, _: Label) -> Any:
    return cv2.imdecode(cv2.imencode(".jpg", pixels, [cv2.IMWRITE_JPEG_QUALITY, 65])[1], cv2.IMREAD_COLOR)


def shrunk(pixels: Pixels, label: Label) -> Any:
    """To 60%, but with tiles no smaller than games draw them."""
    pitches = [board["box"][3] / board["rows"] for board in label.get("boards", ()) if "box" in board]
    scale = min(max([0.6, *(_LEAST_PITCH / pitch for pitch in pitches)]), 1)
    return cv2.resize(pixels, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)


def cropped(pixels: Pixels, label: Label) -> Pixels:
    boxes = [Box(*board["box"]) for board in label.get("boards", ()) if "box" in board]
    return Box.union(*boxes).padded(2).crop(pixels) if boxes and label["state"] == "settled" else pixels


def seed_of(label: Label) -> int:
    return zlib.crc32(json.dumps(label).encode())


def with_cut(pixels: Pixels, label: Label) -> Any:
    board = label["boards"][0]
    size = board["rows"], board["cols"], len(board["guesses"])
    return cut(pixels, Box(*board["box"]), *size, seed_of(label))


def with_toast(pixels: Pixels, label: Label) -> Any:
    board = label["boards"][0]
    return toasted(pixels, Box(*board["box"]), board["rows"], seed_of(label))


def can_damage(label: Label) -> bool:
    boards = label.get("boards", ())
    return label["state"] == "settled" and len(boards) == 1 and "box" in boards[0]


_DAMAGES = ("cut", "toast")
ALTERATIONS: dict[str, Callable[[Pixels, Label], Any]] = {
    "none": lambda pixels, _: pixels,
    "jpeg": compressed,
    "shrink": shrunk,
    "shrink-jpeg": lambda pixels, label: compressed(shrunk(pixels, label), label),
    "enlarge": lambda pixels, _: cv2.resize(pixels, None, fx=1.3, fy=1.3, interpolation=cv2.INTER_CUBIC),
    "night-light": lambda pixels, _: cv2.multiply(pixels, (0.6, 0.8, 1, 1)),
    "crop": cropped,
    "photo": lambda pixels, label: photographed(pixels, seed_of(label)),
    "cut": with_cut,
    "toast": with_toast,
}


@cache
def reader_for(lang: str) -> Reader:
    return Reader(load_config(solver={"lang": lang}))


def is_true(seen: BoardReading, board: Label, label: Label) -> bool:
    """A row in mid-reveal may pass for typed, and a scrolled board for the rows that show."""
    rows, truth = [tuple(clue) for clue in seen.clues], [(g["word"], g["feedback"]) for g in board["guesses"]]
    if "scrolled" in label.get("covered_by", ()):
        return any(truth[start : start + len(rows)] == rows for start in range(len(truth) + 1))
    fair = [(truth, board["pending"])]
    if label["state"] != "settled" and truth:
        fair.append((truth[:-1], truth[-1][0]))
    return seen.cols == board["cols"] and (rows, seen.pending) in fair


def verdict(reading: Reading, label: Label) -> str:
    boards = label.get("boards", [])
    if reading.state != "settled":
        return "unsure" if label["state"] == "settled" else "right"
    if label["state"] == "settled":
        pairs = zip(reading.boards, boards, strict=False)
        right = len(reading.boards) == len(boards) and all(is_true(*pair, label) for pair in pairs)
    else:
        right = all(any(is_true(seen, board, label) for board in boards) for seen in reading.boards)
    return "right" if right else "wrong"


def kind_of(label: Label) -> str:
    if label["state"] != "settled":
        return "moving, covered or no board"
    return "at rest, ambiguous palette" if "ambiguous-palette" in label.get("tags", ()) else "at rest"


def report(images: list[Path], alteration: str, seed: int) -> None:
    counts: dict[str, Counter[str]] = {}
    for image in images:
        label = json.loads(image.with_suffix(".json").read_bytes()) | {"seed": seed}
        if alteration in _DAMAGES and not can_damage(label):
            continue
        pixels = ALTERATIONS[alteration](load_image(image), label)
        reading = reader_for(label.get("alphabet", "en")).read(pixels)
        result = verdict(reading, label)
        counts.setdefault(kind_of(label), Counter())[result] += 1
        if result != "right":
            print(f"  {result} {image} {reading.reason}")
    for kind, count in sorted(counts.items()):
        tally = ", ".join(f"{count[result]} {result}" for result in ("right", "unsure", "wrong"))
        print(f"{alteration}: {count.total()} {kind}: {tally}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--alter", nargs="+", choices=ALTERATIONS, default=["none"])
    parser.add_argument("--seed", type=int, default=0, help="for photos, cuts and toasts")
    arguments = parser.parse_args()
    found = sorted(path for folder in arguments.folders for path in folder.rglob("*.[pj][np]g"))
    images = [path for path in found if path.with_suffix(".json").exists()]
    if not images:
        parser.error("the folders hold no labelled PNG or JPEG file")
    cv2.setNumThreads(1)
    for alteration in arguments.alter:
        report(images, alteration, arguments.seed)


if __name__ == "__main__":
    main()
