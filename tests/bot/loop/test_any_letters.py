import pytest

from bot.loop.events import Result
from solver import load_lexicon
from solver.game.languages import LANGUAGES
from solver.words.tables import load_names, load_table
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.page import USUAL, score


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("secret", ["tazze", "zoeae"])
def test_a_game_of_words_gets_one_name_and_no_nonsense(secret, hard):
    words = load_lexicon()
    game = Fake((secret,), played=["salet"], hard=hard, accepts=words.__contains__)
    assert game.play(settings={"detects_language": True}).result is Result.WON
    listed = {word for lang in LANGUAGES for word in load_table(lang, 5).words}
    unlisted = [word for word in game.rejected if word not in listed]
    assert len(unlisted) <= 1
    assert set(unlisted) <= {name for lang in LANGUAGES for name in load_names(lang, 5)}


@pytest.mark.parametrize("secret", ["obama", "naruk"])
def test_a_game_that_takes_any_letters_is_won_on_a_name(secret):
    game = Fake((secret,), accepts=lambda word: True)
    assert game.play(settings={"detects_language": True}).result is Result.WON


@pytest.mark.parametrize("secret", ["mound", "silly", "crane", "pious"])
def test_letters_made_up_to_fit_swapped_colours_are_no_win(secret):
    game = Fake((secret,), palette=USUAL | {"G": USUAL["Y"], "Y": USUAL["G"]}, reveal=0.3)
    end = game.play(wait=3, settings={"detects_language": True})
    assert (end.result is Result.WON) <= game.is_won
    assert all(turn.feedback == (score(turn.word, secret),) for turn in end.rows if turn.is_sure)
