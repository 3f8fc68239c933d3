"""Makes labelled screenshots of the practice game in random looks, to measure the reader on.

    python scripts/make_looks.py FOLDER --first 10000 --count 150

A label's `tags` hold "ambiguous-palette" when a person could not tell the colours' meaning from the image.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from labelled_shots import Scene, shoot

from bot.practice.game import bundled_words
from solver.game.rules import score, usual_turns

_T = TypeVar("_T")
_PHONE = (390, 844)
_WINDOWS = {
    ((1280, 800), 1): 8,
    ((1920, 1080), 1): 3,
    ((1100, 760), 1.25): 3,
    ((1280, 720), 1.5): 2,
    ((900, 800), 2): 2,
    (_PHONE, 2): 1,
    (_PHONE, 3): 1,
}


def random_scene(seed: int) -> Scene:
    rng = Random(f"scene {seed}")
    boards = _pick(rng, {1: 40, 2: 4, 4: 4, 8: 2})
    lang = _pick(rng, {"en": 21, "pl": 1, "es": 1, "de": 1, "ru": 1})
    length = rng.randint(4, 11) if (lang, boards) == ("en", 1) and rng.random() < 0.25 else 5
    size, scale = _pick(rng, _WINDOWS) if boards <= 2 else ((1920, 1080), 1)
    if size == _PHONE and boards * length > 6:
        size, scale = (1280, 800), 1
    pool = sorted(bundled_words(lang, length)[1])
    answers = rng.sample(pool, boards)
    options = {
        "look": seed,
        "seed": seed,
        "lang": lang,
        "boards": boards,
        "answer": answers,
        "grow": rng.random() < 0.06,
        "caret": rng.random() < 0.12,
        "decoy": [name for name in ("help", "calendar") if size[0] >= 1280 and rng.random() < 0.12],
    }
    return _in_some_state(
        rng, Scene(f"{seed:05}", options, size, scale), _plausible_guesses(rng, pool, answers)
    )


def _pick(rng: Random, weights: dict[_T, int]) -> _T:
    return rng.choices(list(weights), list(weights.values()))[0]


def _plausible_guesses(rng: Random, pool: list[str], answers: list[str]) -> list[str]:
    """Wrong guesses for every row, by a player who heeds the first board's clues most of the time."""
    fitting = wrong = [word for word in pool if word not in answers]
    guesses: list[str] = []
    while len(guesses) < usual_turns(len(answers)):
        guess = rng.choice(fitting if fitting and rng.random() < 0.7 else wrong)
        feedback = score(guess, answers[0])
        fitting = [word for word in fitting if score(guess, word) == feedback]
        guesses.append(guess)
    return guesses


def _in_some_state(rng: Random, scene: Scene, guesses: list[str]) -> Scene:
    answers = scene.options["answer"]
    *played, following = guesses[: rng.randint(2, len(guesses))]
    if len(answers) > 1 and len(played) > 1 and rng.random() < 0.5:
        played[-1] = rng.choice(answers)
    typed = following[: rng.randint(1, len(following))]
    changes: dict[str, Any] = {"played": played}
    match _pick(
        rng, {"fresh": 2, "rows": 9, "typed": 7, "won": 3, "lost": 1, "reveal": 2, "toast": 1, "help": 1}
    ):
        case "fresh":
            changes = {"typed": rng.choice(["", typed])}
        case "typed":
            changes["typed"] = typed
        case "won":
            changes = {"played": played[: len(guesses) - len(answers)], "over": "won"}
        case "lost":
            changes["played"] = guesses
        case "reveal":
            changes["reveal"] = rng.choice(["flip", "flip", "fade"])
            scene = replace(scene, submit=(following,), reveal_share=rng.uniform(0.1, 0.85))
        case "toast":
            changes = {"toast": "lasting"}
            scene = replace(scene, submit=tuple(guesses[:3]))
        case "help":
            changes["dialog_after"] = 0
    return replace(scene, options=scene.options | changes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100, help="how many seeds")
    arguments = parser.parse_args()
    shoot(map(random_scene, range(arguments.first, arguments.first + arguments.count)), arguments.folder)


if __name__ == "__main__":
    main()
