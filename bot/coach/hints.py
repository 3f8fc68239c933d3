"""Hints in five steps, from a nudge to the word. Each holds for all that fit, or gives its chance."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

from bot.text.terminal import capitals
from bot.text.wording import counted, joined, ordinal, percent
from solver.advice.advisor import Advisor
from solver.game.position import History, Position
from solver.game.rules import CORRECT

LEVELS: Final = 5
_VOWELS = "aeiouıæøœ" + "аеиоуыэюяіє" + "αεηιουω"
_Y_IS_A_VOWEL = ("pl", "sv", "fr")
_WORTH_NAMING = 0.5
"""Below this chance the likeliest vowels would mislead, and only their number is given."""
_ALMOST = 0.999
_T = TypeVar("_T", bound=Hashable)


class Hint(NamedTuple):
    level: int
    text: str
    guess: str | None = None
    """At the last level, the word to play."""


def hint_for(advisor: Advisor, position: Position, level: int) -> Hint:
    """With several boards, the hint is about the open one with the fewest words left."""
    numbers = [number for number, board in enumerate(position.boards) if not board[0].is_won]
    number, chances = min(zip(numbers, advisor.odds(position), strict=True), key=lambda pair: len(pair[1]))
    board = _Board(chances, position.boards[number][0], advisor.lexicon.lang)
    label = f"Board {number + 1}: " if len(position.boards) > 1 else ""
    if level < LEVELS:
        step = (board.letter_to_test, board.vowels, board.repeats, board.place)[level - 1]
        return Hint(level, label + step())
    guess = advisor.guess(position)
    return Hint(level, label + board.word(guess), guess)


@dataclass(frozen=True)
class _Board:
    chances: Mapping[str, float]
    """Every word that fits."""
    history: History
    lang: str

    def letter_to_test(self, skip: int = 0) -> str:
        tried = {letter for clue in self.history.clues for letter in clue.word}
        shares: defaultdict[str, float] = defaultdict(float)
        for word, chance in self.chances.items():
            for letter in set(word) - tried:
                shares[letter] += chance
        if not shares:
            return "You have tried every letter that the answer has."
        ranked = sorted(shares, key=lambda letter: (-shares[letter], letter))
        letter = ranked[min(skip, len(ranked) - 1)]
        chance = self._chance(lambda word: letter in word)
        if chance < _WORTH_NAMING / 10:
            known = self._chance(lambda word: set(word) <= tried)
            if known > chance:
                return _claim("You have tried every letter that the answer has", known)
        found = "it is in the answer" if chance == 1 else f"{percent(chance)} likely to be in the answer"
        return f"Try the letter {capitals(letter)}: {found}."

    def vowels(self) -> str:
        if not any(map(self._vowels_of, self.chances)):
            return self.letter_to_test(skip=1)
        vowels, chance = self._likeliest(lambda word: frozenset(self._vowels_of(word)))
        aside = ", not counting Y" if self._may_have_y else ""
        if chance < _WORTH_NAMING or not vowels:
            count, chance = self._likeliest(lambda word: len(self._vowels_of(word)))
            return _claim(
                f"The answer has {counted(count, 'vowel') if count else 'no vowels'}{aside}", chance
            )
        named = joined(sorted(map(capitals, vowels)))
        claim = f"Its vowels are {named}" if len(vowels) > 1 else f"It has no vowels but {named}"
        return _claim(claim + aside, chance)

    def repeats(self) -> str:
        has_repeat, chance = self._likeliest(lambda word: len(set(word)) < len(word))
        return _claim("A letter is repeated" if has_repeat else "No letter is repeated", chance)

    def place(self) -> str:
        """The first letter that has not been green."""
        length = len(next(iter(self.chances)))
        unknown = (i for i in range(length) if all(c.feedback[i] != CORRECT for c in self.history.clues))
        index = next(unknown, 0)
        letter, chance = self._likeliest(lambda word: word[index])
        where = f"Its {ordinal(index + 1)} letter is" if index else "It begins with"
        return _claim(f"{where} {capitals(letter)}", chance)

    def word(self, guess: str) -> str:
        answer = max(self.chances, key=lambda word: (self.chances[word], word == guess))
        chance = self._chance(answer.__eq__)
        if chance == 1:
            return f"The answer is {capitals(answer)}."
        if answer == guess:
            return f"Play {capitals(guess)}: {percent(chance)} likely to be the answer."
        return f"Play {capitals(guess)}. The likeliest answer is {capitals(answer)}, at {percent(chance)}."

    @property
    def _may_have_y(self) -> bool:
        return self.lang not in _Y_IS_A_VOWEL and any("y" in word for word in self.chances)

    def _vowels_of(self, word: str) -> list[str]:
        vowels = _VOWELS + "y" * (self.lang in _Y_IS_A_VOWEL)
        # Й is И with a mark, and a consonant.
        return [c for c in word if unicodedata.normalize("NFD", c)[0] in vowels and c != "й"]

    def _chance(self, holds: Callable[[str], bool]) -> float:
        """Exactly 1 only if it holds for every word that fits, however unlikely."""
        shares = [chance for word, chance in self.chances.items() if holds(word)]
        return 1 if len(shares) == len(self.chances) else min(sum(shares), _ALMOST)

    def _likeliest(self, trait: Callable[[str], _T]) -> tuple[_T, float]:
        traits = {word: trait(word) for word in self.chances}
        shares: defaultdict[_T, float] = defaultdict(float)
        for word, chance in self.chances.items():
            shares[traits[word]] += chance
        likeliest = max(shares, key=shares.__getitem__)
        return likeliest, self._chance(lambda word: traits[word] == likeliest)


def _claim(statement: str, chance: float) -> str:
    return f"{statement}." if chance == 1 else f"{statement} ({percent(chance)} likely)."
