"""The teacher's key to a board: its words, and where each spelling word lies."""

from itertools import groupby

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.engine import trace
from boggle_tui.engine.scoring import score
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.drawing import path_picture, tray_table


def answer_key(number: int, board: ClassBoard, design: Design) -> str:
    """The HTML of the key to the board with that number."""
    say = design.wording.say
    totals = f"{say('words', len(board.key))}, {say('points', score(board.key))}"
    return f"""<article class="key">
{tray_table(board.tray, design.wording)}
<div>
<h2>{say("board", number)} <small>{totals}</small></h2>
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

    in_order = sorted(board.key, key=lambda word: (len(word), design.wording.alphabetical(word)))
    return "".join(
        f"<dt>{design.wording.say('letters', length)}</dt>\n"
        f'<dd lang="{design.language.code}">{" ".join(map(shown, words))}</dd>\n'
        for length, words in groupby(in_order, len)
    )


def _paths(board: ClassBoard, design: Design) -> str:
    """The HTML of a small picture of each spelling word's path."""
    # Planted words share dice, so on one picture their lines would tangle.
    figures = "".join(
        f"<figure>{path_picture(board.tray, trace(board.tray, word) or ())}"
        f"<figcaption>{design.word_html(word)}</figcaption></figure>\n"
        for word in sorted(board.spelling, key=design.wording.alphabetical)
    )
    style = f"--side: {board.tray.columns}"
    return f'<div class="paths" lang="{design.language.code}" style="{style}">\n{figures}</div>'
