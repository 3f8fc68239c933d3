import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.config import load_config
from bot.interpret import Reader, ScoredRow
from solver.game.rules import Scoring, score
from vision.slots.model import Look

USUAL = {"B": (126, 124, 120), "Y": (60, 180, 210), "G": (80, 160, 76)}
STRANGE = {"B": (126, 124, 120), "Y": (200, 60, 150), "G": (150, 60, 220)}


def rows(guesses, answer, palette=USUAL, scoring=Scoring.STANDARD):
    marks = [score(guess, answer, scoring) for guess in guesses]
    return [
        ScoredRow(guess, tuple(Look(palette[mark], palette[mark]) for mark in feedback))
        for guess, feedback in zip(guesses, marks, strict=True)
    ]


def feedbacks(meaning):
    return [clue.feedback for clue in meaning.boards[0][0].clues]


def test_the_usual_colours_leave_the_other_meanings_listed_but_slight(reader):
    best, *others = reader.meanings([rows(["slate"], "least")])
    assert feedbacks(best) == ["YYGYY"]
    assert best.weight > 0.99
    assert ["BBGBB"] in map(feedbacks, others)
    assert best.weight + sum(other.weight for other in others) == pytest.approx(1)


def test_strange_colours_stay_open_until_the_rows_decide(reader):
    first, second, *_ = reader.meanings([rows(["mould"], "crumb", STRANGE)])
    assert second.weight > 0.03
    first, *_ = reader.meanings([rows(["mould", "thumb", "crisp"], "crumb", STRANGE)])
    assert (feedbacks(first), first.weight > 0.97) == (["YBGBB", "BBGGG", "GGBBB"], True)


def test_a_lone_green_of_no_known_palette_may_yet_mean_present(reader):
    lime = {"B": (21, 21, 21), "Y": (20, 211, 17)}
    weights = {feedbacks(m)[0]: m.weight for m in reader.meanings([rows(["brace"], "cling", lime)])}
    assert weights["BBBYB"] > 0.02 * weights["BBBGB"]


@pytest.mark.parametrize(("grey", "is_sure"), [((79, 76, 64), True), ((128, 128, 128), False)])
def test_a_lone_blue_near_a_known_one_needs_that_palettes_grey(reader, grey, is_sure):
    best, *_ = reader.meanings([rows(["nomad"], "boxes", {"B": grey, "G": (191, 126, 47)})])
    assert (feedbacks(best) == ["BGBBB"] and best.weight > 0.97) is is_sure


def test_a_row_of_one_colour_is_no_win_in_a_game_that_goes_on(reader):
    green = {"B": USUAL["G"]}
    assert ["GGGGG"] in map(feedbacks, reader.meanings([rows(["fudgy"], "crane", green)]))
    later = reader.meanings([rows(["fudgy", "moist"], "crane", green)])
    assert [feedbacks(meaning) for meaning in later] == [["BBBBB", "BBBBB"]]


def test_each_scoring_that_leaves_a_word_has_a_history(reader):
    best = reader.meanings([rows(["geese", "crepe"], "crane", scoring=Scoring.GENEROUS)])[0]
    scorings = [history.scoring for history in best.boards[0]]
    assert Scoring.GENEROUS in scorings
    assert Scoring.STANDARD not in scorings


def test_clues_are_kept_where_no_word_fits(reader):
    best = reader.meanings([rows(["quick", "jumpy", "waltz"], "qjzzk")])[0]
    assert feedbacks(best) == ["GBBBG", "YBBBB", "BBBBY"]


def test_no_rows_have_one_meaning(reader):
    (meaning,) = reader.meanings([[], []])
    assert [board[0].clues for board in meaning.boards] == [(), ()]


def test_a_pinned_palette_overrules_habit():
    pin = {"correct": "#d2b43c", "present": "#4ca050", "absent": "#787c7e"}
    pinned = Reader(load_config(colours={"pin": pin}))
    assert list(map(feedbacks, pinned.meanings([rows(["mould"], "crumb")]))) == [["GBYBB"]]
    assert pinned.meanings([rows(["slate"], "least")]) == ()


_words = st.text("aeirst", min_size=5, max_size=5)


@given(st.lists(_words, min_size=1, max_size=4, unique=True), _words, st.sampled_from(Scoring))
def test_the_true_meaning_is_never_ruled_out(reader, guesses, answer, scoring):
    guesses.sort(key=answer.__eq__)
    truth = [score(guess, answer, scoring) for guess in guesses]
    assert truth in map(feedbacks, reader.meanings([rows(guesses, answer, STRANGE, scoring)]))


def test_only_a_known_palette_vouches_for_a_correct_colour(reader):
    shifted, lime = (110, 165, 120), (20, 211, 17)
    assert reader.is_correct_colour(Look(shifted, shifted))
    assert not reader.is_correct_colour(Look(lime, lime))
    pin = {"correct": "#11d314", "present": "#d2b43c", "absent": "#787c7e"}
    pinned = Reader(load_config(colours={"pin": pin}))
    assert [pinned.is_correct_colour(Look(fill, fill)) for fill in (shifted, lime)] == [False, True]


def test_green_stays_correct_where_no_known_rule_leaves_a_word(reader):
    lime = {"B": (21, 21, 21), "G": (20, 211, 17)}
    best, second, *_ = reader.meanings([rows(["hello", "quais"], "qzzzz", lime)])
    assert (feedbacks(best)[1], best.boards[0][0].scoring) == ("GBBBB", Scoring.UNKNOWN)
    assert feedbacks(second)[1] == "YBBBB"


def test_a_letter_in_its_place_may_be_grey_after_a_yellow_copy(reader):
    best = reader.meanings([rows(["eerie", "ledge"], "lemon", scoring=Scoring.FIRST_COPY)])[0]
    assert feedbacks(best) == ["YBBBB", "GGBBB"]
    assert Scoring.FIRST_COPY in [history.scoring for history in best.boards[0]]


@pytest.mark.parametrize("opacity", [0.3, 0.6])
@pytest.mark.parametrize("kept", [0, 1], ids=["all faded", "first row seen before it faded"])
def test_a_solved_board_may_fade(reader, opacity, kept):
    faded = {mark: tuple(round(opacity * level + 20) for level in paint) for mark, paint in USUAL.items()}
    solved = rows(["react"], "crane")[:kept] + rows(["react", "crane"], "crane", faded)[kept:]
    best = reader.meanings([solved, rows(["react", "crane", "moist"], "toast")])[0]
    seen = [[clue.feedback for clue in board[0].clues] for board in best.boards]
    assert seen == [["YYGYB", "GGGGG"], ["BBGBG", "BBGBB", "BGBGG"]]
