"""What each forked game would otherwise load for itself. Only the fork server imports it."""

import gc

# Each fork runs the main script's imports again.
import pytest  # noqa: F401

import boggle_tui.cli.commands.word_game
import boggle_tui.ui.app
import boggle_tui.ui.navigator  # noqa: F401
import tests.forking  # noqa: F401
from boggle_tui.session.settings import Settings

Settings().vocabulary.warm_up()
gc.freeze()
