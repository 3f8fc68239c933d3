"""Random mixes of faults, none of which puts the win out of a careful player's reach."""

from random import Random
from typing import Any

from bot.practice.options import Options
from solver.game.rules import Scoring

_MOST_FAULTS = 4
# Spelled out, since one more would change the game that every seed names.
_SCORINGS = (Scoring.GENEROUS, Scoring.UNMATCHED, Scoring.ONE_PASS, Scoring.SINGLE, Scoring.STINGY)


def random_faults(game: Options) -> dict[str, Any]:
    """The options that the game's `faults` seed stands for."""
    rng = Random(f"faults {game.faults}")
    faults = [*_input_faults(rng), *_reply_faults(rng), *_view_faults(rng)]
    rng.shuffle(faults)
    possible = [fault for fault in faults if _suits(fault, game)]
    chosen = possible[: rng.randint(1, _MOST_FAULTS)]
    return {"seed": game.faults} | {name: value for fault in chosen for name, value in fault.items()}


def _suits(fault: dict[str, Any], game: Options) -> bool:
    if "ignore_keys" in fault:
        return game.keyboard is not False
    if "hard" in fault:
        return game.boards == 1
    return True


def _between(rng: Random, low: float, high: float) -> float:
    return round(rng.uniform(low, high), 2)


def _input_faults(rng: Random) -> list[dict[str, Any]]:
    return [
        {"prefill": rng.randint(1, 2)},
        {"typed": "?" * rng.randint(1, 4)},
        {"key_gap": _between(rng, 0.03, 0.12)},
        {"drop_keys": _between(rng, 0.05, 0.2)},
        {"key_delay": _between(rng, 0.1, 0.5)},
        {"key_up": True},
        {"busy_reveal": True},
        {"ignore_capitals": True},
        {"ignore_keys": True},
        {"text_box": "echo"},
        {"second_enter": rng.choice(["resubmit", "restart"])},
    ]


def _reply_faults(rng: Random) -> list[dict[str, Any]]:
    style = rng.choice(["shake", "red", "silent", "toast", "clear"])
    return [
        {"reject_first": rng.randint(1, 2), "reject_style": style},
        {"reject_share": _between(rng, 0.1, 0.3), "reject_style": style},
        {"hard": True, "reject_style": style},
        {"scoring": rng.choice(_SCORINGS)},
        {"server_delay": _between(rng, 0.3, 2)},
        {"reveal": rng.choice(["fade", "instant"])},
    ]


def _view_faults(rng: Random) -> list[dict[str, Any]]:
    return [
        {"dialog_after": rng.randint(0, 2), "dialog_time": _between(rng, 1.5, 3)},
        {"toast": rng.choice(["brief", "lasting"])},
        {"end_dialog": rng.choice(["soon", "instant", "early"])},
        {"shift": (rng.choice(["move", "banner", "scroll", "zoom"]),), "shift_after": rng.randint(1, 2)},
        {"grow": True},
        {"caret": True},
        {"decoy": tuple(rng.sample(["help", "board", "calendar"], rng.randint(1, 2)))},
        {"palette": rng.randrange(2**16)},
    ]
