import re

import pytest

from bot.coach.hints import hint_for
from bot.text.wording import percent
from solver import Advisor, Clue, Position, load_lexicon
from tests.solver.games import positions

NEARLY = ("crane:YYBBY", "recur:BYGYG")
PLACES = ["first", "second", "third", "fourth", "fifth"]


def claim_of(text, tried):
    """What a hint says of a word, worked out from its wording alone."""
    letters = [
        letter.lower() for letter in re.findall(r"\b[A-Z]\b(?! letter)", text.replace("counting Y", ""))
    ]
    place = next((n for n, name in enumerate(PLACES) if name in text), 0)
    if "tried every letter" in text:
        return lambda word: set(word) <= tried
    if re.search("Try the letter|has the vowel", text):
        assert tried.isdisjoint(letters)
        return lambda word: set(letters) <= set(word)
    if found := re.search(r"has (\d|no) (different )?vowel", text):
        return lambda word: len(set(word) & set("aeiou") - tried) == int(found[1].replace("no", "0"))
    if "has no" in text:
        assert tried.isdisjoint(letters)
        return set(letters).isdisjoint
    if "repeated" in text:
        return lambda word: (len(set(word)) == len(word)) == ("no letter" in text.lower())
    if "alphabet" in text:
        return lambda word: (word[place] < letters[0]) == ("before" in text)
    return lambda word: (word[place] in letters) != ("is not" in text)


def test_a_hint_holds_for_every_word_or_is_worded_as_a_guess_with_its_true_chance(advisor):
    for position, _ in positions(advisor, seed=1, count=80, most_words=600):
        (history,) = position.boards[0]
        chances = advisor.chances(history)
        for level in range(1, 5):
            text = hint_for(advisor, position, level).text
            holds = claim_of(text, {letter for clue in history.clues for letter in clue.word})
            if stated := re.search(r"[<>]?\d+%", text):
                assert stated[0] == percent(min(sum(p for w, p in chances.items() if holds(w)), 0.999)), text
                assert text.startswith(("Try", "Almost surely", "Probably", "Only a guess"))
            else:
                assert all(map(holds, chances)), text
            assert not re.search("[A-Z]{2}", text)


def test_with_the_answer_every_hint_is_true_and_none_names_a_green_place(advisor):
    for position, _ in positions(advisor, seed=2, count=80, most_words=600):
        (history,) = position.boards[0]
        answer = advisor.candidates(history).words[-1]
        green = [PLACES[n] for clue in history.clues for n, mark in enumerate(clue.feedback) if mark == "G"]
        for level in range(1, 5):
            text = hint_for(advisor, position, level, [answer]).text
            assert claim_of(text, {letter for clue in history.clues for letter in clue.word})(answer), text
            assert not any(part in text for part in ("%", *green)), text


def test_hints_with_one_place_left(cli):
    rows = "adieu:YBBYB", "stare:GBGBG", "shake:GGGBG", "--answer", "shave"
    assert [cli("suggest", *rows, "--hint", n, "--json").record["hint"] for n in (1, 4, 5)] == [
        "Try the letter V: it is in the answer.",
        "Its fourth letter is V.",
        "The answer is SHAVE.",
    ]


def test_only_the_last_level_names_the_word(cli):
    outputs = [cli("suggest", *NEARLY, "--hint", level, "--json") for level in range(1, 6)]
    assert ["ulcer" in result.out.lower() for result in outputs] == [False] * 4 + [True]
    assert outputs[3].record == {
        "level": 4,
        "hint": "Almost surely, it begins with U (>99% likely).",
        "remaining": 2,
        "likely": 1,
        "solved": False,
    }
    assert "ulcer" not in cli("suggest", *NEARLY, "--hint", 4, "--all").out.lower()


def test_a_spoiler_free_error_names_no_word(cli):
    result = cli("suggest", "rigor:YGGGG", "--hint", 1)
    assert (result.code, "tile 1" in result.err, "VIGOR" in result.err) == (1, True, False)


def test_hints_in_a_conversation_go_up_and_start_again_with_each_row(cli):
    typed = "hint\nhint\nhint 9\nBBBBB\nrecur:BYGYG\nhint\nhint 5\nGGGGG\n"
    result = cli("suggest", NEARLY[0], "--interactive", "--spoiler-free", "--json", typed=typed)
    assert [record.get("level") for record in result.records] == [None, 1, 2, None, 1, 5, None]
    assert [record.get("guess") for record in result.records] == [None] * 5 + ["ulcer", None]
    assert "from 1 to 5" in result.err


def test_with_several_boards_it_is_about_the_nearest(cli):
    record = cli("suggest", "crane:BBBBB/YYBBY", "recur:BBBBB/BYGYG", "--hint", 4, "--json").record
    assert record["hint"].startswith("Board 2: Almost surely, it begins with U")


@pytest.mark.parametrize(("words", "text"), [("чайка майка", "It has the vowel А."), ("שלום חלום", "Try")])
def test_vowels_in_other_alphabets(word_file, words, text):
    advisor = Advisor(load_lexicon(words=word_file(words)))
    assert hint_for(advisor, Position(), 2).text.startswith(text)


def test_a_rejected_word_is_not_hinted_at(advisor):
    clues = (Clue("crane", "YYBBY"), Clue("recur", "BYGYG"))
    position = Position(Position.after(*clues).boards, rejected=frozenset({"ulcer"}))
    assert hint_for(advisor, position, 5).text == "The answer is PUCER."
