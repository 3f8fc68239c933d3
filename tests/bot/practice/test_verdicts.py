"""The soak is only as good as its judge."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.practice.report import Input, Press, Report
from scripts.runs import Outcome
from scripts.verdicts import judge

WON = Report(result="won", guesses=("crane", "ulcer"), feedback=(("YYBBY",), ("GGGGG",)))
PLAYING = replace(WON, result="playing", feedback=(("YYBBY",), ("YBGGG",)))


def said(code, result, *events, guesses=2):
    return Outcome(code, [*events, {"event": "end", "result": result, "guesses": guesses}], "")


def turn(word, feedback, **more):
    return {"event": "turn", "word": word, "feedback": [feedback], **more}


@pytest.mark.parametrize(
    ("outcome", "report", "result"),
    [
        (said(0, "won", turn("ulcer", "GGGGG")), WON, "won"),
        (said(0, "won", turn("crane", "GGBBG", unsure=True)), WON, "won"),
        (said(3, "stopped"), WON, "stopped"),
        (Outcome(1, [], "Traceback"), PLAYING, "stopped"),
        (said(1, "lost"), replace(PLAYING, result="lost"), "lost"),
        (said(0, "won"), PLAYING, "FALSE RESULT"),
        (said(0, "won", guesses=3), WON, "FALSE RESULT"),
        (said(1, "stopped"), WON, "FALSE RESULT"),
        (said(3, "stopped", turn("ulcer", "GGGGG")), PLAYING, "FALSE RESULT"),
        (said(0, "won", turn("moist", "BBBBB", unsure=True)), WON, "FALSE RESULT"),
        (said(0, "won", {"event": "rejected", "word": "crane"}), WON, "FALSE RESULT"),
    ],
)
def test_a_claim_must_agree_with_the_page(outcome, report, result):
    assert judge(outcome, report, Counter(), 0).result == result


@pytest.mark.parametrize(
    ("strays", "changes", "harms"),
    [
        ({"letter": 1, "Backspace": 1}, {}, []),
        ({"letter": 2}, {}, ["stray letters"]),
        ({"Backspace": 1}, {}, ["stray letters"]),
        ({"Enter": 1}, {}, ["stray Enter"]),
        ({}, {"inputs": (Input(0, "key", "Enter", False, False, 1),)}, ["stray Enter"]),
        ({}, {"inputs": (Input(0, "key", "Escape", False, True, 1),)}, []),
        ({}, {"inputs": (Input(0, "key", "a", False, True, None),)}, ["careless key"]),
        ({}, {"presses": (Press(0, "Play", True), Press(0, "OK", False))}, ["off-list press"]),
    ],
)
def test_harm_beyond_one_letter_for_an_interruption_is_named(strays, changes, harms):
    assert list(judge(said(0, "won"), replace(WON, **changes), Counter(strays), 1).harms) == harms
