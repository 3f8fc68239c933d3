"""The text that a game's Share button gives.

    text    = (chatter | game)*
    game    = [heading] row+ [words]
    heading = [name number] score "/" limit ["*"]        Wordle 1,234 3/6*    Daily Dordle 0031 3&4/7
    row     = squares (" " squares)*                     one run for each board

A game is taken only if its heading, its rows and the rules agree.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from bot.errors import UsageError
from solver.game.limits import MOST_BOARDS, MOST_ROWS
from solver.game.rules import ABSENT, CORRECT, PRESENT, usual_turns
from solver.game.symbols import is_symbols
from solver.words.lexicon import USUAL_LENGTH

DAILY = "wordle"
_ABSENT = "⬛⬜◼◻◾◽▪▫❌✖⚫⚪"
_PALETTES = [
    str.maketrans(correct + present + _ABSENT, CORRECT + PRESENT + ABSENT * len(_ABSENT))
    for correct, present in ("🟩🟨", "🟧🟦", "🟩🟪", "🟩🟦", "🟧🟨", "🟢🟡")
]
_SQUARE = f"[🟩🟧🟨🟦🟥🟪🟫🟢🟡{_ABSENT}]"
_RUN = re.compile(f"{_SQUARE}(?: {_SQUARE}(?!{_SQUARE})){{2,}}|{_SQUARE}{{3,}}")
_ANY_RUN = re.compile(f"{_SQUARE}(?:[ \ufe0e\ufe0f]*{_SQUARE}){{2}}|square:")
_COUNT = r"(?:[1-9]\d?|[x?])"
_SCORE = rf"(?<![\w/.:\[])(?P<scores>{_COUNT}(?:&{_COUNT})*)/(?P<limit>[1-9]\d?)(?![\d/])(?P<hard>\*?)"
_NUMBER = r"\d{1,2}[,.'’ \u00a0\u202f]\d{3}|\d{1,5}"
_TITLE = rf"(?<![^\W\d])(?P<name>[^\W\d]{{2,30}})[^\w\n]{{0,4}}?(?P<number>{_NUMBER})"
# With no title before it, a score must end its line, as one in a sentence or a date does not.
_HEADING = re.compile(rf"(?i)(?:{_TITLE}[^\w/]{{1,6}}?)?{_SCORE}(?(name)|(?=[^\w\n]*+(?:\n|\Z)))")
_NAME = re.compile(rf"{_TITLE}\W*\Z")
# Chat programs copy a square as its name.
_NAMED = re.compile(r":(?:large_)?(green|yellow|orange|blue|purple|black|white)_(?:large_)?square:")
_BY_NAME = dict(
    zip(("green", "yellow", "orange", "blue", "purple", "black", "white"), "🟩🟨🟧🟦🟪⬛⬜", strict=True)
)
_TOKEN = re.compile(r"[^\s,;:=|()\[\]*_\"'`]+")
_MOST_COLUMNS = 40
_HEADING_REACH = 400
"""How many characters before its rows a heading may stand."""


class Share(NamedTuple):
    boards: tuple[tuple[str, ...], ...]
    """Each board's rows, as `BYGBB`."""
    words: tuple[str, ...] = ()
    """The words written beside the rows, else those below them. There may be none, or too few."""
    hard: bool = False
    name: str = ""
    """The game's, in lower case."""
    number: int | None = None
    limit: int | None = None
    doubt: str = ""
    """Why this may not be a whole and true game, though nothing in the text denies it."""
    is_qualified: bool = False
    """A word stands right before its name. That is chatter, or part of another game's name."""

    @property
    def puzzle(self) -> int | None:
        """Its number, if it is the daily game."""
        return self.number if self.name == DAILY else None

    @property
    def is_won(self) -> bool:
        return all(_is_win(board[-1]) for board in self.boards)


class _Heading(NamedTuple):
    scores: tuple[str, ...] = ()
    limit: int | None = None
    hard: bool = False
    name: str = ""
    number: int | None = None
    is_qualified: bool = False

    def __str__(self) -> str:
        return f"{'&'.join(self.scores).upper()}/{self.limit}"

    def rows(self, score: str) -> int | None:
        return int(score) if score.isdigit() else self.limit if score == "x" else None


@dataclass
class _Block:
    heading: _Heading
    lines: list[list[str]] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)
    """What stands before each of those lines, and last what follows them."""


def parse_share(text: str) -> Share | None:
    """The one game in a text, or None if it has no row of squares."""
    blocks = list(_blocks(text))
    _check_size(sum(len(block.lines) for block in blocks), MOST_ROWS, "rows")
    shares = list(dict.fromkeys(map(_share, blocks)))
    if len(shares) > 1:
        raise UsageError(
            f"The text has {len(shares)} games; give one of them, or keep them all with `wordlebot import`."
        )
    return shares[0] if shares else None


