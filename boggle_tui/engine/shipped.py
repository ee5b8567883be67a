"""Where the shipped data is."""

import os

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def data_file(name: str) -> str:
    """The full path of a file in data/, which is inside the package once that is installed."""
    installed = os.path.join(_PACKAGE, "data", name)
    if os.path.exists(installed):
        return installed
    return os.path.join(os.path.dirname(_PACKAGE), "data", name)


def data_text(name: str) -> str:
    """The text of a file in data/."""
    with open(data_file(name), encoding="utf-8") as file:
        return file.read()
