"""What the live games on every desktop share."""

import argparse
import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from typing import TypeVar

from solver import load_lexicon

T = TypeVar("T")
GAME_SECONDS = 600
_PATIENCE_SECONDS = 180


def parser(description: str | None) -> argparse.ArgumentParser:
    options = argparse.ArgumentParser(description=description)
    options.add_argument("--games", type=int, default=1)
    options.add_argument("--seed", type=int, default=0, help="chooses the answers")
    return options


def answers(options: argparse.Namespace) -> list[str]:
    return random.Random(options.seed).sample(sorted(load_lexicon().answers), options.games)


def install(*packages: str) -> None:
    """Install those of these Debian packages that are missing."""
    if not shutil.which("dpkg-query"):
        print(f"This needs the packages that Debian calls {' '.join(packages)}.", file=sys.stderr)
        return
    query = ["dpkg-query", "--show", "--showformat=${Package} ${db:Status-Status}\n", *packages]
    listed = subprocess.run(query, capture_output=True, text=True).stdout.splitlines()
    if missing := [package for package in packages if f"{package} installed" not in listed]:
        apt = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.run([*apt, "update"], check=True)
        subprocess.run([*apt, "install", "--no-install-recommends", *missing], check=True)


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        time.sleep(0.2)
    return found


def judge(answer: str, events: str, played: list[str]) -> bool:
    """Print how a game went. It passes if the game saw the answer played, and the bot says so."""
    end = json.loads(events.splitlines()[-1]) if events else {}
    has_passed = played[-1:] == [answer] and (end.get("result"), end.get("guesses")) == ("won", len(played))
    print(
        f"{'won' if has_passed else 'FAILED'} {answer}: {' '.join(played)} {end.get('reason', '')}",
        flush=True,
    )
    return has_passed
