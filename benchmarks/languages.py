"""How soon the language of a game is found in simulation: python -m benchmarks.languages [SEED] [GAMES].

Each game has a list drawn from a bundled one, and no page words or locale. GAMES are played for each
language, kind of list and keyboard. Rejections count until the first word is accepted.
"""

import random
import sys
from collections.abc import Container
from dataclasses import replace
from functools import cache
from statistics import fmean
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from bot.interpret.languages import Evidence, last_resorts, odds, probe
from solver import Advisor, Clue, History, NoWordFitsError, Position, load_lexicon, score
from solver.game.alphabets import tiles_of
from solver.game.languages import LANGUAGES
from solver.words.lexicon import Trait

KINDS = ("full", "headwords", "1,500 words", "300 words", "50 words", "anything")
ROWS = 6
MOST_REJECTIONS = 60
REJECTIONS_BEFORE_ONLY_CANDIDATES = 4


class Result(NamedTuple):
    rejections: int
    is_found: bool
    """Whether the true language led at the end."""
    guesses: int | None
    """None unless the game was won."""


@cache
def advisor(lang: str) -> Advisor:
    return Advisor(load_lexicon(lang), think_seconds=0)


@cache
def opener(lang: str) -> str:
    return advisor(lang).guess(Position())


def list_of(lang: str, kind: str, rng: random.Random) -> tuple[Container[str] | None, str]:
    """A game's accepted words (None for any) and its answer. It lacks a tenth of our words, or more."""
    lexicon = advisor(lang).lexicon
    by_frequency = [lexicon.words[row] for row in np.argsort(-lexicon.frequency, kind="stable")]
    inflected = lexicon.has(Trait.INFLECTED)
    if kind[0].isdigit():
        size = int(kind.split()[0].replace(",", ""))
        words = rng.sample(by_frequency[: max(size * 4 // 3, 1000)], size)
    else:
        words = [w for w in by_frequency if kind != "headwords" or not inflected[lexicon.index[w]]]
        words = [word for word in words if rng.random() < 0.9]
    return None if kind == "anything" else set(words), rng.choice(words[:3000])


def keyboard_of(lang: str, rng: random.Random) -> frozenset[str]:
    """The language's keys with a tenth unread, and now and then a misread one."""
    misread = rng.choices("éñöıśіж" + ascii_lowercase, k=rng.random() < 0.3)
    return frozenset([*(letter for letter in tiles_of(lang) if rng.random() < 0.9), *misread])


def next_word(evidence: Evidence, clues: tuple[Clue, ...], rejected_here: int) -> str | None:
    if word := probe(evidence):
        return word
    lang = next(iter(odds(evidence)))
    if not evidence.tried and not evidence.ignored_letters:
        return opener(lang)
    words = advisor(lang).lexicon.words
    untypable = (w for w in words if evidence.ignored_letters.intersection(w))
    barred = frozenset({*evidence.rejected, *(untypable if evidence.ignored_letters else ())})
    if not clues or rejected_here >= REJECTIONS_BEFORE_ONLY_CANDIDATES:
        fitting = (word for word in advisor(lang).candidates(History(clues)).words if word not in barred)
        return next(fitting, None) or next(iter(last_resorts(evidence, 1)), None)
    try:
        position = Position(evidence.histories, rejected=barred, prefer_common=bool(barred))
        return advisor(lang).guess(position)
    except NoWordFitsError:
        return next(iter(last_resorts(evidence, 1)), None)


def play(lang: str, kind: str, has_keyboard: bool, rng: random.Random) -> Result:
    accepted, answer = list_of(lang, kind, rng)
    evidence = Evidence(keyboard=keyboard_of(lang, rng) if has_keyboard else frozenset())
    clues: tuple[Clue, ...] = ()
    before_first, here = 0, 0
    while len(clues) < ROWS and here < MOST_REJECTIONS and (word := next_word(evidence, clues, here)):
        if ignored := set(word) - set(tiles_of(lang)):
            evidence = replace(evidence, ignored_letters=evidence.ignored_letters | ignored)
        elif accepted is not None and word not in accepted:
            evidence = replace(evidence, rejected=(*evidence.rejected, word))
        else:
            clues, here = (*clues, Clue(word, score(word, answer))), 0
            evidence = replace(evidence, accepted=(*evidence.accepted, word), histories=((History(clues),),))
            if word == answer:
                break
            continue
        here += 1
        before_first += not clues
    is_won = bool(clues) and clues[-1].is_win
    return Result(before_first, next(iter(odds(evidence))) == lang, len(clues) if is_won else None)


def main() -> None:
    seed, games = (*map(int, sys.argv[1:]), *(0, 3)[len(sys.argv) - 1 :])
    rng = random.Random(seed)
    print("list         keys  rejections  within 8  language  won  guesses")
    for kind in KINDS:
        for has_keyboard in (False, True):
            results = [play(lang, kind, has_keyboard, rng) for lang in LANGUAGES for _ in range(games)]
            won = [result.guesses for result in results if result.guesses]
            print(
                f"{kind:12} {'yes' if has_keyboard else 'no':4} {fmean(r.rejections for r in results):11.1f}"
                f"{fmean(r.rejections <= 8 for r in results):10.0%}{fmean(r.is_found for r in results):10.0%}"
                f"{len(won) / len(results):5.0%}{fmean(won or [0]):9.2f}",
                flush=True,
            )


if __name__ == "__main__":
    main()
