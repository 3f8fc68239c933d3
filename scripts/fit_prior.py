"""Remake solver/data/prior.json: the log odds that a game picks a word, from what is known about it.

    python scripts/fit_prior.py

It is a logistic regression of "is a classic answer" over the accepted English words. No daily answer
plays a part. Remake the books afterwards.
"""

import json

import numpy as np

from solver.game.patterns import Weights
from solver.words.lexicon import load_lexicon
from solver.words.prior import ODDS_PATH, evidence, marked

NEWTON_STEPS = 25
RIDGE = 0.1
"""Keeps the odds finite for a trait that hardly any answer has, such as being a plural."""


def fit(columns: dict[str, Weights], picked: Weights) -> dict[str, float]:
    table = np.column_stack(list(columns.values()))
    odds = np.zeros(len(columns))
    for _ in range(NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-table @ odds))
        curvature = (table.T * chances * (1 - chances)) @ table + RIDGE * np.eye(len(odds))
        odds += np.linalg.solve(curvature, table.T @ (picked - chances) - RIDGE * odds)
    return dict(zip(columns, odds.round(2).tolist(), strict=True))


def fitted_odds() -> dict[str, float]:
    lexicon = load_lexicon()
    return fit(evidence(lexicon), marked(lexicon, lexicon.answers).astype(float))


if __name__ == "__main__":
    ODDS_PATH.write_text(json.dumps(fitted_odds(), indent=2) + "\n", "utf-8")
    print(ODDS_PATH.read_text("utf-8"), end="")
