"""Which of a page's buttons the bot may press, and which are the user's."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from bot.config import PageConfig
from bot.interpret.pages._brief import Briefs
from bot.interpret.pages._legend import Legends
from bot.interpret.pages._prices import Prices, has_money
from bot.interpret.pages._purpose import Purposes
from bot.interpret.pages._values import Claim, Move, Offer, Page, TextBox
from bot.interpret.pages._wording import Labels, Phrases
from vision.geometry import Box, Pixels
from vision.page import holds
from vision.page.model import Button, Card, Field, Layout, Line

_LAST_NUMBER = re.compile(r"(?:^|[ =:])([0-9]{1,4})[ .!?]*$")
_GARBLED = re.compile(r"[^\W\d]{2}[$□]|[$□][^\W\d]")
_TURNS = re.compile(r"\b(?:in|en|em) ?([0-9])\b(.*)")
_MOST_TARGETS = 3
_LEAST_DIGITS = 8  # A chart of guesses has six or seven.
_LEAST_LETTER_KEYS = 15
_LEAST_WORDS = 4  # Of a sentence.
_LONG_TEXT = 70  # Characters.
_ASIDE_REACH = 20  # Heights of its text.
_STRIP = 0.9  # A share of the page's width.
_LEAST_LEGIBLE = 0.6  # The share of a text that must be read to know that it asks for no consent.


class Policy:
    def __init__(self, config: PageConfig) -> None:
        self._play, self._start = Labels(config.play), Labels(config.start)
        self._named = Labels(config.named)
        self._close, self._proceed = Labels(config.close), Labels(config.proceed)
        self._closing_labels, self._choice_labels = config.close, config.choices
        self._choices, self._onward = Labels(config.choices), Labels(config.onward)
        self._new_game, self._submit = Labels(config.new_game), Labels(config.submit)
        self._users_buttons = Phrases(config.users_buttons, is_wary=True)
        self._users_matters = Phrases(config.users_matters, is_wary=True)
        self._wins, self._cheers = Phrases(config.wins), Phrases(config.cheers)
        self.purposes, self._prices, self._briefs = Purposes(config), Prices(config), Briefs(config)
        self._legends = Legends(config)
        self._apart_from_codes = Purposes(structs.replace(config, codes=()))
        self.game_names = Phrases(config.game_names)
        self.browsers, self.workplaces = Phrases(config.browsers), Phrases(config.workplaces)

    def page(self, layout: Layout, boards: Sequence[Box], pixels: Pixels) -> Page:
        dialog = next((card for card in layout.cards if card.is_dialog), None)
        moves, users_button = self._ways_past(dialog, layout) if dialog else ([], "")
        talks_of_guessing = any(map(self.purposes.is_guessing, _sayings(layout)))
        if not moves and not users_button:
            moves = self._on_open_page(layout, boards, talks_of_guessing=talks_of_guessing)
        if not moves and not users_button and not boards:
            # A header has buttons to log in and subscribe too, but it asks nothing.
            prose = (card for card in layout.cards if _has_prose(card, layout))
            users_button = next(filter(None, (self._ways_past(card, layout)[1] for card in prose)), "")
        priced = [move for move in moves if self._is_priced(move, layout)]
        moves = [move for move in moves if move not in priced]
        if priced and not moves:
            users_button = priced[0].label
        off_boards = {line.text for line in layout.lines if not _is_on(boards, line.box)}
        has_keyboard = sum(map(str.isalpha, off_boards.intersection(layout.keys))) >= _LEAST_LETTER_KEYS
        digits = {key for key in layout.keys if key.isdigit()}
        asking = [card for card in layout.cards if self._is_users_matter(_lines_on(card, layout))]
        users_areas = tuple(button.box for card in asking for button in _buttons_on(card, layout))
        new_games = [b for b in layout.buttons if b.box not in users_areas and self._new_game.on(b)]
        new_games = [b for b in new_games if not self._prices.lead_to(b.box, layout)]
        praising = list(filter(self._is_praise, layout.lines))
        praise, cheers = list(_messages(praising, layout)), list(filter(self._is_cheer, layout.lines))
        legible = [line for line in layout.lines if line.is_legible]
        legend = self._legends.of([line for line in legible if len(line.text) > 1], pixels)
        brief = self._briefs.of([line.text for line in legible], legend)
        # Whoever is told to guess digits is not being asked for a code.
        purposes = self._apart_from_codes if brief.sets_a_task and brief.family else self.purposes
        asides = tuple(line.box for line in layout.lines if purposes.of_boxes.are_in(line.text))
        is_games = has_keyboard or talks_of_guessing
        clues = "" if is_games else purposes.clues_of(boards, layout.lines)
        return Page(
            layout.content,
            has_toolbar=layout.has_toolbar,
            names_a_game=any(map(self.game_names.are_in, layout.headings)),
            talks_of_guessing=talks_of_guessing,
            talks_of_words=self.purposes.talk_of_words([self._unnamed(line.text) for line in layout.lines]),
            brief=brief,
            other_purpose=clues or purposes.of_board(layout, boards, is_games=is_games),
            has_clues=bool(clues),
            asides=asides,
            is_article=any(self.is_headline(text, purposes) for text in layout.headings),
            dialog=dialog.box if dialog else None,
            moves=tuple(moves),
            users_button=users_button,
            new_game=self._new_game_move(dialog, new_games),
            submits=() if dialog else tuple(self._submits(layout, boards, users_areas, asides)),
            text_boxes=tuple(
                self._text_box(field, layout, purposes)
                for field in layout.fields
                if not self._is_users_field(field, layout)
            ),
            undrawn_boxes=tuple(self._undrawn_box(field, layout) for field in layout.undrawn_fields),
            has_keyboard=has_keyboard,
            has_digit_pad=len(digits) >= _LEAST_DIGITS and not has_keyboard,
            numbers=_targets(line for line in layout.lines if not _is_on(boards, line.box)),
            words=_words_of(layout.lines),
            praise=tuple(word for lines in praise for word in _words_of(lines)),
            cheers=bool(praise or cheers),
            solved_in=self._turns_in(cheers + praising),
            ends_a_game=any(self._ends_a_game(lines, new_games) for lines in praise),
            users_areas=users_areas,
            offers=tuple(self._offers(layout)),
        )

    def is_headline(self, text: str, purposes: Purposes) -> bool:
        is_about_a_game = self.game_names.are_in(text) and len(text.split()) > _LEAST_WORDS
        return purposes.of_boxes.are_in(text) or (is_about_a_game and not purposes.is_guessing(text))

    def _unnamed(self, text: str) -> str:
        """A site's name, such as Daily Word, is on its forms too."""
        return text if self.purposes.is_guessing(text) else self.game_names.without(text)

    def is_errand(self, text: str) -> bool:
        return self._users_buttons.open(text)

    def _offers(self, layout: Layout) -> Iterator[Offer]:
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

    def _submits(
        self, layout: Layout, boards: Sequence[Box], users: Sequence[Box], asides: Sequence[Box]
    ) -> list[Move]:
        taken = {*users, *(button.box for field in layout.fields for button in field.buttons)}
        # The game's keyboard may lie between. A tall box for comments is no field, but has a label.
        near = [board.padded(2 * board.width // 3) for board in boards]
        apart = [box.padded(_ASIDE_REACH * box.height) for box in asides]
        free = [b for b in layout.buttons if b.is_framed and b.box not in taken and not _is_on(apart, b.box)]
        moves = [move for move in _moves(self._submit, free) if _is_on(near, move.box)]
        moves = [move for move in moves if not self._prices.lead_to(move.box, layout)]
        return [move for move in moves if not self.purposes.has_own_errand(move.box, layout, boards)]

    def _text_box(self, field: Field, layout: Layout, purposes: Purposes) -> TextBox:
        submit = next(iter(_moves(self._submit, field.buttons)), None)
        is_users = any(button.is_framed and self._is_users(button) for button in field.buttons[:1])
        claim = Claim.FOREIGN if is_users else purposes.claim_on(field, layout)
        return TextBox(field.box, field.is_empty, submit, claim, field.icon)

    def _undrawn_box(self, field: Field, layout: Layout) -> TextBox:
        box = self._text_box(field, layout, self.purposes)
        text = " ".join(line.text for line in layout.lines if holds(field.box, line.box))
        # A link can speak of guessing too, but it has no submit button and no line to write on.
        is_meant = (box.submit or field.is_ruled) and (not text or self.purposes.is_prompt(text))
        if self._is_users_field(field, layout) or self._prices.lead_to(field.box, layout):
            return replace(box, claim=Claim.FOREIGN, submit=None)
        return box if is_meant else replace(box, claim=Claim.FOREIGN)

    def _is_praise(self, line: Line) -> bool:
        """Rules speak of winning too, but in mid-sentence."""
        opening, ending = line.text.split()[:_LEAST_WORDS], line.text.rpartition("! ")[2].split()
        parts = (opening, ending) if len(ending) <= _LEAST_WORDS else (opening,)
        return line.is_legible and any(self._wins.are_in(" ".join(part)) for part in parts)

    def _turns_in(self, praise: Iterable[Line]) -> int | None:
        """An offer can end in so many minutes."""
        counts = filter(None, (_TURNS.search(line.text) for line in praise))
        return next(
            (int(c[1]) for c in counts if not c[2].strip(" .!") or self.purposes.is_prompt(c[2])), None
        )

    def _ends_a_game(self, praise: Sequence[Line], new_games: Sequence[Button]) -> bool:
        has_button = any(button.lines[0] in praise for button in new_games)
        phrases = (phrase for line in praise for phrase in self._wins.found_in(line.text))
        return has_button or any(map(self.purposes.is_prompt, phrases))

    def _is_cheer(self, line: Line) -> bool:
        return line.is_legible and len(line.text.split()) <= _LEAST_WORDS and self._cheers.open(line.text)

    def _ways_past(self, card: Card, layout: Layout) -> tuple[list[Move], str]:
        """A card's safe moves or, if it has none, the label of a button on it that is the user's."""
        buttons, lines = _buttons_on(card, layout), _lines_on(card, layout)
        moves = [Move("cross", card.cross)] if card.cross else []
        moves += _moves(self._play, buttons)
        if not self._asks(card, layout):
            moves += _moves(self._start, buttons)
        moves += _moves(self._close, buttons)
        moves += [move for move in self._proceeding(self._proceed, layout) if holds(card.box, move.box)]
        texts = [line.text for line in lines]
        if (
            card.is_dialog
            and self.purposes.are_rules(texts)
            and not any(map(self.purposes.of_boxes.are_in, texts))
        ):
            slides = (move for move in self._proceeding(self._onward, layout) if holds(card.box, move.box))
            moves += [replace(move, kind="slide") for move in slides]
        if not moves and not self._asks(card, layout):
            moves = self._default_choice(buttons)
        if moves:
            return moves, ""
        users = [b for b in buttons if self._is_users(b)]
        users += [b for b in buttons if self._proceed.on(b) or self._start.on(b)]
        if self._is_users_matter(lines):
            users += [button for button in buttons if button.is_framed]
        return [], _spelt(min(users, key=lambda button: not button.is_framed)) if users else ""

    def _asks(self, card: Card, layout: Layout) -> bool:
        """A Subscribe button beside it does not make Start a subscription, as a sentence about one would."""
        labels = [line for button in _buttons_on(card, layout) if button.is_framed for line in button.lines]
        return self._is_users_matter([line for line in _lines_on(card, layout) if line not in labels])

    def _on_open_page(self, layout: Layout, boards: Sequence[Box], *, talks_of_guessing: bool) -> list[Move]:
        """The moves of a start page, or of something over the board that does not look like a dialog."""
        asking = [card.box for card in layout.cards if self._asks(card, layout)]
        free = [button for button in layout.buttons if not any(holds(box, button.box) for box in asking)]
        moves = _moves(self._play, layout.buttons) + _moves(self._start, free)
        name = layout.lines[0] if layout.lines and not boards else None
        if name and (talks_of_guessing or self.game_names.are_in(name.text)):
            moves += self._by_name(name, free)
        if boards:  # Plain text beside a board is a link to another game.
            framed = {button.box for button in layout.buttons if button.is_framed}
            moves = [move for move in moves if move.box in framed or _is_on(boards, move.box)]
        closing = [Move("cross", card.cross) for card in layout.cards if card.cross]
        closing += _moves(self._close, layout.buttons) + self._proceeding(self._proceed, layout)
        moves += [move for move in closing if not boards or _is_on(boards, move.box)]
        # A heading in large letters can pass for a board of one row.
        has_grid = any(3 * board.height > board.width for board in boards)
        is_chooser = not (moves or has_grid or layout.fields or self._is_users_matter(layout.lines))
        return self._default_choice(free) if is_chooser else moves

    def _by_name(self, name: Line, buttons: Sequence[Button]) -> list[Move]:
        """Buttons such as Daily Dordle, where the second word is the page's name."""
        if self._is_users_matter([name]):
            return []
        labels = ((b, self._named.before(b, name.text)) for b in buttons if b.is_framed)
        return [Move("button", button.box, label) for button, label in labels if label]

    def _default_choice(self, buttons: Sequence[Button]) -> list[Move]:
        framed = [button for button in buttons if button.is_framed]
        free = [button for button in framed if not any(map(self._prices.is_in, button.readings))]
        labels = ((button, self._choices.on(button) or self._choices.leading(button)) for button in free)
        moves = [Move("choice", button.box, label) for button, label in labels if label and len(framed) > 1]
        return sorted(moves, key=lambda move: self._choice_labels.index(move.label))[:1]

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
        for move in _moves(labels, [button for button in layout.buttons if button not in sending]):
            lines = _lines_around(move.box, layout)
            beside = [button for button in layout.buttons if button.lines[0] in lines]
            has_users = any(map(self._is_users, beside))
            if not has_users and not self._is_users_matter(lines) and self._are_understood(lines):
                moves.append(move)
        return moves

    def _are_understood(self, lines: Sequence[Line]) -> bool:
        """A long text that says nothing of a game may ask for anything, in a language that no list has."""
        texts = [line.text for line in lines]
        is_short = sum(len(text) for text in texts if len(text.split()) >= _LEAST_WORDS) <= _LONG_TEXT
        return _are_legible(lines) and (is_short or self.purposes.are_rules(texts))

    def _new_game_move(self, dialog: Card | None, buttons: list[Button]) -> Move | None:
        """A dialog's own button comes first, since it veils the page's."""
        moves = _moves(self._new_game, buttons)
        return min(moves, key=lambda move: not (dialog and holds(dialog.box, move.box)), default=None)

    def _is_users_field(self, field: Field, layout: Layout) -> bool:
        """Whether a box is on a card about consent or payment, or is really a wide button of the user's."""
        around = [card for card in layout.cards if holds(card.box, field.box)]
        is_button = not field.is_empty and any(
            self._is_users(b) for b in layout.buttons if b.box == field.box
        )
        return is_button or any(self._is_users_matter(_lines_on(card, layout)) for card in around)

    def _is_users(self, button: Button) -> bool:
        """Plain text counts only by its opening, since a rule of the game can say what is accepted."""
        length = None if button.is_framed else _LEAST_WORDS - 1
        return any(self._users_buttons.are_in(" ".join(text.split()[:length])) for text in button.readings)

    def _is_users_matter(self, lines: Sequence[Line]) -> bool:
        return has_money(lines) or self._users_matters.are_in(" ".join(line.text for line in lines))


def _messages(lines: Sequence[Line], layout: Layout) -> Iterator[list[Line]]:
    """The whole text of the message that each line is part of."""
    for line in lines:
        around = [card for card in layout.cards if holds(card.box, line.box)]
        reach = line.box.padded(2 * line.box.height)
        near = [other for other in layout.lines if other.box.overlap(reach).area]
        yield _lines_on(min(around, key=lambda card: card.box.area), layout) if around else near


def _sayings(layout: Layout) -> Iterator[str]:
    """Each line, and each box's button together with the prompt in that box."""
    yield from (line.text for line in layout.lines)
    for field in layout.fields:
        own = [line for button in field.buttons[:1] for line in button.lines]
        own += [line for line in layout.lines if field.is_empty and holds(field.box, line.box)]
        yield " ".join(line.text for line in own)


def _moves(labels: Labels, buttons: Sequence[Button]) -> list[Move]:
    """The buttons that are on a list. Those that look like buttons come before plain text."""
    ranked = sorted(buttons, key=lambda button: not button.is_framed)
    return [Move("button", button.box, label) for button in ranked if (label := labels.on(button))]


def _targets(lines: Iterable[Line]) -> tuple[int, ...]:
    """A target ends its line, and the larger it is written the likelier. A lone digit is a key."""
    ends = ((line, _LAST_NUMBER.search(line.text)) for line in lines if len(line.text) > 1)
    found = sorted((-line.box.height, int(end[1])) for line, end in ends if end)
    return tuple(dict.fromkeys(number for _, number in found))[:_MOST_TARGETS]


def _words_of(lines: Sequence[Line]) -> tuple[str, ...]:
    texts = (line.text for line in lines if line.is_legible and not _GARBLED.search(line.text))
    words = (word for text in texts for word in re.split(r"[ .,:!?¡¿()/]", text))
    return tuple(word for word in words if len(word) > 1 and word.isalpha())


def _spelt(button: Button) -> str:
    """The likeliest reading of a label, with every space that was seen."""
    return max(button.readings, key=lambda text: (button.chance_of(text), len(text))).strip("□ ")


def _is_on(boards: Sequence[Box], box: Box) -> bool:
    return any(board.overlap(box).area for board in boards)


def _has_prose(card: Card, layout: Layout) -> bool:
    return any(len(line.text.split()) >= _LEAST_WORDS for line in _lines_on(card, layout))


def _buttons_on(card: Card, layout: Layout) -> list[Button]:
    return [button for button in layout.buttons if holds(card.box, button.box)]


def _lines_on(card: Card, layout: Layout) -> list[Line]:
    return [line for line in layout.lines if holds(card.box, line.box)]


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
