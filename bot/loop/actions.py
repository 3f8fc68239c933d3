"""What the machine can ask for. Input goes through the gate, and a look is answered in the next Scene."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.desktop.geometry import Point
from bot.desktop.interface import WindowId
from bot.loop.scene.requests import Request


@dataclass(frozen=True)
class Press:
    key: str
    window: WindowId
    first_point_at: Point | None = None
    """Takes the pointer off a tile that it clicked. A move straight after the click can spoil that."""


@dataclass(frozen=True)
class Click:
    point: Point
    window: WindowId


@dataclass(frozen=True)
class Scroll:
    point: Point
    window: WindowId
    notches: int
    is_sideways: bool = False


@dataclass(frozen=True)
class Activate:
    window: WindowId


@dataclass(frozen=True)
class OpenUrl:
    url: str


@dataclass(frozen=True)
class Wait:
    seconds: float


Input: TypeAlias = Press | Click | Scroll | Activate
Action: TypeAlias = Input | Request | OpenUrl | Wait
