from dataclasses import fields

from boggle_tui.session.choices import Choices, all_options
from boggle_tui.session.settings import Settings


def test_every_choice_has_options_that_start_with_its_default():
    assert {field.name: field.default for field in fields(Choices)} == {
        name: options[0] for name, options in all_options().items()
    }


def test_settings_that_this_release_does_not_know_are_passed_over():
    saved = {"mode": "rush", "dice_set": "9x9", "sound": "on"}
    assert Choices.from_saved(saved) == Choices(mode="rush")


def test_a_change_of_mode_resets_the_timer():
    choices = Choices(mode="classic", timer="600")
    assert choices.stepped("mode", 1) == {"mode": "rush", "timer": "standard"}


def test_the_timer_needs_a_clock():
    assert Settings(Choices(mode="classic", timer="60")).rules.seconds == 60
    assert Settings(Choices(timer="60")).rules.seconds is None
