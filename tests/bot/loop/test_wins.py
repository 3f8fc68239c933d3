"""What proves a win whose row is hidden, or whose colours are in doubt."""

from dataclasses import replace
from string import ascii_lowercase

import pytest

from bot import palettes
from bot.config import load_config
from bot.desktop.interface import ENTER
from bot.errors import ExitCode
from bot.interpret import Reader
from bot.loop.events import Evidence, Rejected, Result, Turn
from bot.loop.scene.model import Stop
from solver.game.rules import score
from tests.bot.loop.fake import Fake, page
from tests.bot.loop.fake.desktop import IN_OTHER_WINDOW
from tests.bot.loop.test_game import wins_cleanly


@pytest.mark.parametrize("seconds", [0.5, 0.9, 1.3])
def test_a_win_is_deduced_from_the_tiles_that_showed_before_its_dialog(seconds):
    game = Fake(("ulcer",), played=["crane", "recur"], end_dialog_after=seconds)
    end = game.play()
    assert (end.result, end.evidence, end.guesses) == (Result.WON, Evidence.DEDUCED, 3)
    assert ([turn.word for turn in game.of(Turn)], game.after_end) == (["crane", "recur"], [])


@pytest.mark.parametrize(("answer", "seconds"), [("ulcer", 0), ("month", 0.7)])
def test_a_row_that_could_be_another_words_is_no_win(answer, seconds):
    game = Fake(
        (answer,), played=["crane", "recur"] if answer == "ulcer" else ["mouth"], end_dialog_after=seconds
    )
    end = game.play(wait=3)
    assert (game.is_won, end.exit_code, end.evidence) == (True, ExitCode.STOPPED, None)
    assert f"{answer.upper()} has probably won" in end.reason


@pytest.mark.parametrize("closed_by", ["escape", "cross"])
@pytest.mark.parametrize("seconds", [0, 0.9])
def test_an_end_dialog_is_closed_to_read_the_row(closed_by, seconds):
    game = Fake(("ulcer",), played=["crane", "recur"], end_dialog_after=seconds, closed_by=closed_by)
    assert wins_cleanly(game).evidence is Evidence.SEEN


@pytest.mark.parametrize("answer", ["ulcer", "pucer"])
def test_a_row_that_is_only_dimmed_is_read_through_the_backdrop(answer):
    game = Fake((answer,), played=["crane", "recur"], reveal=0, dialog_top=4)
    game.on_row[3] = lambda: game.after(0, dialog=True, dimmed=True)
    end = game.play(wait=3)
    assert game.of(Turn)[-1] == Turn("ulcer", (score("ulcer", answer),))
    assert end.result is (Result.WON if answer == "ulcer" else Result.STOPPED)


@pytest.mark.parametrize(
    ("words", "result"),
    [
        (("bravo", "ulcer"), Result.WON),
        (("bravo", "replay"), Result.STOPPED),
        (("bravo",), Result.STOPPED),
        (("ulcer", "replay"), Result.STOPPED),
    ],
)
def test_praise_proves_a_win_only_with_the_word(words, result):
    game = Fake(("ulcer",), played=["crane", "recur"], end_dialog_after=0, page_words=words)
    assert game.play(wait=3).result is result
    assert len(game.of(Turn)) == 2


def test_a_dialog_over_a_mere_guess_is_no_win():
    game = Fake()
    game.on_row[1] = lambda: game.after(0, dialog=True)
    end = game.play(wait=5)
    assert (end.result, game.stray) == (Result.STOPPED, [])
    assert "dialog" in end.reason


def test_praise_after_the_last_row_may_be_a_losers_statistics():
    played = ["crane", "recur", "boggy", "jiffy", "vodka"]
    game = Fake(("pucer",), played=played, end_dialog_after=0, page_words=("bravo", "replay"))
    assert (game.play(wait=3).result, game.is_won) == (Result.STOPPED, False)


