"""The page that a pupil gets: a board, the rules, an example and lines to write on."""

from itertools import groupby
from math import ceil

from boggle_tui.boards.classroom import ClassBoard
from boggle_tui.boards.paths import easiest_path, effort
from boggle_tui.engine import Tray, points
from boggle_tui.engine.scoring import LONGEST_GROUP, points_for_length
from boggle_tui.engine.tray import BLANK
from boggle_tui.sheet.bank import bank
from boggle_tui.sheet.design import Design
from boggle_tui.sheet.drawing import elements, path_picture, tray_table

_EXAMPLE_LENGTH = 4
_EXAMPLES_COMPARED = 8
# That of a path with one step across a corner, which shows that such a step is allowed.
_EXAMPLE_EFFORT = 3.3

# These decide how many lines there are. The stylesheet then shares out the room that is left.
_WRITING_COLUMNS = 3
_FEWEST_ROWS = 3
_ROOM_MM = 97
_TITLE_MM = 11
_ROW_MM = 8
_EASY_ROW_MM = 9.5


def pupil_page(number: int, board: ClassBoard, design: Design) -> str:
    """The HTML of the pupil's page for the board with that number."""
    say, box = design.wording, bank(board, design)
    room = _ROOM_MM - box.height_mm - (_TITLE_MM if design.title else 0)
    fitting = int(room / (_EASY_ROW_MM if design.easy else _ROW_MM))
    rows = max(fitting, _FEWEST_ROWS, ceil(len(board.spelling) / _WRITING_COLUMNS))
    # A young child takes the count as a task, so it never exceeds the lines.
    promised = min(len(board.key), rows * _WRITING_COLUMNS) if design.easy else len(board.key)
    # Translators: The pupil writes their name after it.
    name = say.pgettext("sheet", "Name")
    date = say.pgettext("sheet", "Date")
    how_to_play = say.pgettext("sheet", "How to play")
    words_label, points_label = say.pgettext("sheet", "Words"), say.pgettext("sheet", "Points")
    return f"""<section class="puzzle">
<header>
<h1>Boggle <small>{say.board(number)}</small></h1>
<p class="fill name">{name}</p><p class="fill">{date}</p>
</header>
{design.title_html}
<div class="play">
{tray_table(board.tray, design)}
<div class="rules">
<h2>{how_to_play}</h2>
<ul>{elements("li", _rules(board.tray, design))}</ul>
{_points_table(design, points_label)}
</div>
</div>
<div class="task">
{_example(board, design)}
<p class="goal">{_goal(promised, len(board.spelling), design)}</p>
</div>
{box.html}
{_writing_lines(rows, points_label)}
<footer><p class="fill">{words_label}</p><p class="fill">{points_label}</p></footer>
</section>
"""


def _rules(tray: Tray, design: Design) -> list[str]:
    say = design.wording
    long_faces = sorted({face for face in tray.faces if len(face) > 1})[:2]
    rules = [
        say.gettext("Spell words by joining letters that touch, at a side or a corner."),
        say.gettext("Use each square only once in a word."),
        say.ngettext(
            "Words need at least <b>{count} letter</b>.",
            "Words need at least <b>{count} letters</b>.",
            design.min_length,
        ),
        *(
            say.ngettext(
                "<b>{face}</b> counts as {count} letter.",
                "<b>{face}</b> counts as {count} letters.",
                len(face),
                face=design.face(face),
            )
            for face in long_faces
        ),
        say.gettext("No word may use the crossed square.") if BLANK in tray.faces else "",
        say.alphabet_rule,
    ]
    return [rule for rule in rules if rule]


def _points_table(design: Design, points_label: str) -> str:
    lengths = range(design.min_length, max(design.min_length, LONGEST_GROUP) + 1)
    bands = [(worth, list(band)) for worth, band in groupby(lengths, points_for_length)]
    names = [f"{band[0]}–{band[-1]}" if len(band) > 1 else str(band[0]) for _, band in bands]
    names[-1] += "+"
    worths = (str(worth) for worth, _ in bands)
    letters_label = design.wording.pgettext("sheet", "Letters")
    return (
        f'<table class="points"><tr><th>{letters_label}</th>{elements("td", names)}</tr>'
        f"<tr><th>{points_label}</th>{elements('td', worths)}</tr></table>"
    )


def _example(board: ClassBoard, design: Design) -> str:
    """The HTML of a picture of one word's path, or "" if the board has no word to spare."""
    word = _example_word(board, design)
    if word is None:
        return ""
    caption = design.wording.ngettext(
        # Translators: Beside a small picture of the board, on which a word's letters are joined.
        "Example: start at the black circle and follow the line. It spells <b>{word}</b>, "
        "for {count} point.",
        "Example: start at the black circle and follow the line. It spells <b>{word}</b>, "
        "for {count} points.",
        points(word),
        word=design.spelled(word),
    )
    picture = path_picture(board.tray, easiest_path(board.tray, word), design)
    return f'<figure class="example">{picture}<figcaption>{caption}</figcaption></figure>'


def _example_word(board: ClassBoard, design: Design) -> str | None:
    """A short, familiar word of the key that gives no spelling word away."""
    familiar = design.language.word_set("children")

    def unsuitability(word: str) -> tuple[bool, int, str]:
        return word not in familiar, abs(len(word) - _EXAMPLE_LENGTH), word

    def distance(word: str) -> tuple[bool, float]:
        path_effort = effort(easiest_path(board.tray, word), board.tray.columns)
        return word not in familiar, abs(path_effort - _EXAMPLE_EFFORT)

    def gives_one_away(word: str) -> bool:
        return any(word in spelling or spelling in word for spelling in board.spelling)

    spare = (word for word in board.key if not gives_one_away(word))
    return min(sorted(spare, key=unsuitability)[:_EXAMPLES_COMPARED], key=distance, default=None)


def _goal(words: int, spelling_words: int, design: Design) -> str:
    """The sentence that says how many words the board holds, and how many are spelling words."""
    say = design.wording
    if not words:
        return say.gettext("This board holds no words from the list.")
    if not spelling_words:
        return say.ngettext(
            "This board holds at least <b>{count} word</b>. What can you find?",
            "This board holds at least <b>{count} words</b>. What can you find?",
            words,
        )
    return say.ngettext(
        # Translators: {words} is "25 words". The spelling list is the teacher's words of the week.
        "This board holds at least <b>{words}</b>, including <b>{count} from your spelling "
        "list</b>. What can you find?",
        "This board holds at least <b>{words}</b>, including <b>{count} from your spelling "
        "list</b>. What can you find?",
        spelling_words,
        words=say.words(words),
    )


def _writing_lines(rows: int, points_label: str) -> str:
    """The HTML of the numbered lines, each with a box for its points, in columns of `rows`."""
    lines = [f"<span>{number + 1}</span>" for number in range(rows * _WRITING_COLUMNS)]
    columns = (
        f"<p>{points_label}</p><ol>{elements('li', lines[top : top + rows])}</ol>"
        for top in range(0, len(lines), rows)
    )
    return f'<div class="lines">{elements("div", columns)}</div>'
