"""How much of a year of daily boards is checked. `.ci/run` asks for all of it."""

import os

WHOLE_YEAR = bool(os.environ.get("BOGGLE_TUI_WHOLE_YEAR"))
