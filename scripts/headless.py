"""A headless Chromium tab, driven through the DevTools pipe, for scripts and tests of the practice page."""

import base64
import contextlib
import json
import subprocess
from collections.abc import Iterator
from typing import Any

from bot.practice.browser import browser_command, remove_scratch, scratch_folder

# Chromium reads commands from descriptor 3 and answers on 4. It quits when the pipe closes.
_ON_PIPES = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh"]
_PAINTED = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


class Tab:
    def __init__(self, browser: "subprocess.Popen[bytes]") -> None:
        self._browser = browser
        self._unread = b""
        self._calls = 0
        self._events: set[str] = set()
        self._session: dict[str, str] = {}
        target = self._call("Target.createTarget", url="about:blank")
        self._session = self._call("Target.attachToTarget", flatten=True, **target)
        self._call("Page.enable")

    def open(self, url: str, size: tuple[int, int] = (1280, 800), scale: float = 1) -> None:
        """Show a page in a window of this size in CSS pixels, and wait until it is painted."""
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": scale, "mobile": False}
        self._call("Emulation.setDeviceMetricsOverride", **metrics)
        self._events.clear()
        self._call("Page.navigate", url=url)
        while "Page.loadEventFired" not in self._events:
            self._receive()
        self.evaluate(_PAINTED)

    def evaluate(self, script: str) -> Any:
        """The value of a JavaScript expression, awaited if it is a promise."""
        reply = self._call("Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(reply["result"].get("description", reply))
        return reply["result"].get("value")

    def press(self, *keys: str, events: tuple[str, ...] = ("keydown", "keyup")) -> None:
        """Send keys all in one instant."""
        sequence = json.dumps([(event, key) for key in keys for event in events])
        self.evaluate(f"{sequence}.forEach(([type, key]) => dispatchEvent(new KeyboardEvent(type, {{key}})))")

    def type(self, text: str) -> None:
        """Press real keys, which go to whatever has the focus. A carriage return is Enter."""
        for character in text:
            key = "Enter" if character == "\r" else character
            self._call("Input.dispatchKeyEvent", type="keyDown", key=key, text=character)

    def screenshot(self, corner: tuple[int, int] | None = None) -> bytes:
        """A PNG file of the window, or of so much of its top left corner."""
        clip = (
            {"clip": {"x": 0, "y": 0, "width": corner[0], "height": corner[1], "scale": 1}} if corner else {}
        )
        return base64.b64decode(self._call("Page.captureScreenshot", optimizeForSpeed=True, **clip)["data"])

    def _call(self, method: str, **parameters: Any) -> Any:
        assert self._browser.stdin is not None
        self._calls += 1
        request = {"id": self._calls, "method": method, "params": parameters, **self._session}
        self._browser.stdin.write(json.dumps(request).encode() + b"\0")
        while (reply := self._receive()).get("id") != self._calls:
            pass
        if "error" in reply:
            raise RuntimeError(f"{method}: {reply['error']['message']}")
        return reply["result"]

    def _receive(self) -> Any:
        assert self._browser.stdout is not None
        while b"\0" not in self._unread:
            chunk = self._browser.stdout.read(2**20)
            if not chunk:
                raise RuntimeError("Chromium quit.")
            self._unread += chunk
        text, _, self._unread = self._unread.partition(b"\0")
        message = json.loads(text)
        self._events.add(message.get("method"))
        return message


@contextlib.contextmanager
def headless_tab() -> Iterator[Tab]:
    scratch = scratch_folder()
    try:
        command = [*_ON_PIPES, *browser_command(scratch), "--headless", "--remote-debugging-pipe"]
        with subprocess.Popen(command, bufsize=0, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as browser:
            try:
                yield Tab(browser)
            finally:
                browser.terminate()
    finally:
        remove_scratch(scratch)
