"""Ends a game once its outcome is known, and nothing that the game may yet do could change that."""

from bot.interpret import is_correct_by, is_green
from bot.loop import timing
from bot.loop.counsel.questions import Chosen
from bot.loop.entry.gate import Hindrance
from bot.loop.events import Evidence
from bot.loop.machine import clearing, ending, keys, scouting
from bot.loop.machine.state import Diagnosing, Game, Moment, Paused, State, Step, Typing
from bot.loop.outcome import is_out_of_rows, may_be_an_anagram, outcome
from bot.loop.scene.model import Page
from bot.loop.scene.requests import Compare

_UNHAILED = (
    "The game is probably won, but it has not said so, and the last word has an anagram; "
    "pin a palette in the config to settle such rows."
)


def advance(state: State, moment: Moment) -> Step | None:
    game = state.playing
    is_closed = _ignores_letters(state, moment) or is_out_of_rows(game.whole, moment.scene)
    words = game.words if state.language.is_settled or game.ledger.praise.is_games_own else None
    found = outcome(game.whole, moment.scene, words, is_closed=is_closed)
    if found is None or (found.evidence is Evidence.DEDUCED and clearing.may_yet_uncover(state, moment)):
        return None
    if found.evidence is Evidence.SEEN and _may_go_on(state, moment):
        # With no hands it cannot ask, and a player who has won types no more.
        is_left = not moment.settings.has_hands and moment.scene.calm.steady >= timing.LEFT_ALONE
        return ending.stopped(state, _UNHAILED) if is_left else None
    if scouts := scouting.beginning(game, found, moment):
        return Step(state.to(scouts), (Compare(()),))
    return ending.ended(state, moment, found)


def _ignores_letters(state: State, moment: Moment) -> bool:
    """Whether a board in plain view has ignored several letters, with no sign that they went elsewhere."""
    phase, game = state.phase, state.playing
    # A text box that does not read back says nothing about the board.
    if not (game.entry.shows_in_row and isinstance(phase, Paused) and phase.reason is Hindrance.UNANSWERED):
        return False
    return not (keys.may_be_users(state, moment) or keys.hindrance(state, moment) or game.ledger.view.text)


def _may_go_on(state: State, moment: Moment) -> bool:
    """A row that could be an anagram is a win once the game hails it, or takes no more letters."""
    game, answer = state.playing, moment.answer
    signs, rows = state.signs, game.whole.rows
    last = rows.boards[0][-1].looks[0]
    # A game that gave green another meaning would have to say so.
    is_said = is_green(last) and is_correct_by(state.legend, last)
    is_known = is_said or (signs.has_studied and not signs.has_legend)
    if is_known or not may_be_an_anagram(rows, game.words) or _is_hailed(state, moment):
        return False
    is_wordless = isinstance(answer, Chosen) and answer.advice is None
    return not (is_wordless or _has_stopped_growing(game, moment) or _ignores_the_test(state, moment))


def _is_hailed(state: State, moment: Moment) -> bool:
    """Any row can come with a message or a dialog, so it takes praise, or an end with rows to spare."""
    ledger, page = state.playing.ledger, moment.scene.page
    # A loser gets statistics and an end too.
    may_have_lost = ledger.rows.played >= ledger.row_limit
    if ledger.praise.first_seen == ledger.rows.played and (ledger.praise.is_outright or not may_have_lost):
        return True
    if page is None or may_have_lost or not page.is_tab_of(ledger.title, ledger.view.sight):
        return False
    return ledger.view.is_emptied or (page.has_dialog and bool(page.new_game or _stays(state, page, moment)))


def _stays(state: State, page: Page, moment: Moment) -> bool:
    """Whether a dialog that asks nothing has outlasted the ways to close it."""
    phase, sight = state.phase, state.playing.ledger.view.sight
    has_lasted = isinstance(phase, Paused) and moment.now - phase.since >= timing.AFTERMATH
    return has_lasted and sight.intact_tiles > 0 and not (page.users_areas or page.users_button)


def _has_stopped_growing(game: Game, moment: Moment) -> bool:
    ledger, scene = game.ledger, moment.scene
    is_short = game.needs_row and not ledger.view.next_row and ledger.rows.played < ledger.row_limit
    is_bare = ledger.view.is_clear and scene.has_room_below and scene.calm.steady >= timing.END_DIALOG
    return is_short and is_bare and ledger.bearings.row_limit is None


def _ignores_the_test(state: State, moment: Moment) -> bool:
    """One letter may be lost, so a second follows, unless the user could have moved the focus unheard."""
    phase, contact = state.phase, state.playing.contact
    misses = phase.resume.misses if isinstance(phase, Diagnosing) and isinstance(phase.resume, Typing) else 0
    is_astray = contact.is_users or contact.echo or keys.hindrance(state, moment)
    return misses >= (1 if keys.is_blind(state, moment) else 2) and not is_astray
