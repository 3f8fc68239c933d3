import math
from collections import Counter
from dataclasses import replace

import pytest

from solver import Advisor, Clue, History, Position, load_lexicon, score
from solver.game.rules import obeys_hard_mode
from solver.policy.appraised import known_outlooks
from solver.policy.book import fingerprint
from solver.policy.search import Search
from solver.policy.turn import Sieve
from tests.solver.games import positions

TRAP = "drill frill grill krill prill"


def test_no_listed_guess_beats_the_chosen_one(advisor):
    sample = [
        *positions(advisor, seed=2, count=25, most_words=100),
        *positions(advisor, 3, 3, most_words=400),
    ]
    for position, _ in sample:
        advice = advisor.advise(position, top=4)
        best = advice.top[0]
        assert best.word == advisor.guess(position)
        assert advisor.grade(position, [best.word]) == (best,)
        for other in filter(None, (*advice.top, advice.best_everyday, advice.best_answer)):
            gains = (best.expected_guesses - other.expected_guesses, best.loss_chance - other.loss_chance)
            assert min(gains) < 0 or max(gains) == 0, (position, other)


@pytest.mark.parametrize("turns", [2, 3, 6])
def test_the_figures_are_those_of_playing_every_answer(word_file, turns):
    answers = f"{TRAP} droll growl crawl trawl brawl".split()
    advisor = Advisor(
        load_lexicon(
            words=word_file(" ".join([*answers, "fudgy"])), answers=word_file(" ".join(answers), "a.txt")
        )
    )
    lengths = []
    for answer in answers:
        clues = []
        while len(clues) < turns and not (clues and clues[-1].is_win):
            guess = advisor.guess(Position.after(*clues, turns_left=turns - len(clues)))
            clues.append(Clue(guess, score(guess, answer)))
        lengths.append(len(clues) + (not clues[-1].is_win))
    (best,) = advisor.advise(Position.after(turns_left=turns)).top
    assert best.expected_guesses == pytest.approx(sum(lengths) / len(answers))
    assert best.loss_chance == pytest.approx(lengths.count(turns + 1) / len(answers))


def test_the_chance_of_losing_is_shown_where_it_decides(cli, word_file):
    rows = ("crane:BYBBB", "moist:BBGBB", "vivax:BYBBB")
    flags = ("--answers", word_file("drill frill grill krill prill"), "--try", "drill,fudgy")
    drill, fudgy = cli("suggest", *rows, *flags, "--json").record["tried"]
    assert (drill["rank"], fudgy["rank"], fudgy["loss_chance"]) == (2, 1, 0)
    assert "Loses" in cli("suggest", *rows, "jumbo:BBBBB", *flags).out


def test_openers_are_ranked_as_they_play(cli):
    tried = cli("suggest", "--try", "raise,CRANE", "--top", 1, "--json").record["tried"]
    assert [(entry["word"], entry["rank"]) for entry in tried] == [("raise", 2), ("crane", 1)]


@pytest.mark.parametrize("words", ["cran", "cr4ne", "crane,", ",".join(["crane"] * 40)])
def test_words_to_try_are_checked(cli, words):
    assert cli("suggest", "crane:YYBBY", "--try", words).code == 2


def test_the_best_everyday_word_and_possible_answer_are_named(advisor):
    position = Position.after(Clue("crane", "BYGBB"))
    advice = advisor.advise(position, top=2)
    assert advice.guess not in advisor.everyday_words()
    assert advice.best_everyday.word in advisor.everyday_words()
    assert advice.best_answer.word in advice.boards[0].words[: advice.likely]
    plain = Advisor(advisor.lexicon, everyday=True)
    assert plain.guess(position) == advisor.guess(replace(position, prefer_common=True))
    assert {choice.word for choice in plain.advise(position, top=8).top} <= advisor.everyday_words()


def test_the_information_is_that_of_the_feedback(advisor):
    history = History((Clue("crane", "YYBBY"),))
    outcomes = Counter()
    for word, chance in advisor.chances(history).items():
        outcomes[score("ulcer", word)] += chance
    (choice,) = advisor.grade(Position.after(*history.clues), ["ULCER"])
    assert choice.information == pytest.approx(-sum(p * math.log2(p) for p in outcomes.values()))
    assert choice.win_chance == pytest.approx(outcomes["GGGGG"])


def test_a_long_list_is_as_long_as_asked(advisor):
    top = advisor.advise(Position.after(Clue("crane", "YYBBY")), top=300).top
    assert len({choice.word for choice in top}) == 300
    assert [choice.score for choice in top] == sorted(choice.score for choice in top)


