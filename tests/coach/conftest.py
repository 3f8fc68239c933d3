import io
import sys
from contextlib import redirect_stderr, redirect_stdout

import pytest

from bot.cli import main
from solver import Advisor, load_lexicon
from tests.words.conftest import Result, word_file

__all__ = ["word_file"]


@pytest.fixture(scope="session")
def advisor():
    return Advisor(load_lexicon())


@pytest.fixture
def cli(monkeypatch):
    """Run the command line in this process, with text or bytes on its standard input."""

    def run(*arguments, typed=""):
        data = typed.encode() if isinstance(typed, str) else typed
        monkeypatch.setattr(sys, "argv", ["wordlebot", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        out, err = io.StringIO(), io.StringIO()
        with redirect_stdout(out), redirect_stderr(err), pytest.raises(SystemExit) as ended:
            main()
        return Result(ended.value.code, out.getvalue(), err.getvalue())

    return run
