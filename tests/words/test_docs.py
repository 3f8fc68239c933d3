import re
import shlex

import pytest

from solver.lexicon import load_lexicon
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


def test_the_table_of_lists():
    rows = re.findall(r"\| `(\w\w)` \| (\d+) \| (\d+) \| (\d+) ", WORDS.replace(",", ""))
    assert len(rows) == len(list(ROOT.glob("solver/data/words-*")))
    for lang, length, accepted, likely in rows:
        lexicon = load_lexicon(lang, int(length))
        assert (len(lexicon.words), len(lexicon.answers)) == (int(accepted), int(likely))
