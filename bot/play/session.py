"""Connects the loop to the real desktop, and its events to whoever consumes them."""

import contextlib
import math
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bot.config import ColoursConfig, Config
from bot.desktop.geometry import Rect
from bot.desktop.screen import Screen, search_areas
from bot.desktop.system import WindowSystem, window_system
from bot.errors import StoppedError
from bot.interpret import Reader
from bot.play.advise import advise
from bot.play.clock import RealClock
from bot.play.events import End, Event, Notice, Result, Steps, Turn
from bot.play.game import play
from bot.play.ports import Senses
from bot.play.recorder import Recorder
from bot.play.settings import Brain, Settings
from bot.play.watcher import Watcher
from bot.solving import advisor_for
from vision.model import Look, difference

Consumer = Callable[[Event], None]

_DEFAULT_WAIT = 30.0
# Colour profiles shift a known colour by up to this much in a channel.
_PROFILE_SHIFT = 24


def run(config: Config, show: Consumer, *, dry_run: bool = False, record: Path | None = None) -> End:
    """Play, or advise on, the game on screen. `show` gets every event, the End included."""
    consumers, guesses = [show], 0
    with contextlib.ExitStack() as stack:
        try:
            for event in _events(config, consumers, stack, dry_run, record):
                if isinstance(event, End):
                    end = event
                    break
                guesses += isinstance(event, Turn)
                for consume in consumers:
                    consume(event)
        except StoppedError as error:
            end = End(Result.STOPPED, guesses, str(error))
        except KeyboardInterrupt:
            for consume in consumers:
                consume(End(Result.STOPPED, guesses, "Stopped by Ctrl-C."))
            raise
        for consume in consumers:
            consume(end)
    return end


def brain_for(config: Config, reader: Reader) -> Brain:
    advisors = partial(advisor_for, config.solver)
    return Brain(advisors, reader.meanings, partial(_is_known_correct, config.colours))


def _events(
    config: Config, consumers: list[Consumer], stack: contextlib.ExitStack, dry_run: bool, record: Path | None
) -> Steps[None]:
    # Loading the words first reports a bad list before the desktop is touched.
    advisor_for(config.solver, config.solver.length)
    screen = Screen()
    region = Rect(*config.play.region) if config.play.region else None
    areas = search_areas(screen.monitors, config.play.monitor, region)
    system, reader = window_system(), Reader(config)
    ticks: list[Callable[[], None]] = []
    clock = RealClock(ticks)
    watcher = Watcher(screen, areas, system, reader, clock)
    if record is not None:
        consumers.append(Recorder(record, watcher.snapshot))
    senses, brain, settings = (
        Senses(watcher, system, clock),
        brain_for(config, reader),
        _settings(config, dry_run),
    )
    if dry_run:
        from bot.views.overlay import OverlayView

        try:
            overlay = stack.enter_context(OverlayView(config.overlay))
        except StoppedError as error:
            yield Notice(f"{error} The advice goes here instead.")
        else:
            consumers.append(overlay)
            ticks.append(overlay.pump)
        yield from advise(senses, brain, settings, config.overlay.alternatives)
    else:
        from bot.desktop.hands import RealHands

        _require_permissions(system)
        hands = RealHands(system, screen.monitors)
        ticks.append(hands.check_fail_safe)
        yield from play(senses, hands, brain, settings)


def _settings(config: Config, dry_run: bool) -> Settings:
    default_wait = math.inf if dry_run else _DEFAULT_WAIT
    return Settings(
        wait=default_wait if config.play.wait is None else config.play.wait,
        reply_seconds=config.play.reply_seconds,
        key_seconds=config.play.key_seconds,
        hard=config.solver.hard,
        is_pointed_out=config.play.region is not None,
    )


def _require_permissions(system: WindowSystem) -> None:
    for sentence in system.missing_permissions():
        raise StoppedError(sentence)


def _is_known_correct(colours: ColoursConfig, look: Look) -> bool:
    palettes = [colours.pinned] if colours.pinned else colours.palettes.values()
    for palette in palettes:
        red, green, blue = bytes.fromhex(palette.correct.removeprefix("#"))
        if difference(look.fill, (blue, green, red)) <= _PROFILE_SHIFT:
            return True
    return False
