from random import Random

import pytest

from bot.errors import UsageError
from bot.inputs.share_text import parse_share
from bot.text.terminal import squares
from solver import score

GRID = "🟨🟨⬛⬛🟨\n⬛🟨🟩🟨🟩\n🟩🟩🟩🟩🟩"
ROWS = ("YYBBY", "BYGYG", "GGGGG")
SHARE = f"Wordle 1,234 3/6\n\n{GRID}"
DORDLE = """Daily Dordle 0031 3&4/7
🟨⬜⬜⬜⬜ ⬜⬜🟨⬜⬜
⬜🟩🟨⬜⬜ ⬜⬜⬜🟩⬜
🟩🟩🟩🟩🟩 ⬜🟨⬜🟩⬜
⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩"""
DAMAGE = {
    "none": str,
    "spaces for line ends": lambda text: " ".join(text.split()),
    "no line ends": lambda text: text.replace("\n", ""),
    "as in a log": lambda text: text.replace("\n", "\\n"),
    "a chat's stamp": lambda text: f"[05/06, 08:00] Ann: {text}",
    "crosses": lambda text: text.replace("⬛", "❌"),
    "purple": lambda text: text.replace("🟨", "🟪"),
    "lower case": str.lower,
    "blank lines": lambda text: text.replace("\n", "\r\n\r\n"),
    "chatter": lambda text: f"We are open 24/7 today\n{text}\nOnly 3/4 of you did it",
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_changes_nothing(damage):
    share = parse_share(DAMAGE[damage](SHARE))
    assert (share.boards, share.name, share.number, share.doubt) == ((ROWS,), "wordle", 1234, "")


@pytest.mark.parametrize("heading", ["Wordle 1234\n3/6", "WORDLE #1.234 🎉 3/6*", "Wordle 1\u202f234 3/6"])
def test_headings(heading):
    assert parse_share(f"{heading}\n{GRID}")[3:6] == ("wordle", 1234, 6)


@pytest.mark.parametrize("damage", ["none", "spaces for line ends", "as in a log"])
def test_two_boards_side_by_side(damage):
    assert parse_share(DAMAGE[damage](DORDLE)).boards == (
        ("YBBBB", "BGYBB", "GGGGG"),
        ("BBYBB", "BBBGB", "BYBGB", "GGGGG"),
    )


def test_nerdles_purple_is_present():
    share = parse_share("nerdlegame 728 2/6\n\n🟪⬛🟩🟪⬛🟩⬛⬛\n🟩🟩🟩🟩🟩🟩🟩🟩")
    assert share.boards == (("YBGYBGBB", "GGGGGGGG"),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Wordle 900 X/6\n" + "🟨🟨⬛⬛🟨\n" * 4, "rows are missing"),
        ("Wordle 900 2/6\n" + "🟨🟨⬛⬛🟨\n" * 2, "is no win"),
        (f"{GRID}\n\n{GRID[6:]}", "has 2 games"),
        ("🟨🟨⬛⬛🟨\n" * 1000, "limit of 100"),
        ("🟨" * 20_000, "limit"),
        (("🟨" * 20_001 + "\n") * 2, "limit of 40"),
    ],
    ids=range(6),
)
def test_what_disagrees_is_refused(cli, text, message):
    result = cli("read", "-", typed=text)
    assert (result.code, message in result.err) == (2, True)


@pytest.mark.parametrize("text", [GRID[:11], f"🟩🟩🟩🟩🟨\n{GRID}"])
def test_a_grid_that_the_rules_doubt_is_not_settled(cli, text):
    assert cli("read", "-", "--json", typed=text).record["state"] == "unsure"


def written(rng, words):
    """A share text as `review` writes one, with the words left after each row, and its boards."""
    answers, limit = rng.sample(words, count := rng.choice([1, 1, 1, 2, 4])), 5 + count
    guesses = rng.sample([*answers, *rng.sample(words, limit)], limit)
    ends = [guesses.index(answer) + 1 if answer in guesses else limit for answer in answers]
    boards = tuple(tuple(score(g, a) for g in guesses[:end]) for a, end in zip(answers, ends, strict=True))
    lines = [f"wordlebot {max(ends) if set(answers) <= set(guesses) else 'X'}/{limit}"]
    for row in range(max(ends)):
        line = " ".join(squares(board[row]) if row < len(board) else " " * 10 for board in boards)
        lines.append(line.rstrip() + f" {rng.randint(1, 2000):,} left" * (rng.random() < 0.7))
    return "\n".join(lines), boards


def test_whatever_we_write_is_read_back_the_same_or_refused(english):
    rng, words, refused = Random(7), sorted(english.answers), 0
    for _ in range(600):
        text, boards = written(rng, words)
        assert parse_share(text).boards == boards
        try:
            share = parse_share(rng.choice(list(DAMAGE.values()))(text))
        except UsageError:
            refused += 1
        else:
            assert share.boards == boards or share.doubt, text
    assert refused < 100
