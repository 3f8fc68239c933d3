import errno
import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from unittest.mock import Mock

import pytest
from msgspec import structs

from bot import history
from bot.app.aftermath import HistoryKeeper
from bot.config import load_config
from bot.history import Game, add_game, read_games
from bot.loop.events import End, Result, Turn
from bot.solving import advisor_for, lexicon_for

ROWS = (Turn("crane", ("YYBBY",)), Turn("recur", ("BYGYG",)), Turn("ulcer", ("GGGGG",)))
WON = End(Result.WON, 3, rows=ROWS, limit=6, played=3)
FORMAT_1 = (
    b'{"format":1,"time":"2026-12-25T09:00:00+01:00","by":"user","lang":"en","won":true,"guesses":2,'
    b'"rows":["crane:YYBBY","ulcer:GGGGG"],"answers":["ulcer"],"hard":false,"skill":98,"luck":90}\n'
)
GAME = Game(1, "2026-12-25T09:00:00+01:00", "user", "en", True, 4, (), (), skill=80, luck=40)


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    path = tmp_path / "data" / "history.jsonl"
    path.parent.mkdir()
    monkeypatch.setattr(history, "history_path", lambda: path)
    return path


def test_a_watched_game_is_kept_with_its_grades():
    HistoryKeeper(load_config(), by_bot=False, warn=pytest.fail)(WON)
    (game,) = read_games(pytest.fail)
    assert (game.by, game.won, game.guesses, game.answers) == ("user", True, 3, ("ulcer",))
    assert (game.rows[0], game.skill > 90) == ("crane:YYBBY", True)


@pytest.mark.parametrize(
    ("event", "keep"),
    [(WON, False), (replace(WON, played=0), True), (replace(WON, result=Result.STOPPED), True)],
)
def test_what_stays_out(path, event, keep):
    HistoryKeeper(load_config(history={"keep": keep}), by_bot=True, warn=pytest.fail)(event)
    assert not path.exists()


def test_a_damaged_line_is_passed_over_and_swallows_no_other(path, cli):
    path.write_bytes(FORMAT_1 + b"\xff\0\n\n[1]\n" + FORMAT_1[:40])
    add_game(GAME)
    result = cli("stats", "--json")
    assert (result.code, result.record["histogram"]) == (0, {"2": 1, "4": 1})
    assert "line 2 and 2 more" in result.err


def test_a_full_disk_costs_only_the_new_game(path, monkeypatch):
    path.write_bytes(FORMAT_1)
    monkeypatch.setattr(os, "fsync", Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
    HistoryKeeper(load_config(), by_bot=False, warn=(warn := Mock()))(WON)
    assert "No space left" in warn.call_args.args[0]
    assert path.read_bytes() == FORMAT_1


def test_two_writers_lose_nothing():
    with ThreadPoolExecutor(2) as writers:
        list(writers.map(add_game, (structs.replace(GAME, guesses=n) for n in range(1, 21))))
    assert sorted(game.guesses for game in read_games(pytest.fail)) == list(range(1, 21))


def test_stats_counts_all_and_each_apart(cli):
    assert cli("stats", "--json").record["games"] == 0
    assert "No games yet" in cli("stats").out
    for changes in ({}, {"guesses": 2}, {"won": False, "guesses": 6, "skill": None}, {}, {"by": "bot"}):
        add_game(structs.replace(GAME, **changes))
    record = cli("stats", "--json").record
    assert (record["games"], record["won"], record["average"], record["streak"]) == (5, 4, 3.5, 2)
    user, bot = record["user"], record["bot"]
    assert (user["streak"], user["best_streak"], user["skill"], user["histogram"]) == (
        1,
        2,
        80,
        {"2": 1, "4": 2},
    )
    assert (bot["games"], set(bot)) == (1, set(record) - {"user", "bot", "players"})
    assert "You: 4 games, 3 won (75%), in 3.33 guesses on average" in cli("stats").out


def test_past_answers_come_from_the_history(path, cli):
    path.write_bytes(FORMAT_1)
    for cached in (lexicon_for, advisor_for):
        cached.cache_clear()
    record = cli("suggest", "crane:YYBBY", "--past", "history", "--json").record
    assert record["candidates"].index("ulcer") >= record["likely"] == 9