def test_no_filler_is_listed_when_one_word_is_left(cli):
    out = cli("suggest", "crane:YYBBY", "recur:BYGYG").out
    assert {line.split()[0] for line in out.split("Bits\n")[1].splitlines()} == {"ULCER", "PUCER"}


def test_the_stored_figures_are_for_todays_words_and_search(advisor):
    """If this fails, run scripts/make_figures.py."""
    for lexicon, hard in ((advisor.lexicon, False), (advisor.lexicon, True), (load_lexicon("de"), False)):
        assert known_outlooks(fingerprint(Sieve(lexicon), hard), "")
    (live,) = Advisor(advisor.lexicon, use_book=False).grade(Position(), ["crane"])
    (stored,) = advisor.grade(Position(), ["crane"])
    assert stored.expected_guesses == pytest.approx(live.expected_guesses, abs=0.005)


def test_hard_mode_openers_get_finite_figures_near_the_bots(cli):
    result = cli("suggest", "--hard", "--try", "slate,plant", "--json")
    assert "Infinity" not in result.out
    assert min(entry["skill"] for entry in result.record["tried"]) >= 90


def test_a_hard_search_of_one_guess_a_step_still_finds_a_plan(advisor):
    (choice,) = advisor.grade(Position.after(Clue("fuzzy", "BBBBB"), hard=True), ["slate"])
    assert choice.expected_guesses <= choice.score < math.inf


def test_a_word_that_hard_mode_forbids_is_ranked_last_and_not_praised(cli):
    command = ("suggest", "crane:BYGBB", "--hard", "--try", "moist,shark")
    tried = cli(*command, "--json").record["tried"]
    assert [(entry["rank"], entry["legal"]) for entry in tried] == [(2, False), (1, True)]
    assert "skill" not in cli(*command).out.splitlines()[-1]


def test_every_listed_guess_keeps_to_hard_mode_and_to_everyday_words(advisor):
    plain = Advisor(advisor.lexicon, everyday=True)
    for position, _ in positions(advisor, seed=4, count=8, most_words=100):
        advice = plain.advise(replace(position, hard=True), top=12)
        for choice in filter(None, (*advice.top, advice.best_everyday, advice.best_answer)):
            assert obeys_hard_mode(choice.word, position.boards[0][0].clues)
            assert choice.word in advisor.everyday_words() or choice.win_chance


@pytest.mark.parametrize("flags", [(), ("--hard",)])
def test_the_openers_listed_for_everyday_are_everyday_words(cli, advisor, flags):
    top = cli("suggest", "--everyday", "--top", 5, "--json", *flags).record["top"]
    assert {entry["word"] for entry in top} <= advisor.everyday_words()


def test_the_best_everyday_word_is_as_good_as_the_choice_of_everyday(advisor):
    position = Position.after(Clue("crane", "BYGBB"))
    (rival,) = advisor.grade(position, [Advisor(advisor.lexicon, everyday=True).guess(position)])
    assert advisor.advise(position).best_everyday.score <= rival.score


def test_no_guess_that_must_lose_is_listed(cli):
    rows = ("crane:YBYBB", *(f"{letter}atch:BGGGG" for letter in "mbhl"))
    table = cli("suggest", *rows).out.split("Bits\n")[1]
    fitting = cli("suggest", *rows, "--json").record["candidates"]
    assert {line.split()[0].lower() for line in table.splitlines()} == set(fitting)


@pytest.mark.parametrize(
    "position",
    [
        Position(rejected=frozenset({"salet", "trace"}), prefer_common=True),
        Position.after(Clue("adieu", "YBBBB")),
        Position.after(Clue("crane", "BBBBB"), hard=True),
    ],
)
def test_slow_positions_that_people_often_reach_need_no_search(advisor, monkeypatch, position):
    monkeypatch.delattr(Search, "play_out")
    top = Advisor(advisor.lexicon).advise(position, top=4).top
    assert len({choice.word for choice in top} - position.rejected) == 4


def test_stored_figures_are_not_used_once_many_words_are_ruled_out(advisor):
    rejected = frozenset(word for word in advisor.lexicon.words if not word.startswith("sl"))
    (choice,) = advisor.grade(Position(rejected=rejected), ["slate"])
    assert choice.expected_guesses < advisor.grade(Position(), ["slate"])[0].expected_guesses - 0.3
