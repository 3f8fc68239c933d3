"""What a camera makes of a screen, by seed."""

import cv2
import numpy as np

from tests.vision.drawing import as_jpeg


def turned(pixels, degrees, slant=(0, 0), zoom=1, desk=None):
    """`slant` is how much smaller the far side gets, across and down."""
    height, width = pixels.shape[:2]
    size = np.array([width, height])
    turn = np.vstack([cv2.getRotationMatrix2D((0, 0), degrees, zoom), (0, 0, 1)])
    tilt = np.array([[1, 0, 0], [0, 1, 0], [slant[0] / width, slant[1] / height, 1]])
    canvas = (1.25 * zoom * size).astype(int)
    matrix = _shift(canvas / 2) @ turn @ tilt @ _shift(-size / 2)
    return cv2.warpPerspective(pixels, matrix, canvas.tolist(), borderValue=desk or pixels[0, 0].tolist())


def photographed(pixels, seed, zoom=None):
    rng = np.random.default_rng(seed)
    zoom = zoom or rng.uniform(0.8, 1.6)
    desk = rng.integers(20, 140, 3).tolist()
    image = turned(pixels, rng.uniform(-10, 10), rng.uniform(-0.25, 0.25, 2), zoom, desk)
    image = cv2.GaussianBlur(image, (0, 0), zoom * rng.uniform(0.4, 1.3)).astype(np.float32)
    height, width = image.shape[:2]
    x, y = np.linspace(-1, 1, width, dtype=np.float32), np.linspace(-1, 1, height, dtype=np.float32)[:, None]
    across, down, vignette = rng.uniform((-0.18, -0.18, 0), (0.18, 0.18, 0.15)).tolist()
    light = rng.uniform(0.6, 1) * (1 + across * x + down * y - vignette * (x * x + y * y))
    angle, period = rng.uniform(0, np.pi), zoom * rng.uniform(3, 14)
    waves = np.pi * (float(np.cos(angle)) * x * width + float(np.sin(angle)) * y * height) / period
    light *= 1 + rng.uniform(0, 0.05) * np.sin(waves + 6 * x * y)
    image *= light[..., None] * rng.uniform(0.88, 1.08, 3).astype(np.float32)
    image += rng.uniform(0, 18) + rng.uniform(1, 5) * rng.standard_normal((height, width, 1), np.float32)
    return as_jpeg(image.clip(0, 255).astype(np.uint8), int(rng.integers(65, 93)))


def _shift(by):
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])