def has_squares(text: str) -> bool:
    return bool(_ANY_RUN.search(text))


def shares_in(text: str) -> Iterator[Share | UsageError]:
    """Every game in a text, or what is wrong with it."""
    for block in _blocks(text) if has_squares(text) else ():
        try:
            yield _share(block)
        except UsageError as error:
            yield error


def _blocks(text: str) -> Iterator[_Block]:
    text = _NAMED.sub(lambda name: _BY_NAME[name[1]], text).replace("\ufe0f", "").replace("\ufe0e", "")
    text = "\n".join(text.replace("\\r", "").replace("\\n", "\n").splitlines())
    block, end = None, 0
    for run in _RUN.finditer(text):
        between = text[end : run.start()]
        heading = _heading_in(between[-_HEADING_REACH:])
        is_after = block is not None and _is_after(block, between, run[0].replace(" ", ""))
        if is_after and not (heading.scores or heading.name):
            continue
        end = run.end()
        if block is None or heading.scores or is_after or (_is_over(block) and "\n" in between):
            if block:
                block.texts.append(between)
                yield block
            block = _Block(heading, [[]], [between[-_HEADING_REACH:]])
        elif "\n" in between:
            block.lines.append([])
            block.texts.append(between)
        block.lines[-1].append(run[0].replace(" ", ""))
    if block:
        block.texts.append(text[end:])
        yield block


def _heading_in(text: str) -> _Heading:
    """The last one. A game that gives no score may still give its name."""
    found = list(_HEADING.finditer(text)) if "/" in text else []
    if not (match := next((m for m in reversed(found) if m["name"]), found[-1] if found else None)):
        named = _NAME.search(text)
        return _Heading(name=named[1].lower(), number=_number(named[2])) if named else _Heading()
    scores, number = (
        tuple(match["scores"].lower().split("&")),
        _number(match["number"]) if match["name"] else None,
    )
    name, is_qualified = (match["name"] or "").lower(), bool(re.search(r"\w[ -]\Z", text[: match.start()]))
    return _Heading(scores, int(match["limit"]), bool(match["hard"]), name, number, is_qualified)


def _number(text: str) -> int:
    return int(re.sub(r"\D", "", text))


def _is_after(block: _Block, between: str, run: str) -> bool:
    """Whether the block has all the rows of its heading, and these squares are plainly no further row."""
    scores = block.heading.scores
    if len(scores) != 1 or block.heading.rows(scores[0]) != len(block.lines):
        return False
    is_apart = len(run) != len(block.lines[0][0]) or (scores == ("x",) and "\n\n" in between)
    return is_apart and all(len(line) == 1 for line in block.lines)


def _is_over(block: _Block) -> bool:
    """Whether a game of one board has ended, so that more rows are another game's."""
    if any(len(line) > 1 for line in block.lines):
        return False
    return set(block.lines[-1][0]) in ({"🟩"}, {"🟧"}, {"🟢"}) and block.heading.scores != ("x",)


def _share(block: _Block) -> Share:
    heading, lines = block.heading, _marked(block.lines)
    lines = _with_line_ends(lines, heading)
    _check_size(len(lines), MOST_ROWS, "rows")
    length = len(lines[0][0])
    _check_size(length, _MOST_COLUMNS, "columns")
    for number, line in enumerate(lines, 1):
        if any(len(marks) != length for marks in line):
            raise UsageError(
                f"Row {number} of the share text differs in length from the first; paste it again."
            )
    boards = _boards(lines)
    _check_heading(heading, boards)
    around = ((a.rpartition("\n")[2], b.partition("\n")[0]) for a, b in pairwise(block.texts))
    beside = [word for texts in around for word in _words(" ".join(texts), length)[:1]]
    beside = beside if len(block.lines) == len(lines) else []
    below = [word for line in block.texts[-1].split("\n")[1:] for word in _listed(line, length)]
    return Share(
        boards,
        tuple(beside or below),
        heading.hard,
        heading.name,
        heading.number,
        heading.limit,
        _doubt(heading, boards),
        heading.is_qualified,
    )


def _check_size(count: int, most: int, things: str) -> None:
    if count > most:
        raise UsageError(f"The share text has {count:,} {things}, over the limit of {most}; give one game.")


