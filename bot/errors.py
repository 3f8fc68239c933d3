"""The bot's own errors, and the exit codes of the command line."""

from enum import IntEnum


class ExitCode(IntEnum):
    DONE = 0
    FAILED = 1
    MALFORMED = 2
    STOPPED = 3
    INTERRUPTED = 130


class BotError(Exception):
    """The root of the bot's errors. The message is one sentence with the cause and the cure."""

    exit_code = ExitCode.FAILED


class UsageError(BotError):
    """A flag, a setting or a path is wrong."""

    exit_code = ExitCode.MALFORMED


class StoppedError(BotError):
    """Play cannot go on safely."""

    exit_code = ExitCode.STOPPED
