"""The last things to try where letters do not reach the board, and the reason to stop with."""

from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, keys
from bot.loop.machine.state import Choosing, Moment, State, Step, Typing
from bot.loop.scene.model import Page
from solver.game.alphabets import unaccented

_MOST_IGNORED_LETTERS = 3
# Keys for each letter of one word.
_BEFORE_FINDING_ANEW, _BEFORE_GIVING_UP = 6, 14


def untypable(state: State, moment: Moment, letter: str) -> Step:
    """The keyboard layout lacks this letter, so the game's own keys must do."""
    state, game = keys.with_screen_keys(state, moment), state.playing
    if moment.scene.keys is None:
        return Step(state, keys.looking_for_keys(state))
    page = moment.scene.page
    if page and (step := clearing.attempt_for_keys(state, page, letter, moment)):
        return step
    if letter in keys.spots(state):
        notice = Notice(f"Your keyboard layout has no '{letter}', so clicking the game's own key for it.")
        return Step(state, (), (notice,)) if game.keying.has_answered else keys.clicking(state)
    # A game that takes our keys and shows no others is hardly in a language that needs them.
    is_probe = moment.settings.detects_language and game.lessons.refusals and not game.ledger.rows.played
    is_accented = unaccented(letter).isascii()
    if (keys.spots(state) or is_probe or is_accented) and (step := ignoring(state, letter)):
        return step
    cure = "bring the game's own keyboard into view, or use --dry-run and type yourself"
    cause = f"The letter '{letter}' cannot be typed with this keyboard layout, and no key for it is in view"
    return ending.stop(state, moment, f"{cause}; {cure}.")


def ignoring(state: State, letter: str) -> Step | None:
    """Choose a word without this letter."""
    ignored = state.playing.lessons.ignored_letters
    was_taken = letter in "".join(state.playing.ledger.rows.words)
    if len(ignored) >= _MOST_IGNORED_LETTERS or letter in ignored or was_taken:
        return None
    return Step(state.with_lessons(ignored_letters=ignored | {letter}).to(Choosing()))


def after_many_keys(state: State, phase: Typing, moment: Moment) -> Step | None:
    """A row that never comes right may be read a little off its place, so the board is found anew once."""
    game, share = state.playing, phase.keys / len(phase.word)
    if share > _BEFORE_FINDING_ANEW and game.needs_row and not game.misreadings:
        return ending.leave(state, moment)
    return unanswered(state, moment) if share > _BEFORE_GIVING_UP else None


def unanswered(state: State, moment: Moment, page: Page | None = None) -> Step:
    return ending.stop(state, moment, (page and _cause_on(page, state)) or _cause(state))


def _cause_on(page: Page, state: State) -> str:
    if page.has_digit_pad and not state.language.kind:
        return "This game takes digits and not letters; name its kind with --words, as in --words digits."
    if page.has_dialog:
        return "A dialog on the game's page has the keys; close it, and run this again."
    if page.text_boxes and state.playing.entry.shows_in_row:
        return "The board does not answer keys; if it is a game that uses a text box, give --text-box."
    return ""


def _cause(state: State) -> str:
    game = state.playing
    if not game.entry.shows_in_row:
        return "The text box does not read back as typed; zoom in with Ctrl and plus, or use --dry-run."
    other_way = "clicking its keyboard did not help" if keys.spots(state) else "it shows no keyboard to click"
    if game.screen_keys and game.screen_keys.caps_lock:
        return f"The row does not read back as typed (Caps Lock is on), and {other_way}; turn Caps Lock off."
    if not game.keying.has_answered and not game.ledger.view.text:
        cause = "it may be only a picture, or need another alphabet (give --lang, and use its layout)"
        return f"The board does not answer keys, and {other_way}; {cause}."
    return f"The row does not read back as typed, and {other_way}; check your keyboard layout."
