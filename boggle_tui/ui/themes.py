"""The colours around the tray, each chosen so that its nearest of 256 or 16 is readable too."""

from textual.theme import Theme

THEMES = [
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
        panel="#20242b",
        variables={"quiet": "#a0a6b0", "frame": "#646c7a"},
    ),
    Theme(
        "light",
        primary="#1636b8",
        secondary="#5a22c0",
        accent="#b02a00",
        success="#0b7a14",
        warning="#92288f",
        error="#b81d1d",
        foreground="#1b1b24",
        background="#fcfbf8",
        surface="#fcfbf8",
        panel="#dedcd6",
        dark=False,
        variables={"quiet": "#5b6370", "frame": "#70767f"},
    ),
]
