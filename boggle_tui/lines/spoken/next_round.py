"""The requests that choose the next round."""

from boggle_tui.engine import InputError
from boggle_tui.lines.spoken.requests import RequestHandler
from boggle_tui.session.request import DRILL, HUNT, ORDINARY, Request
from boggle_tui.session.session import Session

STARTS_A_ROUND = ("new", "daily", "hunt", "drill")
"""The names of the requests after which the next round begins at once."""


def next_round_requests(session: Session) -> dict[str, RequestHandler]:
    """The requests that start another kind of round, or change the size or the mode, by name."""

    def start(request: Request) -> list[str]:
        session.play_next(request)
        return []

    def change_size(asked: str) -> list[str]:
        sizes = session.settings.choices.options("dice_set")
        wanted = asked.lower().replace(" by ", "x")
        size = f"{wanted}x{wanted}" if wanted.isdecimal() else wanted
        if session.settings.own_dice:
            raise InputError("Your own dice decide the size.")
        if size not in sizes:
            raise InputError("Give a size of 4, 5 or 6, as in ?size 5.")
        session.remember({"dice_set": size})
        return [f"The next round is {size}. ?new starts it."]

    def change_mode(asked: str) -> list[str]:
        modes = session.settings.choices.options("mode")
        if (mode := asked.lower()) not in modes:
            raise InputError(f"Give one of these modes: {', '.join(modes)}.")
        session.remember({"mode": mode, "timer": "standard"})
        session.play_next(ORDINARY)
        return [f"The next round is {mode}. ?new starts it."]

    return {
        "daily": RequestHandler("?daily plays today's board.", lambda _: start(Request.daily())),
        "hunt": RequestHandler("?hunt starts a hunt, or resumes yours.", lambda _: start(HUNT)),
        "drill": RequestHandler("?drill practises words that you miss.", lambda _: start(DRILL)),
        "size": RequestHandler("?size 5 changes the tray, to 4, 5 or 6.", change_size),
        "mode": RequestHandler("?mode classic changes the mode.", change_mode),
    }
