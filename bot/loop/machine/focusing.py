"""Gives the game the focus, and then makes sure that it is the game that it seemed to be."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import Wait
from bot.loop.counsel.questions import Likeliest
from bot.loop.entry.contact import Grip
from bot.loop.machine import ending, keys, language
from bot.loop.machine.state import Choosing, Focusing, Game, Moment, State, Step
from bot.loop.rows.following import keeps_colours
from bot.loop.rows.scored import CREDIBLE
from bot.loop.scene.joining import contenders
from bot.loop.scene.model import Find, Focus
from bot.loop.scene.requests import Survey

MOST_MISREADINGS = 3


def advance(state: State, phase: Focusing, moment: Moment) -> Step:
    game, scene = state.playing, moment.scene
    if game.words is None and game.ledger.rows.win_chance >= CREDIBLE:
        # Its words may show it to be won already, and then it needs no click.
        if isinstance(moment.answer, Likeliest):
            return language.adopt(state, moment.answer, moment)
        return Step(state, (language.question(state, moment),))
    if phase.clicked_at is None:
        # What the user did before this click was not in the bot's way. The address bar may have the keys
        # even in a window that has the focus, so the click is never left out.
        state = state.with_contact(heard=scene.desk.heard, grip=Grip.UNPROVEN)
        return keys.refocus(state, replace(phase, clicked_at=moment.now), moment)
    if scene.finds is not None:
        is_other = is_misread(game, scene.finds) or _was_partly_hidden(game, scene.finds)
        return ending.leave(state, moment) if is_other else Step(state.to(Choosing()))
    waited = moment.now - phase.clicked_at
    is_due = scene.desk.focus(game.window) is not Focus.OTHER or waited >= timing.FOCUS_DELAY
    if is_due and waited >= (timing.REPAINT if not game.find.is_overlapped else timing.AFTER_ATTEMPT):
        return Step(state, (Survey(is_urgent=True),))
    return Step(state, (Wait(timing.poll_interval(waited)),))


def is_misread(game: Game, finds: tuple[Find, ...]) -> bool:
    """Whether a fresh look shows more columns, boards or paint in their place, or a row above."""
    top = game.ledger.view.sight.rect.y - game.ledger.view.sight.row_height // 2
    return any(
        find.sight.boards[0].cols > game.length
        or len(find.sight.boards) > len(game.ledger.rows.boards)
        or (find.sight.rect.y < top and not game.keying.has_answered)
        or (game.ledger.is_unpainted and not keeps_colours(find.sight.boards[0], game.ledger.rows, 0, 0))
        for find in _in_its_place(game, finds)
    )


def has_slipped(game: Game, finds: tuple[Find, ...]) -> bool:
    """Whether a fresh look has the board a little apart from where it is being read."""
    ours = game.ledger.view.sight.rect
    return any(find.sight.rect != ours and find.reading.at_rest for find in _in_its_place(game, finds))


def _was_partly_hidden(game: Game, finds: tuple[Find, ...]) -> bool:
    """Whether the first look had another window's edge for the page, or for the end of the board."""
    first = game.find.sight
    return game.find.is_overlapped and any(
        (find.sight.rect, find.sight.page) != (first.rect, first.page) for find in _in_its_place(game, finds)
    )


def _in_its_place(game: Game, finds: tuple[Find, ...]) -> list[Find]:
    if game.misreadings >= MOST_MISREADINGS:
        return []
    ours = game.ledger.view.sight.rect
    games = contenders(finds)
    return [find for find in games if find.window == game.window and find.sight.rect.overlap(ours).area]
