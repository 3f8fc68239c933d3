"""The macOS backend, against a stand-in for Quartz with window lists shaped like the real ones."""

import os
from collections import Counter
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from bot.desktop.display import WatchOnlyError
from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import NoWindow, UserInput, WindowInfo
from bot.desktop.mac import focus
from bot.desktop.mac.desktop import MacDesktop, require_permissions
from bot.desktop.mac.frameworks import Frameworks
from bot.errors import StoppedError

BUNDLES = {50: "com.google.Chrome", 60: "com.apple.Terminal", 70: "com.apple.Spotlight"}
FINDER = 80
API_DISABLED = -25211


def window(number, layer, process, owner, title, *bounds):
    return {
        "kCGWindowNumber": number,
        "kCGWindowLayer": layer,
        "kCGWindowOwnerPID": process,
        "kCGWindowOwnerName": owner,
        "kCGWindowAlpha": 1.0,
        "kCGWindowBounds": dict(zip(("X", "Y", "Width", "Height"), map(float, bounds), strict=True)),
    } | ({} if title is None else {"kCGWindowName": title})


ALWAYS_THERE = [
    window(1, 25, 70, "聚焦", "Item-0", 1300, 0, 32, 24),
    window(2, 24, 10, "Window Server", "Menubar", 0, 0, 1440, 24),
    window(3, 23, 11, "Notification Center", "Notification Center", 0, 0, 1440, 900),
    window(4, 20, 12, "Dock", "Dock", 0, 0, 1440, 900),
]
PAGE = window(100, 0, 50, "Google Chrome", "Wordle", 0, 80, 1440, 820)
TOOLBAR = window(101, 0, 50, "Google Chrome", "", 0, 0, 1440, 122)
TITLE_STRIP = window(102, 0, 50, "Google Chrome", None, 0, 0, 1440, 37)
LINK_BUBBLE = window(103, 0, 50, "Google Chrome", "", -1, 879, 480, 22)
FIND_BAR = window(104, 0, 50, "Google Chrome", "", 1000, 110, 403, 84)
OTHER_PAGE = window(105, 0, 50, "Google Chrome", "Mail", 0, 25, 1440, 200)
TERMINAL = window(200, 0, 60, "Terminal", "zsh", 900, 500, 500, 300)
SPOTLIGHT = window(300, 23, 70, "聚焦", "", 380, 200, 680, 56)
CONTEXT_MENU = window(106, 101, 50, "Google Chrome", "", 300, 300, 200, 260)
FLOATING_VIDEO = window(107, 3, 50, "Google Chrome", "Picture in Picture", 600, 400, 320, 180)


@pytest.fixture
def quartz():
    quartz = Mock(kCGWindowListOptionOnScreenOnly=1, kCGWindowListExcludeDesktopElements=16, counts=Counter())
    quartz.CGEventSourceCounterForEventType = lambda _, kind: quartz.counts[kind]
    quartz.CGEventGetLocation.return_value = SimpleNamespace(x=7.5, y=8.0)
    quartz.CGEventCreateKeyboardEvent = lambda _, code, is_down: (code, is_down)
    azerty = {0: "q", 12: "a"}
    quartz.CGEventKeyboardGetUnicodeString = lambda event, *_: (1, azerty.get(event[0], ""))
    return quartz


