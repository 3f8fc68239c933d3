"""Telling Enter from Backspace, whether a key bears a word or an icon."""

from difflib import SequenceMatcher
from enum import Enum, auto
from typing import Any, NamedTuple

import cv2
import numpy as np

from vision.geometry import Box, Pixels


class Command(Enum):
    ENTER = auto()
    BACKSPACE = auto()
    UNKNOWN = auto()


class Cap(NamedTuple):
    command: Command
    strength: float = 0.0
    """How clearly the key says so. Any word is clearer than any icon."""


_WORDS = {
    Command.ENTER: (
        *("enter", "ent", "return", "submit", "guess", "check", "send", "go", "ok"),
        *("enviar", "entrar", "entree", "valider", "eingabe", "zatwierdz", "invio", "invia", "gissa"),
        *(
            "giriş",
            "gönder",
            "onayla",
            "ввод",
            "проверить",
            "ввід",
            "перевірити",
            "potvrdit",
            "odeslat",
            "υποβολή",
        ),
    ),
    Command.BACKSPACE: (
        *("backspace", "back", "bksp", "delete", "del", "erase", "undo"),
        *("borrar", "apagar", "effacer", "suppr", "loschen", "usun", "cancella", "canc", "wis", "radera"),
        *("sil", "стереть", "удалить", "стерти", "видалити", "smazat", "διαγραφή"),
    ),
}
_LEAST_CONTRAST = 40
_ICON = 24
_ALIKE, _SAME = 0.7, 0.85
_SYMMETRIC = 0.8


def read_cap(key: Pixels) -> Cap | None:
    """What a key's cap says, or None if it is bare."""
    height, width = key.shape[:2]
    face = key[height // 6 : -(height // 6), width // 16 + 1 : -(width // 16 + 1)]
    if not face.size:
        return None
    grey = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    contrast = np.abs(grey - np.median(grey)).astype(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((contrast > contrast.max() // 2).view(np.uint8))
    # What runs the face's whole height or hugs a corner is the key's own rim.
    marks = {
        label: box
        for label, box in enumerate(map(Box._make, stats[:, :4].tolist()))
        if label
        and box.height < len(face)
        and ((box.y > 0 and box.bottom < len(face)) or box.height > len(face) / 2)
    }
    if contrast.max() < _LEAST_CONTRAST or not marks:
        return None
    parts = _side_by_side(list(marks.values()))
    whole = parts[0].union(*parts)
    is_wordlike = len(parts) > 1 or whole.width > 1.7 * whole.height
    # What is all in one piece may be a flat arrow, which reads as any few letters.
    if is_wordlike and (command := _by_word(whole.crop(contrast), _ALIKE if len(parts) > 1 else _SAME)):
        return Cap(command, 1)
    if len(parts) > 2 or whole.width > 2.6 * whole.height:
        return Cap(Command.UNKNOWN)
    own = np.where(np.isin(labels, list(marks)), contrast, 0)
    return _by_icon(whole.crop(own))


def _side_by_side(marks: list[Box]) -> list[Box]:
    """The marks from left to right, with any that lie over or inside another joined to it."""
    parts: list[Box] = []
    for mark in sorted(marks):
        if parts and mark.centre[0] < parts[-1].right:
            parts[-1] = parts[-1].union(mark)
        else:
            parts.append(mark)
    return parts


def _by_word(ink: Pixels, least: float) -> Command | None:
    from vision.page import read_line, skeleton  # Late, as most games need no key clicked.

    text = skeleton(read_line(np.pad(ink, 1))).replace(" ", "")
    scores = {
        command: max(SequenceMatcher(None, text, skeleton(word)).ratio() for word in words)
        for command, words in _WORDS.items()
    }
    best = max(scores, key=scores.__getitem__)
    return best if scores[best] >= least else None


def _by_icon(ink: Any) -> Cap:
    """Backspace is a tag or an arrow that points left, or a cross: each mirrors itself top to bottom.

    Enter is a bent arrow or a tick, which do not, or an arrow that points right.
    """
    icon = cv2.resize(ink.astype(np.float32), (_ICON, _ICON), interpolation=cv2.INTER_AREA)
    icon = cv2.GaussianBlur(icon, (0, 0), 1.0)
    symmetry = float(np.minimum(icon, icon[::-1]).sum() / icon.sum()) - _SYMMETRIC
    return Cap(Command.ENTER if symmetry < 0 or _points_right(icon) else Command.BACKSPACE, abs(symmetry))


def _points_right(icon: Any) -> bool:
    inked = icon > 0.35 * icon.max()
    spans = np.where(inked.any(axis=0), _ICON - inked.argmax(axis=0) - inked[::-1].argmax(axis=0), 0)
    left, right = spans[:3].mean(), spans[-3:].mean()
    if max(left, right) > 0.75 * _ICON:
        return bool(right < 0.8 * left)
    # An arrow's head is where it is tallest.
    return bool(np.flatnonzero(spans >= spans.max() - 1).mean() >= _ICON / 2)
