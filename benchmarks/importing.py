"""How `import` and `stats` grow with a chat: ten players over five years, and ten times as many."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

from bot.history import date_of

_DAYS = 5 * 365
_CHATTER = (
    "Nice one!",
    "Who is cooking on Sunday?",
    "I had 3/4 of it by row two 😅",
    "Tough today\nReally tough",
)


def _messages(players: int) -> Iterator[str]:
    rng = Random(0)
    for day in range(_DAYS):
        stamp = f"[{date_of(day):%d.%m.%y}, 09:15:00]"
        for player in range(players):
            rows = ["".join(rng.choices("⬛⬛🟨🟩", k=3)) + "⬛⬛" for _ in range(rng.randint(1, 5))]
            grid = "\n".join([*rows, "🟩" * 5])
            yield f"{stamp} Player {player}: Wordle {day:,} {len(rows) + 1}/6\n\n{grid}\n"
            yield from (f"{stamp} Player {player}: {text}\n" for text in rng.sample(_CHATTER, 2))


def _cost(folder: str, *arguments: str) -> str:
    began, env = time.perf_counter(), os.environ | {"XDG_DATA_HOME": folder, "XDG_CONFIG_HOME": folder}
    process = subprocess.Popen([sys.executable, "-m", "bot", *arguments], env=env, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"`{arguments[0]}` failed.")
    return f"{arguments[0]} {time.perf_counter() - began:.2f} s, {usage.ru_maxrss / 1000:.0f} MB"


def main() -> None:
    if sys.platform != "linux":
        sys.exit("Only on Linux can this keep out of your own history.")
    for players in (10, 100):
        with tempfile.TemporaryDirectory() as folder:
            with (chat := Path(folder, "_chat.txt")).open("w", encoding="utf-8") as file:
                file.writelines(_messages(players))
            costs = _cost(folder, "import", str(chat), "--me", "Player 0"), _cost(folder, "stats")
            print(f"{players * _DAYS:,} games in {chat.stat().st_size / 1e6:.0f} MB: {'; '.join(costs)}")


if __name__ == "__main__":
    main()
