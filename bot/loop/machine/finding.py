"""Waits for a game to show, clears the way to it, and joins it."""

from dataclasses import replace

from bot.loop import timing
from bot.loop.actions import OpenUrl
from bot.loop.counsel.questions import Language
from bot.loop.entry.contact import Contact
from bot.loop.entry.keying import Keying
from bot.loop.machine import arriving, asking, ending, language, picking, text_box, trust
from bot.loop.machine.state import Choosing, Finding, Focusing, Game, Moment, Opening, State, Step
from bot.loop.machine.trust import Trust
from bot.loop.rows.book import Book
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene import joining
from bot.loop.scene.model import Find, Focus, Page
from bot.loop.scene.requests import Follow, ReadPages, Survey, UseLanguage
from solver.game.kinds import kind_named
from solver.words.lexicon import USUAL_LENGTH

_ALPHABETS = ("ru", "uk", "el", "pl", "tr", "sv", "cs", "equations")


def advance(state: State, phase: Finding, moment: Moment) -> Step:
    phase = _with_answers(phase, moment)
    state = asking.with_click(state.to(phase), phase, moment)
    if moment.settings.url and state.opening is None:
        return _open_url(state, phase, moment, moment.settings.url)
    if phase.finds is None:
        return Step(state, (Survey(is_urgent=True),))
    wanted = [find for find in phase.finds if _is_wanted(state, phase, find, moment)]
    doubted = [f for f in wanted if trust.in_board(state, f, phase.page_of(f), moment) is Trust.NONE]
    if moment.settings.has_hands and phase.pages is None and joining.contenders(doubted):
        return Step(state, (ReadPages(is_urgent=True),))
    return (
        _getting_in(state, phase, [find for find in wanted if find not in doubted], moment)
        or _in_another_alphabet(state, phase, wanted, moment)
        or asking.waiting(state, phase, doubted, moment)
    )


def _getting_in(state: State, phase: Finding, trusted: list[Find], moment: Moment) -> Step | None:
    games = joining.contenders(trusted, is_pointed_out=moment.settings.is_pointed_out)
    unfinished = list(filter(joining.is_unfinished, games))
    if len(unfinished) == 1 and picking.is_whole(unfinished[0], moment):
        return _join(state, unfinished[0], phase, moment)
    if len(unfinished) > 1 and phase.has_lasted(moment):
        choice = f"choose one with {joining.regions(games)}"
        return ending.stopped(state, f"There are {len(games)} unfinished games on screen; {choice}.")
    if moment.settings.has_hands and (step := arriving.attempt(state, phase, moment)):
        return step
    find = picking.lesser_game(state, phase, trusted, moment)
    return _join(state, find, phase, moment) if find else None


