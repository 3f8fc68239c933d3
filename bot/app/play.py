"""Connects the runner to the real desktop, and its events to whoever consumes them."""

import contextlib
import math
import signal
import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from msgspec import structs, to_builtins

from bot.app.aftermath import Aftermath, Companion
from bot.config import Config
from bot.desktop.browser import open_in_browser
from bot.desktop.geometry import Rect
from bot.desktop.interface import Desktop
from bot.desktop.lock import one_bot
from bot.desktop.opening import open_desktop
from bot.desktop.screen import search_areas
from bot.errors import ExitCode, StoppedError
from bot.interpret import Reader
from bot.interpret.languages import user_locale
from bot.interpret.pages import PageReader
from bot.loop.entry.gate import Gate
from bot.loop.events import End, Event, Notice, Result
from bot.loop.runner import Runner
from bot.loop.scene.model import Stop
from bot.loop.scene.observer import Observer
from bot.loop.scene.screen_eyes import ScreenEyes
from bot.loop.settings import Knowledge, Settings
from bot.palettes import with_proved
from bot.recordings.recorder import Recorder
from bot.solving import advisor_for, lexicon_for
from solver.advice.advisor import Advisor
from solver.game.kinds import Kind, kind_named, names_a_kind
from solver.game.languages import LANGUAGES
from solver.game.symbols import DIGITS, SIGNS

Consumer = Callable[[Event], None]

_DEFAULT_WAIT = 30.0
_SIGNALS = {"SIGINT": Stop.INTERRUPT, "SIGTERM": Stop.TERMINATE, "SIGHUP": Stop.TERMINATE}


class Clock(NamedTuple):
    now: Callable[[], float] = time.monotonic
    sleep: Callable[[float], None] = time.sleep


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
    codes, caught = [ExitCode.DONE], list[Stop]()
    aftermath = Aftermath(config, show, companion)

    def stop() -> Stop | None:
        return next(iter(caught), None)

    def tell(event: Event) -> None:
        show(event)
        if companion:
            companion(event)

    def begin() -> None:
        if companion:
            stack.callback(companion.close)
            try:
                companion.open()
            except StoppedError as error:
                show(Notice(f"{error} The advice goes here instead."))
        stack.enter_context(_catching_signals(caught))

    with contextlib.ExitStack() as stack:
        stack.callback(signal.signal, signal.SIGTERM, signal.signal(signal.SIGTERM, _stop_starting))
        host = Host(lambda text: show(Notice(text)), begin, stop, companion.pump if companion else _nothing)
        config = with_proved(config)
        told = events(config, dry_run=companion is not None, record=record, url=url, games=games, host=host)
        try:
            for event in stack.enter_context(contextlib.closing(told)):
                if isinstance(event, End):
                    aftermath.close(event, tell)
                    codes.append(event.exit_code)
                else:
                    tell(event)
        except (StoppedError, KeyboardInterrupt) as error:
            show(End(Result.STOPPED, 0, str(error) or Stop.INTERRUPT.value, lang=config.solver.lang))
            return ExitCode.STOPPED if isinstance(error, StoppedError) else ExitCode.INTERRUPTED
        code = ExitCode.INTERRUPTED if stop() is Stop.INTERRUPT else max(codes)
        if companion:
            companion.linger(stop)
        return code


def _nothing(*_: object) -> None:
    return None


class Host(NamedTuple):
    """How the program around a run takes part in it."""

    say: Callable[[str], None] = _nothing
    """Gets what the user must know while the desktop is being opened, such as a request for consent."""
    begin: Callable[[], None] = _nothing
    """Called once the desktop is open, before the first look."""
    stop: Callable[[], Stop | None] = _nothing
    tick: Callable[[], None] = _nothing
    open_url: Callable[[str], None] = open_in_browser
    locale: str | None = None
    """None is the user's."""


