import io
import struct
import sys
import zlib

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import ExifTags, Image

from vision.errors import ImageError
from vision.image import load_image

GREEN = (106, 170, 100)
GREEN_IN_P3 = (121, 168, 107)
D50 = (0.96420, 1.0, 0.82491)
P3_PRIMARIES = {
    b"rXYZ": (0.51512, 0.24120, -0.00105),
    b"gXYZ": (0.29198, 0.69225, 0.04189),
    b"bXYZ": (0.15710, 0.06657, 0.78407),
}


def picture():
    """Four flat quarters, so that every turn and mirror differs."""
    quarters = np.array([[GREEN, (201, 180, 88)], [(120, 124, 126), (255, 255, 255)]], np.uint8)
    return Image.fromarray(quarters.repeat(32, axis=0).repeat(48, axis=1))


def bgr(image):
    return np.asarray(image.convert("RGB"))[..., ::-1]


def error_of(pixels, image):
    assert pixels.dtype == np.uint8
    assert pixels.flags.c_contiguous
    assert pixels.shape == bgr(image).shape
    return np.abs(pixels.astype(int) - bgr(image)).mean()


def encoded(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def display_p3():
    def fixed(*numbers):
        return b"".join(struct.pack(">i", round(number * 65536)) for number in numbers)

    curve = b"para" + struct.pack(">IHH", 0, 3, 0) + fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045)
    tags = {name: b"XYZ \0\0\0\0" + fixed(*xyz) for name, xyz in {b"wtpt": D50, **P3_PRIMARIES}.items()}
    tags |= dict.fromkeys((b"rTRC", b"gTRC", b"bTRC"), curve)
    table, body, start = b"", b"", 132 + 12 * len(tags)
    for name, data in tags.items():
        table, body = table + name + struct.pack(">II", start + len(body), len(data)), body + data
    header = struct.pack(">I4xI12s12x4s28x", start + len(body), 4 << 24, b"mntrRGB XYZ ", b"acsp") + fixed(
        *D50
    )
    return header.ljust(128, b"\0") + struct.pack(">I", len(tags)) + table + body


@pytest.fixture
def load(tmp_path):
    def from_bytes(content, name="shot.png"):
        (tmp_path / name).write_bytes(content)
        return load_image(tmp_path / name)

    return from_bytes


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "BMP", "GIF", "TIFF"])
def test_every_format_is_read_whatever_its_name(load, kind):
    assert error_of(load(encoded(picture(), kind), "zrzut żółć снимок.txt"), picture()) < 2.5


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "AVIF", "TIFF"])
@pytest.mark.parametrize(
    ("orientation", "turn"), [(2, "FLIP_LEFT_RIGHT"), (3, "ROTATE_180"), (6, "ROTATE_90"), (8, "ROTATE_270")]
)
def test_exif_orientation_is_undone(load, kind, orientation, turn):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    stored = picture().transpose(Image.Transpose[turn])
    assert error_of(load(encoded(stored, kind, exif=exif)), picture()) < 2.5


@pytest.mark.parametrize("mode", ["P", "RGBA", "L", "LA", "1"])
def test_png_modes(load, mode):
    image = picture().convert(mode)
    assert error_of(load(encoded(image, "PNG")), image) == 0


@pytest.mark.parametrize("mode", ["RGB", "L"])
def test_sixteen_bits(load, mode):
    image = picture().convert(mode)
    deep = (bgr(image) if mode == "RGB" else np.asarray(image)).astype(np.uint16) * 257
    assert error_of(load(cv2.imencode(".png", deep)[1].tobytes()), image) == 0


def test_cmyk(load):
    assert error_of(load(encoded(picture().convert("CMYK"), "JPEG", quality=95)), picture()) < 2.5


def test_an_animation_gives_its_first_frame(load):
    content = encoded(picture(), "GIF", save_all=True, append_images=[picture().rotate(180)])
    assert error_of(load(content), picture()) == 0


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF"])
@pytest.mark.parametrize("mode", ["RGB", "RGBA"])
def test_display_p3_becomes_srgb(load, kind, mode):
    image = Image.new("RGB" if kind == "JPEG" else mode, (16, 16), GREEN_IN_P3)
    pixels = load(encoded(image, kind, icc_profile=display_p3(), quality=100))
    assert np.abs(pixels.astype(int) - GREEN[::-1]).max() <= 3


def test_broken_metadata_is_passed_over(load):
    assert error_of(load(encoded(picture(), "PNG", icc_profile=b"junk", exif=b"junk")), picture()) == 0


@pytest.mark.parametrize("mode", ["RGBA", "P"])
@pytest.mark.parametrize(("ink", "page"), [(0, 255), (255, 16)])
def test_letters_on_a_clear_page_stay_visible(load, mode, ink, page):
    layers = np.zeros((40, 40, 4), np.uint8)
    layers[10:30, 18:22] = ink, ink, ink, 255
    pixels = load(encoded(Image.fromarray(layers).convert(mode), "PNG"))
    assert (pixels[20, 20].tolist(), pixels[0, 0].tolist()) == ([ink] * 3, [page] * 3)


def test_half_clear_pixels_are_blended(load):
    assert load(encoded(Image.new("RGBA", (8, 8), (0, 0, 0, 51)), "PNG"))[0, 0].tolist() == [204] * 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"<html>Not found</html>", "is not an image"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC.*convert it to PNG"),
        (b"\0\0\0\x1cftypmif1\0\0\0\0mif1heicmiaf", "HEIC.*convert it to PNG"),
    ],
)
def test_other_files_are_refused_by_name(load, content, cause):
    with pytest.raises(ImageError, match=rf"shot\.png .*{cause}"):
        load(content)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "AVIF", "BMP", "GIF"])
@pytest.mark.parametrize("share", [0.2, 0.9])
def test_a_truncated_file_is_refused(load, kind, share, capfd):
    content = encoded(picture(), kind)
    with pytest.raises(ImageError, match="cut short"):
        load(content[: int(len(content) * share)])
    assert capfd.readouterr().err == ""


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("side", [10_001, 60_000])
def test_the_size_limit_is_checked_before_decoding(load, side):
    content = encoded(picture(), "PNG")
    header = b"IHDR" + struct.pack(">II", side, side) + content[24:29]
    with pytest.raises(ImageError, match="100 megapixels"):
        load(content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:])


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("gone.png", "no file"),
        ("", "Cannot read"),
        ("x" * 999, "no file" if sys.platform == "win32" else "Cannot"),
    ],
)
def test_a_bad_path_is_named(tmp_path, name, cause):
    with pytest.raises(ImageError, match=cause):
        load_image(tmp_path / name)


@given(
    st.sampled_from(["PNG", "JPEG", "WEBP", "AVIF", "BMP", "GIF"]), st.integers(0, 300), st.binary(max_size=4)
)
def test_a_damaged_file_is_read_or_refused(tmp_path_factory, kind, place, noise):
    content, path = encoded(picture(), kind), tmp_path_factory.getbasetemp() / "damaged"
    path.write_bytes(content[:place] + noise + content[place + len(noise) :])
    try:
        outcome = load_image(path).shape[2]
    except ImageError as error:
        outcome = str(error).startswith(str(path))
    assert outcome in (3, True)
