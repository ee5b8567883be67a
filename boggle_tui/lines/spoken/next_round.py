"""The requests that choose the next round."""

from boggle_tui.engine import InputError
from boggle_tui.lines.spoken.requests import RequestHandler
from boggle_tui.session.request import DRILL, HUNT, ORDINARY, Request
from boggle_tui.session.session import Session
from boggle_tui.text.answers import is_typed
from boggle_tui.text.choices import value_name
from boggle_tui.text.names import mode_name
from boggle_tui.text.translation import N_, _

STARTS_A_ROUND = ("new", "daily", "hunt", "drill")
"""The names of the requests after which the next round begins at once."""
_NEXT_ROUND = N_("The next round is {kind}. ?new starts it.")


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
            raise InputError(_("Your own dice decide the size."))
        if size not in sizes:
            raise InputError(_("Give a size of 4, 5 or 6, as in ?size 5."))
        session.remember({"dice_set": size})
        return [_(_NEXT_ROUND, kind=value_name("dice_set", size))]

    def change_mode(asked: str) -> list[str]:
        modes = session.settings.choices.options("mode")
        mode = next((it for it in modes if is_typed(asked, it, mode_name(it))), None)
        if mode is None:
            names = ", ".join(map(mode_name, modes))
            raise InputError(_("Give one of these modes: {modes}.", modes=names))
        session.remember({"mode": mode, "timer": "standard"})
        session.play_next(ORDINARY)
        return [_(_NEXT_ROUND, kind=mode_name(mode))]

    return {
        "daily": RequestHandler(
            _("?daily plays today's board."), lambda rest: start(Request.daily())
        ),
        "hunt": RequestHandler(
            _("?hunt starts a hunt, or resumes yours."), lambda rest: start(HUNT)
        ),
        "drill": RequestHandler(
            _("?drill practises words that you miss."), lambda rest: start(DRILL)
        ),
        "size": RequestHandler(_("?size 5 changes the tray, to 4, 5 or 6."), change_size),
        "mode": RequestHandler(_("?mode classic changes the mode."), change_mode),
    }
