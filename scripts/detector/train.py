"""Train the detector and write vision/data/detector.onnx.

    python -m scripts.detector.train PAGES

Besides the project's own dependencies it needs torch and onnx.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from scripts.detector import pictures
from scripts.detector.learning import Batch, doubled, layer, options, tensor_of, train
from scripts.detector.pages.markup import Dice
from scripts.detector.pictures import SLOTS, Picture
from vision.detector import CLASSES, KINDS, ROLES, STRIDE, USUAL_SIDE
from vision.geometry import Box, Pixels
from vision.networks import NEUTRAL, with_relief

_SIDE = 256
_CELLS = _SIDE // STRIDE
_BATCH, _VIEWS, _MIXED = 12, 2, 8
"""Each picture gives so many views, which are shuffled among so many batches."""
_LEAST_SIDE = 4.5  # Pixels.


class Detector(nn.Module):
    """A U-Net. For each cell it gives the heat of each kind, a tile's role, and a box."""

    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(
            [
                nn.Sequential(layer(4, 16, 2, 4), layer(16, 32, 2)),
                nn.Sequential(layer(32, 48, 2), layer(48, 48)),
                nn.Sequential(layer(48, 64, 2), layer(64, 64), layer(64, 64)),
                nn.Sequential(layer(64, 80, 2), layer(80, 80), layer(80, 80, dilation=2)),
            ]
        )
        self.narrow = nn.ModuleList([layer(80, 64, size=1), layer(64, 48, size=1), layer(48, 32, size=1)])
        self.up = nn.ModuleList([layer(64, 64), layer(48, 48), layer(32, 32)])
        self.last = nn.Conv2d(32, len(CLASSES) + 4, 1)
        nn.init.constant_(self.last.bias[: len(KINDS)], -4)

    def features(self, values: torch.Tensor) -> torch.Tensor:
        levels = [values := stage(values) for stage in self.down]
        for narrow, up, level in zip(self.narrow, self.up, levels[-2::-1], strict=True):
            values = up(doubled(narrow(values)) + level)
        return values

    def head(self, features: torch.Tensor) -> torch.Tensor:
        return self.last(features.float())

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        return self.head(self.features(images))


