"""Take the comments out of a word list."""

import re

from boggle_tui.engine.reading.word_entries import Entries

# What follows a # that starts no comment: `#1 cat`, or a header like `#,Word` or `# Word,Meaning`.
_NO_COMMENT = r"(?<![^\n\t]#)\d{1,3}[.):]?[ \t]+\w| ?[,;|]|\t\w+(?:\t|$)| ?[Ww]ords?[,;\t]\S"
# This and `_IN_ROWS` match quoted text first, so that a # inside it is passed over.
_IN_LINES = rf'(?m)("[^"\n]*")|^[ \t]*(?:/|```).*|(?<!\S)#(?!{_NO_COMMENT}).*'

CELL_GAP = r"[,;][^\s,;]|[|\t]"
_QUOTED_CELL = r'(?<![^,;|\t\n ])"[^"]*(?:""[^"]*)*"(?![^,;|\t\n ])'
_REMARK = r"[#/]+(?: |$)|```"
# Anki's `#columns:Front` is a setting, and no row.
_ROW = rf"(?!{_REMARK}|#\w+:)(?:\S*[,;]|.*(?:{CELL_GAP}))"
_IN_ROWS = (
    rf"(?m)(?P<quoted>{_QUOTED_CELL})"
    rf"|^ *(?=/|```|#(?!{_NO_COMMENT}))(?!{_ROW})(?P<line>.*)"
    rf"|(?<=\S) +# (?!.{{0,500}}(?:{CELL_GAP})).*"
)


def lines_without_comments(text: str) -> str:
    """The text without its comments, which run from a # or a line's first / to the line's end.

    A # starts none inside a word or quotes, as a number (`#1 cat`) or in a header (`#,Word`). Code
    fences are removed too.
    """
    return re.sub(_IN_LINES, r"\1", text)


def rows_without_comments(text: str, found: Entries) -> str:
    """The text of a CSV or TSV file without its comments. A cell that starts with # stays.

    A line such as `#note` below the top might have been a row, so it is added to `found.doubts`.
    """
    first_row = re.search(r"(?m)^ *[^#/`\s]", text)
    top_end = first_row.start() if first_row else 0

    def kept(match: re.Match[str]) -> str:
        if match["line"] and match.start() >= top_end and not re.match(_REMARK, match["line"]):
            found.doubts["as a comment"].append(match["line"])
        return match["quoted"] or ""

    return re.sub(_IN_ROWS, kept, text)
