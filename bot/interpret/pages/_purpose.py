"""What a page's words say that it, its boxes and its buttons are for."""

import re
from collections.abc import Sequence

from bot.config import PageConfig
from bot.interpret.pages._values import Claim
from bot.interpret.pages._wording import Labels, Phrases
from vision.geometry import Box
from vision.page.model import Field, Layout, Line

_LEAST_HEADINGS, _LEAST_CLUES = 3, 4
_MASKED = re.compile(r"\w\*{3}|\*{3}[\d@]")
"""An address or a number to which a code was sent."""
_OFF_ROW = 0.2  # Of a row.
_UNLETTERED = re.compile(r"[\W\d]")
_LABEL, _SLOGAN = 4, 8  # Words.


class Purposes:
    def __init__(self, config: PageConfig) -> None:
        self._guessing, self._words = Phrases(config.guessing), Phrases(config.word_names)
        self._turns, self._submit = Phrases(config.turn_names), Labels(config.submit)
        self._letters, self._colours = Phrases(config.letter_names), Phrases(config.rule_words)
        self._of_rules = Phrases(
            (*config.guessing, *config.word_names, *config.turn_names, *config.rule_words)
        )
        self.of_grids = Phrases((*config.other_grids, *config.codes))
        self.of_boxes = Phrases((*config.other_boxes, *config.other_grids, *config.codes))

    def is_guessing(self, text: str) -> bool:
        """Any prose may mention guessing and words. A game says it first, or briefly, or with its turns."""
        topics = self._words.are_in(text) + self._turns.are_in(text)
        is_plain = self._guessing.open(text) or len(text.split()) <= _SLOGAN
        return self._guessing.are_in(text) and topics + is_plain > 1

    def is_prompt(self, text: str) -> bool:
        return any(phrases.are_in(text) for phrases in (self._guessing, self._words, self._turns))

    def is_a_measure(self, text: str) -> bool:
        """Whether it says no more than how many letters or turns a game has."""
        count, _, unit = text.partition(" ")
        units = (self._letters, self._turns, self._guessing)
        return count.isdigit() and any(names.are_in(unit) and not names.without(unit) for names in units)

    def talk_of_words(self, texts: Sequence[str]) -> bool:
        """A code has letters too, but no colours."""
        has_colours = any(map(self._colours.are_in, texts))
        return any(self.is_prompt(text if has_colours else self._letters.without(text)) for text in texts)

    def are_rules(self, texts: Sequence[str]) -> bool:
        """One word can be chance, even twice: the German for guess is also an instalment."""
        text = " ".join(texts)
        return len(set(self._of_rules.found_in(text))) > 1 or len(self._words.found_in(text)) > 1

    def _sets_the_task(self, text: str) -> bool:
        return self._guessing.open(text) and self._words.are_in(text)

    def _asks_for_a_guess(self, text: str) -> bool:
        is_label = len(text.split()) <= _LABEL and self._guessing.are_in(text.rpartition(" ")[2])
        return is_label or self._guessing.open(text) or self.is_guessing(text)

    def of_board(self, layout: Layout, boards: Sequence[Box], *, is_games: bool) -> str:
        """The words that show a grid to be something other than a game, or ""."""
        near = [board.padded(board.width) for board in boards]
        texts = [line.text for line in layout.lines if any(line.box.overlap(box).area for box in near)]
        # Verificar sends a code as well as a guess, but no code has a game's height.
        buttons = layout.buttons if any(board.height > board.width for board in boards) else ()
        sending = {line.text for button in buttons if self._submit.on(button) for line in button.lines}
        others = (t for t in (*layout.headings, *texts) if not (self._sets_the_task(t) or t in sending))
        if telling := next(
            (text for text in others if self.of_grids.are_in(text) or _MASKED.search(text)), ""
        ):
            return telling
        headings = next(filter(None, (_column_headings(board, layout.lines) for board in boards)), "")
        # A game's legend of its colours stands in the same place.
        return "" if is_games or self._words.are_in(headings) else headings

    def clues_of(self, boards: Sequence[Box], lines: Sequence[Line]) -> str:
        """A game numbers its rows alike, and the rules beside it are not spread over them."""
        columns = (_row_labels(board, lines) for board in boards)
        unlike = (texts for texts in columns if len({_UNLETTERED.sub("", text) for text in texts}) > 2)
        return next((" ".join(texts) for texts in unlike if not any(map(self._of_rules.are_in, texts))), "")

    def claim_on(self, field: Field, layout: Layout) -> Claim:
        """The nearest text that names a purpose decides: a placeholder, then a label or a button."""
        box = field.box
        reach = Box(
            box.x - 4 * box.height, box.y - 2 * box.height, box.width + 8 * box.height, 4 * box.height
        )
        around = [line for line in layout.lines if line.box.overlap(reach).area]
        around += [line for button in field.buttons[:1] for line in button.lines]
        for line in sorted(around, key=lambda line: _gap(line.box, box)):
            if self._asks_for_a_guess(line.text):
                return Claim.GAMES
            if self.of_boxes.are_in(line.text):
                return Claim.FOREIGN
        own = (line for line in around if _gap(line.box, box) == 0 or _is_label_of(box, line.box))
        # A dictionary asks for a word too.
        is_other = any(map(self.of_boxes.are_in, layout.headings))
        return (
            Claim.GAMES if not is_other and any(self.is_prompt(line.text) for line in own) else Claim.UNMARKED
        )

    def has_own_errand(self, button: Box, layout: Layout, boards: Sequence[Box]) -> bool:
        """Whether a sentence that is not about the game leads to a button by the board."""
        reach = Box(
            button.x - 3 * button.width, button.y - 2 * button.height, 7 * button.width, 3 * button.height
        )
        near = (line for line in layout.lines if line.box.overlap(reach).area)
        texts = (line for line in near if not any(board.overlap(line.box).area for board in boards))
        return any(_is_sentence(line) and not self.is_prompt(line.text) for line in texts)


def _is_label_of(box: Box, text: Box) -> bool:
    return text.x < box.x and box.y < text.centre[1] < box.bottom


def _is_sentence(line: Line) -> bool:
    return sum(len(word) > 1 for word in line.text.split()) > 1


def _column_headings(board: Box, lines: Sequence[Line]) -> str:
    strip = Box(board.x, board.y - board.width // 8, board.width, board.width // 8)
    above = [line for line in lines if len(line.text) > 1 and line.box.overlap(strip) == line.box]
    # Headings that stand close run together into one line.
    is_table = len(above) >= _LEAST_HEADINGS and sum(line.box.width >= board.width / 3 for line in above) <= 1
    return " ".join(line.text for line in above) if is_table else ""


def _row_labels(board: Box, lines: Sequence[Line]) -> list[str]:
    """The lines that stand close beside a board, each in the middle of an equal share of its height."""
    reach = board._replace(x=board.x - board.width // 4, width=3 * board.width // 2)
    near = [line for line in lines if sum(map(str.isalpha, line.text)) > 2 and line.box.overlap(reach).area]
    for side in ([t for t in near if t.box.right <= board.x], [t for t in near if t.box.x >= board.right]):
        side.sort(key=lambda line: line.box.y)
        places = ((line.box.centre[1] - board.y) * len(side) / board.height for line in side)
        if len(side) >= _LEAST_CLUES and all(abs(at - n - 0.5) < _OFF_ROW for n, at in enumerate(places)):
            return [line.text for line in side]
    return []


def _gap(one: Box, other: Box) -> int:
    return max(one.x - other.right, other.x - one.right, one.y - other.bottom, other.y - one.bottom, 0)
