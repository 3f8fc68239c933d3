"""Games that show the letters found so far in each fresh row, for typing to replace."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.ways import Line
from bot.loop.lessons import Hints
from bot.loop.machine import accounting, keys
from bot.loop.machine.state import Game, Moment, Sent, State, Step, Typing
from bot.loop.scene.requests import Mark


def noticing(state: State, phase: Typing) -> State:
    """Letters that nobody typed, each under a played one, were carried down by the game."""
    game = state.playing
    is_fresh = game.false_starts == 1 and not (game.refusals_in_row or game.contact.is_users)
    if game.lessons.hints is not Hints.NONE or not (is_fresh and game.keying.has_answered and game.needs_row):
        return state
    text, words = game.ledger.view.text if phase.keys <= 1 else "", game.ledger.rows.words
    # A test letter, which is the last of the word before, may have come late.
    is_late = game.keying.has_lost_keys or "".join(words).endswith(text[:1])
    own = max(len(game.lessons.given), is_late) + phase.keys
    strange = [(place, c) for place, c in enumerate(text) if place >= own and c != " "]
    is_carried = all(any(word[place] == c for word in words) for place, c in strange)
    return state.with_lessons(hints=Hints.SHOWING) if strange and is_carried else state


def own_part(game: Game, phase: Typing, line: Line) -> Line:
    """What stands beyond the bot's own letters is only a hint."""
    if game.lessons.hints is not Hints.SHOWING:
        return line
    return Line(*[min(line.right, max(phase.reach, len(game.lessons.given)))] * 2)


def uncovering(state: State, phase: Typing, moment: Moment) -> Step | None:
    """A Backspace may leave a hint that looks just like its letter, so a refused word is erased by count."""
    game = state.playing
    if game.lessons.hints is not Hints.COVERED or not game.contact.is_proven or game.contact.needs_click:
        return None
    if moment.now - game.keying.sent_at < game.keying.patience(0):
        return Step(state, (Wait(timing.FRAME),))
    if phase.stuck >= len(phase.word):
        return Step(state.with_lessons(hints=Hints.SHOWING).to(Typing(phase.word, moment.now)))
    erasing = replace(phase, sent=None, stuck=phase.stuck + 1, unaccounted=BACKSPACE)
    return accounting.guarding(state, moment) or keys.send(state, erasing, moment, BACKSPACE, Mark())


def has_replaced_one(game: Game, sent: Sent, line: Line) -> bool:
    """Whether the very first letter has taken the place of one that stood there."""
    is_first = not (game.keying.has_answered or game.contact.owns_row or game.contact.is_users)
    is_in_place = (sent.before.shown, line.shown, sent.key) == (1, 1, game.ledger.view.text)
    return is_first and is_in_place and game.entry.shows_in_row


def is_disproved(game: Game, sent: Sent) -> bool:
    """Whether a word's first letter has landed after what passed for a hint."""
    came_after_it = not sent.before.shown and game.ledger.view.text[1:] == sent.key
    return game.lessons.hints is Hints.SHOWING and came_after_it
