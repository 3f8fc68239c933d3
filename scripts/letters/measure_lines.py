"""Measure how the config's labels, and labels one letter away from them, are read in held-out fonts.

    python -m scripts.letters.measure_lines

It needs wordfreq, and npm to fetch the fonts.
"""

import argparse
from collections import Counter
from random import Random

from bot.config import load_config
from bot.interpret.pages._wording import Labels
from scripts.letters import fonts
from scripts.letters.lines import drawn
from vision.geometry import Box
from vision.page import skeleton
from vision.page._lines import views_of
from vision.page.model import Button, Line

_NOWHERE = Box(0, 0, 0, 0)


def near_miss(random: Random, label: str) -> str:
    """The label with one letter dropped, added or changed."""
    letters = "abcdefghijklmnopqrstuvwxyz" if min(label.replace(" ", "")) < "Ѐ" else "абвгдежзклмнопрстуя"
    place, letter = random.randrange(len(label)), random.choice(letters)
    return label[:place] + random.choice(["", letter, letter + label[place]]) + label[place + 1 :]


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the line reader.")
    parser.add_argument("--labels", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    fonts.install()
    page, random, tally = load_config().page, Random(arguments.seed), Counter[tuple[str, bool]]()
    listed = [*page.play, *page.start, *page.close, *page.proceed, *page.new_game, *page.submit]
    labels, known = Labels(listed), {skeleton(label).replace(" ", "") for label in listed}
    for n in range(2 * arguments.labels):
        text = near_miss(random, random.choice(listed)) if n % 2 else random.choice(listed)
        text = random.choice([text.capitalize(), text.upper()])
        if (plane := drawn(random, text, fonts.HELD_OUT)) is not None:
            lines = (Line(_NOWHERE, "", True, plane),)
            found = labels.on(Button(_NOWHERE, lines, True, views_of([lines])[0]))
            kind = "listed" if skeleton(text).replace(" ", "") in known else "one letter off"
            tally[kind, bool(found)] += 1
            if found and kind != "listed":
                print(f"'{text}' passed for '{found}'")
    for kind in ("listed", "one letter off"):
        print(f"{kind}: {tally[kind, True]} of {tally[kind, True] + tally[kind, False]} taken as listed")


if __name__ == "__main__":
    main()
