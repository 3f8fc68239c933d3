"""Checks that this desktop can be seen and typed on. It sends no input."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from bot.config import Config, user_config_path
from bot.desktop.display import System, WatchOnlyError, current_system
from bot.desktop.geometry import Frame, Rect
from bot.desktop.interface import Desktop, Hands
from bot.desktop.opening import open_desktop
from bot.desktop.screen import search_areas
from bot.errors import StoppedError
from bot.interpret import Reader, Reading
from solver.game.alphabets import alphabet_of

_AS_TEXT = "Letters that the layout lacks are sent as text; if a game ignores them, switch to its layout."
_HOW_LETTERS_GO = {
    System.X11: "The layout has every letter.",
    System.WAYLAND: "Your layouts have every letter; keep the game's active, and Caps Lock off.",
    System.WINDOWS: _AS_TEXT,
    System.MACOS: _AS_TEXT,
}


class Status(Enum):
    OK = "ok"
    WARNING = "warning"
    """`play` can work all the same."""
    FAILED = "failed"


@dataclass(frozen=True)
class Finding:
    check: str
    status: Status
    detail: str
    """What was found and, unless all is well, the cure."""


def examine(
    config: Config, config_path: Path | None, say: Callable[[str], None], try_overlay: Callable[[], None]
) -> Iterator[Finding]:
    """`try_overlay` opens and closes the dry run's panel, or raises StoppedError."""
    path = config_path or user_config_path()
    source = (
        f"Settings come from {path}." if path.exists() else f"The defaults apply; yours would go in {path}."
    )
    yield Finding("config", Status.OK, source)
    try:
        system = current_system()
        desktop, permissions = _open(say)
        with closing(desktop):
            sizes = ", ".join(f"{m.width}x{m.height} at {m.x},{m.y}" for m in desktop.monitors)
            yield Finding("display", Status.OK, f"{system.value}. Monitors: {sizes}.")
            yield _capture(desktop)
            if system is System.WINDOWS:
                yield hdr_finding(_is_hdr_on())
            yield permissions
            if desktop.hands:
                yield _keyboard(desktop, desktop.hands, system, alphabet_of(config.solver.lang))
            yield _overlay(try_overlay)
            yield _board(config, desktop)
    except StoppedError as error:
        yield Finding("display", Status.FAILED, str(error))


def _open(say: Callable[[str], None]) -> tuple[Desktop, Finding]:
    try:
        desktop = open_desktop(hands=True, say=say)
    except WatchOnlyError as error:
        return open_desktop(hands=False, say=say), Finding("permissions", Status.FAILED, str(error))
    detail = "Capture and input are allowed."
    if not desktop.hears_user:
        detail += " Your own keys and clicks cannot be heard here, so keep still while it types."
    return desktop, Finding("permissions", Status.OK, detail)


def _capture(desktop: Desktop) -> Finding:
    frames = [desktop.grab(monitor) for monitor in desktop.monitors]
    if not any(frame.pixels.any() for frame in frames):
        return Finding(
            "capture", Status.WARNING, "The capture is all black; open a window, or unlock the screen."
        )
    scales = ", ".join(f"{frame.scale:.3g}x" for frame in frames)
    return Finding("capture", Status.OK, f"The screen can be captured, at {scales}.")


def _is_hdr_on() -> bool | None:
    from bot.desktop.windows.api import library
    from bot.desktop.windows.hdr import is_hdr_on

    return is_hdr_on(library("user32"))


def hdr_finding(is_on: bool | None) -> Finding:
    cure = (
        "turn it off in Settings > System > Display, or set the browser's flag "
        '"Force color profile" to sRGB.'
    )
    if is_on is None:
        return Finding(
            "hdr", Status.OK, f"Windows does not say whether HDR is on. If tiles are missed, {cure}"
        )
    if is_on:
        return Finding(
            "hdr", Status.WARNING, f"HDR is on, which can wash pale tiles out of a capture; {cure}"
        )
    return Finding("hdr", Status.OK, "HDR is off.")


def _keyboard(desktop: Desktop, hands: Hands, system: System, alphabet: str) -> Finding:
    faults = []
    if desktop.caps_lock():
        faults.append("Caps Lock is on, which some games ignore; turn it off.")
    if untypable := "".join(letter for letter in alphabet if not hands.can_type(letter)):
        faults.append(
            f"The layout cannot type {untypable}; switch to one that can, "
            "or keep the game's own keyboard in view to be clicked."
        )
    if faults:
        return Finding("keyboard", Status.WARNING, " ".join(faults))
    return Finding("keyboard", Status.OK, _HOW_LETTERS_GO[system])


def _overlay(try_overlay: Callable[[], None]) -> Finding:
    try:
        try_overlay()
    except StoppedError as error:
        return Finding("overlay", Status.WARNING, f"{error} Until then a dry run advises in the terminal.")
    return Finding("overlay", Status.OK, "The dry run's panel can be shown.")


def _board(config: Config, desktop: Desktop) -> Finding:
    region = Rect(*config.play.region) if config.play.region else None
    reader = Reader(config)
    frames = map(desktop.grab, search_areas(desktop.monitors, config.play.monitor, region))
    games = [(frame, reading) for frame in frames if (reading := reader.read(frame.pixels)).boards]
    if not games:
        return Finding("board", Status.WARNING, "No board is in view; open a game, and scroll to its board.")
    status = Status.OK if any(reading.at_rest for _, reading in games) else Status.WARNING
    return Finding("board", status, " ".join(_described(*game) for game in games))


def _described(frame: Frame, reading: Reading) -> str:
    boards = reading.boards
    rect = frame.to_desktop(boards[0].box.union(*(board.box for board in boards)))
    count = "A board" if len(boards) == 1 else f"{len(boards)} boards"
    shape = f"{boards[0].cols} letters by {boards[0].rows} rows"
    played = max(len(board.scored) for board in boards)
    place = f"{rect.x},{rect.y},{rect.width},{rect.height}"
    return f"{count} of {shape} at {place}, with {played} played. {reading.reason}".strip()
