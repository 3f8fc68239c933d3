"""Shows the practice game in a browser, then hands over to the play loop, which gets only its pixels."""

import contextlib
import os
import subprocess
import sys
from pathlib import Path

from msgspec.structs import replace

from bot.config import Config
from bot.desktop.screen import Screen
from bot.errors import StoppedError, UsageError
from bot.play.events import End, Notice, Result
from bot.play.session import Consumer, run
from bot.practice import PracticeServer, PrivateDesktop
from bot.solving import lexicon_for
from solver.alphabets import normalised

_BROWSER_SECONDS = 2
_OPEN_IN_BROWSER = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"


def run_demo(
    config: Config, show: Consumer, *, answer: str | None, headless: bool, record: Path | None
) -> End:
    solver = config.solver
    lexicon = lexicon_for(solver, solver.length or (len(answer) if answer else None))
    with (
        PracticeServer(lambda *_: (lexicon.words, lexicon.answers)) as server,
        contextlib.ExitStack() as stack,
    ):
        url = server.url(answer=answer, lang=solver.lang, length=lexicon.length, hard=solver.hard or None)
        if answer is not None and normalised(answer) not in lexicon:
            raise UsageError(
                f"'{answer}' is not in the word list, so no one could win; choose another --answer."
            )
        try:
            if headless or not (_has_desktop() and _opens_in_own_browser(url)):
                show(Notice("Playing the practice game on a private display."))
                _move_to(stack.enter_context(PrivateDesktop())).open_browser(url)
            server.wait_ready()
        except StoppedError as error:
            show(end := End(Result.STOPPED, 0, str(error)))
            return end
        # A region or monitor in the config is for the user's own game.
        return run(replace(config, play=replace(config.play, region=None, monitor=None)), show, record=record)


def _has_desktop() -> bool:
    try:
        Screen()
    except StoppedError:
        return False
    return True


def _opens_in_own_browser(url: str) -> bool:
    """Opens it from a process of its own, as a browser's chatter would spoil our output."""
    silence = subprocess.DEVNULL
    opener = subprocess.Popen(
        [sys.executable, "-c", _OPEN_IN_BROWSER, url],
        stdin=silence,
        stdout=silence,
        stderr=silence,
        start_new_session=True,
    )
    try:
        return opener.wait(_BROWSER_SECONDS) == 0
    except subprocess.TimeoutExpired:
        return True  # Some browsers keep their opener waiting until they close.


def _move_to(desktop: PrivateDesktop) -> PrivateDesktop:
    """Make this process see and type on the private desktop only."""
    os.environ.clear()
    os.environ.update(desktop.env)
    return desktop
