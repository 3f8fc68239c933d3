"""Whether a page is the game's, and so one in which the bot may press anything."""

from bot.desktop.interface import WindowId
from bot.loop.machine.state import Moment, State
from bot.loop.scene.model import Find, Focus, Page


def identity(page: Page) -> tuple[WindowId, object]:
    """What tells one tab from another: its title or, where the system gives none, its first words."""
    return page.window, page.title or page.words[:8]


def is_opened(state: State, page: Page, moment: Moment) -> bool:
    """Whether it is the page that the bot opened: new since then, in front, and not the user's choice."""
    opening, desk = state.opening, moment.scene.desk
    if opening is None or identity(page) in opening.pages or desk.heard != opening.heard:
        return False
    return page.is_browser and desk.focus(page.window) is not Focus.OTHER


def is_vouched_for(state: State, page: Page | None, moment: Moment) -> bool:
    """Whether the bot opened the page itself, or its title or heading names a game."""
    if page is None or page.is_workplace:
        return False
    return page.names_a_game or is_opened(state, page, moment)


def is_games_window(state: State, page: Page, finds: tuple[Find, ...], moment: Moment) -> bool:
    """Before a game has been joined."""
    earlier = state.earlier if state.is_earlier_over else None
    if page.is_workplace or (earlier and earlier.window != page.window):
        return False
    if moment.settings.is_pointed_out or any(find.window == page.window for find in finds):
        return True
    is_same_tab = earlier is not None and bool(page.title) and page.title == earlier.find.title
    return is_same_tab or (page.is_browser and is_vouched_for(state, page, moment))


def is_still_the_game(state: State, page: Page) -> bool:
    """In mid-game."""
    game = state.playing
    is_same_tab = page.is_tab_of(game.find.title, game.ledger.view.sight)
    return not page.is_workplace and (is_same_tab or page.names_a_game)
