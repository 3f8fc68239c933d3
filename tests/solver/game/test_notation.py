import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver.errors import InvalidInputError
from solver.game.notation import Row, parse_feedback, parse_row, parse_rows, quoted
from solver.game.rules import Clue

any_text = st.text() | st.text("crabżΣİßGYB:=/,-+10!@# \n🟩🟨⬛🟧\ufe0f\u0301\udc80", max_size=14)


@pytest.mark.parametrize(
    "text",
    [
        "crane:BYGBB",
        "CRANE:bygbb",
        " Crane : bYgBb ",
        "crane BYGBB",
        "crane=BYGBB",
        "crane:⬛🟨🟩⬛⬛",
        "crane:⬜🟦🟧⬜⬜",
        "crane:⬛\ufe0f🟨🟩⬜\ufe0f◼\ufe0e",
        "crane:-1,0,1,-1,-1",
        "crane:[-1, 0, +1, −1, -1]",
        "!c@r#a!n!e",
        "!C @R #A !N !E",
        *("crane:01200", "crane:0,1,2,0,0", "crane 0 1 2 0 0", "crane:[0, 1, 2, 0, 0]"),
        *("crane:xygxx", "crane:-yg--", "crane:.YG..", "crane:_YG__"),
        *("'!c@r#a!n!e'", "'crane:BYGBB'", "“crane:BYGBB”"),
    ],
)
def test_every_notation_gives_the_same_row(text):
    assert parse_row(text) == Row("crane", ("BYGBB",))


@pytest.mark.parametrize(
    "text",
    [
        *("", "crane", "crane:", ":BYGBB", "crane:/", "cr4ne:BYGBB", "crane:BYGB", "crane:BYGBX"),
        *("crane:BYGBB:B", "crane:2,0,1,1,-1", "crane:🟩🟧⬛⬛⬛", "crane:BY🟩BB", "crane:BYGBB/GG"),
        *("!c@r#a!n!", "!c@ra!n!e", "!", "!c@r#a!n!e/!s!l!a!t!e"),
    ],
)
def test_a_malformed_row_is_quoted(text):
    with pytest.raises(InvalidInputError) as refusal:
        parse_row(text)
    assert repr(text) in str(refusal.value)


@pytest.mark.parametrize(
    ("rows", "first"),
    [
        (["slate:0,0,1,0,0", "crane:-1,0,1,-1,-1"], "YYGYY"),
        (["slate:0,0,+1,0,0"], "YYGYY"),
        (["slate:0,0,1,0,0", "crane:0,1,2,0,0"], "BBYBB"),
        (["slate:0,0,1,0,0/0,2,0,0,0"], "BBYBB"),
        (["slate:1,1,1,1,1"], "GGGGG"),
        (["least:1,1,1,1,1", "slate:2,2,2,2,2"], "YYYYY"),
        (["slate:00100"], "BBYBB"),
        (["slate:-----"], "BBBBB"),
    ],
)
def test_zeros_and_ones_take_their_meaning_from_the_whole_game(rows, first):
    assert parse_rows(rows)[0].clues[0].feedback == first


@pytest.mark.parametrize(
    "rows", [["slate:0,0,1,0,0"], ["slate [0, 0, 1, 0, 0]", "crane:1,1,1,1,1"], ["slate:BBBBB/0,0,1,0,0"]]
)
def test_zeros_and_ones_alone_are_refused_with_both_meanings(cli, rows):
    result = cli("suggest", *rows)
    assert (result.code, "BBYBB if 0 is absent" in result.err, "YYGYY if" in result.err) == (2, True, True)


def test_a_conversation_remembers_what_the_numbers_mean(cli):
    result = cli("suggest", "--interactive", typed="crane:0,0,2,0,0\nmoist:0,0,0,1,0\n")
    assert "MOIST BBBYB" in result.out


def test_a_language_decides_what_its_tiles_are():
    assert [parse_row(f"{word}:BBBBB", lang="tr").word for word in ("SINIF", "BİRAZ")] == ["sınıf", "biraz"]
    assert parse_row("cœur:BBBBB", lang="fr").word == "coeur"


