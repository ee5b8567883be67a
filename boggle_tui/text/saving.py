"""What a player is told when the history can't be saved, or is damaged."""

from boggle_tui.engine.errors import printable
from boggle_tui.store.store import Store
from boggle_tui.text.formatting import counted


def saving_notice(store: Store) -> str:
    """A message on why nothing can be saved, or else on damage to the history.

    It is "" if all is well.
    """
    return f"Can't save: {error}" if (error := store.error) else damage_notice(store)


def damage_notice(store: Store) -> str:
    """A message on the damage that the store has met in the history, or "" if it has met none."""
    notes = []
    if salvaged := store.salvaged:
        saved = counted(salvaged.rounds, "round")
        notes.append(
            f"Saved {saved} from a damaged history, which is set aside as {salvaged.original}"
        )
    if left_out := store.damaged_rows:
        notes.append(f"Left out {counted(len(left_out), 'damaged round')} of the history")
    return printable(". ".join(notes))
