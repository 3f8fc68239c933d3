"""Finds Chromium, and starts it quiet: a fresh profile, no bars or bubbles, and no network but loopback."""

import json
import os
import shutil
import tempfile
from pathlib import Path

from bot.errors import StoppedError

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
_SNAP = Path("/snap/bin/chromium")
_FLAGS = (
    "--no-first-run",
    "--no-default-browser-check",
    "--disable-search-engine-choice-screen",
    # Hides the bar that warns of unusual flags.
    "--test-type",
    "--password-store=basic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-quic",
    "--disable-gpu",
    "--disable-features=Translate,MediaRouter,OptimizationHints,BackForwardCache",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    "--force-color-profile=srgb",
)
# Words that stray into the address bar are searched for nowhere.
_NO_SEARCH = {"short_name": "Nowhere", "keyword": "nowhere", "url": "about:blank#{searchTerms}"}
_PREFERENCES = {
    "translate": {"enabled": False},
    "browser": {"custom_chrome_frame": False},
    "search": {"suggest_enabled": False},
    "default_search_provider_data": {"template_url_data": _NO_SEARCH},
}


def scratch_folder() -> Path:
    """A new temporary folder that the browser can read."""
    parent = None
    if _SNAP.exists():
        # A snap has a /tmp of its own.
        parent = Path.home() / "snap" / "chromium" / "common"
        parent.mkdir(parents=True, exist_ok=True)
    return Path(tempfile.mkdtemp(prefix="wordlebot-", dir=parent))


def remove_scratch(scratch: Path) -> None:
    # A Chromium that is told to stop leaves its socket's folder behind, outside its profile.
    for profile in scratch.glob("profile-*"):
        link = profile / "SingletonSocket"
        if link.is_symlink() and "chrom" in link.readlink().parent.name.lower():
            shutil.rmtree(link.readlink().parent, ignore_errors=True)
    shutil.rmtree(scratch, ignore_errors=True)


def browser_command(scratch: Path) -> list[str]:
    """The start of a command line for Chromium, with a new profile inside `scratch`."""
    program = next(filter(None, map(shutil.which, _NAMES)), None)
    if program is None:
        raise StoppedError("Neither Chromium nor Chrome is on the PATH; install the package chromium.")
    profile = Path(tempfile.mkdtemp(prefix="profile-", dir=scratch))
    (profile / "Default").mkdir()
    (profile / "Default" / "Preferences").write_text(json.dumps(_PREFERENCES), "utf-8")
    # Chromium's sandbox does not start as root.
    sandbox = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    return [program, f"--user-data-dir={profile}", *_FLAGS, *sandbox]
