from pathlib import Path

import pytest
import yaml

from solver.advice.advisor import Advisor
from solver.game.notation import parse_rows
from solver.game.position import Position
from solver.game.rules import Scoring, obeys_hard_mode, score
from solver.words.lexicon import load_lexicon

CASES = yaml.safe_load(Path(__file__).with_name("cases.yaml").read_text("utf-8"))


@pytest.mark.parametrize(("guess", "answer", "rule", "feedback"), CASES["scores"])
def test_scores(guess, answer, rule, feedback):
    assert score(guess, answer, Scoring(rule)) == feedback


@pytest.mark.parametrize(("rows", "guess", "allowed"), CASES["hard mode"])
def test_hard_mode(rows, guess, allowed):
    assert obeys_hard_mode(guess, parse_rows(rows)[0].clues) is allowed


@pytest.mark.parametrize(("arguments", "expected"), CASES["suggestions"])
def test_suggestions(cli, arguments, expected):
    record = cli("suggest", *arguments, "--json", "--top", 1).record
    assert {key: record[key] for key in expected} == expected


@pytest.mark.parametrize(("arguments", "code", "message"), CASES["refusals"])
def test_refusals(cli, arguments, code, message):
    result = cli(*arguments)
    assert result.code == code
    assert message in result.err
    assert len(result.err.splitlines()) == 1


def test_a_likely_word_is_not_called_certain(cli):
    out = cli("suggest", "crate:BYBBY", "opsin:YBGBB").out
    assert "of 8 that fit" in out
    assert "100%" not in out


def test_a_family_of_five_with_three_turns_is_probed(word_file):
    family = ["drill", "frill", "grill", "krill", "prill"]
    advisor = Advisor(load_lexicon(answers=word_file(" ".join(family))))
    probe = advisor.advise(Position(turns_left=3)).guess
    groups = [score(probe, answer) for answer in family]
    assert max(map(groups.count, groups)) <= 2
