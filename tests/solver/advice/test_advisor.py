from collections import Counter
from dataclasses import replace

import pytest

from solver.advice.advisor import Advisor
from solver.errors import InvalidInputError, NoWordFitsError
from solver.game.position import History, Position
from solver.game.rules import Clue, Scoring, fits, obeys_hard_mode, score
from solver.words.lexicon import load_lexicon

RILLS = ["drill", "frill", "grill", "krill", "prill"]


def clues_of(rows):
    return tuple(Clue(*row.split(":")) for row in rows.split())


def after(rows, **options):
    return Position.after(*clues_of(rows), **options)


def largest_group(guess, words, scoring=Scoring.STANDARD):
    return max(Counter(score(guess, word, scoring) for word in words).values())


def test_the_one_classic_answer_comes_before_a_rare_word(advisor):
    advice = advisor.advise(after("crane:YYBBY recur:BYGYG"))
    assert (advice.guess, advice.boards[0].words, advice.likely) == ("ulcer", ("ulcer", "pucer"), 1)


@pytest.mark.parametrize("answers", [None, "classic"])
def test_it_widens_to_every_word_when_no_answer_fits(answers):
    advice = Advisor(load_lexicon(answers=answers)).advise(after("crane:BBBBY moist:YYYBB"))
    assert (advice.guess, advice.boards[0].words, advice.likely) == ("emoji", ("emoji", "demoi"), 0)


def test_the_likeliest_of_eight_words_is_not_called_certain(advisor):
    advice = advisor.advise(after("crate:BYBBY opsin:YBGBB"))
    assert (advice.guess, advice.remaining) == ("loser", 8)
    assert 0.5 < advice.top[0].win_chance < 1


def test_a_family_with_three_turns_left_gets_a_probe_that_always_wins(advisor):
    position = after("trill:BGGGG brill:BGGGG", turns_left=3)
    assert sorted(advisor.advise(position).boards[0].words) == RILLS
    probe = advisor.guess(position)
    assert probe not in RILLS
    assert largest_group(probe, RILLS) <= 2


def test_the_turns_left_change_the_guess(word_file):
    advisor = Advisor(load_lexicon(words=word_file("drill frill grill fudgy"), answers=word_file(RILLS[:3])))
    guesses = [advisor.guess(Position(turns_left=turns)) in RILLS for turns in (3, 2, 1, 0)]
    assert guesses == [True, False, True, True]


def test_with_no_time_to_think_it_still_guesses_well(english):
    hasty = Advisor(english, think_seconds=0)
    advice = hasty.advise(after("crane:BBBBB"))
    assert advice.top[0].information > 5


@pytest.mark.parametrize("rows", ["", "tarse:BBYBB", "crane:BYBBY", "crane:BYBBY doter:BBBGG"])
def test_the_best_guess_does_not_hang_on_how_many_are_asked_for(advisor, rows):
    top = advisor.advise(after(rows), 6).top
    assert top[0].word == advisor.guess(after(rows), clocked=False)
    assert len({choice.word for choice in top}) == 6
    assert [choice.score for choice in top] == sorted(choice.score for choice in top)


@pytest.mark.parametrize("rows", ["alley:BYYBB", "crane:GBYBB cacti:GGYYB"])
def test_every_hard_mode_choice_is_legal(advisor, rows):
    top = advisor.advise(after(rows, hard=True), 10).top
    assert all(obeys_hard_mode(choice.word, clues_of(rows)) for choice in top)


def test_a_rejected_word_is_neither_guessed_nor_the_answer(advisor):
    opener = advisor.guess(Position())
    assert advisor.guess(Position(rejected=frozenset({opener}))) != opener
    advice = advisor.advise(replace(after("crane:YYBBY recur:BYGYG"), rejected=frozenset({"ulcer", "zzzzz"})))
    assert (advice.guess, advice.remaining) == ("pucer", 1)


def test_an_excluded_word_is_neither_guessed_nor_the_answer(word_file):
    advisor = Advisor(load_lexicon(exclude=word_file("ulcer")))
    advice = advisor.advise(after("crane:YYBBY recur:BYGYG"), 50)
    assert advice.boards[0].words == ("pucer",)
    assert "ulcer" not in [choice.word for choice in advice.top]


def test_preferring_common_words_still_allows_a_rare_answer(advisor, english):
    top = advisor.advise(replace(after("crane:BYBBY"), prefer_common=True), 10).top
    assert all(c.word in english.answers or english.frequency[english.index[c.word]] >= 3 for c in top)
    assert advisor.guess(replace(after("crane:BBBBY moist:YYYBB"), prefer_common=True)) == "emoji"


def test_an_earlier_answer_yields_to_a_fresh_one(advisor, word_file):
    position = after("trill:BGGGG khaki:BBBBY", turns_left=1)
    assert advisor.guess(position) == "drill"
    assert Advisor(load_lexicon(past=word_file("drill grill"))).guess(position) == "frill"


def test_openers_come_first_whatever_the_feedback(english):
    advisor = Advisor(english, openers=["PARSE", "clint"])
    assert [advisor.guess(after(rows)) for rows in ("", "parse:GGGBG")] == ["parse", "clint"]
    assert advisor.guess(Position(rejected=frozenset({"parse"}))) == "clint"
    assert advisor.guess(after("parse:GGBGG", hard=True)) == "pause"


