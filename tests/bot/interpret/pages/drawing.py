"""Pages drawn apart from the training script, in the fonts that come with Pillow and OpenCV."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from vision.geometry import Box

WHITE, BLACK, GREY, BLUE, NIGHT = (255, 255, 255), (0, 0, 0), (117, 117, 117), (200, 110, 30), (24, 20, 18)
_REGULAR = 400  # Without a weight, OpenCV keeps the last one that any test gave.


class Canvas:
    def __init__(self, width=640, height=520, dark=False):
        self.ground, self.ink = (NIGHT, WHITE) if dark else (WHITE, BLACK)
        self.pixels = np.full((height, width, 3), self.ground, np.uint8)

    def _draw(self, paint):
        image = Image.fromarray(self.pixels)
        result = paint(ImageDraw.Draw(image))
        self.pixels = np.array(image)
        return result

    def text(self, text, x, y, size=16, ink=None, centred=True):
        """In Aileron, which training never saw, or in Rubik where that lacks a letter. Returns its end."""
        ink, baseline = ink or self.ink, y + round(0.35 * size)
        if text.isascii():
            font = ImageFont.load_default(size)
            width = round(font.getlength(text))
            self._draw(lambda draw: draw.text((x - centred * width // 2, baseline), text, ink, font, "ls"))
        else:
            font = cv2.FontFace("sans")
            width = cv2.getTextSize((0, 0), text, (0, 0), font, size, _REGULAR)[2]
            cv2.putText(self.pixels, text, (x - centred * width // 2, baseline), ink, font, size, _REGULAR)
        return x - centred * width // 2 + width

    def panel(self, box, fill=None, border=None, radius=4):
        corners = (box.x, box.y, box.right - 1, box.bottom - 1)
        self._draw(lambda draw: draw.rounded_rectangle(corners, radius, fill or self.ground, border))
        return box

    def button(self, label, x, y, style="filled", size=16):
        width = max(round(0.62 * size * len(label)) + 24, 70)
        box = Box(x - width // 2, y - size - 2, width, 2 * size + 4)
        if style != "plain":
            self.panel(box, *((BLUE, None, 4) if style == "filled" else (None, self.ink, size)))
        self.text(label, x, y, size, WHITE if style == "filled" else None)
        return box

    def cross(self, x, y, reach=6):
        for way in (reach, -reach):
            cv2.line(self.pixels, (x - reach, y - way), (x + reach, y + way), self.ink, 1, cv2.LINE_AA)
        return Box(x, y, 1, 1).padded(reach + 3)

    def board(self, x=200, y=110):
        for row, column in np.ndindex(6, 5):
            self.panel(Box(x + 50 * column, y + 50 * row, 44, 44), border=GREY, radius=0)
        return Box(x, y, 244, 294)

    def keys(self, labels, y, x=100):
        for n, label in enumerate(labels):
            self.panel(Box(x + 50 * n, y - 22, 44, 44), border=GREY)
            self.text(label, x + 50 * n + 22, y, 18)

    def dialog(self, *sentences, box=Box(110, 160, 420, 200)):  # noqa: B008
        self.pixels = self.pixels // 2 + 20
        self.panel(box, border=GREY, radius=8)
        for n, sentence in enumerate(sentences):
            self.text(sentence, box.centre[0], box.y + 56 + 26 * n)
        return box

    def toolbar(self):
        """A tab's and a window's cross, three arrows and an address bar. Returns its bottom."""
        width = self.pixels.shape[1]
        self.pixels[:40], self.pixels[40:86], self.pixels[86] = (250, 225, 210), WHITE, (225, 225, 225)
        self.panel(Box(30, 6, 220, 32))
        self.text("A word game", 50, 22, 12, centred=False)
        self.cross(230, 22, 4)
        self.cross(width - 22, 20, 4)
        for x in (20, 54, 88):
            cv2.arrowedLine(self.pixels, (x + 12, 63), (x, 63), BLACK, 1, cv2.LINE_AA, tipLength=0.7)
        self.panel(Box(120, 46, width - 200, 34), (250, 242, 237), radius=17)
        self.text("example.org/game", 160, 63, 14, centred=False)
        return 87

    def field(self, text="", ink=None, caret=False, box=Box(170, 440, 200, 40)):  # noqa: B008
        self.panel(box, border=GREY)
        end = self.text(text, box.x + 10, box.centre[1], 18, ink, centred=False)
        if caret:
            self.pixels[box.y + 10 : box.bottom - 9, box.x + 9 if ink else end] = self.ink
        return box
