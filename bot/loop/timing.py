"""Every wait of the play loop, in seconds."""

from typing import Final

# Looking
QUICKEST_POLL: Final = 0.005
SLOWEST_POLL: Final = 0.1
"""Also how long the fail-safe can go unnoticed."""
REVEAL_POLL: Final = 0.05
LAST_TILE_POLL: Final = 0.01
STILL_BEFORE_SEARCH: Final = 0.15
"""Boards that have stopped changing while we wait on them may have moved or grown."""
RESTLESS: Final = 0.4
"""On a page that never stops moving, steadiness for this much longer stands in for stillness."""

# Finding a game
GRACE: Final = 1.5
"""A finished board may be a picture beside a game that is still loading, and a second may be passing."""
PAGE_LOAD: Final = 6.0
"""How long boards from before a URL was opened are passed over."""
FOCUS_DELAY: Final = 2.0
REPAINT: Final = 0.03
"""What a window takes to draw the part that a click has uncovered."""
GONE: Final = 3.0
"""A watched board that has been away this long may have given way to another game."""
LEFT_ALONE: Final = 20.0
"""A watched row that may have won, and is followed by nothing for this long, is the last."""

# Clearing the way
BEFORE_CLEARING: Final = 0.8
"""A shorter cover is the game's own animation."""
GLANCE: Final = 0.08
"""By when a scroll has begun to show."""
AFTER_ATTEMPT: Final = 0.3
BEFORE_SECOND_ATTEMPT: Final = 2.0
END_DIALOG: Final = 3.5
"""How long after the last row a game may show its New game button."""

# Pausing
SILENT_WAIT: Final = 0.7
"""A shorter wait is not worth a word."""
FLICKER: Final = 0.25
"""A shorter cover is a tile that pops, and cannot have taken the keys."""
USER_STILL: Final = 1.2
"""People pause for less between two keys."""
POINTER_REST: Final = 0.4

# Typing
FRESH_LOOK: Final = 0.12
OLDEST_LOOK: Final = 0.6
"""Input goes out on a fresh look or, once none has been fresh for a while, on one no older than this."""
FIRST_PATIENCE: Final = 2.0
"""How long a key may take to show, until one has been timed, and wherever a miss means a pause."""
LEAST_PATIENCE: Final = 0.15
FIRST_SLOWDOWN: Final = 0.04
SLOWEST_PACE: Final = 0.3
DOUBLE_CLICK: Final = 0.55
"""Two clicks on one spot that come sooner select text."""
CLICK_LAG: Final = 0.15
"""In a busy browser, a key that follows a click sooner can overtake it."""
FRAME: Final = 0.02
FLIP_TAIL: Final = 0.15
"""Many games drop keys until the last flip has quite ended."""
BLIND_FLIP_TAIL: Final = 0.5
POP: Final = 0.12
LONGEST_POP: Final = 0.6
CARET_BLINK: Final = 0.8
PAGE_TURN: Final = 0.4
"""How long an arrow key may take to bring other boards."""
LASTING: Final = 0.2
"""A shorter change outside the board is a key that lights up."""
ENDLESS: Final = 0.8
"""What keeps changing for longer is an animation, and no answer to a key."""
SELF_SUBMITTING: Final = 4.0
"""The longest that a full row is given to submit itself."""
ERASING: Final = 1.5
"""The most that a stop spends on its own half-typed word."""

# How long each kind of evidence must stay unchanged before it is believed
FAMILIAR_COLOURS: Final = 0.015
NEW_COLOURS: Final = 0.08
UNWATCHED_ROW: Final = 0.1
ONE_NEW_COLOUR: Final = 0.35
REFUSAL: Final = 0.3
NOTICE: Final = 0.6
"""A toast may come a little before the reveal that it belongs to."""
LONGEST_REVEAL: Final = 6.0
REFUSING_ALL: Final = 45.0
"""How long words are tried on a game that has taken none."""
REFUSING_A_ROW: Final = 90.0
"""And for one row of a game that has taken some, whose list may be a short one."""
LEAST_SILENCE: Final = 0.6
CLEARED_ROW: Final = 0.6
PARTLY_UNCHANGED: Final = 1.5
PARTLY_UNCHANGED_AGAIN: Final = 0.6
DIALOG: Final = 0.6
AFTERMATH: Final = 2.0
"""How long a grid may take to add a row, and a flash of refusal to pass."""


def poll_interval(waited: float) -> float:
    """Look often at first and seldom later, so that a wait overshoots little and a long one costs little."""
    return min(max(waited / 10, QUICKEST_POLL), SLOWEST_POLL)
