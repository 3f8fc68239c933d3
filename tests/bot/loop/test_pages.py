"""Games that keep most of their boards behind the arrow keys."""

from copy import copy
from dataclasses import replace
from random import Random
from types import SimpleNamespace as Stub

import pytest

from bot.desktop.geometry import Rect
from bot.desktop.interface import ENTER, LEFT, RIGHT
from bot.interpret import Doubt, ScoredRow
from bot.interpret.pages import Brief
from bot.loop.events import Result, Turn
from bot.loop.machine.turning import _has_only_slid
from bot.loop.rows.parts import betray_a_board
from bot.loop.rows.scored import Rows
from bot.loop.scene.model import News
from bot.loop.scene.sight import BoardSight, Sight
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import OFF_BOARD, OTHER
from tests.bot.loop.fake.page import score
from vision.slots.model import Look

ANSWERS = ("beady", "hefty", "flyer", "dozen", "mound", "crumb", "jolly", "pilot")


def paged(count=4, **options):
    return Fake(ANSWERS[:count], rows=count + 5, boards_per_page=2, reveal=0.3, **options)


def assert_true_turns(game):
    for number, turn in enumerate(game.of(Turn)):
        marks = (score(turn.word, a) * (a not in game.played[:number]) for a in game.answers)
        assert (turn.word, turn.feedback) == (game.played[number], tuple(marks))


@pytest.mark.parametrize(
    "options",
    [{}, {"count": 8}, {"page": 1}, {"played": ["crane", "beady", "hefty"]}, {"drops": (6,)}],
    ids=str,
)
def test_every_page_is_read_and_won(options):
    game = paged(**options)
    end = game.play()
    assert (end.result, end.guesses, game.is_won) == (Result.WON, len(game.played), True)
    assert (game.stray, game.after_end, len(game.of(Turn))) == ([], [], len(game.played))
    assert_true_turns(game)


def test_where_neither_arrows_nor_scrolling_show_the_other_boards_it_claims_no_win():
    game = Fake(ANSWERS[:2], rows=9)
    end = game.play()
    assert (end.result, game.is_won) == (Result.STOPPED, True)
    assert "has rows for more" in end.reason


def test_a_region_says_that_there_are_no_more_boards():
    game = Fake(ANSWERS[:2], rows=9)
    assert game.play(settings={"is_pointed_out": True}).result is Result.WON
    assert not {LEFT, RIGHT} & set(game.sent)


@pytest.mark.parametrize("seed", range(12))
def test_a_user_who_turns_the_page_or_leaves_causes_no_false_result(seed):
    rng, game = Random(seed), paged()

    def turn():
        game.user_keys()
        game.page = 1 - game.page

    def leave():
        game.user_clicks(OFF_BOARD, "chat")
        game.after(1, game.user_returns)

    for _ in range(2):
        game.after(rng.uniform(0, 10), rng.choice([turn, leave]))
    end = game.play(wait=5)
    assert (end.result, game.is_won) == (Result.WON, True)
    assert ENTER not in game.stray
    assert_true_turns(game)


class Pane(Fake):
    """Its second page of boards is three notches down, and reads whole only where `is_legible` says."""

    depth, has_moved, is_sideways = 0, False, False

    def scroll(self, point, notches, is_sideways):
        depth = min(max(self.depth + notches * (is_sideways == self.is_sideways), 0), 4)
        self.depth, self.has_moved, self.page, self.way = depth, depth != self.depth, depth // 3, notches

    def look(self):
        # On the way, the words are out of their places.
        self.toast_rows = {1: 5, 2: 6, 4: 6}.get(self.depth, 0)
        return super().look()

    def compare(self, explained):
        is_scouting = self.has_moved and not explained
        return News((self.sight(*self._followed).rect,)) if is_scouting else super().compare(explained)

    def survey(self, is_urgent=True, trims=False):
        finds = super().survey()
        for find in finds if self.page and not self.is_legible() else ():
            vars(find.reading).update(at_rest=False, doubt=Doubt.DISTURBED)
        return finds


def pane(is_legible, is_sideways=False):
    game = Pane(ANSWERS[:4], rows=8, boards_per_page=2, reveal=0.3)
    game.is_legible, game.is_sideways = lambda: is_legible(game), is_sideways
    return game, game.play(opener=ANSWERS[:4])


