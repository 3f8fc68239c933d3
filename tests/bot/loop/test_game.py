"""Whole games on fake ports."""

import json
from dataclasses import replace

import pytest

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER
from bot.errors import ExitCode
from bot.interpret import ScoredRow
from bot.loop.entry.ways import Draft, TileEntry
from bot.loop.events import Notice, Rejected, Result, Suggestion, Turn
from bot.loop.rows.reconcile import Ledger
from bot.loop.scene.model import Button, Stop
from bot.views.play import JsonView
from solver.game.rules import KNOWN_SCORINGS, score
from tests.bot.loop.fake import Fake, knowledge, page
from tests.bot.loop.fake.desktop import SEND
from tests.bot.loop.fake.page import STRANGE, TYPED, USUAL, flat


def wins_cleanly(game, **options):
    end = game.play(**options)
    assert (end.result, end.guesses, end.reason) == (Result.WON, len(game.played), "")
    assert game.is_won
    assert (game.stray, game.after_end, game.off_list) == ([], [], [])
    assert game.bad_enters == 0
    assert [event.word for event in game.of(Rejected)] == game.rejected * (game.reject_style != "silent")
    assert [turn.word for turn in game.of(Turn)] == game.played
    assert set("".join(game.of(Turn)[-1].feedback)) == {"G"}
    return end


@pytest.mark.parametrize("caret", [False, True])
def test_a_plain_game_costs_no_spare_key(caret):
    game = Fake(caret=caret)
    end = wins_cleanly(game)
    assert game.sent == [key for word in game.played for key in (*word, ENTER)]
    assert len(game.clicks) == 1
    assert list(end.rows) == game.of(Turn) == [Turn(word, (score(word, "pious"),)) for word in game.played]
    assert [event.guess for event in game.of(Suggestion)] == game.played


@pytest.mark.parametrize(
    "faults",
    [
        {"answers": ("guano",)},
        {"answers": ("planet",)},
        {"answers": ("pious", "crane"), "rows": 7},
        {"answers": ("pious", "crane", "dwelt", "month"), "rows": 9},
        {"played": ["crane", "moist"], "typed": "xq"},
        {"typed": "zzzzz"},
        {"reveal": 0},
        {"reveal": 4},
        {"server_delay": 3},
        {"server_delay": 6},
        {"server_delay": 6, "locks_row": False},
        {"key_gap": 0.12},
        {"key_delay": 0.7},
        {"key_delay": 1.8},
        {"drops": (0,)},
        {"drops": (2, 3, 9, 10, 14, 21)},
        {"drops": (1, 9)},
        {"grows": True},
        {"needs_selecting": True, "has_keyboard": False, "is_named": True},
        {"caret": True, "reject_first": 1, "reject_style": "silent"},
        {"end_dialog_after": 1.95},
        {"palette": STRANGE},
        {"palette": USUAL | {"B": TYPED}},
        {"layout": {}},
        {"layout": dict.fromkeys("abcdefghijklmnopqrstuvwxyz", "x") | {BACKSPACE: BACKSPACE, ENTER: ENTER}},
    ],
    ids=str,
)
def test_it_wins_through(faults):
    wins_cleanly(Fake(**faults))


def test_the_answer_is_tried_again_if_only_its_enter_was_lost():
    game = Fake(("ulcer",), played=["crane", "recur"], drops=(5,))
    assert game.play().result is Result.WON
    assert (game.played[2:], game.bad_enters) == (["ulcer"], 0)


def test_a_reply_that_comes_after_it_was_given_up_is_taken_in_under_a_toast():
    game = Fake(("ulcer",), played=["crane"], locks_row=False, reveal=0)
    game.on_row[2] = lambda: (game.after(0, server_delay=4.2), game.after(1, toast_rows=2))
    end = game.play(opener=("crane", "recur", "ulcer"))
    assert (end.result, game.played[-1], game.stray) == (Result.WON, "ulcer", [])


@pytest.mark.parametrize("answer", ["pious", "shave", "jolly", "watch"])
def test_hard_mode_is_worked_out(answer):
    game = Fake((answer,), hard=True, played=["crate"])
    wins_cleanly(game)
    assert len(game.rejected) <= 2


@pytest.mark.parametrize("scoring", KNOWN_SCORINGS)
@pytest.mark.parametrize("answer", ["those", "elder", "steel"])
def test_other_rules_for_repeated_letters(scoring, answer):
    wins_cleanly(Fake((answer,), scoring=scoring), opener=("geese",))


@pytest.mark.parametrize("absent", ["c0392b", "2e9e3f"])
def test_a_first_row_of_one_strange_colour_is_no_win(absent):
    game = Fake(("mound",), palette=STRANGE | {"B": flat(absent)})
    wins_cleanly(game, opener=("slate",))
    assert len(game.played) > 1


def test_a_row_added_during_a_reveal_is_not_the_last():
    game = Fake(grows=True, reveal=3)
    assert wins_cleanly(game).limit is None


def test_a_growing_grid_whose_next_row_is_late_is_not_lost():
    game = Fake(grows=True)
    game.on_row[1] = lambda: (game.after(0, rows=1), game.after(8, rows=6))
    wins_cleanly(game)


