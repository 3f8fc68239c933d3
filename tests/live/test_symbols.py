import pytest

from tests.live.test_desktop_faults import assert_won

pytestmark = [pytest.mark.live, pytest.mark.xdist_group("live")]


def game(*values, thorough=True):
    return pytest.param(*values, marks=[pytest.mark.thorough] * thorough)


@pytest.mark.parametrize(
    ("words", "options"),
    [
        game("equations", {"answer": "52-34=18"}, thorough=False),
        game("digits", {"answer": "40719", "keyboard": False}, thorough=False),
        game("equations:59", {"answer": "7*9-4", "ignore_keys": True}, thorough=False),
        game("primes", {"answer": "65537"}),
        game("equations", {"answer": "12/4+6=9", "keyboard": False}),
        game("equations", {"answer": "9*8-7=65", "played": "48-32=16"}),
    ],
)
def test_the_kind_of_game_is_found_with_no_flag(rig, words, options):
    rig.load(words=words, reveal_time=0.3, **options)
    outcome = rig.start("--wait", 10).finish()
    assert_won(rig, outcome, lang=None)
    assert outcome.events[-1]["words"] == words


@pytest.mark.thorough
@pytest.mark.parametrize(("lang", "answer"), [("el", "καρδια"), ("cs", "přítel")])
def test_keys_that_no_layout_has_are_clicked(rig, lang, answer):
    rig.load(lang=lang, answer=answer, reveal_time=0.3)
    assert_won(rig, rig.start("--wait", 10).finish(), lang=lang)
