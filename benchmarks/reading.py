"""Measures reading beside decoding, a reread, and how time and memory grow with the pixel count.

    python benchmarks/reading.py FOLDER...

Each image's language comes from its label, if it has one. Times are CPU times on one thread.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cv2
import numpy as np

from bot.config import load_config
from bot.interpret import Reader
from vision.geometry import Pixels
from vision.image import load_image
from vision.reader import find_grids, reread

_SAMPLE = Path(__file__).parent.parent / "fixtures" / "light.png"
_DESKTOPS = ((1920, 1080), (3840, 2160), (7680, 4320))


def cpu_seconds(work: Callable[..., object], *arguments: object, repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.process_time()
        work(*arguments)
        times.append(time.process_time() - start)
    return median(times)


@cache
def reader_for(lang: str) -> Reader:
    return Reader(load_config(solver={"lang": lang}))


def language_of(image: Path) -> str:
    label = image.with_suffix(".json")
    return json.loads(label.read_bytes()).get("alphabet", "en") if label.exists() else "en"


def read_file(image: Path) -> None:
    reader_for(language_of(image)).read(load_image(image))


def report_batch(images: list[Path]) -> None:
    # Turn about, so that a busy machine slows both alike.
    times = [(cpu_seconds(cv2.imread, str(image)), cpu_seconds(read_file, image)) for image in images]
    decoding, reading = np.mean(times, axis=0) * 1000
    print(f"{len(images)} images: {decoding:.1f} ms each to decode, {reading:.1f} ms to load and read")
    print(f"  reading takes {reading / decoding:.2f} times as long as decoding")


def report_reread() -> None:
    pixels, alphabet = load_image(_SAMPLE), reader_for("en").alphabet
    (grid,) = find_grids(pixels, alphabet)
    frames = {"no tile": pixels, "one row": pixels.copy(), "every tile": pixels ^ 1}
    grid.tiles[0][0].box.union(grid.tiles[0][-1].box).crop(frames["one row"])[:] ^= 1
    for changed, frame in frames.items():
        seconds = cpu_seconds(reread, frame, grid, alphabet, repeats=51)
        print(f"Rereading with {changed} changed: {seconds * 1000:.1f} ms")


def desktop(width: int, height: int) -> Pixels:
    """The sample's window, at a size to suit, on a desktop shaded from side to side."""
    pixels = cv2.resize(np.array([[(110, 70, 40), (60, 90, 150)]], np.uint8), (width, height))
    sample = load_image(_SAMPLE)
    zoom = 0.8 * height / len(sample)
    window = cv2.resize(sample, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST)
    pixels[100 : 100 + window.shape[0], 300 : 300 + window.shape[1]] = window
    return pixels


def report_growth() -> None:
    for width, height in _DESKTOPS:
        pixels, read = desktop(width, height), reader_for("en").read
        state, millis = read(pixels).state, 1000 * cpu_seconds(read, pixels, repeats=3)
        print(f"{width}x{height}: {state} in {millis:.0f} ms, {millis * 1e6 / width / height:.1f} ms/Mpx")


def report_memory() -> None:
    with tempfile.TemporaryDirectory() as folder:
        image = f"{folder}/4k.png"
        cv2.imwrite(image, desktop(*_DESKTOPS[1]))
        subprocess.run(
            [sys.executable, "-m", "bot", "read", "--json", image], capture_output=True, check=True
        )
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"`wordlebot read` on a 4K image peaks at {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    folders = parser.parse_args().folders
    images = sorted(
        path for folder in folders for path in folder.rglob("*") if path.suffix in (".png", ".jpg")
    )
    if not images:
        parser.error("the folders hold no PNG or JPEG file")
    cv2.setNumThreads(1)
    # A child's peak starts from its parent's size, so this goes first.
    report_memory()
    report_batch(images)
    report_reread()
    report_growth()


if __name__ == "__main__":
    main()
