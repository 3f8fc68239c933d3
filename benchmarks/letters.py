"""Time the letter reader and the image loader, each beside OpenCV's plain decoding of the same pixels.

python -m benchmarks.letters FOLDER_OF_SCREENSHOTS
"""

import argparse
import os
import timeit
from collections.abc import Callable
from functools import partial
from pathlib import Path
from string import ascii_lowercase

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import cv2
import numpy as np

from vision.image import load_image
from vision.letters import read_glyphs

_TILES = 30


def _best_ms(*jobs: Callable[[], object], rounds: int) -> list[float]:
    times = [[timeit.timeit(job, number=1) for job in jobs] for _ in range(rounds)]
    return [1000 * min(column) for column in zip(*times, strict=True)]


def _tile(side: int, letter: str) -> np.ndarray:
    tile = np.full((side, side, 3), (100, 170, 106), np.uint8)
    cv2.putText(
        tile, letter, (side // 3, side * 2 // 3), (255, 255, 255), cv2.FontFace("sans"), side // 2, 700
    )
    return tile


def _time_letters(side: int) -> None:
    lettered = [_tile(side, letter) for letter in (ascii_lowercase * 2).upper()[:_TILES]]
    png = cv2.imencode(".png", np.hstack(lettered))[1]
    full, empty, decoding = _best_ms(
        partial(read_glyphs, lettered, ascii_lowercase),
        partial(read_glyphs, [_tile(side, " ")] * _TILES, ascii_lowercase),
        partial(cv2.imdecode, png, cv2.IMREAD_COLOR),
        rounds=200,
    )
    print(
        f"{_TILES} tiles of {side} px: {full:.2f} ms ({full / decoding:.1f}x decoding), empty {empty:.2f} ms"
    )


def _time_loading(folder: Path) -> None:
    files = [str(file) for file in sorted(folder.rglob("*")) if file.suffix in (".png", ".jpg")]
    times = [_best_ms(partial(load_image, file), partial(cv2.imread, file), rounds=2) for file in files]
    ours, plain = np.mean(times, axis=0)
    print(f"{len(files)} files: {ours:.1f} ms each ({ours / plain:.2f}x cv2.imread)")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the letter reader and the image loader.")
    parser.add_argument("folder", type=Path, nargs="?", default=Path("fixtures"))
    folder = parser.parse_args().folder
    for side in (62, 186):
        _time_letters(side)
    _time_loading(folder)


if __name__ == "__main__":
    main()
