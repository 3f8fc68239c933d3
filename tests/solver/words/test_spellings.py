from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.game.position import History
from solver.game.rules import Clue, Scoring, fits, score
from solver.words.lexicon import load_lexicon
from solver.words.spellings import LONGEST, spellings

words = st.text("აბგდ", min_size=4, max_size=4)


def history(answer, guesses, scoring=Scoring.STANDARD):
    return History(tuple(Clue(guess, score(guess, answer, scoring)) for guess in guesses), scoring)


@pytest.fixture(scope="module")
def four_letters(tmp_path_factory):
    path = tmp_path_factory.mktemp("list") / "words.txt"
    path.write_text("აბგდ\nდაბა", "utf-8")
    return load_lexicon(words=path)


@settings(max_examples=60)
@given(words, st.lists(words, max_size=3), st.sampled_from(Scoring))
def test_they_are_exactly_the_spellings_that_fit(four_letters, answer, guesses, scoring):
    board = history(answer, guesses, scoring)
    every = map("".join, product("აბგდ", repeat=4))
    expected = [word for word in every if all(fits(clue, word, scoring) for clue in board.clues)]
    assert sorted(spellings(four_letters, board, 1000)) == expected


@pytest.mark.parametrize(
    ("lang", "answer", "guesses"),
    [("fr", "siler", ["sucer", "talon"]), ("en", "unfriending", ["underlining", "confronting"])],
)
def test_an_unlisted_word_comes_early(lang, answer, guesses):
    assert answer in spellings(load_lexicon(lang, len(answer)), history(answer, guesses), 15)


def test_letters_can_be_barred():
    found = spellings(load_lexicon(), history("crane", ["crate"]), 50, without="n")
    assert "crave" in found
    assert "crane" not in found


def test_nothing_fits_contradictory_clues_or_very_long_words(word_file):
    assert spellings(load_lexicon(), History((Clue("rigor", "YGGGG"),)), 5) == []
    assert spellings(load_lexicon(words=word_file("a" * (LONGEST + 1))), History(), 5) == []
