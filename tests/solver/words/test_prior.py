import json

import numpy as np
import pytest

from scripts.fit_prior import fitted_odds
from solver.words.lexicon import load_lexicon
from solver.words.prior import ODDS_PATH, prior_of


def weights_of(lexicon):
    return dict(zip(lexicon.words, prior_of(lexicon).weights, strict=True))


def test_the_odds_are_those_that_the_script_fits():
    assert json.loads(ODDS_PATH.read_bytes()) == pytest.approx(fitted_odds(), abs=0.011)


def test_words_outside_the_classic_list_have_the_share_that_they_have_in_the_game(english):
    prior = prior_of(english)
    assert prior.weights[~prior.likely].sum() / prior.weights.sum() == pytest.approx(0.08, abs=0.002)


def test_everyday_words_rank_between_the_classic_answers_and_the_unlikely_forms(english):
    weights = weights_of(english)
    assert {weights[word] for word in english.answers} == {1}
    everyday = [weights[word] for word in ("panda", "gizmo", "yodel")]
    unlikely = [weights[word] for word in ("books", "raked", "zygal")]
    assert 1 > max(everyday) >= min(everyday) > 5 * max(unlikely)


@pytest.mark.parametrize(
    ("lang", "length"), [("en", 4), ("en", 11), ("pl", 5), ("es", 5), ("de", 5), ("ru", 5)]
)
def test_other_lists_favour_their_everyday_words_but_keep_a_fat_tail(lang, length):
    lexicon = load_lexicon(lang, length)
    prior = prior_of(lexicon)
    assert prior.likely.sum() == len(lexicon.answers)
    assert prior.weights.min() > 0
    assert 0.1 < prior.weights[~prior.likely].sum() / prior.weights.sum() < 0.4


def test_earlier_answers_are_unlikely_but_possible(word_file):
    lexicon = load_lexicon(past=word_file("crane zzzzz"))
    assert 0 < weights_of(lexicon)["crane"] < 0.1
    assert prior_of(lexicon).likely.sum() == len(lexicon.answers) - 1


def test_given_answers_are_equally_likely(word_file):
    prior = prior_of(load_lexicon(answers=word_file("crane zygal books")))
    assert prior.weights[prior.listed].tolist() == [1, 1, 1]


def test_a_list_of_unknown_words_is_even_despite_a_stray_english_one(word_file):
    prior = prior_of(load_lexicon(words=word_file("pasta gatto zucca cielo fiume acqua sedia bocca tazza")))
    assert np.all(prior.weights == 1)
    assert prior.likely.all()
