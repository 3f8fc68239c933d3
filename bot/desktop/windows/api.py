"""The part of the Windows API that the backend calls."""

import ctypes
import sys
from ctypes import POINTER, Structure, Union, c_int, c_short, c_size_t, c_ssize_t, c_void_p
from ctypes import wintypes as w
from typing import Any


class KeyInput(Structure):
    _fields_ = (("key", w.WORD), ("scan", w.WORD), ("flags", w.DWORD), ("time", w.DWORD), ("extra", c_size_t))


class _MouseInput(Structure):
    _fields_ = (("point", w.POINT), ("data_flags_time", w.DWORD * 3), ("extra", c_size_t))


class _AnyInput(Union):
    # SendInput checks the size, which the mouse's part sets.
    _fields_ = (("keyboard", KeyInput), ("mouse", _MouseInput))


class Input(Structure):
    _fields_ = (("type", w.DWORD), ("event", _AnyInput))


class HookedKey(Structure):
    _fields_ = (("_never_read", w.DWORD * 2), ("flags", w.DWORD))


class HookedMouse(Structure):
    _fields_ = (("point", w.POINT), ("data", w.DWORD), ("flags", w.DWORD))


if sys.platform == "win32":
    Hook = ctypes.WINFUNCTYPE(c_ssize_t, c_int, w.WPARAM, w.LPARAM)
    _load = ctypes.WinDLL
else:
    Hook = ctypes.CFUNCTYPE(c_ssize_t, c_int, w.WPARAM, w.LPARAM)
    _load = ctypes.CDLL

# The result's type, then the arguments'. Without them, ctypes cuts 64-bit handles to 32 bits.
_FUNCTIONS: dict[str, dict[str, tuple[Any, ...]]] = {
    "user32": {
        "CallNextHookEx": (c_ssize_t, w.HHOOK, c_int, w.WPARAM, w.LPARAM),
        "ClientToScreen": (w.BOOL, w.HWND, POINTER(w.POINT)),
        "GetAncestor": (w.HWND, w.HWND, w.UINT),
        "GetClientRect": (w.BOOL, w.HWND, POINTER(w.RECT)),
        "GetForegroundWindow": (w.HWND,),
        "GetKeyboardLayout": (w.HKL, w.DWORD),
        "GetWindowTextW": (c_int, w.HWND, w.LPWSTR, c_int),
        "GetWindowThreadProcessId": (w.DWORD, w.HWND, w.LPDWORD),
        "MapVirtualKeyExW": (w.UINT, w.UINT, w.UINT, w.HKL),
        "SetForegroundWindow": (w.BOOL, w.HWND),
        "SetWindowsHookExW": (w.HHOOK, c_int, Hook, w.HINSTANCE, w.DWORD),
        "UnhookWindowsHookEx": (w.BOOL, w.HHOOK),
        "VkKeyScanExW": (c_short, w.WCHAR, w.HKL),
        "WindowFromPoint": (w.HWND, w.POINT),
        "mouse_event": (None, w.DWORD, w.DWORD, w.DWORD, c_int, c_void_p),
    },
    "kernel32": {
        "CloseHandle": (w.BOOL, w.HANDLE),
        "GetModuleHandleW": (w.HMODULE, c_void_p),
        "OpenProcess": (w.HANDLE, w.DWORD, w.BOOL, w.DWORD),
        "QueryFullProcessImageNameW": (w.BOOL, w.HANDLE, w.DWORD, w.LPWSTR, w.LPDWORD),
    },
}


def library(name: str) -> Any:
    loaded = _load(name)
    for function_name, (result, *arguments) in _FUNCTIONS[name].items():
        function = getattr(loaded, function_name)
        function.restype, function.argtypes = result, arguments
    return loaded
