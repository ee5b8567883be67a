"""Printable boards for a class: one HTML file with a board to a page, then the answer keys.

Open the file in a browser and print it, on A4 or Letter.

  boggle-tui sheet --count 10 -o week.html
  boggle-tui sheet --with spelling.txt -o week.html
  boggle-tui sheet --easy --lower-case --bank --with spelling.txt -o week.html
  boggle-tui sheet --lang es --clues --with vocabulary.csv --title "Semana 3" -o week.html
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable
from random import Random
from unicodedata import category

from boggle_tui.boards.classroom import MOST_BOARDS, left_out
from boggle_tui.boards.spelling.reading import SpellingWord, read_spelling
from boggle_tui.cli import game_arguments
from boggle_tui.cli.arguments import Parser, whole_number
from boggle_tui.cli.destination import choose_destination
from boggle_tui.cli.options import Options
from boggle_tui.cli.settings import read_settings
from boggle_tui.engine import InputError
from boggle_tui.engine.errors import printable
from boggle_tui.engine.reading.text import place
from boggle_tui.language.model import Language
from boggle_tui.lines.streams import is_terminal, warn
from boggle_tui.session.lessons import class_dealer
from boggle_tui.session.rooms import Lesson
from boggle_tui.sheet.clues import our_clue, teachers_clue
from boggle_tui.sheet.design import LONGEST_TITLE, Design
from boggle_tui.sheet.lost_letters import lost_letters
from boggle_tui.sheet.own_spellings import spellings_in
from boggle_tui.sheet.page import render
from boggle_tui.text.formatting import counted

_OTHER_FORMATS = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".pptx", ".png", ".jpg", ".jpeg")


def add_arguments(parser: Parser) -> None:
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", help="the file to write (standard output, if a pipe)")
    add(
        "--count",
        type=whole_number(1, MOST_BOARDS),
        metavar="N",
        help="how many boards (one, or as many as your words need)",
    )
    add("--with", dest="spelling", metavar="FILE", help="your words to hide: a list or a table")
    add("--easy", action="store_true", help="for young children: only words that they know")
    add = parser.add_argument_group("the page").add_argument
    add("--bank", action="store_true", help="print each board's hidden words on its page")
    add("--clues", action="store_true", help="print their translations or definitions instead")
    add("--lower-case", action="store_true", help="small letters on the dice")
    add("--title", type=_title, default="", metavar="TEXT", help="a heading for every board")
    add = parser.add_argument_group("the files").add_argument
    add("--column", metavar="NAME", help="the column of your table to hide, by name or number")
    add("--force", action="store_true", help="replace the output file without asking")
    game_arguments.add_board_options(parser)
    parser.show_first("output", "count", "spelling", "easy", "lang")


def run(options: Options) -> int:
    settings = read_settings(options)
    language = settings.language
    entries = _entries(options, language)
    spelling = {word: entry.written for word, entry in entries.items()}
    write = _destination(options.output, force=options.force)
    dealer = class_dealer(settings, Lesson(options.easy, spelling), Random(settings.seed))
    if options.spelling is not None and not dealer.words:
        causes = _by_reason(dealer.unfit, spelling) or ["write them one to a line"]
        raise InputError(f"{place(options.spelling)}: no usable spelling word; {'; '.join(causes)}")
    boards = dealer.deal(options.count)
    no_room = f"no room on {counted(len(boards), 'board')}; " + (
        "raise --count or --size" if len(boards) < MOST_BOARDS else "split the list"
    )
    unplanted = dealer.unfit | dict.fromkeys(left_out(dealer.words, boards), no_room)
    planted = {word: spelling[word] for word in spelling if word not in unplanted}
    design = Design(
        language,
        settings.rules.min_length,
        written=spellings_in(options.words, language) | spelling,
        title=options.title,
        bank=options.bank,
        easy=options.easy,
        lower_case=options.lower_case,
        clues=_clues({it: entries[it] for it in planted}, language) if options.clues else None,
    )
    write(render(boards, design))
    for cause in _by_reason(unplanted, spelling):
        warn(f"not planted: {cause}")
    for loss in lost_letters(planted, language):
        warn(loss)
    if options.output not in (None, "-"):
        wrote = f"Wrote {counted(len(boards), 'board')} with answers to {options.output!r}."
        print(wrote, "Open it in a browser to print.", file=sys.stderr)
    if planted:
        names = printable(", ".join(planted.values()))
        print(f"Planted {counted(len(planted), 'word')}: {names}", file=sys.stderr)
    return 0


def _entries(options: Options, language: Language) -> dict[str, SpellingWord]:
    """The entries of the `--with` file. Without one, `--bank` and the like are errors."""
    if options.spelling is not None:
        return read_spelling(options.spelling, language, warn, options.column, clues=options.clues)
    for name in ("bank", "clues", "column"):
        if name in options.given():
            raise InputError(f"--{name} is for your own words, so name their file: --with FILE")
    return {}


def _clues(entries: dict[str, SpellingWord], language: Language) -> dict[str, str]:
    """The teacher's clue or else ours, for each word that has one. It warns of ours and of none."""
    theirs = {word: clue for word, it in entries.items() if (clue := teachers_clue(it, language))}
    others = {word: entry for word, entry in entries.items() if word not in theirs}
    ours = {word: clue for word, it in others.items() if (clue := our_clue(it, language))}
    if ours:
        names = ", ".join(entries[word].written for word in ours)
        warn(f"the clues to {names} are the game's own definitions; read them before you print")
    if lacking := [entry.written for word, entry in others.items() if word not in ours]:
        warn(
            f"no clue for {', '.join(lacking)}, so the page shows a first letter and blanks; "
            "write your own in the list, as in: otter - it swims and eats fish"
        )
    return theirs | ours


def _destination(name: str | None, *, force: bool) -> Callable[[str], object]:
    """A function that writes the sheet to the named file, or with None to standard output.

    Raises `InputError` for None at a terminal, for a name of another format such as `.pdf`, and for
    a file that may not be replaced. Without `force`, it may ask before replacing one.
    """
    if name is None and is_terminal(sys.stdout):
        raise InputError("name the file to write, as in: boggle-tui sheet -o week.html")
    if name and name.lower().endswith(_OTHER_FORMATS):
        raise InputError(
            f"a sheet is HTML, so {name!r} would not open; write -o week.html, "
            "and for a PDF open that in a browser and choose Print, then Save as PDF"
        )
    return choose_destination("-" if name is None else name, force=force, example="week.html")


def _title(text: str) -> str:
    """The text as a one-line title, with control characters spelled out.

    Raises `ArgumentTypeError` if it is longer than `LONGEST_TITLE`.
    """
    # Not all through `printable`, as emoji and some scripts need the invisible joiners.
    title = "".join(
        printable(char) if category(char) in ("Cc", "Cs") else char
        for char in " ".join(text.split())
    )
    if len(title) > LONGEST_TITLE:
        raise argparse.ArgumentTypeError(
            f"it has {len(title):,} characters, and a page has room for {LONGEST_TITLE}"
        )
    return title


def _by_reason(reasons: dict[str, str], spelling: dict[str, str]) -> list[str]:
    """One phrase for each reason why words were left out, such as `ox, be (under 3 letters)`.

    `reasons` maps each word to its reason, and `spelling` maps it to the way the teacher wrote it.
    """
    by_reason = defaultdict(list)
    for word, reason in reasons.items():
        by_reason[reason].append(spelling[word])
    return [f"{', '.join(words)} ({reason})" for reason, words in by_reason.items()]
