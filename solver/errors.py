"""What the solver refuses. Each message is one sentence that quotes the cause."""


class SolverError(Exception):
    """The root of every error that the solver raises on purpose."""


class InvalidInputError(SolverError, ValueError):
    """A word, row, filter or file is malformed."""


class NoWordFitsError(SolverError):
    """The clues are well formed, but no accepted word agrees with them."""


class NoStrategyError(SolverError):
    """No strategy finds every answer within the limit on guesses."""
