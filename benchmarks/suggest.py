"""Measures `suggest` from a cold start, as whole processes, beside a process that only imports NumPy.

Linux and macOS only, as it reads each child's resource use.
"""

import argparse
import compileall
import os
import random
import statistics
import string
import subprocess
import sys
import tempfile
import time
from pathlib import Path

_HUGE_LIST, _HUGE_LENGTH = 150_000, 7
_MAXRSS_A_MEGABYTE = 2**20 if sys.platform == "darwin" else 2**10


def cases(huge: Path) -> dict[str, list[str]]:
    return {
        "On the book, first guess": [],
        "On the book, second guess": ["salet:BBBBB"],
        "On the book, third guess": ["salet:BBBBB", "grund:BBBBB"],
        "On the book, few words left": ["salet:BBBBB", "grund:BYBYB"],
        "On the book, as JSON": ["salet:BBBBB", "--json"],
        "Off the book, second guess": ["crane:BBBBB"],
        "Off the book, after a poor opener": ["fuzzy:BBBBB"],
        "Off the book, hard mode": ["--hard", "crane:BBYBB"],
        "Four boards": ["crane:BBBBB/BYBBB/BBYBB/BBBBY"],
        "Eleven letters": ["--length", "11"],
        "Polish": ["--lang", "pl"],
        "150,000 words, first guess": ["--words", str(huge)],
        "150,000 words, second guess": ["--words", str(huge), "abcdefg:YBBYBBB"],
    }


def write_huge_list(path: Path) -> None:
    generator, words = random.Random(0), set[str]()
    while len(words) < _HUGE_LIST:
        words.add("".join(generator.choices(string.ascii_lowercase, k=_HUGE_LENGTH)))
    path.write_text("\n".join(sorted(words)), "utf-8")


def measure(arguments: list[str], runs: int) -> tuple[float, float, float]:
    """The median seconds, on the clock and of CPU, and the most megabytes."""
    seconds, cpu_seconds, megabytes = [], [], []
    for _ in range(runs):
        start = time.perf_counter()
        with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as process:
            _, status, usage = os.wait4(process.pid, 0)
        if status:
            raise SystemExit(f"This failed: {' '.join(arguments)}")
        seconds.append(time.perf_counter() - start)
        cpu_seconds.append(usage.ru_utime + usage.ru_stime)
        megabytes.append(usage.ru_maxrss / _MAXRSS_A_MEGABYTE)
    return statistics.median(seconds), statistics.median(cpu_seconds), max(megabytes)


def beside_numpy(command: list[str], runs: int) -> str:
    # Turn about, so that a busy machine slows both alike.
    pairs = [(*measure(command, 1), *measure(["-c", "import numpy"], 1)) for _ in range(runs)]
    wall, cpu, megabytes, least_wall, least_cpu, _ = map(statistics.median, zip(*pairs, strict=True))
    times = f"{wall:5.2f} s ({wall / least_wall:4.2f}x) {cpu:5.2f} s of CPU ({cpu / least_cpu:4.2f}x)"
    return f"{times} {megabytes:5.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--only", default="", help="Time the cases whose names start so.")
    arguments = parser.parse_args()
    # An installed package has its bytecode, and so does NumPy.
    for package in ("bot", "solver", "vision"):
        compileall.compile_dir(Path(__file__).parents[1] / package, quiet=1)
    with tempfile.TemporaryDirectory() as folder:
        write_huge_list(huge := Path(folder, "huge.txt"))
        for name, rows in cases(huge).items():
            if name.startswith(arguments.only):
                print(f"{name:<36}{beside_numpy(['-m', 'bot', 'suggest', *rows], arguments.runs)}")


if __name__ == "__main__":
    main()
