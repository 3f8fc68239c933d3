"""The parts that every step of a game works with."""

from dataclasses import dataclass

from bot.play.guard import Guard
from bot.play.ledger import Ledger
from bot.play.lookout import Lookout
from bot.play.ports import Boards, Clock


@dataclass(frozen=True)
class Seat:
    boards: Boards
    clock: Clock
    ledger: Ledger
    lookout: Lookout
    guard: Guard