@pytest.mark.parametrize("rows", [["crane:BBBBB"] * 600, ["crane:" + "/".join(["BBBBB"] * 2000)]])
def test_too_many_rows_or_boards_are_refused(rows):
    with pytest.raises(InvalidInputError, match="over the limit"):
        parse_rows(rows)


def test_decomposed_accents_are_one_tile():
    assert parse_row("Z\u0307O\u0301ŁTY:BBBBB").word == "żółty"


def test_feedback_alone_belongs_to_the_given_guess():
    assert parse_row("bygbb/🟩🟩🟩🟩🟩", "crane") == Row("crane", ("BYGBB", "GGGGG"))
    assert parse_row("slate BYGBB", "crane").word == "slate"
    assert parse_feedback("-1,0,1") == "BYG"


@pytest.mark.parametrize("row", ["GGGGG/BGBBB", "BBBBB/BGBBB", "/BGBBB", "-/BGBBB", "-----/BGBBB", "BGBBB"])
def test_a_solved_board_may_be_written_in_any_way(row):
    solved, going = parse_rows(["crane:GGGGG/BBBBB", f"moist:{row}"])
    assert solved.clues == (Clue("crane", "GGGGG"),)
    assert going.clues == (Clue("crane", "BBBBB"), Clue("moist", "BGBBB"))


@pytest.mark.parametrize(
    ("rows", "fault"),
    [
        (["crane:BBBBB/BBBBB", "moist:BBBBB"], "boards, which is 2"),
        (["crane:BBBBB/"], "board 2"),
        (["crane:GGGGG", "moist:BBBBB"], "after the game was won"),
        (["crane:BBBBB", "planet:BBBBBB"], "differs in length"),
    ],
)
def test_rows_must_make_one_game(rows, fault):
    with pytest.raises(InvalidInputError, match=fault):
        parse_rows(rows)


@given(st.lists(st.tuples(st.sampled_from("abgyżяß"), st.integers(0, 2)), min_size=2, max_size=11))
def test_any_row_survives_each_notation(tiles):
    word = "".join(letter for letter, _ in tiles)
    spelled = [f"{word}:{''.join(signs[mark] for _, mark in tiles)}" for signs in ("BYG", "⬛🟨🟩", "⬜🟦🟧")]
    if min(mark for _, mark in tiles) != 1:
        spelled.append(f"{word}:{','.join(str(mark - 1) for _, mark in tiles)}")
    spelled.append("".join("!@#"[mark] + letter for letter, mark in tiles))
    assert set(map(parse_row, spelled)) == {Row(word, ("".join("BYG"[mark] for _, mark in tiles),))}


@settings(max_examples=400)
@given(any_text)
def test_any_text_is_read_or_refused_by_name(text):
    try:
        word, boards = parse_row(text)
    except InvalidInputError as error:
        message = str(error)
    else:
        assert any(boards)
        assert all(len(marks) in (0, len(word)) and set(marks) <= set("BYG") for marks in boards)
        return
    assert quoted(text) in message
    assert "\n" not in message


@pytest.mark.parametrize(
    "text",
    [
        "8/4-2=0:BYGBBGB",
        "8/4-2=0 BYGBBGB",
        "8/4-2=0=bygbbgb",
        "8 ÷ 4 − 2 = 0: 0120020",
        "8/4-2=0:-1,0,1,-1,-1,1,-1",
        "8/4-2=0 ⬛🟨🟩⬛⬛🟩⬛",
        "!8@/#4!-!2#=!0",
    ],
)
def test_a_row_may_be_an_equation(text):
    assert parse_row(text) == ("8/4-2=0", ("BYGBBGB",))


def test_a_guess_of_digits_does_not_say_how_colours_are_numbered():
    assert parse_row("12345:1,0,-1,0,0").feedback == ("GYBYY",)
    assert parse_row("3-1=2:2,1,0,0,0").feedback == ("GYBBB",)
    with pytest.raises(InvalidInputError):
        parse_row("12345:0,0,1,0,0")
