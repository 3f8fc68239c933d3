"""From the network's chances at each step to text."""

from functools import cache

import numpy as np

from vision.networks import Floats
from vision.page._script import CLASSES, as_classes, skeleton

_LEGIBLE = 0.8  # The mean chance of a line's characters. Pictures and other scripts come out near a half.
_SPACE = CLASSES.index(" ")
_STRANGER = 0.01
_LEAST_SPACE = 0.03


def decoded(chances: Floats) -> tuple[str, bool]:
    """The likeliest classes, and whether they look like text at all."""
    best = chances.argmax(axis=1)
    starts = np.flatnonzero(np.diff(best, prepend=-1))
    peaks = np.maximum.reduceat(chances.max(axis=1), starts)[best[starts] > 0]
    # The chance of a narrow space is spread over several steps, and may win at none.
    is_space = (best[starts] == 0) & (np.add.reduceat(chances[:, _SPACE], starts) > _LEAST_SPACE)
    text = " ".join("".join(CLASSES[n] for n in np.where(is_space, _SPACE, best[starts]).tolist()).split())
    return text, bool(text) and float(peaks.mean()) >= _LEGIBLE


def narrowed(chances: Floats, alphabet: str) -> Floats:
    """The chances where an alphabet's letters are expected, so that an s is no 5. A clear stranger stays."""
    expected = {"", *as_classes(alphabet), *skeleton(alphabet)}
    odds: Floats = chances * np.array([1 if name in expected else _STRANGER for name in CLASSES], np.float32)
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def chance_of(text: str, chances: Floats, signs: str = "") -> float:
    """The chance of the text's skeleton and these signs, over every way to spread it along the steps."""
    names, merge = _skeleton_classes(signs)
    states = [0]
    for character in "".join(c if c in signs else skeleton(c) for c in text):
        states += [names.index(character), 0]
    may_skip = np.array([n > 1 and state not in (0, states[n - 2]) for n, state in enumerate(states)])
    # Two places of padding stand before the first state.
    reached = np.zeros(len(states) + 2)
    reached[2] = 1
    for step in (chances @ merge)[:, states]:
        reached[2:] = (reached[2:] + reached[1:-1] + reached[:-2] * may_skip) * step
    return float(reached[-2:].sum())


@cache
def _skeleton_classes(signs: str) -> tuple[list[str], Floats]:
    """The characters of skeletons, and which each class counts as. Spaces, stops and icons count as blank."""
    kept = [name if name in signs else skeleton(name) for name in CLASSES]
    names = sorted(set(kept))
    return names, np.array([[name == each for each in names] for name in kept], np.float32)
