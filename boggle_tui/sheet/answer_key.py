"""The teacher's key to a board: its words, and where each spelling word lies."""

from html import escape
from itertools import groupby

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.boards.paths import easiest_path
from boggle_tui.engine.scoring import score
from boggle_tui.sheet.bank import clue_to
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.drawing import path_picture, tray_table


def answer_key(number: int, board: ClassBoard, design: Design) -> str:
    """The HTML of the key to the board with that number."""
    say = design.wording
    totals = f"{say.words(len(board.key))}, {say.points(score(board.key))}"
    return f"""<article class="key">
{tray_table(board.tray, design)}
<div>
<h2>{say.board(number)} <small>{totals}</small></h2>
<dl>
{_words_by_length(board, design)}</dl>
</div>
{_paths(board, design) if board.spelling else ""}
</article>
"""


def _words_by_length(board: ClassBoard, design: Design) -> str:
    def shown(word: str) -> str:
        html = design.word_html(word)
        return f"<strong>{html}</strong>*" if word in board.spelling else html

    in_order = sorted(board.key, key=lambda word: (len(word), design.alphabetical(word)))
    return "".join(
        f"<dt>{design.wording.letters(length)}</dt>\n<dd>{' '.join(map(shown, words))}</dd>\n"
        for length, words in groupby(in_order, len)
    )


def _paths(board: ClassBoard, design: Design) -> str:
    """The HTML of a small picture of each spelling word's path."""
    # Planted words share dice, so on one picture their lines would tangle.
    figures = (
        _figure(board, word, design) for word in sorted(board.spelling, key=design.alphabetical)
    )
    return f'<div class="paths">\n{"".join(figures)}</div>'


def _figure(board: ClassBoard, word: str, design: Design) -> str:
    picture = path_picture(board.tray, easiest_path(board.tray, word), design)
    clue = "" if design.clues is None else f"<small>{escape(clue_to(word, design))}</small>"
    return f"<figure>{picture}<figcaption>{design.word_html(word)}{clue}</figcaption></figure>\n"
