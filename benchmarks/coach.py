"""Measures the coach: the overlay's answers, a review, and `stats` on a long history.

The overlay's times run from an event to the panel's new content, and leave out seeing the screen.
Linux only, as it reads each child's resource use and moves the data folder.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections import defaultdict

import msgspec

from benchmarks.suggest import measure
from bot.config import load_config
from bot.history import Game, history_path
from bot.loop.events import Event, Suggestion, Turn, Typed
from bot.solving import advisor_for
from bot.views.overlay.coach import Coach
from solver import Clue, Position, score

_PROMPT = 0.5
_HISTORY = 10_000
_REVIEWS = ("crane recur ulcer", "adieu stare shake shave", "house train light might fight")


def overlay_seconds(games: int, seed: int, openers: list[str] | None, hard: bool) -> dict[str, list[float]]:
    """A player opens with one of `openers`, else any answer, and then guesses a likely answer."""
    config, generator = load_config(), random.Random(seed)
    advisor, coach, seconds = advisor_for(config.solver, 5), Coach(config), defaultdict(list)

    def answer(name: str, event: Event | Position) -> None:
        start = time.process_time()
        if isinstance(event, Position):
            advice = advisor.advise(event, 1 + config.overlay.alternatives)
            event = Suggestion(advice.guess, advice.boards, advice.top, event)
        coach.take(event)
        seconds[name].append(time.process_time() - start)

    answers = sorted(advisor.lexicon.answers)
    for secret in generator.sample(answers, games):
        position, word = Position(hard=hard), generator.choice(openers or answers)
        answer("A new game", position)
        while word != secret:
            answer("A typed word", Typed(word, position, "en"))
            answer("A row: the count", Turn(word, (score(word, secret),)))
            position = Position.after(
                *position.boards[0][0].clues, Clue(word, score(word, secret)), hard=hard
            )
            answer("A row: the advice", position)
            fits = advisor.candidates(position.boards[0][0])
            word = generator.choice(fits.words[: fits.likely])
    return seconds


def write_history() -> None:
    rows = ("crane:YYBBY", "recur:BYGYG", "ulcer:GGGGG")
    game = Game(1, "2026-01-01T09:00:00+00:00", "user", "en", True, 3, rows, ("ulcer",), skill=98, luck=60)
    history_path().parent.mkdir(parents=True)
    history_path().write_bytes((msgspec.json.encode(game) + b"\n") * _HISTORY)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--openers", nargs="+", help="Popular ones have their figures stored.")
    parser.add_argument("--hard", action="store_true")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_DATA_HOME"] = folder
        write_history()
        commands = {"Importing NumPy": ["-c", "import numpy"], "stats": ["-m", "bot", "stats"]}
        commands |= {f"review {game}": ["-m", "bot", "review", *game.split()] for game in _REVIEWS}
        for name, command in commands.items():
            seconds, cpu_seconds, megabytes = measure(command, arguments.runs)
            print(f"{name:<40}{seconds:5.2f} s {cpu_seconds:5.2f} s of CPU {megabytes:5.0f} MB")
    for name, times in overlay_seconds(
        arguments.games, arguments.seed, arguments.openers, arguments.hard
    ).items():
        *_, slow = statistics.quantiles(times, n=10, method="inclusive")
        figures = f"median {statistics.median(times):.2f}, nine in ten {slow:.2f}, worst {max(times):.2f}"
        late = sum(seconds > _PROMPT for seconds in times)
        print(f"{name:<40}{figures} s of CPU; {late} of {len(times)} over {_PROMPT} s")


if __name__ == "__main__":
    main()
