"""Read a sheet back as its reader sees it."""

import re
from html import unescape

from boggle_tui.engine import parse_board


def trays(html):
    """As they are printed, cell by cell."""
    tables = re.findall(r'<table class="tray".*?</table>', unescape(html), re.S)
    rows = [[re.findall(r">([^<]+)</td>", row) for row in it.split("<tr>")[1:]] for it in tables]
    return [parse_board("/".join(map(" ".join, it)).replace("×", "#")) for it in rows]


def keys(html):
    """For each key: its tray, its words, and the starred ones among them."""
    for key in unescape(html).split('<article class="key">')[1:]:
        words = re.sub(r"<.*?>", "", " ".join(re.findall(r"<dd.*?>(.*?)</dd>", key))).split()
        starred = {word[:-1] for word in words if word.endswith("*")}
        yield trays(key)[0], {word.rstrip("*") for word in words}, starred


def text_of(html):
    body = html.rpartition("</style>")[2]
    return " ".join(unescape(re.sub(r"<.*?>", " ", re.sub(r"</?b>", "", body))).split())


def starred_in(html):
    return set().union(*(starred for _, _, starred in keys(html)))
