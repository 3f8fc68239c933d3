"""Hints in five steps, from a nudge to a word. None repeats the board, and a guess is worded as one."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar

from bot.text.terminal import capitals
from bot.text.wording import counted, joined, ordinal, percent
from solver.advice.advisor import Advisor
from solver.game.languages import LANGUAGES
from solver.game.position import History, Position
from solver.game.rules import ABSENT, CORRECT
from solver.words.lexicon import Lexicon

LEVELS: Final = 5
_VOWELS = "aeiouıæøœ" + "аеиоуыэюяіє" + "αεηιουω"
_WORTH_NAMING = 0.5
"""Below this chance the likeliest vowels would mislead, and only their number is given."""
_WORTH_A_MENTION, _PROBABLE, _SURE = 0.1, 0.6, 0.99
_ALMOST = 0.999
_FEW_LETTERS = 5
_T = TypeVar("_T", bound=Hashable)


class Hint(NamedTuple):
    level: int
    text: str
    guess: str | None = None
    """At the last level, the word to play."""
    is_followed_by: Callable[[str], bool] = lambda _: False
    """Whether a word does what the hint suggests."""


_Advice = tuple[str, Callable[[str], bool]]


def hint_for(advisor: Advisor, position: Position, level: int, answers: Sequence[str] = ()) -> Hint:
    """With several boards, the hint is about the open one with the fewest words left.

    With `answers`, one for each board, every hint is true of them.
    """
    numbers = [number for number, board in enumerate(position.boards) if not board[0].is_won]
    number, chances = min(zip(numbers, advisor.odds(position), strict=True), key=lambda pair: len(pair[1]))
    known = {answers[number]: 1.0} if answers else chances
    board = _Board(known, chances, position.boards[number][0], advisor.lexicon)
    label = f"Board {number + 1}: " if len(position.boards) > 1 else ""
    if level < LEVELS:
        steps = (
            board.letter_to_test,
            lambda: board.vowels() or board.letter_to_drop() or board.letter_to_test(skip=1),
            lambda: board.repeats() or board.half(),
            board.place,
        )
        text, follows = steps[level - 1]()
        return Hint(level, label + text, None, follows)
    guess = answers[number] if answers else advisor.guess(position)
    text, follows = board.word(guess)
    return Hint(level, label + text, guess, follows)


@dataclass(frozen=True)
class _Board:
    chances: Mapping[str, float]
    """The words that the answer may be."""
    fitting: Mapping[str, float]
    """Those that the player cannot rule out."""
    history: History
    lexicon: Lexicon

    def letter_to_test(self, skip: int = 0) -> _Advice:
        ranked = [letter for letter in self._untried() if any(letter in word for word in self.chances)]
        is_all_tried = self._chance(lambda word: set(word) <= self._tried)
        if len(ranked) <= skip or (not skip and is_all_tried > self._chance(lambda word: ranked[0] in word)):
            if skip or len(self._found) == self.lexicon.length:
                return self._not_there(skip)
            text = _claim("You have tried every letter that the answer has", is_all_tried)
            return text, lambda word: set(word) <= self._tried
        letter = ranked[skip]
        chance = self._chance(lambda word: letter in word)
        found = "it is in the answer" if chance == 1 else f"{percent(chance)} likely to be in the answer"
        return f"Try the letter {capitals(letter)}: {found}.", lambda word: letter in word

    def letter_to_drop(self) -> _Advice | None:
        letters = [letter for letter in self._untried() if all(letter not in word for word in self.chances)]
        if not letters:
            return None
        shown = sorted(letters[:2])
        return f"It has no {joined(list(map(capitals, shown)), 'or')}.", set(shown).isdisjoint

    def vowels(self) -> _Advice | None:
        """Of the vowels that have not been tried, since the board shows the rest."""
        untried = set(self._vowels_of(self.lexicon.alphabet)) - self._tried
        if not any(untried.intersection(word) for word in self.fitting):
            return None
        aside = ", not counting Y" if self._may_have_y else ""
        vowels, chance = self._likeliest(lambda word: frozenset(untried.intersection(word)))
        if vowels and chance >= _WORTH_NAMING and len(self.chances) > 1:
            named = f"{'vowels' if len(vowels) > 1 else 'vowel'} {joined(sorted(map(capitals, vowels)))}"
            return _claim(f"It has the {named}", self._chance(vowels.issubset)), vowels.issubset
        count, chance = self._likeliest(lambda word: len(untried.intersection(word)))
        kind = f"{counted(count, 'different vowel' if count > 1 else 'vowel') if count else 'no vowel'}"
        statement = f"It has {kind}{' that you have not tried' * bool(self._tried)}{aside}"
        return _claim(statement, chance), lambda word: len(untried.intersection(word)) == count

    def repeats(self) -> _Advice | None:
        coloured = [
            [c for c, mark in zip(*clue, strict=True) if mark != ABSENT] for clue in self.history.clues
        ]
        greens = list(self._greens.values())
        is_shown = any(len(set(letters)) < len(letters) for letters in (*coloured, greens))
        if is_shown or len(self._found) == self.lexicon.length:
            return None
        has_repeat, chance = self._likeliest(lambda word: len(set(word)) < len(word))
        text = _claim("A letter is repeated" if has_repeat else "No letter is repeated", chance)
        return text, lambda word: (len(set(word)) < len(word)) == has_repeat

    def half(self) -> _Advice:
        index, alphabet = self._open_place, sorted(self.lexicon.alphabet)
        middle = alphabet[len(alphabet) // 2]
        is_early, chance = self._likeliest(lambda word: word[index] < middle)
        where = f"comes before {capitals(middle)}" if is_early else f"is {capitals(middle)} or later"
        text = _claim(f"Its {ordinal(index + 1)} letter {where} in the alphabet", chance)
        return text, lambda word: (word[index] < middle) == is_early

    def place(self) -> _Advice:
        index = self._open_place
        where = f"Its {ordinal(index + 1)} letter is" if index else "It begins with"
        shares = self._shares(lambda word: word[index])
        letters = sorted(shares, key=lambda letter: -shares[letter])[:_FEW_LETTERS]
        # Enough letters to be probably right, since one alone may be a poor guess.
        count = next(
            (n for n in range(1, len(letters)) if sum(map(shares.__getitem__, letters[:n])) >= 0.9), None
        )
        letters = sorted(letters[:count])
        chance = self._chance(lambda word: word[index] in letters)
        text = _claim(f"{where} {joined(list(map(capitals, letters)), 'or')}", chance)
        return text, lambda word: word[index] in letters

    def word(self, guess: str) -> _Advice:
        answer = max(self.chances, key=lambda word: (self.chances[word], word == guess))
        chance = self._chance(answer.__eq__)
        if chance == 1:
            text = f"The answer is {capitals(answer)}."
        elif chance < _WORTH_A_MENTION:
            text = f"Play {capitals(guess)}, which tells the most."
        elif answer == guess:
            text = f"Play {capitals(guess)}: {percent(chance)} likely to be the answer."
        else:
            why = (
                "which may be the answer too, and tells more"
                if guess in self.chances
                else "which cannot win but tells the most"
            )
            text = f"It may be {capitals(answer)} ({percent(chance)} likely). Play {capitals(guess)}, {why}."
        return text, (guess, answer).__contains__

    def _not_there(self, skip: int) -> _Advice:
        """A place where a letter that was found has not been tried, and does not belong."""
        tried = {pair for clue in self.history.clues for pair in enumerate(clue.word)}
        places = [n for n in range(self.lexicon.length) if n not in self._greens]
        pairs = [(n, c) for c in sorted(self._found) for n in places if (n, c) not in tried]
        pairs.sort(key=lambda pair: self._chance(lambda word: word[pair[0]] == pair[1]))
        for index, letter in pairs[skip : skip + 1]:
            if (chance := self._chance(lambda word: word[index] != letter)) >= _WORTH_NAMING:  # noqa: B023
                text = _claim(f"Its {ordinal(index + 1)} letter is not {capitals(letter)}", chance)
                return text, lambda word: word[index] != letter  # noqa: B023
        return self.half()

    @property
    def _tried(self) -> set[str]:
        return {letter for clue in self.history.clues for letter in clue.word}

    @property
    def _found(self) -> set[str]:
        return {c for clue in self.history.clues for c, mark in zip(*clue, strict=True) if mark != ABSENT}

    @property
    def _greens(self) -> dict[int, str]:
        clues = self.history.clues
        return {n: word[n] for word, marks in clues for n, mark in enumerate(marks) if mark == CORRECT}

    @property
    def _open_place(self) -> int:
        """The first that has not been green; or, before it, the first that the words disagree on."""
        places = [n for n in range(self.lexicon.length) if n not in self._greens] or [0]
        return next((n for n in places if len({word[n] for word in self.fitting}) > 1), places[0])

    def _untried(self) -> list[str]:
        """The letters that have not been tried, those in the likeliest words first."""
        shares: defaultdict[str, float] = defaultdict(float)
        for word, chance in ({**dict.fromkeys(self.chances, 0.0), **self.fitting}).items():
            for letter in set(word) - self._tried:
                shares[letter] += chance
        return sorted(shares, key=lambda letter: (-shares[letter], letter))

    @property
    def _y_is_a_vowel(self) -> bool:
        return self.lexicon.lang in LANGUAGES and LANGUAGES[self.lexicon.lang].y_is_a_vowel

    @property
    def _may_have_y(self) -> bool:
        return not self._y_is_a_vowel and "y" not in self._tried and any("y" in word for word in self.fitting)

    def _vowels_of(self, word: str) -> list[str]:
        vowels = _VOWELS + "y" * self._y_is_a_vowel
        # Й is И with a mark, and a consonant.
        return [c for c in word if unicodedata.normalize("NFD", c)[0] in vowels and c != "й"]

    def _chance(self, holds: Callable[[str], bool]) -> float:
        """Exactly 1 only if it holds for every word that fits, however unlikely."""
        shares = [chance for word, chance in self.chances.items() if holds(word)]
        return 1 if len(shares) == len(self.chances) else min(sum(shares), _ALMOST)

    def _shares(self, trait: Callable[[str], _T]) -> dict[_T, float]:
        shares: defaultdict[_T, float] = defaultdict(float)
        for word, chance in self.chances.items():
            shares[trait(word)] += chance
        return shares

    def _likeliest(self, trait: Callable[[str], _T]) -> tuple[_T, float]:
        shares = self._shares(trait)
        likeliest = max(shares, key=shares.__getitem__)
        return likeliest, self._chance(lambda word: trait(word) == likeliest)


def _claim(statement: str, chance: float) -> str:
    if chance == 1:
        return f"{statement}."
    hedge = "Almost surely," if chance > _SURE else "Probably," if chance >= _PROBABLE else "Only a guess:"
    return f"{hedge} {statement[0].lower()}{statement[1:]} ({percent(chance)} likely)."
