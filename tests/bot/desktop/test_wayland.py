"""The Wayland backend's logic, against a stand-in portal. `scripts/live wayland` meets the real one."""

import ctypes.util
from types import SimpleNamespace

import numpy as np
import pytest

pytest.importorskip("jeepney")

from bot.desktop.display import WatchOnlyError
from bot.desktop.geometry import Point, Rect, in_corner
from bot.desktop.wayland import consent, hands, screens
from bot.desktop.wayland.keymap import keysyms_in
from bot.desktop.wayland.portal import REMOTE_DESKTOP, SCREEN_CAST, PortalError
from bot.errors import StoppedError

MONITOR = (40, {"position": ("(ii)", (0, 0)), "size": ("(ii)", (128, 80)), "source_type": ("u", 1)})
SECOND = (41, {"position": ("(ii)", (128, 0)), "size": ("(ii)", (160, 100))})
ALLOWED = {"devices": 3, "streams": [MONITOR], "restore_token": "next"}


class Compositor:
    """A portal, with frames of 160 by 100 pixels. `units` is the pixels to one unit of an absolute move."""

    def __init__(self, answer=ALLOWED, version=2, units=1.25):
        self.answer, self.units, self.is_closed = answer, units, False
        self.offers = {
            SCREEN_CAST: {"version": 4, "AvailableSourceTypes": 3, "AvailableCursorModes": 7},
            REMOTE_DESKTOP: {"version": version, "AvailableDeviceTypes": 7},
        }
        self.options, self.streams, self.sent = {}, {}, []

    def properties(self, interface):
        return self.offers.get(interface, {})

    def create_session(self, _interface):
        return "/session"

    def request(self, _interface, method, *_, options, seconds):
        if options.get("restore_token") == ("s", "damaged"):
            raise PortalError("not a token")
        self.options[method] = options
        return self.answer if method == "Start" else {}

    def has_closed(self, _session):
        return self.is_closed

    def stream(self, _descriptor, node):
        picture = np.full((100, 160, 3), node, np.uint8)
        self.streams[node] = SimpleNamespace(
            size=(160, 100),
            pointer=None,
            has_ended=False,
            crop=lambda box: picture[box.y : box.y + box.height, box.x : box.x + box.width],
        )
        return self.streams[node]

    def call(self, _interface, method, _signature, _session, _options, *values):
        stream = self.streams.get(40)
        if method == "NotifyPointerMotionAbsolute":
            stream.pointer = (values[1] * self.units, values[2] * self.units)
        elif method == "NotifyPointerMotion":
            stream.pointer = (stream.pointer[0] + 1.25 * values[0], stream.pointer[1] + 1.25 * values[1])
        elif stream:
            self.sent.append((values, stream.pointer))
        return [SimpleNamespace(to_raw_fd=lambda: -1)]


@pytest.fixture(autouse=True)
def _own_state(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))


@pytest.fixture
def opened(monkeypatch):
    def open_on(portal):
        monkeypatch.setattr(screens, "Stream", portal.stream)
        shared = screens.SharedScreens(portal, consent.ask(portal, hands=True, say=print))
        return shared, hands.WaylandHands(portal, "/session", shared, frozenset({ord("a"), 0x100017F}))

    return open_on


def test_it_says_what_the_dialog_needs_before_it_opens():
    portal, said = Compositor(), []
    consent.ask(portal, hands=True, say=lambda sentence: said.append((sentence, dict(portal.options))))
    ((sentence, asked_so_far),) = said
    assert "Allow remote interaction" in sentence
    assert not asked_so_far


@pytest.mark.parametrize(("wants_hands", "method"), [(True, "SelectDevices"), (False, "SelectSources")])
def test_the_token_is_kept_private_and_offered_next_time(tmp_path, wants_hands, method):
    consent.ask(Compositor(), hands=wants_hands, say=print)
    (kept,) = tmp_path.rglob("*.token")
    assert kept.stat().st_mode & 0o077 == 0
    consent.ask(portal := Compositor(ALLOWED | {"restore_token": "third"}), hands=wants_hands, say=print)
    assert portal.options[method]["restore_token"] == ("s", "next")
    assert kept.read_text() == "third"


def test_an_old_portal_is_not_asked_to_remember():
    consent.ask(portal := Compositor(version=1), hands=True, say=print)
    assert not any("persist_mode" in options for options in portal.options.values())


def test_a_damaged_token_only_brings_the_dialog_back():
    consent.ask(Compositor(ALLOWED | {"restore_token": "damaged"}), hands=True, say=print)
    assert consent.ask(Compositor(), hands=True, say=print).streams == [MONITOR]


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (None, "declined"),
        (ALLOWED | {"devices": 0}, "viewing only"),
        (ALLOWED | {"streams": [(40, {"source_type": ("u", 2)})]}, "No whole screen"),
    ],
)
def test_too_little_consent_stops_it_and_is_not_remembered(tmp_path, answer, cause):
    with pytest.raises(StoppedError, match=cause):
        consent.ask(Compositor(answer), hands=True, say=print)
    assert not list(tmp_path.rglob("*.token"))


