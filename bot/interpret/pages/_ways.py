"""Which of a page's buttons lead to its board, and which are the user's."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.config import PageConfig
from bot.interpret.pages._parts import SENTENCE, buttons_on, is_on, lines_on, moves_for
from bot.interpret.pages._prices import Prices, has_money
from bot.interpret.pages._purpose import Purposes
from bot.interpret.pages._values import Move, Offer
from bot.interpret.pages._wording import Labels, Phrases
from vision.geometry import Box
from vision.page import holds
from vision.page.model import Button, Card, Layout, Line

_LONG_TEXT = 70  # Characters.
_STRIP = 0.9  # A share of the page's width.
_LEAST_LEGIBLE = 0.6  # The share of a text that must be read to know that it asks for no consent.


class Ways:
    def __init__(self, config: PageConfig, purposes: Purposes, prices: Prices) -> None:
        self._play, self._start = Labels(config.play), Labels(config.start)
        self._named = Labels(config.named)
        self._close, self._proceed = Labels(config.close), Labels(config.proceed)
        self._closing_labels, self._choice_labels = config.close, config.choices
        self._choices, self._onward = Labels(config.choices), Labels(config.onward)
        self.users_buttons = Phrases(config.users_buttons, is_wary=True)
        self._users_matters = Phrases(config.users_matters, is_wary=True)
        self._game_names, self._purposes, self._prices = Phrases(config.game_names), purposes, prices

    def to_the_board(
        self, layout: Layout, boards: Sequence[Box], *, talks_of_guessing: bool
    ) -> tuple[list[Move], str]:
        """The safe moves or, if there are none, the label of a button in the way that is the user's."""
        moves, users_button = self._ways_past(layout.dialog, layout) if layout.dialog else ([], "")
        if not moves and not users_button:
            moves = self._on_open_page(layout, boards, talks_of_guessing=talks_of_guessing)
        if not moves and not users_button and not boards:
            # A header has buttons to log in and subscribe too, but it asks nothing.
            prose = (card for card in layout.cards if _has_prose(card, layout))
            users_button = next(filter(None, (self._ways_past(card, layout)[1] for card in prose)), "")
        free = [move for move in moves if not self._is_priced(move, layout)]
        return free, moves[0].label if moves and not free else users_button

    def offers(self, layout: Layout) -> Iterator[Offer]:
        """A strip across the page seldom takes the focus, so one that cannot be closed is none."""
        for card in layout.cards:
            if not (card.is_dialog or card.has_keys):
                moves, users_button = self._ways_past(card, layout)
                closing = tuple(move for move in moves if self._closes(move))
                if closing or (users_button and card.box.width <= _STRIP * layout.content.width):
                    yield Offer(card.box, closing, users_button)

    def _closes(self, move: Move) -> bool:
        return move.kind == "cross" or move.label in self._closing_labels

    def _is_priced(self, move: Move, layout: Layout) -> bool:
        return not self._closes(move) and self._prices.may_lead_to(move.box, layout)

    def _ways_past(self, card: Card, layout: Layout) -> tuple[list[Move], str]:
        """A card's safe moves or, if it has none, the label of a button on it that is the user's."""
        buttons, lines = buttons_on(card, layout), lines_on(card, layout)
        moves = [Move("cross", card.cross)] if card.cross else []
        moves += moves_for(self._play, buttons)
        if not self._asks(card, layout):
            moves += moves_for(self._start, buttons)
        moves += moves_for(self._close, buttons)
        moves += [move for move in self._proceeding(self._proceed, layout) if holds(card.box, move.box)]
        texts = [line.text for line in lines]
        if (
            card.is_dialog
            and self._purposes.are_rules(texts)
            and not any(map(self._purposes.of_boxes.are_in, texts))
        ):
            slides = (move for move in self._proceeding(self._onward, layout) if holds(card.box, move.box))
            moves += [replace(move, kind="slide") for move in slides]
        if not moves and not self._asks(card, layout):
            moves = self._default_choice(buttons, layout)
        if moves:
            return moves, ""
        users = [b for b in buttons if self.is_users(b)]
        users += [b for b in buttons if self._proceed.on(b) or self._start.on(b)]
        if self.is_users_matter(lines):
            users += [button for button in buttons if button.is_framed]
        return [], _spelt(min(users, key=lambda button: not button.is_framed)) if users else ""

    def _asks(self, card: Card, layout: Layout) -> bool:
        """A Subscribe button beside it does not make Start a subscription, as a sentence about one would."""
        labels = [line for button in buttons_on(card, layout) if button.is_framed for line in button.lines]
        return self.is_users_matter([line for line in lines_on(card, layout) if line not in labels])

    def _on_open_page(self, layout: Layout, boards: Sequence[Box], *, talks_of_guessing: bool) -> list[Move]:
        """The moves of a start page, or of something over the board that does not look like a dialog."""
        asking = [card.box for card in layout.cards if self._asks(card, layout)]
        free = [button for button in layout.buttons if not any(holds(box, button.box) for box in asking)]
        moves = moves_for(self._play, layout.buttons) + moves_for(self._start, free)
        name = layout.lines[0] if layout.lines and not boards else None
        if name and (talks_of_guessing or self._game_names.are_in(name.text)):
            moves += self._by_name(name, free)
        if boards:  # Plain text beside a board is a link to another game.
            framed = {button.box for button in layout.buttons if button.is_framed}
            moves = [move for move in moves if move.box in framed or is_on(boards, move.box)]
        closing = [Move("cross", card.cross) for card in layout.cards if card.cross]
        closing += moves_for(self._close, layout.buttons) + self._proceeding(self._proceed, layout)
        moves += [move for move in closing if not boards or is_on(boards, move.box)]
        # A heading in large letters can pass for a board of one row.
        has_grid = any(3 * board.height > board.width for board in boards)
        is_chooser = not (moves or has_grid or layout.fields or self.is_users_matter(layout.lines))
        return self._default_choice(free, layout) if is_chooser else moves

    def _by_name(self, name: Line, buttons: Sequence[Button]) -> list[Move]:
        """Buttons such as Daily Dordle, where the second word is the page's name."""
        if self.is_users_matter([name]):
            return []
        labels = ((b, self._named.before(b, name.text)) for b in buttons if b.is_framed)
        return [Move("button", button.box, label) for button, label in labels if label]

    def _default_choice(self, buttons: Sequence[Button], layout: Layout) -> list[Move]:
        cards = [button for button in buttons if self._heads_a_level(button, layout)]
        framed = [button for button in buttons if button.is_framed] + cards * (len(cards) > 1)
        free = [button for button in framed if not any(map(self._prices.is_in, button.readings))]
        labels = ((button, self._choices.on(button) or self._choices.leading(button)) for button in free)
        moves = [Move("choice", button.box, label) for button, label in labels if label and len(framed) > 1]
        return sorted(moves, key=lambda move: self._choice_labels.index(move.label))[:1]

    def _heads_a_level(self, button: Button, layout: Layout) -> bool:
        """Whether it is a listed choice at the head of a card that only counts letters or turns."""
        cards = (lines_on(card, layout) for card in layout.cards if holds(card.box, button.box))
        remarks = (lines[1:] for lines in cards if tuple(lines[:1]) == button.lines)
        is_plain = any(lines and all(self._purposes.is_a_measure(t.text) for t in lines) for lines in remarks)
        return is_plain and not button.is_framed and bool(self._choices.on(button))

    def _proceeding(self, labels: Labels, layout: Layout) -> list[Move]:
        """OK, Continue and their like, wherever they agree to nothing and send nothing."""
        dialogs = [card.box for card in layout.cards if card.is_dialog]
        sending = [
            button
            for field in layout.fields
            for button in field.buttons
            if all(holds(box, field.box) for box in dialogs if holds(box, button.box))
        ]
        moves = []
        for move in moves_for(labels, [button for button in layout.buttons if button not in sending]):
            lines = _lines_around(move.box, layout)
            beside = [button for button in layout.buttons if button.lines[0] in lines]
            has_users = any(map(self.is_users, beside))
            if not has_users and not self.is_users_matter(lines) and self._are_understood(lines):
                moves.append(move)
        return moves

    def _are_understood(self, lines: Sequence[Line]) -> bool:
        """A long text that says nothing of a game may ask for anything, in a language that no list has."""
        texts = [line.text for line in lines]
        is_short = sum(len(text) for text in texts if len(text.split()) >= SENTENCE) <= _LONG_TEXT
        return _are_legible(lines) and (is_short or self._purposes.are_rules(texts))

    def is_users(self, button: Button) -> bool:
        """Plain text counts only by its opening, since a rule of the game can say what is accepted."""
        length = None if button.is_framed else SENTENCE - 1
        return any(self.users_buttons.are_in(" ".join(text.split()[:length])) for text in button.readings)

    def is_users_matter(self, lines: Sequence[Line]) -> bool:
        return has_money(lines) or self._users_matters.are_in(" ".join(line.text for line in lines))


