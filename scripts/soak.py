"""Plays many practice games with random looks and faults, while a second window logs stray keys.

In every third game that window also takes the focus for a moment. A seed names one game, so
`--first SEED --games 1` plays it again.
"""

import argparse
import random
import sys
import time
from pathlib import Path

from scripts.rig import Rig, open_rig

# A key that was already on its way when a dialog opened could not have been held back.
_DIALOG_GRACE = 0.15


def play_one(rig: Rig, seed: int, record: Path | None) -> list[str]:
    """What went wrong in the game of this seed."""
    rig.server.load(look=seed, faults=seed, seed=seed)
    strays = rig.stray_keys
    run = rig.start(*(("--record", record / str(seed)) if record else ()))
    if seed % 3 == 0 and run.until("suggestion")["event"] != "end":
        time.sleep(random.Random(seed).uniform(0, 3))
        rig.focus_bystander()
        time.sleep(1)
        rig.focus_game()
    outcome = run.finish()
    report = rig.server.wait(lambda report: report.result != "playing", 5)
    faults = {
        f"the page says {report.result}": report.result != "won",
        f"exit {outcome.code}: {outcome.sentences.strip()[-300:]}": outcome.code,
        "stray keys": rig.stray_keys - strays,
        "keys after the end": report.keys_after_end,
        "keys behind a dialog": [
            key for key in report.keys_in_dialog if (key.dialog_age or 0) > _DIALOG_GRACE
        ],
        "Enter on a short row": report.short_enters,
        "Enter twice": report.repeated_enters,
    }
    return [name for name, happened in faults.items() if happened]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--record", type=Path, help="a folder for each game's recording")
    arguments = parser.parse_args()
    clean = 0
    with open_rig() as rig:
        for seed in range(arguments.first, arguments.first + arguments.games):
            start = time.monotonic()
            faults = play_one(rig, seed, arguments.record and arguments.record.resolve())
            clean += not faults
            print(f"seed {seed}: {'; '.join(faults) or 'won'} ({time.monotonic() - start:.0f} s)", flush=True)
        print(f"{clean} of {arguments.games} won cleanly; {rig.stray_keys} stray keys")
    sys.exit(clean != arguments.games)


if __name__ == "__main__":
    main()
