"""What a player is told when the history can't be saved, or is damaged."""

from boggle_tui.engine.errors import printable
from boggle_tui.store.store import Store
from boggle_tui.text.translation import _, ngettext


def saving_notice(store: Store) -> str:
    """A message on why nothing can be saved, or else on damage to the history.

    It is "" if all is well.
    """
    return _("Can't save: {cause}", cause=error) if (error := store.error) else damage_notice(store)


def damage_notice(store: Store) -> str:
    """A message on the damage that the store has met in the history, or "" if it has met none."""
    notes = []
    if salvaged := store.salvaged:
        notes.append(
            ngettext(
                "Saved {count} round from a damaged history, which is set aside as {file}",
                "Saved {count} rounds from a damaged history, which is set aside as {file}",
                salvaged.rounds,
                file=salvaged.original,
            )
        )
    if left_out := store.damaged_rows:
        notes.append(
            ngettext(
                "Left out {count} damaged round of the history",
                "Left out {count} damaged rounds of the history",
                len(left_out),
            )
        )
    return printable(". ".join(notes))
