"""The real runner and machine on a fake game, a fake desktop and a simulated clock."""

from dataclasses import dataclass, replace
from functools import cache
from math import inf
from types import SimpleNamespace

from bot.app.play import knowledge_for
from bot.config import load_config
from bot.desktop.geometry import Rect
from bot.interpret import ScoredRow
from bot.loop.entry.gate import Gate
from bot.loop.events import End
from bot.loop.runner import Runner
from bot.loop.scene.model import Button, Find, News, Page, ScreenKeys, TextBox
from bot.loop.scene.observer import Observer
from bot.loop.settings import Settings
from solver.game.rules import Clue
from tests.bot.loop.fake.desktop import BOX, CROSS, GAME, NEW_GAME, PLAY, SEND, FakeDesktop
from tests.bot.loop.fake.page import WHITE, score

TOAST, PANEL, COMMENTS = Rect(200, 20, 200, 40), Rect(100, 700, 400, 200), Rect(1400, 300, 30, 12)
CARET = Rect(1440, 298, 1, 16)


@cache
def knowledge(**solver):
    """The real reader and solver. Their answers are kept, since many games pass through one position."""
    real = knowledge_for(load_config(solver={"think_seconds": 0.02, **solver}), str.isascii)

    @cache
    def reader(lang):
        found = real.reader(lang)
        found.meanings = cache(found.meanings)
        return found

    @cache
    def advisor(lang, length):
        found = real.advisor(lang, length)
        found.guess, found.candidates = cache(found.guess), cache(found.candidates)
        return found

    return replace(real, reader=reader, advisor=advisor)


