import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.desktop.geometry import Rect
from bot.views.overlay.placement import place

MONITOR = Rect(0, 0, 1280, 900)
SIZE = (200, 250)


@pytest.mark.parametrize(
    ("board", "avoid", "corner"),
    [
        pytest.param(Rect(500, 200, 300, 400), [], (820, 200), id="right, level with the top"),
        pytest.param(Rect(900, 200, 300, 400), [], (680, 200), id="left at the monitor's edge"),
        pytest.param(Rect(500, 800, 300, 90), [], (820, 650), id="raised to stay on the monitor"),
        pytest.param(Rect(100, 50, 1100, 400), [], (100, 470), id="below a wide board"),
        pytest.param(
            Rect(500, 200, 300, 400), [Rect(830, 100, 400, 700)], (280, 200), id="away from a window"
        ),
        pytest.param(
            Rect(50, 200, 300, 400), [Rect(370, 200, 300, 400)], (690, 200), id="past a second board"
        ),
    ],
)
def test_it_sits_beside_the_board(board, avoid, corner):
    assert place(SIZE, board, MONITOR, avoid, margin=20) == Rect(*corner, *SIZE)


def test_it_stays_on_a_monitor_with_a_negative_origin():
    spot = place(SIZE, Rect(-400, -100, 300, 400), Rect(-1280, -200, 1280, 900), margin=20)
    assert spot == Rect(-620, -100, *SIZE)


def test_there_may_be_no_room():
    assert place(SIZE, Rect(150, 150, 1000, 600), MONITOR) is None


rects = st.builds(Rect, st.integers(-2, 10), st.integers(-2, 10), st.integers(1, 9), st.integers(1, 9))


@given(rects, st.lists(rects, max_size=3), st.integers(1, 6), st.integers(1, 6), st.integers(0, 2))
def test_it_finds_a_free_place_whenever_there_is_one(board, avoid, width, height, margin):
    monitor = Rect(0, 0, 12, 12)
    everywhere = [Rect(x, y, width, height) for x in range(13 - width) for y in range(13 - height)]
    free = [s for s in everywhere if not any(s.padded(margin).overlap(o).area for o in (board, *avoid))]
    assert place((width, height), board, monitor, avoid, margin) in (free or [None])
