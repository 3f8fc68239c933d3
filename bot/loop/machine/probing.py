"""Finds slots that have no border by typing, since each letter shows where it lands."""

from dataclasses import replace

from bot.desktop.geometry import Rect
from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.machine import dead_ends, ending, keys, text_box
from bot.loop.machine.state import Moment, Probing, State, Step
from bot.loop.scene.requests import Compare, LaySlots, Mark, ReadPages
from vision.slots.model import COLUMNS

_PITCHES = (1.3, 6)
"""From one slot to the next, in heights of a letter. In a line of text they are closer."""
_NO_BOARD = "No board is in view, and a test letter showed in no slot; bring the board into view."


def advance(state: State, phase: Probing, moment: Moment) -> Step:
    news, keying = moment.scene.news, state.playing.keying
    look = Compare(())
    if news is None:
        return Step(state, (look,))
    if phase.is_over:
        return _taking_back(state, phase, moment).asking(look)
    if phase.sent > len(phase.rows[0]):
        has_shown = bool(news.marks) and news.still >= timing.LASTING
        if not has_shown and moment.now - keying.sent_at < timing.CARET_BLINK:
            return Step(state, (look, Wait(timing.FRAME)))
        rows = tuple((*row, mark) for row in phase.rows for mark in news.marks if _follows(row, mark))
        if rows and len(rows[0]) < max(COLUMNS):
            return Step(state.to(replace(phase, rows=rows)), (look,))
        if len(phase.rows[0]) >= min(COLUMNS) and not rows:
            return ending.leave(state, moment).asking(LaySlots(phase.rows[0]))
        return Step(state.to(replace(phase, is_over=True)), (look,))
    letter = phase.word[phase.sent % len(phase.word)]
    if not keys.can_send(state, moment, letter):
        return dead_ends.untypable(state, moment, letter).asking(look)
    return keys.send(state, replace(phase, sent=phase.sent + 1), moment, letter, Mark()).asking(look)


def _follows(row: tuple[Rect, ...], mark: Rect) -> bool:
    if not row:
        return True
    last, height = row[-1], max(row[-1].height, mark.height)
    is_level = abs(mark.centre.y - last.centre.y) < height / 2
    return is_level and _PITCHES[0] * height <= mark.centre.x - last.centre.x <= _PITCHES[1] * height


def _taking_back(state: State, phase: Probing, moment: Moment) -> Step:
    if not phase.sent:
        if moment.scene.pages is None:
            return Step(state, (ReadPages(state.playing.window, is_urgent=True),))
        return text_box.trying_undrawn(state, moment.scene.page, moment) or ending.stopped(state, _NO_BOARD)
    return keys.send(state, replace(phase, sent=phase.sent - 1), moment, BACKSPACE)
