"""Files that a release wrote. They must open in every later one, so never remake them."""

import json
from pathlib import Path

import yaml

from bot.config import load_config

HERE = Path(__file__).parent


def test_config_1_keeps_every_value():
    config = load_config(HERE / "config-1.yaml")
    saved = yaml.safe_load((HERE / "config-1.yaml").read_text(encoding="utf-8"))
    for section in ("solver", "play", "overlay"):
        for key, value in saved[section].items():
            assert getattr(getattr(config, section), key) == (tuple(value) if value == [] else value), key
    assert set(config.colours.palettes) == set(saved["colours"]["palettes"])


def test_strategy_1_is_walked(wordlebot):
    assert "CRATE" in wordlebot("explore", HERE / "strategy-1.txt", "GGGBG").stdout.upper()


def test_recording_1_is_read_as_it_was_played(wordlebot):
    lines = (HERE / "recording-1/events.jsonl").read_text(encoding="utf-8").splitlines()
    turns = [(e["word"], *e["feedback"]) for e in map(json.loads, lines) if e["event"] == "turn"]
    last = json.loads(wordlebot("read", HERE / "recording-1", "--json").stdout.splitlines()[-1])
    assert [(row["word"], row["feedback"]) for row in last["boards"][0]["guesses"]] == turns


def test_recording_1_has_its_events_replayed(cli):
    result = cli("replay", HERE / "recording-1", "--json")
    assert (result.records[-1]["result"], "format 1" in result.err) == ("won", True)


def test_history_1_opens_whole(cli, monkeypatch):
    monkeypatch.setattr("bot.history.history_path", lambda: HERE / "history-1.jsonl")
    result = cli("stats", "--json")
    assert (result.err, result.record["user"]["skill"], result.record["bot"]["won"]) == ("", 91, 1)
    assert cli("review", "--last", "--json").record["answers"] == ["ulcer", "mound"]
