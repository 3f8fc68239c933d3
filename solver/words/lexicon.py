"""The words of one game: those it accepts, those it may pick, and what is known about each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from os import PathLike
from typing import TYPE_CHECKING, Any, Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from solver.errors import InvalidInputError
from solver.game.alphabets import alphabet_holding, alphabet_of, normalised, plain, unaccented
from solver.game.kinds import Family, Kind, kind_named
from solver.game.languages import LANGUAGES
from solver.game.symbols import ascii_signs
from solver.words.tables import (
    EMPTY_TABLE,
    UNLISTED,
    Trait,
    WordTable,
    bundled_lengths,
    code_points,
    load_table,
)

if TYPE_CHECKING:
    from solver.words.files import Notify

__all__ = ["Lexicon", "Trait", "alphabet_of", "load_lexicon"]

WordSource: TypeAlias = str | PathLike[str]
_Read: TypeAlias = Callable[[WordSource, int | None], Sequence[str]]
USUAL_LENGTH: Final = 5
_SHARE_OF_NAMED_LANGUAGE = 0.5
_SHARE_OF_OTHER_LANGUAGE = 0.8
# No game has had more answers than this, so a longer list of them is a list of something else.
_MOST_PAST_ANSWERS = 5000
_NAMED_GUESSES: Mapping[str, Trait | None] = {"nyt": None, "classic": Trait.CLASSIC}
_NAMED_ANSWERS = {"classic": Trait.EVERYDAY}


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Words of one length. Each array has a row for each of `words`."""

    lang: str
    length: int
    alphabet: str
    words: tuple[str, ...] = field(repr=False)
    """Every accepted word, sorted. The answers and the excluded words are among them."""
    frequency: NDArray[np.float32] = field(repr=False)
    """On the Zipf scale (3 is once in a million words), and 0 if unknown."""
    rarity: NDArray[np.uint8] = field(repr=False)
    """The smallest English dictionary that has the word, as a SCOWL size from 10 to 95; else 99."""
    traits: NDArray[np.uint8] = field(repr=False)
    """Bits of `Trait`."""
    answers: frozenset[str] = field(repr=False)
    """The given answers, else the everyday words. A user's own list may have none."""
    answers_given: bool = False
    """Whether the user named the answers, which are then equally likely."""
    excluded: frozenset[str] = field(default=frozenset(), repr=False)
    past: frozenset[str] = field(default=frozenset(), repr=False)
    is_exact: bool = True
    """Whether this is the game's own list. If not, the game may well reject its rarer words."""
    folds_accents: bool = False
    """Whether the user asked that no accent should count."""
    kind: Kind | None = None
    """The rule by which the game takes guesses, where it has no list. It may take more than `words`."""
    chances: Mapping[str, float] = field(default_factory=dict, repr=False)
    """Of being the answer, where they are known. Any other word is only a guess."""

    def accepts(self, word: str) -> bool:
        """Whether the game should take the guess."""
        if word in self or self.kind is None:
            return word in self
        return len(word) == self.length and set(word) <= set(self.alphabet) and self.kind.accepts(word)

    def __contains__(self, word: object) -> bool:
        return word in self.index

    @cached_property
    def index(self) -> dict[str, int]:
        return dict(zip(self.words, range(len(self.words)), strict=True))

    @cached_property
    def letters(self) -> NDArray[np.uint8]:
        """The words as indices into the alphabet; uint16 for an alphabet of over 256 letters."""
        points = [ord(letter) for letter in self.alphabet]
        indices = np.zeros(max(points) + 1, np.min_scalar_type(len(points) - 1))
        indices[points] = np.arange(len(points))
        return indices[code_points("".join(self.words), self.length)]

    def has(self, trait: Trait) -> NDArray[np.bool_]:
        """Which words have the trait, or any one of several joined by `|`."""
        return (self.traits & int(trait)).astype(np.bool_)

    def spelling(self, word: str) -> str:
        """A word as this list writes it: without the accents that the list leaves out."""
        word = ascii_signs(word)
        if self.folds_accents:
            return unaccented(word)
        simple = plain(word, self.lang)
        return simple if simple != word and self._is_plain else word

    def words_in(self, path: WordSource, notify: "Notify | None" = None) -> tuple[str, ...]:
        """A file's words of this length, as this list writes them."""
        return _read_words(
            path, self.length, spell=lambda text: self.spelling(normalised(text, self.lang)), notify=notify
        )

    def including(self, words: Iterable[str]) -> "Lexicon":
        """The same lexicon, accepting these words too."""
        merged = sorted({*self.words, *words})
        table = WordTable(self.words, self.frequency, self.rarity, self.traits).about(merged, merged)
        letters = set("".join(merged))
        is_held = letters <= set(self.alphabet)
        return replace(
            self, **vars(table), alphabet=self.alphabet if is_held else alphabet_holding(letters, self.lang)
        )

    @cached_property
    def _is_plain(self) -> bool:
        text = "".join(self.words)
        return plain(text, self.lang) == text


