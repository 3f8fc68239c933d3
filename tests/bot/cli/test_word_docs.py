import re
import shlex

import pytest

from solver.words.tables import FOLDER, table_path
from tests.conftest import ROOT

WORDS, POLICY = ((ROOT / f"docs/{name}.md").read_text("utf-8") for name in ("words", "policy"))
EXAMPLES = dict(re.findall(r"```console\n\$ wordlebot (.*?)\n(.*?)```", WORDS + POLICY, re.DOTALL))


@pytest.mark.parametrize("command", EXAMPLES)
def test_a_command_prints_what_the_page_shows(cli, word_file, monkeypatch, command):
    monkeypatch.chdir(word_file("αλφα βητα ζητα", "greek.txt").parent)
    result = cli(*shlex.split(command))
    # Estimates move when the policy is tuned.
    estimate = re.compile(r"\d\.\d\d bits")
    assert estimate.sub("", result.out + result.err) == estimate.sub("", EXAMPLES[command])


def test_the_table_names_every_bundled_list():
    named = {
        table_path(lang, length)
        for langs, shortest, longest in re.findall(
            r"^\| (`.*`) \| (\d+)(?: to (\d+))? \|", WORDS, re.MULTILINE
        )
        for lang in re.findall(r"\w+", langs)
        for length in range(int(shortest), int(longest or shortest) + 1)
    }
    assert named == set(FOLDER.glob("words-*"))
