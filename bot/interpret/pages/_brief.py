"""What a page says of its game's rules."""

import re
from collections.abc import Iterable, Sequence

from bot.config import PageConfig
from bot.interpret.marks._values import Legend
from bot.interpret.pages._purpose import Purposes
from bot.interpret.pages._values import Brief
from bot.interpret.pages._wording import Phrases
from solver.game.kinds import Family

_LENGTHS = {"four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8} | {str(n): n for n in range(4, 9)}
_COUNTED = re.compile(rf"(?<![\d.,/-])({'|'.join(_LENGTHS)})[ -]*(?=([^\W\d]+))")
_MOST_RULES = 70  # Words. An article about a game has more.


class Briefs:
    def __init__(self, config: PageConfig) -> None:
        self._purposes = Purposes(config)
        self._letters, self._digits = Phrases(config.letter_names), Phrases(config.digit_names)
        self._symbols, self._primes = Phrases(config.symbol_names), Phrases(config.prime_names)
        self._equations, self._sums = Phrases(config.equation_names), Phrases(config.sum_names)
        self._words, self._guessing = Phrases(config.word_names), Phrases(config.guessing)
        self._rules = Phrases((*config.guessing, *config.turn_names, *config.rule_words))
        self._legends = Phrases((*config.rule_words, *config.legend_words, *config.place_words))
        self._places = Phrases(config.place_words)
        self._several = Phrases(config.several_boards)
        self._forms = Phrases((*config.other_boxes, *config.other_grids, *config.users_buttons))

    def of(self, lines: Sequence[str], legend: Legend | None = None) -> Brief:
        text = " ".join(lines)
        # A quiz has colours for right and wrong too, but none for a place.
        has_rules = legend is not None and self._places.are_in(text)
        family = None if self._words.are_in(text) else self._family(lines, has_rules=has_rules)
        if family:
            lengths = _counts(self._digits, lines) | _counts(self._symbols, lines)
            # A form for a code counts digits and attempts too, but it does not say to guess them.
            is_told = any(self._guessing.open(line) and self._digits.are_in(line) for line in lines)
            is_task = is_told or has_rules
        else:
            # A reference has letters too, and so has a row's score.
            tasks = (line for line in lines if self._purposes.is_prompt(self._letters.without(line)))
            lengths = _counts(self._letters, tasks)
            has_word = self._words.are_in(self._letters.without(text))
            is_task = has_word and (has_rules or (bool(lengths) and self._rules.are_in(text)))
        return Brief(
            length=min(lengths) if len(lengths) == 1 else None,
            letter_counts=frozenset(_counts(self._letters, [text])),
            family=family,
            sets_a_task=is_task and len(text.split()) <= _MOST_RULES and not self._forms.are_in(text),
            has_legend=bool(legend) or self._legends.are_in(text),
            legend=legend,
            has_several=any(map(self._several.are_in, lines)),
        )

    def _family(self, lines: Sequence[str], *, has_rules: bool) -> Family | None:
        """A link to another game names its kind too, but with no length and no talk of guessing."""
        told = " ".join(line for line in lines if self._guessing.are_in(line) or _COUNTED.search(line))
        if self._equations.are_in(told):
            return Family.EQUATIONS
        if self._sums.are_in(told):
            return Family.EXPRESSIONS
        if not (_counts(self._digits, lines) or (has_rules and any(map(self._digits.are_in, lines)))):
            return None
        return Family.PRIMES if self._primes.are_in(told) else Family.DIGITS


def _counts(units: Phrases, lines: Iterable[str]) -> set[int]:
    return {_LENGTHS[n] for line in lines for n, unit in _COUNTED.findall(line) if units.are_in(unit)}
