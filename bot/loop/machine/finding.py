"""Waits for a game to show, clears the way to it, and joins it."""

from dataclasses import replace

from bot.desktop.geometry import Rect
from bot.interpret import Reading
from bot.loop import timing
from bot.loop.actions import Action, OpenUrl, Wait
from bot.loop.entry.contact import Contact
from bot.loop.entry.keying import Keying
from bot.loop.events import Notice
from bot.loop.machine import clearing, ending, text_box, trust
from bot.loop.machine.state import Choosing, Finding, Focusing, Game, Moment, Opening, Pointed, State, Step
from bot.loop.machine.trust import Trust
from bot.loop.rows.book import Book
from bot.loop.rows.following import keeps_colours
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene import joining
from bot.loop.scene.model import Find, Focus, Page
from bot.loop.scene.requests import Follow, ReadPages, Survey, UseLanguage
from bot.loop.scene.sight import Sight
from solver.game.kinds import kind_named
from solver.game.rules import usual_turns
from solver.words.lexicon import USUAL_LENGTH

_BOARD = "a board (open a game, and close any dialog over it)"
_FRESH_BOARD = "a fresh board (start the next game)"
_ALPHABETS = ("ru", "uk", "el", "pl", "tr", "sv", "cs", "equations")
_CLICK = "a click on the board"
_UNSEEN_BOARD = f"{_CLICK}, if this page has one (it names a game, but no board can be made out)"
# In desktop units.
_SLACK, _USUAL_TILE = 4, 60


def advance(state: State, phase: Finding, moment: Moment) -> Step:
    phase = _with_answers(phase, moment)
    state = _with_click(state.to(phase), phase, moment)
    if moment.settings.url and state.opening is None:
        return _open_url(state, phase, moment, moment.settings.url)
    if phase.finds is None:
        return Step(state, (Survey(is_urgent=True),))
    wanted = [find for find in phase.finds if _is_wanted(state, find, moment)]
    trusted = [f for f in wanted if trust.in_board(state, f, _page_of(f, phase), moment) is not Trust.NONE]
    if (
        moment.settings.has_hands
        and phase.pages is None
        and joining.contenders([f for f in wanted if f not in trusted], is_pointed_out=False)
    ):
        return Step(state, (ReadPages(is_urgent=True),))
    return (
        _plain_game(state, phase, trusted, moment)
        or _clearing(state, phase, moment)
        or _lesser_game(state, phase, trusted, moment)
        or _in_another_alphabet(state, phase, wanted, moment)
        or _waiting(state, phase, [find for find in wanted if find not in trusted], moment)
    )


