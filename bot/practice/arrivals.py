"""Random ways for a game to meet its first visitor. None needs a flag, or a press that is the user's."""

from random import Random
from typing import Any

from bot.practice.options import Options
from solver.game.rules import Scoring

# Spelled out, so that a seed keeps its game when another language is bundled.
OTHER_LANGUAGES = ("pl", "es", "de", "ru", "fr", "pt", "it", "nl", "sv", "tr", "uk")


def random_arrival(game: Options) -> dict[str, Any]:
    """The options that the game's `arrival` seed stands for."""
    rng = Random(f"arrival {game.arrival}")
    text_box = {
        "text_box": "field",
        "box_place": rng.choice(["above", "below"]),
        "box_submit": rng.choice(["enter", "button", "both"]),
        "first_letter": rng.random() < 0.2,
    }
    # The shares of languages and text boxes are those of public games.
    shares: list[tuple[float, dict[str, Any]]] = [
        (0.5, {"lang": rng.choice(OTHER_LANGUAGES)}),
        (0.125, text_box),
        (0.4, {"start": rng.choice(["logo", "card"])}),
        (0.6, {"help": rng.choice(["escape", "cross", "cross", "button", "any"])}),
        (0.08, {"alert": True}),
        (0.1, {"fold": True}),
        (0.25, {"consent": "strip"}),
        (0.4, {"end_dialog": rng.choice(["late", "soon", "instant", "early"]), "end_buttons": True}),
        (0.3, {"new_game": rng.choice(["dialog", "page"])}),
        (0.1, {"accepts": "anything"}),
        (0.1, {"small_keys": True}),
        (0.05, {"scoring": Scoring.FIRST_COPY}),
    ]
    chosen = [part for share, part in shares if rng.random() < share and _suits(part, game)]
    return {"seed": game.arrival} | {name: value for part in chosen for name, value in part.items()}


def _suits(part: dict[str, Any], game: Options) -> bool:
    if "lang" in part:
        return not (game.answer or game.played or game.length or game.keyboard is False)
    if "text_box" in part:
        # A box is only taken for the game's own while it is empty, beside a whole grid that is empty too.
        begun = game.played or game.prefill or game.typed
        return game.boards == 1 and not (begun or game.grow or game.text_box or game.ignore_keys)
    return True
