"""Ends a game once its outcome is known, and nothing that the game may yet do could change that."""

from bot.loop.counsel.questions import Chosen
from bot.loop.entry.gate import Hindrance
from bot.loop.events import Evidence
from bot.loop.machine import clearing, ending, keys, scouting
from bot.loop.machine.state import Diagnosing, Game, Moment, Paused, Scouting, State, Step
from bot.loop.outcome import is_out_of_rows, may_be_an_anagram, outcome
from bot.loop.rows.view import Match


def advance(state: State, moment: Moment) -> Step | None:
    game = state.playing
    is_closed = _ignores_letters(state, moment) or is_out_of_rows(game.whole, moment.scene)
    words = game.words if state.language.is_settled else None
    found = outcome(game.whole, moment.scene, words, is_closed=is_closed)
    if found is None or (found.evidence is Evidence.DEDUCED and clearing.may_yet_uncover(state, moment)):
        return None
    if found.evidence is Evidence.SEEN and _may_go_on(state, moment):
        return None
    if scouting.is_due(game, found, moment):
        return Step(state.to(Scouting(found)))
    return ending.ended(state, moment, found)


def _ignores_letters(state: State, moment: Moment) -> bool:
    """Whether a board in plain view has ignored several letters, with no sign that they went elsewhere."""
    phase, game = state.phase, state.playing
    # A text box that does not read back says nothing about the board.
    if not (game.entry.shows_in_row and isinstance(phase, Paused) and phase.reason is Hindrance.UNANSWERED):
        return False
    return not (keys.may_be_users(state, moment) or keys.hindrance(state, moment) or game.ledger.view.text)


def _may_go_on(state: State, moment: Moment) -> bool:
    """A green row that could be an anagram is a win once the game hails it, or ignores the next letter."""
    game, answer = state.playing, moment.answer
    if not may_be_an_anagram(game.whole.rows, game.words) or _is_hailed(game, moment):
        return False
    is_wordless = isinstance(answer, Chosen) and answer.advice is None
    is_ignored = isinstance(state.phase, Diagnosing) and not (
        game.contact.is_users or game.contact.echo or keys.hindrance(state, moment)
    )
    return not (is_wordless or is_ignored)


def _is_hailed(game: Game, moment: Moment) -> bool:
    ledger, news, sight = game.ledger, moment.scene.news, game.ledger.view.sight
    if ledger.praise.first_seen == ledger.rows.played:
        return True
    # A loser gets a message too, and another tab changes the window as much as any dialog.
    is_telling = ledger.rows.played < ledger.row_limit and ledger.view.match is not Match.OTHER
    return is_telling and sight.intact_tiles > 0 and news is not None and news.is_notice(sight.row_height)