@pytest.mark.parametrize(("present", "opener"), [("9fd018", "mould"), ("6cb53d", "bland")])
def test_json_holds_a_turn_until_its_colours_are_certain(capsys, present, opener):
    palette = {"G": flat("34a1ce"), "Y": flat(present), "B": flat("808080")}
    game, show = Fake(("crumb",), palette=palette), JsonView()
    game.play(opener=(opener,))
    assert game.of(Turn)[0].feedback != (score(opener, "crumb"),)
    for event in game.events:
        show(event)
    records = map(json.loads, capsys.readouterr().out.splitlines())
    assert [record for record in records if record["event"] == "turn"] == [
        {"event": "turn", "word": word, "feedback": [score(word, "crumb")]} for word in game.played
    ]


def test_hard_mode_does_not_tie_it_to_the_wrong_meaning_of_a_colour():
    palette = {"G": flat("f5a020"), "Y": flat("34a1ce"), "B": flat("cbcbcb")}
    wins_cleanly(Fake(("wreak",), palette=palette, played=["salet", "cagey", "maker", "baker"]), hard=True)


def test_a_yellow_row_that_no_word_could_give_is_a_win():
    swapped = {"G": flat("cfcf45"), "Y": flat("57b56f"), "B": flat("151b3d")}
    game = Fake(("focus",), palette=swapped, played=["salet", "poncy", "shock", "murid"])
    assert wins_cleanly(game).rows[-1] == Turn("focus", ("GGGGG",))


def test_an_anagram_in_strange_colours_is_no_win():
    palette = {"G": flat("c99362"), "Y": flat("2a5fa8"), "B": flat("a8a8aa")}
    wins_cleanly(
        Fake(("march",), palette=palette, played=["salet", "cairn"]), opener=("salet", "cairn", "charm")
    )


def test_a_win_on_the_first_row():
    wins_cleanly(Fake(("crane",)), opener=("crane",))


def test_a_loss_ends_it():
    game = Fake(played=["crane", "fuzzy", "jazzy", "vivid", "mamma"], answers=("wight",))
    end = game.play(opener=("crane", "fuzzy", "jazzy", "vivid", "mamma", "light"))
    assert (end.result, end.guesses, end.exit_code, game.stray) == (Result.LOST, 6, ExitCode.FAILED, [])


@pytest.mark.parametrize(
    ("played", "result"),
    [(["crane", "pious"], Result.WON), (["crane", "fuzzy", "jazzy", "vivid", "mamma", "light"], Result.LOST)],
)
def test_a_game_already_over_gets_no_input(played, result):
    game = Fake(played=played)
    assert (game.play().result, game.sent, game.clicks) == (result, [], [])


def test_when_nothing_that_fits_is_accepted_it_names_the_list():
    game = Fake(("qxzjv",), played=["quick", "jazzy", "vexed"], accepts=lambda _: False)
    end = game.play()
    assert end.result is Result.STOPPED
    assert "--words" in end.reason


@pytest.mark.parametrize("change", [{"shift": 40}, {"toast_rows": 1}, {"scrolled": 1}], ids=str)
def test_the_view_changes_mid_game(change):
    game = Fake(("jolly",), played=["crane"])
    game.on_row[2] = lambda: game.after(1.55, **change)
    wins_cleanly(game)


def test_letters_beyond_ascii_are_clicked():
    game = Fake(("żółty",))
    wins_cleanly(game, lang="pl")
    assert any("clicking" in notice.text for notice in game.of(Notice))


def test_with_no_way_to_type_it_says_why():
    game = Fake(layout={}, has_keyboard=False, is_named=True)
    end = game.play()
    assert end.result is Result.STOPPED
    assert "no keyboard to click" in end.reason
    assert len(game.sent) == 4


def test_a_slow_game_that_stirs_gets_no_probe_after_its_first_word():
    game = Fake(("ulcer",), server_delay=1.3, reveal=0.01)
    game.check_surroundings = lambda: True
    assert game.play().result is Result.WON
    assert game.sent[-6:] == [*"ulcer", ENTER]


def test_a_word_that_is_scored_late_is_not_taken_for_the_one_after_it():
    game = Fake(
        ("wight",), played=["crane", "fuzzy", "jazzy", "vivid"], hard=True, server_delay=2, locks_row=False
    )
    game.play(wait=5)
    assert [turn.word for turn in game.of(Turn)] == game.played