def _spelt(button: Button) -> str:
    """The likeliest reading of a label, with every space that was seen."""
    return max(button.readings, key=lambda text: (button.chance_of(text), len(text))).strip("□ ")


def _has_prose(card: Card, layout: Layout) -> bool:
    return any(len(line.text.split()) >= SENTENCE for line in lines_on(card, layout))


def _lines_around(button: Box, layout: Layout) -> list[Line]:
    """The text that a button answers: that of the cards around it, else of the page apart from its cards."""
    around = [card for card in layout.cards if holds(card.box, button)]
    lines = [line for line in layout.lines if any(holds(card.box, line.box) for card in around)]
    labels = [line for each in layout.buttons if each.is_framed or each.box == button for line in each.lines]
    if any(line not in labels for line in lines):
        return lines
    # A strip across the page has buttons of its own, but any other card may be what this button is about.
    strips = [card.box for card in layout.cards if card.box.width > _STRIP * layout.content.width]
    apart = [
        box for box in strips if not 0 <= button.y - box.bottom < 3 * button.height and not holds(box, button)
    ]
    return [line for line in layout.lines if not any(holds(box, line.box) for box in apart)]


def _are_legible(lines: Sequence[Line]) -> bool:
    """Lines count by their length in letters, so that a row of large round tiles counts for little."""
    lengths = [(line.box.width / line.box.height, line.is_legible) for line in lines]
    long = [(length, is_legible) for length, is_legible in lengths if length > 3]
    read = sum(length for length, is_legible in long if is_legible)
    return read >= _LEAST_LEGIBLE * sum(length for length, _ in long)
