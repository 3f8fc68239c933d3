"""Any language, from running text alone: wordfreq's words, and those that Tesseract expects to read.

wordfreq has frequencies but no capitals, and in many languages no rare words. Tesseract has both, so a word
that it has only with a capital is a name. simplemma judges which are words, and which are base forms.
"""

import math
import re
import subprocess
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from wordfreq import get_frequency_dict

from solver.game.alphabets import normalised, plain, tiles_of
from solver.game.languages import LANGUAGES
from solver.words.tables import UNLISTED, Trait
from word_sources import LENGTHS, Entry, lines
from word_sources.judging import (
    EVERYDAY_FORM_ZIPF,
    EVERYDAY_ZIPF,
    LEAKAGE,
    RARE_ZIPF,
    UNCONFIRMED_ZIPF,
    frequency_abroad,
    lemmas_of,
)

WORDFREQ_CODES, SIMPLEMMA_CODES = {"hr": "sh"}, {"hr": "hbs"}
# Of a word that only Tesseract has: a little below that of the rarest word that wordfreq lists.
BELOW_THE_RAREST = 0.7


def printed_words(lang: str, folder: Path) -> set[str]:
    code = LANGUAGES[lang].long_code
    model, parts = next(folder.rglob(f"{code}.traineddata")), f"{folder / code}."
    for command in (
        ["combine_tessdata", "-u", str(model), parts],
        ["dawg2wordlist", parts + "lstm-unicharset", parts + "lstm-word-dawg", parts + "txt"],
    ):
        subprocess.run(command, check=True, capture_output=True)
    return lines(Path(parts + "txt"))


def own_zipfs(lang: str) -> dict[str, float]:
    """Frequencies less what leaks in from English and Russian, under the spellings of print."""
    seen = get_frequency_dict(WORDFREQ_CODES.get(lang, lang))
    own = {re.sub("σ$", "ς", word): share - LEAKAGE * frequency_abroad(word) for word, share in seen.items()}
    return {word: math.log10(max(share, 1e-9)) + 9 for word, share in own.items()}


def entries(lang: str, folder: Path) -> Iterator[Entry]:
    printed, zipfs = printed_words(lang, folder), own_zipfs(lang)
    lemmas = lemmas_of(SIMPLEMMA_CODES.get(lang, lang))
    heads = set(lemmas.values())
    unlisted = math.log10(min(get_frequency_dict(WORDFREQ_CODES.get(lang, lang)).values())) + 9
    unlisted = max(unlisted - BELOW_THE_RAREST, RARE_ZIPF)
    letters, forms = set(tiles_of(lang)), defaultdict(list)
    for word in filter(str.islower, {*printed, *zipfs}):
        tiles = plain(normalised(word, lang), lang)
        if len(tiles) not in LENGTHS or not letters.issuperset(tiles):
            continue
        zipf = max(zipfs.get(word, unlisted), RARE_ZIPF)
        is_name = word not in printed and word.title() in printed
        if lemmas.get(word, "").islower():
            forms[tiles].append((RARE_ZIPF if is_name else zipf, word in heads))
        elif word in printed and zipfs.get(word, 0) >= UNCONFIRMED_ZIPF and not is_foreign(word, zipf):
            forms[tiles].append((zipf, False))
    for tiles, found in forms.items():
        is_everyday = any(zipf >= (EVERYDAY_ZIPF if base else EVERYDAY_FORM_ZIPF) for zipf, base in found)
        traits = Trait.EVERYDAY * is_everyday | Trait.INFLECTED * (not any(base for _, base in found))
        yield Entry(tiles, max(found)[0], UNLISTED, Trait(traits))


def is_foreign(word: str, zipf: float) -> bool:
    """Whether it is even a tenth as common abroad."""
    return frequency_abroad(word) > 10 ** (zipf - 10)
