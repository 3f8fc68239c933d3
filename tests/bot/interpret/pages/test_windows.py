import pytest

from bot.config import load_config
from bot.interpret.pages import PageReader

READER = PageReader(load_config())


@pytest.mark.parametrize(
    ("title", "is_game"),
    [
        *[
            (title, True)
            for title in ("Wordle - Chromium", "Octordle v1", "SŁOWLE", "Вордли", "Le Mot du jour")
        ],
        *[(title, False) for title in ("Report - Word", "Thermostat", "Inbox (3)", "WordPress", "")],
    ],
)
def test_titles_that_name_a_game(title, is_game):
    assert READER.is_game_title(title) is is_game


@pytest.mark.parametrize(
    ("program", "title", "kind"),
    [
        ("google-chrome", "Wordle - Google Chrome", "browser"),
        ("msedge.exe", "Wordle", "browser"),
        ("firefox-esr", "Terminal Wordle", "browser"),
        ("", "Wordle — Mozilla Firefox", "browser"),
        ("XTerm", "wordlebot play - chromium", "workplace"),
        ("gnome-terminal-server", "~/wordle", "workplace"),
        ("WindowsTerminal.exe", "wordle", "workplace"),
        ("", "firefox.py - wordle - Visual Studio Code", "workplace"),
        ("Slack", "wordle - Firefox", "other"),
    ],
)
def test_browsers_and_workplaces(program, title, kind):
    assert (READER.is_browser(program, title), READER.is_workplace(program, title)) == (
        kind == "browser",
        kind == "workplace",
    )


def test_a_users_list_replaces_the_packaged_one(tmp_path):
    (tmp_path / "config.yaml").write_text("page: {game_names: ['sana*', '*', '(']}")
    reader = PageReader(load_config(tmp_path / "config.yaml"))
    assert (reader.is_game_title("Sanapeli"), reader.is_game_title("Wordle")) == (True, False)
