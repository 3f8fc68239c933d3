"""Measure the letter classifier on tiles that it never saw.

python -m scripts.letters.measure              random tiles in held-out fonts, which npm fetches
python -m scripts.letters.measure FOLDER...    the tiles of labelled screenshots, such as fixtures/
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from scripts.letters import fonts, junk, tiles
from solver.game.alphabets import alphabet_of, capitals
from solver.game.languages import LANGUAGES
from vision.image import load_image
from vision.letters import CERTAIN, Glyph, read_glyphs
from vision.reader import find_grids

_LETTERS_A_BOARD = 15
_SMALL_EM = 18
_VERDICTS = ("right", "doubtful", "missed", "wrong")


class Trial(NamedTuple):
    group: str
    drawn: str | None
    """A letter, "" for an empty tile, or None for a mark that is no letter of the alphabet."""
    crop: np.ndarray


def verdict(drawn: str | None, glyph: Glyph) -> str:
    if glyph.blank:
        return "missed" if drawn else "right"
    if glyph.chance < CERTAIN:
        return "right" if drawn is None else "doubtful"
    return "right" if glyph.letter == drawn else "wrong"


def random_boards(count: int, seed: int) -> Iterator[tuple[str, list[Trial]]]:
    fonts.install()
    random = Random(seed)
    for _ in range(count):
        language = random.choice(["en", random.choice([*LANGUAGES][1:])])
        yield language, list(_random_board(random, language))


def labelled_boards(folders: list[Path]) -> Iterator[tuple[str, list[Trial]]]:
    """The boards at rest whose grid is found with the labelled shape."""
    for image in sorted(path for folder in folders for path in folder.rglob("*.[pj][np]g")):
        label = json.loads(image.with_suffix(".json").read_text(encoding="utf-8"))
        if label["state"] != "settled":
            continue
        pixels, language = load_image(image), label.get("alphabet", "en")
        grids = find_grids(pixels, alphabet_of(language))
        if [(grid.rows, grid.cols) for grid in grids] != [(b["rows"], b["cols"]) for b in label["boards"]]:
            continue
        for grid, board in zip(grids, label["boards"], strict=True):
            text = "".join(guess["word"] for guess in board["guesses"]) + board["pending"]
            pairs = zip_longest(grid, text, fillvalue="")
            yield language, [Trial("letter" if c else "empty", c, tile.box.crop(pixels)) for tile, c in pairs]


def _random_board(random: Random, language: str) -> Iterator[Trial]:
    style = tiles.random_style(random, fonts.HELD_OUT)
    is_raised = random.random() < 0.75
    size = f"under {_SMALL_EM} px" if style.em < _SMALL_EM else "capitals" if is_raised else "small letters"

    def trial(group: str, drawn: str | None, tile: np.ndarray) -> Trial:
        return Trial(group, drawn, tiles.captured(random, style, tile))

    def written(group: str, drawn: str | None, text: str) -> Iterator[Trial]:
        if mark := fonts.outline(style.family, style.weight, capitals(text, language) if is_raised else text):
            yield trial(group, drawn, tiles.lettered(random, style, mark)[0])

    for letter in random.choices(alphabet_of(language).replace("ß", ""), k=_LETTERS_A_BOARD):
        yield from written(f"{'en' if language == 'en' else 'other languages'}, {size}", letter, letter)
    yield trial("empty", "", style.face)
    if language == "en":
        yield trial("caret", "", tiles.with_caret(random, style))
        yield from written("digit 2 to 9", None, random.choice("23456789"))
        yield from written("letter outside the alphabet", None, random.choice("ąćęłńóśżäöüñçбджфыяčåø"))
        kind = random.choice(junk.KINDS)
        yield trial(kind.__name__, None, kind(random, style))


def _print_table(title: str, counts: dict[str, Counter[str]]) -> None:
    print(f"{title:32}{'tiles':>8}", *(f"{name:>9}" for name in _VERDICTS))
    for group, count in counts.items():
        print(f"{group:32}{count.total():8}", *(f"{count[name] / count.total():9.2%}" for name in _VERDICTS))


def _print_calibration(letters: list[tuple[float, bool]]) -> None:
    chances, hits = np.array(letters).T
    print(f"\n{'stated chance':32}{'tiles':>8} {'mean':>9} {'right':>9}")
    for low, high in ((0.5, CERTAIN), (CERTAIN, 0.99), (0.99, 1)):
        if (band := (low < chances) & (chances <= high)).any():
            print(
                f"{f'{low} to {high}':32}{band.sum():8} {chances[band].mean():9.2%} {hits[band].mean():9.2%}"
            )


def _write_misses(path: str, misses: list[tuple[Trial, Glyph]]) -> None:
    side, across = 80, 20
    sheet = np.zeros((-(-len(misses) // across) * (side + 20), across * side, 3), np.uint8)
    for n, (trial, glyph) in enumerate(misses):
        y, x = n // across * (side + 20), n % across * side
        sheet[y : y + side - 4, x : x + side - 4] = cv2.resize(trial.crop, (side - 4, side - 4))
        caption = f"{trial.drawn or '-'} {glyph.letter} {glyph.chance:.2f}"
        cv2.putText(sheet, caption, (x, y + side + 10), cv2.FONT_HERSHEY_SIMPLEX, 0.5, (255, 255, 255))
    cv2.imwrite(path, sheet)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the letter classifier on tiles that it never saw.")
    parser.add_argument("folders", type=Path, nargs="*", metavar="FOLDER")
    parser.add_argument("--boards", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--misses", metavar="FILE.png", help="draw the first tiles that were not read right")
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    boards = random_boards(arguments.boards, arguments.seed)
    counts: dict[str, Counter[str]] = {}
    letters, misses = [], []
    for language, trials in labelled_boards(arguments.folders) if arguments.folders else boards:
        glyphs = read_glyphs([trial.crop for trial in trials], alphabet_of(language))
        for trial, glyph in zip(trials, glyphs, strict=True):
            counts.setdefault(trial.group, Counter())[verdict(trial.drawn, glyph)] += 1
            if trial.drawn:
                letters.append((glyph.chance, glyph.letter == trial.drawn))
            if verdict(trial.drawn, glyph) != "right":
                misses.append((trial, glyph))
    _print_table("drawn", dict(sorted(counts.items())))
    _print_calibration(letters)
    if arguments.misses and misses:
        _write_misses(arguments.misses, misses[:200])


if __name__ == "__main__":
    main()
