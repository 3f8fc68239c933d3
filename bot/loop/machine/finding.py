"""Waits for a game to show, clears the way to it, and joins it."""

from dataclasses import replace

from bot.interpret import Reading
from bot.loop import timing
from bot.loop.actions import Action, OpenUrl, Wait
from bot.loop.entry.contact import Contact
from bot.loop.entry.keying import Keying
from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, text_box
from bot.loop.machine.belonging import identity, is_games_window
from bot.loop.machine.state import Choosing, Finding, Focusing, Game, Moment, Opening, State, Step
from bot.loop.rows.book import Book
from bot.loop.rows.following import keeps_colours
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene import joining
from bot.loop.scene.model import Find, Focus
from bot.loop.scene.requests import Follow, ReadPages, Survey, UseLanguage
from bot.loop.scene.sight import Sight
from solver.game.rules import usual_turns
from solver.words.lexicon import USUAL_LENGTH

_BOARD = "a board (open a game, and close any dialog over it)"
_FRESH_BOARD = "a fresh board (start the next game)"
_EVERY_BOARD = "every board of this game to be in view (zoom out with Ctrl and minus)"
_OTHER_ALPHABETS = ("ru", "uk", "pl", "tr", "sv")
# In desktop units.
_SLACK = 4


def advance(state: State, phase: Finding, moment: Moment) -> Step:
    settings, now = moment.settings, moment.now
    phase = _with_answers(phase, moment)
    state = state.to(phase)
    if settings.url and state.opening is None:
        return _open_url(state, phase, moment, settings.url)
    if phase.finds is None:
        return Step(state, (Survey(is_urgent=True),))
    finds = [find for find in phase.finds if _is_wanted(state, find, moment)]
    games = joining.contenders(finds, is_pointed_out=settings.is_pointed_out)
    has_lasted = now - phase.unchanged_since >= min(timing.GRACE, settings.wait)
    wanted = _FRESH_BOARD if state.is_earlier_over else _BOARD
    if len(games) > 1 and joining.is_unfinished(games[0]):
        if has_lasted:
            regions = joining.regions(games)
            return ending.stopped(
                state,
                f"There are {len(games)} unfinished games on screen; choose one with {regions}.",
            )
    elif not settings.is_pointed_out and any(
        joining.lacks_boards(find) and not _pages_of(find, moment) for find in games or finds
    ):
        wanted = _EVERY_BOARD
    elif games and joining.is_unfinished(games[0]) and not _needs_page(games[0], moment):
        return _join(state, games[0], phase, moment)
    # The pages have to be read before anything less than a whole unfinished game is believed.
    if (
        settings.has_hands
        and moment.scene.finds is not None
        and (step := clearing.uncovering(state, phase, moment))
    ):
        return step
    if (
        settings.has_hands
        and moment.scene.pages is not None
        and (step := clearing.attempt_on_arrival(state, phase, moment))
    ):
        return step
    if wanted != _EVERY_BOARD and (
        find := _second_best(state, phase, finds, games, moment, has_lasted=has_lasted)
    ):
        return _join(state, find, phase, moment)
    if (
        (has_lasted or phase.alphabets_tried)
        and not games
        and phase.pages is not None
        and (step := _in_another_alphabet(state, phase, finds, moment))
    ):
        return step
    blocking = next(
        (
            page
            for page in phase.pages or ()
            if page.users_button and is_games_window(state, page, phase.finds, moment)
        ),
        None,
    )
    wanted = clearing.yours_to_press(blocking) if blocking and not state.is_earlier_over else wanted
    began = max((phase.since, *(attempt.at for attempt in state.attempts[:1])))
    if now - began >= settings.wait + (timing.GRACE if games or any(map(joining.is_bare_row, finds)) else 0):
        return ending.stopped(state, _none_in_time(phase, wanted, settings.wait))
    actions: tuple[Action, ...] = (Survey(), Wait(timing.SLOWEST_POLL))
    if settings.has_hands or games:
        actions += (
            ReadPages(
                is_urgent=phase.pages is None
                and now - phase.since < timing.PAGE_LOAD + 2 * len(state.attempts)
            ),
        )
    if (
        now - phase.since < timing.SILENT_WAIT + (timing.END_DIALOG if state.is_earlier_over else 0)
        or wanted == phase.announced
    ):
        return Step(state, actions)
    return Step(state.to(replace(phase, announced=wanted)), actions, (Notice(f"Waiting for {wanted}."),))


