"""Image files as people save them, turned into upright, opaque sRGB pixels."""

import io
import os
import warnings
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from vision.errors import ImageError
from vision.geometry import Pixels

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

MAX_PIXELS = 100_000_000

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "AVIF", "TIFF")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"WEBPVP8", b"ftypavif")
_HEIC_BRANDS = (b"heic", b"heix", b"hevc", b"heim", b"heis", b"mif1", b"msf1")
_STRIP_PIXELS = 1 << 14
_LIGHT_PAGE, _DARK_PAGE = 255, 16

# Pillow warns of big images and of flawed metadata. The limit here is our own, and a flaw is passed over.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)
warnings.filterwarnings("ignore", category=UserWarning, module=r"PIL\.")


def load_image(path: str | os.PathLike[str]) -> Pixels:
    """The picture in a file, whatever its name says. Of an animation, the first frame."""
    name = os.fspath(path)
    try:
        with Path(name).open("rb") as file:
            return _pixels(_decoded(file, name))
    except FileNotFoundError as error:
        raise ImageError(f"There is no file {name}; check the path.") from error
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise ImageError(f"Cannot read {name} ({cause}); give an image file that you may open.") from error


def pixels_of(image: object) -> Pixels:
    """From the bytes of a file, a Pillow image, or an array in OpenCV's order of channels."""
    if isinstance(image, bytes | bytearray | memoryview):
        return decode_image(bytes(image), "the picture")
    if isinstance(image, np.ndarray) and image.dtype == np.uint8 and image.size and image.ndim in (2, 3):
        if image.shape[2:] in ((), (1,), (3,), (4,)):
            is_ready = image.shape[2:] == (3,)
            return (
                np.ascontiguousarray(image)
                if is_ready
                else pixels_of(cv2.imencode(".png", image)[1].tobytes())
            )
    elif hasattr(image, "save"):
        image.save(file := io.BytesIO(), "TIFF")
        return pixels_of(file.getvalue())
    raise ImageError("That is no picture; give a path, bytes, a Pillow image or an array of 8-bit pixels.")


def decode_image(data: bytes, name: str) -> Pixels:
    """The picture in the content of a file. `name` is what an error calls it."""
    return _pixels(_decoded(io.BufferedReader(io.BytesIO(data)), name))


def _decoded(file: io.BufferedReader, name: str) -> Image.Image:
    head = file.peek(32)[:32]
    too_big = f"{name} is over the limit of {MAX_PIXELS // 10**6} megapixels; crop it or scale it down."
    damaged = f"{name} is cut short or damaged; save or copy it again."
    try:
        image = Image.open(file, formats=_FORMATS)
        if image.width * image.height > MAX_PIXELS:
            raise ImageError(too_big)
        image.load()
    except Image.DecompressionBombError as error:
        raise ImageError(too_big) from error
    except UnidentifiedImageError as error:
        known = any(signature in head for signature in _SIGNATURES)
        raise ImageError(damaged if known else f"{name} {_stranger(head)}") from error
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        raise ImageError(damaged) from error
    return image


def _stranger(head: bytes) -> str:
    """What to say of a file in no format that we decode."""
    if not head:
        return "is empty; save or copy it again."
    if head[4:8] == b"ftyp" and head[8:12] in _HEIC_BRANDS:
        return (
            "is a HEIC image, which cannot be read; convert it to PNG, with `sips -s format png IN --out OUT`"
            " on macOS or `heif-convert IN OUT.png` elsewhere."
        )
    return "is not an image that can be read; give a PNG, JPEG, WebP, AVIF, BMP, GIF or TIFF file."


def _pixels(image: Image.Image) -> Pixels:
    profile = image.info.get("icc_profile")
    image = _eight_bit(_upright(image))
    alpha = None
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        alpha = np.asarray(image.getchannel("A"))
    if image.mode not in ("RGB", "RGBA", "CMYK"):
        image = image.convert("RGB")
    pixels = _bgr(image, _to_srgb(profile, image.mode) if isinstance(profile, bytes) else None)
    return pixels if alpha is None or alpha.min() == 255 else _on_a_page(pixels, alpha)


def _upright(image: Image.Image) -> Image.Image:
    try:
        if image.getexif().get(ExifTags.Base.Orientation, 1) != 1:
            ImageOps.exif_transpose(image, in_place=True)
    except (SyntaxError, ValueError, TypeError, OSError):
        pass  # Viewers show a picture with broken metadata as it is stored.
    return image


def _eight_bit(image: Image.Image) -> Image.Image:
    # Pillow narrows deep colour by itself, but would clip deep grey.
    if image.mode.startswith("I"):
        return Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image


def _bgr(image: Image.Image, transform: "ImageCmsTransform | None") -> Pixels:
    """Copied in strips, which stay in the processor's cache and spare two whole copies of the image."""
    width, height = image.size
    pixels = np.empty((height, width, 3), np.uint8)
    rows = max(_STRIP_PIXELS // width, 16)
    for top in range(0, height, rows):
        strip = image.crop((0, top, width, min(top + rows, height)))
        if transform:
            strip = transform.apply(strip)
        elif strip.mode == "CMYK":
            strip = strip.convert("RGB")
        stored = np.frombuffer(strip.tobytes("raw", "RGBX" if strip.mode == "RGB" else "RGBA"), np.uint8)
        cv2.cvtColor(stored.reshape(-1, width, 4), cv2.COLOR_RGBA2BGR, pixels[top : top + rows])
    return pixels


@lru_cache(maxsize=8)
def _to_srgb(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """The conversion from an ICC profile, or None if the profile is unusable or changes nothing."""
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        transform = ImageCms.buildTransform(source, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, ImageCms.PyCMSError):
        return None
    if mode == "CMYK":
        return transform
    levels = np.arange(0, 256, 51, dtype=np.uint8)
    probe = np.stack(np.meshgrid(levels, levels, levels), axis=-1).reshape(1, -1, 3)
    moved = np.asarray(transform.apply(Image.fromarray(probe).convert(mode)))
    return transform if cv2.norm(moved, probe, cv2.NORM_INF) > 1 else None


def _on_a_page(pixels: Pixels, alpha: Pixels) -> Pixels:
    """Lay the picture on a light or a dark page, whichever hides less of what borders on its clear parts."""
    clear = (alpha < 128).view(np.uint8)
    rim = cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY)[cv2.dilate(clear, np.ones((7, 7), np.uint8)) > clear]
    page = _DARK_PAGE if np.count_nonzero(rim > 240) > np.count_nonzero(rim < 48) else _LIGHT_PAGE
    cover = cv2.merge([alpha] * 3)
    cv2.multiply(pixels, cover, pixels, 1 / 255)
    cv2.add(pixels, cv2.convertScaleAbs(cover, cover, -page / 255, page), pixels)
    return pixels
