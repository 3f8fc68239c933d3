"""Time `wordlebot tree` beside Alex Selby's solver (github.com/alex1770/wordle), as whole processes.

    python benchmarks/tree.py PATH/TO/wordle [--runs N]

Both get the classic lists and must report the known total, or win every word within six. Runs alternate,
and medians are shown. It exits with 1 if wordlebot takes over half the peer's time on a job, or too much
memory. Linux and macOS only.
"""

import argparse
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from solver.words.lexicon import load_lexicon

MOST_RATIO = 0.5
RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class Job(NamedTuple):
    name: str
    total: int | None
    """None for a job that is to win every accepted word, whatever the total."""
    ours: str
    theirs: str
    most_megabytes: int = 400

    @property
    def answers(self) -> str:
        return "answers" if self.total else "words"


class Usage(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


JOBS = (
    Job("Find 7920", 7920, "", "-n8"),
    Job("Prove SALET", 7920, "--opener salet --prove", "-w salet"),
    Job("Prove SALET, hard", 8122, "--opener salet --prove --hard", "-H -w salet"),
    Job("Guarantee LANTS", None, "--opener lants --guarantee", "-w lants -d -n250", 1000),
)


def run(command: list[str]) -> tuple[str, Usage]:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"`{' '.join(command)}` failed; run it by hand to see why.")
    seconds = time.perf_counter() - start
    return output, Usage(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * RSS_UNIT / 1e6)


def run_ours(job: Job, folder: Path) -> Usage:
    lists = ["--words=classic", f"--answers={'classic' if job.total else folder / job.answers}"]
    output, usage = run([sys.executable, "-m", "bot", "tree", "--json", *lists, *job.ours.split()])
    found = json.loads(output)
    if found["lost"] or job.total not in (None, found["total"]):
        sys.exit(f"wordlebot failed at '{job.name}': {output}")
    return usage


def run_theirs(job: Job, folder: Path, peer: Path) -> Usage:
    lists = ["-a", str(folder / "words"), "-h", str(folder / job.answers)]
    output, usage = run([str(peer.resolve()), *lists, *job.theirs.split()])
    if not re.search(rf"score = {job.total}\b" if job.total else r"score <= \d{5}\b", output):
        sys.exit(f"The peer failed at '{job.name}': {output}")
    return usage


def write_lists(folder: Path) -> None:
    lexicon = load_lexicon(words="classic", answers="classic")
    (folder / "words").write_text("\n".join(lexicon.words) + "\n")
    (folder / "answers").write_text("\n".join(sorted(lexicon.answers)) + "\n")


def median(usages: tuple[Usage, ...]) -> Usage:
    return Usage(*map(statistics.median, zip(*usages, strict=True)))


def compare(job: Job, folder: Path, peer: Path, runs: int) -> bool:
    pairs = [(run_ours(job, folder), run_theirs(job, folder, peer)) for _ in range(runs)]
    ours, theirs = map(median, zip(*pairs, strict=True))
    wall = f"{ours.seconds:.2f} s / {theirs.seconds:.2f} s = {ours.seconds / theirs.seconds:.2f}"
    memory = f"{ours.megabytes:.0f} MB / {theirs.megabytes:.0f} MB"
    print(f"{job.name:<20}{wall}   CPU {ours.cpu_seconds / theirs.cpu_seconds:.2f}   {memory}")
    return ours.seconds <= MOST_RATIO * theirs.seconds and ours.megabytes < job.most_megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("peer", type=Path, help="Selby's compiled program")
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    if not arguments.peer.is_file() or not os.access(arguments.peer, os.X_OK):
        parser.error(f"{arguments.peer} is not a program")
    print("wordlebot / peer")
    with tempfile.TemporaryDirectory() as folder:
        write_lists(Path(folder))
        run_ours(JOBS[1], Path(folder))  # Fills the cache of compiled code.
        met = [compare(job, Path(folder), arguments.peer, max(arguments.runs, 1)) for job in JOBS]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
