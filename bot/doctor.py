"""Checks that this desktop can be seen and typed on. It sends no input."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

from bot.config import Config, user_config_path
from bot.desktop.geometry import Rect
from bot.desktop.hands import RealHands
from bot.desktop.screen import Screen, search_areas
from bot.desktop.system import WindowSystem, window_system
from bot.errors import StoppedError
from bot.interpret import Reader
from bot.overlay import Panel
from bot.play.clock import RealClock
from bot.play.ports import Find
from bot.play.watcher import Watcher
from solver.alphabets import alphabet_of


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


def examine(config: Config, config_path: Path | None) -> Iterator[Finding]:
    path = config_path or user_config_path()
    source = (
        f"Settings come from {path}." if path.exists() else f"The defaults apply; yours would go in {path}."
    )
    yield Finding("config", Status.OK, source)
    try:
        screen, system = Screen(), window_system()
        sizes = ", ".join(f"{m.width}x{m.height} at {m.x},{m.y}" for m in screen.monitors)
        yield Finding("display", Status.OK, f"Monitors: {sizes}.")
        yield _capture(screen)
        yield _permissions(system)
        yield _keyboard(RealHands(system, screen.monitors), alphabet_of(config.solver.lang))
        yield _overlay()
        yield _board(config, screen, system)
    except StoppedError as error:
        yield Finding("display", Status.FAILED, str(error))


def _capture(screen: Screen) -> Finding:
    frames = [screen.grab(monitor) for monitor in screen.monitors]
    if not any(frame.pixels.any() for frame in frames):
        return Finding(
            "capture", Status.WARNING, "The capture is all black; open a window, or unlock the screen."
        )
    scales = ", ".join(f"{frame.scale:g}x" for frame in frames)
    return Finding("capture", Status.OK, f"The screen can be captured, at {scales}.")


def _permissions(system: WindowSystem) -> Finding:
    if missing := system.missing_permissions():
        return Finding("permissions", Status.FAILED, " ".join(missing))
    return Finding("permissions", Status.OK, "Capture and input are allowed.")


def _keyboard(hands: RealHands, alphabet: str) -> Finding:
    faults = []
    if hands.caps_lock():
        faults.append("Caps Lock is on, which some games ignore; turn it off.")
    if untypable := "".join(letter for letter in alphabet if not hands.can_type(letter)):
        cure = "switch to a Latin layout, or keep" if any(map(str.isascii, untypable)) else "keep"
        faults.append(
            f"The layout cannot type {untypable}; {cure} the game's own keyboard in view to be clicked."
        )
    status = Status.WARNING if faults else Status.OK
    return Finding("keyboard", status, " ".join(faults) or "The layout has every letter.")


def _overlay() -> Finding:
    try:
        Panel().close()
    except StoppedError as error:
        return Finding("overlay", Status.WARNING, f"{error} Until then a dry run advises in the terminal.")
    return Finding("overlay", Status.OK, "The dry run's panel can be shown.")


def _board(config: Config, screen: Screen, system: WindowSystem) -> Finding:
    region = Rect(*config.play.region) if config.play.region else None
    areas = search_areas(screen.monitors, config.play.monitor, region)
    finds = Watcher(screen, areas, system, Reader(config), RealClock(())).survey()
    if not finds:
        return Finding(
            "board", Status.WARNING, "No board is in view; open a game, and close any dialog over it."
        )
    status = Status.OK if any(find.reading.at_rest for find in finds) else Status.WARNING
    return Finding("board", status, " ".join(map(_described, finds)))


def _described(find: Find) -> str:
    boards, rect = find.reading.boards, find.sight.rect
    count = "A board" if len(boards) == 1 else f"{len(boards)} boards"
    shape = f"{boards[0].cols} letters by {boards[0].rows} rows"
    played = max(len(board.scored) for board in boards)
    place = f"{rect.x},{rect.y},{rect.width},{rect.height}"
    return f"{count} of {shape} at {place}, with {played} played. {find.reading.reason}".strip()
