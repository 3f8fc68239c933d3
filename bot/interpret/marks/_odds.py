"""Every probability and odds by which readings are weighed. They are estimates, tuned on real games."""

import numpy as np

# Letters: chances from 0 to 1.
PLAUSIBLE_LETTER = 0.04  # Below this a tile reads as "?".
SOME_LETTER = 0.5  # The chance of being any letter that a mark needs before the word list is asked.
NON_WORD = 0.02  # A spelling that is not in the list, against one that is.
NEAR_TIE = 0.1  # How far behind the drawn spelling a listed one may be, and still win.
SURE_CLEAR_SPELLING = 0.8  # The share of the belief that clear letters need, where they spell no word.
SURE_TIED_SPELLING = 0.95  # The share that a word needs, where a letter is unclear.

# The newest row, when it has one look: how many times likelier each sign makes "scored" than "typed".
LOOK_OF_OLDER_TILE = 300
SECOND_GREY = 0.002  # Absence already has its look.
UNPAINTED_GREY = 0.02
SPARE_HUE = 0.1  # No mark is left for it, or empty tiles have it too.
COLOURED_FRAME = 0.1  # That is how games refuse a word.
WINNING_HUE = 100
OTHER_HUE = 8
LOST_OUTLINE = 3
FILLED_AMONG_OUTLINES = 60  # Where empty tiles are outlines, typed ones nearly always are too.
REPAINTED = 40  # Where they are filled, typing changes their shade only a little.
FADED_LETTERS = 15  # Games fade the letters that are absent, and hardly ever those that are typed.
NEXT_ROW_ACTIVE = 200
ROW_ENLARGED = 0.02
ANOTHER_BOARD_ALIKE = 0.2  # Several boards rarely all score alike.
UNLISTED_ROW = 0.1
ROW_SPOILS_CLUES = 0.01
KEYS_PAINTED = 2000
KEYS_UNPAINTED = 0.02
# And what is made of their product.
SURE_STAGE = 25
STAGE_BEYOND_DOUBT = 150  # The slow signs, the rules and the keyboard, are then not asked.
SPOILT_CLUES = 1e-4  # The share of their weight that clues keep when a row spoils them.

# Meanings of the colours: weights, where 1 is green, yellow and grey with one everyday word to fit.
# A hue in degrees, and how readily games use it for absent, present and correct.
HUE_HABITS = np.array(
    [
        (0, 0.3, 0.05, 0.015),
        (10, 0.25, 0.07, 0.03),
        (18, 5e-3, 0.4, 0.5),
        (32, 2e-3, 0.6, 0.4),
        (37, 5e-4, 1, 0.02),
        (40, 2e-4, 1, 3e-3),
        (45, 5e-5, 1, 2e-4),
        (62, 5e-5, 1, 2e-4),
        (73, 1e-4, 0.1, 0.3),
        (85, 2e-5, 5e-5, 1),
        (162, 2e-5, 5e-5, 1),
        (174, 1e-3, 0.02, 0.8),
        (186, 3e-3, 0.6, 0.1),
        (205, 0.02, 0.5, 0.25),
        (235, 0.05, 0.4, 0.25),
        (270, 0.02, 0.6, 0.1),
        (330, 0.03, 0.4, 0.15),
        (348, 0.25, 0.1, 0.04),
        (360, 0.3, 0.05, 0.015),
    ]
)
GREY_HABITS = np.array([1, 1e-4, 2e-5])
NAVY_HABITS = np.array([0.8, 0.02, 0.01])
USUAL_HUE = 0.7  # A habit above this is the custom.
ODD_HUES = 0.03  # Below this a game has broken a habit.
ANY_HUES = 0.003  # A meaning that follows no habit at all.
ANY_HUES_IN_PLAY = 0.02  # The same for a player, who can test it and loses by ignoring it.
CUSTOMARY_HUES = ANY_HUES + 0.002  # Below this the rows must vouch for a meaning.
RING_IS_PRESENT = 0.3  # A tile that has only a border.
RING_IS_CORRECT = 0.02
KNOWN_HUES = 170  # The very hues of a palette in the config.
NEARLY_KNOWN_HUES = 20
KNOWN_GREY = 8  # Its grey as well.
TWO_PAINTS_ONE_MARK = 1e-6
COHERENT = 0.005  # The least chance that the looks which share a mark are one paint.
ALL_PRESENT = 0.1  # For each such row.
ALL_PRESENT_UNLISTED = 0.02  # Where no listed anagram fits.
STOPPED_UNWON = 1e-3  # For each board that has fewer rows than another, and no win.
KEYS_DISAGREE = 0.125
LEGEND_MISREAD = 0.05
BLANK_IS_A_MARK = 1e-6
SECOND_HUE_ABSENT = 0.05  # Where empty tiles have a hue, absent ones mostly keep it or turn grey.
UNUSUAL_ANSWER = 0.03  # A word that is only accepted as a guess.
UNLISTED_ANSWER = 0.01
OWN_SCORING = 0.3  # A game that scores repeated letters in its own way.
UNKNOWN_SCORING = 0.05  # And in a way that we have not met.
GREEN_IS_CORRECT = 2  # Against the best meaning that says otherwise, where only the word list objects.
ROWS_THAT_FIT_BY_CHANCE = 2  # An everyday word often fits so few under a wrong meaning.
RIVAL_HUES, RIVAL_PER_LATE_ROW = 0.0015, 3  # The least weight of a meaning under which one fits more.
SURE_MEANING = 0.97  # The share of the belief that one meaning needs.
