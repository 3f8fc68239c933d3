"""Random games with random faults and interruptions, and the four promises that must hold in each.

`python -m tests.bot.loop.schedules FIRST COUNT` is the long run.
"""

import sys
from collections import Counter
from random import Random

from bot.desktop.geometry import Point
from bot.desktop.interface import BACKSPACE, ENTER
from bot.loop.events import End, Result, Turn
from bot.loop.scene.model import Stop
from tests.bot.loop.fake import Fake
from tests.bot.loop.fake.desktop import GAME, IN_OTHER_WINDOW, OFF_BOARD, OTHER
from tests.bot.loop.fake.page import STRANGE, TYPED, USUAL, score

# Each start is one move from a near miss, or has few rows left, or is plain.
STARTS = [
    *((answer, ["crane", "recur"]) for answer in ("pucer", "ulcer")),
    *((answer, ["mouth"]) for answer in ("month", "youth", "south", "moush")),
    *((answer, ["crane", "fuzzy", "jazzy", "vivid"]) for answer in ("wight", "might", "light")),
    *((answer, []) for answer in ("mound", "pious", "salet", "least", "stale", "jolly", "guano", "crumb")),
]
PALETTES = [USUAL] * 4 + [STRANGE, USUAL | {"B": TYPED}]
WAIT = 5


def scheduled(seed):
    """A game that is ready to play, and the number of its interruptions."""
    rng = Random(seed)
    answer, played = rng.choice(STARTS)
    faults = [
        {"drops": tuple(rng.sample(range(25), 3))},
        {"key_delay": rng.choice([0.1, 0.4])},
        {"key_gap": 0.06},
        {
            "reject_first": rng.randint(1, 2),
            "reject_style": rng.choice(["shake", "red", "silent", "toast", "clear", "alert"]),
        },
        {"server_delay": rng.choice([0.5, 2, 5]), "locks_row": rng.random() < 0.5},
        {"end_dialog_after": rng.choice([0, 0.1, 0.3, 0.6, 1])},
        {"typed": rng.choice(["x", "sal", "ulcer"])},
        {"hard": True},
        {"grows": True},
        {"caret": True},
        {"has_keyboard": False},
        {"text_box": rng.choice(["enter", "button"]), "is_named": True},
        {"is_picture": True} if rng.random() < 0.3 else {},
    ]
    chosen = {key: value for fault in rng.sample(faults, rng.randint(0, 3)) for key, value in fault.items()}
    if "text_box" in chosen:
        chosen.pop("is_picture", None), chosen.pop("typed", None)
    game = Fake(
        (answer,),
        played=list(played),
        palette=rng.choice(PALETTES),
        reveal=rng.choice([0, 0.3, 0.6]),
        look_seconds=rng.choice([0.005, 0.02, 0.05]),
        is_blind=rng.random() < 0.25,
        closed_by=rng.choice([None, "escape", "cross", "play", "user"]),
        **chosen,
    )
    count = rng.choice([0, 1, 1, 2, 3])
    for _ in range(count):
        begin, end = _interruption(game, rng)

        def happen(begin=begin, end=end, lasts=rng.choice([0.05, 0.4, 1, 3, 3, 100])):  # noqa: B008
            begin()
            game.after(lasts, end)

        delay = rng.choice([0, 0.01, 0.03, 0.1, 0.3]) * rng.random() * 2
        if rng.random() < 0.4:
            word = rng.choice([answer, "ulcer", "salet", "month"])
            game.on_enter[word] = lambda happen=happen, delay=delay: game.after(delay, happen)
        else:
            game.after(rng.uniform(0, 3), happen)
    return game, count


def _interruption(game, rng):
    """What begins it, and what ends it."""

    def sets(**changes):
        return lambda: vars(game).update(changes)

    def by_key(**where):
        return lambda: game.user_keys(**where)

    def reload(keeps):
        game.earlier_games.append(list(game.played))
        vars(game).update(is_away=True, is_loading=True, typed="", played=game.played if keeps else [])

    back = rng.choice([game.user_returns, lambda: game.user_keys("page", GAME)])
    kinds = [
        (
            lambda: game.user_clicks(OFF_BOARD, "chat"),
            lambda: (game.user_keys("page"), game.after(0.3, back)),
        ),
        (lambda: game.user_clicks(OFF_BOARD, "comments"), back),
        (lambda: game.user_clicks(OFF_BOARD, "address bar"), back),
        (lambda: game.user_clicks(IN_OTHER_WINDOW), back),
        (by_key(keys_go_to="chat"), lambda: game.user_keys("page")),
        (by_key(keys_go_to="address bar"), back),
        (by_key(focus=OTHER), back),
        (sets(dialog=True, dimmed=True), sets(dialog=False, dimmed=False)),
        (sets(dialog=True), sets(dialog=False)),
        (sets(dimmed=True), sets(dimmed=False)),
        (sets(toast_rows=rng.randint(1, 2)), sets(toast_rows=0)),
        (sets(shift=40), sets()),
        (lambda: reload(keeps=True), sets(is_away=False)),
        (lambda: reload(keeps=False), sets(is_away=False)),
        rng.choice([(sets(stop=Stop.TERMINATE), sets()), (sets(pointer_at=Point(0, 0)), sets())]),
    ]
    if not game.is_blind:
        kinds += [
            (by_key(keys_go_to="comments"), game.user_returns),
            (sets(focus=OTHER), sets(focus=GAME)),
            (sets(holds_ctrl=True), sets(holds_ctrl=False)),
        ]
    return rng.choice(kinds)


def broken_promises(seed):
    """The game's result, and what went wrong in it."""
    game, interruptions = scheduled(seed)
    rng = Random(f"settings {seed}")
    settings = rng.choice([{}] * 6 + [{"games": 2}, {"url": "http://localhost/"}])
    game.next_answers = [*game.answers] * ("games" in settings)
    game.play(wait=WAIT, settings=settings)
    ends = game.of(End)
    (answer,), games = game.answers, [*game.earlier_games, game.played]
    # A picture is asked again after the user leaves, and after they come back.
    interruptions += game.is_picture * (1 + interruptions) + (game.reject_style == "alert") * len(
        game.rejected
    )
    letters = [key for key in game.stray if len(key) == 1]
    turns = game.of(Turn)
    faults = {
        "a false win": any(
            e.result is Result.WON and not any(answer in g and len(g) == e.guesses for g in games)
            for e in ends
        ),
        "a false loss": any(e.result is Result.LOST for e in ends)
        and not any(len(g) == game.rows and answer not in g for g in games),
        "a turn that was not played": any(all(turn.word not in played for played in games) for turn in turns),
        "a turn with wrong colours": any(t.is_sure and t.feedback != (score(t.word, answer),) for t in turns),
        "a stray Enter": ENTER in game.stray,
        "too many stray letters": len(letters) > interruptions,
        "a bare Backspace": game.stray.count(BACKSPACE) > interruptions,
        "a press off the list, or in another tab": game.off_list,
    }
    return ends[0], [name for name, happened in faults.items() if happened]


if __name__ == "__main__":
    first, count = map(int, sys.argv[1:])
    tally = Counter()
    for seed in range(first, first + count):
        end, faults = broken_promises(seed)
        tally.update([end.result.value, *faults])
        if faults:
            print(seed, faults, flush=True)
    print(dict(tally))
    sys.exit(bool(tally.keys() - {result.value for result in Result}))
