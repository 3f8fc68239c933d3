import json
import subprocess
import sys
from dataclasses import replace

import pytest

from solver.advice.advisor import Advisor
from solver.advice.evaluate import play_all
from solver.game.position import Position
from solver.game.rules import Clue, score
from solver.policy.book import read_book
from solver.policy.safe import safe_fingerprint
from solver.words.lexicon import load_lexicon


@pytest.fixture(scope="module")
def safe(english):
    return Advisor(english, "safe", think_seconds=0)


def against(answer, *words):
    return Position.after(*(Clue(word, score(word, answer)) for word in words))


def holds(advisor, position):
    return advisor.guarantees(position, advisor.guess(position))


def test_the_independent_checker_finds_no_word_lost(wordlebot, shared, tmp_path):
    words, games = shared / "words/nyt-accepted.txt", tmp_path / "games.txt"
    assert wordlebot("evaluate", "--strategy", "safe", "--on", words, "--out", games).returncode == 0
    command = [
        sys.executable,
        shared / "tools/check_strategy.py",
        games,
        "--answers",
        words,
        "--words",
        words,
    ]
    checked = json.loads(subprocess.check_output(command))
    assert (checked["games"], checked["worst"]) == (14855, 6)


@pytest.mark.parametrize("lists", [{}, {"words": "classic"}, {"answers": "classic"}])
def test_the_hardest_families_are_won_whatever_the_answers(lists):
    advisor = Advisor(load_lexicon(**lists), "safe")
    deals = [(word,) for word in advisor.lexicon.words if word.endswith(("ills", "ests", "ines"))]
    assert max(len(game.guesses) for game in play_all(advisor, deals)) == 6


@pytest.mark.parametrize("answer", ["jills", "vests", "ulcer"])
def test_the_guarantee_holds_to_the_end_of_a_game_on_the_book(safe, answer):
    played = []
    while answer not in played:
        position = against(answer, *played)
        assert holds(safe, position)
        played.append(safe.guess(position))


def test_off_the_book_the_guarantee_holds_only_with_a_turn_for_each_word(safe):
    assert not holds(safe, against("jills", "fuzzy"))
    assert holds(safe, against("ulcer", "crane", "recur"))
    assert not safe.guarantees(Position(), "salet")


@pytest.mark.parametrize("change", [{"hard": True}, {"turns_left": 5}, {"prefer_common": True}])
def test_other_rules_end_the_guarantee(safe, change):
    assert not holds(safe, Position(**change))


def test_a_later_move_that_cannot_be_played_ends_the_guarantee_at_once(safe, english):
    needed = frozenset({read_book(safe_fingerprint(english)).moves["BBBBB"]})
    assert not holds(safe, Position(rejected=needed))
    assert not holds(Advisor(replace(english, excluded=needed), "safe"), Position())
    assert not holds(Advisor(english, "safe", [safe.guess(Position()), "fuzzy"]), Position())


def test_only_the_safe_strategy_speaks_of_a_guarantee(safe, advisor):
    position = against("ulcer", "crane", "recur")
    assert (safe.advise(position).guaranteed, advisor.advise(position).guaranteed) == (True, None)


def test_suggest_says_when_the_guarantee_is_gone(wordlebot):
    done = wordlebot("suggest", "--strategy", "safe", "salet:GBBBB", "shiny:GBGBB")
    assert "The guarantee no longer holds" in done.stdout
