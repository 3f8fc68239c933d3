"""The bot's own errors, and the exit codes of the command line."""

import re
from enum import IntEnum

# Control characters, and those that turn the direction of the text around.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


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


def printable(text: object) -> str:
    """One line of a user's text, with whatever would steer a terminal spelt out, as in \\x1b."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], str(text))