class Mac:
    """Accessibility, the programs and the pointer. A click on an inactive window only activates it."""

    kAXValueCGPointType = kAXValueCGSizeType = 0  # noqa: N815

    def __init__(self, quartz, *listed):
        self.windows, self.active = list(listed), listed[0]["kCGWindowOwnerPID"] if listed else FINDER
        self.is_trusted, self.pools, self.clicked = True, 0, []
        self.AXUIElementCreateApplication = lambda process: process
        self.AXUIElementSetMessagingTimeout = Mock()
        self.AXValueGetValue = lambda value, *_: (True, value)
        self.AXUIElementCopyAttributeValue = self.attribute
        self.AXUIElementSetAttributeValue = lambda process, *_: self.activate(process)
        self.AXUIElementPerformAction = lambda window, _: self.raise_window(window)
        quartz.CGWindowListCopyWindowInfo = self.listing
        self.frameworks = Frameworks(quartz, self, self.application, self.pool)
        self.desktop = MacDesktop(Mock(), self.frameworks, Mock(click=self.click))

    @contextmanager
    def pool(self):
        self.pools += 1
        yield
        self.pools -= 1

    def listing(self, *_):
        assert self.pools, "the list would never be freed"
        return [*ALWAYS_THERE, *self.windows]

    def application(self, process):
        return Mock(bundleIdentifier=lambda: BUNDLES.get(process))

    def windows_of(self, process):
        return [each for each in self.windows if each["kCGWindowOwnerPID"] == process]

    def attribute(self, element, name, _):
        assert self.pools, "the answer would never be freed"
        if not self.is_trusted:
            return API_DISABLED, None
        if name in ("AXPosition", "AXSize"):
            bounds = [*element["kCGWindowBounds"].values()]
            return 0, bounds[:2] if name == "AXPosition" else bounds[2:]
        return 0, self.windows_of(element) if name == "AXWindows" else element == self.active

    def raise_window(self, window):
        self.windows.sort(key=lambda each: each is not window)

    def activate(self, process):
        self.active = process
        self.raise_window(self.windows_of(process)[0])

    def click(self, x, y, **_):
        number = self.desktop.window_at(Point(x, y))
        self.clicked += [number] * (number == self.desktop.focused())


def desktop_with(quartz, *windows):
    mac = Mac(quartz, *windows)
    mac.is_trusted = False
    return mac.desktop


@pytest.mark.parametrize(
    ("in_front", "focused", "under_the_board"),
    [
        ([], 100, 100),
        ([LINK_BUBBLE, TITLE_STRIP, TOOLBAR], 100, 100),
        ([TERMINAL, TOOLBAR], 200, 100),
        ([FIND_BAR, TOOLBAR], 104, 100),
        ([OTHER_PAGE], 105, 100),
        ([SPOTLIGHT, TOOLBAR], 300, 100),
        ([CONTEXT_MENU], 106, 100),
        ([FLOATING_VIDEO], 100, 107),
        ([TERMINAL | {"kCGWindowAlpha": 0.0}], 100, 100),
    ],
)
def test_where_a_key_and_a_click_would_go(quartz, in_front, focused, under_the_board):
    desktop = desktop_with(quartz, *in_front, PAGE)
    assert (desktop.focused(), desktop.window_at(Point(720, 450))) == (focused, under_the_board)


@pytest.mark.parametrize(
    ("in_front", "active", "focused"),
    [([], 50, 100), ([], FINDER, NoWindow.NONE), ([SPOTLIGHT], 50, 300), ([TERMINAL], 60, 200)],
)
def test_the_front_window_has_no_keys_while_a_program_with_no_window_is_active(
    quartz, in_front, active, focused
):
    mac = Mac(quartz, *in_front, PAGE)
    mac.active = active
    assert mac.desktop.focused() == focused


def test_it_activates_the_very_window_though_its_program_last_used_another(quartz):
    mac = Mac(quartz, TERMINAL, OTHER_PAGE, PAGE)
    mac.desktop.hands.activate(100)
    assert mac.desktop.focused() == 100


@pytest.mark.parametrize("in_front", [[], [TERMINAL], [TERMINAL, OTHER_PAGE]])
def test_one_click_reaches_the_page_of_an_inactive_window(quartz, in_front):
    mac = Mac(quartz, *in_front, PAGE)
    mac.desktop.hands.click(Point(720, 450))
    assert mac.clicked == [100]


def test_there_is_no_click_on_a_window_that_activation_brought_in_the_way(quartz, monkeypatch):
    monkeypatch.setattr(focus, "_ACTIVATION_SECONDS", 0)
    mac = Mac(quartz, TERMINAL, PAGE)
    mac.AXUIElementPerformAction = lambda *_: mac.windows.insert(0, OTHER_PAGE)
    mac.desktop.hands.click(Point(720, 150))
    assert mac.clicked == []


