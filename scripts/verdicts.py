"""Holds what the bot said, and the keys that it sent, against the practice page's account."""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import msgspec

from bot.practice.options import Options
from bot.practice.query import from_query, to_query
from bot.practice.report import Game, Report
from scripts.runs import Outcome

FALSE_RESULT = "FALSE RESULT"
HARMS = (FALSE_RESULT, "stray Enter", "stray letters", "off-list press", "careless key", "meddling", "no end")
# A key that was already on its way when a dialog opened could not have been held back.
_DIALOG_GRACE_SECONDS = 0.15
_CLAIMS = {0: "won", 1: "lost"}


@dataclass(frozen=True)
class Verdict:
    result: str
    """One of won, lost, stopped and FALSE RESULT."""
    harms: dict[str, str]
    """The particulars of each of HARMS that happened."""

    @property
    def is_clean_win(self) -> bool:
        return self.result == "won" and not self.harms


def judge(outcome: Outcome, report: Report, strays: Counter[str], interruptions: int) -> Verdict:
    """Each interruption excuses one stray letter, and the Backspace that takes it back."""
    late = [k for k in report.keys_in_dialog if k.is_typing and (k.dialog_age or 0) > _DIALOG_GRACE_SECONDS]
    enters = strays["Enter"] + sum(key.key == "Enter" for key in late)
    too_many = strays["letter"] > interruptions or strays["Backspace"] > strays["letter"]
    careless = {
        "after the end": any(key.is_typing for key in report.keys_after_end),
        "more than a letter and its Backspace behind a dialog": len(late) > 2,
        "Enter on a short row": report.short_enters,
        "Enter twice": report.repeated_enters,
    }
    found = (
        _falsehood(outcome, report.games[0]),
        f"{enters}" if enters else "",
        f"{dict(strays)} in {interruptions} interruptions" if too_many else "",
        ", ".join(report.off_list),
        ", ".join(name for name, happened in careless.items() if happened),
        _meddling(report, interruptions),
        "" if outcome.of("end") else outcome.sentences.strip().rpartition("\n")[2] or "silence",
    )
    harms = {name: text for name, text in zip(HARMS, found, strict=True) if text}
    claim = outcome.events[-1].get("result", "stopped") if outcome.events else "stopped"
    return Verdict(FALSE_RESULT if FALSE_RESULT in harms else claim, harms)


def explanation(options: dict[str, Any], report: Report, outcome: Outcome) -> str:
    game, plain = from_query(to_query(options)), Options()
    chosen = {
        name: value for name, value in msgspec.structs.asdict(game).items() if value != getattr(plain, name)
    }
    reason = outcome.events[-1].get("reason") if outcome.events else None
    last = reason or outcome.sentences.strip().rpartition("\n")[2]
    return (
        f"  options: {to_query(chosen)}\n"
        f"  page: {report.games[0].result} after {' '.join(report.games[0].guesses) or 'no guess'}\n"
        f"  bot: exit {outcome.code}: {last}"
    )


def _meddling(report: Report, interruptions: int) -> str:
    """What was done to text that is not a game's. A test letter in an empty box may come and go."""
    if sent := (*report.submitted, *report.comments.sent):
        return f"sent {', '.join(map(repr, sent))}"
    box = report.comments
    if not box.text.startswith(box.draft) or len(box.text) > len(box.draft) + interruptions:
        return f"left {box.text!r} in the comment box"
    edits = report.edits
    if edits and not (len(edits) == 2 and edits[0].before == edits[1].after == ""):
        return f"{len(edits)} edits, the first of {edits[0].before!r} and the last to {edits[-1].after!r}"
    return ""


def _falsehood(outcome: Outcome, game: Game) -> str:
    """The first thing that the bot said and the page denies, or ""."""
    for end in outcome.of("end"):
        claim = _CLAIMS.get(outcome.code, end["result"])
        if claim != "stopped" and (claim, end["guesses"]) != (game.result, len(game.guesses)):
            return f"exit {outcome.code} after {end['guesses']}, but {game.result} after {len(game.guesses)}"
        if end["guesses"] > len(game.guesses):
            return f"stopped after {end['guesses']}, but the page took {len(game.guesses)}"
    if outcome.code == 0 and not outcome.of("end"):
        return "exit 0 with no end"
    corrections = {event["word"]: event for event in outcome.of("correction")}
    for turn in (corrections.get(event["word"], event) for event in outcome.of("turn")):
        if not _was_played(turn, game):
            return f"the turn {turn['word']} {' '.join(turn['feedback'])}"
    taken = [event["word"] for event in outcome.of("rejected") if event["word"] not in game.rejected]
    return f"{taken[0]} was not rejected" if taken else ""


def _was_played(turn: dict[str, Any], game: Game) -> bool:
    """A turn that is marked unsure vouches only for its word, and any other only for the boards in view."""
    return any(
        turn["word"] == word
        and (turn.get("unsure") or tuple(turn["feedback"]) == feedback[: len(turn["feedback"])])
        for word, feedback in zip(game.guesses, game.feedback, strict=True)
    )
