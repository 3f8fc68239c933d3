"""Polish, Spanish, German and Russian, whose games accept inflected forms but mostly pick base forms."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

import morfeusz2
import pymorphy3
from wordfreq import get_frequency_dict, zipf_frequency

from solver.game.alphabets import alphabet_of, plain
from solver.words.tables import UNLISTED, Trait
from word_sources import LENGTHS, Entry, forms_in, lines

EVERYDAY_ZIPF = 2.0
# The German dictionaries lack adverbs and pronouns; so any word this frequent is accepted too.
GERMAN_ZIPF = 3.3
RUSSIAN_NAMES = {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Erro", "Dist"}


def playable(words: Iterable[str], lang: str) -> set[str]:
    """The words of the bundled lengths in the language's lower-case letters."""
    letters = set(alphabet_of(lang))
    return {word for word in words if len(word) in LENGTHS and letters.issuperset(word)}


def entries(lang: str, accepted: set[str], base_forms: set[str]) -> Iterator[Entry]:
    """An entry for each plain spelling, as frequent as its commonest accented one."""
    spellings = defaultdict(set)
    for word in accepted | base_forms | playable(get_frequency_dict(lang), lang):
        spellings[plain(word, lang)].add(word)
    for word in {plain(word, lang) for word in accepted | base_forms}:
        frequency = max(zipf_frequency(spelling, lang) for spelling in spellings[word])
        is_base = bool(spellings[word] & base_forms)
        traits = Trait.EVERYDAY * (frequency >= EVERYDAY_ZIPF) if is_base else Trait.INFLECTED
        yield Entry(word, frequency, UNLISTED, Trait(traits))


def polish(folder: Path) -> Iterator[Entry]:
    accepted = playable(lines(folder / "usr/share/dict/polish"), "pl")
    analyser = morfeusz2.Morfeusz()

    def is_base_form(word: str) -> bool:
        readings = (reading for _, _, reading in analyser.analyse(word))
        return any(lemma.split(":")[0] == word and tag != "ign" for _, lemma, tag, _, _ in readings)

    return entries("pl", accepted, set(filter(is_base_form, accepted)))


def spanish(folder: Path) -> Iterator[Entry]:
    accepted = json.loads((folder / "an-array-of-spanish-words/package/index.json").read_text("utf-8"))
    return entries("es", playable(accepted, "es"), playable(lines(folder / "usr/share/dict/spanish"), "es"))


def german(folder: Path) -> Iterator[Entry]:
    frequent = (
        word for word in playable(get_frequency_dict("de"), "de") if zipf_frequency(word, "de") >= GERMAN_ZIPF
    )
    accepted, lemmas = set(frequent), set()
    for kind in ("words", "verbs", "adjectives"):
        paradigms = json.loads((folder / f"german-{kind}-dict/package/dist/{kind}.json").read_text("utf-8"))
        lemmas |= set(map(str.lower, paradigms))
        accepted |= playable(map(str.lower, forms_in(paradigms)), "de")
    # Anlaß, beside Anlass, is the spelling from before 1996.
    outdated = {word for word in lemmas if "ß" in word and word.replace("ß", "ss") in lemmas}
    return entries("de", accepted, playable(lemmas - outdated, "de"))


def russian(_folder: Path) -> Iterator[Entry]:
    """Russian games pick nouns, and many accept nothing else, so only nouns count as base forms."""
    analyser = pymorphy3.MorphAnalyzer()
    accepted, nouns = set(), set()
    for word in playable(analyser.dictionary.words.iterkeys(), "ru"):
        for reading in analyser.parse(word):
            if reading.word == word and not RUSSIAN_NAMES & reading.tag.grammemes:
                accepted.add(word)
                if reading.tag.POS == "NOUN" and reading.normal_form == word:
                    nouns.add(word)
    return entries("ru", {word for word in accepted if zipf_frequency(word, "ru")}, nouns)
