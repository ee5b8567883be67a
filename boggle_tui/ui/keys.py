"""Key bindings as the key bar, the help and the command palette list them."""

from typing import Any

from textual.binding import Binding
from textual.screen import Screen


def key(
    keys: str,
    action: str,
    label: str = "",
    shown: str | None = None,
    *,
    help: str = "",
    priority: bool = False,
) -> Binding:
    """A Textual binding of the comma-separated `keys` to the action.

    `shown` is how the keys are written in lists, and with None they are not listed. `label` is its
    text in the key bar and `help` its text in the help, and "" leaves it out of either. A single
    letter is bound in both cases, and is shown as its capital.
    """
    if len(keys) == 1:
        keys, shown = f"{keys},{keys.upper()}", keys.upper()
    return Binding(keys, action, label, bool(label), shown, priority=priority, tooltip=help)


def any_key(label: str) -> Binding:
    """An entry for the key bar and the help, on a screen whose `on_key` takes every key."""
    return key("space", "any_key", label, "Any key", help=label)


MORE = key("ctrl+p", "app.palette", "More", "^P", help="Every command of this screen, by name")
HELP = key(
    "question_mark,f1", "app.help", "Help", "?", help="Help, or back from it; F1 does it too"
)
QUIT = key("ctrl+c,ctrl+q", "app.quit", "Quit", "^C", help="Quit, with nothing lost", priority=True)
CLOSE = key("escape", "dismiss", "Back", "Esc", help="Back")
HELP_BESIDE_AN_INPUT = key("f1", "app.help", "Help", "F1")
SUBMIT = key("enter,space,ctrl+j", "submit", shown="Enter, Space", help="Submit the word")
CLEAR = key("ctrl+u,ctrl+w,ctrl+backspace", "clear", shown="^U", help="Clear the word")

_FIRST_AND_LAST = {SUBMIT.action: -1, CLEAR.action: -1, HELP.action: 1, QUIT.action: 2}


def is_bound_by(binding: Binding, key_name: str) -> bool:
    return key_name in binding.key.split(",")


def listed_bindings(screen: Screen[Any]) -> list[tuple[Binding, bool]]:
    """The screen's present keys, in the order to list them, each with whether it is enabled."""
    active = sorted(
        screen.active_bindings.values(),
        key=lambda it: (_FIRST_AND_LAST.get(it.binding.action, 0), it.node is not screen),
    )
    # The stock widgets' own keys have no `key_display`, and are too many to list.
    return [(it.binding, it.enabled) for it in active if it.binding.key_display]