def test_boards_that_scroll_by_unread_deny_the_win():
    game, end = pane(lambda game: False)
    assert (end.result, game.is_won, "cannot be read whole" in end.reason) == (Result.STOPPED, False, True)


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("is_sideways", [False, True])
def test_later_boards_keep_their_place_whichever_way_it_scrolls_to_them(way, is_sideways):
    game, end = pane(lambda game: game.way == way, is_sideways)
    assert (end.result, game.is_won) == (Result.WON, True)
    assert game.of(Turn)[-1].feedback == ("", "", "", "GGGGG")


@pytest.mark.parametrize("is_sideways", [False, True])
def test_a_lone_board_of_the_usual_height_may_still_lie_in_a_pane(is_sideways):
    game = Pane(ANSWERS[:2], boards_per_page=1, reveal=0.3)
    game.is_legible, game.is_sideways = lambda: True, is_sideways
    assert (game.play(opener=ANSWERS[:2]).result, game.is_won) == (Result.WON, True)


def test_other_boards_that_the_page_scrolls_into_place_are_no_new_colours():
    game = Fake(ANSWERS[:4], rows=7, boards_per_page=2, reveal=0.3)
    game.on_row[3] = lambda: game.after(0.6, page=1)
    end = game.play(wait=3, opener=("crane", "sloth", "pudgy", "wimpy"))
    assert [turn.feedback[0] for turn in end.rows] == [score(turn.word, ANSWERS[0]) for turn in end.rows]
    assert (end.result, len(end.rows)) == (Result.STOPPED, 3)


@pytest.mark.parametrize("count", [1, 2])
def test_a_key_of_the_users_only_delays_the_look_for_more_boards(count):
    game = Pane(ANSWERS[: 2 * count], rows=4 + 2 * count, boards_per_page=count, reveal=0.3)
    game.is_legible = lambda: True
    game.on_row[count] = lambda: game.after(0.3, game.user_keys)
    assert (game.play(opener=ANSWERS[: 2 * count]).result, game.is_won) == (Result.WON, True)


def test_confetti_is_not_taken_for_a_scroll():
    game, scrolls = Fake(ANSWERS[:2], rows=7), []
    compare = game.compare
    game.compare = lambda explained: compare(explained) if explained else News((Rect(100, 100, 300, 300),))
    game.scroll = lambda point, notches, is_sideways: scrolls.append(notches)
    assert (game.play().result, scrolls) == (Result.WON, [1, -1, 1, -1])


def test_a_board_is_not_played_while_the_one_before_it_cannot_be_read():
    class HalfLegible(Pane):
        def survey(self, is_urgent=True, trims=False):
            (find,) = Fake.survey(self)
            if not self.page or self.way < 0:
                return (find,)
            left, right = (one_board_of(find, number) for number in range(2))
            vars(left.reading).update(at_rest=False, doubt=Doubt.DISTURBED)
            return left, right

    def one_board_of(find, number):
        reading = copy(find.reading)
        vars(reading).update(boards=find.reading.boards[number : number + 1])
        return replace(find, sight=replace(find.sight, boards=(find.sight.boards[number],)), reading=reading)

    game = HalfLegible(ANSWERS[:4], rows=8, boards_per_page=2, reveal=0.3)
    assert game.play(opener=ANSWERS[:4]).result is Result.WON
    assert {len(turn.feedback) for turn in game.of(Turn)} == {2, 4}


@pytest.mark.parametrize("seconds", [0.3, 0.5, 1])
def test_another_tab_gets_no_wheel_and_gives_no_win(seconds):
    game, astray = Pane(ANSWERS[:4], rows=8, boards_per_page=2, reveal=0.3), []
    game.is_legible, scroll = lambda: True, game.scroll
    game.scroll = lambda *turn, **way: astray.append(turn) if game.is_away else scroll(*turn, **way)
    game.on_row[2] = lambda: game.after(seconds, lambda: game.user_keys("chat"))
    assert (game.play(opener=ANSWERS[:4]).result, astray) == (Result.STOPPED, [])