def _plain_game(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Step | None:
    """A whole unfinished game, if there is just one."""
    games = joining.contenders(finds, is_pointed_out=moment.settings.is_pointed_out)
    if not games or not joining.is_unfinished(games[0]):
        return None
    if len(games) == 1:
        return None if _needs_page(games[0], moment) else _join(state, games[0], phase, moment)
    if not _has_lasted(phase, moment):
        return None
    return ending.stopped(
        state, f"There are {len(games)} unfinished games on screen; choose one with {joining.regions(games)}."
    )


def _clearing(state: State, phase: Finding, moment: Moment) -> Step | None:
    scene = moment.scene
    if not moment.settings.has_hands:
        return None
    step = None if scene.finds is None else clearing.uncovering(state, phase, moment)
    return step or (None if scene.pages is None else clearing.attempt_on_arrival(state, phase, moment))


def _waiting(state: State, phase: Finding, doubted: list[Find], moment: Moment) -> Step:
    settings, waited = moment.settings, moment.now - phase.since
    wanted = _what_is_wanted(state, phase, doubted, moment)
    began = max((phase.since, *(attempt.at for attempt in state.attempts[:1])))
    has_board = any(find.reading.at_rest or joining.is_bare_row(find) for find in phase.finds or ())
    if moment.now - began >= settings.wait + timing.GRACE * has_board:
        return ending.stopped(state, _none_in_time(phase, wanted, settings.wait))
    actions: tuple[Action, ...] = (Survey(), Wait(timing.SLOWEST_POLL))
    if settings.has_hands or has_board:
        actions += (
            ReadPages(is_urgent=phase.pages is None and waited < timing.PAGE_LOAD + 2 * len(state.attempts)),
        )
    if waited < timing.SILENT_WAIT + timing.END_DIALOG * state.is_earlier_over or wanted == phase.announced:
        return Step(state, actions)
    asked_after = moment.scene.desk.heard if wanted.startswith(_CLICK) else None
    phase = replace(phase, announced=wanted, asked_after=asked_after)
    return Step(state.to(phase), actions, (Notice(f"Waiting for {wanted}."),))


def _what_is_wanted(state: State, phase: Finding, doubted: list[Find], moment: Moment) -> str:
    if state.is_earlier_over:
        return _FRESH_BOARD
    for asking in phase.pages or ():
        if asking.users_button and trust.may_clear(state, asking, phase.finds or (), moment):
            return clearing.yours_to_press(asking)
    playable = [
        f for f in doubted if joining.is_bare_row(f) or (f.reading.at_rest and joining.is_unfinished(f))
    ]
    playable = [f for f in playable if (page := _page_of(f, phase)) and not page.is_workplace]
    if not moment.settings.has_hands:
        return _BOARD
    if not playable:
        is_unseen = _has_lasted(phase, moment) and moment.scene.desk.hears_user and _boardless(phase)
        return _UNSEEN_BOARD if is_unseen else _BOARD
    board, page = playable[0].sight.boards[0], _page_of(playable[0], phase)
    sign = (
        f"its page says '{page.other_purpose}'" if page and page.other_purpose else "no sign of a word game"
    )
    seen = f"a grid of {len(board.rows)} by {board.cols} is in view, but {sign}"
    if not moment.scene.desk.hears_user:
        return f"a surer board ({seen}; if it is a game, give {joining.regions(playable[:1])})"
    return f"{_CLICK}, if it is a game ({seen})"


def _with_click(state: State, phase: Finding, moment: Moment) -> State:
    """A click counts only on the board, and only once it has been asked for."""
    click = moment.scene.desk.click
    if click and phase.asked_after is not None and click.number > phase.asked_after:
        for find in phase.finds or ():
            if find.window == click.window and find.sight.rect.contains(click.point):
                return replace(state, pointed=Pointed(find.window, find.title))
        for page in _boardless(phase):
            is_in_box = any(box.rect.contains(click.point) for box in page.text_boxes)
            if page.window == click.window and page.content.contains(click.point) and not is_in_box:
                return replace(state, pointed=Pointed(page.window, page.title))
    return state


def _boardless(phase: Finding) -> list[Page]:
    pages = [p for p in phase.pages or () if p.names_a_game and p.is_browser and not p.is_article]
    return [p for p in pages if not p.has_dialog and all(f.window != p.window for f in phase.finds or ())]


def _page_of(find: Find, phase: Finding) -> Page | None:
    return next((page for page in phase.pages or () if page.window == find.window), None)


def _has_lasted(phase: Finding, moment: Moment) -> bool:
    return moment.now - phase.unchanged_since >= min(timing.GRACE, moment.settings.wait)


def _in_another_alphabet(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Step | None:
    """A board that is all in view and yet unsure may have rows, or keys, in another alphabet."""
    languages = (*_ALPHABETS, moment.settings.lang)
    if phase.pages is None or not moment.settings.detects_language or phase.alphabets_tried == len(languages):
        return None
    # Rows of strange letters may not pass for a board at all.
    is_bare = not finds and any(page.names_a_game and not page.has_dialog for page in phase.pages)
    is_foreign = _has_lasted(phase, moment) and (is_bare or any(find.sight.is_intact for find in finds))
    if joining.contenders(finds, is_pointed_out=False) or not (is_foreign or phase.alphabets_tried):
        return None
    lang = languages[phase.alphabets_tried]
    phase = replace(phase, finds=None, alphabets_tried=phase.alphabets_tried + 1)
    kind = kind_named(lang)
    signs = replace(state.signs, lang=state.signs.lang if kind else lang, kind=kind)
    return Step(state.to(phase, signs=signs), (UseLanguage(lang),))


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


def _lesser_game(state: State, phase: Finding, finds: list[Find], moment: Moment) -> Step | None:
    """A short or finished board, one empty row, or a text box alone. The pages must have been read."""
    games = joining.contenders(finds, is_pointed_out=moment.settings.is_pointed_out)
    if phase.pages is None and (moment.settings.has_hands or games):
        return None
    has_lasted = _has_lasted(phase, moment)
    find = _best_of(state, phase, games, moment) if games else None
    bare = list(filter(joining.is_bare_row, finds))
    if find is None and len(bare) == 1 and has_lasted:
        find = bare[0]
    if (
        find is None
        and not games
        and moment.settings.has_hands
        and (has_lasted or moment.settings.has_text_box)
    ):
        find = _lone_box(state, phase, moment) or _unmarked_board(state, phase, moment)
    return _join(state, find, phase, moment) if find else None


def _best_of(state: State, phase: Finding, games: list[Find], moment: Moment) -> Find | None:
    def is_plain(find: Find) -> bool:
        # A dialog that cannot be cleared may be only a card around the game.
        page = _page_of(find, phase)
        is_busy = page is not None and (page.has_dialog or bool(page.safe_buttons))
        return not is_busy or len(find.sight.boards[0].rows) >= usual_turns()

    has_lasted = _has_lasted(phase, moment)
    if joining.is_unfinished(games[0]):
        return games[0] if len(games) == 1 and (is_plain(games[0]) or has_lasted) else None
    finished = max(games, key=lambda find: find.sight.rect.area)
    is_calm = has_lasted and all(find.reading.at_rest for find in phase.finds or ())
    return finished if is_calm and is_plain(finished) and _takes_finished(state, finished, moment) else None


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
    pages = [
        p for p in phase.pages or () if not p.has_dialog and (p.is_browser or moment.settings.has_text_box)
    ]
    # Beside a grid that is not trusted, or cannot be read, a box is hardly the whole game.
    pages = [
        p for p in pages if not any(f.window == p.window and f.reading.at_rest for f in phase.finds or ())
    ]
    boxes = [(page, box) for page in pages if (box := text_box.games_box(state, page, None, moment))]
    boxes = [pair for pair in boxes if trust.in_page(state, pair[0], moment) is not Trust.NONE] or boxes
    if len(boxes) != 1:
        return None
    ((page, box),) = boxes
    return _stand_in(page, box.rect)


def _stand_in(page: Page, place: Rect) -> Find:
    sight = Sight((), page.content, (0, 0, 0), stand_in=place)
    return Find(page.window, sight, Reading("none"), title=page.title)


def _unmarked_board(state: State, phase: Finding, moment: Moment) -> Find | None:
    """A stand-in at a bare place, on a page that has a game's keys or that the user has pointed at."""
    if state.earlier or not _has_lasted(phase, moment):
        return None
    for page in phase.pages or ():
        level = trust.in_page(state, page, moment)
        is_wanted = level is Trust.POINTED_OUT or (
            level is Trust.LIKELY and page.has_keyboard and page.is_browser
        )
        is_clear = not (page.has_dialog or page.safe_buttons or page.users_button or page.other_purpose)
        if (
            is_wanted
            and is_clear
            and page.bare_spot
            and not any(f.window == page.window for f in phase.finds or ())
        ):
            place = Rect(page.bare_spot.x, page.bare_spot.y, 0, 0).padded(_USUAL_TILE // 2)
            return _stand_in(page, place)
    return None


def _join(state: State, find: Find, phase: Finding, moment: Moment) -> Step:
    settings = moment.settings
    ledger = Ledger.of(
        find, moment.knowledge.reader(state.signs.vocabulary), is_pointed_out=settings.is_pointed_out
    )
    length = find.sight.boards[0].cols if find.sight.boards else settings.length or USUAL_LENGTH
    keying = Keying(settings.key_seconds)
    game = Game(find, length, ledger, Contact(moment.scene.desk.heard), keying, joined_at=ledger.rows.played)
    if pages := _pages_of(find, moment):
        game = replace(game, book=Book.of(ledger.rows, pages))
    game = _going_on_from(state, game)
    page, grid = _page_of(find, phase), find.sight if find.sight.boards else None
    wants_box = settings.has_hands and (settings.has_text_box or grid is None)
    if page and wants_box and (box := text_box.games_box(state, page, grid, moment)):
        game = text_box.using(game, box)
    signs = replace(state.signs, has_studied=False) if game.misreadings else state.signs
    first = Focusing(moment.now) if settings.has_hands else Choosing()
    # What was tried on a dialog that is still there is not tried again first.
    attempts = state.attempts if game.misreadings else ()
    return Step(
        state.to(first, game=game, signs=signs, attempts=attempts), (Follow(find.sight, find.window),)
    )


def _going_on_from(state: State, game: Game) -> Game:
    earlier = state.earlier
    if earlier is None:
        return game
    if state.is_earlier_over:
        # The next game takes its keys as the last one did.
        lessons = replace(game.lessons, ignored_letters=earlier.lessons.ignored_letters)
        return replace(game, keying=earlier.keying, lessons=lessons)
    told = earlier.told
    if earlier.length == game.length and game.ledger.rows.words[:told] == earlier.ledger.rows.words[:told]:
        game = replace(game, told=told, joined_at=earlier.joined_at, lessons=earlier.lessons)
    return replace(game, misreadings=earlier.misreadings + 1, contact=earlier.contact.interrupted())


def _none_in_time(phase: Finding, wanted: str, wait: float) -> str:
    finds, seconds = phase.finds or (), f"{wait:g} s"
    if wanted not in (_BOARD, _UNSEEN_BOARD):
        return f"Stopped after waiting {seconds} for {wanted}."
    if any(
        page.has_dialog and (page.names_a_game or any(f.window == page.window for f in finds))
        for page in phase.pages or ()
    ):
        return (
            f"No board could be read within {seconds}: a dialog is in the way; close it, and run this again."
        )
    if doubt := next((find.reading.reason for find in finds if not find.reading.at_rest), None):
        cure = "" if ";" in doubt else "; bring all of it into view, and close anything over it"
        return f"No board could be read within {seconds}: {doubt[0].lower()}{doubt[1:].rstrip('.')}{cure}."
    if any(page.names_a_game and page.text_boxes for page in phase.pages or ()):
        cure = "if the game shows none until a word is sent from its text box, give --text-box"
        return f"No board came into view within {seconds}; {cure}."
    return f"No board came into view within {seconds}; open a game where it can be seen, or raise --wait."
