"""Opens a page in the user's own browser."""

import subprocess
import sys

from bot.errors import StoppedError

_OPENER_SECONDS = 0.5
_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"


def open_in_browser(url: str) -> None:
    """Opens it from a process of its own, as a browser's chatter would spoil our output."""
    silence = subprocess.DEVNULL
    command = [sys.executable, "-c", _OPEN, url]
    opener = subprocess.Popen(command, stdin=silence, stdout=silence, stderr=silence, start_new_session=True)
    try:
        has_failed = opener.wait(_OPENER_SECONDS) != 0
    except subprocess.TimeoutExpired:
        return  # Some browsers keep their opener waiting until they close.
    if has_failed:
        raise StoppedError("No browser could be opened; open the page yourself, and run `wordlebot play`.")