def _in_another_alphabet(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Step | None:
    """A board that is all in view and yet unsure may have rows, or keys, in another alphabet."""
    languages = (*_OTHER_ALPHABETS, moment.settings.lang)
    # Rows of strange letters may not pass for a board at all.
    is_bare = not finds and any(page.names_a_game and not page.has_dialog for page in phase.pages or ())
    is_foreign = phase.alphabets_tried > 0 or is_bare or any(find.sight.is_intact for find in finds)
    if not (moment.settings.detects_language and is_foreign) or phase.alphabets_tried == len(languages):
        return None
    lang = languages[phase.alphabets_tried]
    phase = replace(phase, finds=None, alphabets_tried=phase.alphabets_tried + 1)
    return Step(state.to(phase, signs=replace(state.signs, lang=lang)), (UseLanguage(lang),))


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
    opening = Opening(boards, frozenset(map(identity, phase.pages)), moment.scene.desk.heard)
    return Step(state.to(Finding(moment.now), opening=opening), (OpenUrl(url),))


def _is_wanted(state: State, find: Find, moment: Moment) -> bool:
    """Whether it is neither the game that has just ended nor one from before the URL was opened."""
    earlier, phase = state.earlier, state.phase
    assert isinstance(phase, Finding)
    if state.is_earlier_over and earlier:
        old = earlier.ledger.rows.words
        return find.window == earlier.window and (not old or joining.words_of(find)[: len(old)] != old)
    is_old = state.opening is not None and (find.window, find.sight.rect, find.title) in state.opening.boards
    has_loaded = moment.now - phase.since >= min(timing.PAGE_LOAD, moment.settings.wait)
    # The browser comes to the front when it opens a page, which may be the very one that it showed before.
    is_in_front = moment.scene.desk.focus(find.window) is not Focus.OTHER
    return not is_old or earlier is not None or (has_loaded and is_in_front)


def _pages_of(find: Find, moment: Moment) -> int:
    """How many pages the bot has to turn through; 0 for a game that is all in view."""
    can_turn = moment.settings.has_hands and not moment.settings.is_pointed_out
    return joining.pages_of(find) if can_turn else 0


def _needs_page(find: Find, moment: Moment) -> bool:
    """A few rows may be what a dialog or the fold leaves of a board, or a dialog's examples."""
    missing = usual_turns() - len(find.sight.boards[0].rows)
    is_cut = not find.has_room_below and (missing > 0 or not find.is_clear_below)
    is_short = (missing > 1 or is_cut) and not moment.settings.is_pointed_out
    return moment.settings.has_hands and (is_short or moment.settings.has_text_box)


def _second_best(
    state: State, phase: Finding, finds: list[Find], games: list[Find], moment: Moment, *, has_lasted: bool
) -> Find | None:
    """A short or finished board, one empty row, or a text box alone."""
    settings = moment.settings
    if phase.pages is None and (settings.has_hands or games):
        return None
    busy = {page.window for page in phase.pages or () if page.has_dialog or page.safe_buttons}

    def is_plain(find: Find) -> bool:
        # A dialog that cannot be cleared may be only a card around the game.
        return find.window not in busy or len(find.sight.boards[0].rows) >= usual_turns()

    if games and joining.is_unfinished(games[0]):
        return games[0] if len(games) == 1 and (is_plain(games[0]) or has_lasted) else None
    if games:
        finished = max(games, key=lambda find: find.sight.rect.area)
        is_calm = has_lasted and all(find.reading.at_rest for find in finds)
        if is_calm and is_plain(finished) and _takes_finished(state, finished, moment):
            return finished
    bare = [find for find in finds if joining.is_bare_row(find)]
    # Nothing says that it is a game, so it comes last. A form for a login code has six boxes.
    if (
        len(bare) == 1
        and has_lasted
        and (settings.is_pointed_out or bare[0].sight.boards[0].cols == USUAL_LENGTH)
    ):
        return bare[0]
    return _lone_box(state, phase, moment) if settings.has_text_box and not games else None


def _takes_finished(state: State, find: Find, moment: Moment) -> bool:
    settings = moment.settings
    if state.earlier and not state.is_earlier_over:
        return _continues(state.earlier.ledger, find)
    # One row alone is a logo far more often than a game that was won at once.
    if len(find.sight.boards[0].rows) == 1:
        return False
    # Someone who starts the dry run beside a finished game is about to open a new one.
    return settings.games == 1 and settings.wait != float("inf")


def _continues(ledger: Ledger, find: Find) -> bool:
    """Yesterday's game can start with the same word, so it must be in the place or the colours of ours."""
    rows, old = ledger.rows, ledger.view.sight
    if not rows.played or joining.words_of(find)[: rows.played] != rows.words:
        return False
    if len(find.sight.boards) != len(rows.boards) or abs(find.sight.rect.width - old.rect.width) > _SLACK:
        return False
    return find.sight.rect.overlap(old.rect).area > 0 or all(
        keeps_colours(find.sight.boards[number], rows, number, 0) for number in rows.unsolved_boards
    )


def _lone_box(state: State, phase: Finding, moment: Moment) -> Find | None:
    """A stand-in for a game that shows no grid until its first guess."""
    pages = [p for p in phase.pages or () if p.text_boxes and not p.has_dialog and not p.is_workplace]
    vouched = [page for page in pages if is_games_window(state, page, (), moment)]
    # On the flag's word alone, a box must hold no draft, and not be on a page from before the URL.
    blank = [page for page in pages if not state.opening and all(box.is_empty for box in page.text_boxes)]
    if len(pages := vouched or blank) != 1 or not moment.settings.has_hands:
        return None
    (page,) = pages
    sight = Sight((), page.content, (0, 0, 0), stand_in=text_box.nearest(page, page.content).rect)
    return Find(page.window, sight, Reading("none", at_rest=True), title=page.title)


def _join(state: State, find: Find, phase: Finding, moment: Moment) -> Step:
    settings, earlier = moment.settings, state.earlier
    ledger = Ledger.of(
        find, moment.knowledge.reader(state.signs.lang), is_pointed_out=settings.is_pointed_out
    )
    length = find.sight.boards[0].cols if find.sight.boards else settings.length or USUAL_LENGTH
    keying = Keying(settings.key_seconds)
    game = Game(find, length, ledger, Contact(moment.scene.desk.heard), keying, joined_at=ledger.rows.played)
    if pages := _pages_of(find, moment):
        game = replace(game, book=Book.of(ledger.rows, pages))
    if earlier and state.is_earlier_over:
        # The next game takes its keys as the last one did.
        game = replace(
            game,
            keying=earlier.keying,
            lessons=replace(game.lessons, ignored_letters=earlier.lessons.ignored_letters),
        )
    elif (
        earlier
        and earlier.length == length
        and ledger.rows.words[: earlier.told] == earlier.ledger.rows.words[: earlier.told]
    ):
        game = replace(game, told=earlier.told, joined_at=earlier.joined_at, lessons=earlier.lessons)
    if earlier and not state.is_earlier_over:
        game = replace(game, misreadings=earlier.misreadings + 1, contact=earlier.contact.interrupted())
    page = next((page for page in phase.pages or () if page.window == find.window), None)
    if settings.has_text_box and settings.has_hands and page and page.text_boxes:
        game = text_box.using(game, text_box.nearest(page, find.sight.rect))
    signs = replace(state.signs, has_studied=False) if earlier and not state.is_earlier_over else state.signs
    first = Focusing(moment.now) if settings.has_hands else Choosing()
    # What was tried on a dialog that is still there is not tried again first.
    attempts = state.attempts if game.misreadings else ()
    return Step(
        state.to(first, game=game, signs=signs, attempts=attempts), (Follow(find.sight, find.window),)
    )


def _none_in_time(phase: Finding, wanted: str, wait: float) -> str:
    finds, seconds = phase.finds or (), f"{wait:g} s"
    if wanted == _EVERY_BOARD:
        return f"Stopped after waiting {seconds} for {wanted}; give --region to play what is in view."
    if wanted != _BOARD:
        return f"Stopped after waiting {seconds} for {wanted}."
    if any(
        page.has_dialog and (page.names_a_game or any(f.window == page.window for f in finds))
        for page in phase.pages or ()
    ):
        return (
            f"No board could be read within {seconds}: a dialog is in the way; close it, and run this again."
        )
    if bare := list(filter(joining.is_bare_row, finds)):
        cure = f"to play it, give {joining.regions(bare)}"
        return f"An empty row is in view, with no sign that it is a game's; {cure}."
    if doubt := next((find.reading.reason for find in finds if not find.reading.at_rest), None):
        cure = "" if ";" in doubt else "; bring all of it into view, and close anything over it"
        return f"No board could be read within {seconds}: {doubt[0].lower()}{doubt[1:].rstrip('.')}{cure}."
    if any(page.names_a_game and page.text_boxes for page in phase.pages or ()):
        cure = "if the game shows none until a word is sent from its text box, give --text-box"
        return f"No board came into view within {seconds}; {cure}."
    return f"No board came into view within {seconds}; open a game where it can be seen, or raise --wait."
