"""Rendered pages with their labels, and what saving, scaling and cameras do to them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import cv2
import msgspec
import numpy as np

from scripts.detector.pages.markup import Dice
from vision.detector import resized
from vision.geometry import Box, Pixels

SLOTS = ("slot", "moving", "merged")


class Thing(msgspec.Struct):
    kind: str
    box: tuple[float, float, float, float]
    roundness: float
    has_ink: bool
    is_in_front: bool
    text: str = ""
    covered: float = 0
    """The share of it that a toast or a dialog hides."""


@dataclass(frozen=True)
class Picture:
    pixels: Pixels
    mask: Pixels
    """Letters are blue, covers green, and the faces of tiles red."""
    things: list[Thing]
    boxes: np.ndarray
    """Each thing's centre and size."""

    def of_kind(self, *kinds: str) -> np.ndarray:
        return self.boxes[[thing.kind in kinds for thing in self.things]] if self.things else self.boxes


def load(label: Path) -> Picture:
    pixels, mask = (cv2.imread(str(label.with_suffix(suffix))) for suffix in (".png", ".mask.png"))
    things = [t for t in msgspec.json.decode(label.read_bytes(), type=list[Thing]) if t.kind]
    cover = cv2.extractChannel(mask, 1)
    for thing in things if cover.any() else ():
        under = Box(*map(round, thing.box)).crop(cover)
        thing.covered = cv2.mean(under)[0] / 255 if under.size and not thing.is_in_front else 0
    boxes = np.array([thing.box for thing in things], float).reshape(-1, 4)
    boxes[:, :2] += boxes[:, 2:] / 2
    return Picture(pixels, mask, things, boxes)


def endless(folder: Path, dice: Dice) -> Iterator[Picture]:
    labels = sorted(folder.glob("*.json"))
    while True:
        yield from map(load, dice.sample(labels, len(labels)))


def corners_of(centred: np.ndarray) -> Box:
    """The box around these centres and sizes."""
    low, high = (centred[:, :2] - centred[:, 2:] / 2).min(0), (centred[:, :2] + centred[:, 2:] / 2).max(0)
    return Box(*low.round().astype(int).tolist(), *(high - low).round().astype(int).tolist())


def cropped(picture: Picture, box: Box) -> Picture:
    box = box.overlap(Box(0, 0, *picture.pixels.shape[1::-1]))
    if min(box.width, box.height) < 8:
        return picture
    boxes = picture.boxes - (box.x, box.y, 0, 0)
    return Picture(box.crop(picture.pixels), box.crop(picture.mask), picture.things, boxes)


def scaled(picture: Picture, across: float, down: float, *, with_mask: bool) -> Picture:
    old = picture.pixels.shape[1::-1]
    size = max(round(old[0] * across), 8), max(round(old[1] * down), 8)
    way = cv2.INTER_AREA if across < 1 else cv2.INTER_CUBIC
    pixels = (
        cv2.resize(picture.pixels, size, interpolation=way) if with_mask else resized(picture.pixels, size)
    )
    mask = cv2.resize(picture.mask, size) if with_mask else picture.mask
    return Picture(pixels, mask, picture.things, picture.boxes * np.tile(np.divide(size, old), 2))


def slanted(picture: Picture, dice: Dice) -> Picture:
    """Turned and in perspective. Each box keeps the lengths of its own sides; the mask is left behind."""
    height, width = picture.pixels.shape[:2]
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), dice.gauss(0, 9), 1), (0, 0, 1)])
    turn[2, :2] = dice.uniform(-0.3, 0.3) / width, dice.uniform(-0.3, 0.3) / height
    there, back = np.eye(3), np.eye(3)
    there[:2, 2], back[:2, 2] = (-width / 2, -height / 2), (0.6 * width, 0.6 * height)
    matrix, size = back @ turn @ there, (round(1.2 * width), round(1.2 * height))
    pixels = cv2.warpPerspective(picture.pixels, matrix, size, borderValue=dice.grey(0, 160))
    if not picture.things:
        return replace(picture, pixels=pixels)
    steps = np.array([(0, 0), (-0.5, 0), (0.5, 0), (0, -0.5), (0, 0.5)])[:, None]
    centres, left, right, top, bottom = cv2.perspectiveTransform(
        picture.boxes[:, :2] + steps * picture.boxes[:, 2:], matrix
    )
    sizes = np.linalg.norm([right - left, bottom - top], axis=2).T
    return replace(picture, pixels=pixels, boxes=np.hstack([centres, sizes]))


def photographed(pixels: Pixels, dice: Dice) -> Pixels:
    """With blur, uneven light, moiré and grain."""
    image = cv2.GaussianBlur(pixels, (0, 0), dice.uniform(0.3, 1.1)).astype(np.float32)
    height, width = image.shape[:2]
    noise = np.random.default_rng(dice.getrandbits(32))
    light = cv2.resize(noise.uniform(0.65, 1.05, (2, 2)).astype(np.float32), (width, height))
    across, down = (np.arange(side, dtype=np.float32) * dice.uniform(-1.5, 1.5) for side in (width, height))
    light *= 1 + dice.uniform(0, 0.04) * np.sin(across + down[:, None])
    image *= light[..., None] * noise.uniform(0.8, 1.1, 3).astype(np.float32)
    image += dice.uniform(0, 25) + dice.uniform(0.3, 3) * noise.standard_normal(
        (height, width, 1), np.float32
    )
    return image.clip(0, 255).astype(np.uint8)


def watermarked(picture: Picture, dice: Dice) -> Picture:
    """With faint stripes, waves or blots on whatever has the commonest colour."""
    pixels = picture.pixels
    height, width = pixels.shape[:2]
    noise, cells = np.random.default_rng(dice.getrandbits(32)), dice.randint(2, 14)
    field = cv2.resize(
        noise.random((cells, cells), np.float32), (width, height), interpolation=cv2.INTER_CUBIC
    )
    across, down = (np.arange(side, dtype=np.float32) * dice.uniform(-0.2, 0.2) for side in (width, height))
    pattern = np.sin(dice.uniform(0, 14) * field + dice.choice((0, 1, 1)) * (across + down[:, None])) > 0
    colours, counts = np.unique(
        pixels[:: height // 12 + 1, :: width // 12 + 1].reshape(-1, 3), axis=0, return_counts=True
    )
    page = colours[counts.argmax()]
    marked = pixels.copy()
    marked[pattern & (cv2.inRange(pixels, page, page) > 0)] = dice.off(tuple(page.tolist()), 4, 24)
    return replace(picture, pixels=marked)


def saved(pixels: Pixels, dice: Dice) -> Pixels:
    """Often as it is; otherwise in other colours, or compressed."""
    if dice.chance(0.06):
        pixels = np.ascontiguousarray(pixels[..., dice.sample(range(3), 3)])
    if dice.chance(0.2):
        low, high, gamma = dice.uniform(0, 50), dice.uniform(150, 255), dice.spread(0.7, 1.4)
        pixels = cv2.LUT(pixels, (low + (high - low) * np.linspace(0, 1, 256) ** gamma).astype(np.uint8))
    if dice.chance(0.25):
        quality = [cv2.IMWRITE_JPEG_QUALITY, dice.randint(45, 95)]
        pixels = cv2.imdecode(cv2.imencode(".jpg", pixels, quality)[1], cv2.IMREAD_COLOR)
    return pixels
