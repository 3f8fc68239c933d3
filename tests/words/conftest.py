import io
import json
import os
import sys
from typing import NamedTuple

import pytest

from bot.cli import main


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
def cli(monkeypatch, capsys):
    """Run the command line in this process, which is much quicker than starting one."""

    def run(*arguments, typed=""):
        monkeypatch.setattr(sys, "argv", ["wordlebot", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        with pytest.raises(SystemExit) as ended:
            main()
        return Result(ended.value.code, *(text.replace(os.linesep, "\n") for text in capsys.readouterr()))

    return run


@pytest.fixture
def word_file(tmp_path):
    """Save bytes, or words one a line, and give the path."""

    def save(content, name="words.txt"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else "\n".join(content.split()).encode())
        return path

    return save