def test_praise_in_another_tab_is_no_win():
    game = Fake(("pucer",), played=["crane", "recur"], page_words=("bravo", "ulcer"))
    game.on_row[3] = lambda: game.after(0, is_away=True)
    assert game.play(wait=3).result is Result.STOPPED


@pytest.mark.parametrize(("fill", "is_sure"), [("2980b9", True), ("1e8cb9", False), ("5fa05a", True)])
def test_a_blue_that_is_only_near_a_known_one_proves_no_first_row_win(fill, is_sure):
    game = Fake(("salet",), palette={**page.USUAL, "G": page.flat(fill)})
    assert (game.play(wait=3).result is Result.WON) is is_sure


def test_a_logo_of_green_tiles_is_no_win():
    assert Fake(played=["pious"], rows=1).play(wait=3).result is Result.STOPPED


def blue_row(answer, **options):
    """ENDOW is about to turn all blue, which is a win unless blue means present."""
    blue, brown = page.flat("4590e6"), page.flat("9c5a2c")
    marks = {"G": blue, "Y": brown} if answer == "endow" else {"G": brown, "Y": blue}
    return Fake((answer,), played=["salet", "nidor"], palette=page.USUAL | marks, **options)


TO_ENDOW = ("salet", "nidor", "endow")


def test_praise_settles_a_win_in_doubtful_colours():
    game = blue_row("endow")
    game.on_row[3] = lambda: game.after(2, page_words=("bravo",))
    end = game.play(opener=TO_ENDOW)
    assert (end.result, end.evidence, ENTER in game.after_end) == (Result.WON, Evidence.DEDUCED, False)


@pytest.mark.parametrize("seconds", [0, 1, 2])
def test_praise_settles_nothing_in_a_game_that_goes_on(seconds):
    game = blue_row("nowed")
    game.on_row[3] = lambda: game.after(seconds, page_words=("bravo",))
    assert game.play(wait=3, opener=TO_ENDOW).guesses == len(game.played) == 4


@pytest.mark.parametrize("words", [("bravo", "endow"), ("bravo", "replay")])
@pytest.mark.parametrize("options", [{"is_blind": True}, {"end_dialog_after": 1.9, "closed_by": "user"}])
def test_the_games_own_praise_settles_it_where_no_letter_can(words, options):
    game = blue_row("endow", **options)
    game.on_row[3] = lambda: game.after(1.9, page_words=words)
    assert game.play(wait=8, opener=TO_ENDOW).result is Result.WON


def test_no_key_follows_a_doubtful_win_that_the_game_confirms():
    game = blue_row("endow")
    game.on_row[3] = lambda: game.after(3, page_words=("bravo", "replay"))
    assert (game.play(opener=TO_ENDOW).result, game.after_end) == (Result.WON, [])


def test_praise_is_waited_for_after_the_last_row():
    game = blue_row("endow")
    game.played += ["chuck", "fuzzy", "mummy"]
    game.on_row[6] = lambda: game.after(4, page_words=("bravo",))
    assert game.play(opener=(*game.played, "endow")).result is Result.WON


def test_the_games_own_praise_ends_a_dry_run_in_doubtful_colours():
    game = blue_row("endow")
    for place, key in enumerate([*"endow", ENTER]):
        game.after(2 + place / 2, lambda key=key: game.receive(key))
    game.on_row[3] = lambda: game.after(2, page_words=("bravo", "replay"))
    game.after(60, stop=Stop.TERMINATE)
    assert game.advise().result is Result.WON


def test_an_advert_that_praises_and_takes_the_keys_is_no_win():
    game = blue_row("nowed")
    game.on_row[3] = lambda: game.after(0.5, page_words=("bravo",), keys_go_to="address bar")
    assert game.play(wait=3, opener=TO_ENDOW).guesses == len(game.played) == 4


