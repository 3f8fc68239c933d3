"""From what a person hands over to a game: rows, plain words, a screenshot or a share text."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from msgspec import structs

from bot.config import Config
from bot.errors import BotError, UsageError
from bot.inputs.folders import find_images
from bot.inputs.media import CLIPBOARD, STANDARD_INPUT, Picture, Text, from_clipboard, from_file
from bot.inputs.share_text import Share, parse_share
from bot.inputs.transcript import Transcript
from solver.errors import InvalidInputError, NoWordFitsError
from solver.game.alphabets import normalised
from solver.game.limits import MOST_ROWS, check_count
from solver.game.notation import Digits, digits_of, parse_row
from solver.game.position import History
from solver.game.rules import CORRECT, fits, score, usual_turns
from solver.game.symbols import is_tiles

_PASTED = "the pasted text"
_PASTED_SHARE = re.compile(r"[\dXx]/\d\d?\*?(?:\s|\\n)*[🟩🟧🟨🟦🟪⬛⬜❌]")
"""A heading and its rows, whose line ends were lost."""
_FILE_NAME = re.compile(r"(?i)\.(png|jpe?g|webp|avif|bmp|gif|tiff?|hei[cf]|txt)$|^[^:=!@#]+[/\\]$")


class WordlessError(UsageError):
    """A share grid came without a word for each row."""

    def __init__(self, share: Share, has_some: bool) -> None:
        rows = max(map(len, share.boards))
        super().__init__(
            f"A share grid has no letters, so it needs a word for each of its {rows} rows; "
            "give the words that were played after it, in order."
        )
        self.share, self.has_some = share, has_some


class HandedOver(NamedTuple):
    """A command's arguments, sorted out."""

    files: list[str]
    """A folder stands for the images in it."""
    typed: list[str]
    """Rows and words."""
    pasted: str
    """The arguments that run over several lines."""
    clipboard: bool

    @property
    def names(self) -> list[str]:
        """One for each game that is to be opened."""
        return self.files + [CLIPBOARD] * self.clipboard + [_PASTED] * bool(self.pasted)

    def open(self, name: str | None) -> Picture | Text | None:
        if name is None:
            return None
        if name in self.files:
            if os.path.isdir(name):  # noqa: PTH112 (pathlib raises on a name that is too long)
                raise UsageError(f"The folder {name} holds no images; give a folder of screenshots.")
            return from_file(name)
        return from_clipboard() if name == CLIPBOARD else Text(name, self.pasted)


def handed_over(arguments: Sequence[str], image: str | None, *, clipboard: bool) -> HandedOver:
    pasted = [text for text in arguments if "\n" in text.strip() or _PASTED_SHARE.search(text)]
    rest = [text for text in arguments if text not in pasted]
    existing = set(filter(os.path.exists, rest))
    # Among other words, GAMES is a guess even if there is a folder of that name.
    paths = existing if existing == set(rest) else {text for text in existing if not is_tiles(text)}
    paths |= {text for text in rest if text == STANDARD_INPUT or _FILE_NAME.search(text)}
    files = [*filter(None, [image]), *(text for text in rest if text in paths)]
    if any(map(os.path.isdir, files)):
        files = find_images(files)
    return HandedOver(files, [text for text in rest if text not in paths], "\n".join(pasted), clipboard)


def read_game(
    config: Config,
    source: Picture | Text | Share | None,
    typed: Sequence[str],
    answers: Sequence[str] | None = None,
) -> Transcript:
    """The game in the source, if there is one, followed by what was typed.

    A share grid takes the typed words as its own. Other plain words need `answers`, which may be
    empty to say that the last word is the answer.
    """
    game = Transcript(config.solver, config.solver.length)
    found = game_in_picture(config, source) if isinstance(source, Picture) else None
    found = source if isinstance(source, Share) else found
    if isinstance(source, Text):
        found = parse_share(source.text)
        typed = typed if found else [*_rows_in(source, config.solver.lang), *typed]
    if isinstance(found, Share):
        game = replace(game, settings=structs.replace(game.settings, hard=True)) if found.hard else game
        game = replace(game, limit=found.limit, puzzle=found.puzzle)
        typed = _rows_of(found, typed, answers or ())
    elif found:
        game = found
    check_count(len(typed), MOST_ROWS, "rows")
    return _with_rows(replace(game, any_word=config.coach.any_word), typed, answers)


