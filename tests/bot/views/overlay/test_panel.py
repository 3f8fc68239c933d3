import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np
import pytest
from PIL import ImageGrab

from bot.desktop.geometry import Rect
from bot.practice import PracticeServer, PrivateDesktop
from bot.views.overlay import Content, Line, Panel, Style
from solver.game.alphabets import alphabet_of
from vision.reader import find_grids

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]

MONITOR = Rect(0, 0, 1100, 800)
OTHERS = tuple(Line(word, figure="2.30", is_optional=True) for word in ("BUILD", "PLUCK", "LUMPY"))
ADVICE = Content(((Line("MOULT", Style.HEADLINE),), OTHERS))


def screen_when(panel, condition):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        panel.pump()
        pixels = np.array(ImageGrab.grab(xdisplay=os.environ["DISPLAY"]))[..., ::-1].copy()
        if condition(pixels):
            return pixels
        time.sleep(0.05)
    raise AssertionError("the screen never showed what was expected")


def is_dark(pixels, rect):
    return pixels[rect.y : rect.bottom, rect.x : rect.right].mean() < 100


def boards_in(pixels):
    return [Rect(*grid.box) for grid in find_grids(pixels, alphabet_of("en"))]


def use_the_panel(environment):
    os.environ.update(environment)
    import pyautogui

    panel = Panel(theme="dark")
    (board,) = boards_in(screen_when(panel, boards_in))
    pyautogui.click(board.centre.x, board.centre.y)

    panel.show(ADVICE, board, MONITOR, dark_page=False)
    right = panel.rect
    assert right.x > board.right
    assert boards_in(screen_when(panel, lambda pixels: is_dark(pixels, right))) == [board]
    pyautogui.press("a")
    pyautogui.click(right.centre.x, right.centre.y)
    screen_when(panel, lambda _: panel.take_clicks())
    pyautogui.press("b")

    # A click raises the browser, which must stay below.
    pyautogui.click(board.centre.x, board.centre.y)
    screen_when(panel, lambda pixels: is_dark(pixels, right))

    panel.show(ADVICE, board, MONITOR, dark_page=False, avoid=[Rect(board.right, 0, 1000, 1000)])
    assert panel.rect.right < board.x
    screen_when(panel, lambda pixels: is_dark(pixels, panel.rect) and not is_dark(pixels, right))
    pyautogui.press("c")

    panel.show(ADVICE, board, Rect(0, board.y, MONITOR.width, right.height - 1), dark_page=False)
    assert panel.rect.height < right.height
    panel.show(ADVICE, board, board.padded(50), dark_page=False)
    assert panel.rect is None
    screen_when(panel, lambda pixels: not is_dark(pixels, right))
    panel.close()


def test_it_floats_beside_the_board_and_leaves_the_keys_to_the_page():
    with PracticeServer() as server, PrivateDesktop((MONITOR.width, MONITOR.height)) as desktop:
        desktop.open_browser(server.url(answer="ulcer", played="crane"))
        server.wait_ready()
        # Tk never lets go of a display, and takes its process down when that display closes.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
            process.submit(use_the_panel, desktop.env).result()
        assert server.wait(lambda report: report.typed == "abc", 30).typed == "abc"
