"""Measures reading beside decoding, a reread, and how time and memory grow with the pixel count.

    python -m benchmarks.reading FOLDER...

Each image's language comes from its label, if it has one. Times within a process are CPU times on one thread.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from pathlib import Path
from statistics import median

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cv2
import numpy as np

from bot.config import load_config
from bot.interpret import Reader
from tests.vision.camera import photographed
from vision.geometry import Pixels
from vision.image import load_image
from vision.reader import find_grids, reread

_SAMPLE = Path(__file__).parent.parent / "fixtures" / "light.png"
_READ = ("-m", "bot", "read", "--json")
_DECODE = "import sys, cv2\nfor name in sys.argv[1:]: cv2.imread(name)"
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
    bare = cv2.resize(pixels[:90], _DESKTOPS[0])
    print(
        f"Searching a bare 1920x1080 desktop: {1000 * cpu_seconds(find_grids, bare, 'ab', repeats=3):.0f} ms"
    )


def whole_process(*command: str) -> tuple[float, float, float]:
    """Its wall and CPU seconds, workers included, and its peak megabytes."""
    start = time.perf_counter()
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def report_processes(images: list[Path]) -> None:
    names = [str(image) for image in images if language_of(image) == "en"]
    decoding, reading = whole_process("-c", _DECODE, *names), whole_process(*_READ, *names)
    print(f"{len(names)} images as whole processes, decoding beside `wordlebot read`:")
    for kind, floor, ours in zip(("wall", "CPU"), decoding, reading, strict=False):
        print(f"  {kind}: {floor:.2f} s and {ours:.2f} s, {ours / floor:.2f} times as long")


def report_large_pictures() -> None:
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(1) as pool:
        # A child's peak starts from its parent's size, so the pictures are made elsewhere.
        for name, image in pool.submit(save_large_pictures, folder).result().items():
            wall, cpu, peak = whole_process(*_READ, image)
            print(f"{name}: {wall:.2f} s, {cpu:.2f} s of CPU, {peak:.0f} MB")


def save_large_pictures(folder: str) -> dict[str, str]:
    screen, photo = f"{folder}/4k.png", f"{folder}/photo.jpg"
    cv2.imwrite(screen, desktop(*_DESKTOPS[1]))
    page = cv2.copyMakeBorder(load_image(_SAMPLE), 0, 0, 227, 226, cv2.BORDER_REPLICATE)
    cv2.imwrite(photo, photographed(page, seed=1, zoom=2400 / len(page)))
    state = reader_for("en").read(load_image(photo)).state
    return {"A 4K screenshot": screen, f"A 12-megapixel photo, {state}": photo}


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
    report_large_pictures()
    report_processes(images)
    report_batch(images)
    report_reread()
    report_growth()


if __name__ == "__main__":
    main()
