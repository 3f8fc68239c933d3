import re
import shlex

import pytest

from tests.conftest import ROOT

PAGES = "".join((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("daily", "hints"))
EXAMPLES = dict(re.findall(r"```console\n\$ wordlebot (.*?)\n(.*?)```", PAGES, re.DOTALL))


@pytest.mark.parametrize("command", EXAMPLES)
def test_a_command_prints_what_the_page_shows(cli, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    result = cli(*shlex.split(command))
    # A page may leave lines out, and the terminal's width breaks them.
    printed = " ".join((result.out + result.err).split())
    shown = (re.escape(" ".join(part.split())) for part in EXAMPLES[command].split("...\n"))
    assert re.fullmatch(".*".join(shown), printed), result.out


def test_every_notation_in_the_table_is_the_same_row(cli):
    rows = re.findall(r"\| `'?((?:crane:|!c)[^`']+)'?` \|", PAGES)
    assert len(rows) == 5
    assert {cli("suggest", row, "--strategy", "frequency").out.split("\n")[0] for row in rows} == {
        "CRANE BYGBB"
    }


def test_every_key_of_the_json_is_documented(cli):
    suggestion = cli("suggest", "crane:YYBBY", "--try", "ulcer", "--regex", "--json").record
    review = cli("review", "crane", "ulcer", "--json").record
    keys = {
        *suggestion,
        *suggestion["tried"][0],
        *review,
        *review["turns"][0],
        *cli("stats", "--json").record,
    }
    assert {key for key in keys if f"`{key}`" not in PAGES} == set()
