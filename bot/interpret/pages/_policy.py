"""Puts together what a page's layout means to the play loop."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from bot.config import PageConfig
from bot.interpret.pages._brief import Briefs
from bot.interpret.pages._legend import Legends
from bot.interpret.pages._parts import SENTENCE, buttons_on, is_on, lines_on, moves_for, words_of
from bot.interpret.pages._praise import Praises
from bot.interpret.pages._prices import Prices
from bot.interpret.pages._purpose import Purposes
from bot.interpret.pages._values import Claim, Move, Page, TextBox
from bot.interpret.pages._ways import Ways
from bot.interpret.pages._wording import Labels, Phrases
from vision.geometry import Box, Pixels
from vision.page import holds
from vision.page.model import Button, Card, Field, Layout, Line

_LAST_NUMBER = re.compile(r"(?:^|[ =:])([0-9]{1,4})[ .!?]*$")
_MOST_TARGETS = 3
_LEAST_DIGITS = 8  # A chart of guesses has six or seven.
_LEAST_LETTER_KEYS = 15
_ASIDE_REACH = 20  # Heights of its text.


class Policy:
    def __init__(self, config: PageConfig) -> None:
        self._new_game, self._submit = Labels(config.new_game), Labels(config.submit)
        self.purposes, self._prices, self._briefs = Purposes(config), Prices(config), Briefs(config)
        self._ways, self._praises = Ways(config, self.purposes, self._prices), Praises(config, self.purposes)
        self._legends = Legends(config)
        self._apart_from_codes = Purposes(structs.replace(config, codes=()))
        self.game_names = Phrases(config.game_names)
        self.browsers, self.workplaces = Phrases(config.browsers), Phrases(config.workplaces)

    def page(self, layout: Layout, boards: Sequence[Box], pixels: Pixels) -> Page:
        dialog, ways = layout.dialog, self._ways
        talks_of_guessing = any(map(self.purposes.is_guessing, _sayings(layout)))
        moves, users_button = ways.to_the_board(layout, boards, talks_of_guessing=talks_of_guessing)
        off_boards = {line.text for line in layout.lines if not is_on(boards, line.box)}
        has_keyboard = sum(map(str.isalpha, off_boards.intersection(layout.keys))) >= _LEAST_LETTER_KEYS
        digits = {key for key in layout.keys if key.isdigit()}
        asking = [card for card in layout.cards if ways.is_users_matter(lines_on(card, layout))]
        users_areas = tuple(button.box for card in asking for button in buttons_on(card, layout))
        new_games = [b for b in layout.buttons if b.box not in users_areas and self._new_game.on(b)]
        new_games = [b for b in new_games if not self._prices.lead_to(b.box, layout)]
        legible = [line for line in layout.lines if line.is_legible]
        legend = self._legends.of([line for line in legible if len(line.text) > 1], pixels)
        brief = self._briefs.of([line.text for line in legible], legend)
        # Whoever is told to guess digits is not being asked for a code.
        purposes = self._apart_from_codes if brief.sets_a_task and brief.family else self.purposes
        asides = tuple(line.box for line in layout.lines if purposes.of_boxes.are_in(line.text))
        is_games = has_keyboard or talks_of_guessing
        clues = "" if is_games else purposes.clues_of(boards, layout.lines)
        page = Page(
            layout.content,
            has_toolbar=layout.has_toolbar,
            names_a_game=any(map(self.game_names.are_in, layout.headings)),
            talks_of_guessing=talks_of_guessing,
            talks_of_words=self.purposes.talk_of_words([self._unnamed(line.text) for line in layout.lines]),
            brief=brief,
            other_purpose=clues or purposes.of_board(layout, boards, is_games=is_games or bool(legend)),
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
            numbers=_targets(line for line in layout.lines if not is_on(boards, line.box)),
            words=words_of(layout.lines),
            users_areas=users_areas,
            offers=tuple(ways.offers(layout)),
        )
        return self._praises.added_to(page, layout, new_games)

    def is_headline(self, text: str, purposes: Purposes) -> bool:
        is_about_a_game = self.game_names.are_in(text) and len(text.split()) > SENTENCE
        return purposes.of_boxes.are_in(text) or (is_about_a_game and not purposes.is_guessing(text))

    def _unnamed(self, text: str) -> str:
        """A site's name, such as Daily Word, is on its forms too."""
        return text if self.purposes.is_guessing(text) else self.game_names.without(text)

    def is_errand(self, text: str) -> bool:
        return self._ways.users_buttons.open(text)

    def _submits(
        self, layout: Layout, boards: Sequence[Box], users: Sequence[Box], asides: Sequence[Box]
    ) -> list[Move]:
        taken = {*users, *(button.box for field in layout.fields for button in field.buttons)}
        # The game's keyboard may lie between. A tall box for comments is no field, but has a label.
        near = [board.padded(2 * board.width // 3) for board in boards]
        apart = [box.padded(_ASIDE_REACH * box.height) for box in asides]
        free = [b for b in layout.buttons if b.is_framed and b.box not in taken and not is_on(apart, b.box)]
        moves = [move for move in moves_for(self._submit, free) if is_on(near, move.box)]
        moves = [move for move in moves if not self._prices.lead_to(move.box, layout)]
        return [move for move in moves if not self.purposes.has_own_errand(move.box, layout, boards)]

    def _text_box(self, field: Field, layout: Layout, purposes: Purposes) -> TextBox:
        submit = next(iter(moves_for(self._submit, field.buttons)), None)
        is_users = any(button.is_framed and self._ways.is_users(button) for button in field.buttons[:1])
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

    def _new_game_move(self, dialog: Card | None, buttons: list[Button]) -> Move | None:
        """A dialog's own button comes first, since it veils the page's."""
        moves = moves_for(self._new_game, buttons)
        return min(moves, key=lambda move: not (dialog and holds(dialog.box, move.box)), default=None)

    def _is_users_field(self, field: Field, layout: Layout) -> bool:
        """Whether a box is on a card about consent or payment, or is really a wide button of the user's."""
        around = [card for card in layout.cards if holds(card.box, field.box)]
        is_button = not field.is_empty and any(
            self._ways.is_users(b) for b in layout.buttons if b.box == field.box
        )
        return is_button or any(self._ways.is_users_matter(lines_on(card, layout)) for card in around)


def _sayings(layout: Layout) -> Iterator[str]:
    """Each line, and each box's button together with the prompt in that box."""
    yield from (line.text for line in layout.lines)
    for field in layout.fields:
        own = [line for button in field.buttons[:1] for line in button.lines]
        own += [line for line in layout.lines if field.is_empty and holds(field.box, line.box)]
        yield " ".join(line.text for line in own)


def _targets(lines: Iterable[Line]) -> tuple[int, ...]:
    """A target ends its line, and the larger it is written the likelier. A lone digit is a key."""
    ends = ((line, _LAST_NUMBER.search(line.text)) for line in lines if len(line.text) > 1)
    found = sorted((-line.box.height, int(end[1])) for line, end in ends if end)
    return tuple(dict.fromkeys(number for _, number in found))[:_MOST_TARGETS]
