"""One `wordlebot play --json` process, and what it said."""

import contextlib
import json
import subprocess
import threading
from dataclasses import dataclass
from typing import Any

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
        self.sentences = ""
        """Its standard error so far."""
        self._events: list[dict[str, Any]] = []
        self._spoken, self._is_silent = threading.Condition(), False
        self._listener = threading.Thread(target=self._listen, daemon=True)
        self._listener.start()

    def _listen(self) -> None:
        assert self.process.stderr is not None
        with self.process.stderr as errors:
            for line in errors:
                with self._spoken:
                    self.sentences += line
                    self._spoken.notify_all()
        with self._spoken:
            self._is_silent = True
            self._spoken.notify_all()

    def until_it_says(self, words: str = "") -> bool:
        """Wait for a sentence with these words, and say whether one came before the end."""
        with self._spoken:
            self._spoken.wait_for(lambda: self._has_said(words) or self._is_silent, _LONGEST_GAME)
            return self._has_said(words)

    def _has_said(self, words: str) -> bool:
        return bool(self.sentences) and words in self.sentences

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
        # One that hangs is killed, and so has an exit code that nothing expects.
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_LONGEST_GAME)
        self.process.kill()
        self.process.wait()
        self._listener.join()
        with self.process.stdout as output:
            return Outcome(self.process.returncode, [*self._events, *map(json.loads, output)], self.sentences)
