"""A private desktop with the practice game, a chat in a second tab, another window, and a user's hands.

The live tests, the soak and the play benchmark all run the real command on it.
"""

import contextlib
import shlex
import signal
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from bot.errors import StoppedError
from bot.practice import PracticeServer, PrivateDesktop
from scripts.runs import Run

_ROOT = Path(__file__).parent.parent
_BYSTANDER_WIDTH = 160
# In CSS pixels from the page's top left corner.
_TABS = {"game": (130, -66), "chat": (370, -66)}
_ADDRESS_BAR = (600, -23)
_BACK = (23, -23)
_MARGIN = (4, 30)
_LOAD_SECONDS = 20
_MOST_STEPS_BACK = 10
# Long enough for a key to cross the display, the page and the server on a busy machine.
_REPORT_SECONDS = 2
_GRAB = "import sys, PIL.ImageGrab as g; g.grab().save(sys.argv[1])"


class Rig:
    def __init__(self, server: PracticeServer, desktop: PrivateDesktop, folder: Path, scale: float) -> None:
        self.server = server
        self.desktop = desktop
        self._folder = folder
        self._scale = scale
        self._keys_before = Counter[str]()
        width, height = desktop.size
        # The first address is the tab in front.
        self._browser = desktop.open_browser(
            server.chat_url, size=(width - _BYSTANDER_WIDTH, height), scale=scale, flags=[server.url()]
        )
        server.wait_ready()
        self._game = self._window("--class", "chrom")
        self._log("display", sys.executable, _ROOT / "scripts" / "keylog.py")
        geometry = f"{_BYSTANDER_WIDTH - 20}x200-0+100"
        self._log("bystander", "stdbuf", "-oL", *_plain_window("bystander", geometry))
        self._bystander = self._window("--name", "bystander")
        self._page = server.report.places["page"][:2]
        deadline = time.monotonic() + _LOAD_SECONDS
        while not self._keys_sent()["ready"]:
            if time.monotonic() > deadline:
                raise RuntimeError("scripts/keylog.py did not start.")
            time.sleep(0.05)

    def load(self, **options: object) -> None:
        """Show a new game, whatever the last one left open or focused, and count `strays` from here."""
        self.focus_game()
        self.switch_tab("game")
        self._focus_page()
        try:
            self.server.load(timeout=_LOAD_SECONDS, **options)
        except StoppedError:
            # An Enter in the address bar has taken the tab elsewhere.
            for _ in range(_MOST_STEPS_BACK):
                self._click_from_page(_BACK)
                if self.server.wait(lambda report: report.ready, _REPORT_SECONDS).ready:
                    break
            self._focus_page()
            self.server.load(**options)
        self._keys_before = self._keys_sent()

    def start(self, *flags: object, from_terminal: bool = True) -> Run:
        """Start the bot. From a terminal, another window has the focus."""
        if from_terminal:
            self.focus_bystander()
        command = [sys.executable, "-m", "bot", "play", "--json", *map(str, flags)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return Run(self.desktop.spawn(command, cwd=_ROOT, encoding="utf-8", preexec_fn=_heed_ctrl_c, **pipes))

    def make_default_browser(self) -> None:
        """Have programs open addresses in a new tab of this browser. After one has, `load` cannot work."""
        command = [word for word in self._browser.args if not word.startswith("http://")]
        script = self._folder / "browser"
        script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$1"\n')
        script.chmod(0o700)
        self.desktop.env["BROWSER"] = str(script)

    def focus_bystander(self) -> None:
        """Move the focus with no key or click, as a window that pops up does."""
        self.xdotool("windowactivate", "--sync", self._bystander)

    def focus_game(self) -> None:
        self.xdotool("windowactivate", "--sync", self._game)

    def click(self, place: str) -> None:
        """Click the middle of one of the report's `places`, such as "board" or "comments"."""
        x, y, width, height = self.server.report.places[place]
        self.xdotool("mousemove", x + width // 2, y + height // 2, "click", 1)

    def click_bystander(self) -> None:
        self.xdotool("mousemove", "--window", self._bystander, 100, 150, "click", 1)

    def click_address_bar(self) -> None:
        self._click_from_page(_ADDRESS_BAR)

    def switch_tab(self, name: str, *, by_key: bool = False) -> None:
        """Go to the tab "game" or "chat"."""
        if by_key:
            self.xdotool("key", "--delay", 0, f"ctrl+{list(_TABS).index(name) + 1}")
        else:
            self._click_from_page(_TABS[name])

    @contextlib.contextmanager
    def first_column_covered(self, rows: int = 6, columns: int = 5) -> Iterator[None]:
        """A dark window lies over the first column, from the second row down, until the game is raised."""
        x, y, width, height = self.server.report.places["board"]
        geometry = f"{x // 2 + width // columns}x{height - height // rows}+{x - x // 2}+{y + height // rows}"
        window = self.desktop.spawn([*_plain_window("terminal", geometry), "-rv"])
        self._window("--name", "terminal")
        try:
            yield
        finally:
            window.terminate()
            window.wait()

    def strays(self) -> Counter[str]:
        """How many of "Enter", "Backspace" and "letter" have gone anywhere but to the game since `load`."""

        def missing() -> Counter[str]:
            heard = Counter(
                "letter" if len(key) == 1 and key.isalpha() else key for key in self.server.report.heard
            )
            astray = self._keys_sent() - self._keys_before - heard
            del astray["other"]
            return astray

        self.server.wait(lambda _: not missing(), _REPORT_SECONDS)
        return missing()

    @property
    def stray_keys(self) -> int:
        """All the keys that the other window has ever got."""
        return (self._folder / "bystander.log").read_text(errors="replace").count("KeyPress event")

    def screenshot(self, path: Path) -> None:
        self.run(sys.executable, "-c", _GRAB, path)

    def xdotool(self, *arguments: object) -> str:
        return self.run("xdotool", *arguments)

    def run(self, *command: object) -> str:
        words = list(map(str, command))
        return subprocess.check_output(
            words, env=self.desktop.env, text=True, timeout=60, stderr=subprocess.PIPE
        )

    def _focus_page(self) -> None:
        """Take the focus from an alert, the address bar or a text box."""
        self.xdotool("key", "Escape")
        self._click_from_page(_MARGIN)

    def _window(self, *query: str) -> str:
        return self.xdotool("search", "--sync", "--onlyvisible", *query).split()[-1]

    def _log(self, name: str, *command: str | Path) -> None:
        with (self._folder / f"{name}.log").open("w") as output:
            self.desktop.spawn(command, stdout=output)

    def _keys_sent(self) -> Counter[str]:
        return Counter((self._folder / "display.log").read_text().splitlines())

    def _click_from_page(self, offset: tuple[int, int]) -> None:
        x, y = (round(start + step * self._scale) for start, step in zip(self._page, offset, strict=True))
        self.xdotool("mousemove", x, y, "click", 1)


def _plain_window(name: str, geometry: str) -> list[str]:
    return ["xev", "-event", "keyboard", "-name", name, "-geometry", geometry]


def _heed_ctrl_c() -> None:
    # A shell's background jobs ignore SIGINT, and their children inherit that.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextlib.contextmanager
def open_rig(size: tuple[int, int] = (1440, 1000), scale: float = 1) -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, PracticeServer() as server, PrivateDesktop(size) as desktop:
        yield Rig(server, desktop, Path(folder), scale)
