"""How often a secret that no bundled list has is found, in a game that accepts any letters.

    pip install faker pycountry
    python -m benchmarks.names [SEED] [GAMES]

The secrets have five letters: people's names from Faker, and places, languages and currencies from pycountry.
They are played with `--words any`, and as `play` does with no flags.
"""

import importlib
import pkgutil
import random
import re
import sys
from collections.abc import Callable

from bot.interpret.languages import Evidence, free_resort, last_resorts
from solver import Advisor, Clue, History, Position, load_lexicon, score
from solver.game.languages import LANGUAGES
from solver.words.tables import load_names, load_table

ROWS, LENGTH = 6, 5


def unlisted_names() -> list[str]:
    import pycountry
    from faker.providers import person

    locales = (
        importlib.import_module(f"{person.__name__}.{each.name}")
        for each in pkgutil.iter_modules(person.__path__)
    )
    lists = [getattr(each.Provider, name, ()) for each in locales for name in ("first_names", "last_names")]
    names = [name for each in lists if not isinstance(each, property) for name in each]
    names += [
        each.name
        for table in (pycountry.subdivisions, pycountry.languages, pycountry.currencies)
        for each in table
    ]
    listed = {
        word for lang in LANGUAGES for word in (*load_table(lang, LENGTH).words, *load_names(lang, LENGTH))
    }
    return sorted({name.lower() for name in names if re.fullmatch(f"[A-Za-z]{{{LENGTH}}}", name)} - listed)


def with_no_flags(advisor: Advisor) -> Callable[[Position], str]:
    def guess(position: Position) -> str:
        played = tuple(clue.word for clue in position.boards[0][0].clues)
        evidence = Evidence(accepted=played, histories=position.boards)
        if word := free_resort(evidence, ROWS - len(played)):
            return word
        if advisor.candidates(position.boards[0][0]).words:
            return advisor.guess(position)
        # Where `play` would stop, the same word again counts as a miss.
        return next(iter(last_resorts(evidence, 1)), played[-1])

    return guess


def is_found(guess: Callable[[Position], str], secret: str) -> bool:
    history = History()
    while len(history.clues) < ROWS and not history.is_won:
        word = guess(Position(((history,),)))
        history = History((*history.clues, Clue(word, score(word, secret))))
    return history.is_won


def main() -> None:
    seed, games = (*map(int, sys.argv[1:]), *(0, 500)[len(sys.argv) - 1 :])
    names = unlisted_names()
    secrets = random.Random(seed).sample(names, games)
    ways = {
        "--words any": Advisor(load_lexicon(words="any")).guess,
        "No flags": with_no_flags(Advisor(load_lexicon())),
    }
    for name, guess in ways.items():
        found = sum(is_found(guess, secret) for secret in secrets)
        print(f"{name}: {found} of {games} found within {ROWS}, drawn from {len(names):,}", flush=True)


if __name__ == "__main__":
    main()
