import io
import json
import os
import subprocess
import sys
import tempfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import NamedTuple

import platformdirs
import pytest
from hypothesis import settings

from bot.cli import main
from bot.config import load_config
from bot.desktop.display import KEEP_OFF
from bot.interpret import Reader
from solver import Advisor, load_lexicon

ROOT = Path(__file__).parent.parent
LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
collect_ignore = [] if sys.platform == "linux" else ["live", "bot/practice/test_desktop.py"]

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


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def record(self):
        (only,) = self.records
        return only


@pytest.fixture
def cli(monkeypatch):
    """Run the command line in this process, which is quick, with text or bytes on its standard input."""

    def run(*arguments, typed=""):
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "argv", ["wordlebot", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
            main()
        return Result(ended.value.code, out.getvalue(), err.getvalue())

    return run


@pytest.fixture
def word_file(tmp_path):
    """Save bytes, or words one a line, to a new file, and give its path."""

    def save(content, name=None):
        path = tmp_path / (name or f"words{len(list(tmp_path.glob('words*.txt'))) or ''}.txt")
        words = content.split() if isinstance(content, str) else content
        path.write_bytes(content if isinstance(content, bytes) else "\n".join(words).encode())
        return path

    return save


@pytest.fixture(scope="session")
def english():
    return load_lexicon()


@pytest.fixture(scope="session")
def classic():
    return load_lexicon(words="classic", answers="classic")


@pytest.fixture(scope="session")
def advisor(english):
    return Advisor(english)


@pytest.fixture(scope="session")
def reader():
    return Reader(load_config())
