"""Measures the default policy with `--past`, in a year of fresh, repeated and new answers.

    python benchmarks/past.py PAST

Fresh answers are the classic ones that are not in the file PAST, and repeats are those that are. New
answers are everyday words from outside the classic list. Every word of each kind is played.
"""

import argparse
import statistics
from pathlib import Path

from solver.advice.advisor import Advisor
from solver.advice.evaluate import play_all
from solver.game.rules import usual_turns
from solver.words.lexicon import Lexicon, load_lexicon
from solver.words.prior import prior_of

SHARES = {"Fresh": 0.81, "Repeated": 0.11, "New": 0.08}
LEAST_EVERYDAY_WEIGHT = 0.035


def words_by_kind(lexicon: Lexicon) -> dict[str, set[str]]:
    weights = prior_of(load_lexicon()).weights
    everyday = {w for w, weight in zip(lexicon.words, weights, strict=True) if weight > LEAST_EVERYDAY_WEIGHT}
    past = set(lexicon.past) & set(lexicon.words)
    return {"Fresh": set(lexicon.answers) - past, "Repeated": past, "New": everyday - lexicon.answers - past}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("past", type=Path, help="a file of earlier answers")
    lexicon = load_lexicon(past=parser.parse_args().past)
    kinds = words_by_kind(lexicon)
    deals = [(word,) for words in kinds.values() for word in sorted(words)]
    lengths = {game.answers[0]: len(game.guesses) for game in play_all(Advisor(lexicon), deals)}
    year = 0.0
    for kind, words in kinds.items():
        mean = statistics.mean(lengths[word] for word in words)
        lost = sum(lengths[word] > usual_turns() for word in words)
        print(f"{kind:<9}{SHARES[kind]:4.0%} {len(words):6,} words  {mean:.4f} a game, {lost} lost")
        year += SHARES[kind] * mean
    print(f"A year of these takes {year:.4f} a game.")


if __name__ == "__main__":
    main()
