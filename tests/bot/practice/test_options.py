import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.errors import UsageError
from bot.practice.game import game_for
from bot.practice.looks import look_for
from bot.practice.options import Options
from bot.practice.palettes import is_playable, themed_palette
from bot.practice.query import from_query, to_query
from solver.game.rules import Scoring
from tests.conftest import ROOT

WORDS = ("crane", "ulcer", "miedź")


def resolved(query):
    return game_for(from_query(query), lambda lang, length: (WORDS, WORDS))


def test_options_survive_the_url():
    options = {
        "answer": ("miedź", "crane"),
        "hard": True,
        "scoring": Scoring.ONE_PASS,
        "zoom": 1.5,
        "boards": 2,
    }
    assert from_query(to_query(options | {"theme": None})) == Options(**options)


def test_the_answer_is_not_legible_in_the_url():
    assert "guano" not in to_query({"answer": "guano"}).lower()
    assert from_query("answer=GUANO") == from_query(to_query({"answer": "guano"}))


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("them=dark", "no option 'them'; did you mean 'theme'?"),
        ("theme=blue", "'blue' for 'theme'; use one of dark, light."),
        ("length=12", "'12' for 'length'; use a whole number from 4 to 11."),
        ("zoom=nan", "'nan' for 'zoom'; use a number from 0.5 to 3."),
        ("hard=maybe", "'maybe' for 'hard'; use on or off."),
        ("boards=3", "'3' for 'boards'; use one of 1, 2, 4, 8."),
        ("decoy=help,clock", "for 'decoy'; use one of board, calendar, help, or several"),
        ("answer=~_", "for 'answer'"),
        ("answer=cat", "'cat' for 'answer'; use a word of 4 to 11 letters"),
        ("answer=cr4ne", "'cr4ne' for 'answer'"),
        ("answer=crane&played=ulce", "'ulce' for 'played'; use a word of 5 letters"),
        ("answer=crane,ulcer", "'answer' has more words than there are boards"),
        ("typed=cranec", "'typed' is longer than a row"),
        ("typed=c4", "'c4' for 'typed'"),
        ("rows=2&prefill=3", "need more than 2 rows"),
        ("hard=on&boards=2", "'hard' is a rule for one board"),
        ("first_letter=on&boards=2", "'first_letter' is a rule for one board"),
        ("scoring=unknown", "'unknown' for 'scoring'"),
        ("late_grid=on", "give 'text_box' too"),
        ("cover_word=ulce", "'ulce' for 'cover_word'"),
    ],
)
def test_a_wrong_option_is_refused_by_name(query, complaint):
    with pytest.raises(UsageError, match=re.escape(complaint)):
        resolved(query)


@given(st.sampled_from(Options.__struct_fields__), st.text(max_size=8) | st.integers(-2, 40).map(str))
def test_any_value_is_taken_or_refused_by_name(name, value):
    try:
        resolved(to_query({name: value}))
        complaint = None
    except UsageError as error:
        complaint = str(error)
    assert complaint is None or f"'{name}'" in complaint


def test_the_docs_describe_every_option():
    docs = (ROOT / "docs" / "practice.md").read_text("utf-8")
    first_cells = " ".join(re.findall(r"^\|([^|]+)\|", docs, re.MULTILINE))
    assert set(re.findall(r"`(\w+)`", first_cells)) >= set(Options.__struct_fields__)


def test_every_random_mix_of_faults_is_a_game_that_can_be_played():
    for seed in range(200):
        game = resolved(f"faults={seed}&look={seed}&boards={1 + seed % 2}")
        options = game["options"]
        assert options.rows - options.prefill == 6 + seed % 2
        assert not options.over
        assert game["look"].keys != "none" or not options.ignore_keys


def test_a_seed_keeps_its_faults():
    rejections = {"reject_share": 0.11, "reject_style": "clear"}
    view = {"toast": "brief", "decoy": ("help", "calendar"), "grow": True}
    assert from_query("faults=93") == Options(faults=93, seed=93, **rejections, **view)


def test_arrivals_vary_and_leave_nothing_that_only_the_user_can_clear():
    games = [resolved(f"arrival={seed}&faults={seed}")["options"] for seed in range(300)]
    assert len({game.lang for game in games}) == 12
    assert {game.start for game in games} == {None, "logo", "card"}
    assert {game.consent for game in games} == {None, "strip"}
    boxed = [game for game in games if game.text_box == "field"]
    assert {game.box_submit for game in boxed} == {"enter", "button", "both"}
    assert not any(game.prefill or game.typed or game.grow or game.ignore_keys for game in boxed)


def test_an_arrival_keeps_the_language_of_a_given_answer():
    assert {from_query(f"arrival={seed}&answer=crane").lang for seed in range(20)} == {"en"}


def test_a_given_option_beats_a_random_fault():
    mixes = [from_query(f"faults={seed}&caret=off&keyboard=off") for seed in range(100)]
    assert not any(mix.caret or mix.ignore_keys for mix in mixes)
    assert any(from_query(f"faults={seed}").caret for seed in range(100))


def test_random_looks_are_repeatable_and_varied():
    looks = [look_for(Options(look=seed)) for seed in range(200)]
    assert looks[7] == look_for(Options(look=7))
    assert len({look.palette for look in looks}) == len(looks)
    assert {look.empty for look in looks} == {"outline", "flat", "bracket", "bars"}
    assert {look.palette.conventional for look in looks} == {True, False}
    assert all(21 <= look.tile <= 95 for look in looks)


@pytest.mark.parametrize("dark", [False, True])
@pytest.mark.parametrize("contrast", [False, True])
def test_the_themes_are_legible(dark, contrast):
    assert is_playable(themed_palette(dark=dark, contrast=contrast))