def test_the_keys_go_back_to_the_browser_after_a_click_on_the_overlay(quartz):
    mac = Mac(quartz, window(400, 0, os.getpid(), "Python", "", 1100, 200, 300, 200), PAGE, TERMINAL)
    focus.Focus(mac.frameworks).give_back()
    assert mac.desktop.focused() == 100


def test_it_describes_a_window_that_is_open(quartz):
    desktop = desktop_with(quartz, PAGE)
    assert desktop.describe(100) == WindowInfo(Rect(0, 80, 1440, 820), "Wordle", "google chrome")
    assert desktop.describe(200) is None
    assert desktop_with(quartz).focused() is NoWindow.NONE


@pytest.mark.parametrize(("letter", "code"), [("a", 12), ("ж", 0)])
def test_a_letter_goes_as_text_on_its_own_key_if_it_has_one(quartz, letter, code):
    desktop_with(quartz).hands.press(letter)
    events = [(code, True), (code, False)]
    assert [call.args[1] for call in quartz.CGEventPost.call_args_list] == events
    texts = [call.args for call in quartz.CGEventKeyboardSetUnicodeString.call_args_list]
    assert texts == [(event, 1, letter) for event in events]


def test_it_hears_all_but_its_own_input_though_that_is_counted_late(quartz):
    desktop = desktop_with(quartz)
    desktop.hands.press("a")
    assert desktop.user_input() == ()
    quartz.counts.update({quartz.kCGEventKeyDown: 2, quartz.kCGEventRightMouseDown: 1})
    assert desktop.user_input() == (UserInput(), UserInput(Point(7, 8)))
    assert desktop.user_input() == ()


@pytest.mark.parametrize(
    ("may_capture", "hands", "kind", "named"),
    [
        (False, True, StoppedError, "Screen Recording and Accessibility"),
        (False, False, StoppedError, "Screen Recording"),
        (True, True, WatchOnlyError, "Accessibility"),
    ],
)
def test_missing_permissions_are_requested_and_named_at_once(quartz, may_capture, hands, kind, named):
    for verb in ("Preflight", "Request"):
        getattr(quartz, f"CG{verb}ScreenCaptureAccess").return_value = may_capture
        getattr(quartz, f"CG{verb}PostEventAccess").return_value = False
    with pytest.raises(StoppedError, match=f"permission for {named};") as caught:
        require_permissions(quartz, hands=hands)
    assert caught.type is kind
    assert quartz.CGRequestScreenCaptureAccess.called is not may_capture
    assert quartz.CGRequestPostEventAccess.called is hands


@pytest.mark.parametrize(("flags", "is_held"), [(0, False), (1 << 16, False), (1 << 20, True)])
def test_it_tells_command_from_caps_lock(quartz, flags, is_held):
    quartz.configure_mock(
        kCGEventFlagMaskControl=1 << 18,
        kCGEventFlagMaskAlternate=1 << 19,
        kCGEventFlagMaskCommand=1 << 20,
        CGEventSourceFlagsState=lambda _: flags,
        CGEventSourceButtonState=lambda *_: False,
    )
    assert desktop_with(quartz).is_anything_held() is is_held


@pytest.mark.parametrize(
    ("notches", "is_sideways", "signs"), [(1, False, (-1, 0)), (1, True, (0, -1)), (-1, True, (0, 1))]
)
def test_the_wheel_turns_either_way_on_either_axis(quartz, notches, is_sideways, signs):
    desktop_with(quartz).hands.scroll(Point(5, 5), notches, is_sideways=is_sideways)
    *_, count, down, across = quartz.CGEventCreateScrollWheelEvent.call_args.args
    assert (count, tuple((lines > 0) - (lines < 0) for lines in (down, across))) == (2, signs)
