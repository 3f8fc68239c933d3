"""Opens a bare window that stays on top and never takes the focus, on each window system."""

import signal
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from bot.desktop.display import current_system
from bot.desktop.geometry import Rect
from bot.desktop.signals import STOPPING
from bot.errors import StoppedError

if TYPE_CHECKING:
    import tkinter as tk

_GWL_EXSTYLE = -20
_WS_EX_TOOLWINDOW = 0x00000080
_WS_EX_NOACTIVATE = 0x08000000


def open_window() -> "tk.Toplevel":
    """The window starts hidden. Destroy its `master` to close it."""
    if sys.platform in ("win32", "darwin"):
        # Tk needs no DISPLAY there, so nothing else would keep it off a desktop that is out of bounds.
        current_system()
    if sys.platform == "win32":
        import ctypes

        return windows_window(_bare_window, ctypes.WinDLL("user32"))
    if sys.platform == "darwin":
        import AppKit

        from bot.desktop.mac.focus import Focus
        from bot.desktop.mac.frameworks import load_frameworks

        return macos_window(_bare_window, AppKit, Focus(load_frameworks()).give_back)
    # On X11 the window manager never sees a bare window, and so never gives it the focus.
    return _bare_window()


def show_window(window: "tk.Toplevel", rect: Rect) -> None:
    # "+-10" is how Tk writes a place on a monitor left of the main one.
    window.geometry(f"{rect.width}x{rect.height}+{rect.x}+{rect.y}")
    # The move must be done before the window appears, or it flashes at its old place.
    window.update_idletasks()
    system = window.tk.call("tk", "windowingsystem")
    if system == "aqua":
        window.attributes("-alpha", 1)
    else:
        window.deiconify()
    if system == "x11":
        window.lift()


def hide_window(window: "tk.Toplevel") -> None:
    if window.tk.call("tk", "windowingsystem") == "aqua":
        window.attributes("-alpha", 0)
    else:
        window.withdraw()


def windows_window(create: Callable[[], "tk.Toplevel"], user32: Any) -> "tk.Toplevel":
    from ctypes import wintypes

    user32.GetForegroundWindow.restype = wintypes.HWND
    front = user32.GetForegroundWindow()
    window = create()
    # The style belongs on the frame that Tk wraps a window in, which it makes when idle.
    window.update_idletasks()
    frame = wintypes.HWND(int(window.frame(), 16))
    style = user32.GetWindowLongW(frame, _GWL_EXSTYLE)
    user32.SetWindowLongW(frame, _GWL_EXSTYLE, style | _WS_EX_NOACTIVATE | _WS_EX_TOOLWINDOW)
    # Tk activates the first window that it makes, whatever its style.
    if front and user32.GetForegroundWindow() != front:
        user32.SetForegroundWindow(wintypes.HWND(front))
    return window


def macos_window(
    create: Callable[[], "tk.Toplevel"], appkit: Any, give_back_keys: Callable[[], None]
) -> "tk.Toplevel":
    front = appkit.NSWorkspace.sharedWorkspace().frontmostApplication()
    handlers = {number: signal.getsignal(number) for number in STOPPING}
    window = create()
    # Tk puts in handlers of its own, which end the process on the spot.
    for number, handler in handlers.items():
        signal.signal(number, handler)
    window.tk.call("::tk::unsupported::MacWindowStyle", "style", window, "help", "noActivates")
    # That style keeps the keys from the window, but a click on it still makes this program the active one.
    window.bind("<ButtonRelease>", lambda _: give_back_keys(), add=True)
    # Tk must make the application object itself, and brings it to the front as it does.
    appkit.NSApplication.sharedApplication().setActivationPolicy_(
        appkit.NSApplicationActivationPolicyAccessory
    )
    # Each mapping of a window activates its application, so it is mapped once, and hidden by being clear.
    window.attributes("-alpha", 0)
    window.deiconify()
    window.update()
    if front is not None:
        front.activateWithOptions_(0)
    return window


def _bare_window() -> "tk.Toplevel":
    try:
        import tkinter as tk
    except ImportError as error:
        raise StoppedError(
            "This Python has no tkinter, which draws the overlay; "
            "install it (python3-tk on Debian and Ubuntu, python-tk in Homebrew)."
        ) from error
    try:
        root = tk.Tk(className="wordlebot")
    except tk.TclError as error:
        cause = str(error).strip().partition("\n")[0]
        cure = (
            "use a newer Python, as this one's Tk is broken"
            if "init.tcl" in cause
            else "run this in a desktop session, which on Wayland must have Xwayland"
        )
        raise StoppedError(f"The overlay cannot open a window ({cause}); {cure}.") from error
    root.withdraw()
    # macOS fixes a window's style when it is first shown, which is too early for the root.
    window = tk.Toplevel(root, takefocus=False)
    window.withdraw()
    window.overrideredirect(True)
    window.attributes("-topmost", True)
    return window
