import json
import zipfile
from datetime import date
from unittest.mock import Mock

import pytest
from PIL import Image

from bot import history
from bot.text.terminal import squares
from tests.bot.test_history import FORMAT_1
from tests.conftest import ROOT

MISS, WIN = "🟨🟨⬛⬛🟨", "🟩🟩🟩🟩🟩"


def share(number, guesses):
    rows = [MISS] * 6 if guesses == "X" else [*[MISS] * (guesses - 1), WIN]
    return "\n".join([f"Wordle {number:,} {guesses}/6", "", *rows])


MESSAGES = [
    ("Ann", f"My secret plans\n{share(1000, 3)}\nphew"),
    ("Bo", share(1000, 4).lower()),
    ("Bo", share(1000, 4)),
    ("Ann", f"{share(1001, 5)}\n\n{share(1002, 2)}"),
    ("Bo", share(1002, "X").replace(" X/6", "\nX/6")),
    ("Bo", f"#Worldle #26 2/6 (100%)\n🟩🟩🟨⬛⬛➡️\n{WIN}🎉"),
    ("Cy", "Time: 10:30, see you"),
    ("Ann", f"{MISS}\n{WIN}"),
    ("Ann", share(1004, 4)),
]
EXPORTS = {
    "iphone": "".join(f"\u200e[28.01.22, 10:53:53] {name}: {text}\r\n" for name, text in MESSAGES),
    "android": "1/28/22, 9:00\u202fAM - Messages are encrypted.\n"
    + "".join(f"1/28/22, 10:53\u202fAM - {name}: {text}\n" for name, text in MESSAGES),
    "german": "".join(f"28.01.22, 10:53 - {name}: {text}\n" for name, text in MESSAGES),
    "telegram": json.dumps(
        {"messages": [{"from": n, "text": [t[:3], {"type": "bold", "text": t[3:]}]} for n, t in MESSAGES]}
    ),
}


@pytest.fixture(autouse=True)
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    return history.history_path()


@pytest.fixture
def word_file(word_file):
    return lambda text, *name: word_file(text.encode(), *name)


@pytest.fixture
def chat(word_file):
    return word_file(EXPORTS["iphone"], "_chat.txt")


@pytest.mark.parametrize("kind", [*EXPORTS, "zip"])
def test_a_chat_gives_each_players_daily_games_once(cli, word_file, path, kind):
    file = word_file(EXPORTS.get(kind, ""), "chat")
    if kind == "zip":
        with zipfile.ZipFile(file, "w") as archive:
            archive.writestr("_chat.txt", EXPORTS["iphone"])
    assert cli("import", file, "--me", "ann", "--json").record == {"added": 6, "known": 1, "passed_over": 2}
    assert cli("import", file, "--json").record == {"added": 0, "known": 7, "passed_over": 2}
    record = cli("stats", "--json").record
    ann, bo = record["players"].values()
    assert (record["games"], record["user"]["games"], list(record["players"])) == (4, 4, ["Ann", "Bo"])
    assert (ann["average"], ann["streak"], ann["best_streak"], bo["won"], bo["streak"]) == (3.5, 1, 3, 1, 0)
    assert ann["against"] == {"Bo": {"won": 2, "lost": 0, "drawn": 0}}
    assert b"secret" not in path.read_bytes()


def test_a_name_that_nobody_has_lists_the_names_and_adds_nothing(cli, chat, path):
    result = cli("import", chat, "--me", "Zed")
    assert (result.code, "Ann, Bo, Cy" in result.err, path.exists()) == (2, True, False)


def test_the_user_can_be_named_later_and_renamed(cli, chat):
    for flags, games in (((), 0), (("--me", "Bo"), 2), (("--me", "Ann"), 4)):
        cli("import", chat, *flags)
        assert cli("stats", "--json").record["user"]["games"] == games


def test_a_watched_game_is_not_doubled_by_its_share(cli, word_file, path):
    path.parent.mkdir()
    path.write_bytes(FORMAT_1)
    assert cli("import", word_file(share(2015, 2)), "--json").record["known"] == 1
    (game,) = history.read_games(pytest.fail)
    assert (game.puzzle, game.answers, path.read_bytes().startswith(FORMAT_1)) == (2015, ("ulcer",), True)


def test_a_screenshot_is_added_once(cli):
    counts = [cli("import", ROOT / "fixtures/won.png", "--json").record["added"] for _ in range(2)]
    assert (counts, cli("review", "--last", "--json").record["solved"]) == ([1, 0], True)


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError(28, "No space left on device")])
def test_an_interrupted_import_loses_and_doubles_nothing(cli, chat, path, monkeypatch, error):
    path.parent.mkdir()
    path.write_bytes(FORMAT_1)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", Mock(side_effect=error))
        assert cli("import", chat).code != 0
    assert path.read_bytes() == FORMAT_1
    assert cli("import", chat, "--json").record["added"] == 6


def test_names_stay_text(cli, word_file, tmp_path):
    names = ["[bold]Ann[/bold]", "\x1b[31mBo", "%s{0}🎉"]
    chat = word_file("".join(f"28.01.22, 10:53 - {name}: {share(9, 3)}\n" for name in names))
    said = cli("import", chat).out + cli("stats", "--picture", tmp_path / "card.png").out
    assert ("\x1b" in said, said.count("[bold]Ann[/bold]"), "\\x1b[31mBo" in said) == (False, 3, True)
    assert Image.open(tmp_path / "card.png").width == 1080


