"""The screenshots in the folders that a person names."""

import os
import re
from collections.abc import Sequence
from typing import Final

from bot.inputs.media import STANDARD_INPUT

ANNOTATED_SUFFIX: Final = ".annotated.png"
"""Ends the name of a picture that `read --annotate` wrote, which is not read again."""

_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".avif", ".bmp", ".gif", ".tif", ".tiff", ".heic", ".heif")


def find_images(arguments: Sequence[str]) -> list[str]:
    """Each file as given, and the images under each folder. A folder with none stays, to be reported."""
    return [image for given in arguments for image in _images_under(given) or [given]]


def _images_under(folder: str) -> list[str]:
    found = []
    for parent, folders, files in os.walk(folder) if folder != STANDARD_INPUT else ():
        folders[:] = [name for name in folders if not name.startswith(".")]
        # pathlib would tidy away the "./" of the path as it was given.
        found += [os.path.join(parent, name) for name in files if _is_screenshot(name)]  # noqa: PTH118
    return sorted(found, key=_natural_order)


def _is_screenshot(name: str) -> bool:
    return (
        name.lower().endswith(_SUFFIXES) and not name.startswith(".") and not name.endswith(ANNOTATED_SUFFIX)
    )


def _natural_order(path: str) -> list[tuple[str, int]]:
    """Puts turn-2 before turn-10."""
    return [(text, int(digits or -1)) for text, digits in re.findall(r"(\D*)(\d*)", path)]