def test_tiles_that_lose_their_typed_border_before_their_paint_comes_are_not_scored_yet():
    class Plain(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            if number < len(self.played):
                cells = [
                    replace(c, intact=True, look=page.BLANK.look if c.look == TYPED else c.look)
                    for c in cells
                ]
            return cells

    game = Plain(("slick",), reveal=1.5)
    wins_cleanly(game)
    assert all(turn.feedback == (score(turn.word, "slick"),) for turn in game.of(Turn))


def test_a_last_tile_that_is_edge_on_teaches_nothing_of_typed_letters():
    class EdgeOn(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            is_flipping = number == len(self.played) - 1 and not cells[-1].intact
            return [*cells[:-1], page.BLANK] if is_flipping else cells

    wins_cleanly(EdgeOn(("slick",)))


def test_a_caret_that_reads_as_a_letter_is_waited_out():
    class Blinking(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            if number == len(self.played) and 0 < len(self.typed) < 5 and self.time - self._last_key < 0.5:
                cells[len(self.typed)] = replace(page.BLANK, letters="l")
            return cells

        def sight(self, *lattice):
            self._drawn = None
            return super().sight(*lattice)

    wins_cleanly(Blinking(("mound",)), opener=("crane",))


def test_a_typed_row_in_a_new_grey_outline_is_not_taken_for_scored():
    outline = replace(page.TYPED, border=(40, 40, 40))

    class Misread(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            is_full = number == len(self.played) == 1 and len(self.typed) == 5
            return [replace(cell, look=outline) for cell in cells] if is_full else cells

        def read_rows(self, first):
            reading = super().read_rows(first)
            if len(self.played) == 1 and len(self.typed) == 5:
                reading.boards[0].scored += (ScoredRow(self.typed, (outline,) * 5),)
            return reading

    game = Misread(played=["salet"])
    for place, letter in enumerate("crony"):
        game.after(2 + place / 2, lambda letter=letter: game.receive(letter))
    game.after(9, stop=Stop.TERMINATE)
    game.advise()
    assert [turn.word for turn in game.of(Turn)] == ["salet"]


def test_a_click_on_the_row_that_a_grid_has_just_grown_is_on_the_board():
    game = Fake(grows=True)
    game.on_row[1] = lambda: (game.user_clicks(Point(900, 900)), game.after(0.3, click_below))

    def click_below():
        game.user_clicks(Point(200, 190))

    assert game.play(wait=3).result is Result.WON


@pytest.mark.parametrize("seconds", [0.3, 1, 1.6, 1.8, 2])
def test_a_field_just_under_a_growing_grid_gets_no_keys(seconds):
    game = Fake(grows=True)
    game.on_row[2] = lambda: game.after(
        seconds, lambda: game.user_clicks(Point(200, 140 + 60 * game.drawn_rows), keys_go_to="comments")
    )
    game.play(wait=3)
    assert len(game.stray) <= 1


def test_one_missing_letter_is_clicked_and_the_rest_are_typed():
    game = Fake(("gąska",), played=["kotek"])
    wins_cleanly(game, lang="pl", opener=("kotek", "gąska"))
    assert set(game.clicks) & set(game.screen_keys().values()) == {game.screen_keys()["ą"]}


def test_a_letter_that_cannot_be_read_is_taken_for_the_one_that_was_typed():
    game = Fake(ornate="su")
    wins_cleanly(game)
    assert BACKSPACE not in game.sent


def test_a_focus_ring_on_the_last_letter_is_no_score():
    game = Fake(grows=True)
    draw, read, ring = game._row, game.read_rows, replace(TYPED, border=(180, 110, 244))

    def ringed(*place):
        *cells, last = draw(*place)
        return [*cells, replace(last, look=ring) if last.look == TYPED else last]

    def as_scored(first):
        reading = read(first)
        row = ScoredRow(game.typed, (*[TYPED] * 4, ring))
        extra = (row,) * (len(game.typed) == 5)
        return replace(reading, boards=tuple(replace(b, scored=b.scored + extra) for b in reading.boards))

    game._row, game.read_rows = ringed, as_scored
    wins_cleanly(game)


def test_a_choice_is_not_pressed_in_mid_game():
    game = Fake(closed_by="user")
    game.showing(safe_buttons=(Button("medium", SEND, is_choice=True),))
    game.on_row[1] = lambda: game.after(1, dialog=True, dimmed=True)
    assert (game.play(wait=3).result, game.clicks.count(SEND)) == (Result.STOPPED, 0)


def test_a_backdrop_gets_an_escape_though_no_dialog_is_made_out():
    game = Fake(closed_by="escape")
    game.showing(has_dialog=False)
    game.on_row[1] = lambda: game.after(1, dimmed=True)
    assert game.play().result is Result.WON


@pytest.mark.parametrize(("trusted", "column"), [(set(), 0), ({0}, 1)])
def test_an_illegible_letter_that_is_to_go_gets_the_click_on_its_own_tile(trusted, column):
    game = Fake(ornate="s", typed="s")
    (find,) = game.survey()
    ledger = Ledger.of(find, knowledge().reader("en"))
    aim = TileEntry().aim(Draft("salet", 1, trusted), ledger, None)
    assert aim.click == find.sight.boards[0].tile_spot(0, column)


@pytest.mark.parametrize(("entered", "played"), [((), 0), (("fuzzy",), 1)])
def test_a_grey_row_that_was_never_entered_is_no_turn_when_the_board_is_found_anew(entered, played):
    games = Fake(("crane",), typed="fuzzy"), Fake(("crane",), played=["fuzzy"])
    before, after = (Ledger.of(game.survey()[0], knowledge().reader("en")) for game in games)
    assert after.without_draft(replace(before, entered=entered)).rows.played == played
