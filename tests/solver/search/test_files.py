import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver.advice.explore import walk
from solver.errors import InvalidInputError, NoWordFitsError
from solver.search.tree import figures, read_strategy, write_strategy
from solver.textfiles import check_writable

GAMES = (("żabka",), ("żabka", "lampa"), ("żabka", "lampa", "rampa"), ("żabka", "morze"))
TEXT = "żabka\nżabka,lampa\nżabka,lampa,rampa\nżabka,morze\n"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "strategy.txt"


def test_figures():
    assert figures(GAMES) == ("żabka", 4, 8, 2.0, 3, 0)
    assert figures(GAMES[:3], limit=1).lost == 2


def test_a_file_has_one_line_a_game(path):
    write_strategy(path, GAMES)
    assert path.read_bytes() == TEXT.encode()
    assert read_strategy(path) == GAMES


def test_a_failed_write_leaves_the_earlier_file(path, monkeypatch):
    def fill_disk(_):
        raise OSError(28, "No space left on device")

    write_strategy(path, GAMES)
    monkeypatch.setattr("os.fsync", fill_disk)
    with pytest.raises(InvalidInputError, match="No space left"):
        write_strategy(path, GAMES[:1])
    assert read_strategy(path) == GAMES
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("name", [".", "missing/strategy.txt"])
def test_a_bad_path_is_refused_in_advance(tmp_path, name):
    with pytest.raises(InvalidInputError, match="Cannot write"):
        check_writable(tmp_path / name)


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n\r\n").encode(),
        TEXT.upper().replace(",", "; ").encode(),
        TEXT.replace(",", "\t").rstrip().encode(),
        TEXT.replace("\n", ",,\n").replace("lampa", '"lampa"').encode(),
        b"# caf\xe9\n" + unicodedata.normalize("NFD", TEXT).encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(path, content):
    path.write_bytes(content)
    assert read_strategy(path) == GAMES


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("żabka,mor", "'mor' does not have 5 letters"),
        ("żabka,m0rze", "'m0rze' is not a word"),
        ("lampa,rampa:żabka", "is not a word"),
        ("żabka,lampa", "'lampa' is the answer of line 2 too"),
        ("żabka,sosny,sosny", "goes on after its answer"),
        ("sosny", "guesses 'sosny' first, but line 1 guesses 'żabka'"),
        ("żabka,sosny", "guesses 'sosny' after żabka:BBBBB, but line 4 guesses 'morze'"),
    ],
)
def test_a_faulty_line_is_refused_by_number(path, line, fault):
    path.write_text(f"{TEXT}\n{line}\n", "utf-8")
    with pytest.raises(InvalidInputError, match=f"at line 6: .*{fault}"):
        read_strategy(path)


@given(st.binary(max_size=40) | st.text("ab,#\n\r ", max_size=40).map(str.encode))
def test_any_file_is_read_or_refused(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "any.txt"
    path.write_bytes(content)
    try:
        games = read_strategy(path)
    except InvalidInputError:
        return
    assert sum(len(branch.games) for branch in walk(games, []).branches().values()) == len(games) > 0


@pytest.mark.parametrize("step", ["BGBBG", "bgbbg", "168", "⬛🟩⬛⬛🟩", "-1,1,-1,-1,1"])
def test_a_step_is_feedback_or_its_number(step):
    fork = walk(GAMES, [step])
    assert (fork.guess, fork.games) == ("lampa", GAMES[1:3])
    assert {feedback: branch.guess for feedback, branch in fork.branches().items()} == {
        "BGGGG": "rampa",
        "GGGGG": None,
    }


@pytest.mark.parametrize("step", ["243", "00130", "9" * 5000, "BGBB", "BGBBX", "-1", ""])
def test_a_malformed_step_is_refused(step):
    with pytest.raises(InvalidInputError):
        walk(GAMES, [step])


@pytest.mark.parametrize(("steps", "message"), [(["1"], "gives YBBBB to ŻABKA"), (["242", "0"], "is won")])
def test_a_step_off_the_strategy_fits_no_word(steps, message):
    with pytest.raises(NoWordFitsError, match=message):
        walk(GAMES, steps)