def events(
    config: Config,
    *,
    dry_run: bool = False,
    record: Path | None = None,
    url: str | None = None,
    games: int = 1,
    host: Host = Host(),  # noqa: B008
    desktop: Desktop | None = None,
    clock: Clock = Clock(),  # noqa: B008
) -> Generator[Event, None, None]:
    """The events of a run, on the user's desktop unless another is given. Each game ends with an End.

    It prints nothing and keeps no history. It raises StoppedError if the desktop cannot be opened.
    """
    settings = replace(_settings(config, dry_run), url=url, games=games)
    settings = settings if host.locale is None else replace(settings, locale=host.locale)
    # Loading the words first reports a bad list before the desktop is touched.
    advisor_for(config.solver, config.solver.length)
    with contextlib.ExitStack() as stack:
        if desktop is None:
            desktop = stack.enter_context(contextlib.closing(open_desktop(hands=not dry_run, say=host.say)))
            if desktop.hands:
                stack.enter_context(one_bot(desktop))
        region = Rect(*config.play.region) if config.play.region else None
        areas = search_areas(desktop.monitors, config.play.monitor, region)
        header = _header(config, settings, desktop) if record else {}
        recorder = Recorder(record, desktop, header, region, clock.now) if record else None
        desktop = cast(Desktop, recorder) if recorder else desktop
        hands = desktop.hands
        knowledge = knowledge_for(config, hands.can_type if hands else lambda _: False)
        on_game = recorder.admit if recorder else _nothing
        eyes = ScreenEyes(desktop, areas, settings, knowledge, PageReader(config), clock.now, on_game)
        observer = Observer(desktop, eyes, clock.now)
        gate = Gate(desktop, hands, observer.desk, clock.now) if hands else None
        host.begin()
        runner = Runner(settings, knowledge, observer, gate, *clock, host.stop, host.open_url, host.tick)
        for event in runner.events():
            if recorder:
                recorder.tell(event, eyes.snapshot())
            yield event


def _header(config: Config, settings: Settings, desktop: Desktop) -> dict[str, object]:
    """What a replay needs to decide as this run does."""
    letters = sorted(
        {letter for language in LANGUAGES.values() for letter in language.letters + DIGITS + SIGNS}
    )
    return {
        "dry_run": not settings.has_hands,
        "games": settings.games,
        "locale": settings.locale,
        "typeable": "".join(filter(desktop.hands.can_type, letters)) if desktop.hands else "",
        "settings": {name: to_builtins(getattr(config, name)) for name in ("solver", "play", "colours")},
    }


def knowledge_for(config: Config, can_type: Callable[[str], bool]) -> Knowledge:
    @cache
    def in_language(lang: str) -> Config:
        if lang in (config.solver.lang, str(_kind_given(config))):
            return config
        # The user's openers and past answers are words of the language that they expected.
        others = structs.replace(config.solver, opener=(), past=None, exclude=None)
        named = {"words" if names_a_kind(lang) else "lang": lang}
        return structs.replace(config, solver=structs.replace(others, **named))

    @cache
    def reader(lang: str) -> Reader:
        return Reader(in_language(lang))

    def advisor(lang: str, length: int) -> Advisor:
        return advisor_for(in_language(lang).solver, length)

    def spelling(lang: str) -> Callable[[str], str]:
        return lexicon_for(in_language(lang).solver, config.solver.length).spelling

    return Knowledge(reader, advisor, spelling, can_type)


def _kind_given(config: Config) -> Kind | None:
    kind = kind_named(config.solver.words or "")
    return kind if kind and kind.symbols else None


def _settings(config: Config, dry_run: bool) -> Settings:
    play, default_wait = config.play, math.inf if dry_run else _DEFAULT_WAIT
    return Settings(
        wait=default_wait if play.wait is None else play.wait,
        reply_seconds=play.reply_seconds,
        has_hands=not dry_run,
        key_seconds=play.key_seconds,
        hard=config.solver.hard,
        lang=config.solver.lang,
        kind=_kind_given(config),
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
def _catching_signals(caught: list[Stop]) -> Iterator[None]:
    """Turn a signal into a request to stop, so that the game ends between two steps and not inside one."""
    stops = {getattr(signal, name): stop for name, stop in _SIGNALS.items() if hasattr(signal, name)}
    # Under nohup, or as a shell's background job, a signal is ignored on purpose.
    heeded = [number for number in stops if signal.getsignal(number) is not signal.SIG_IGN]
    before = {
        number: signal.signal(number, lambda number, _: caught.append(stops[number])) for number in heeded
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
