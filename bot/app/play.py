"""Connects the runner to the real desktop, and its events to whoever consumes them."""

import contextlib
import math
import signal
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path

from msgspec import structs

from bot.app.aftermath import Aftermath, Companion
from bot.config import Config
from bot.desktop.browser import open_in_browser
from bot.desktop.geometry import Rect
from bot.desktop.lock import one_bot
from bot.desktop.opening import open_desktop
from bot.desktop.screen import search_areas
from bot.errors import ExitCode, StoppedError
from bot.interpret import Reader
from bot.interpret.languages import user_locale
from bot.interpret.pages import PageReader
from bot.loop.entry.gate import Gate
from bot.loop.events import End, Event, Notice, Result
from bot.loop.recorder import Recorder
from bot.loop.runner import Runner
from bot.loop.scene.model import Stop
from bot.loop.scene.observer import Observer
from bot.loop.scene.screen_eyes import ScreenEyes
from bot.loop.settings import Knowledge, Settings
from bot.solving import advisor_for, lexicon_for
from solver.advice.advisor import Advisor

Consumer = Callable[[Event], None]

_DEFAULT_WAIT = 30.0
_SIGNALS = {"SIGINT": Stop.INTERRUPT, "SIGTERM": Stop.TERMINATE, "SIGHUP": Stop.TERMINATE}


def run(
    config: Config,
    show: Consumer,
    *,
    companion: Companion | None = None,
    record: Path | None = None,
    url: str | None = None,
    games: int = 1,
) -> ExitCode:
    """Play the games on screen or, with a companion, advise on them. `show` gets every event."""
    settings = replace(_settings(config, dry_run=companion is not None), url=url, games=games)
    consumers, codes = [show], [ExitCode.DONE]
    aftermath = Aftermath(config, show, companion)

    def tell(event: Event) -> None:
        for consume in consumers:
            consume(event)

    with contextlib.ExitStack() as stack:
        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _stop_starting))
        try:
            # Loading the words first reports a bad list before the desktop is touched.
            advisor_for(config.solver, config.solver.length)
            runner = _runner(config, settings, record, consumers, companion, stack)
        except (StoppedError, KeyboardInterrupt) as error:
            show(End(Result.STOPPED, 0, str(error) or Stop.INTERRUPT.value, lang=settings.lang))
            return ExitCode.STOPPED if isinstance(error, StoppedError) else ExitCode.INTERRUPTED
        for event in runner.events():
            if isinstance(event, End):
                aftermath.close(event, tell)
                codes.append(event.exit_code)
            else:
                tell(event)
        code = ExitCode.INTERRUPTED if runner.stop() is Stop.INTERRUPT else max(codes)
        if companion:
            companion.linger(runner.stop)
        return code


def knowledge_for(config: Config, can_type: Callable[[str], bool]) -> Knowledge:
    @cache
    def in_language(lang: str) -> Config:
        if lang == config.solver.lang:
            return config
        # The user's openers and past answers are words of the language that they expected.
        return structs.replace(
            config, solver=structs.replace(config.solver, lang=lang, opener=(), past=None, exclude=None)
        )

    @cache
    def reader(lang: str) -> Reader:
        return Reader(in_language(lang))

    def advisor(lang: str, length: int) -> Advisor:
        return advisor_for(in_language(lang).solver, length)

    def spelling(lang: str) -> Callable[[str], str]:
        return lexicon_for(in_language(lang).solver, config.solver.length).spelling

    return Knowledge(reader, advisor, spelling, can_type)


def _runner(
    config: Config,
    settings: Settings,
    record: Path | None,
    consumers: list[Consumer],
    companion: Companion | None,
    stack: contextlib.ExitStack,
) -> Runner:
    def say(sentence: str) -> None:
        consumers[0](Notice(sentence))

    desktop = stack.enter_context(contextlib.closing(open_desktop(hands=settings.has_hands, say=say)))
    region = Rect(*config.play.region) if config.play.region else None
    areas = search_areas(desktop.monitors, config.play.monitor, region)
    hands, now = desktop.hands, time.monotonic
    knowledge = knowledge_for(config, hands.can_type if hands else lambda _: False)
    eyes = ScreenEyes(desktop, areas, settings, knowledge, PageReader(config), now)
    observer = Observer(desktop, eyes, now)
    if record is not None:
        consumers.append(Recorder(record, eyes.snapshot))
    gate, pump = None, lambda: None
    if hands:
        stack.enter_context(one_bot(desktop))
        gate = Gate(desktop, hands, observer.desk, now)
    if companion:
        stack.callback(companion.close)
        consumers.append(companion)
        pump = companion.pump
        try:
            companion.open()
        except StoppedError as error:
            say(f"{error} The advice goes here instead.")
    stop = stack.enter_context(_catching_signals())
    return Runner(settings, knowledge, observer, gate, now, time.sleep, stop, open_in_browser, pump)


def _settings(config: Config, dry_run: bool) -> Settings:
    play, default_wait = config.play, math.inf if dry_run else _DEFAULT_WAIT
    return Settings(
        wait=default_wait if play.wait is None else play.wait,
        reply_seconds=play.reply_seconds,
        has_hands=not dry_run,
        key_seconds=play.key_seconds,
        hard=config.solver.hard,
        lang=config.solver.lang,
        length=config.solver.length,
        detects_language=play.detect_language,
        locale=user_locale(),
        is_pointed_out=play.region is not None,
        clears_obstacles=play.clear_obstacles and not dry_run,
        has_text_box=play.text_box,
        top=1 + config.overlay.alternatives if dry_run else 0,
    )


def _stop_starting(*_: object) -> None:
    """Before the first step there is nothing to finish, and a consent dialog may be waited on for long."""
    raise StoppedError(Stop.TERMINATE.value)


@contextlib.contextmanager
def _catching_signals() -> Iterator[Callable[[], Stop | None]]:
    """Turn a signal into a request to stop, so that the game ends between two steps and not inside one."""
    caught: list[Stop] = []
    stops = {getattr(signal, name): stop for name, stop in _SIGNALS.items() if hasattr(signal, name)}
    # Under nohup, or as a shell's background job, a signal is ignored on purpose.
    heeded = [number for number in stops if signal.getsignal(number) is not signal.SIG_IGN]
    before = {
        number: signal.signal(number, lambda number, _: caught.append(stops[number])) for number in heeded
    }
    try:
        yield lambda: next(iter(caught), None)
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