def test_two_illegible_notches_are_not_the_end_of_a_pane():
    class Blurred(Pane):
        def look(self):
            self.toast_rows = 8 * (self.depth in (1, 2))
            return Fake.look(self)

    game = Blurred(ANSWERS[:4], rows=8, boards_per_page=2, reveal=0.3)
    game.is_legible = lambda: True
    assert (game.play(opener=ANSWERS[:4]).result, game.is_won) == (Result.WON, True)


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize("notch", [1, 2, 3])
def test_a_key_of_the_users_between_two_notches_loses_no_board(count, notch):
    game, turns = Pane(ANSWERS[: 2 * count], rows=4 + 2 * count, boards_per_page=count, reveal=0.3), []
    game.is_legible, scroll = lambda: True, game.scroll

    def interrupted(*turn, **way):
        scroll(*turn, **way)
        turns.append(turn)
        if len(turns) == notch:
            game.after(0.03, game.user_keys)

    game.scroll = interrupted
    assert (game.play(opener=ANSWERS[: 2 * count]).result, game.is_won) == (Result.WON, True)


def test_boards_keep_their_places_though_a_key_of_the_users_scrolls_past_them():
    game = Pane(ANSWERS[:4], rows=8, boards_per_page=2, reveal=0.3)
    game.is_legible, scroll = lambda: True, game.scroll

    def overtaken(point, notches, is_sideways):
        game.scroll = scroll
        scroll(point, 4, is_sideways)
        game.user_keys()

    game.scroll = overtaken
    assert game.play(opener=ANSWERS[:4]).result is Result.WON
    assert game.of(Turn)[-1].feedback == ("", "", "", "GGGGG")


@pytest.mark.parametrize(("count", "is_users"), [(1, True), (2, True), (2, False)])
def test_a_dialog_that_takes_the_wheel_is_not_the_end_of_a_pane(count, is_users):
    game = Pane(ANSWERS[: 2 * count], rows=4 + 2 * count, boards_per_page=count, reveal=0.3, closed_by="user")
    game.is_legible, scroll = lambda: True, game.scroll
    game.scroll = lambda *turn, **way: game.dialog or scroll(*turn, **way)
    game.on_row[count] = lambda: (is_users and game.after(0.5, game.user_keys), game.after(0.5, dialog=True))
    assert (game.play(wait=3, opener=ANSWERS[: 2 * count]).result, game.is_won) == (Result.STOPPED, False)


class Fold(Fake):
    """A grid that grows past the foot of the window."""

    is_cut = False

    @property
    def drawn_rows(self):
        return 2 if self.is_cut else super().drawn_rows

    def scroll(self, *turn, **way):
        self.is_cut = False

    def window_at(self, point):
        return OTHER if self.is_cut and 260 < point.y < 300 else super().window_at(point)


def test_the_wheel_takes_no_keys_from_the_user_so_it_still_turns():
    game = Fold(grows=True, is_named=True, reveal=6)
    game.on_row[1] = lambda: game.after(0, is_cut=True)
    game.on_row[2] = game.user_keys
    assert game.play(wait=15).result is Result.WON


@pytest.mark.parametrize(
    ("rows", "has_several", "words", "result"),
    [
        (7, True, (), Result.STOPPED),
        (7, True, ("bravo",), Result.WON),
        (7, False, (), Result.WON),
        (6, True, (), Result.WON),
    ],
)
def test_a_lone_board_with_spare_rows_is_not_all_of_a_game_of_two_words(rows, has_several, words, result):
    game = Fake(rows=rows, brief=Brief(has_several=has_several), page_words=words)
    assert (game.play().result, game.after_end) == (result, [])


@pytest.mark.parametrize(("across", "has_slid"), [(0, False), (-40, True), (-400, False)])
def test_boards_that_an_arrow_key_moves_a_little_are_no_other_page(across, has_slid):
    def at(x):
        return Sight((BoardSight(Rect(x, 100, 300, 360), ((),) * 6),), Rect(0, 0, 1920, 1080), (0, 0, 0))

    game = Stub(ledger=Stub(view=Stub(sight=at(500))))
    assert _has_only_slid(game, Stub(scene=Stub(finds=[Stub(sight=at(500 + across))]))) == has_slid


def test_rows_that_an_alert_dims_are_no_other_board(reader):
    grey, green = (128, 128, 128), (0, 128, 0)
    fills = (grey, green, grey, grey, grey)
    rows = Rows(reader, ((ScoredRow("corni", tuple(Look(fill, fill) for fill in fills)),),))
    dimmed = [tuple(2 * level // 5 for level in fill) for fill in fills]
    # A rim measures differently on each tile.
    looks = tuple(Look(fill, (70 * (n == 3),) * 3) for n, fill in enumerate(dimmed))
    assert not betray_a_board([ScoredRow("corni", looks)], rows)
    assert betray_a_board([ScoredRow("corni", looks[::-1])], rows)
