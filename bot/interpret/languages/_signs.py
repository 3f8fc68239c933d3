"""What speaks for a language without any list: the keys, the page and the locale."""

import math
import re
from itertools import pairwise
from string import ascii_lowercase

from bot.interpret.languages._evidence import Evidence
from bot.interpret.languages._names import language_name, language_of
from solver.game.alphabets import alphabet_of, normalised, tiles_of, unaccented
from solver.game.languages import LANGUAGES

# Factors on a language's share. The locale alone never puts a language before English.
_OWN_LOCALE = 5
_PER_PAGE_WORD, _MOST_FROM_PAGE = 8, 100
_MOST_FROM_ENGLISH_PAGE = 3
"""Games in every language keep English labels from the game that they copied."""
_OWN_LETTER_ON_PAGE = 3
_MISREAD_KEY = 0.02
_IGNORED_OWN_LETTER, _MOST_IGNORED = 0.04, 3
_LEAST_FROM_KEYS = 1e-5
# The share of keys that go unread is unknown, and most often none: a beta distribution.
_UNREAD, _READ = 0.4, 2.0
_FULL_KEYBOARDS = 0.15
"""Of the keyboards that are not plain, those that have every accented letter, or Q, W and X as well."""
# Rows of keys that belong to one language, and the factor for it. Its games may as well have QWERTY.
_KEY_ORDERS = {"fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"), "de": ("qwertzuiop", "asdfghjkl", "yxcvbnm")}
_COMMON_ORDERS = (("qwertyuiop", "asdfghjkl", "zxcvbnm"), (ascii_lowercase,))
_OWN_KEY_ORDER = 300


def weights_from_signs(evidence: Evidence, languages: list[str]) -> dict[str, float]:
    """Each language's share of games, times what the signs say of it."""
    keys = {lang: _chance_of_keys(evidence, lang) for lang in languages}
    least = _LEAST_FROM_KEYS * max(keys.values(), default=0)
    by_page = _page_factors(normalised(" ".join(evidence.page_words)), languages)
    by_order = _language_by_key_order(evidence.key_rows)
    return {
        lang: LANGUAGES[lang].share
        * max(keys[lang], least)
        * (_OWN_KEY_ORDER if lang == by_order else 1)
        * by_page[lang]
        * (_OWN_LOCALE if language_of(evidence.locale) == lang != "en" else 1)
        for lang in languages
    }


def _language_by_key_order(key_rows: tuple[str, ...]) -> str | None:
    """The language of the layout that has the most of these neighbours, unless a common one comes near."""
    seen = _neighbours(key_rows)
    usual = max(len(seen & _neighbours(rows)) for rows in _COMMON_ORDERS)
    gains = {lang: len(seen & _neighbours(rows)) - usual for lang, rows in _KEY_ORDERS.items()}
    best = max(gains, key=gains.__getitem__)
    return best if gains[best] > 1 else None


def _neighbours(rows: tuple[str, ...]) -> set[tuple[str, str]]:
    return {pair for row in rows for pair in pairwise(row)}


def _chance_of_keys(evidence: Evidence, lang: str) -> float:
    plain = LANGUAGES[lang].plain_keyboards
    latin = set(ascii_lowercase if plain else "")
    layouts = (
        (plain, latin),
        ((1 - plain) * (1 - _FULL_KEYBOARDS), set(tiles_of(lang))),
        ((1 - plain) * _FULL_KEYBOARDS, latin | set(alphabet_of(lang))),
    )
    return sum(share * _chance_on_layout(evidence, layout) for share, layout in layouts)


def _chance_on_layout(evidence: Evidence, layout: set[str]) -> float:
    chance = _IGNORED_OWN_LETTER ** min(len(evidence.ignored_letters & layout), _MOST_IGNORED)
    if not evidence.keyboard:
        return chance
    read, unread = len(layout & evidence.keyboard) + _READ, len(layout - evidence.keyboard) + _UNREAD
    log_beta = math.lgamma(read) + math.lgamma(unread) - math.lgamma(read + unread)
    return chance * math.exp(log_beta) * _MISREAD_KEY ** len(evidence.keyboard - layout)


def _page_factors(text: str, languages: list[str]) -> dict[str, float]:
    """Kindred languages share many words, so the cap keeps the best one's lead."""
    factors = {lang: _page_factor(text, lang) for lang in languages}
    excess = max(1, max(factors.values(), default=1) / _MOST_FROM_PAGE)
    return {lang: factor if lang == "en" else max(factor / excess, 1) for lang, factor in factors.items()}


def _page_factor(text: str, lang: str) -> float:
    # Accents are the first thing that a reader of small print loses.
    known = {language_name(lang).lower(), *_bare_words(LANGUAGES[lang].page_words)}
    factor = _PER_PAGE_WORD ** len(known & _bare_words(text))
    own_letters = set(alphabet_of(lang)) - set(ascii_lowercase)
    factor *= _OWN_LETTER_ON_PAGE if own_letters.intersection(text) else 1
    return float(min(factor, _MOST_FROM_ENGLISH_PAGE) if lang == "en" else factor)


def _bare_words(text: str) -> set[str]:
    return set(re.findall(r"\w+", unaccented(text).replace("ı", "i")))
