"""Games that show the letters found so far in each fresh row, for typing to replace."""

from dataclasses import replace

from bot.desktop.interface import BACKSPACE
from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.entry.ways import Line
from bot.loop.lessons import Hints
from bot.loop.machine import accounting, keys
from bot.loop.machine.state import Game, Moment, Sent, State, Step, Typing
from bot.loop.rows.scored import plausible
from bot.loop.scene.requests import Mark
from bot.loop.scene.sight import UNREADABLE, is_intact
from solver.game.rules import CORRECT


def noticing(state: State, phase: Typing) -> State:
    """Letters that nobody typed, each under a correct one, were carried down by the game."""
    game = state.playing
    is_fresh = (
        game.false_starts == 1 and phase.keys <= 1 and not (game.refusals_in_row or game.contact.is_users)
    )
    if game.lessons.hints is not Hints.NONE or not (is_fresh and game.keying.has_answered and game.needs_row):
        return state
    strange = _untyped(game, phase)
    return state.with_lessons(hints=Hints.SHOWING) if strange and _are_hints(strange, game) else state


def _are_hints(strange: set[tuple[int, str]], game: Game) -> bool:
    """Besides those found, there may be a star of a picture behind the tiles."""
    extra = [letter for _, letter in strange - _found(game)]
    return not extra or (extra == [UNREADABLE] and is_intact(game.ledger.view.next_row))


def _untyped(game: Game, phase: Typing) -> set[tuple[int, str]]:
    """The row's letters, each with its place, that are neither given, the bot's own nor a caret."""
    text = game.ledger.view.text
    # A test letter, which is the last of the word before, may have come late.
    is_late = game.keying.has_lost_keys or "".join(game.ledger.rows.words).endswith(text[:1])
    own = max(len(game.lessons.given), is_late) + phase.keys
    strange = {(place, c) for place, c in enumerate(text) if place >= own and c != " "}
    return set() if len(strange) == 1 and game.ledger.view.ends_in_a_bar and " " not in text else strange


def _found(game: Game) -> set[tuple[int, str]]:
    clues = (clue for meaning in plausible(game.ledger.rows.meanings) for clue in meaning.boards[0][0].clues)
    return {(n, clue.word[n]) for clue in clues for n, mark in enumerate(clue.feedback) if mark == CORRECT}


def may_hide_a_lost_key(game: Game, word: str) -> bool:
    """Whether the row would have looked full without the word's last letter."""
    return game.lessons.hints is Hints.SHOWING and (len(word) - 1, word[-1:]) in _found(game)


def own_part(game: Game, phase: Typing, line: Line) -> Line:
    """What stands beyond the bot's own letters is only a hint."""
    if game.lessons.hints is not Hints.SHOWING:
        return line
    return Line(*[min(line.right, max(phase.reach, len(game.lessons.given)))] * 2)


def covered(state: State) -> State:
    """A refused word now lies over the hints."""
    is_showing = state.playing.lessons.hints is Hints.SHOWING
    return state.with_lessons(hints=Hints.COVERED) if is_showing else state


def uncovering(state: State, phase: Typing, moment: Moment) -> Step | None:
    """A Backspace may leave a hint that looks just like its letter, so a refused word is erased by count."""
    game = state.playing
    if game.lessons.hints is not Hints.COVERED or not game.contact.is_proven or game.contact.needs_click:
        return None
    if moment.now - game.keying.sent_at < game.keying.patience(0):
        return Step(state, (Wait(timing.FRAME),))
    if phase.uncovered >= len(phase.word):
        return Step(state.with_lessons(hints=Hints.SHOWING).to(Typing(phase.word, moment.now)))
    erasing = replace(phase, sent=None, uncovered=phase.uncovered + 1, unaccounted=BACKSPACE)
    return accounting.guarding(state, moment) or keys.send(state, erasing, moment, BACKSPACE, Mark())


def has_replaced_one(game: Game, sent: Sent, line: Line) -> bool:
    """Whether the very first letter has taken the place of one that stood there."""
    is_first = not (game.keying.has_answered or game.contact.owns_row or game.contact.is_users)
    is_in_place = (sent.before.shown, line.shown, sent.key) == (1, 1, game.ledger.view.text)
    return is_first and is_in_place and game.entry.shows_in_row


def correcting(state: State, phase: Typing, sent: Sent, line: Line) -> Step | None:
    """For a letter that has not shown in its place, but in another."""
    game, text = state.playing, state.playing.ledger.view.text
    afresh = replace(phase, sent=None, reach=0, stuck=0, uncovered=0)
    if game.lessons.hints is not Hints.SHOWING:
        is_replaced = text == sent.key != sent.text and (0, sent.text) in _found(game)
        return Step(state.with_lessons(hints=Hints.COVERED).to(afresh)) if is_replaced else None
    if line.right < sent.before.right:
        # An earlier key was lost on a hint of the same letter.
        return Step(state.with_game(keying=game.keying.slowed()).with_lessons(hints=Hints.COVERED).to(afresh))
    is_beyond = (
        len(text) > phase.reach and text[-1] == sent.key and (len(text) - 1, sent.key) not in _found(game)
    )
    return Step(state.with_lessons(hints=Hints.NONE).to(afresh)) if is_beyond else None
