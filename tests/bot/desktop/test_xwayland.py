import pytest

from bot.desktop.geometry import Rect
from bot.desktop.xwayland import carried, counterpart

LEFT, RIGHT = Rect(0, 0, 1920, 1080), Rect(1920, 0, 1920, 1080)
DOUBLED = [Rect(0, 0, 3840, 2160), Rect(3840, 0, 3840, 2160)]
MIXED = [Rect(0, 0, 3840, 2160), Rect(3840, 0, 1920, 1080)]


@pytest.mark.parametrize(
    ("desktop", "shared", "monitors", "expected"),
    [
        ("GNOME", RIGHT, [LEFT, RIGHT], 1),
        ("GNOME", RIGHT, DOUBLED, 1),
        ("GNOME", LEFT, MIXED, 0),
        ("KDE", Rect(1536, 0, 1536, 864), [LEFT, RIGHT], 1),
        ("Hyprland", LEFT, MIXED, 1),
        ("Hyprland", Rect(0, 0, 2560, 1600), [LEFT, Rect(1920, 0, 1280, 800)], 1),
    ],
)
def test_a_shared_monitor_is_found_among_those_of_xwayland(monkeypatch, desktop, shared, monitors, expected):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    assert counterpart(shared, monitors) == monitors[expected]


def test_a_board_keeps_its_place_on_the_monitor():
    assert carried(Rect(2020, 50, 300, 400), RIGHT, DOUBLED[1]) == Rect(4040, 100, 600, 800)


def test_nothing_moves_where_there_is_no_xwayland():
    board = Rect(2020, 50, 300, 400)
    assert carried(board, RIGHT, counterpart(RIGHT, ())) == board
