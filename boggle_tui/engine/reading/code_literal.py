"""Data as programmers keep it: JSON, or a list in a line of source code."""

import json
import re

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.text import FilePath, place

# `board = [`, `const dice = [`, `char[][] grid = new char[][] {` or `grid = np.array([`.
_ASSIGNMENT = r"(?m)^[\w \t\[\]:<>.,*]+= *(?:[\w \[\].]*?(?=[\[{(][\s\[{(]*[\"'])|(?=\S*/|\"))"
_REMARK = r"(?:#|//|```).*"


def without_assignment(text: str) -> str:
    """The value, if the file gives one to a name. Two assignments are a glossary or a program."""
    found = text.count("=") == 1 and re.search(_ASSIGNMENT, text[:1000])
    if not found:
        return text
    # Tuples and calls become lists. A round bracket beside a letter is part of the data.
    value = re.sub(r"\((?!\w)", "[", re.sub(r"(?<!\w)\)", "]", text[found.end() :]))
    return text[: found.start()] + value.rstrip().removesuffix(";")


def parse_json(text: str, path: FilePath) -> object:
    """The value of a file of JSON, or a list of those on its lines. None for other text."""
    if not re.match(rf"(?m)(?:\s*{_REMARK}$)*\s*[\[{{]", text):
        return None
    text = re.sub(rf"(?m)^[ \t]*{_REMARK}", "", text)
    if re.search(r"(?:[\[{][^\[\]{}]*){50}", text):
        raise InputError(f"{place(path)}: lists within lists, too deep to read")
    try:
        if re.match(r"\s*\{.*\}\s*\n\s*\{", text):
            return [json.loads(line) for line in text.split("\n") if line.strip()]
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        # A loose list can be read as text, but the keys of an object would pass for data.
        if re.match(r"[\s\[]*\{\s*[\"']?[\w ]+[\"']?\s*:", text):
            raise InputError(f"{place(path)}: not valid JSON ({error})") from None
        return None
