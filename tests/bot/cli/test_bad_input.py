"""Bad input gets one quick sentence and a telling exit code, and harms no file."""

import errno
import io
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli._streams import OutputError, guarded
from bot.config import load_config
from bot.errors import UsageError
from tests.conftest import ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices, modes and homes")


@pytest.fixture
def words(tmp_path):
    (tmp_path / "words.txt").write_text("apple\nberry\nlemon\n")
    return tmp_path / "words.txt"


def assert_refused(done, cause):
    assert (done.returncode, done.stdout) == (2, "")
    (sentence,) = done.stderr.splitlines()
    assert cause in sentence


def run_into(output, *arguments):
    command = [sys.executable, "-m", "bot", *arguments]
    return subprocess.run(command, cwd=ROOT, stdout=output, stderr=subprocess.PIPE, text=True, timeout=60)


@pytest.mark.parametrize(("command", "flag"), [("tree", "--words"), ("evaluate", "--on")])
def test_out_never_replaces_a_file_that_is_read(wordlebot, words, command, flag):
    assert_refused(wordlebot(command, flag, words, "--out", words.name, cwd=words.parent), "reads it")
    assert words.read_text() == "apple\nberry\nlemon\n"


@pytest.mark.parametrize("name", ["words.txt", "config.yaml"])
def test_out_never_replaces_the_config_or_a_file_that_it_names(wordlebot, words, name):
    config = words.with_name("config.yaml")
    config.write_text("solver: {answers: words.txt}")
    assert_refused(wordlebot("tree", "--config", config, "--out", words.with_name(name)), "reads it")


@linux_only
def test_out_keeps_a_private_file_private(wordlebot, words):
    out = words.with_name("games.txt")
    out.touch(0o600)
    assert wordlebot("evaluate", "--words", words, "--out", out).returncode == 0
    assert (stat.S_IMODE(out.stat().st_mode), len(out.read_text().split())) == (0o600, 3)


@linux_only
@pytest.mark.parametrize("arguments", [["filter"], ["play", "--json"]])
def test_a_full_disk_is_one_sentence(arguments):
    with Path("/dev/full").open("w") as full:
        done = run_into(full, *arguments)
    assert done.returncode == 3
    assert "Cannot write the output (No space left on device)" in done.stderr.splitlines()[-1]
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("arguments", [["suggest"], ["explore", "--help"]])
def test_a_closed_pipe_is_silent(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "w") as pipe:
        done = run_into(pipe, *arguments)
    assert (done.returncode, done.stderr) == (3, "")


def test_windows_reports_a_closed_pipe_as_an_invalid_argument(monkeypatch, tmp_path):
    class Pipe(io.FileIO):
        def write(self, _data):
            raise OSError(errno.EINVAL, "Invalid argument")

    with io.TextIOWrapper(Pipe(tmp_path / "pipe", "w")) as stream, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", output := guarded(stream))
        with pytest.raises(OutputError) as caught:
            print("CRANE", flush=True)
        assert (caught.value.reader_gone, output.closed) == (True, False)


@linux_only
@pytest.mark.parametrize("arguments", [["filter", "--config"], ["filter", "--words"], ["tree", "--out"]])
def test_the_home_of_an_unknown_user_is_refused(wordlebot, arguments):
    assert_refused(wordlebot(*arguments, "~nosuchuser/x"), "~nosuchuser/x")


@linux_only
@pytest.mark.parametrize(
    ("text", "cause"), [("[" * 5000, "nested too deeply"), ("solver: {words: ~nosuchuser/x}", "unknown user")]
)
def test_an_odd_config_is_refused(tmp_path, text, cause):
    (tmp_path / "config.yaml").write_text(text)
    with pytest.raises(UsageError, match=cause):
        load_config(tmp_path / "config.yaml")


@linux_only
def test_an_endless_config_is_refused():
    with pytest.raises(UsageError, match="limit of 100 kB"):
        load_config(Path("/dev/zero"))


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        (["suggest", *["fuzzy:BBBBB"] * 600], "100"),
        (["suggest", "crane:" + "/".join(["BBBBB"] * 2000)], "64"),
        (["suggest", "--top", "1000000000"], "100,000"),
        (["evaluate", "--boards", "2000"], "64"),
    ],
)
def test_too_much_is_refused_at_a_stated_limit(wordlebot, arguments, limit):
    assert_refused(wordlebot(*arguments), f" {limit}")
    assert f"| {limit}" in (ROOT / "docs/limits.md").read_text("utf-8")


@pytest.mark.parametrize("command", ["explore", "read"])
def test_an_escape_code_in_a_file_name_is_shown_as_text(wordlebot, command):
    done = wordlebot(command, "red\x1b[31m.png")
    assert done.returncode == 2
    assert "\x1b" not in done.stdout + done.stderr
    assert r"red\x1b[31m.png" in done.stdout + done.stderr
