import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

# A typing bot's tests must never reach the user's display, nor read the user's settings.
for name in ("DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE", "NO_COLOR", "FORCE_COLOR"):
    os.environ.pop(name, None)
_config_home = tempfile.TemporaryDirectory()
os.environ["XDG_CONFIG_HOME"] = _config_home.name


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
