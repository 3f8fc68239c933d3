"""A bare Wordle in Tk, since Wine runs no browser. Usage: tk_game.py ANSWER

It prints each guess, and the scan code of each named key. Like a page that reads `event.code`, it knows
those keys by their scan codes alone.
"""

import ctypes
import sys
import tkinter as tk

from scripts.desktops.scan_codes import SCAN_CODES, ScanCodes
from solver.game.rules import score

ROWS = 6
FILLS = {"G": "#538d4e", "Y": "#b59f3b", "B": "#787c7e"}
PER_MONITOR_DPI = 2


class Board:
    def __init__(self, window: tk.Tk, answer: str) -> None:
        self._answer = answer
        self._guesses: list[str] = []
        self._typed = ""
        self._pitch = window.winfo_pixels("48p")
        width, height = ((count + 2) * self._pitch for count in (len(answer), ROWS))
        self._canvas = tk.Canvas(window, width=width, height=height, background="white")
        self._canvas.pack()
        self._scan_codes = ScanCodes()
        window.bind("<Key>", self._on_key)
        self._paint()

    def _on_key(self, event: "tk.Event[tk.Misc]") -> None:
        named = SCAN_CODES.get(self._scan_codes.of(event.keycode))
        if named:
            print(f"[{named}]", flush=True)
        if self._answer in self._guesses or len(self._guesses) == ROWS:
            return
        if event.char.isalpha():
            self._typed = (self._typed + event.char.lower())[: len(self._answer)]
        elif named == "backspace":
            self._typed = self._typed[:-1]
        elif named == "enter" and len(self._typed) == len(self._answer):
            print(self._typed, flush=True)
            self._guesses.append(self._typed)
            self._typed = ""
        self._paint()

    def _paint(self) -> None:
        self._canvas.delete("all")
        blank = " " * len(self._answer)
        rows = [(guess, score(guess, self._answer)) for guess in self._guesses]
        rows += [(self._typed.ljust(len(blank)), blank)] + [(blank, blank)] * ROWS
        side = round(0.9 * self._pitch)
        for row, (letters, marks) in enumerate(rows[:ROWS], 1):
            for column, (letter, mark) in enumerate(zip(letters, marks, strict=True), 1):
                x, y = column * self._pitch, row * self._pitch
                fill, edge = FILLS.get(mark, "white"), FILLS.get(mark, "gray70")
                self._canvas.create_rectangle(x, y, x + side, y + side, fill=fill, outline=edge, width=2)
                ink, font = "white" if mark in FILLS else "black", ("Arial", 22, "bold")
                self._canvas.create_text(x + side / 2, y + side / 2, text=letter.upper(), fill=ink, font=font)


if __name__ == "__main__":
    ctypes.WinDLL("shcore").SetProcessDpiAwareness(PER_MONITOR_DPI)
    root = tk.Tk()
    Board(root, sys.argv[1])
    root.wait_visibility()
    root.focus_force()
    print("ready", flush=True)
    root.mainloop()