@pytest.mark.parametrize(
    ("openers", "fault"),
    [
        (["cat"], "5 letters"),
        (["zzzzz"], "not an accepted"),
        (["crane"], "excluded"),
        (["salet"] * 2, "twice"),
    ],
)
def test_a_bad_opener_is_named(word_file, openers, fault):
    with pytest.raises(InvalidInputError, match=f"'{openers[0]}'.*{fault}"):
        Advisor(load_lexicon(exclude=word_file("crane")), openers=openers)


@pytest.mark.parametrize("rows", ["cat:BBB", "crane:BBB", "crane:BBBBX"])
def test_a_malformed_clue_is_refused(advisor, rows):
    with pytest.raises(InvalidInputError):
        advisor.advise(after(rows))


@pytest.mark.parametrize("boards", [(), ((),)])
def test_a_position_without_a_board_is_refused(advisor, boards):
    with pytest.raises(InvalidInputError):
        advisor.advise(Position(boards))


@pytest.mark.parametrize(
    ("rows", "cause"), [("rigor:YGGGG", "No accepted word"), ("crane:GGGGG", "already won")]
)
def test_with_nothing_to_guess_it_says_why(advisor, rows, cause):
    with pytest.raises(NoWordFitsError, match=cause):
        advisor.advise(after(rows))


@pytest.mark.parametrize("scoring", Scoring)
def test_it_plays_by_the_scoring_in_force(advisor, english, scoring):
    clues = tuple(Clue(guess, score(guess, "dread", scoring)) for guess in ["added", "eerie"])
    fitting = {
        word for word in english.words if word[-1] == "d" and all(fits(clue, word, scoring) for clue in clues)
    }
    assert set(advisor.candidates(History(clues, scoring)).words) == fitting
    while not clues[-1].is_win:
        guess = advisor.guess(Position(((History(clues, scoring),),)))
        clues += (Clue(guess, score(guess, "dread", scoring)),)
    assert len(clues) <= 5


@pytest.mark.parametrize(("scoring", "bits"), [(Scoring.STANDARD, 1), (Scoring.GENEROUS, 0)])
def test_groups_are_made_by_the_scoring_in_force(word_file, scoring, bits):
    advisor = Advisor(load_lexicon(words=word_file("xxxaa xxxya"), answers=word_file("xxxaa xxxya")))
    (choice,) = advisor.grade(Position(((History(scoring=scoring),),)), ["aazzz"])
    assert choice.information == bits


def test_it_guesses_well_under_every_meaning_of_the_colours(advisor):
    accounts = (History(clues_of("crane:BBGGB moist:BBBBB")), History(clues_of("crane:BBYYB moist:BBBBB")))
    advice = advisor.advise(Position((accounts,)))
    assert set(advice.boards[0].words) == {
        word for account in accounts for word in advisor.candidates(account).words
    }
    for account in accounts:
        fitting = advisor.candidates(account)
        assert largest_group(advice.guess, fitting.words[: fitting.likely]) <= 3


def test_on_several_boards_a_known_answer_goes_first_and_a_won_board_has_no_candidates(classic):
    answers = ("crane", "vivid", "ulcer")
    boards = tuple((History(tuple(Clue(g, score(g, word)) for g in ("recur", "crane"))),) for word in answers)
    advice = Advisor(classic).advise(Position(boards), 3)
    assert advice.guess == "ulcer"
    assert advice.top[0].win_chance == 1
    assert [bool(board.words) for board in advice.boards] == [False, True, True]


def test_one_probe_serves_two_boards(word_file):
    answers = ["batch", "hatch", "match", "patch", "drill", "frill", "grill", "krill"]
    lexicon = load_lexicon(words=word_file("bumph fudgy bmdfp"), answers=word_file(answers))
    boards = tuple((History((Clue("zzzzl", marks),)),) for marks in ("BBBBB", "BBBBG"))
    assert Advisor(lexicon).guess(Position(boards)) == "bmdfp"


def test_any_word_can_be_graded(advisor):
    position = after("crane:BYBBY")
    best, useless = advisor.grade(position, [advisor.guess(position), "ééééé"])
    assert useless.information == useless.win_chance == 0
    assert useless.expected_guesses == pytest.approx(best.expected_guesses + 1, abs=0.2)


def test_chances_follow_the_candidates_and_sum_to_one(advisor, classic):
    history = History(clues_of("crane:YYBBY recur:BYGYG"))
    assert sum(advisor.chances(history).values()) == pytest.approx(1)
    assert list(Advisor(classic).chances(history).items()) == [("ulcer", 1), ("pucer", 0)]
    assert advisor.chances(History(clues_of("rigor:YGGGG"))) == {}


@pytest.mark.parametrize(("lang", "length"), [("en", 4), ("en", 11), ("pl", 5), ("ru", 5)])
def test_it_wins_in_other_lengths_and_languages(lang, length):
    lexicon = load_lexicon(lang, length)
    advisor, answer, clues = Advisor(lexicon, think_seconds=0.1), sorted(lexicon.answers)[500], ()
    while not History(clues).is_won:
        guess = advisor.guess(Position.after(*clues))
        clues += (Clue(guess, score(guess, answer)),)
    assert len(clues) <= 6
