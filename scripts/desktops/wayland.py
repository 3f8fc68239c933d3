"""Plays the practice game in native Chromium, on a private GNOME Wayland desktop with the real portals."""

import signal
import subprocess
import sys
from pathlib import Path

from bot.practice import PracticeServer
from bot.practice.browser import browser_command
from scripts.desktops.common import GAME_SECONDS, answers, install, judge, parser
from scripts.desktops.gnome import PACKAGES, give_consent, private_gnome


def main() -> int:
    arguments = parser(__doc__)
    arguments.add_argument("--scale", type=float, choices=(1, 1.25, 2), default=1)
    arguments.add_argument("--xwayland", action="store_true", help="sets DISPLAY too, as most desktops do")
    options = arguments.parse_args()
    install(*PACKAGES)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    failures = 0
    with PracticeServer() as server, private_gnome(options.scale, xwayland=options.xwayland) as gnome:
        browser = browser_command(Path(gnome.env["HOME"]))
        gnome.spawn(*browser, "--ozone-platform=wayland", "--start-maximized", server.url())
        server.wait_ready()
        for answer in answers(options):
            server.load(answer=answer)
            bot = gnome.spawn(sys.executable, "-m", "bot", "play", "--json", stdout=subprocess.PIPE)
            give_consent(gnome)
            events, _ = bot.communicate(timeout=GAME_SECONDS)
            failures += not judge(answer, events, list(server.report.guesses))
            # A newer portal would remember, and leave the next game's dialog waited for in vain.
            for token in Path(gnome.env["HOME"]).glob(".local/state/wordlebot/*.token"):
                token.unlink()
    return bool(failures)


if __name__ == "__main__":
    sys.exit(main())
