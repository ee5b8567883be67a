"""The colours around the tray, each chosen so that its nearest of 16 is readable too."""

from textual.theme import Theme

THEMES = (
    Theme(
        "dark",
        primary="#7fb2f0",
        secondary="#7fdccb",
        accent="#ffc145",
        success="#6fdc8c",
        warning="#ffc145",
        error="#ff7b72",
        foreground="#e8e6e0",
        background="#10151d",
        surface="#10151d",
        panel="#1c2533",
        variables={"quiet": "#9aa5b5", "frame": "#566a85"},
    ),
    Theme(
        "light",
        primary="#1c4fa8",
        secondary="#00727a",
        accent="#b02a00",
        success="#13751f",
        warning="#92288f",
        error="#b81d1d",
        foreground="#1b1b24",
        background="#fbf8f0",
        surface="#fbf8f0",
        panel="#e6dfcb",
        dark=False,
        variables={"quiet": "#5b6370", "frame": "#8a94a3"},
    ),
)