@pytest.mark.parametrize(
    ("words", "result", "most"), [(("bravo", "endow"), Result.WON, 0), ((), Result.STOPPED, 3)]
)
def test_a_text_box_gets_few_words_after_a_doubtful_win(words, result, most):
    game = blue_row("endow", text_box="enter")
    game.on_row[3] = lambda: game.after(2, page_words=words)
    end = game.play(wait=3, settings={"has_text_box": True}, opener=TO_ENDOW)
    assert end.result is result
    assert len(game.of(Rejected)) <= most


@pytest.mark.parametrize(
    "options", [{"drops": (11,)}, {"drops": (6, 7, 8)}, {"accepts": lambda word: word != "nowed"}]
)
def test_a_word_that_misses_the_grid_does_not_bear_out_an_adverts_praise(options):
    game = blue_row("nowed", text_box="enter", **options)
    game.on_row[3] = lambda: game.after(2, page_words=("bravo",))
    end = game.play(wait=3, settings={"has_text_box": True}, opener=TO_ENDOW)
    assert (end.result is Result.WON) == game.is_won


def test_ignored_keys_do_not_settle_it():
    game = blue_row("endow")
    end = game.play(wait=3, opener=TO_ENDOW)
    assert (game.is_won, end.exit_code, end.rows[-1].is_sure) == (True, ExitCode.STOPPED, False)
    assert "may be won" in end.reason


@pytest.mark.parametrize("page_words", [(), ("bravo",)])
def test_praise_that_was_there_before_does_not_settle_it(page_words):
    game = blue_row("nowed", page_words=page_words)
    end = game.play(wait=3, opener=TO_ENDOW)
    assert game.played[2:] == ["endow", "nowed"]
    assert end.guesses == 4


def test_an_end_dialog_over_a_doubtful_win_is_closed_though_slow_reads_are_put_off():
    game = blue_row("endow", end_dialog_after=1.9, closed_by="escape")
    game.on_row[3] = lambda: game.after(1.9, page_words=("bravo",))
    read = game.read_pages
    game.read_pages = lambda window, is_urgent: read(window, True) if is_urgent else None
    assert game.play(wait=8, opener=TO_ENDOW).result is Result.WON


def test_a_palette_that_a_win_proves_is_a_hint_for_the_next_game(tmp_path, monkeypatch):
    monkeypatch.setattr(palettes, "palettes_path", lambda: tmp_path / "palettes.json")
    end = Fake(("ulcer",), played=["crane", "recur"], palette=page.STRANGE).play()
    assert not Reader(load_config()).is_correct_colour(page.STRANGE["G"])
    palettes.remember(end.palette)
    assert Reader(palettes.with_proved(load_config())).is_correct_colour(page.STRANGE["G"])


def test_green_and_yellow_are_never_remembered_in_another_part(reader):
    assert reader.as_hint(page.USUAL | {"G": page.USUAL["Y"], "Y": page.USUAL["G"]}) is None


SWAPPED = page.USUAL | {"G": page.USUAL["Y"], "Y": page.USUAL["G"]}


def test_a_green_anagram_in_a_game_that_swaps_the_colours_is_no_win():
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED)
    end = game.play(wait=3, opener=(*game.played, "glean"))
    assert (game.played[2], game.played[-1]) == ("glean", "angle")
    assert end.result is not Result.WON or end.guesses == len(game.played)


def test_a_green_row_that_could_be_an_anagram_is_a_win_once_two_letters_are_ignored():
    game = Fake(("angle",), played=["humus", "pithy"])
    assert game.play(opener=(*game.played, "angle")).result is Result.WON
    assert (len(game.after_end), game.stray) == (2, [])


def test_praise_spares_such_a_row_the_letter():
    game = Fake(("angle",), played=["humus", "pithy"])
    game.on_row[3] = lambda: game.after(2, page_words=("bravo",))
    wins_cleanly(game, opener=(*game.played, "angle"))