def load_lexicon(
    lang: str = "en",
    length: int | None = None,
    words: WordSource | None = None,
    answers: WordSource | None = None,
    exclude: WordSource | None = None,
    past: WordSource | None = None,
    *,
    fold_accents: bool = False,
    notify: "Notify | None" = None,
) -> Lexicon:
    """A bundled list or the user's own.

    `words` is a file, "nyt", "classic", or a kind of game: "digits", "primes", "equations", "equations:59" or
    "any". `answers` is a file or "classic"; `exclude` and `past` are files.
    Without `length`, words have five letters, unless a given file has hardly any: then its commonest length.
    With `fold_accents`, accents in `words` and `answers` do not count. `notify` is given a sentence for each
    file of which something was passed over.
    """
    alphabet_of(lang)
    kind = kind_named(words) if isinstance(words, str) else None
    spell = partial(_folded if fold_accents else normalised, lang=lang)
    read = partial(
        _read_words, prefer=kind.usual_length if kind else USUAL_LENGTH, spell=spell, notify=notify
    )
    if kind is None:
        lexicon = _of_lists(lang, length, words, answers, read)
    elif kind.family is Family.ANY:
        lexicon = replace(_of_lists(lang, length, None, answers, read), kind=kind, is_exact=True)
    else:
        lexicon = _of_symbols(kind, lang, length, answers, read)
    # A bundled list keeps its own letters, so folding applies only where the user's words replace it.
    lexicon = replace(lexicon, folds_accents=fold_accents and _has_no_accents(lexicon))
    excluded = frozenset(() if exclude is None else lexicon.words_in(exclude, notify))
    return replace(lexicon, excluded=excluded, past=_past_answers(past, lexicon, notify))


def _of_symbols(
    kind: Kind, lang: str, length: int | None, answers: WordSource | None, read: _Read
) -> Lexicon:
    from solver.words.generated import generated

    given = _listed(answers, _NAMED_ANSWERS, lang, length, read)
    if stray := next((word for word in given if not kind.accepts(word)), None):
        raise InvalidInputError(f"The answer '{stray}' has no place in a game of {kind}; check --words.")
    length = len(given[0]) if given else length or kind.usual_length
    words = generated(kind, length)
    words = tuple(sorted({*words, *given})) if given else words
    unknown = np.zeros(len(words), np.uint8)
    table = WordTable(words, unknown.astype(np.float32), unknown + UNLISTED, unknown)
    return Lexicon(
        lang,
        length,
        kind.symbols,
        **vars(table),
        answers=frozenset(given or words),
        answers_given=True,
        kind=kind,
    )


