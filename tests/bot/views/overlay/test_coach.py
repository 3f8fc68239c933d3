from dataclasses import replace

import pytest

from bot.app.review import review_of
from bot.config import load_config
from bot.loop.events import End, Rejected, Result, Suggestion, Turn, Typed
from bot.solving import advisor_for
from bot.views.overlay.coach import Coach
from bot.views.overlay.sections import review_content
from bot.views.play import GameView
from solver import Clue, Position

CRANE, RECUR = Clue("crane", "YYBBY"), Clue("recur", "BYGYG")
AFTER_ONE, AFTER_TWO = Position.after(CRANE), Position.after(CRANE, RECUR)
ROWS = tuple(Turn(word, (feedback,)) for word, feedback in (CRANE, RECUR, ("ulcer", "GGGGG")))


def suggestion(position):
    advice = advisor_for(load_config().solver, 5).advise(position, 4)
    return Suggestion(advice.guess, advice.boards, advice.top, position)


def coach_after(*events, spoiler_free=False):
    coach = Coach(load_config(overlay={"spoiler_free": spoiler_free}))
    for event in events:
        coach.take(event)
    return coach


def text_of(content):
    return "\n".join(f"{line.text} {line.tag} {line.figure}" for lines in content.sections for line in lines)


@pytest.mark.parametrize(
    ("word", "position", "said"),
    [
        ("ulcer", AFTER_TWO, "Excellent guess"),
        ("uncer", AFTER_TWO, "Not in the word list"),
        ("nicer", AFTER_TWO, "It ignores a clue: the answer contains U."),
        ("moist", replace(AFTER_TWO, hard=True), "Hard mode forbids it: the third letter is C."),
    ],
)
def test_the_word_in_the_row_is_graded_until_it_goes(word, position, said):
    coach = coach_after(suggestion(position), Typed(word, position, "en"))
    assert said in text_of(coach.content)
    coach.take(Typed("", position, "en"))
    assert said not in text_of(coach.content)


def test_a_refused_word_is_dropped_and_said_to_be():
    position = replace(AFTER_TWO, rejected=frozenset({"ulcer"}))
    coach = coach_after(
        suggestion(AFTER_TWO), Rejected("ulcer"), suggestion(position), Typed("", position, "en")
    )
    text = text_of(coach.content)
    assert (text.split("\n")[1].strip(), text.count("ULCER"), "refused ULCER" in text) == ("PUCER", 1, True)


def test_refused_advice_goes_before_the_next_comes():
    text = text_of(coach_after(suggestion(AFTER_TWO), Rejected("ulcer")).content)
    assert (text.count("ULCER"), "refused ULCER" in text) == (1, True)


def test_a_risky_alternative_says_so_in_the_panel_and_the_terminal(capsys):
    rows = ("crane:BBBBB", "moist:BBYBG", "light:BGGGG", "night:BGGGG")
    position = Position.after(*(Clue(*row.split(":")) for row in rows))
    assert "could win, loses " in text_of(coach_after(suggestion(position)).content)
    advice = advisor_for(load_config().solver, 5).advise(position)
    GameView(advises=True)(Suggestion(advice.guess, advice.boards, (*advice.top, advice.best_answer)))
    assert "(loses " in capsys.readouterr().out


def test_few_words_are_listed_and_one_has_no_filler():
    few = suggestion(Position.after(CRANE, Clue("moist", "BBBBB")))
    assert "ULCER" in coach_after(few).content.sections[2][-1].text
    assert [line.text for line in coach_after(suggestion(AFTER_TWO)).content.sections[1]] == []


def test_a_row_is_counted_before_the_advice_comes():
    assert "1  \nlikely word left" in text_of(coach_after(suggestion(AFTER_ONE), ROWS[1]).content)


def test_clicks_lead_from_a_nudge_to_the_word():
    coach = coach_after(suggestion(AFTER_TWO), Typed("nicer", AFTER_TWO, "en"), spoiler_free=True)
    assert text_of(coach.content).split() == ["wordlebot", "Click", "to", "grade", "your", "word"]
    coach.click()
    assert "skill" in text_of(coach.content)
    named = []
    for _ in range(6):
        coach.click()
        named.append("ULCER" in text_of(coach.content))
    assert named == [False] * 4 + [True] * 2
    coach.take(suggestion(AFTER_ONE))
    assert "Click for a hint 1 of 5" in text_of(coach.content)


@pytest.mark.parametrize("spoiler_free", [False, True])
def test_the_closing_review_hides_nothing(spoiler_free):
    review = review_of(load_config(overlay={"spoiler_free": spoiler_free}), End(Result.WON, 3, rows=ROWS))
    text = text_of(review_content(review))
    assert ("Solved in 3" in text, "ULCER" in text) == (True, True)


def test_a_game_with_its_own_rule_is_reviewed_and_a_stopped_one_is_not():
    rows = (Turn("geese", ("BYYGG",)), Turn("those", ("GGGGG",)))
    assert review_of(load_config(), End(Result.WON, 2, rows=rows)).answers == ("those",)
    assert review_of(load_config(), End(Result.STOPPED, 2, rows=rows)) is None


def test_a_word_that_follows_a_hint_is_not_called_weak():
    position = Position.after(Clue("stare", "GBGBG"), Clue("shake", "GGGBG"))
    coach = coach_after(suggestion(position), spoiler_free=True)
    for _ in range(4):
        coach.click()
    coach.take(Typed("shape", position, "en"))
    coach.click()
    assert "It follows the hint" in text_of(coach.content)
