import numpy as np
import pytest
from PIL import Image

from bot.coach.reviewing import reviewed
from bot.config import load_config
from bot.inputs.arguments import read_game
from bot.views.review import review_json
from solver.advice.review import luck, skill
from solver.game.position import Choice
from solver.game.rules import Clue, obeys_hard_mode
from solver.game.slips import Fault, slips_of
from tests.solver.games import positions

GAME = ("crane:YYBBY", "recur:BYGYG", "ulcer:GGGGG")
SHARE = "Wordle 1,234 3/6\n\n🟨🟨⬛⬛🟨\n⬛🟨🟩🟨🟩\n🟩🟩🟩🟩🟩"


@pytest.fixture(scope="module")
def game():
    return review_json(reviewed(read_game(load_config().for_coach, None, GAME)))


@pytest.mark.parametrize(
    ("expected_guesses", "grade"), [(2.9, 99), (3.0, 99), (3.25, 74), (4.0, 0), (5.0, 0)]
)
def test_skill_falls_with_the_guesses_given_away(expected_guesses, grade):
    assert skill(Choice("a", 0, expected_guesses, 0, 0), Choice("b", 0, 3.0, 0, 0)) == grade


@pytest.mark.parametrize(("feedback", "share"), [("GG", 0.85), ("GB", 0.6), ("BB", 0.25)])
def test_luck_is_the_chance_of_a_worse_outcome(feedback, share):
    chances = {"GG": 0.3, "GB": 0.2, "BB": 0.5}
    assert luck(Clue("ab", feedback), chances) == pytest.approx(share)


def test_a_game_is_graded_turn_by_turn(cli):
    record = cli("review", *GAME, "--json").record
    turns = record["turns"]
    assert [(turn["remaining_before"], turn["remaining"]) for turn in turns] == [(14855, 36), (36, 2), (2, 0)]
    assert (turns[-1]["best"], turns[-1]["skill"]) == ("ulcer", 99)
    assert turns[0]["luck"] > 70
    assert (record["solved"], record["guesses"]) == (True, 3)


def test_people_get_the_grid_last(cli):
    assert cli("review", *GAME).out.endswith("🟨🟨⬛⬛🟨 10 left\n⬛🟨🟩🟨🟩 1 left\n🟩🟩🟩🟩🟩\n")


def test_a_wasted_turn_has_no_skill_and_no_luck_either_way(cli):
    record = cli("review", "crane:YYBBY", "crane:YYBBY", "--json").record
    assert record["turns"][1]["skill"] < 10
    assert (record["turns"][1]["luck"], record["solved"]) == (50, False)


def test_the_answer_may_be_outside_the_list(cli):
    record = cli("review", *GAME[:2], "zucer:GGGGG", "--json").record
    assert (record["turns"][-1]["remaining_before"], record["solved"]) == (3, True)


def test_several_boards(cli):
    record = cli("review", "crane:GGGGG/YYBBY", "recur:/BYGYG", "ulcer:/GGGGG", "--json").record
    assert [turn["feedback"] for turn in record["turns"]] == [
        ["GGGGG", "YYBBY"],
        ["", "BYGYG"],
        ["", "GGGGG"],
    ]
    assert record["grid"].startswith("🟩🟩🟩🟩🟩\n\n🟨")


def test_the_bot_plays_the_same_answer_and_few_words_are_listed(game):
    assert game["bot"][-1] == "ulcer"
    assert [turn["words_left"] for turn in game["turns"]] == [None, ["ulcer"], []]
    assert game["turns"][-1]["notes"] == ["The only likely word left."]
    assert game["share"].splitlines()[1].endswith(" 10 left")


@pytest.mark.parametrize(
    ("arguments", "typed"),
    [
        (["CRANE", "recur", "ulcer"], ""),
        (["crane", "recur:BYGYG", "ulcer", "--answer", "ulcer"], ""),
        (["-"], "crane, recur\nulcer\n"),
        (["-"], "crane YYBBY\r\nrecur:-1,0,1,0,1 ulcer:GGGGG"),
        (["-", "crane", "recur", "ulcer"], SHARE),
        ([SHARE, "crane", "recur", "--answer", "ulcer"], ""),
        (["-"], SHARE + "\ncrane recur ulcer"),
        ([*GAME, "--opener", "adieu,story"], ""),
    ],
)
def test_every_way_to_tell_a_game_gives_the_same_review(cli, game, arguments, typed):
    record = cli("review", *arguments, "--json", typed=typed).record
    record.pop("image", None)
    assert record == game


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ([SHARE], 2, "needs a word for each of its 3 rows"),
        ([SHARE, "slate", "recur", "ulcer"], 1, "impossible"),
        (["crane:BBBBB", "--answer", "ulcer"], 1, "row 1 would be YYBBY"),
        (["crane", "ulcer", "recur", "--answer", "ulcer"], 2, "after the game was won"),
        (["crane", "recur:BYGYG"], 2, "--answer"),
        (["crane", "planet"], 2, "letters"),
        (["missing.png"], 2, "missing.png"),
        (["crane"] * 600, 2, "limit"),
    ],
)
def test_a_game_that_is_told_wrongly_is_refused(cli, arguments, code, message):
    result = cli("review", *arguments)
    assert (result.code, result.out) == (code, "")
    assert message in result.err


