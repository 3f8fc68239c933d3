import pytest

from bot.config import load_config
from bot.errors import UsageError


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "config.yaml"
        path.write_text(text, encoding)
        return path

    return save


def test_flags_beat_the_file_which_beats_the_defaults(saved):
    path = saved("solver:\n  hard: true\n  strategy: groups\nplay:\n")
    config = load_config(path, solver={"strategy": "entropy", "hard": None})
    assert (config.solver.strategy, config.solver.hard, config.solver.lang) == ("entropy", True, "en")


def test_names_take_any_case_and_an_empty_key_is_the_default(saved):
    solver = load_config(saved("solver:\n  lang: PL\n  strategy:\n")).solver
    assert (solver.lang, solver.strategy) == ("pl", "optimal")


def test_the_users_folder_is_read_without_a_flag(saved, monkeypatch):
    monkeypatch.setattr("bot.config.user_config_path", lambda: saved("play: {wait: 7}"))
    assert load_config().play.wait == 7


def test_word_files_are_found_from_the_configs_folder(saved, tmp_path):
    solver = load_config(saved("solver: {words: mine.txt, answers: classic}")).solver
    assert (solver.words, solver.answers) == (str(tmp_path / "mine.txt"), "classic")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows(saved, encoding):
    assert load_config(saved("solver:\r\n  opener: [żółty]\r\n", encoding)).solver.opener == ("żółty",)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("solver: {hrad: true}", "'solver.hrad'; did you mean 'hard'"),
        ("colors: {}", "'colors'; did you mean 'colours'"),
        ("solver: {hard: maybe}", "'maybe' for 'solver.hard'"),
        ("solver: {strategy: best}", "'best' for 'solver.strategy'.*entropy"),
        ("play: {wait: -1}", "-1 for 'play.wait'"),
        ("play: {region: [1, 2, 3]}", "play.region"),
        ("colours: {pin: sepia}", "'sepia' is none of the palettes"),
        ("colours: {pin: {correct: green}}", "'green' for 'colours.pin.correct'"),
        ("format: 2", "'format'"),
        ("1: 2", "unknown key '1'"),
        ("solver:\n  hard: true\nsolver:\n  lang: pl", "line 3.*'solver' twice"),
        ("solver:\n\thard: true", "line 2"),
        ("- hard", "must hold sections"),
    ],
)
def test_a_wrong_key_or_value_is_named(saved, text, cause):
    with pytest.raises(UsageError, match=cause):
        load_config(saved(text))


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(UsageError, match=r"gone\.yaml"):
        load_config(tmp_path / "gone.yaml")


@pytest.mark.parametrize(
    ("text", "flags", "detects"),
    [
        ("solver: {hard: true, words: null}", {"lang": None}, True),
        ("solver: {lang: en}", {}, False),
        ("solver: {words: classic}", {}, False),
        ("", {"answers": "classic"}, False),
        ("{solver: {lang: pl}, play: {detect_language: true}}", {}, True),
        ("play: {detect_language: true}", {"lang": "en"}, False),
    ],
)
def test_naming_the_words_ends_the_search_for_the_language(saved, text, flags, detects):
    assert load_config(saved(text), solver=flags, play={"wait": None}).play.detect_language is detects


@pytest.mark.parametrize(
    ("text", "flag", "openers"),
    [
        ("", ["adieu", "crane"], ("adieu", "crane")),
        ("", ["adieu, crane", "sloth"], ("adieu", "crane", "sloth")),
        ("solver: {opener: adieu}", None, ("adieu",)),
        ("solver:\n  opener: adieu, crane", None, ("adieu", "crane")),
        ("solver: {opener: [adieu]}", [""], ()),
    ],
)
def test_openers_come_in_any_form(saved, text, flag, openers):
    assert load_config(saved(text), solver={"opener": flag}).solver.opener == openers


def test_history_is_not_a_file(saved):
    solver = load_config(saved("solver: {past: history}")).solver
    assert (solver.past, solver.word_files) == ("history", [])


def test_a_number_or_a_truth_may_stand_in_quotes(saved):
    config = load_config(saved('{format: "1", solver: {hard: "true"}, play: {wait: "7"}}'))
    assert (config.solver.hard, config.play.wait) == (True, 7)
