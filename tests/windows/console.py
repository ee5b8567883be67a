"""The real program in a Windows console of its own, with an emulator to read its screen."""

import ctypes
import msvcrt
import os
import re
import struct
import subprocess
import sys
import time
from contextlib import contextmanager
from ctypes import wintypes

import pyte
from textual.drivers import win32

KERNEL32 = ctypes.WinDLL("kernel32", use_last_error=True)
PATIENCE_SECONDS = 30
KITTY_REQUEST = rb"\x1b\[>\d+u"
# Wine's console obeys no escape sequence, so the screen is read from a copy of the output.
GAME_WITH_A_COPY = """
import sys
import boggle_tui.ui
from boggle_tui.cli.main import main
from textual.drivers.windows_driver import WindowsDriver

copy, write = open(sys.argv[1], "ab", buffering=0), WindowsDriver.write
WindowsDriver.write = lambda self, text: (copy.write(text.encode()), write(self, text))
sys.exit(main(sys.argv[2:]))
"""


def key_record(character, *, pressed=True, virtual_key=0, held=0):
    key = win32.KEY_EVENT_RECORD(pressed, 1, virtual_key, 0, dwControlKeyState=held)
    key.uChar.UnicodeChar = character
    return win32.INPUT_RECORD(1, win32.InputEvent(KeyEvent=key))


def resize_record(columns, rows):
    size = win32.WINDOW_BUFFER_SIZE_RECORD(win32.COORD(columns, rows))
    return win32.INPUT_RECORD(4, win32.InputEvent(WindowBufferSizeEvent=size))


class Console:
    def __init__(self, process, copy):
        self.process = process
        self._copy = copy
        self._screen = pyte.Screen(100, 30)
        self._stream = pyte.ByteStream(self._screen)
        self._emulated = 0

    @property
    def output(self):
        return self._copy.read_bytes()

    @property
    def text(self):
        fresh = self.output[self._emulated :]
        self._emulated += len(fresh)
        self._stream.feed(re.sub(KITTY_REQUEST, b"", fresh))
        return "\n".join(line.rstrip() for line in self._screen.display).rstrip()

    def write(self, *records):
        with self._input() as handle:
            array, count = (win32.INPUT_RECORD * len(records))(*records), wintypes.DWORD()
            assert KERNEL32.WriteConsoleInputW(handle, array, len(array), ctypes.byref(count))

    def send(self, text):
        units = struct.iter_unpack("<H", text.encode("utf-16-le", "surrogatepass"))
        self.write(*(key_record(chr(unit)) for (unit,) in units))

    def press(self, ordinary, kitty):
        """Send a key as Windows Terminal does: in kitty's form, if the program asked for that."""
        self.send(kitty if re.search(KITTY_REQUEST, self.output) else ordinary)

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"gave up waiting, on this screen:\n{self.text}")
            time.sleep(0.05)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def exit_status(self):
        self.wait_until(lambda: self.process.poll() is not None)
        return self.process.returncode

    @contextmanager
    def _input(self):
        """The handle of the game's input. A process can be attached to one console at a time."""
        KERNEL32.FreeConsole()
        assert KERNEL32.AttachConsole(self.process.pid), ctypes.WinError(ctypes.get_last_error())
        try:
            with open("CONIN$", "r+b", buffering=0) as keyboard:
                yield wintypes.HANDLE(msvcrt.get_osfhandle(keyboard.fileno()))
        finally:
            KERNEL32.FreeConsole()


@contextmanager
def game_in_a_console(folder, *arguments):
    copy = folder / "output"
    copy.write_bytes(b"")
    command = [sys.executable, "-c", GAME_WITH_A_COPY, copy, *arguments]
    sized = os.environ | {"COLUMNS": "80", "LINES": "24"}
    with subprocess.Popen(command, env=sized, creationflags=subprocess.CREATE_NO_WINDOW) as process:
        try:
            yield Console(process, copy)
        finally:
            process.kill()