FIVE_MISSES = ("fuzzy", "mummy", "vivid", "jiffy", "puppy")


def test_on_the_last_row_only_praise_tells_such_a_win_from_a_loss():
    lost = Fake(("angle",), played=[*FIVE_MISSES, "glean"], palette=SWAPPED)
    assert lost.play(wait=3).result is Result.STOPPED
    wins_cleanly(Fake(("angle",), played=[*FIVE_MISSES, "angle"], page_words=("bravo",)))


@pytest.mark.parametrize("delay", [0, 0.5, 2, 3.6, 3.7])
def test_an_interruption_does_not_make_such_a_row_a_win(delay):
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED)
    game.on_row[3] = lambda: game.after(delay, lambda: game.user_clicks(IN_OTHER_WINDOW))
    assert game.play(wait=3, opener=(*game.played, "glean")).result is Result.STOPPED


def test_one_lost_letter_does_not_make_such_a_row_a_win():
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED, drops=(6,))
    end = game.play(wait=3, opener=(*game.played, "glean"))
    assert end.result is not Result.WON or game.is_won


def test_such_a_row_is_a_win_once_a_growing_grid_adds_no_other():
    wins_cleanly(Fake(("angle",), played=["humus", "pithy"], grows=True), opener=("humus", "pithy", "angle"))


def test_a_dry_run_that_cannot_ask_about_such_a_row_ends_with_no_result():
    end = Fake(("angle",), played=["humus", "pithy", "angle"]).advise()
    assert (end.result, "anagram" in end.reason) == (Result.STOPPED, True)


def test_a_dialog_that_hides_the_whole_board_does_not_make_such_a_row_a_win():
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED)
    game.on_row[3] = lambda: game.after(2, dialog=True, toast_rows=6)
    assert game.play(wait=3, opener=(*game.played, "glean")).result is Result.STOPPED


def test_a_mere_message_does_not_make_such_a_row_a_win():
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED)
    game.on_row[3] = lambda: game.after(2, toast_rows=1)
    end = game.play(wait=3, opener=(*game.played, "glean"))
    assert end.result is not Result.WON or game.is_won


def praised_and_reset(opener):
    """Its alert comes before the row is painted, and the next game as soon as that is closed."""
    game = Fake(("crane",), server_delay=0.5, alphabet=ascii_lowercase, page_words=("guess", "the", "word"))

    def alert():
        vars(game).update(dimmed=True, page_words=("bravo",), played=list(game.played))
        game.after(4, played=[], typed="", dimmed=False, page_words=())

    game.on_enter[opener[-1]] = lambda: game.after(0.05, alert)
    return game.play(wait=8, opener=opener, settings={"detects_language": True})


def test_praise_and_then_an_empty_board_confirm_the_one_likely_word():
    end = praised_and_reset(("brand", "trace", "crane"))
    assert (end.result, end.evidence, end.guesses) == (Result.WON, Evidence.DEDUCED, 3)


def test_they_confirm_nothing_while_other_words_are_likely():
    assert praised_and_reset(("pious", "crane")).result is Result.STOPPED


@pytest.mark.parametrize("news", [{"page_words": ("not", "glean")}, {"dialog": True}, {"offer": True}])
def test_neither_its_name_nor_a_dialog_makes_such_a_row_a_win(news):
    game = Fake(("angle",), played=["humus", "pithy"], palette=SWAPPED, closed_by="cross")
    game.on_row[3] = lambda: game.after(2, **news)
    end = game.play(wait=3, opener=(*game.played, "glean"))
    assert end.result is not Result.WON or game.is_won


def test_a_cheer_in_a_losers_statistics_is_no_win():
    game = Fake(("angle",), played=[*FIVE_MISSES, "glean"], palette=SWAPPED)
    game.showing(cheers=True)
    assert game.play(wait=3).result is Result.STOPPED


