import os
import subprocess
import sys
import tempfile
from pathlib import Path

import platformdirs
import pytest
from hypothesis import settings

from bot.desktop.display import KEEP_OFF

ROOT = Path(__file__).parent.parent
LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
collect_ignore = [] if sys.platform == "linux" else ["live", "practice/test_desktop.py"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A typing bot's tests must never reach the user's desktop, whether by its display or by its portals.
for name in ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "DBUS_SESSION_BUS_ADDRESS"):
    os.environ.pop(name, None)
if sys.platform in ("win32", "darwin"):
    os.environ[KEEP_OFF] = "1"

# Nor the user's settings, history and consent.
_home = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
for name in ("CONFIG", "DATA", "STATE"):
    os.environ[f"XDG_{name}_HOME"] = str(Path(_home.name, name.lower()))
for name in ("APPDATA", "LOCAL_APPDATA"):
    os.environ[f"WIN_PD_OVERRIDE_{name}"] = str(Path(_home.name, name.lower()))
for name in ("NO_COLOR", "FORCE_COLOR"):
    os.environ.pop(name, None)
if not platformdirs.user_data_path().is_relative_to(_home.name):
    raise pytest.UsageError("This platformdirs cannot be kept out of your own folders; install a newer one.")


@pytest.fixture(scope="session", autouse=True)
def _browsers_need_linux():
    """Elsewhere, skip whatever starts a private desktop or a browser."""
    with pytest.MonkeyPatch.context() as patch:
        if sys.platform != "linux":
            for starter in ("bot.practice.PrivateDesktop.__enter__", "scripts.headless.browser_command"):
                patch.setattr(starter, lambda *_: pytest.skip("needs Linux"))
        yield


@pytest.fixture(scope="session")
def wordlebot():
    """Run the command line as a process of its own."""

    def run(*arguments, env=None, **options):
        return subprocess.run(
            [sys.executable, "-m", "bot", *map(str, arguments)],
            env={**os.environ, "PYTHONPATH": str(ROOT), **(env or {})},
            capture_output=True,
            encoding="utf-8",
            timeout=300,
            **options,
        )

    return run


@pytest.fixture(scope="session")
def shared():
    """Reference material that may lie beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("no reference material beside the checkout")
    return folder