def _with_rows(game: Transcript, typed: Sequence[str], answers: Sequence[str] | None) -> Transcript:
    words = [] if answers is None else [text for text in typed if is_tiles(normalised(text))]
    if words and not answers:
        answers = [typed[-1] if typed[-1] in words else _winner(typed[-1], game.settings.lang)]
    game = game.sized_for(answers or ())
    game = replace(game, answers=tuple(map(game.word, answers or ())), digits=digits_of(typed))
    for text in typed:
        if text in words:
            word = game.word(text)
            text = f"{text}:{'/'.join(score(word, answer) for answer in game.answers)}"
        game = game.after(text)
    if game.answers and game.boards:
        _check_answers(game)
    return game


def _winner(text: str, lang: str) -> str:
    row = parse_row(text, lang=lang)
    if row.feedback != (CORRECT * len(row.word),):
        raise UsageError("Plain words need the answer; end with it, or give it with --answer.")
    return row.word


def _check_answers(game: Transcript) -> None:
    if len(game.answers) != len(game.boards):
        raise UsageError(f"--answer needs one word for each board, and the game has {len(game.boards)}.")
    for answer, board in zip(game.answers, game.boards, strict=True):
        for number, clue in enumerate(board.clues, 1):
            if not fits(clue, answer, board.scoring):
                raise NoWordFitsError(
                    f"Against that answer, row {number} would be {score(clue.word, answer, board.scoring)}, "
                    f"not {clue.feedback}; check the row and the answer."
                )


def _rows_in(source: Text, lang: str) -> list[str]:
    """A line is one row, which may hold spaces, or else several rows or words."""
    rows = []
    for line in filter(None, map(str.strip, source.text.splitlines())):
        try:
            parse_row(line, lang=lang, digits=Digits.SIGNED)
            rows.append(line)
        except InvalidInputError:
            rows += filter(None, re.split(r"\s+|(?<=[^\W\d])[,;]", line))
        check_count(len(rows), MOST_ROWS, f"rows or words in {source.name}")
    return rows


def _rows_of(share: Share, typed: Sequence[str], answers: Sequence[str]) -> list[str]:
    words = [word for text in typed for word in text.replace(",", " ").split()] or list(share.words)
    feedback = ["/".join(row) for row in zip_longest(*share.boards, fillvalue="")]
    if len(words) == len(feedback) - 1 and share.is_won and len(share.boards) == 1:
        words += answers
    if len(words) != len(feedback):
        raise WordlessError(share, bool(words))
    return [f"{word}:{marks}" for word, marks in zip(words, feedback, strict=True)]


def game_in_picture(config: Config, picture: Picture) -> Transcript | Share:
    # OpenCV is slow to import, and typed rows do not need it.
    from bot.interpret import Reader
    from vision.image import decode_image

    reading = Reader(config).read(decode_image(picture.data, picture.name))
    if reading.state != "settled":
        reason = reading.reason[:1].lower() + reading.reason[1:].rstrip(".")
        cure = ", or type the rows" if ";" in reason else "; type the rows instead"
        raise BotError(f"No certain reading of {picture.name}: {reason}{cure}.")
    first = reading.boards[0]
    if config.solver.length not in (None, first.cols):
        raise UsageError(
            f"The board in {picture.name} has {first.cols} columns, not {config.solver.length}; "
            "leave --length out."
        )
    if first.clues and not first.clues[0].word:
        if len(reading.boards) > 1:
            raise BotError(f"There are several share grids in {picture.name}; crop it to one.")
        return Share((tuple(clue.feedback for clue in first.clues),))
    boards = tuple(
        accounts[0] if accounts else History(board.clues)
        for board, accounts in zip(reading.boards, reading.meanings[0].boards, strict=True)
    )
    # A picture may be cropped, or its grid may grow, so only spare rows show a game to be a short one.
    usual = usual_turns(len(boards))
    is_short = first.rows == usual - 1 > len(first.clues) + 1
    game = Transcript(
        config.solver, first.cols, boards, limit=first.rows if is_short else max(first.rows, usual)
    )
    words = [[clue.word for clue in board.clues] for board in boards]
    is_one_game = all(played == game.played[: len(played)] for played in words)
    if not is_one_game or any(board.cols != first.cols for board in reading.boards):
        raise BotError(f"The boards in {picture.name} belong to different games; crop it to one game.")
    return game
