"""Measures `play` on the practice game: its pace against the game's animation, and the cost of waiting.

Linux only, as it uses a private display and reads /proc.
"""

import argparse
import os
import statistics
import time
from pathlib import Path

from scripts.rig import Rig, open_rig
from scripts.runs import Run

_WARM_UP = 8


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


def waiting(rig: Rig, other: Rig, seconds: float) -> None:
    """Four waits at once. The blinking caret keeps the screen from ever standing still."""
    patience = ("--wait", 10 * (seconds + _WARM_UP))
    rig.server.load(caret=True)
    runs = {"play, for the focus": rig.start(*patience)}
    runs["play, for the focus"].until("suggestion")
    time.sleep(1)
    runs["dry run, for a row"] = rig.start("--dry-run")
    other.server.load(caret=True, dialog_after=0, dialog_time=0)
    runs["play, for a board"] = other.start(*patience)
    runs["dry run, for a board"] = other.start("--dry-run")
    watch(runs, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seconds", type=float, default=600, help="how long to wait")
    arguments = parser.parse_args()
    with open_rig((1920, 1080)) as rig:
        if arguments.games:
            pace(rig, arguments.games)
        if arguments.seconds:
            with open_rig((1920, 1080)) as other:
                waiting(rig, other, arguments.seconds)


if __name__ == "__main__":
    main()