def _of_lists(
    lang: str, length: int | None, words: WordSource | None, answers: WordSource | None, read: _Read
) -> Lexicon:
    alphabet = alphabet_of(lang)
    guesses = _listed(words, _NAMED_GUESSES, lang, length, read)
    length = len(guesses[0]) if guesses else length
    given = _listed(answers, _NAMED_ANSWERS, lang, length, read)
    length = len(given[0]) if given else length or USUAL_LENGTH
    table = load_table(lang, length)
    is_exact = bool(guesses) or (lang, length) == ("en", USUAL_LENGTH) or not table.words
    if guesses or given:
        # Guesses in one script tell nothing about answers in another.
        bundled = () if set(alphabet).isdisjoint("".join(given)) else table.words
        lang, table = _described(sorted({*(guesses or bundled), *given}), lang)
        alphabet = alphabet_holding(set("".join(table.words)), lang)
    elif not table.words:
        raise InvalidInputError(_not_bundled(lang, length))
    likely = frozenset(given or table.having(Trait.EVERYDAY))
    return Lexicon(
        lang, length, alphabet, **vars(table), answers=likely, answers_given=bool(given), is_exact=is_exact
    )


def _folded(text: str, lang: str) -> str:
    return unaccented(normalised(text, lang))


def _has_no_accents(lexicon: Lexicon) -> bool:
    text = "".join(lexicon.words)
    return unaccented(text) == text


def _listed(
    source: WordSource | None,
    names: Mapping[str, Trait | None],
    lang: str,
    length: int | None,
    read: _Read,
) -> Sequence[str]:
    if source is None:
        return ()
    if not isinstance(source, str) or source not in names:
        return read(source, length)
    if lang != "en" or length not in (None, USUAL_LENGTH):
        raise InvalidInputError(
            f"The list '{source}' holds only English words of {USUAL_LENGTH} letters; "
            "leave it out for another language or length."
        )
    table, trait = load_table(lang, USUAL_LENGTH), names[source]
    return table.having(trait) if trait else table.words


def _read_words(path: WordSource, length: int | None, **options: Any) -> tuple[str, ...]:
    # Imported late because the bundled lists do not need it.
    from solver.words.files import read_words

    return read_words(path, length, **options)


def _past_answers(path: WordSource | None, lexicon: Lexicon, notify: "Notify | None") -> frozenset[str]:
    past = frozenset(() if path is None else lexicon.words_in(path, notify))
    accepted = len(past.intersection(lexicon.words)) if past else 0
    if accepted == len(lexicon.words) or accepted > max(_MOST_PAST_ANSWERS, len(lexicon.words) / 2):
        raise InvalidInputError(
            f"The file of past answers {path} holds {'nearly ' * (accepted < len(lexicon.words))}every word "
            f"({accepted:,} of {len(lexicon.words):,}); keep only those that have been answers."
        )
    return past


def _described(words: list[str], lang: str) -> tuple[str, WordTable]:
    """The words' language and table, from the first bundled list that has most of them.

    A few words shared by chance with another language must not pass for the likely answers.
    """
    text, listed = "\n".join(words), set(words)
    for candidate in dict.fromkeys((lang, *LANGUAGES)):
        if (bundled := load_table(candidate, len(words[0]))).words:
            spelt = plain(text, candidate)
            spellings = words if spelt == text else spelt.split("\n")
            shared = (listed if spelt == text else set(spellings)).intersection(bundled.words)
            known = len(shared) / min(len(words), len(bundled.words))
            if known > (_SHARE_OF_NAMED_LANGUAGE if candidate == lang else _SHARE_OF_OTHER_LANGUAGE):
                return candidate, bundled.about(words, spellings)
    return lang, EMPTY_TABLE.about(words, words)


def _not_bundled(lang: str, length: int) -> str:
    lengths = bundled_lengths(lang)
    span = f"{lengths[0]} to {lengths[-1]}" if len(lengths) > 1 else str(lengths[0])
    return f"The bundled '{lang}' words have {span} letters, not {length}; give your own list with --words."
