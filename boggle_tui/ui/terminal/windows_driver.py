"""Textual's driver for Windows, with the reading done here.

The stock driver always asks for kitty's key protocol, in which Ctrl+C is another key on every
layout. It also drops a character that comes with a modifier and no key, as one from AltGr can, and
stops reading for good at half a surrogate pair.
"""

import sys
from ctypes import byref, wintypes
from threading import Thread

from textual import events
from textual.drivers import win32
from textual.drivers._writer_thread import WriterThread
from textual.drivers.windows_driver import WindowsDriver
from textual.geometry import Size

from boggle_tui.ui.terminal.console_keys import KeyRecord, KeyRecordDecoder
from boggle_tui.ui.terminal.parser import InputParser

# This keeps mypy out of the rest of the file on other systems.
assert sys.platform == "win32"

_ALTERNATE_SCREEN, _HIDE_CURSOR = "\x1b[?1049h", "\x1b[?25l"
_KEY_EVENT, _RESIZE_EVENT = 1, 4
_POLL_MILLISECONDS = 50
_RECORDS_AT_ONCE = 1024


class ConsoleDriver(WindowsDriver):
    def start_application_mode(self) -> None:
        self._restore_console = win32.enable_application_mode()
        self._writer_thread = WriterThread(sys.stdout)
        self._writer_thread.start()
        self.write(_ALTERNATE_SCREEN + _HIDE_CURSOR)
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self._event_thread = Thread(target=self._read_input, name="input", daemon=True)
        self._event_thread.start()

    def _read_input(self) -> None:
        decoder, parser = KeyRecordDecoder(), InputParser()
        while not self.exit_event.is_set():
            records = _read_records()
            if records is None:
                self._loop.call_soon_threadsafe(self._app.exit)
                return
            typed = decoder.decode(_key(it) for it in records if it.EventType == _KEY_EVENT)
            # A key's release is no pause, and may come in the middle of an escape sequence.
            keys = parser.events_in(typed) if typed or not records else []
            resizes = [_resize(it) for it in records if it.EventType == _RESIZE_EVENT]
            for event in (*keys, *resizes):
                self.process_message(event)


def _read_records() -> list[win32.INPUT_RECORD] | None:
    """Whatever records arrive within a moment, or None if the console has closed."""
    console = wintypes.HANDLE(win32.GetStdHandle(win32.STD_INPUT_HANDLE))
    if win32.KERNEL32.WaitForSingleObject(console, _POLL_MILLISECONDS) == win32.WAIT_TIMEOUT:
        return []
    records, count = (win32.INPUT_RECORD * _RECORDS_AT_ONCE)(), wintypes.DWORD()
    read = win32.KERNEL32.ReadConsoleInputW(console, records, len(records), byref(count))
    return records[: count.value] if read else None


def _key(record: win32.INPUT_RECORD) -> KeyRecord:
    key = record.Event.KeyEvent
    return KeyRecord(
        key.uChar.UnicodeChar, bool(key.bKeyDown), key.wVirtualKeyCode, key.wRepeatCount
    )


def _resize(record: win32.INPUT_RECORD) -> events.Resize:
    buffer = record.Event.WindowBufferSizeEvent.dwSize
    size = Size(buffer.X, buffer.Y)
    return events.Resize(size, size)