@dataclass
class Fake(FakeDesktop):
    """Its methods from `survey` on are the observer's eyes."""

    is_named: bool = False
    """The page's title names a game."""
    is_loading: bool = False
    """While it is away, its own tab is blank; otherwise a chat is in front."""
    shows_focus: bool = True
    """Whatever else takes the keys shows a caret."""
    page_words: tuple = ()
    look_seconds: float = 0.003

    def __post_init__(self):
        super().__post_init__()
        self.others, self.stop, self.opened = (), None, []
        self._followed, self._offers, self._news_since = None, {}, inf
        self._marked = self._compared = self._stand_in = None

    def play(self, wait=30.0, settings=None, **solver):
        chosen = Settings(
            wait, reply_seconds=4.0, lang=solver.get("lang", "en"), hard=solver.get("hard", False)
        )
        return self._run(replace(chosen, **settings or {}), knowledge(**solver))

    def advise(self, wait=30.0, **settings):
        return self._run(
            Settings(wait, 4.0, has_hands=False, clears_obstacles=False, top=3, **settings), knowledge()
        )

    @property
    def title(self):
        return "" if self.is_blind else "Some page"

    def of(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _run(self, settings, known):
        observer = Observer(self, self, self.now)
        gate = Gate(self, self, observer.desk, self.now) if settings.has_hands else None
        runner = Runner(
            settings, known, observer, gate, self.now, self.sleep, lambda: self.stop, self.opened.append
        )
        self.events = list(runner.events())
        return self.of(End)[-1]

    def survey(self, is_urgent=True, trims=False):
        self.sleep(0.03)
        if self.is_away:
            return self.others
        reading = self._reading(0, self.drawn_rows, self.hidden_columns)
        return (
            Find(self.window_at(PLAY), self._offer(), reading, title=self.title),
            *self.others,
        )

    def search(self, word, *, is_urgent=False):
        is_elsewhere = self._followed[:2] != (self.shift, self.drawn_rows)
        return (self._offer(),) if is_elsewhere and not self.is_away else ()

    def follow(self, sight, window):
        self._stand_in = sight if sight and not sight.boards else None
        self._followed = sight and ((0, 0, 0) if self._stand_in else self._offers[sight])

    def look(self):
        self.sleep(self.look_seconds * bool(self._followed))
        return self._stand_in or (self._followed and self.sight(*self._followed))

    def read_rows(self, first):
        return self._reading(first, *self._followed[1:])

    def read_pages(self, window, is_urgent):
        self.sleep(0.2 if is_urgent else 0)
        page = Page(
            self.window_at(PLAY), Rect(0, 50, 2800, 1900), words=self.page_words, names_a_game=self.is_named
        )
        page = replace(
            page, title=self.title, brief=replace(self.brief, has_legend="green" in self.page_words)
        )
        if self.is_away and self.is_loading and self.keys_go_to != "chat":
            return (page,)
        if self.is_away:
            return (
                replace(
                    page,
                    title="" if self.is_blind else "Chat",
                    names_a_game=False,
                    has_dialog=True,
                    safe_buttons=(Button("", CROSS),),
                ),
            )
        buttons = {"cross": (Button("", CROSS),), "play": (Button("Play", PLAY),)}.get(self.closed_by, ())
        boxes = (TextBox(BOX, not self.read_box(BOX), SEND if self.text_box == "button" else None),)
        page = replace(
            page,
            has_dialog=self.dialog or self.dimmed or self.alert or self.offer,
            has_keyboard=self.has_keyboard and not self.is_picture,
            asides=(COMMENTS,),
            sides=((127,) * 3 if self.dimmed else WHITE,) * 2,
            praise=self.page_words * ("bravo" in self.page_words),
            cheers="bravo" in self.page_words,
            ends_a_game={"bravo", "replay"} <= set(self.page_words),
            safe_buttons=buttons if self.dialog or self.dimmed else (),
            users_button="Accept" if (self.dialog or self.offer) and self.closed_by == "user" else "",
            new_game=Button("New game", NEW_GAME) if self.is_over and self.next_answers else None,
            submits=(Button("check", SEND),) * self.needs_button,
            text_boxes=boxes if self.text_box or self.is_picture else (),
        )
        return (page,)

    def showing(self, **fields):
        """From now on its page also has these."""
        read = self.read_pages
        self.read_pages = lambda window, is_urgent: tuple(
            replace(p, **fields) for p in read(window, is_urgent)
        )

    def find_keys(self):
        spots = {} if self.is_picture else self.screen_keys()
        beside = (self._stand_in or self.sight(*self._followed)).rect
        return ScreenKeys(beside, spots, frozenset(self.alphabet or ()) & set(spots))

    def read_box(self, rect, word=""):
        return self.draft if self.is_picture else self.box_text

    def mark(self):
        self._marked = self._compared

    def compare(self, explained):
        """A toast stays for a second. The comment box shows what it is sent, and a caret the focus."""
        has_toast = self.reject_style == "toast" and self.time - self.refused_at < 1
        has_panel = self.alert or self.dialog or self.offer
        elsewhere = self.shows_focus and (
            self.focus != GAME or self.keys_go_to in ("comments", "address bar")
        )
        self._compared = has_toast and self.refused_at, has_panel, self.comment, elsewhere
        self._marked = self._marked or self._compared
        places = TOAST, PANEL, COMMENTS, CARET
        changes = zip(places, self._compared, self._marked, strict=True)
        news = [place for place, now, before in changes if now and now != before]
        news = [place for place in news if not any(place.overlap(known) == place for known in explained)]
        carets, news = tuple({CARET} & set(news)), [place for place in news if place != CARET]
        self._news_since = min(self._news_since, self.time) if news else inf
        age = self.time - self._news_since if news else 0
        return News(tuple(set(news) - {COMMENTS}), tuple(set(news) & {COMMENTS}), age, age, carets)

    def use_language(self, lang):
        pass

    def _offer(self):
        lattice = self.shift, self.drawn_rows, self.hidden_columns
        sight = self.sight(*lattice)
        self._offers[sight] = lattice
        return sight

    def _reading(self, first_row, rows, hidden_columns):
        boards = []
        for answer in self.shown:
            words = self.words_of(answer)[first_row + self.scrolled :]
            feedback = [score(word, answer, self.scoring) for word in words]
            scored = tuple(
                ScoredRow(w, tuple(map(self.palette.get, f))) for w, f in zip(words, feedback, strict=True)
            )
            clues = tuple(map(Clue, words, feedback))
            boards.append(
                SimpleNamespace(scored=scored, clues=clues, rows=rows, cols=len(answer) - hidden_columns)
            )
        is_covered = self.dialog or self.dimmed or self.is_away or self.toast_rows > first_row
        at_rest = not is_covered and self.time >= self.revealed_at
        state, reason = ("settled", "") if at_rest else ("unsure", "Something covers it.")
        return SimpleNamespace(boards=boards, at_rest=at_rest, state=state, reason=reason, doubt=None)
