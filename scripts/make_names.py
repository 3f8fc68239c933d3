"""Remake the lists of names and jargon in solver/data: the commonest words of running text that no table has.

From the top of the checkout, in a virtual environment of its own:

    pip install numpy wordfreq==3.1.1 badwords-py==3.0.0
    python -m scripts.make_names
"""

import gzip
from importlib.metadata import distribution

import wordfreq

from solver.game.alphabets import normalised, plain, tiles_of
from solver.game.languages import LANGUAGES
from solver.words.tables import load_table, names_path

LENGTHS = range(4, 9)
# English text holds the names that games in every language borrow.
MOST_ENGLISH, MOST_OTHER = 16_000, 2_000
CODES = {"hr": "sh"}


def rude_words() -> set[str]:
    files = (
        file
        for file in distribution("badwords-py").files or ()
        if "words" in file.parts and file.suffix == ".txt"
    )
    return {word for file in files for word in file.read_text("utf-8").lower().split()}


def main() -> None:
    rude = rude_words()
    for lang in LANGUAGES:
        letters = set(tiles_of(lang))
        tokens = (
            plain(normalised(token, lang), lang) for token in wordfreq.iter_wordlist(CODES.get(lang, lang))
        )
        spelt = [token for token in dict.fromkeys(tokens) if letters.issuperset(token) and token not in rude]
        for length in LENGTHS:
            listed = set(load_table(lang, length).words)
            names = [token for token in spelt if len(token) == length and token not in listed]
            text = "\n".join(names[: MOST_ENGLISH if lang == "en" else MOST_OTHER])
            names_path(lang, length).write_bytes(gzip.compress(text.encode(), mtime=0))


if __name__ == "__main__":
    main()
