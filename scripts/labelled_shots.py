"""Takes screenshots of the practice game, each with a JSON label from the page's own state."""

import colorsys
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from headless import Tab, headless_tab
from rich.progress import track

from bot.practice import PracticeServer
from bot.practice.looks import look_for
from bot.practice.palettes import Palette
from bot.practice.query import from_query, to_query
from solver.game.rules import ABSENT, CORRECT

_LABEL_PAGE = Path(__file__).with_name("label_page.js").read_text("utf-8")
# Long enough that the reveal cannot end while the picture is taken.
_SLOW_REVEAL_SECONDS = 600
_YELLOW_TO_GREEN_HUES = range(40, 165)


@dataclass(frozen=True)
class Scene:
    name: str
    options: dict[str, Any]
    size: tuple[int, int] = (560, 760)
    scale: float = 1
    submit: tuple[str, ...] = ()
    """Words to play once the page is open."""
    reveal_share: float | None = None
    """Freeze the reveal of a submitted word this far through."""


def shoot(scenes: Iterable[Scene], folder: Path) -> None:
    """Write NAME.png and NAME.json for each scene."""
    folder.mkdir(parents=True, exist_ok=True)
    with PracticeServer() as server, headless_tab() as tab:
        for scene in track(list(scenes), "Taking screenshots"):
            _stage(scene, server, tab)
            label = _described(scene, tab.evaluate(_LABEL_PAGE))
            (folder / f"{scene.name}.png").write_bytes(tab.screenshot())
            (folder / f"{scene.name}.json").write_text(json.dumps(label, ensure_ascii=False) + "\n", "utf-8")


def _stage(scene: Scene, server: PracticeServer, tab: Tab) -> None:
    reveal_time = 0 if scene.reveal_share is None else _SLOW_REVEAL_SECONDS
    tab.open(server.url(reveal_time=reveal_time, dialog_time=0, **scene.options), scene.size, scene.scale)
    for word in scene.submit:
        tab.press(*word, "Enter")
    moment = 1000 * reveal_time * (scene.reveal_share or 0)
    tab.evaluate(
        f"document.getAnimations().forEach((each) => {{ each.pause(); each.currentTime = {moment}; }})"
    )


def _described(scene: Scene, label: dict[str, Any]) -> dict[str, Any]:
    query = to_query(scene.options)
    options = from_query(query)
    feedbacks = [guess["feedback"] for board in label["boards"] for guess in board["guesses"]]
    tags = [] if _is_decodable(look_for(options).palette, feedbacks) else ["ambiguous-palette"]
    facts = {"game": "practice", "query": query, "scale": scene.scale, "alphabet": options.lang, "tags": tags}
    return facts | label


def _is_decodable(palette: Palette, feedbacks: list[str]) -> bool:
    """Whether a person who knows the usual palettes could tell what these rows mean."""
    if not palette.conventional:
        return not feedbacks
    colours = set("".join(feedbacks)) - {ABSENT}
    if len(colours) != 1 or any(set(feedback) == {CORRECT} for feedback in feedbacks):
        return True
    # Games differ on orange, blue and purple, so one of them means nothing without its partner.
    paint = palette.correct if CORRECT in colours else palette.present
    hue, _, _ = colorsys.rgb_to_hsv(*bytes.fromhex(paint.edge.removeprefix("#")))
    return round(hue * 360) in _YELLOW_TO_GREEN_HUES
