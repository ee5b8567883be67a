"""Read data that is written as JSON, or as a list in a line of source code."""

import json
import re

from boggle_tui.engine.errors import InputError
from boggle_tui.engine.reading.text import FilePath, place

# `board = [`, `const dice = [`, `char[][] grid = new char[][] {` or `grid = np.array([`.
_ASSIGNMENT = r"(?m)^[\w \t\[\]:<>.,*]+= *(?:[\w \[\].]*?(?=[\[{(][\s\[{(]*[\"'])|(?=\S*/|\"))"
_REMARK = r"(?:#|//|```).*"


def without_assignment(text: str) -> str:
    """The text without the `name =` of a single assignment, such as `board = [...]`.

    The value's tuples become lists, and a last semicolon is dropped. Text with no assignment, or
    with several, is returned as it is.
    """
    found = text.count("=") == 1 and re.search(_ASSIGNMENT, text[:1000])
    if not found:
        return text
    # Tuples and calls become lists. A round bracket beside a letter is part of the data.
    value = re.sub(r"\((?!\w)", "[", re.sub(r"(?<!\w)\)", "]", text[found.end() :]))
    return text[: found.start()] + value.rstrip().removesuffix(";")


def parse_json(text: str, path: FilePath) -> object:
    """The list or object that JSON text holds, or None if the text is no such JSON.

    Text with an object on each line gives a list of them. Comment lines are ignored. Raises
    `InputError`, naming `path`, for an object that is broken and for lists nested too deeply.
    """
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
