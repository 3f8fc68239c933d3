"""Train the slot network and write vision/data/slots.onnx.

    python -m scripts.detector.train_slots PAGES

Besides the project's own dependencies it needs torch and onnx.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import nn

from scripts.detector import pictures
from scripts.detector.learning import Batch, doubled, layer, options, tensor_of, train
from scripts.detector.pages.markup import Dice
from scripts.detector.pictures import SLOTS, Picture, Thing
from vision.geometry import Box
from vision.networks import with_relief
from vision.slots.faces import CLASSES, INSET_UNIT, SIDE, patches_of

_STATES = CLASSES[:4]
_FAINTEST = 4  # Levels.
_HALF_HIDDEN = 0.6
_BATCH, _PICTURES = 128, 240
_AT_REST, _DISTURBED, _MISPLACED, _ASKEW, _BESIDE = 14, 8, 2, 10, 8
"""The most patches of each sort from one picture."""


class Sample(NamedTuple):
    box: Box
    states: tuple[str, ...]
    """Any of these is right."""
    thing: Thing | None = None
    """The tile, if it is in its place."""
    place: np.ndarray | None = None
    """The centre and size of the tile at rest, to which the box should be moved."""


class SlotNetwork(nn.Module):
    """For each patch it gives a score for each class, and then masks of the letter and of the face."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(layer(4, 16, 2, 4), layer(16, 32, 2), layer(32, 32))
        self.coarse = nn.Sequential(layer(32, 64, 2), layer(64, 64))
        self.whole = nn.Sequential(layer(64, 64, 2), nn.Conv2d(64, 96, 3), nn.BatchNorm2d(96), nn.ReLU())
        self.spread, self.narrow, self.up = nn.Conv2d(96, 64, 1), layer(64, 32, size=1), layer(32, 32)
        self.scores, self.masks = nn.Conv2d(96, len(CLASSES), 1), nn.Conv2d(32, 2 * 4, 1)

    def features(self, patches: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
        fine = self.fine(patches)
        coarse = self.coarse(fine)
        whole = self.whole(coarse)
        return whole, self.up(
            doubled(self.narrow(coarse + nn.functional.interpolate(self.spread(whole), scale_factor=5.0)))
            + fine
        )

    def head(self, features: tuple[torch.Tensor, torch.Tensor]) -> torch.Tensor:
        masks = nn.functional.pixel_shuffle(self.masks(features[1].float()), 2)
        return torch.cat([self.scores(features[0].float()).flatten(1), masks.flatten(1)], 1)

    def forward(self, patches: torch.Tensor) -> torch.Tensor:
        return self.head(self.features(patches))


def _placed(centred: np.ndarray, dice: Dice, shift: tuple[float, float] = (0, 0), give: float = 0) -> Box:
    """A box about as far out as one that has been fitted, or further by `give`."""
    x, y, width, height = centred.tolist()
    x, y, give = x + shift[0] * width, y + shift[1] * height, give + dice.choice((0, 0.012, 0.025, 0.04))
    left, right = (round(x + width * (end + dice.gauss(0, give))) for end in (-0.5, 0.5))
    top, bottom = (round(y + height * (end + dice.gauss(0, give))) for end in (-0.5, 0.5))
    return Box(left, top, right - left, bottom - top)


def _states_of(thing: Thing) -> tuple[str, ...]:
    own = "moving" if thing.kind == "moving" else "tile"
    if thing.covered < 0.09:
        return (own, "covered") if thing.covered > 0.005 else (own,)
    return ("covered",) if thing.covered < 0.85 and own == "tile" else _STATES[1:]


def samples_of(picture: Picture, dice: Dice) -> list[Sample]:
    def some(items: list, count: int) -> list:
        return dice.sample(items, min(count, len(items)))

    pairs = list(zip(picture.things, picture.boxes, strict=True))
    slots = [pair for pair in pairs if pair[0].kind in SLOTS]
    still = [pair for pair in slots if _states_of(pair[0])[0] == "tile"]
    keys = [pair for pair in pairs if pair[0].kind in ("key", "square") and pair[1][2] < 1.2 * pair[1][3]]
    chosen = [
        *some(still, _AT_REST // 2),
        *some([pair for pair in still if pair[0].has_ink], _AT_REST // 2),
        *some(
            [pair for pair in slots if _states_of(pair[0])[0] != "tile" and pair[0].covered < 1], _DISTURBED
        ),
        *some(keys, 2),
    ]
    samples = [
        Sample(_placed(box, dice), _states_of(thing), thing, box if thing.covered < _HALF_HIDDEN else None)
        for thing, box in chosen
    ]
    wide_keys = [pair for pair in pairs if pair[0].kind == "key" and not pair[0].covered]
    shown = [pair for pair in slots if pair[0].covered < _HALF_HIDDEN and pair[0].kind != "moving"]
    for _, box in (*some(shown, _ASKEW), *some(wide_keys, 2)):
        samples.append(Sample(_placed(box, dice, give=dice.uniform(0.02, 0.08)), _STATES, place=box))
    for _, box in some([pair for pair in still if pair[0].kind != "merged"], _MISPLACED):
        shift = dice.sample(
            [dice.choice((-1, 1)) * dice.uniform(0.2, 0.5), dice.choice((0, dice.uniform(-0.5, 0.5)))], 2
        )
        samples.append(Sample(_placed(box, dice, tuple(shift)), _STATES[1:]))
    tiles = picture.of_kind(*SLOTS, "key", "example", "square", "other")
    beside = []
    for _, box in dice.choices(slots, k=4 * _BESIDE):
        step = (
            dice.choice((-1, 1)) * dice.choice((1.02, 1.1, dice.uniform(1, 1.5))) * dice.choice((1, 1, 1, 2))
        )
        shift = dice.choice(((step, 0), (0, step), (0, step)))
        if (np.abs(tiles[:, :2] - box[:2] - shift * box[2:]) / box[2:]).max(axis=1).min() > 0.45:
            beside.append(Sample(_placed(box, dice, shift), ("nothing",)))
    frame = Box(0, 0, *picture.pixels.shape[1::-1])
    return [
        s for s in (*samples, *beside[:_BESIDE]) if s.box.overlap(frame).area > max(0.85 * s.box.area, 60)
    ]


def _insets_of(sample: Sample) -> list[float]:
    """How far inside each side the tile's own lies, in tenths of the box, and whether that counts."""
    if sample.place is None:
        return [0] * 5
    (x, y, width, height), box = sample.place, sample.box
    down = (y - height / 2 - box.y) / box.height, (box.bottom - y - height / 2) / box.height
    across = (x - width / 2 - box.x) / box.width, (box.right - x - width / 2) / box.width
    return [*(share / INSET_UNIT for share in (*down, *across)), 1]


def examples_of(picture: Picture, dice: Dice) -> list[np.ndarray] | None:
    """Patches, masks and labels: the states allowed, ink, roundness, whether those count, and insets."""
    slots = picture.of_kind(*SLOTS)
    if not len(slots):
        return None
    if dice.chance(0.1):
        picture = pictures.cropped(picture, pictures.corners_of(slots).padded(dice.randint(0, 6)))
    picture = pictures.watermarked(picture, dice) if dice.chance(0.08) else picture
    if dice.chance(0.35) and slots[0, 3] > 24:
        zoom = dice.spread(14, slots[0, 3]) / slots[0, 3]
        picture = pictures.scaled(
            picture, zoom * dice.choice((1, 1, 1, 1, dice.spread(0.7, 3))), zoom, with_mask=True
        )
    if dice.chance(0.08):
        picture = replace(picture, pixels=pictures.photographed(picture.pixels, dice))
    if not (samples := samples_of(picture, dice)):
        return None
    boxes = [sample.box for sample in samples]
    patches = with_relief(patches_of(pictures.saved(picture.pixels, dice), boxes)).reshape(-1, SIDE, SIDE, 4)
    masks = patches_of(picture.mask, boxes).reshape(-1, SIDE, SIDE, 3)[..., ::2]
    # A tile too faint to leave a trace would teach the network to see tiles on bare page.
    faint = np.ptp(patches[:, 5:-5, 5:-5, :3].reshape(len(patches), -1, 3), axis=1).max(axis=1) < _FAINTEST
    samples = [
        Sample(s.box, ("nothing",)) if is_faint else s for s, is_faint in zip(samples, faint, strict=True)
    ]
    labels = [
        [state in s.states for state in _STATES]
        + ([t.has_ink, t.roundness, not t.is_in_front, "tile" in s.states] if (t := s.thing) else [0] * 4)
        + _insets_of(s)
        for s in samples
    ]
    return [patches, masks, np.array(labels, np.float32)]


def batches(folder: Path, dice: Dice) -> Iterator[Batch]:
    stream = filter(None, (examples_of(picture, dice) for picture in pictures.endless(folder, dice)))
    while True:
        patches, masks, labels = map(np.concatenate, zip(*islice(stream, _PICTURES), strict=True))
        # Making patches costs as much as learning from them, so each also serves in a mirror.
        for way in (1, -1):
            labels[:, -3:-1] = labels[:, -3:-1][:, ::way]  # The left and right insets.
            order = dice.sample(range(len(labels)), len(labels) // _BATCH * _BATCH)
            for batch in np.reshape(order, (-1, _BATCH)):
                shares = torch.from_numpy(masks[batch][:, :, ::way].copy()).permute(0, 3, 1, 2) / 255
                yield (
                    tensor_of(patches[batch][:, :, ::way]),
                    nn.functional.avg_pool2d(shares, 2),
                    torch.from_numpy(labels[batch]),
                )


def losses_of(output: torch.Tensor, masks: torch.Tensor, labels: torch.Tensor) -> torch.Tensor:
    allowed, facts, true_insets, has_insets = labels.split([len(_STATES), 4, 4, 1], 1)
    has_ink, roundness, has_masks, is_whole = facts.T
    states, guesses, insets = output[:, : len(CLASSES)].split([len(_STATES), 2, 4], 1)
    lettered, rounded = guesses.T
    entropy = nn.functional.binary_cross_entropy_with_logits
    return torch.stack(
        [
            -(states.log_softmax(1) - 1e4 * (1 - allowed)).logsumexp(1).mean(),
            entropy(lettered, has_ink, is_whole),
            0.3 * ((rounded - roundness).abs() * is_whole).mean(),
            4 * entropy(output[:, len(CLASSES) :], masks.flatten(1), has_masks[:, None]),
            1.5 * ((insets - true_insets).abs() * has_insets).mean(),
        ]
    )


def main() -> None:
    arguments = options("slots.onnx", steps=34_000)
    train(SlotNetwork(), batches(arguments.pages, Dice(arguments.seed)), losses_of, CLASSES, arguments)


if __name__ == "__main__":
    main()
