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
        listed = " ".join(re.findall(r"<dd>(.*?)</dd>", key))
        starred = set(re.findall(r"<strong>(.*?)</strong>\*", listed))
        yield trays(key)[0], starred.union(re.sub(r"<strong>.*?\*", "", listed).split()), starred


def banks(html):
    """For each page's box of words or clues, the text of its items."""
    boxes = re.findall(r"</legend>(.*?)</fieldset>", html, re.S)
    return [[text_of(item) for item in re.findall("<li>(.*?)</li>", box)] for box in boxes]


def text_of(html):
    body = html.rpartition("</style>")[2]
    return " ".join(unescape(re.sub(r"<.*?>", " ", re.sub(r"</?b>", "", body))).split())


def starred_in(html):
    return set().union(*(starred for _, _, starred in keys(html)))
