"""Which of our languages the player's computer is set to."""

import locale
import os
import sys
from pathlib import Path

from boggle_tui.language.catalogue import codes
from boggle_tui.text.translation import SOURCE_LANGUAGE

if sys.platform == "win32":
    import ctypes

FOLLOW_THE_SYSTEM = "system"

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
_MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"


def system_language() -> str:
    """The code of the first of the system's languages that we have, or else English."""
    named = next(filter(None, map(os.environ.get, _VARIABLES)), "")
    wanted = named.split(":") if named else _desktop_languages()
    return next(filter(None, map(_our_code, wanted)), SOURCE_LANGUAGE)


def screen_code(choice: str) -> str:
    """The language that the screens are in, for a choice that is a code or `system`."""
    code = system_language() if choice == FOLLOW_THE_SYSTEM else choice
    # British English has words of its own, but no phrases.
    return SOURCE_LANGUAGE if code.startswith(f"{SOURCE_LANGUAGE}-") else code


def _our_code(name: str) -> str | None:
    """Our code for a locale such as `pt_BR.UTF-8` or `de-AT`, or None if we lack its language."""
    tag = name.partition(".")[0].partition("@")[0].replace("_", "-")
    return next((code for code in (tag, tag.partition("-")[0]) if code in codes()), None)


def _desktop_languages() -> list[str]:
    """The display languages of Windows or macOS, whose terminals may set no variable."""
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    # Most launches never come here, and it would slow them all.
    import plistlib

    try:
        return list(plistlib.loads((Path.home() / _MAC_PREFERENCES).read_bytes())["AppleLanguages"])
    except (OSError, ValueError, KeyError, RuntimeError):
        return []
