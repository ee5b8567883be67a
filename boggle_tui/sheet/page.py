"""A classroom sheet as one HTML page that needs no other file."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from boggle_tui.engine import Tray, points
from boggle_tui.engine.scoring import score
from boggle_tui.engine.tray import BLANK, label
from boggle_tui.play.wording import counted
from boggle_tui.sheet.boards import Board

_WRITING_LINES = 36
_LONG_WORD = 8


def render(boards: Sequence[Board], min_length: int, written: Mapping[str, str]) -> str:
    """`written` has the teacher's own spelling of a word, for the keys."""
    style = files("boggle_tui.sheet").joinpath("page.css").read_text(encoding="utf-8")
    numbered = list(enumerate(boards, 1))
    legend = f"{_marked('Spelling words')} are starred." if any(b.spelling for b in boards) else ""
    page = f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Boggle: {counted(len(boards), "board")} with answers</title>
<style>
{style}</style>
</head>
<body>
{"".join(_puzzle(number, board, min_length) for number, board in numbered)}
<section class="keys">
<header><h1>Answers</h1><p>Rarer words may be there too. {legend}</p></header>
{"".join(_key(number, board, written) for number, board in numbered)}
</section>
</body>
</html>
"""
    # Plain ASCII survives a pipe in any encoding.
    return page.encode("ascii", "xmlcharrefreplace").decode("ascii")


def _puzzle(number: int, board: Board, min_length: int) -> str:
    return f"""<section class="puzzle">
<header>
<h1>Boggle <small>Board {number}</small></h1>
<p class="fill name">Name</p><p class="fill">Date</p>
</header>
<div class="play">
{_tray(board.tray)}
<div class="rules">
<h2>How to play</h2>
<ul>{_each("li", _rules(board.tray, min_length))}</ul>
{_points_table(min_length)}
</div>
</div>
<p class="goal">{_goal(board)}</p>
<div class="lines">{"<div></div>" * _WRITING_LINES}</div>
<footer><p class="fill">Words</p><p class="fill">Points</p></footer>
</section>
"""


def _rules(tray: Tray, min_length: int) -> list[str]:
    rules = [
        "Spell words by joining letters that touch, at a side or a corner.",
        "Use each square only once in a word.",
        f"Words need at least <b>{counted(min_length, 'letter')}</b>.",
    ]
    rules += [
        f"<b>{escape(label(face))}</b> counts as {len(face)} letters."
        for face in sorted(set(tray.faces))
        if len(face) > 1
    ][:2]
    return rules + ["No word may use the crossed square."] * (BLANK in tray.faces)


def _points_table(min_length: int) -> str:
    lengths = range(min_length, max(min_length, _LONG_WORD) + 1)
    bands = [(worth, list(band)) for worth, band in groupby(lengths, lambda n: points("x" * n))]
    names = [f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0]) for _, band in bands]
    names[-1] += "+"
    return (
        f'<table class="points"><tr><th>Letters</th>{_each("td", names)}</tr>'
        f"<tr><th>Points</th>{_each('td', (str(worth) for worth, _ in bands))}</tr></table>"
    )


def _goal(board: Board) -> str:
    if not board.key:
        return "This board holds no words from the list."
    holds = f"This board holds at least <b>{counted(len(board.key), 'word')}</b>"
    if board.spelling:
        holds += f", including <b>{len(board.spelling)} from your spelling list</b>"
    return f"{holds}. What can you find?"


def _key(number: int, board: Board, written: Mapping[str, str]) -> str:
    def shown(word: str) -> str:
        return (_marked if word in board.spelling else escape)(written.get(word, word))

    by_length = groupby(sorted(board.key, key=lambda word: (len(word), word)), len)
    rows = "".join(
        f"<dt>{counted(length, 'letter')}</dt>\n<dd>" + " ".join(map(shown, words)) + "</dd>\n"
        for length, words in by_length
    )
    totals = f"{counted(len(board.key), 'word')}, {counted(score(board.key), 'point')}"
    return f"""<article class="key">
{_tray(board.tray)}
<div>
<h2>Board {number} <small>{totals}</small></h2>
<dl>
{rows}</dl>
</div>
</article>
"""


def _tray(tray: Tray) -> str:
    rows = _each("tr", ("".join(map(_die, row)) for row in tray.grid))
    return (
        f'<table class="tray" style="--side: {tray.columns}" data-board="{escape(str(tray))}">'
        f"{rows}</table>"
    )


def _die(face: str) -> str:
    if face == BLANK:
        return '<td class="blank" aria-label="blank">×</td>'
    kind = "" if len(face) == 1 else f' class="wide" style="--letters: {len(face)}"'
    return f"<td{kind}>{escape(face)}</td>"


def _marked(word: str) -> str:
    return f"<strong>{escape(word)}</strong>*"


def _each(tag: str, contents: Iterable[str]) -> str:
    return "".join(f"<{tag}>{content}</{tag}>\n" for content in contents)
