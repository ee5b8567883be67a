"""The page that a pupil gets: a board, the rules and lines to write on."""

from html import escape
from itertools import groupby
from math import sqrt

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.engine import Tray, points
from boggle_tui.engine.tray import BLANK, label
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.drawing import elements, tray_table

# The page shows as many of them as it has room for.
_WRITING_LINES = 36
_LONG_WORD = 8
# A bank is measured in letters, and a word's tick box and gaps take the room of about four.
_TICK_BOX = 4
_ROOM_IN_BANK = 240


def pupil_page(number: int, board: ClassBoard, design: Design) -> str:
    """The HTML of the pupil's page for the board with that number."""
    say = design.wording.say
    return f"""<section class="puzzle">
<header>
<h1>Boggle <small>{say("board", number)}</small></h1>
<p class="fill name">{say("name")}</p><p class="fill">{say("date")}</p>
</header>
{design.title_html}
<div class="play">
{tray_table(board.tray, design.wording)}
<div class="rules">
<h2>{say("how-to-play")}</h2>
<ul>{elements("li", _rules(board.tray, design))}</ul>
{_points_table(design)}
</div>
</div>
<p class="goal">{_goal(board, design)}</p>
{_bank(board, design) if design.bank and board.spelling else ""}
<div class="lines{" roomy" if design.easy else ""}">{"<div></div>" * _WRITING_LINES}</div>
<footer><p class="fill">{say("words-label")}</p><p class="fill">{say("points-label")}</p></footer>
</section>
"""


def _rules(tray: Tray, design: Design) -> list[str]:
    say, shortest = design.wording.say, design.min_length
    long_faces = sorted({face for face in tray.faces if len(face) > 1})[:2]
    rules = [
        say("rule-touch"),
        say("rule-once"),
        say("rule-shortest", shortest, letters=say("letters", shortest)),
        *(
            say("rule-face", face=escape(label(face)), letters=say("letters", len(face)))
            for face in long_faces
        ),
        say("rule-blank") if BLANK in tray.faces else "",
        design.wording.alphabet_rule,
    ]
    return [rule for rule in rules if rule]


def _points_table(design: Design) -> str:
    say = design.wording.say
    lengths = range(design.min_length, max(design.min_length, _LONG_WORD) + 1)
    bands = [(worth, list(band)) for worth, band in groupby(lengths, lambda n: points("x" * n))]
    names = [f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0]) for _, band in bands]
    names[-1] += "+"
    worths = (str(worth) for worth, _ in bands)
    return (
        f'<table class="points"><tr><th>{say("letters-label")}</th>{elements("td", names)}</tr>'
        f"<tr><th>{say('points-label')}</th>{elements('td', worths)}</tr></table>"
    )


def _goal(board: ClassBoard, design: Design) -> str:
    """The sentence that says how many words the board holds, and how many are spelling words."""
    say = design.wording.say
    if not board.key:
        return say("goal-none")
    words = say("words", len(board.key))
    return say("goal-spelling" if board.spelling else "goal", len(board.spelling), words=words)


def _bank(board: ClassBoard, design: Design) -> str:
    """The HTML of the box that lists the board's spelling words, in smaller type if need be."""
    words = sorted(board.spelling, key=design.wording.alphabetical)
    scale = min(1, sqrt(_ROOM_IN_BANK / sum(len(word) + _TICK_BOX for word in words)))
    return f"""<fieldset class="bank" style="--scale: {scale:.2f}">
<legend>{design.wording.say("bank", len(words))}</legend>
<ul lang="{design.language.code}">{elements("li", map(design.word_html, words))}</ul>
</fieldset>"""
