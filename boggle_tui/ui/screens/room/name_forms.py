"""The lobby's questions about names and seats."""

from boggle_tui.engine.errors import InputError, Warn
from boggle_tui.live.host import Host
from boggle_tui.session.names import read_name
from boggle_tui.text.formatting import listed
from boggle_tui.text.translation import _
from boggle_tui.ui.forms import Form, example_name

_MOST_NAMED = 8


def own_name_form(name: str) -> Form[str]:
    question = _("Everybody in the room sees it. You keep your total.")
    return Form(
        _("Your name"), question, example_name(), lambda text, warn: read_name(text), text=name
    )


def rename_form(host: Host, name: str) -> Form[str]:
    """Asks the host for a player's new name, which no other player may have."""

    def read(text: str, warn: Warn) -> str:
        return host.room.seats.checked_name(read_name(text), host.room.seats.named(name))

    question = _("A new name for {name}, who keeps their total.", name=name)
    return Form(_("Rename"), question, example_name(), read, text=name)


def give_seat_form(host: Host, absent: str) -> Form[str]:
    """Asks which of the connected players is to have an absent one's seat. It offers the latest."""
    here = [name for name, connected in host.seats.items() if connected]

    def read(text: str, warn: Warn) -> str:
        seat = host.room.seats.named(text)
        if not (seat and seat.connected):
            names = listed(here[-_MOST_NAMED:])
            raise InputError(_("give somebody who is here, such as {names}", names=names))
        return seat.name

    question = _("Who takes over the name, the words and the total of {name}?", name=absent)
    return Form(_("Give a seat"), question, example_name(), read, text=here[-1] if here else "")
