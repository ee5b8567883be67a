"""Fits a room to the system's limit on open files, of which each connection takes one."""

import errno
import logging
import sys
from contextlib import suppress

from boggle_tui.live.limits import Limits

if sys.platform != "win32":
    import resource

# For the terminal, the history, the word lists and the listening sockets.
_OTHER_FILES = 48


def fitted_to_open_files(limits: Limits) -> Limits:
    """Raise the process's limit on open files for a full room, and return the limits that fit.

    Where the system allows too few, they have fewer seats, so that a guest is told that the room
    is full.
    """
    wanted = limits.seats + limits.waiting
    connections = max(_raise_file_limit(wanted + _OTHER_FILES) - _OTHER_FILES, 2)
    if connections >= wanted:
        return limits
    # A burst of connections can still use up the files. asyncio then accepts them a second later.
    logging.getLogger("asyncio").addFilter(_is_not_about_open_files)
    seats = min(limits.seats, connections * 3 // 4)
    return limits._replace(seats=seats, waiting=connections - seats)


def _raise_file_limit(wanted: int) -> int:
    """Let the process open that many files if the system allows, and return how many it may."""
    if sys.platform == "win32":
        return wanted
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft == resource.RLIM_INFINITY or soft >= wanted:
        return wanted
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def _is_not_about_open_files(record: logging.LogRecord) -> bool:
    error = record.exc_info[1] if record.exc_info else None
    return not (isinstance(error, OSError) and error.errno == errno.EMFILE)
