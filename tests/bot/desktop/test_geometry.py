import numpy as np
import pytest

from bot.desktop.geometry import Frame, Point, Rect, in_corner
from bot.desktop.screen import search_areas
from bot.errors import UsageError
from vision.geometry import Box

LEFT, MAIN = Rect(-1280, 0, 1280, 1024), Rect(0, 0, 1920, 1080)


def test_pixels_of_a_retina_capture_become_coordinates():
    frame = Frame(np.zeros((400, 600, 3), np.uint8), Rect(-1280, 100, 300, 200))
    assert frame.to_desktop(Box(100, 50, 120, 60)) == Rect(-1230, 125, 60, 30)
    assert frame.to_pixels(Rect(-1230, 125, 60, 30)) == Box(100, 50, 120, 60)


@pytest.mark.parametrize(
    ("monitor", "region", "areas"),
    [
        (None, None, (LEFT, MAIN)),
        (2, None, (MAIN,)),
        (None, Rect(-100, 1000, 300, 300), (Rect(-100, 1000, 100, 24), Rect(0, 1000, 200, 80))),
    ],
)
def test_areas_are_clipped_to_each_monitor(monitor, region, areas):
    assert search_areas((LEFT, MAIN), monitor, region) == areas


def test_mirrored_monitors_are_searched_once():
    assert search_areas((MAIN, MAIN), None, None) == (MAIN,)


@pytest.mark.parametrize(
    ("monitor", "region", "cause"),
    [(3, None, "no monitor 3"), (None, Rect(5000, 0, 10, 10), "off the screen")],
)
def test_a_place_that_does_not_exist_is_refused(monitor, region, cause):
    with pytest.raises(UsageError, match=cause):
        search_areas((LEFT, MAIN), monitor, region)


@pytest.mark.parametrize(
    ("x", "y", "stops"),
    [(-1280, 0, True), (1919, 1079, True), (1918, 1, True), (0, 1079, True), (0, 0, False), (900, 0, False)],
)
def test_the_fail_safe_is_any_corner_that_stops_the_pointer(x, y, stops):
    assert in_corner(Point(x, y), (LEFT, MAIN)) is stops
