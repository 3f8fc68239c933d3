"""A private desktop with the practice game and, beside it, a window that logs any key it gets.

The live tests, the soak and the play benchmark all run the real command on it.
"""

import contextlib
import json
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bot.practice import PracticeServer, PrivateDesktop

_ROOT = Path(__file__).parent.parent
_BYSTANDER = "bystander"
_BYSTANDER_WIDTH = 160
_LONGEST_GAME = 240


@dataclass(frozen=True)
class Outcome:
    code: int
    events: list[dict[str, Any]]
    sentences: str

    def of(self, kind: str) -> list[dict[str, Any]]:
        return [event for event in self.events if event["event"] == kind]


class Run:
    """One `wordlebot play --json` process."""

    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self.process = process
        self._events: list[dict[str, Any]] = []

    def until(self, kind: str) -> dict[str, Any]:
        """The next event of this kind, or the end if that comes first."""
        assert self.process.stdout is not None
        for line in self.process.stdout:
            self._events.append(json.loads(line))
            if self._events[-1]["event"] in (kind, "end"):
                return self._events[-1]
        raise RuntimeError(self.finish().sentences)

    def finish(self) -> Outcome:
        assert self.process.stdout is not None
        assert self.process.stderr is not None
        try:
            self.process.wait(_LONGEST_GAME)
        finally:
            self.process.kill()
        with self.process.stdout as output, self.process.stderr as errors:
            return Outcome(self.process.returncode, [*self._events, *map(json.loads, output)], errors.read())


class Rig:
    def __init__(self, server: PracticeServer, desktop: PrivateDesktop, log: Path, scale: float) -> None:
        self.server = server
        self.desktop = desktop
        self._log = log
        width, height = desktop.size
        desktop.open_browser(server.url(), size=(width - _BYSTANDER_WIDTH, height), scale=scale)
        server.wait_ready()
        self._game = self.xdotool("search", "--sync", "--onlyvisible", "--class", "chrom").split()[-1]
        with log.open("w") as output:
            geometry = f"{_BYSTANDER_WIDTH - 20}x200-0+100"
            command = [
                "stdbuf",
                "-oL",
                "xev",
                "-event",
                "keyboard",
                "-name",
                _BYSTANDER,
                "-geometry",
                geometry,
            ]
            desktop.spawn(command, stdout=output)
        self._bystander = self.xdotool("search", "--sync", "--onlyvisible", "--name", _BYSTANDER).split()[-1]

    def start(self, *flags: object) -> Run:
        """Start the bot, as from a terminal: another window has the focus."""
        self.focus_bystander()
        command = [sys.executable, "-m", "bot", "play", "--json", *map(str, flags)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return Run(self.desktop.spawn(command, cwd=_ROOT, encoding="utf-8", preexec_fn=_heed_ctrl_c, **pipes))

    def focus_bystander(self) -> None:
        self.xdotool("windowactivate", "--sync", self._bystander)

    def focus_game(self) -> None:
        self.xdotool("windowactivate", "--sync", self._game)

    @property
    def stray_keys(self) -> int:
        return self._log.read_text(errors="replace").count("KeyPress event")

    def xdotool(self, *arguments: object) -> str:
        return self.run("xdotool", *arguments)

    def run(self, *command: object) -> str:
        words = list(map(str, command))
        return subprocess.check_output(
            words, env=self.desktop.env, text=True, timeout=60, stderr=subprocess.PIPE
        )


def _heed_ctrl_c() -> None:
    # A shell's background jobs ignore SIGINT, and their children inherit that.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextlib.contextmanager
def open_rig(size: tuple[int, int] = (1440, 1000), scale: float = 1) -> Iterator[Rig]:
    with PracticeServer() as server, PrivateDesktop(size) as desktop, tempfile.TemporaryDirectory() as folder:
        yield Rig(server, desktop, Path(folder) / "keys.log", scale)
