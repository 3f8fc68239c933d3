import pytest

from solver import Advisor, Clue, History, InvalidInputError, Position, load_lexicon, score
from solver.game.rules import fits
from solver.words.spellings import letter_model, sampled_spellings, spellings


@pytest.fixture(scope="module")
def advisor():
    return Advisor(load_lexicon(words="any"))


def after(secret, *guesses):
    return Position.after(*(Clue(guess, score(guess, secret)) for guess in guesses))


@pytest.mark.parametrize("secret", ["crane", "obama", "naruk"])
def test_a_word_a_name_and_a_new_spelling_are_each_found(advisor, secret):
    guesses = []
    while secret not in guesses and len(guesses) < 6:
        guesses.append(advisor.guess(after(secret, *guesses)))
    assert guesses[-1] == secret


def test_names_and_spellings_are_candidates_and_all_fit(advisor):
    ((history,),) = after("obama", "salet", "moody").boards
    words = advisor.candidates(history).words
    assert "obama" in words[:3]
    assert all(fits(clue, word) for word in words for clue in history.clues)
    assert sum(advisor.chances(history).values()) == pytest.approx(1)


def test_advice_is_given_where_no_listed_word_fits(advisor):
    position = after("zikka", "salet", "courd", "nymph", "wakiz")
    advice = advisor.advise(position, 3)
    assert advice.guess == advisor.guess(position)
    assert advice.guess not in advisor.lexicon
    assert advice.best_everyday.word in advisor.lexicon
    assert advisor.grade(position, ["qqqqq"])[0].information < advice.top[0].information


def test_a_rejected_string_is_not_played_again(advisor):
    position = after("zikka", "salet", "courd")
    first = advisor.guess(position)
    assert advisor.guess(Position(position.boards, rejected=frozenset([first]))) != first


def test_a_bad_row_is_named(advisor):
    with pytest.raises(InvalidInputError, match="4 letters"):
        advisor.guess(Position.after(Clue("sale", "BBBB")))


def test_a_sample_of_spellings_stands_for_them_all():
    lexicon, history = load_lexicon(), History((Clue("salet", "GGBBB"), Clue("rhino", "BBBBB")))
    model, every = letter_model(lexicon), spellings(lexicon, history, 10_000)
    sample = sampled_spellings(lexicon, model, history, 400)
    assert len(sample) < len(every) / 2
    assert sum(sample.values()) == pytest.approx(sum(2.718281828 ** model.log_chances(every)), rel=0.1)


def test_an_excluded_string_is_not_played(advisor, tmp_path):
    position = after("zikka", "salet", "courd")
    first = advisor.guess(position)
    (tmp_path / "never.txt").write_text(first)
    assert Advisor(load_lexicon(words="any", exclude=tmp_path / "never.txt")).guess(position) != first


def test_unlisted_answers_count_while_openers_are_left():
    advisor = Advisor(load_lexicon(words="any"), openers=("salet", "courd", "nymph"))
    position = Position.after(Clue("salet", "BBBBB"), Clue("qzxvw", "GGGBB"))
    assert advisor.advise(position, 3).top
