"""Tiles drawn apart from the training script, in the fonts that come with Pillow and OpenCV."""

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
GREEN, YELLOW, GREY = (100, 170, 106), (88, 180, 201), (126, 124, 120)


def face(width=62, height=None, fill=GREEN, border=BLACK, thickness=0, radius=0, page=WHITE):
    image = Image.new("RGB", (width, height or width), page)
    ImageDraw.Draw(image).rounded_rectangle(
        (0, 0, width - 1, image.height - 1), radius, fill, border, thickness
    )
    return np.array(image)


def write(tile, text, ink=WHITE, size=0.52, weight=None, shift=0, typeface=None):
    """In Aileron, which training never saw; or, given a weight, in Rubik, which lacks only Greek."""
    height, width = tile.shape[:2]
    em = round(min(height, width) * size)
    baseline = round(height / 2 + 0.35 * em) + shift
    if weight is None:
        image = Image.fromarray(tile)
        font = ImageFont.truetype(typeface, em) if typeface else ImageFont.load_default(em)
        ImageDraw.Draw(image).text((width / 2 + shift, baseline), text, ink, font, "ms")
        return np.array(image)
    font, tile = cv2.FontFace("sans"), tile.copy()
    advance = cv2.getTextSize((0, 0), text, (0, 0), font, em, weight)[2]
    cv2.putText(tile, text, ((width - advance) // 2 + shift, baseline), ink, font, em, weight)
    return tile


def board(guesses, pending="", rows=6):
    """A screenshot of a plain light game, from rows such as "crane:BYGBB"."""
    columns = len(guesses[0]) // 2
    image = np.full((rows * 68 + 120, columns * 68 + 80, 3), 255, np.uint8)
    lines = [*(guess.split(":") for guess in guesses), (pending, ""), *[("", "")] * rows]
    for row, (word, marks) in enumerate(lines[:rows]):
        for column in range(columns):
            letter = word[column : column + 1].upper()
            if marks:
                tile = write(
                    face(fill={"G": GREEN, "Y": YELLOW, "B": GREY}[marks[column]]), letter, weight=700
                )
            else:
                tile = face(fill=WHITE, border=GREY if letter else (218, 214, 211), thickness=2)
                tile = write(tile, letter, BLACK, weight=700) if letter else tile
            image[40 + row * 68 :, 40 + column * 68 :][:62, :62] = tile
    return image
