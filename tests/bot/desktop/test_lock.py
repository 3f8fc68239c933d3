import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from bot.desktop import lock
from bot.errors import StoppedError

HOLDER = """
import sys, types
from bot.desktop.lock import one_bot
with one_bot(types.SimpleNamespace(name=sys.argv[1])):
    print("held", flush=True)
    input()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the lock lies in the user's folders there")
def test_a_second_bot_is_refused_until_the_first_dies(tmp_path, request):
    desktop = SimpleNamespace(name=f"test-{os.getpid()}")
    request.addfinalizer(lambda: lock._lock_path(desktop.name).unlink(missing_ok=True))
    elsewhere = os.environ | dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), str(tmp_path))
    with subprocess.Popen(
        [sys.executable, "-c", HOLDER, desktop.name],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=elsewhere,
        cwd=request.config.rootpath,
    ) as first:
        assert first.stdout.readline() == b"held\n"
        with pytest.raises(StoppedError, match="already playing"), lock.one_bot(desktop):
            pass
        first.kill()
    with lock.one_bot(desktop):
        pass
