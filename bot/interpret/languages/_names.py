import locale
import os
import re
from contextlib import suppress

from solver.game.languages import LANGUAGES

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


def language_name(code: str) -> str:
    return LANGUAGES[code].name if code in LANGUAGES else code


def language_of(locale_name: str) -> str:
    """The code in `pt_BR.UTF-8` or in Windows's `Portuguese_Brazil`, or "" if it is none of ours."""
    first = re.split("[^a-z]", locale_name.lower())[0]
    return next((code for code in LANGUAGES if first in (code, language_name(code).lower())), "")


def user_locale() -> str:
    """The code of the user's own language, or "" if it is none of ours."""
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    with suppress(ValueError):
        name = name or locale.getlocale()[0]
    return language_of(name or "")
