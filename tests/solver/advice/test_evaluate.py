import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

from bot.views.evaluate import with_progress
from solver.advice.advisor import Advisor
from solver.advice.evaluate import Game, deal, play_adversary, play_all
from solver.game.position import Position
from solver.game.rules import Clue, obeys_hard_mode, score, usual_turns
from solver.words.lexicon import load_lexicon
from solver.words.prior import prior_of

CLASSIC = ("--words", "classic", "--answers", "classic")
ILLS = "bills fills gills hills kills mills pills tills"


def lengths(advisor, words, hard=False):
    return {game.answers[0]: len(game.guesses) for game in play_all(advisor, [(w,) for w in words], hard)}


def test_the_default_policy_loses_few_words_and_none_that_an_editor_might_pick(advisor, english):
    lost = [word for word, length in lengths(advisor, english.words).items() if length > usual_turns()]
    assert len(lost) <= 1
    assert all(prior_of(english).weights[english.index[word]] < 0.002 for word in lost)


def test_the_default_policy_on_the_real_answers(advisor, shared):
    words = {word for path in shared.glob("words/nyt-answers-*.txt") for word in path.read_text().split()}
    guesses = lengths(advisor, sorted(words)).values()
    assert max(guesses) <= usual_turns()
    assert sum(guesses) / len(guesses) <= 3.45


def test_hard_mode_loses_no_everyday_word(advisor, english):
    everyday = [
        w for w, weight in zip(english.words, prior_of(english).weights, strict=True) if weight > 0.02
    ]
    assert max(lengths(advisor, everyday, hard=True).values()) <= usual_turns()


@pytest.mark.parametrize("hard", [False, True])
def test_a_classic_answer_is_found_with_words_that_the_original_game_accepts(advisor, classic, hard):
    games = play_all(advisor, [(word,) for word in sorted(classic.answers)], hard)
    assert {guess for game in games for guess in game.guesses} <= set(classic.words)


def test_past_answers_shorten_the_next_year(shared):
    advisor = Advisor(load_lexicon(past=shared / "words/nyt-answers-2021-2024.txt"))
    guesses = lengths(advisor, (shared / "words/nyt-answers-2025.txt").read_text().split()).values()
    assert max(guesses) <= usual_turns()
    assert sum(guesses) / len(guesses) <= 3.25


def test_the_search_reaches_the_classic_optimum_without_its_book(classic):
    advisor = Advisor(classic, openers=["salet"], use_book=False)
    assert sum(lengths(advisor, sorted(classic.answers)).values()) == 7920


@pytest.mark.parametrize(("flags", "total"), [((), 7920), (("--hard",), 8130)])
def test_the_saved_games_pass_the_independent_check(wordlebot, shared, tmp_path, flags, total):
    done = wordlebot("evaluate", *CLASSIC, *flags, "--json", "--out", tmp_path / "games")
    lists = [
        "--answers",
        shared / "words/classic-answers.txt",
        "--words",
        shared / "words/classic-accepted.txt",
    ]
    command = [sys.executable, shared / "tools/check_strategy.py", tmp_path / "games", *lists, *flags]
    checked = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert checked.items() <= json.loads(done.stdout).items()
    assert checked["total"] == total


def test_it_plays_the_guesses_that_are_advised(english):
    advisor = Advisor(english, openers=["crane"])
    for (answer,), guesses in play_all(advisor, [("ulcer",), ("pucer",), ("brine",)]):
        clues = [Clue(guess, score(guess, answer)) for guess in guesses]
        advised = [advisor.advise(Position.after(*clues[:turn]), 3).guess for turn in range(len(clues))]
        assert tuple(advised) == guesses


@pytest.mark.parametrize(("boards", "games", "most"), [(2, 60, 5.0), (4, 20, 7.4), (8, 8, 11.3)])
def test_several_boards_are_won(classic, boards, games, most):
    deals = deal(sorted(classic.answers), boards, games, seed=3)
    played = list(play_all(Advisor(classic), deals))
    assert all(set(game.answers) <= set(game.guesses[: usual_turns(boards)]) for game in played)
    assert sum(len(game.guesses) for game in played) / games <= most


def test_a_deal_hangs_on_its_seed_and_gives_each_board_its_own_word():
    words = ILLS.split()
    assert deal(words, 4, 20, seed=1) == deal(words, 4, 20, seed=1) != deal(words, 4, 20, seed=2)
    assert {len(set(answers)) for answers in deal(words, 4, 20, seed=1)} == {4}
    assert len(set(deal(words, 1, 5, seed=1))) == 5


def test_the_adversary_keeps_the_largest_group_and_falls_in_four(classic):
    words = sorted(classic.answers)
    (answer,), guesses = play_adversary(Advisor(classic), words)
    assert len(guesses) == 4
    for guess in guesses:
        largest = max(Counter(score(guess, word) for word in words).values())
        words = [word for word in words if score(guess, word) == score(guess, answer)]
        assert len(words) == largest


@pytest.mark.parametrize("strategy", ["optimal", "entropy"])
def test_against_the_adversary_it_keeps_to_its_opener_and_to_hard_mode(word_file, strategy):
    advisor = Advisor(load_lexicon(answers=word_file(ILLS)), strategy, ["rills"])
    (answer,), guesses = play_adversary(advisor, ILLS.split(), hard=True)
    assert (guesses[0], len(guesses)) == ("rills", 9)
    assert all(obeys_hard_mode(guess, [Clue("rills", score("rills", answer))]) for guess in guesses)


def test_lost_games_are_played_out_named_and_drawn(wordlebot, word_file, tmp_path):
    done = wordlebot("evaluate", "--words", word_file(ILLS), "--out", tmp_path / "games")
    games = [line.split(",") for line in (tmp_path / "games").read_text().split()]
    lost = [game[-1] for game in games if len(game) > 6]
    assert (done.returncode, sorted(map(len, games))) == (0, list(range(1, 9)))
    assert f"2 took over 6: {', '.join(lost)}" in done.stdout
    assert "4.5000 a game" in done.stdout
    assert " 8  1   12.5%  █" in done.stdout


def test_a_line_for_several_boards_starts_with_its_answers(wordlebot, tmp_path):
    done = wordlebot("evaluate", "--boards", 2, "--games", 3, "--json", "--out", tmp_path / "games")
    lines = [line.split(":") for line in (tmp_path / "games").read_text().split()]
    assert all(set(answers.split(",")) <= set(guesses.split(",")) for answers, guesses in lines)
    figures = json.loads(done.stdout)
    assert (figures["games"], figures["total"]) == (3, sum(guesses.count(",") + 1 for _, guesses in lines))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--boards", 0], "--boards"),
        (["--games", -1], "--games"),
        (["--adversary", "--boards", 2], "one board"),
        (["--on", "crane zzzzz"], "'zzzzz' is not an accepted word"),
        (["--on", "crane slate", "--boards", 3], "its own answer"),
        (["--on", "crane slate", "--exclude", "crane slate", "--adversary"], "no answers"),
        (["--out", "no/such/folder"], str(Path("no/such/folder"))),
    ],
)
def test_bad_input_is_named(wordlebot, word_file, flags, cause):
    done = wordlebot("evaluate", *(word_file(flag) if " " in str(flag) else flag for flag in flags))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_a_long_run_reports_progress_on_standard_error(capsys):
    games = [Game((word,), (word,)) for word in ("crane", "slate", "moist")]
    assert list(with_progress(iter(games), 3, clock=iter([0, 1, 11, 11, 12]).__next__)) == games
    assert capsys.readouterr() == ("", "Played 2 of 3 games.\n")
