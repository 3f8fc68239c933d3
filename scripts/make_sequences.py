"""Remakes fixtures/sequences/: short recordings of a person's game, in which the board is hard to follow.

python scripts/make_sequences.py [NAME...]

Each is a lossless animated WebP, with a JSON list of its frames' lengths and labels from the page's state.
"""

import io
import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from headless import Tab, headless_tab
from PIL import Image

from bot.practice import PracticeServer

_FOLDER = Path(__file__).parent.parent / "fixtures" / "sequences"
_LABEL_PAGE = Path(__file__).with_name("label_page.js").read_text("utf-8")
_HOLD_CLOCK = Path(__file__).with_name("held_clock.js").read_text("utf-8")
_PLAIN = {"answer": "ulcer", "seed": 0, "reveal": "instant"}
_NARROW, _WIDE = (640, 720), (1180, 760)
# In seconds. A reveal's frames must pass too quickly for any of them to seem settled.
_TYPING, _REST, _REVEAL, _REVEAL_FRAME = 0.4, 1.5, 0.4, 0.05
# Long enough for a dry run to let go of its board, and to consider a finished one.
_COVER = 6


class Take:
    """The frames of one recording. The page's clock moves only by their lengths."""

    def __init__(self, server: PracticeServer, tab: Tab) -> None:
        self.tab = tab
        self.labels: list[dict[str, Any]] = []
        self._server = server
        self._pictures: list[Image.Image] = []

    def open(self, size: tuple[int, int], **options: object) -> None:
        self.tab.open(self._server.url(**options), size)
        self.tab.evaluate(_HOLD_CLOCK)
        self.hold(_REST)

    def hold(self, seconds: float) -> None:
        """Keep the page as it is now on screen for this long."""
        self.tab.evaluate("passTime(0)")
        picture = Image.open(io.BytesIO(self.tab.screenshot())).convert("RGB")
        # The encoder would merge equal frames, and leave the labels one too many.
        if self._pictures and picture == self._pictures[-1]:
            seconds_before = self.labels.pop()["seconds"]
        else:
            seconds_before = 0
            self._pictures.append(picture)
        self.labels.append({"seconds": round(seconds_before + seconds, 2), **self.tab.evaluate(_LABEL_PAGE)})
        self.tab.evaluate(f"passTime({seconds})")

    def play(self, *words: str, reveal_frames: int = 0) -> None:
        for word in words:
            for letters in (word[:2], word[2:]):
                self.tab.press(*letters)
                self.tab.evaluate(f"passTime({_TYPING})")
                self.hold(_TYPING)
            self.tab.press("Enter")
            for _ in range(reveal_frames):
                self.hold(_REVEAL_FRAME)
            self.hold(_REST)

    def save(self, name: str) -> None:
        first, *rest = self._pictures
        lengths = [round(1000 * label["seconds"]) for label in self.labels]
        first.save(
            _FOLDER / f"{name}.webp",
            save_all=True,
            append_images=rest,
            duration=lengths,
            lossless=True,
            kmax=0,
            method=4,
        )
        lines = ",\n".join(map(json.dumps, self.labels))
        (_FOLDER / f"{name}.frames.json").write_text(f"[\n{lines}\n]\n", "utf-8")


def moved(take: Take) -> None:
    take.open(_NARROW, **_PLAIN, shift=["move", "banner"])
    take.play("crane", "recur", "ulcer")


def zoomed(take: Take) -> None:
    take.open(_NARROW, **_PLAIN, shift=["zoom"], shift_after=2)
    take.play("crane", "recur", "ulcer")


def scrolled(take: Take) -> None:
    """First by the header's height, and then until the first row has left the window."""
    take.open(_NARROW, **_PLAIN, shift=["scroll"])
    take.play("crane", "recur")
    take.tab.evaluate(
        "scrollBy({top: document.querySelector('#boards .row').getBoundingClientRect().bottom})"
    )
    take.hold(_REST)
    take.play("ulcer")


def growing_under_a_toast(take: Take) -> None:
    """Beside help examples, and in colours that follow no convention."""
    take.open(_WIDE, look=93, faults=93, seed=93, reveal_time=_REVEAL)
    for word in ("tarse", "colin", *take.labels[0]["secret"]):
        take.play(word, reveal_frames=round(_REVEAL / _REVEAL_FRAME))
        take.hold(_REST)


def dialog_beside_a_decoy(take: Take) -> None:
    take.open(_WIDE, **_PLAIN, decoy=["board"], dialog_after=2, dialog_time=_COVER)
    take.play(_decoys_first_word(take), "crane")
    take.hold(_COVER - _REST)
    take.hold(2 * _REST)
    take.play("ulcer")


def gone_beside_a_decoy(take: Take) -> None:
    """The board is hidden a while, with no backdrop to dim the decoy."""
    take.open(_WIDE, **_PLAIN, decoy=["board"])
    take.play(_decoys_first_word(take))
    for visibility, seconds in (("hidden", _COVER), ("visible", 2 * _REST)):
        take.tab.evaluate(f"document.querySelector('#boards').style.visibility = '{visibility}'")
        take.hold(seconds)
    take.play("ulcer")


def new_theme(take: Take) -> None:
    """In high contrast too, so that no row keeps its colours."""
    take.open(_NARROW, **_PLAIN)
    take.play("crane", "recur")
    take.open(_NARROW, **_PLAIN, played=["crane", "recur"], theme="dark", contrast=True)
    take.play("lucre", "ulcer")


def _decoys_first_word(take: Take) -> str:
    return str(take.tab.evaluate("document.querySelector('aside .row').textContent"))


_SEQUENCES: dict[str, Callable[[Take], None]] = {
    record.__name__.replace("_", "-"): record
    for record in (
        moved,
        zoomed,
        scrolled,
        growing_under_a_toast,
        dialog_beside_a_decoy,
        gone_beside_a_decoy,
        new_theme,
    )
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(_SEQUENCES):
        sys.exit(f"No sequence is called {min(unknown)}; choose from {', '.join(_SEQUENCES)}.")
    _FOLDER.mkdir(exist_ok=True)
    with PracticeServer() as server, headless_tab() as tab:
        for name in sys.argv[1:] or _SEQUENCES:
            _SEQUENCES[name](take := Take(server, tab))
            take.save(name)
