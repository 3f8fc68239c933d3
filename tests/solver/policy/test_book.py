from dataclasses import replace

import pytest

from scripts.make_books import EVERYDAY_WEIGHT, RECIPES, WarySearcher
from solver.advice.advisor import Advisor
from solver.game.position import History, Position
from solver.game.rules import Clue, Scoring, score, usual_turns
from solver.policy import board, book
from solver.policy.book import Book, fingerprint, load_book, read_book, save_book
from solver.policy.search import Search
from solver.policy.turn import Sieve
from solver.words.lexicon import load_lexicon
from solver.words.prior import prior_of


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(book, "FOLDER", tmp_path / "books")
    book.FOLDER.mkdir()
    return book.FOLDER


@pytest.fixture
def silly(folder, english):
    """An advisor whose book is told from a search by its bad moves."""
    save_book(Book({"": "mamma", "BYBBB": "fuzzy"}), "silly", fingerprint(Sieve(english), hard=False))
    return Advisor(english, think_seconds=0)


@pytest.mark.parametrize("name", RECIPES)
def test_each_book_is_for_todays_lists_and_prior(name):
    recipe = RECIPES[name]
    assert read_book(recipe.fingerprint()).move([]) == recipe.opener, "run python -m scripts.make_books"


def test_no_other_book_ships():
    names = [path.name.removeprefix("book-").rpartition("-")[0] for path in book.FOLDER.glob("book-*")]
    assert sorted(names) == sorted(RECIPES)


def test_remaking_a_hard_book_saves_an_everyday_word_that_the_policy_would_give_up(english):
    searcher, weights = WarySearcher(RECIPES["nyt-hard"], seconds=0.7), prior_of(english).weights
    clues = [Clue(guess, score(guess, "tammy")) for guess in ("least", "tapir")]
    position = Position.after(*clues, hard=True)
    fitting = searcher.candidates(position.boards[0][0]).words
    for answer in (word for word in fitting if weights[english.index[word]] > EVERYDAY_WEIGHT):
        rows = list(clues)
        while rows[-1].word != answer:
            guess = searcher.guess(Position.after(*rows, hard=True))
            rows.append(Clue(guess, score(guess, answer)))
        assert len(rows) <= usual_turns(), answer


@pytest.mark.parametrize(("strategy", "hard"), [("optimal", False), ("optimal", True), ("safe", False)])
def test_the_second_guess_on_a_book_is_listed_with_no_search(english, monkeypatch, strategy, hard):
    monkeypatch.delattr(Search, "play_out")
    advisor = Advisor(english, strategy)
    opening = Clue(advisor.guess(Position(hard=hard)), "BBBBB")
    assert len(advisor.advise(Position.after(opening, hard=hard), top=4).top) == 4


def test_a_book_holds_each_move_that_three_games_or_more_share():
    games = [["crane", "moist", word] for word in ("moldy", "moody", "mouth")] + [["crane", "crate"]]
    made = Book.of(games)
    assert made.move([]) == "crane"
    assert made.move([Clue("crane", "BBBBB")]) == "moist"
    assert made.move([Clue("crane", "GGGBG")]) is None
    assert made.move([Clue("slate", "BBBBB")]) is None


def test_the_book_is_followed_through_small_doubts(silly):
    clues = (Clue("mamma", "BYBBB"),)
    assert silly.guess(Position()) == "mamma"
    assert silly.guess(Position.after(*clues, turns_left=5)) == "fuzzy"
    assert silly.guess(replace(Position.after(*clues), rejected=frozenset({"tarse"}))) == "fuzzy"


@pytest.mark.parametrize(
    "position",
    [
        Position(hard=True),
        Position(turns_left=4),
        Position(rejected=frozenset({"mamma"})),
        Position(((History(scoring=Scoring.GENEROUS),),)),
        Position(((History((Clue("mamma", "BYBBB"),)), History((Clue("mamma", "BGBBB"),))),)),
    ],
)
def test_the_book_is_left_when_the_game_differs(silly, position):
    assert silly.guess(position) not in ("mamma", "fuzzy")


@pytest.mark.parametrize("flag", ["words", "answers", "exclude", "past"])
def test_the_book_is_ignored_for_other_lists(silly, word_file, flag):
    assert not load_book(Sieve(load_lexicon(**{flag: word_file("crane mamma")})), hard=False).moves


def test_the_book_outlasts_a_few_excluded_words(silly, word_file):
    position = Position.after(Clue("mamma", "BYBBB"))
    few, its_move, many = (
        Advisor(load_lexicon(exclude=word_file(words)), think_seconds=0)
        for words in ("crane tarse", "fuzzy", silly.candidates(position.boards[0][0]).words[:400])
    )
    assert few.guess(position) == "fuzzy"
    assert "fuzzy" not in (its_move.guess(position), many.guess(position))


def test_with_past_answers_the_book_gives_only_the_opener(silly, word_file):
    advisor = Advisor(load_lexicon(past=word_file("crane")), think_seconds=0)
    assert advisor.guess(Position()) == "mamma"
    assert advisor.guess(Position.after(Clue("mamma", "BYBBB"))) != "fuzzy"


def test_a_rare_move_gives_way_when_common_words_are_preferred(folder, english):
    save_book(Book({"": "tarse"}), "rare", fingerprint(Sieve(english), hard=False))
    advisor = Advisor(english, think_seconds=0)
    assert advisor.guess(Position()) == "tarse"
    assert advisor.guess(Position(prefer_common=True)) != "tarse"


def test_the_book_is_ignored_for_another_cost_of_losing(silly, english, monkeypatch):
    assert load_book(Sieve(english), hard=False).moves
    monkeypatch.setattr(board, "_LOSS_COST", 1)
    assert not load_book(Sieve(english), hard=False).moves


@pytest.mark.parametrize("damage", [lambda data: data[:20], lambda data: b"", lambda data: data[::-1]])
def test_a_damaged_book_gives_way_to_the_search(silly, folder, damage):
    (path,) = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert silly.guess(Position()) != "mamma"


def test_a_new_book_replaces_its_namesake_only(folder, english):
    for name, hard in (("one", False), ("one-hard", False), ("one", True)):
        save_book(Book({}), name, fingerprint(Sieve(english), hard))
    assert len(list(folder.iterdir())) == 2
