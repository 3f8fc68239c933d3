from unittest.mock import Mock

import pytest

from bot import history
from bot.app.aftermath import Aftermath
from bot.config import load_config
from bot.desktop.geometry import Rect
from bot.loop.events import End, Placed, Result, Turn, Veiled, as_json
from bot.views.dry_run import DryRunView
from bot.views.overlay import view

ROWS = (Turn("crane", ("YYBBY",)), Turn("recur", ("BYGYG",)), Turn("ulcer", ("GGGGG",)))
WON = End(Result.WON, 3, rows=ROWS, limit=6, played=3)
BOARD, MONITOR = Rect(400, 100, 300, 360), Rect(0, 0, 1400, 900)


@pytest.fixture(autouse=True)
def own_history(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "history_path", lambda: tmp_path / "history.jsonl")


@pytest.mark.parametrize("by_bot", [False, True])
def test_a_program_gets_the_review_of_a_persons_game_and_no_wait(monkeypatch, capsys, by_bot):
    told, overlay = [], Mock()
    monkeypatch.setattr("bot.views.dry_run.OverlayView", lambda _: overlay)
    companion = DryRunView(load_config(), for_people=False)
    companion.open()
    Aftermath(load_config(), pytest.fail, None if by_bot else companion).close(WON, told.append)
    (record,) = map(as_json, told)
    assert record.get("review", {}).get("guesses") == (None if by_bot else 3)
    assert [game.by for game in history.read_games(pytest.fail)] == ["bot" if by_bot else "user"]
    assert (capsys.readouterr().out, overlay.present.called) == ("", False)


@pytest.mark.parametrize(("click_at", "closed_at"), [(2, 2), (99, view.LINGER_SECONDS)])
def test_the_review_outlasts_a_covered_board_until_a_click_or_half_a_minute(
    monkeypatch, capsys, click_at, closed_at
):
    naps, panel = [], Mock()
    monkeypatch.setattr(view, "time", Mock(sleep=naps.append, monotonic=lambda: sum(naps)))
    monkeypatch.setattr(view, "Panel", lambda _: panel)
    panel.take_clicks = lambda: sum(naps) >= click_at
    overlay = DryRunView(load_config(), for_people=True)
    overlay.open()
    overlay(Placed(BOARD, MONITOR, dark_page=False))
    overlay(Placed(None, MONITOR, dark_page=False))
    aftermath = Aftermath(load_config(), pytest.fail, overlay)
    aftermath.close(WON, overlay)
    assert panel.insist.call_args.args[1][-1] == BOARD
    overlay.linger(lambda: False)
    assert sum(naps) == pytest.approx(closed_at, abs=0.1)
    assert "Solved in 3: skill" in capsys.readouterr().out


def test_the_rows_so_far_are_reviewed_with_no_result_until_the_board_is_back(monkeypatch):
    panel = Mock()
    monkeypatch.setattr(view, "Panel", lambda _: panel)
    overlay = view.OverlayView(load_config())
    overlay(Placed(BOARD, MONITOR, dark_page=False))
    overlay(Placed(None, MONITOR, dark_page=False))
    overlay(Veiled(End(Result.STOPPED, 2, rows=ROWS[:2], limit=3)))
    shown = str(panel.insist.call_args.args[0])
    assert ("Last row not seen" in shown, "RECUR" in shown, "olved" in shown) == (True, True, False)
    panel.reset_mock()
    overlay(Placed(BOARD, MONITOR, dark_page=False))
    assert panel.hide.called
