"""Calls to the desktop portal, over the session bus."""

import contextlib
import itertools
from collections.abc import Iterator
from typing import Any

from jeepney import (
    DBusAddress,
    DBusErrorResponse,
    HeaderFields,
    MatchRule,
    Properties,
    message_bus,
    new_method_call,
)
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

from bot.desktop.signals import uninterrupted
from bot.errors import StoppedError

REMOTE_DESKTOP, SCREEN_CAST = "RemoteDesktop", "ScreenCast"
Options = dict[str, tuple[str, Any]]
"""Each value with its D-Bus signature."""

_PREFIX = "org.freedesktop.portal."
_PATH = "/org/freedesktop/portal/desktop"
# The first call may have to start the portal, which D-Bus allows 25 s.
_CALL_SECONDS = 30


class PortalError(StoppedError):
    """The portal answered a call with an error."""


class Portal:
    """Closing it ends its sessions, and any dialog that they have open."""

    def __init__(self) -> None:
        try:
            self._bus = open_dbus_connection("SESSION", enable_fds=True, auth_timeout=_CALL_SECONDS)
        except (KeyError, OSError, RuntimeError, ValueError) as error:
            raise StoppedError(
                "This Wayland session's message bus cannot be reached, and only its portal can share the "
                "screen; run this from a terminal on that desktop, without sudo."
            ) from error
        self._tokens = (f"wordlebot{number}" for number in itertools.count())
        self._closings = self._subscribe("Session", "Closed")
        self._responses = self._subscribe("Request", "Response")
        self.bus_id: str = self._send(message_bus.GetId())[0]

    def properties(self, interface: str) -> dict[str, Any]:
        """Empty if the portal lacks that interface, or there is no portal."""
        try:
            return _plain(self._send(Properties(_address(interface)).get_all())[0])
        except PortalError:
            return {}

    def call(self, interface: str, method: str, signature: str, *arguments: object) -> Any:
        return self._send(new_method_call(_address(interface), method, signature, arguments))

    def create_session(self, interface: str) -> str | None:
        options: Options = {"session_handle_token": ("s", next(self._tokens))}
        results = self.request(interface, "CreateSession", "", options=options)
        return None if results is None else str(results["session_handle"])

    def request(
        self,
        interface: str,
        method: str,
        signature: str,
        *arguments: object,
        options: Options,
        seconds: float = _CALL_SECONDS,
    ) -> dict[str, Any] | None:
        """A call whose results come later, perhaps from a dialog. None if it was declined."""
        options = {**options, "handle_token": ("s", next(self._tokens))}
        self.call(interface, method, signature + "a{sv}", *arguments, options)
        # The portal sends a response only to its caller, and we make one request at a time.
        with _reaching_portal():
            code, results = self._bus.recv_until_filtered(self._responses, timeout=seconds).body
        return None if code else _plain(results)

    def has_closed(self, session: str) -> bool:
        """Whether the desktop has ended that session."""
        with uninterrupted(), _reaching_portal(), contextlib.suppress(TimeoutError):
            while True:
                self._bus.recv_messages(timeout=0)
        return any(signal.header.fields[HeaderFields.path] == session for signal in self._closings)

    def close(self) -> None:
        self._bus.close()

    def _subscribe(self, interface: str, member: str) -> Any:
        rule = MatchRule(type="signal", interface=_PREFIX + interface, member=member)
        self._send(message_bus.AddMatch(rule))
        return self._bus.filter(rule).queue

    def _send(self, message: Any) -> Any:
        with uninterrupted(), _reaching_portal():
            return unwrap_msg(self._bus.send_and_get_reply(message, timeout=_CALL_SECONDS))


@contextlib.contextmanager
def _reaching_portal() -> Iterator[None]:
    try:
        yield
    except DBusErrorResponse as error:
        cause = str(error.data[0] if error.data else error.name).rstrip(".")
        raise PortalError(f"The desktop's portal refused a request ({cause}); run this again.") from error
    except TimeoutError as error:
        raise StoppedError(
            "The request to share the screen got no answer; run this again, and answer the desktop's dialog."
        ) from error
    except OSError as error:
        raise StoppedError("The Wayland session has ended; run this in an open desktop session.") from error


def _address(interface: str) -> Any:
    return DBusAddress(_PATH, _PREFIX + "Desktop", _PREFIX + interface)


def _plain(options: Options) -> dict[str, Any]:
    return {name: value for name, (_, value) in options.items()}
