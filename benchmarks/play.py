"""Measures `play` on the practice game: its pace, the cost of waiting, its first guess, and its memory.

Linux only, as it uses a private display and reads /proc.
"""

import argparse
import os
import statistics
import sys
import time
from pathlib import Path

from scripts.rig import Rig, open_rig
from scripts.runs import Run
from solver.game.languages import LANGUAGES

_SCREEN = (1920, 1080)
_WARM_UP = 8
_LANGUAGES = [lang for lang in LANGUAGES if lang != "en"]
_FIRST_GUESS_SECONDS = 60


def pace(rig: Rig, games: int) -> None:
    ratios = []
    for seed in range(games):
        rig.server.load(seed=seed, reveal_time=1.5, busy_reveal=True)
        run = rig.start()
        end, ended = run.until("end"), time.time()
        run.finish()
        report = rig.server.report
        if end["result"] != "won" or report.first_key_at is None:
            raise SystemExit(f"Game {seed} was not won: {end}")
        ratios.append((ended - report.first_key_at) / report.animation_seconds)
    mean, worst = statistics.mean(ratios), max(ratios)
    print(f"First key to win, over the animation: mean {mean:.3f}, worst {worst:.3f}")


def first_guess(rig: Rig, label: str, games: list[dict[str, object]]) -> None:
    """From starting the command, so its start-up counts."""
    keys, guesses = [], []
    for seed, options in enumerate(games):
        rig.load(seed=seed, **options)
        rig.focus_bystander()
        started = time.time()
        run = rig.start(from_terminal=False)
        report = rig.server.wait(lambda report: report.first_guess_at, _FIRST_GUESS_SECONDS)
        run.process.terminate()
        outcome = run.finish()
        if report.first_guess_at is None:
            print(f"No guess in game {seed}, {options}: {outcome.sentences[-200:]}", file=sys.stderr)
            continue
        keys.append(next(key.at for key in report.keys if key.is_typing) - started)
        guesses.append(report.first_guess_at - started)
    print(f"{label}: a guess accepted in {len(guesses)} of {len(games)} games")
    for name, times in (("letter", keys), ("accepted guess", guesses)):
        if times:
            print(f"  first {name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


def behind_obstacles(number: int) -> dict[str, object]:
    return {"start": ("logo", "card")[number % 2], "help": ("cross", "escape", "button")[number % 3]}


def in_a_row(rig: Rig, games: int) -> None:
    rig.load(seed=0, new_game="dialog", reveal_time=0.2)
    # One game more, so that it is still running when the last is measured.
    run = rig.start("--games", games + 1)
    sizes = []
    while len(sizes) < games:
        if (end := run.until("end"))["result"] == "stopped":
            raise SystemExit(f"Game {len(sizes) + 1} was stopped: {end}")
        sizes.append(megabytes(run))
    peak = int(Path(f"/proc/{run.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024
    run.finish()
    steps = ", ".join(
        f"{sizes[at]:.0f} after {at + 1}" for at in sorted({0, games // 5, games // 2, games - 1})
    )
    won = sum(game.result == "won" for game in rig.server.report.games[:games])
    print(f"{games} games in a row, {won} won. MB: {steps}; peak {peak / 1e6:.0f}")


def cpu_seconds(run: Run) -> float:
    user, system = Path(f"/proc/{run.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(run: Run) -> float:
    pages = int(Path(f"/proc/{run.process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1e6


def watch(runs: dict[str, Run], seconds: float) -> None:
    time.sleep(_WARM_UP)
    before = {name: (cpu_seconds(run), megabytes(run)) for name, run in runs.items()}
    time.sleep(seconds)
    for name, run in runs.items():
        cpu, memory = before[name]
        share = (cpu_seconds(run) - cpu) / seconds
        print(f"{name}: {share:.1%} of a core; {memory:.0f} MB at first, {megabytes(run):.0f} MB at the end")
        run.process.terminate()
        run.finish()


def waiting(rig: Rig, seconds: float) -> None:
    """Four waits at once. The blinking caret keeps the screen from ever standing still."""
    patience = ("--wait", 10 * (seconds + _WARM_UP))
    rig.server.load(caret=True)
    runs = {"play, for the focus": rig.start(*patience)}
    runs["play, for the focus"].until("suggestion")
    time.sleep(1)
    runs["dry run, for a row"] = rig.start("--dry-run")
    with open_rig(_SCREEN) as other:
        other.server.load(caret=True, consent="cookies")
        runs["play, for a board"] = other.start(*patience)
        runs["dry run, for a board"] = other.start("--dry-run")
        watch(runs, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    measures = {
        "pace": lambda: pace(rig, len(games)),
        "in-view": lambda: first_guess(rig, "A board in view", [{} for _ in games]),
        "english": lambda: first_guess(rig, "Start page and help", [behind_obstacles(n) for n in games]),
        "languages": lambda: first_guess(
            rig,
            "Start page and help, in other languages",
            [behind_obstacles(n) | {"lang": _LANGUAGES[n % len(_LANGUAGES)]} for n in games],
        ),
        "memory": lambda: in_a_row(rig, arguments.in_a_row),
        "waiting": lambda: waiting(rig, arguments.seconds),
    }
    parser.add_argument("--only", nargs="+", choices=measures, default=list(measures))
    parser.add_argument("--games", type=int, default=len(_LANGUAGES), help="for pace and each first guess")
    parser.add_argument("--in-a-row", type=int, default=50, help="games for the memory")
    parser.add_argument("--seconds", type=float, default=600, help="how long to wait")
    arguments = parser.parse_args()
    games = range(arguments.games)
    amounts = {"memory": arguments.in_a_row, "waiting": arguments.seconds}
    with open_rig(_SCREEN) as rig:
        for name in arguments.only:
            if amounts.get(name, arguments.games) > 0:
                rig.load()
                measures[name]()


if __name__ == "__main__":
    main()