def _in_another_alphabet(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Step | None:
    """A board that is all in view and yet unsure may have rows, or keys, in another alphabet."""
    languages = (*_ALPHABETS, moment.settings.lang)
    if phase.pages is None or not moment.settings.detects_language or phase.alphabets_tried == len(languages):
        return None
    # Rows of strange letters may not pass for a board at all.
    is_bare = not finds and any(page.names_a_game and not page.has_dialog for page in phase.pages)
    is_foreign = phase.has_lasted(moment) and (is_bare or any(find.sight.is_intact for find in finds))
    if joining.contenders(finds) or not (is_foreign or phase.alphabets_tried):
        return None
    name = languages[phase.alphabets_tried]
    kind = kind_named(name)
    phase = replace(phase, finds=None, alphabets_tried=phase.alphabets_tried + 1)
    other = Language(state.language.code if kind else name, kind)
    return Step(state.to(phase, language=other), (UseLanguage(name),))


def _with_answers(phase: Finding, moment: Moment) -> Finding:
    scene = moment.scene
    if scene.finds is not None:
        if phase.finds is None or _outline(scene.finds) != _outline(phase.finds):
            phase = replace(phase, pages=None, unchanged_since=moment.now)
        phase = replace(phase, finds=scene.finds)
    return phase if scene.pages is None else replace(phase, pages=scene.pages)


def _outline(finds: tuple[Find, ...]) -> list[object]:
    return [(find.window, find.sight.rect, find.reading.at_rest, joining.words_of(find)) for find in finds]


def _open_url(state: State, phase: Finding, moment: Moment, url: str) -> Step:
    if phase.finds is None or phase.pages is None:
        return Step(state, (Survey(is_urgent=True), ReadPages(is_urgent=True)))
    boards = frozenset((find.window, find.sight.rect, find.title) for find in phase.finds)
    opening = Opening(boards, frozenset(map(trust.identity, phase.pages)), moment.scene.desk.heard)
    return Step(state.to(Finding(moment.now), opening=opening), (OpenUrl(url),))


def _is_wanted(state: State, phase: Finding, find: Find, moment: Moment) -> bool:
    """Whether it is neither the game that has just ended nor one from before the URL was opened."""
    earlier = state.earlier
    if state.is_earlier_over and earlier:
        old = earlier.ledger.rows.words
        return find.window == earlier.window and (not old or joining.words_of(find)[: len(old)] != old)
    is_old = state.opening is not None and (find.window, find.sight.rect, find.title) in state.opening.boards
    has_loaded = moment.now - phase.since >= min(timing.PAGE_LOAD, moment.settings.wait)
    # The browser comes to the front when it opens a page, which may be the very one that it showed before.
    is_in_front = moment.scene.desk.focus(find.window) is not Focus.OTHER
    return not is_old or earlier is not None or (has_loaded and is_in_front)


def _join(state: State, find: Find, phase: Finding, moment: Moment) -> Step:
    settings, page = moment.settings, phase.page_of(find)
    earlier = None if state.is_earlier_over else state.earlier
    game = _going_on_from(state, _game_of(find, page, earlier, moment))
    grid = find.sight if find.sight.boards else None
    wants_box = settings.has_hands and (settings.has_text_box or grid is None)
    if page and wants_box and (box := text_box.games_box(state, page, grid, moment)):
        game = text_box.using(game, box)
    state = language.having_read(state, [page]) if page else state
    signs = replace(state.signs, has_studied=False) if game.misreadings else state.signs
    first = Focusing(moment.now) if settings.has_hands else Choosing()
    # What was tried on a dialog that is still there is not tried again first.
    state = state.to(first, game=game, signs=signs, attempts=state.attempts if game.misreadings else ())
    return Step(state, (Follow(find.sight, find.window),))


def _game_of(find: Find, page: Page | None, earlier: Game | None, moment: Moment) -> Game:
    settings = moment.settings
    ledger = Ledger.of(find, moment.reader, is_pointed_out=settings.is_pointed_out)
    if earlier and earlier.contact.owns_row:
        ledger = ledger.without_draft(earlier.ledger)
    stated = settings.length or text_box.stated_length(page, moment) or USUAL_LENGTH
    length = find.sight.boards[0].cols if find.sight.boards else stated
    pages = joining.pages_of(find) if settings.has_hands and not settings.is_pointed_out else 0
    return Game(
        find,
        length,
        ledger,
        Contact(moment.scene.desk.heard),
        Keying(settings.key_seconds),
        joined_at=ledger.rows.played,
        book=Book.of(ledger.rows, pages) if pages else None,
    )


def _going_on_from(state: State, game: Game) -> Game:
    earlier = state.earlier
    if earlier is None:
        return game
    if state.is_earlier_over:
        # The next game takes its keys as the last one did.
        lessons = replace(game.lessons, ignored_letters=earlier.lessons.ignored_letters)
        return replace(game, keying=earlier.keying, entry=earlier.entry, lessons=lessons)
    told = earlier.told
    if earlier.length == game.length and game.ledger.rows.words[:told] == earlier.ledger.rows.words[:told]:
        game = replace(game, told=told, joined_at=earlier.joined_at, lessons=earlier.lessons)
        if earlier.keying.has_answered and earlier.needs_row:
            game = replace(game, entry=earlier.entry)
        if game.ledger.rows.words == earlier.ledger.rows.words:
            game = game.beside(earlier.above, earlier.below)
    # What has come into an empty row since, such as a hint, is not the bot's.
    is_own = earlier.contact.owns_row and bool(earlier.ledger.view.text or not game.ledger.view.text)
    contact = replace(earlier.contact.interrupted(), owns_row=is_own)
    return replace(game, misreadings=earlier.misreadings + 1, contact=contact)