def test_a_board_that_fades_as_it_is_solved_is_no_backdrop():
    game = Fake(("crane", "pious"), reveal=0)
    draw = game._row

    def faded(answer, number):
        row = draw(answer, number)
        return list(map(page._dimmed, row)) if answer == "crane" and answer in game.played else row

    game._row = faded
    assert game.play(opener=("moist", "crane")).result is Result.WON


@pytest.mark.parametrize(
    ("words", "letters"),
    [
        ("six chances hast thou to name the word of five letters", 0),
        ("yellow is the right place and green the wrong one", 2),
    ],
)
def test_only_a_page_with_a_legend_is_asked_about_an_anagram(words, letters):
    game = Fake(("angle",), played=["humus", "pithy"], page_words=tuple(words.split()))
    end = game.play(opener=(*game.played, "angle"), settings={"detects_language": True})
    assert (end.result, len(game.after_end)) == (Result.WON, letters)


@pytest.mark.parametrize(
    ("opener", "result"), [(("brand", "trace", "crane"), Result.WON), (("pious", "crane"), Result.STOPPED)]
)
class TestPraiseInPlaceOfTheRow:
    """It confirms the one known word left, and no other."""

    def game(self, **options):
        return Fake(("crane",), alphabet=ascii_lowercase, page_words=("guess", "the", "word"), **options)

    def test_a_box_whose_last_word_is_never_drawn(self, opener, result):
        game = self.game(text_box="enter", is_named=True)
        submit = game.submit
        game.submit = lambda word: game.after(0, page_words=("bravo",)) if word == "crane" else submit(word)
        end = game.play(opener=opener, settings={"detects_language": True})
        assert (end.result, game.sent.count(ENTER), game.sent[-1]) == (result, len(opener), ENTER)

    @pytest.mark.parametrize("is_games_own", [False, True])
    def test_a_backdrop_that_stays_and_may_be_an_adverts(self, opener, result, is_games_own):
        game, words = self.game(server_delay=0.5), ("bravo", *["replay"] * is_games_own)
        game.on_enter["crane"] = lambda: game.after(0.05, dimmed=True, toast_rows=6, page_words=words)
        end = game.play(wait=8, opener=opener, settings={"detects_language": True})
        assert end.result is (result if is_games_own else Result.STOPPED)


@pytest.mark.parametrize(("secret", "result"), [("boxer", Result.WON), ("boner", Result.STOPPED)])
def test_praise_across_a_row_is_borne_out_by_the_fills_that_show(secret, result):
    class Bannered(Fake):
        def _row(self, answer, number):
            cells = super()._row(answer, number)
            return (
                [replace(cell, intact=False) for cell in cells] if number == 1 < len(self.played) else cells
            )

    game = Bannered((secret,), reveal=0, alphabet=ascii_lowercase, has_keyboard=False)
    game.on_row[2] = lambda: game.after(0, page_words=("bravo",))
    assert game.play(wait=3, opener=("baker", "boxer"), settings={"detects_language": True}).result is result


@pytest.mark.parametrize("count", [3, 5])
def test_a_cheer_that_counts_the_turns_spares_a_strange_colour_its_test_letters(count):
    game = blue_row("endow")
    game.on_row[3] = lambda: game.after(1.9, lambda: game.showing(cheers=True, solved_in=count))
    end = game.play(wait=3, opener=(*game.played, "endow"))
    assert (end.result, bool(game.after_end)) == (Result.WON, count != 3)


@pytest.mark.parametrize("seconds", [0.7, 1.2, 1.45, 1.6])
def test_an_adverts_green_tiles_over_a_row_are_no_turn(seconds):
    game = Fake(("pique",), played=["pride"])
    game.on_row[2] = lambda: (game.after(seconds, prize_row=1), game.after(8, prize_row=None))
    wins_cleanly(game, opener=("pride", "mouth"))
    assert ([turn.word for turn in game.of(Turn)], game.of(Rejected)) == (game.played, [])