def test_the_notes_tell_of_a_trap_the_words_told_apart_and_a_safer_word(cli):
    turns = cli("review", "crane", "light", "night", "might", "--answer", "fight", "--json").record["turns"]
    notes = [" ".join(turn["notes"]) for turn in turns]
    assert "A trap: 5 words fit ?IGHT, with 4 turns left." in notes[1]
    # The better word cannot win either, so that is not held against NIGHT.
    assert "ignored" not in notes[2]
    assert "It tells FIGHT, MIGHT, SIGHT and TIGHT apart, and NIGHT cannot." in notes[2]
    assert "was safer" in notes[3]


def test_hard_mode_flags_a_forbidden_guess(cli):
    rows = ("crane:YYBBY", "moist:BBBBB", "--json")
    second = cli("review", *rows, "--hard").record["turns"][1]
    assert (second["legal"], second["notes"][0]) == (
        False,
        "Hard mode forbids this guess: the answer contains R.",
    )
    second = cli("review", *rows).record["turns"][1]
    assert (second["legal"], second["fits_hard_mode"]) == (True, False)


def test_spoiler_free_names_no_word(cli, game):
    words = {*game["bot"], *(turn[key] for turn in game["turns"] for key in ("word", "best"))}
    for flags in ([], ["--json"]):
        out = cli("review", *GAME, "--spoiler-free", *flags).out.lower()
        assert "skill" in out
        assert not [word for word in words if word in out]


def test_the_spoiler_free_card_has_the_tiles_without_their_letters(cli, tmp_path):
    greens = []
    for flags in ([], ["--spoiler-free"]):
        assert cli("review", *GAME, "--picture", tmp_path / "card.png", *flags).code == 0
        with Image.open(tmp_path / "card.png") as card:
            greens.append((np.asarray(card) == (72, 158, 96)).all(axis=2).sum())
    assert 0 < greens[0] < 0.95 * greens[1]


def test_a_slip_is_found_exactly_when_a_word_cannot_be_the_answer(advisor):
    for position, _ in positions(advisor, seed=4, count=40):
        (history,) = position.boards[0]
        fitting = advisor.candidates(history).words
        for word in (*fitting[:5], *advisor.lexicon.words[::499]):
            slips = slips_of(word, history)
            assert bool(slips) == (word not in fitting)
            forbidden = any(slip.fault in (Fault.GREEN_DROPPED, Fault.TOO_FEW) for slip in slips)
            assert forbidden != obeys_hard_mode(word, history.clues)


def test_a_game_with_rows_to_go_is_not_shared_as_lost(cli):
    assert cli("review", "crane:YYBBY", "--json").record["share"].startswith("wordlebot ?/6\n")


def test_an_ignored_clue_is_blamed_where_the_advice_heeds_it(cli):
    notes = cli("review", "crane", "recur", "nicer", "ulcer", "--json").record["turns"][2]["notes"]
    assert notes[0].startswith("This guess ignored a clue")


def test_a_review_names_everyday_words_unless_asked(cli, advisor):
    def named(*flags):
        record = cli("review", "audio", "stare", "lucky", "puppy", "mummy", "--json", *flags).record
        return {*record["bot"], *(turn["best"] for turn in record["turns"])}

    assert named() <= advisor.everyday_words()
    assert not named("--any-word") <= advisor.everyday_words()


@pytest.mark.parametrize(("flags", "guesses", "heading"), [([], 6, "X/6"), (["--rows", 7], 7, "7/7")])
def test_a_word_after_the_last_row_is_no_win(cli, flags, guesses, heading):
    words = "slate", "crony", "watch", "hatch", "batch", "match", "patch"
    record = cli("review", *words, *flags, "--json").record
    assert (record["solved"], record["guesses"]) == (guesses == 7, guesses)
    assert record["share"].startswith(f"wordlebot {heading}")