def test_a_portal_with_no_input_serves_only_the_dry_run():
    portal = Compositor({"streams": [MONITOR]})
    del portal.offers[REMOTE_DESKTOP]
    with pytest.raises(WatchOnlyError, match="--dry-run"):
        consent.ask(portal, hands=True, say=pytest.fail)
    assert consent.ask(portal, hands=False, say=print).streams == [MONITOR]


def test_a_dry_run_takes_a_monitor_that_the_portal_calls_a_window():
    streams = [(40, {"source_type": ("u", 2)})]
    assert consent.ask(Compositor({"streams": streams}), hands=False, say=print).streams == streams


def test_every_corner_stops_it_when_the_portal_does_not_place_the_monitors(opened):
    unplaced = [(node, {"size": ("(ii)", (160, 100))}) for node in (40, 41)]
    shared, _ = opened(portal := Compositor(ALLOWED | {"streams": unplaced}))
    monitors = tuple(monitor.rect for monitor in shared.monitors)
    for stream in portal.streams.values():
        for stream.pointer in ((0, 0), (159, 0), (0, 99), (159, 99), (159, 50)):
            assert in_corner(shared.pointer(), monitors) == (stream.pointer[1] != 50)
        stream.pointer = None


@pytest.mark.parametrize(("desktop", "steps"), [("ubuntu:GNOME", 3), ("KDE", 30)])
def test_a_notch_scrolls_as_far_on_plasma(opened, monkeypatch, desktop, steps):
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    _, typing = opened(portal := Compositor())
    typing.scroll(Point(60, 40), 3)
    typing.scroll(Point(60, 40), 3, is_sideways=True)
    assert [values for values, _ in portal.sent] == [(0, steps), (1, steps)]


def test_consent_that_is_withdrawn_stops_capture_and_keys(opened):
    shared, typing = opened(portal := Compositor())
    portal.is_closed = True
    for call in (lambda: shared.grab(Rect(0, 0, 8, 8)), shared.pointer, lambda: typing.press("a")):
        with pytest.raises(StoppedError, match="was stopped"):
            call()
    assert not portal.sent


@pytest.mark.parametrize("units", [1, 1.25])
def test_a_click_lands_whatever_units_the_compositor_takes(opened, units):
    _, typing = opened(portal := Compositor(units=units))
    typing.click(Point(120, 72))
    assert [values for values, _ in portal.sent] == [(0x110, 1), (0x110, 0)]
    assert portal.sent[0][1] == pytest.approx((150, 90), abs=1)


def test_a_pointer_that_goes_unreported_on_arrival_is_found_again(opened, monkeypatch):
    monkeypatch.setattr(hands, "_REPORT_SECONDS", 0)
    shared, typing = opened(portal := Compositor())
    reported = shared.pointer
    monkeypatch.setattr(shared, "pointer", lambda: None if reported() == Point(120, 72) else reported())
    typing.click(Point(120, 72))
    assert portal.sent[0][1] == pytest.approx((151, 90), abs=1)


def test_there_is_no_click_where_the_pointer_was_not_seen_to_arrive(opened, monkeypatch):
    monkeypatch.setattr(hands, "_REPORT_SECONDS", 0)
    _, typing = opened(portal := Compositor(units=9))
    with pytest.raises(StoppedError, match="nothing was clicked"):
        typing.click(Point(120, 72))
    assert not portal.sent


def test_a_letter_goes_by_the_number_that_the_layout_gives_it(opened):
    _, typing = opened(portal := Compositor())
    assert [typing.can_type(letter) for letter in "aſя"] == [True, True, False]
    for letter in "ſя":
        typing.press(letter)
    assert [values for values, _ in portal.sent] == [(0x100017F, 1), (0x100017F, 0)]


def test_monitors_keep_their_own_scales(opened):
    shared, _ = opened(Compositor(ALLOWED | {"streams": [MONITOR, SECOND]}))
    assert [shared.grab(monitor.rect).scale for monitor in shared.monitors] == [1.25, 1]
    assert shared.grab(Rect(120, 0, 12, 4)).pixels[0, :, 0].tolist() == [40] * 10 + [41] * 5


@pytest.mark.skipif(not ctypes.util.find_library("xkbcommon"), reason="needs libxkbcommon")
def test_a_keymap_lists_the_keysyms_of_every_layout():
    keymap = """xkb_types { map[Shift]= 2; }; xkb_symbols "pl" { name[Group1]="Polish";
        key <AC01> { symbols[Group1]= [ a, aogonek ], symbols[2]= [ 0x6c6, NoSymbol ] }; };"""
    assert keysyms_in(keymap) == {0x61, 0x1B1, 0x6C6}
