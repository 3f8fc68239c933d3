"""The desktop around the fake game: where keys really land, and a user who gets in the way."""

from dataclasses import dataclass, field

from bot.desktop.geometry import Point, Rect
from bot.desktop.interface import BACKSPACE, ENTER, ESCAPE, NoWindow, UserInput
from bot.interpret.pages import Brief
from tests.bot.loop.fake.page import MONITOR, NEVER, FakePage

GAME, OTHER = 1, 2
ON_BOARD, OFF_BOARD, IN_OTHER_WINDOW = Point(150, 120), Point(1500, 20), Point(2900, 500)
CROSS, PLAY, USERS_BUTTON, NEW_GAME, SEND = (Point(1000, 100 * n) for n in range(1, 6))
BOX = Rect(100, 520, 300, 40)
LETTERS = "abcdefghijklmnopqrstuvwxyząćęłńóśźżñçğıöşü"


@dataclass
class FakeDesktop(FakePage):
    is_blind: bool = False
    """The system reports neither the focus nor the user's input."""
    key_gap: float = 0.0
    key_delay: float = 0.02
    drops: tuple = ()
    """Which keys are lost, counting from 0."""
    layout: dict | None = None
    """What each key comes out as; None for a key that does nothing."""
    has_keyboard: bool = True
    needs_button: bool = False
    needs_selecting: bool = False
    """Each row hears keys only after a click on its first tile."""
    is_picture: bool = False
    """The board is a picture in a chat, which sends any key to its box."""
    text_box: str | None = None
    """How a word gets from the box to the grid: "enter" or "button"."""
    box_keeps_refused: bool = False
    """It also holds no more than one word."""
    closed_by: str | None = None
    """What closes a dialog: "escape", "cross", "play", or "user" for one that asks for consent."""
    brief: Brief = field(default_factory=Brief)
    next_answers: list = field(default_factory=list)

    name, monitors = "fake", (MONITOR,)

    def __post_init__(self):
        super().__post_init__()
        self.focus, self.pointer_at, self.holds_ctrl = OTHER, IN_OTHER_WINDOW, False
        self.keys_go_to = "page"
        """In its window: "page", "box", "address bar", "chat", or "comments", which the game hears too."""
        self.sent, self.clicks, self.stray, self.after_end, self.off_list = [], [], [], [], []
        self.earlier_games, self.box_text, self.draft = [], "", "see you"
        self.comment, self.offer = "", False
        self._heard, self._last_key, self._selected_row = [], NEVER, None

    # What the user does
    def user_clicks(self, point, keys_go_to="page"):
        self._heard.append(UserInput(point))
        self.pointer_at, self.focus = point, self._window_at(point)
        if self.focus == GAME:
            self.keys_go_to, self.is_away = keys_go_to, keys_go_to == "chat"

    def user_keys(self, keys_go_to=None, focus=None):
        """A shortcut that moves the focus, or any other key."""
        self._heard.append(UserInput())
        self.keys_go_to, self.focus = keys_go_to or self.keys_go_to, focus or self.focus
        self.is_away = self.keys_go_to == "chat"

    def user_returns(self):
        self.user_clicks(Point(ON_BOARD.x + self.pointer_at.x % 2 * 9 + 9, ON_BOARD.y + self.shift))

    # The Desktop interface
    @property
    def hears_user(self):
        return not self.is_blind

    def focused(self):
        return NoWindow.UNKNOWN if self.is_blind else self.focus

    def window_at(self, point):
        return NoWindow.UNKNOWN if self.is_blind else self._window_at(point)

    def pointer(self):
        return self.pointer_at

    def is_anything_held(self):
        return self.holds_ctrl and not self.is_blind

    def user_input(self):
        heard, self._heard = self._heard, []
        return () if self.is_blind else heard

    def can_type(self, letter):
        return letter.isascii()

    def press(self, key):
        target = "chat" if self.is_picture else self.keys_go_to if self.focus == GAME else "other window"
        if key == ESCAPE and target in ("page", "comments", "box"):
            self.alert = False
            return self._close("escape")
        is_aside = (
            target not in ("page", "box")
            or self.alert
            or self.holds_ctrl
            or self.dialog
            or self.dimmed
            or self.offer
        )
        if is_aside:
            self.stray.append(key)
        if target == "chat":
            self.draft = self.draft[:-1] if key == BACKSPACE else "" if key == ENTER else self.draft + key
        if target == "comments":
            self.comment = (
                self.comment[:-1] if key == BACKSPACE else "" if key == ENTER else self.comment + key
            )
        if target == "box" and not self.alert:
            return self._send(key, self._type_in_box)
        if key == ENTER and self.needs_button:
            return None
        is_selected = not self.needs_selecting or self._selected_row == len(self.played)
        is_heard = target in ("page", "comments") and is_selected and not (self.alert or self.text_box)
        return self._send(is_heard and (key if self.layout is None else self.layout.get(key)), self.receive)

    def click(self, point):
        self.clicks.append(point)
        self.pointer_at, self.focus, self.hidden_columns = point, self._window_at(point), 0
        if self.is_away and point in (CROSS, PLAY, NEW_GAME):
            self.off_list.append(point)
        if self.is_away or self.is_picture:
            return
        self.keys_go_to = "box" if self.text_box and BOX.contains(point) else "page"
        if point == USERS_BUTTON:
            self.off_list.append(point)
        elif point in (CROSS, PLAY):
            self._close("cross" if point == CROSS else "play")
        elif point == NEW_GAME and self.next_answers:
            self.earlier_games.append(self.played)
            self.answers, self.played, self.dialog, self.dimmed = (
                (self.next_answers.pop(0),),
                [],
                False,
                False,
            )
        elif point == SEND and self.needs_button:
            self.receive(ENTER)
        elif point == SEND:
            self._post()
        elif self.needs_selecting and Rect(130, 100 + 60 * len(self.played), 30, 60).contains(point):
            self._selected_row, self.caret = len(self.played), True
        for key, place in self.screen_keys().items() if point.y >= 900 else ():
            if place == point:
                self._send(key, self.receive)

    def point_at(self, point):
        self.pointer_at = point

    def scroll(self, point, notches, is_sideways=False):
        self.pointer_at = point

    def activate(self, window):
        self.focus, self.hidden_columns = window, 0

    def screen_keys(self):
        keys = [*(self.alphabet or LETTERS), ENTER, BACKSPACE] if self.has_keyboard else []
        return {key: Point(10 * place + 10, 900 + self.shift) for place, key in enumerate(keys)}

    def _window_at(self, point):
        return OTHER if point.x > 2800 else GAME

    def _close(self, how):
        if how == self.closed_by:
            self.after(0.1, dialog=False, dimmed=False, offer=False)

    def _send(self, key, deliver):
        if self.is_over:
            self.after_end.append(key)
        is_lost = len(self.sent) in self.drops or self.time - self._last_key < self.key_gap
        self.sent.append(key)
        self._last_key = self.time
        if key == ENTER:
            self.on_enter.pop(self.typed, lambda: None)()
        if key and not is_lost:
            self.after(self.key_delay, lambda: deliver(key))

    def _type_in_box(self, key):
        if key != ENTER:
            self.box_text = self.box_text[:-1] if key == BACKSPACE else self.box_text + key
            if self.box_keeps_refused:
                self.box_text = self.box_text[: len(self.answers[0])]
        elif self.text_box == "enter":
            self._post()

    def _post(self):
        word = self.box_text
        self.box_text = word if self.box_keeps_refused and not self.accepts(word) else ""
        self.submit(word)
