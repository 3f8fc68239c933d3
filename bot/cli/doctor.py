"""`wordlebot doctor`."""

from functools import partial

from typer import Exit, echo

from bot.cli import _options as flags
from bot.config import load_config
from bot.errors import ExitCode
from bot.text.terminal import console, print_json

_STYLES = {"ok": "green", "warning": "dark_orange3", "failed": "bold red"}


def command(lang: flags.Lang = None, as_json: flags.Json = False, config: flags.ConfigFile = None) -> None:
    """Check that this desktop can be seen and typed on, and say how to mend it."""
    settings = load_config(config, solver={"lang": lang})
    from bot.app.doctor import Status, examine
    from bot.views.overlay import Panel

    code = ExitCode.DONE
    for finding in examine(settings, config, partial(echo, err=True), lambda: Panel().close()):
        status = finding.status.value
        if as_json:
            print_json({"check": finding.check, "status": status, "detail": finding.detail})
        else:
            console().print(f"{status:8}", style=_STYLES[status], end="")
            console().print(f"{finding.check:12}{finding.detail}")
        if finding.status is Status.FAILED:
            code = ExitCode.STOPPED
    raise Exit(code)
