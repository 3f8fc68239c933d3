"""Plays a small Tk game with a Windows Python under Wine, on a private display. For x86-64 Linux."""

import asyncio
import importlib
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from bot.desktop.interface import NAMED_KEYS
from bot.practice import PrivateDesktop
from scripts.desktops.common import GAME_SECONDS, answers, install, judge, parser

_ROOT = Path(__file__).parents[2]
_CACHE = platformdirs.user_cache_path("wordlebot-live-wine")
_PYTHON = _CACHE / "prefix" / "drive_c" / "python"
_VERSION = "3.11"
_WINE = {
    "WINEPREFIX": str(_CACHE / "prefix"),
    "WINEDEBUG": "-all",
    "WINEPATH": r"C:\python;C:\python\Library\bin",
    # NumPy needs Microsoft's C library, which this Python brings. The others would offer downloads or menus.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    "PYTHONPATH": f"Z:{_ROOT}",
    "LC_ALL": "C.UTF-8",
}


def main() -> int:
    arguments = parser(__doc__)
    arguments.add_argument("--dpi", type=int, default=96, help="144 is a scale of 150%%")
    arguments.add_argument("--layout", default="us", help="the keyboard layout that the bot starts under")
    options = arguments.parse_args()
    install("wine", "wine64")
    _CACHE.mkdir(parents=True, exist_ok=True)
    failures = 0
    with PrivateDesktop() as desktop:
        env = desktop.env | _WINE
        try:
            _configure(env, options.dpi, desktop.size)
            _install_python()
            failures += not _check_scan_codes(desktop, env)
            for answer in answers(options):
                failures += not _play(desktop, env, answer, options.layout)
        finally:
            _stop(env)
    return bool(failures)


def _configure(env: Mapping[str, str], dpi: int, size: tuple[int, int]) -> None:
    # Wine's programs can see and type in each other's windows only on one virtual desktop.
    for key, name, kind, value in (
        (r"Software\Wine\Explorer", "Desktop", "REG_SZ", "Default"),
        (r"Software\Wine\Explorer\Desktops", "Default", "REG_SZ", "{}x{}".format(*size)),
        (r"Control Panel\Desktop", "LogPixels", "REG_DWORD", str(dpi)),
    ):
        command = ["wine", "reg", "add", rf"HKCU\{key}", "/v", name, "/t", kind, "/d", value, "/f"]
        subprocess.run(command, env=env, check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _stop(env)


def _stop(env: Mapping[str, str]) -> None:
    """End the programs of our own prefix, and wait until they have gone."""
    for flag in ("--kill", "--wait"):
        subprocess.run(["wineserver", flag], env=env)


def _install_python() -> None:
    """conda-forge's Python for Windows, which has Tk, and the locked packages."""
    lock, installed, tools = _ROOT / "requirements.lock", _PYTHON / "installed.lock", _CACHE / "tools"
    if installed.exists() and installed.read_text() == lock.read_text():
        return
    print(f"Installing a Windows Python in {_CACHE}", file=sys.stderr)
    shutil.rmtree(_PYTHON, ignore_errors=True)
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", str(tools)]
    subprocess.run([*pip, "py-rattler==0.30.*", "uv"], check=True)
    sys.path.append(str(tools))
    rattler = importlib.import_module("rattler")
    records = asyncio.run(
        rattler.solve(["conda-forge"], [f"python {_VERSION}.*"], platforms=["win-64", "noarch"])
    )
    where = {"platform": rattler.Subdir("win-64"), "alternative_target_prefix": "C:/python"}
    asyncio.run(rattler.install(records, _PYTHON, cache_dir=_CACHE / "conda", show_progress=False, **where))
    target = [
        "--python-platform=windows",
        f"--python-version={_VERSION}",
        f"--target={_PYTHON}/Lib/site-packages",
    ]
    uv = [str(tools / "bin" / "uv"), "pip", "install", "--quiet", f"--python={sys.executable}"]
    subprocess.run([*uv, *target, "--no-deps", "--requirement", str(lock)], check=True)
    shutil.copy(lock, installed)


def _python(desktop: PrivateDesktop, env: Mapping[str, str], *arguments: str) -> "subprocess.Popen[str]":
    # Under Wine, Python starts only if all three of its streams are pipes.
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return desktop.spawn(["wine", "python", "-m", *arguments], env=env, encoding="utf-8", **pipes)


def _beside_game(
    desktop: PrivateDesktop, env: Mapping[str, str], answer: str, layout: str, *module: str
) -> tuple[str, list[str]]:
    """Run a module while the game is open. Returns its output, and the game's lines."""
    subprocess.run(["setxkbmap", "us"], env=env, check=True)
    game = _python(desktop, env, "scripts.desktops.tk_game", answer)
    assert game.stdout is not None
    if game.stdout.readline().strip() != "ready":
        _stop(env)
        sys.exit(f"The game did not start: {game.communicate()[1]}")
    subprocess.run(["setxkbmap", layout], env=env, check=True)
    output, errors = _python(desktop, env, *module).communicate(timeout=GAME_SECONDS)
    sys.stderr.write(errors)
    _stop(env)
    return output, game.stdout.read().split()


def _check_scan_codes(desktop: PrivateDesktop, env: Mapping[str, str]) -> bool:
    _, seen = _beside_game(desktop, env, "crane", "us", "scripts.desktops.scan_codes")
    has_passed = seen == [f"[{key}]" for key in NAMED_KEYS]
    print(f"{'right' if has_passed else 'FAILED'} scan codes: {' '.join(seen)}", flush=True)
    return has_passed


def _play(desktop: PrivateDesktop, env: Mapping[str, str], answer: str, layout: str) -> bool:
    events, seen = _beside_game(desktop, env, answer, layout, "bot", "play", "--json")
    return judge(answer, events, [line for line in seen if line.isalpha()])


if __name__ == "__main__":
    sys.exit(main())
