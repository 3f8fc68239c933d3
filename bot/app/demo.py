"""Shows the practice game in a browser, then hands over to the play loop, which gets only its pixels."""

import contextlib
import os
from pathlib import Path

from msgspec.structs import replace

from bot.app.aftermath import Companion
from bot.app.play import Consumer, run
from bot.config import Config
from bot.desktop.browser import open_in_browser
from bot.desktop.opening import has_desktop
from bot.errors import ExitCode, StoppedError, UsageError
from bot.loop.events import End, Notice, Result
from bot.practice import PracticeServer, PrivateDesktop
from bot.solving import lexicon_for
from solver.game.alphabets import normalised


def run_demo(
    config: Config,
    show: Consumer,
    companion: Companion | None,
    *,
    answer: str | None,
    headless: bool,
    record: Path | None,
    games: int = 1,
) -> ExitCode:
    solver = config.solver
    lexicon = lexicon_for(solver, solver.length or (len(answer) if answer else None))
    with (
        PracticeServer(lambda *_: (lexicon.words, lexicon.answers)) as server,
        contextlib.ExitStack() as stack,
    ):
        rules = {"lang": solver.lang, "length": lexicon.length, "hard": solver.hard or None}
        kind = str(lexicon.kind) if lexicon.kind and lexicon.kind.symbols else None
        url = server.url(answer=answer, words=kind, new_game=None if games == 1 else "dialog", **rules)
        if answer is not None and normalised(answer) not in lexicon:
            raise UsageError(
                f"'{answer}' is not in the word list, so no one could win; choose another --answer."
            )
        try:
            if headless or not (has_desktop() and _opens_in_own_browser(url)):
                if companion:
                    raise StoppedError(
                        "You need a desktop and a browser to play; run this in a desktop session."
                    )
                show(Notice("Playing the practice game on a private display."))
                _move_to(stack.enter_context(PrivateDesktop())).open_browser(url)
            server.wait_ready()
        except StoppedError as error:
            show(End(Result.STOPPED, 0, str(error), lang=solver.lang))
            return ExitCode.STOPPED
        # These settings are for the user's own games.
        play = replace(config.play, region=None, monitor=None, text_box=False, detect_language=False)
        config = replace(config, play=play, history=replace(config.history, keep=False))
        return run(config, show, companion=companion, record=record, games=games)


def _opens_in_own_browser(url: str) -> bool:
    try:
        open_in_browser(url)
    except StoppedError:
        return False
    return True


def _move_to(desktop: PrivateDesktop) -> PrivateDesktop:
    """Make this process see and type on the private desktop only."""
    os.environ.clear()
    os.environ.update(desktop.env)
    return desktop
