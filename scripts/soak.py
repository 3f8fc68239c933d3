"""Plays many practice games with random looks and faults, and holds the bot's word against the page's.

In about half of them a user interrupts, and then clicks the board again. A seed names one game, so
`--first SEED --games 1` plays it again. It exits 0 if every game was won and no harm was done.
"""

import argparse
import contextlib
import re
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from scripts.rig import Rig, open_rig
from scripts.runs import Run
from scripts.verdicts import FALSE_RESULT, HARMS, Verdict, explanation, judge
from solver.game.languages import LANGUAGES

_LEAVE: dict[str, Callable[[Rig], None]] = {
    "pop-up window": Rig.focus_bystander,
    "other window": Rig.click_bystander,
    "other tab": lambda rig: rig.switch_tab("chat"),
    "address bar": Rig.click_address_bar,
    "comment box": lambda rig: rig.click("comments"),
}
_SYMBOLS = 0.25  # The share of games of digits and signs.
# Three words and their Enters: most games last that long.
_MOST_KEYS_BEFORE_LEAVING = 18
_LONGEST_SILENCE_SECONDS = 120
# It ends with the soak, however that ends.
_BUSY = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: pass"


def interruptions_of(seed: int) -> list[str]:
    rng = Random(f"user {seed}")
    return rng.choices(list(_LEAVE), k=rng.choice([0, 0, 0, 1, 1, 2]))


def family_options(seed: int) -> dict[str, Any]:
    """A game in any language or of any kind, with a random look and no faults."""
    rng = Random(f"family {seed}")
    options: dict[str, Any] = {"seed": seed, "look": seed, "reveal_time": 0.3}
    if rng.random() < _SYMBOLS:
        return options | {
            "words": rng.choice(["digits", "primes", "equations", f"equations:{rng.randint(10, 99)}"])
        }
    return options | {"lang": rng.choice([*LANGUAGES]), "length": rng.choice([4, 5, 5, 5, 6, 7, 8])}


def options_of(seed: int, arguments: argparse.Namespace) -> dict[str, Any]:
    options = {"look": seed, "faults": seed, "seed": seed, "reveal_time": arguments.reveal_time}
    if arguments.arrivals:
        return options | {"arrival": seed}
    return options | {"comments": "comment box" in interruptions_of(seed) or None}


def interrupt(rig: Rig, run: Run, kinds: list[str], rng: Random) -> int:
    """Leave the game in each of these ways and come back. Returns how many there was time for."""
    moments = sorted(rng.sample(range(1, _MOST_KEYS_BEFORE_LEAVING), len(kinds)))
    deadline = time.monotonic() + _LONGEST_SILENCE_SECONDS
    for done, (kind, keys) in enumerate(zip(kinds, moments, strict=True)):
        while len(rig.server.report.keys) < keys:
            if run.process.poll() is not None or time.monotonic() > deadline:
                return done
            rig.server.wait(lambda report, keys=keys: len(report.keys) >= keys, 0.2)
        _LEAVE[kind](rig)
        time.sleep(rng.uniform(0.3, 2))
        if kind == "other tab":
            rig.switch_tab("game")
        # A click on a dialog over the board would not be one on the board.
        rig.server.wait(lambda report: not report.obstacles or report.result != "playing", 5)
        rig.click("board")
    return len(kinds)


def play_one(rig: Rig, seed: int, arguments: argparse.Namespace, name: str) -> Verdict:
    start = time.monotonic()
    options = family_options(seed) if arguments.family else options_of(seed, arguments)
    kinds = [] if arguments.arrivals or arguments.family else interruptions_of(seed)
    record = arguments.record and arguments.record.resolve() / name
    rig.load(**options)
    run = rig.start("--wait", arguments.wait, *(("--record", record) if record else ()))
    count = interrupt(rig, run, kinds, Random(f"moments {seed}"))
    outcome = run.finish()
    # The page's report may trail the bot's last word.
    rig.server.wait(lambda report: report.result != "playing", 2)
    strays = rig.strays()
    verdict = judge(outcome, rig.server.report, strays, count)
    harms = [f"{harm}: {particulars}" for harm, particulars in verdict.harms.items()]
    findings = harms if verdict.result == FALSE_RESULT else [verdict.result, *harms]
    print(f"seed {name}: {'; '.join(findings)} ({time.monotonic() - start:.0f} s)", flush=True)
    if not verdict.is_clean_win:
        print(f"  user: {', '.join(kinds[:count]) or 'still'}")
        print(explanation(options, rig.server.report, outcome), flush=True)
        if record:
            record.mkdir(parents=True, exist_ok=True)
            rig.screenshot(record / "screen.png")
    return verdict


def summary(verdicts: list[Verdict]) -> str:
    results = Counter(verdict.result for verdict in verdicts)
    harms = Counter(harm for verdict in verdicts for harm in verdict.harms)
    counts = [f"{results[result]} {result}" for result in ("won", "lost", "stopped")]
    harmed = [f"{harms[harm]} {harm}" for harm in HARMS]
    return f"{len(verdicts)} games: {', '.join(counts)}. Games with harm: {', '.join(harmed)}."


@contextlib.contextmanager
def busy_process() -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", _BUSY]) as process:
        try:
            yield
        finally:
            process.kill()


def size(text: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"(\d{3,4})x(\d{3,4})", text)):
        raise ValueError(text)
    return int(match[1]), int(match[2])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="how many seeds")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--repeat", type=int, default=1, help="how often to play each")
    parser.add_argument(
        "--arrivals", action="store_true", help="start pages, dialogs, languages and text boxes, and no user"
    )
    parser.add_argument("--family", action="store_true", help="every language and kind, and no user")
    parser.add_argument("--load", action="store_true", help="keep one core busy meanwhile")
    parser.add_argument("--reveal-time", type=float, help="seconds for a row's reveal")
    parser.add_argument("--size", type=size, default=(1440, 1000), metavar="WxH", help="the screen's")
    parser.add_argument("--wait", type=float, default=30, help="the bot's --wait")
    parser.add_argument("--record", type=Path, help="a folder for recordings, and the screen at each failure")
    arguments = parser.parse_args()
    verdicts = []
    with open_rig(arguments.size) as rig, busy_process() if arguments.load else contextlib.nullcontext():
        try:
            for seed in range(arguments.first, arguments.first + arguments.games):
                for again in range(arguments.repeat):
                    name = f"{seed}.{again}" if again else str(seed)
                    verdicts.append(play_one(rig, seed, arguments, name))
        finally:
            print(summary(verdicts))
    sys.exit(not all(verdict.is_clean_win for verdict in verdicts))


if __name__ == "__main__":
    main()
