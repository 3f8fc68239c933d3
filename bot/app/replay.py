"""Runs a recording through today's loop, with no desktop."""

from collections.abc import Callable
from pathlib import Path

import msgspec

from bot.app.play import Clock, Consumer, Host, events
from bot.config import Config
from bot.errors import ExitCode, UsageError
from bot.loop.events import End, Notice
from bot.recordings.log import Record, last_run
from bot.recordings.playback import Playback

_FORMAT_1 = "This recording is of format 1, which has no inputs to replay, so these are its own events."
_SAME = "This version sends just what the recording has."


def replay(folder: Path, config: Config, show: Consumer, show_record: Callable[[Record], None]) -> ExitCode:
    """The recording's own settings count. `config` gives only the words by which pages are read."""
    run = last_run(folder)
    if run[0]["format"] == 1:
        show(Notice(_FORMAT_1))
        for record in run[1:]:
            show_record({key: value for key, value in record.items() if key not in ("seconds", "frame")})
        return ExitCode.DONE
    try:
        header, desktop = run[0], Playback(folder, run)
        config = msgspec.convert(msgspec.to_builtins(config) | header["settings"], Config)
        told = events(
            config,
            dry_run=header["dry_run"],
            games=header["games"],
            host=Host(locale=header["locale"]),
            desktop=desktop,
            clock=Clock(desktop.now, desktop.sleep),
        )
    except (LookupError, TypeError, msgspec.ValidationError) as error:
        raise UsageError(f"The recording in {folder} is damaged ({error}); record it again.") from error
    codes, reason = [ExitCode.DONE], ""
    for event in told:
        show(event)
        if isinstance(event, End):
            codes, reason = [*codes, event.exit_code], event.reason
    desktop.finish()
    if not desktop.difference or desktop.difference != reason:
        show(Notice(desktop.difference or _SAME))
    return max(codes)
