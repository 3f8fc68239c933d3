import json
import subprocess
import sys
import zipfile

import pytest

from tests.conftest import LINUX_ONLY, ROOT


def test_help_lists_every_command(wordlebot):
    listed = wordlebot("--help").stdout.split()
    commands = "play demo read suggest filter review tree explore evaluate doctor"
    assert set(commands.split()) <= set(listed)


def test_version(wordlebot):
    assert wordlebot("--version").stdout.startswith("wordlebot 0.")


@pytest.mark.parametrize(
    ("arguments", "env", "code", "cause"),
    [
        (["play"], {}, 3, "no display"),
        pytest.param(["play", "--dry-run"], {"WAYLAND_DISPLAY": "wayland-0"}, 3, "Wayland", marks=LINUX_ONLY),
        pytest.param(["play"], {"DISPLAY": "not a display"}, 3, "cannot be reached", marks=LINUX_ONLY),
        (["play", "--region", "1,2,3"], {}, 2, "--region"),
        (["play", "--wait", "-1"], {}, 2, "--wait"),
        (["play", "--config", "gone.yaml"], {}, 2, "gone.yaml"),
        (["demo", "--answer", "qqqqq"], {}, 2, "qqqqq"),
        (["demo", "--headless"], {"PATH": ""}, 3, "Xvfb"),
    ],
)
def test_bad_input_gets_one_sentence(wordlebot, arguments, env, code, cause):
    done = wordlebot(*arguments, env=env)
    assert (done.returncode, done.stdout) == (code, "")
    assert cause in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


def test_json_ends_with_the_reason(wordlebot):
    end = json.loads(wordlebot("play", "--json").stdout)
    assert (end["event"], end["result"], end["guesses"]) == ("end", "stopped", 0)
    assert "no display" in end["reason"]


def test_doctor_gives_the_cure_for_no_display(wordlebot):
    done = wordlebot("doctor")
    assert done.returncode == 3
    assert ("desktop session" if sys.platform == "linux" else "unset it") in " ".join(done.stdout.split())


def test_the_wheel_is_small_and_whole(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = tmp_path.glob("*.whl")
    assert wheel.stat().st_size < 20_000_000
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
        archive.extractall(tmp_path / "site")
    files = (path for package in ("bot", "solver", "vision") for path in (ROOT / package).rglob("*"))
    sources = {p.relative_to(ROOT).as_posix() for p in files if p.is_file() and "__pycache__" not in p.parts}
    assert packed == sources | {"bot/config.yaml"}
    suggest = [sys.executable, "-m", "bot", "suggest", "--json", "crane:YYBBY", "recur:BYGYG"]
    assert json.loads(subprocess.check_output(suggest, cwd=tmp_path / "site"))["guess"] == "ulcer"