def test_games_months_apart_are_no_streak(cli):
    for time in ("2025-10-01", "2026-01-05", "2026-12-01", "2026-12-02"):
        history.add_game(history.Game(1, f"{time}T09:00:00+01:00", "user", "en", True, 4, (), ()))
    assert cli("stats", "--json").record["best_streak"] == 2


def test_a_saved_game_gives_the_answer_for_a_friends_grid(cli):
    own = "Wordle 1,234 3/6\n" + "\n".join(map(squares, ["YYBBY", "BYGYG", "GGGGG"]))
    assert cli("review", share(1234, 2)).code == 2
    saved = [
        cli("review", own, "crane", "recur", "ulcer", "--save", "--json").record["saved"] for _ in range(2)
    ]
    assert (saved, cli("review", "--last", "--json").record["answers"]) == ([True, False], ["ulcer"])
    first, last = cli("review", share(1234, 2), "--json").record["turns"]
    assert (last["could_be"], "crane" in first["examples"]) == (1, True)
    assert first == cli("review", share(7, 2), "--answer", "ulcer", "--json").record["turns"][0]


def test_an_unfinished_game_is_not_saved(cli, path):
    assert (cli("review", "crane:YYBBY", "--save").code, path.exists()) == (2, False)


@pytest.mark.parametrize("command", [("evaluate", "--games", 1, "--out"), ("review", "crane", "--picture")])
def test_an_output_spares_the_history_and_a_file_of_another_kind(cli, word_file, path, command):
    path.parent.mkdir()
    path.write_bytes(FORMAT_1)
    assert (cli(*command, path, "--past", "history", "--force").code, path.read_bytes()) == (2, FORMAT_1)
    notes = word_file("Buy milk.\n", "notes.png")
    assert (cli(*command, notes).code, notes.read_text()) == (2, "Buy milk.\n")
    assert [cli(*command, notes, *flags).code for flags in (["--force"], [])] == [0, 0]


def imported(cli, tmp_path, text, *flags):
    (tmp_path / "chat.txt").write_text(text, "utf-8")
    return cli("import", str(tmp_path / "chat.txt"), "--json", *flags)


@pytest.mark.parametrize("guesses", [4, "X"])
@pytest.mark.parametrize(
    "after", ["\nugh ❌❌❌", " 🟩🟩🟩", "\n\n❌❌❌❌❌", "\n\nConnections\nPuzzle #500\n🟨🟨🟨🟨\n🟩🟩🟩🟩"]
)
def test_squares_after_a_game_do_not_lose_it(cli, tmp_path, guesses, after):
    assert imported(cli, tmp_path, f"28.01.22, 10:53 - Bo: {share(100, guesses)}{after}").record["added"] == 1


def test_hours_written_with_an_h_start_a_message(cli, tmp_path):
    imported(cli, tmp_path, f"2022-01-28, 10 h 53 - Bo: {share(100, 3)}")
    assert list(cli("stats", "--json").record["players"]) == ["Bo"]


def test_a_chat_whose_senders_are_not_found_is_not_all_the_users(cli, tmp_path, path):
    result = imported(cli, tmp_path, f"<Ann> {share(100, 3)}\n<Bo> {share(100, 4)}", "--me", "Ann")
    assert (result.code, path.exists()) == (2, False)


def test_two_accounts_of_one_name_are_two_players(cli, tmp_path):
    messages = [{"from": "Al", "from_id": f"user{n}", "text": share(100, n)} for n in (3, 4)]
    imported(cli, tmp_path, json.dumps({"messages": messages}))
    assert list(cli("stats", "--json").record["players"]) == ["Al", "Al (2)"]


def test_a_friends_words_are_kept_as_the_friends(cli, tmp_path):
    imported(cli, tmp_path, f"28.01.22, 10:53 - Bo: {share(100, 2)}")
    assert cli("review", "--player", "Bo", "crane", "ulcer", "--save").code == 0
    (game,) = history.read_games(print)
    assert (game.by, game.puzzle, game.answers) == ("friend", 100, ("ulcer",))


def test_a_game_typed_in_days_later_is_not_doubled(cli, tmp_path):
    imported(cli, tmp_path, share((date.today() - history.FIRST_DAY).days - 3, 2))
    cli("review", "crane", "ulcer", "--save")
    assert [game.answers for game in history.read_games(print)] == [("ulcer",)]


def test_a_puzzle_of_the_far_future_is_not_the_newest(cli, tmp_path):
    imported(cli, tmp_path, share(92_345, 3))
    cli("review", "slate", "moist", "--save")
    assert cli("review", "--last", "--json").record["answers"] == ["moist"]


def test_a_game_whose_name_only_ends_in_wordle_is_passed_over(cli, tmp_path):
    texts = [share(223, 3), f"Star {share(20, 3)}", f"My {share(224, 3)}"]
    imported(cli, tmp_path, "".join(f"28.01.22, 10:53 - Bo: {text}\n" for text in texts))
    assert [game.puzzle for game in history.read_games(print)] == [223, 224]
