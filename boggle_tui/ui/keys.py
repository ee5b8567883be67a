"""Key bindings as the key bar, the help and the command palette list them."""

from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from boggle_tui.language.catalogue import language
from boggle_tui.text.answers import answer_word, yes_or_no
from boggle_tui.text.formatting import capitalised
from boggle_tui.text.translation import N_, _, screen_language

YES, NO = "again", "leave_game"
"""The actions of the keys that answer "Play again?"."""

# What each letter's key types on the Russian layout and, where that differs, the Ukrainian one.
_CYRILLIC = dict(zip("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить", strict=True))
_CYRILLIC["s"] += "і"
_KEY_NAMES = {
    # Translators: keys as they are called, or marked on keyboards. Keep them short.
    "Enter": N_("Enter"),
    "Esc": N_("Esc"),
    "Space": N_("Space"),
    "Any key": N_("Any key"),
}


def key(
    keys: str,
    action: str,
    label: str = "",
    shown: str | None = None,
    *,
    help: str = "",
    priority: bool = False,
    spare: str = "",
) -> Binding:
    """A Textual binding of the comma-separated `keys` to the action.

    `shown` is how the keys are written in lists, and with None they are not listed. `label` is its
    text in the key bar and `help` its text in the help, and "" leaves it out of either. Both are
    translated when they are shown. A single letter is shown as its capital. If it means yes or no
    in the screens' language, the `spare` letter is shown, which works too.
    """
    if len(keys) == 1:
        keys, shown = ",".join(spare + keys), keys.upper()
    every = ",".join(name for one in keys.split(",") for name in _on_any_layout(one))
    return Binding(every, action, label, bool(label), shown, priority=priority, tooltip=help)


def _on_any_layout(name: str) -> list[str]:
    """The names under which a key may arrive: a letter comes in either case, or in Cyrillic."""
    modifier, plus, letter = name.rpartition("+")
    if letter not in _CYRILLIC:
        return [name]
    letters = letter + _CYRILLIC[letter]
    if not modifier:
        letters += letters.upper()
    return [modifier + plus + one for one in letters]


def key_name(binding: Binding) -> str:
    """The binding's keys as the key bar and the help write them, in the screens' language."""
    shown = binding.key_display or ""
    if binding.action in (YES, NO):
        return capitalised(answer_word(binding.action == YES)[0])
    if shown.lower() in _CYRILLIC:
        spare = binding.key[0]
        return _letter_name(shown.lower() if yes_or_no(shown) is None else spare)
    return ", ".join(_(_KEY_NAMES.get(one, one)) for one in shown.split(", "))


def _letter_name(letter: str) -> str:
    """A letter key's name: `H`, or `H/Р` if the screens are in a Cyrillic language."""
    # A Latin B or H would be taken for the Cyrillic В or Н, which are other keys.
    alphabet = language(screen_language()).alphabet
    cyrillic = (it for it in _CYRILLIC[letter] if it in alphabet.own_letters)
    return "/".join([letter, *cyrillic]).upper()


def any_key(label: str) -> Binding:
    """An entry for the key bar and the help, on a screen whose `on_key` takes every key."""
    return key("space", "any_key", label, "Any key", help=label)


MORE = key(
    "ctrl+p", "app.palette", N_("More"), "^P", help=N_("Every command of this screen, by name")
)
HELP = key(
    "question_mark,f1",
    "app.help",
    N_("Help"),
    "?",
    help=N_("Help, or back from it; F1 does it too"),
)
QUIT = key(
    "ctrl+c,ctrl+q", "app.quit", N_("Quit"), "^C", help=N_("Quit, with nothing lost"), priority=True
)
CLOSE = key("escape", "dismiss", N_("Back"), "Esc", help=N_("Back"))
HELP_BESIDE_AN_INPUT = key("f1", "app.help", N_("Help"), "F1")
SUBMIT = key("enter,space,ctrl+j", "submit", shown="Enter, Space", help=N_("Submit the word"))
CLEAR = key("ctrl+u,ctrl+w,ctrl+backspace", "clear", shown="^U", help=N_("Clear the word"))

# Where these come in lists of keys. Any other action counts 0.
_LIST_ORDER = {SUBMIT.action: -1, CLEAR.action: -1, HELP.action: 1, QUIT.action: 2}


def is_bound_by(binding: Binding, pressed: str) -> bool:
    return pressed in binding.key.split(",")


def listed_bindings(screen: Screen[Any]) -> list[tuple[Binding, bool]]:
    """The first key of each of the screen's actions, in order, with whether it is enabled."""
    active = sorted(
        screen.active_bindings.values(),
        key=lambda it: (_LIST_ORDER.get(it.binding.action, 0), it.node is not screen),
    )
    # The stock widgets' own keys have no `key_display`, and are too many to list.
    listed: dict[str, tuple[Binding, bool]] = {}
    for it in active:
        if it.binding.key_display:
            listed.setdefault(it.binding.action, (it.binding, it.enabled))
    return list(listed.values())
