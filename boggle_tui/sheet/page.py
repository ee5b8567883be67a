"""A classroom sheet as one HTML page that needs no other file."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.sheet.answer_key import answer_key
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.pupil_page import pupil_page


def render(boards: Sequence[ClassBoard], design: Design) -> str:
    """The whole sheet as HTML in ASCII: a pupil's page for each board, and then the answer keys."""
    say = design.wording
    style = files("boggle_tui.sheet").joinpath("page.css").read_text(encoding="utf-8")
    numbered = list(enumerate(boards, 1))
    title = escape(design.title) or say.ngettext(
        "Boggle: {count} board with answers", "Boggle: {count} boards with answers", len(boards)
    )
    heading = say.pgettext("sheet", "Answers")
    notes = say.gettext("Rarer words may be there too.")
    if any(board.spelling for board in boards):
        notes += " " + say.gettext("<strong>Spelling words</strong>* are starred.")
    page = f"""<!DOCTYPE html>
<html lang="{design.language.code}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{"".join(pupil_page(number, board, design) for number, board in numbered)}
<section class="keys">
<header><h1>{heading}</h1><p>{notes}</p></header>
{design.title_html}
{"".join(answer_key(number, board, design) for number, board in numbered)}
</section>
</body>
</html>
"""
    # Plain ASCII survives a pipe in any encoding.
    return page.encode("ascii", "xmlcharrefreplace").decode("ascii")