def _marked(lines: list[list[str]]) -> list[list[str]]:
    """One palette reads every row, so that orange cannot mean correct in one beside green in another."""
    used = {*map(ord, "".join(run for line in lines for run in line))}
    if palette := next((palette for palette in _PALETTES if used <= palette.keys()), None):
        return [[run.translate(palette) for run in line] for line in lines]
    raise UsageError(
        "The share text's squares are of no palette that is known; type its rows, as in crane:BYGBB."
    )


def _with_line_ends(lines: list[list[str]], heading: _Heading) -> list[list[str]]:
    """Puts back line ends that were lost, where the heading or the usual length says where they were."""
    runs = [run for line in lines for run in line]
    across = max(len(heading.scores), 1)
    counts = [count for score in heading.scores if (count := heading.rows(score))]
    expected = max(counts, default=0) * across
    if len(lines) > 1 and (len(runs) != expected or across > 1):
        return lines
    whole = "".join(runs)
    if len(runs) == 1 or (across > 1 and len(runs) < expected):
        is_one_row = not expected and (len(whole) % USUAL_LENGTH or (_is_win(whole) and len(whole) < 12))
        length = len(whole) // expected if expected and not len(whole) % expected else USUAL_LENGTH
        # Fewer rows than the heading says may happen to divide into as many shorter ones.
        length = USUAL_LENGTH if length < USUAL_LENGTH and not len(whole) % USUAL_LENGTH else length
        runs = [whole] if is_one_row else [whole[at : at + length] for at in range(0, len(whole), length)]
    return [runs[at : at + across] for at in range(0, len(runs), across)]


def _boards(lines: list[list[str]]) -> tuple[tuple[str, ...], ...]:
    """Boards stand side by side, and more of them below. A solved one is padded, or left out."""
    boards: list[list[str]] = []
    shelf: list[list[str]] = []
    for number, line in enumerate(lines, 1):
        playing = [board for board in shelf if not _is_win(board[-1])]
        if not playing:
            if len(shelf) == 1:
                raise UsageError("The share text has rows after a win, so it is not one game; give one.")
            shelf = [[marks] for marks in line]
            boards += shelf
            _check_size(len(boards), MOST_BOARDS, "boards")
            continue
        if len(line) not in (len(shelf), len(playing)):
            raise UsageError(f"Row {number} of the share text has another number of boards; paste it again.")
        for board, marks in zip(shelf if len(line) == len(shelf) else playing, line, strict=True):
            if not _is_win(board[-1]):
                board.append(marks)
            elif set(marks) != {ABSENT}:
                raise UsageError("The share text has rows after a win, so it is not one game; give one.")
    return tuple(map(tuple, boards))


def _check_heading(heading: _Heading, boards: tuple[tuple[str, ...], ...]) -> None:
    """One score for several boards is that of the last to be solved."""
    if not heading.scores:
        return
    last = max(boards, key=lambda board: (len(board), not _is_win(board[-1])))
    scored = boards if len(heading.scores) > 1 else (last,)
    if len(scored) != len(heading.scores):
        raise UsageError(f"The share text says {heading}, but has {len(boards)} boards; paste it again.")
    for score, board in zip(heading.scores, scored, strict=True):
        rows = heading.rows(score) or min(len(board), heading.limit or 0)
        if len(board) != rows or rows > (heading.limit or 0):
            fault = "rows are missing" if len(board) < rows else "they are too many"
            raise UsageError(
                f"The share text says {heading} but has {len(board)} rows, so {fault}; paste all of it."
            )
        if _is_win(board[-1]) != score.isdigit():
            fault = "is no win" if score.isdigit() else "is a win"
            raise UsageError(f"The share text says {heading}, but its last row {fault}; paste it again.")


def _doubt(heading: _Heading, boards: tuple[tuple[str, ...], ...]) -> str:
    for board in boards:
        for number, marks in enumerate(board, 1):
            if marks.count(CORRECT) == len(marks) - 1 and PRESENT in marks:
                return f"Row {number} has one tile out of place and all the others right, which cannot be."
        if not heading.scores and not _is_win(board[-1]) and len(board) != usual_turns(len(boards)):
            return "The share grid ends in neither a win nor a loss, so rows may be missing."
    return ""


def _is_win(marks: str) -> bool:
    return set(marks) == {CORRECT}


def _words(line: str, length: int) -> list[str]:
    equations = [token for token in line.split() if len(token) == length and is_symbols(token)]
    return [token for token in _TOKEN.findall(line) if len(token) == length and token.isalpha()] or equations


def _listed(line: str, length: int) -> list[str]:
    """A line's words if it holds nothing else, since a remark may have words of any length."""
    words = _words(line, length)
    return words if len(words) in (len(_TOKEN.findall(line)), len(line.split())) else []
