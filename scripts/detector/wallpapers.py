"""Made-up pictures with the statistics of photographs, for the grounds of pages."""

import cv2
import numpy as np

from vision.geometry import Pixels

_SIDE = 640


def wallpaper(seed: int) -> Pixels:
    """Leaves of every size that lie over each other, under clouds of light and some grain."""
    random = np.random.default_rng(seed)
    palette = random.uniform(0, 255, (5, 1)) * 0.7 + random.uniform(0, 110, (5, 3)) * random.uniform(0.2, 1.4)
    image = np.full((_SIDE, _SIDE, 3), palette[0], np.float32)
    radii = np.sort(3 / random.uniform(0.012, 1, int(random.choice([30, 300, 2500]))))[::-1]
    for radius in radii:
        colour = (palette[random.integers(5)] + random.normal(0, 18)).tolist()
        centre = random.uniform(0, _SIDE, 2)
        if random.random() < 0.5:
            axes = int(radius), int(radius * random.uniform(0.1, 1))
            cv2.ellipse(image, centre.astype(int).tolist(), axes, random.uniform(0, 180), 0, 360, colour, -1)
        else:
            corners = centre + random.normal(0, radius, (random.integers(3, 6), 2))
            cv2.fillPoly(image, [corners.astype(np.int32)], colour)
    image = cv2.GaussianBlur(image, (0, 0), random.choice([0.6, 0.8, 1.5, 5, 16]))
    for cells in (4, 12, 40, 130, 400):
        noise = random.normal(0, random.uniform(0, 45) / cells**0.3, (cells, cells)).astype(np.float32)
        image += cv2.resize(noise, (_SIDE, _SIDE), interpolation=cv2.INTER_CUBIC)[..., None]
    return image.clip(0, 255).astype(np.uint8)