def view_of(picture: Picture, dice: Dice) -> Picture:
    """A square of the picture, mostly at a scale that the reader would choose."""
    slots = picture.of_kind(*SLOTS)
    if len(slots) and dice.chance(0.15):
        margin = round(slots[0, 3] * dice.choice((0, dice.uniform(0, 0.5), dice.uniform(-0.4, 1))))
        picture = pictures.cropped(picture, pictures.corners_of(slots).padded(margin))
        slots = picture.of_kind(*SLOTS)
    subjects = slots if len(slots) and dice.chance(0.8) else picture.boxes
    controls, tiles = picture.of_kind("field", "example"), picture.of_kind("other", "key", "square")
    subjects = controls if len(controls) and dice.chance(0.25) else subjects
    size = next((np.median(each[:, 2:].min(axis=1)) for each in (slots, tiles) if len(each)), 45)
    zoom = min(
        (dice.spread(12, 36) if dice.chance(0.75) else dice.spread(7, 96)) / size, dice.uniform(0.8, 1.5)
    )
    x, y = dice.choice(subjects)[:2] if len(subjects) else np.divide(picture.pixels.shape[1::-1], 2)
    reach, (height, width) = round(_SIDE / zoom), picture.pixels.shape[:2]
    left, top = (
        round(np.clip(at - reach * dice.uniform(0.25, 0.75), 0, max(side - reach, 0)))
        for at, side in ((x, width), (y, height))
    )
    picture = pictures.cropped(picture, Box(left, top, reach, reach))
    picture = pictures.watermarked(picture, dice) if dice.chance(0.07) else picture
    is_saved_large = dice.chance(0.6)
    if is_saved_large:
        picture = replace(picture, pixels=pictures.saved(picture.pixels, dice))
    stretch = dice.among(
        {1: 80, dice.spread(0.75, 1.3): 15, dice.spread(1.3, 4) * (size * zoom < 22) or 1: 7}
    )
    picture = pictures.scaled(picture, zoom * stretch, zoom, with_mask=False)
    if dice.chance(0.11):
        picture = pictures.slanted(picture, dice)
        picture = replace(picture, pixels=pictures.photographed(picture.pixels, dice))
    picture = replace(
        picture, pixels=picture.pixels if is_saved_large else pictures.saved(picture.pixels, dice)
    )
    return pictures.cropped(picture, Box(max(picture.pixels.shape[1] - _SIDE, 0) // 2, 0, _SIDE, _SIDE))


def example_of(view: Picture, dice: Dice) -> tuple[Pixels, np.ndarray]:
    """The input, and maps: the heats and their weight, the box and its weight, and the role."""
    height, width = view.pixels.shape[:2]
    top, left = (dice.choice((0, dice.randint(0, _SIDE - side))) for side in (height, width))
    borders = top, _SIDE - height - top, left, _SIDE - width - left
    image = cv2.copyMakeBorder(with_relief(view.pixels), *borders, cv2.BORDER_CONSTANT, value=[NEUTRAL] * 4)
    maps = np.zeros((len(KINDS) + 7, _CELLS, _CELLS), np.float32)
    heats, (care, *_, weight, role) = maps[: len(KINDS)], maps[len(KINDS) :]
    care[:], role[:] = 1, -1
    middles = (np.arange(_CELLS) + 0.5) * STRIDE
    for thing, (x, y, w, h) in zip(view.things, view.boxes.tolist(), strict=True):
        if (
            thing.kind == "merged"
            or thing.covered > 0.95
            or not (-w < 2 * x < 2 * width + w and -h < 2 * y < 2 * height + h)
        ):
            continue
        is_within = w / 8 < x < width - w / 8 and h / 8 < y < height - h / 8
        x, y = x + left, y + top
        cols, rows = (
            slice(max(int((at - side / 2) / STRIDE), 0), int((at + side / 2) / STRIDE) + 1)
            for at, side in ((x, w), (y, h))
        )
        if not is_within or thing.covered > 0.7 or min(w, h) < _LEAST_SIDE:
            care[rows, cols] = 0
            continue
        across, down = (middles[cols] - x) / max(0.15 * w, 1.7), (middles[rows] - y) / max(0.15 * h, 1.7)
        bump = np.outer(np.exp(-(down**2) / 2), np.exp(-(across**2) / 2))
        bump /= bump.max()
        name = "slot" if thing.kind in SLOTS else thing.kind
        heat = heats[KINDS.index(name) if name in KINDS else 0, rows, cols]
        np.maximum(heat, bump, out=heat)
        care[rows, cols] = np.clip(20 / (w * h) ** 0.5, 0.5, 2.5)
        near = bump > 0.3
        box = maps[len(KINDS) + 1 : -2, rows, cols]
        offsets = 4 * (x - middles[cols]) / w, 4 * (y - middles[rows, None]) / h
        for plane, value in zip(box, (*offsets, np.log(w / USUAL_SIDE), np.log(h / USUAL_SIDE)), strict=True):
            np.copyto(plane, value, where=near)
        importance = {"slot": 1, "other": 0.5, "key": 0.6}.get(name, 2)
        np.copyto(weight[rows, cols], importance * bump / bump[near].sum(), where=near)
        role[rows, cols][near] = ROLES.index(name) if name in ROLES else -1
    return image, maps


def batches(folder: Path, dice: Dice) -> Iterator[Batch]:
    stream = (
        example_of(view_of(picture, dice), dice)
        for picture in pictures.endless(folder, dice)
        for _ in range(_VIEWS)
    )
    while True:
        examples = list(islice(stream, _BATCH * _MIXED))
        dice.shuffle(examples)
        for start in range(_MIXED):
            images, maps = map(np.stack, zip(*examples[start::_MIXED], strict=True))
            yield tensor_of(images), torch.from_numpy(maps)


def losses_of(output: torch.Tensor, maps: torch.Tensor) -> torch.Tensor:
    heat, care, box, weight, role = maps.split([len(KINDS), 1, 4, 1, 1], 1)
    scores = output[:, : len(KINDS)].contiguous()
    entropy = nn.functional.binary_cross_entropy_with_logits(scores, heat, reduction="none")
    focal = (entropy * care * (scores.sigmoid() - heat).abs()).sum() / (30 * len(maps))
    near = weight[:, 0] > 0
    roles, boxes = output.permute(0, 2, 3, 1)[near][:, len(KINDS) :].split([len(ROLES), 4], 1)
    weights = weight[:, 0][near] / (20 * len(maps))
    misplaced = (boxes - box.permute(0, 2, 3, 1)[near]).abs() @ torch.tensor([1.0, 1, 1.5, 1.5])
    mistaken = nn.functional.cross_entropy(roles, role[:, 0][near].long(), ignore_index=-1, reduction="none")
    return torch.stack([focal, 2 * misplaced @ weights, 3 * mistaken @ weights])


def main() -> None:
    arguments = options("detector.onnx", steps=34_000)
    train(Detector(), batches(arguments.pages, Dice(arguments.seed)), losses_of, CLASSES, arguments)


if __name__ == "__main__":
    main()
