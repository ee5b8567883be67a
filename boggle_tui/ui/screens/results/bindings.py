"""The keys of the results. Only the few that matter most have a label, for the key bar."""

from boggle_tui.ui.keys import MORE, key

_PAGE_LINES = 6

BINDINGS = [
    key("y", "again", "Yes", help="Play again"),
    key("n", "no_more", "No", help="Quit"),
    key("v", "view", "Everyone", help="Every player's words, or your own panels"),
    key("x", "dispute", "Allow/strike", help="Allow or strike the word, for all who wrote it"),
    key("right", "word(1)", "Words", "←↑↓→", help="See a word's path and meaning, or a finding"),
    key("tab", "panel(1)", shown="Tab", help="The next panel; Home and End stay in it"),
    key("c", "share", "Share", help="Share: codes for a friend, and the daily summary"),
    key("p", "next_player", help="The next friend's panels"),
    key("r", "rare", help="Rare words that you missed, or the common ones"),
    key("g", "group", help="Group the missed words by family"),
    key("s", "sort", help="Sort by alphabet or by points"),
    key("f", "filter", help="Filter by a die; a click on one does it too"),
    key("a", "accept", help="Accept a word that the list lacks, or take that back"),
    key("h", "history", help="History, records and your rating"),
    key("b", "replay", help="Replay this board"),
    key("escape", "back", "Menu", "Esc", help="Back"),
    MORE,
    key("left", "word(-1)"),
    key("up", "line(-1)"),
    key("down", "line(1)"),
    key("pageup", f"line(-{_PAGE_LINES})"),
    key("pagedown", f"line({_PAGE_LINES})"),
    key("shift+tab", "panel(-1)"),
    key("home", "place(0)"),
    key("end", "place(-1)"),
]

HELP_NOTES = {
    "Marks": "~ a word of yours with more added, * rare, ? hinted",
    "": "+ planted, × shared, ✗ refused, ★ winner or unique",
}
