from dataclasses import replace

import numpy as np
import pytest

from bot.config import load_config
from bot.desktop.geometry import Frame, Rect
from bot.interpret import Reader
from bot.loop.rows.dimming import is_dimmed
from bot.loop.rows.scored import Rows
from bot.loop.scene.capture import Capture
from tests.vision.drawing import ALPHABET, DARK, Page
from vision.reader import find_grids, reread


@pytest.mark.parametrize(("light", "is_veiled"), [(1, False), (0.98, False), (0.8, True), (0.5, True)])
def test_a_thin_backdrop_shows_on_a_dark_page_with_one_grey_row(light, is_veiled):
    page = Page(theme=replace(DARK, page="#0e1a2f"))
    page.board(["moist"], rows=1)
    pixels, screen, reader = page.pixels, Rect(0, 0, 620, 640), Reader(load_config())
    grids = find_grids(pixels, ALPHABET)
    veiled = (light * pixels).round().astype(np.uint8)
    clear, now = (
        Capture(Frame(each, screen), tuple(reread(each, grid, ALPHABET) for grid in grids), screen).sight(str)
        for each in (pixels, veiled)
    )
    rows = Rows(reader=reader, boards=(reader.interpret(grids, pixels).boards[0].scored,))
    assert is_dimmed(now, clear, [0], rows) == is_veiled
