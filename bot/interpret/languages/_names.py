import locale
import os
import re
from contextlib import suppress

_NAMES = {
    "en": "English",
    "de": "German",
    "es": "Spanish",
    "fr": "French",
    "it": "Italian",
    "nl": "Dutch",
    "pl": "Polish",
    "pt": "Portuguese",
    "ru": "Russian",
    "sv": "Swedish",
    "tr": "Turkish",
    "uk": "Ukrainian",
}
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def language_name(code: str) -> str:
    return _NAMES.get(code, code)


def language_of(locale_name: str) -> str:
    """The code in `pt_BR.UTF-8` or in Windows's `Portuguese_Brazil`, or "" if it is none of ours."""
    first = re.split("[^a-z]", locale_name.lower())[0]
    return next((code for code, name in _NAMES.items() if first in (code, name.lower())), "")


def user_locale() -> str:
    """The code of the user's own language, or "" if it is none of ours."""
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    with suppress(ValueError):
        name = name or locale.getlocale()[0]
    return language_of(name or "")
