# Every setting of wordlebot, with its default.
#
# To change some, put just those keys in a file and pass it with --config, or save it as config.yaml in
# your config folder, which `wordlebot doctor` names. A flag beats both. A path in the file is relative
# to the file's own folder.

# The version of this file's format.
format: 1

solver:
  # A bundled language: en, pl, es, de or ru. `read` also takes fr and pt.
  lang: en
  # Letters in a word. null takes it from the board or the rows, else 5.
  length: null
  # The accepted guesses: a file, nyt or classic. null is the language's own list (nyt for English).
  words: null
  # The equally likely answers: a file or classic. null weighs every accepted word by how likely it is.
  answers: null
  # A file of words never to guess.
  exclude: null
  # A file of earlier answers, which become unlikely but stay possible.
  past: null
  # Keep to hard mode from the first guess. `play` also works it out when a game enforces it.
  hard: false
  # Fixed first guesses, such as [parse, clint].
  opener: []
  # optimal, entropy, groups, minimax, squares, frequency, coverage or positional.
  strategy: optimal
  # The longest that a search for one guess may take, in seconds.
  think_seconds: 0.7

play:
  # Seconds to wait for a board or for the focus. null is 30, or endless in a dry run.
  wait: null
  # Look only at this part of the desktop: [x, y, width, height]. null looks everywhere.
  region: null
  # Look only at this monitor, counted from 1. null looks at all of them.
  monitor: null
  # The least time between two keys, in seconds, since some games break on keys that come
  # together. It grows by itself when a game loses keys.
  key_seconds: 0.008
  # How long a game may show nothing after Enter before the word counts as rejected, in seconds.
  # The first word gets twice this, and it grows by itself in a slow game.
  reply_seconds: 4.0

overlay:
  # Show only how many words are left.
  spoiler_free: false
  # How many guesses to list under the best one.
  alternatives: 3
  # light, dark, or auto to match the page.
  theme: auto

colours:
  # A palette to use and no other: the name of one below, or its own three colours, such as
  # {correct: "#f5793a", present: "#85c0f9", absent: "#787c7e"}. null works the meaning out.
  pin: null
  # Palettes that games are known to use. They are hints: a board need not match any of them.
  palettes:
    light: {correct: "#6aaa64", present: "#c9b458", absent: "#787c7e"}
    dark: {correct: "#538d4e", present: "#b59f3b", absent: "#3a3a3c"}
    light-contrast: {correct: "#f5793a", present: "#85c0f9", absent: "#787c7e"}
    dark-contrast: {correct: "#f5793a", present: "#85c0f9", absent: "#3a3a3c"}
    grey-contrast: {correct: "#f5793a", present: "#85c0f9", absent: "#a2a2a2"}
    light-orange-cyan: {correct: "#f97316", present: "#06b6d4", absent: "#94a3b8"}
    dark-orange-cyan: {correct: "#f97316", present: "#06b6d4", absent: "#334155"}
    light-blue-orange: {correct: "#439bd6", present: "#f78a2c", absent: "#a1aaaa"}
    dark-blue-orange: {correct: "#2980b9", present: "#e17619", absent: "#404c4f"}
