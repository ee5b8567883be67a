"""From the options to the `Settings` that they describe, with a clear error for any that clash."""

from dataclasses import replace
from itertools import chain

from boggle_tui.cli.options import Options
from boggle_tui.engine import InputError, Lexicon, Tray, parse_board
from boggle_tui.engine.dice import Dice, read_dice
from boggle_tui.language import catalogue
from boggle_tui.language.english import ENGLISH
from boggle_tui.language.model import Language
from boggle_tui.lines.streams import warn
from boggle_tui.play.match import Goal
from boggle_tui.play.modes import MODES
from boggle_tui.play.players import Skill
from boggle_tui.play.scoring import FRIENDLY, TOGETHER
from boggle_tui.play.vocabulary import read_own_words
from boggle_tui.session.choices import RIVAL_SEATS, Choices
from boggle_tui.session.request import ORDINARY, Request
from boggle_tui.session.settings import Settings
from boggle_tui.session.system_language import screen_code
from boggle_tui.text.formatting import listed

BOARD_AND_RULES = (
    *("board", "size", "older_dice", "lone_q", "dice"),
    *("min_length", "deal", "mode", "time"),
)
"""The options that a daily board or a code leaves no room for."""

_OLDER_DICE = "4x4 older"


def without_board_and_rules(options: Options, why: str) -> Options:
    """A copy of the options in which those that choose a board or rules have their defaults.

    Each such option that was given gets a warning on standard error, with `why` as the reason.
    """
    dropped = [name for name in options.given() if name in BOARD_AND_RULES]
    for name in dropped:
        warn(f"--{name.replace('_', '-')} is ignored: {why}")
    return replace(options, **{name: getattr(Options, name) for name in dropped})


def requested_board(options: Options) -> Request:
    """A request for the board of `--board`, or else for an ordinary round.

    A doubtful board gets a warning on standard error, and a bad one raises `InputError`.
    """
    if options.board is None:
        return ORDINARY
    alphabet = catalogue.language(options.lang or ENGLISH.code).alphabet
    return Request.chosen(parse_board(options.board, warn=warn, alphabet=alphabet))


def in_saved_language(first: Request, options: Options, saved: Choices) -> Request:
    """The request, with any `--board` read again by the capitals of the saved language."""
    if options.lang or options.board is None or first.origin != "chosen":
        return first
    alphabet = catalogue.language(saved.language).alphabet
    tray = parse_board(options.board, warn=lambda note: None, alphabet=alphabet)
    return first._replace(tray=tray)


def read_settings(
    options: Options, saved: Choices | None = None, first: Request = ORDINARY
) -> Settings:
    """The settings for this run: the `saved` choices, or the defaults, overruled by the options.

    It reads the player's own dice and word files, and warns on standard error of problems in them.
    A file that can't be used, or options that clash, raise `InputError`. If the `first` round has a
    given board, later boards are of its size, where the language has such dice and the options name
    no others.
    """
    board = first.tray
    saved = saved or Choices()
    own_dice = _own_dice(options, catalogue.language(options.lang or saved.language))
    choices = _with_board_options(saved, options, board)
    settings = Settings(
        choices,
        own_dice=own_dice,
        min_length=options.min_length,
        seed=options.seed,
        own_faces=tuple({*chain(*own_dice or (), board.faces if board else ())}),
        lone_q=options.lone_q,
        players=options.players,
        name=options.name or "",
        goal=Goal(options.rounds, options.to),
    )
    own_words = None
    if options.words is not None:
        own_words = read_own_words(options.words, settings.language, warn)
    if own_dice or own_words:
        _warn_of_alphabets(own_dice, board, own_words, settings.language)
    choices = _with_round_options(choices, options, first)
    return replace(settings, choices=choices, own_words=own_words, skills=_skills(options))


def check_scoring(settings: Settings, options: Options, *, hosting: bool) -> None:
    """Raise `InputError` if the scoring options don't suit this game.

    `--scoring together` needs `hosting`, and `--beginner` and `--expert` must name somebody who is
    playing.
    """
    if options.scoring == TOGETHER.name and not hosting:
        raise InputError("--scoring together is for a room: use it with boggle-tui host")
    playing = listed(settings.contestants)
    known = {name.casefold() for name in settings.contestants}
    for name in (*(options.beginner or ()), *(options.expert or ())):
        if name.casefold() not in known:
            advice = "guests choose their own levels" if hosting else f"choose from {playing}"
            raise InputError(f"nobody here is called {name!r}: {advice}")


def _skills(options: Options) -> dict[str, Skill]:
    beginners, experts = (
        {it.casefold() for it in names or ()} for names in (options.beginner, options.expert)
    )
    if both := beginners & experts:
        raise InputError(f"{min(both)!r} can't be a beginner and an expert too")
    if (beginners or experts) and options.scoring not in (None, FRIENDLY.name):
        raise InputError(f"levels are for --scoring friendly, and not {options.scoring}")
    return {name: "beginner" if name in beginners else "expert" for name in beginners | experts}


def _own_dice(options: Options, language: Language) -> Dice | None:
    if options.dice is None:
        return None
    dice = read_dice(options.dice, language.alphabet, warn)
    if options.older_dice:
        raise InputError("--older-dice and --dice each name a set of dice: give one of them")
    if options.size and len(dice) != int(options.size) ** 2:
        raise InputError(
            f"--size {options.size} doesn't fit the {len(dice)} dice of {options.dice}"
        )
    return dice


def _with_board_options(saved: Choices, options: Options, board: Tray | None) -> Choices:
    """The saved choices with the language, dice set and density that the options ask for.

    If they ask for no dice set, the size of any given `board` picks it. Raises `InputError` if
    `--older-dice` doesn't suit the language or the size.
    """
    choices = saved.changed({"language": options.lang or saved.language})
    dice_sets = choices.options("dice_set")
    if options.older_dice and _OLDER_DICE not in dice_sets:
        raise InputError(f"--older-dice are English, and the language is {choices.language}")
    if options.older_dice and options.size not in (None, "4"):
        raise InputError(f"--older-dice are for 4x4, not for --size {options.size}")
    wanted = (
        options.older_dice and _OLDER_DICE,
        options.size and f"{options.size}x{options.size}",
        board and f"{board.rows}x{board.columns}",
    )
    dice_set = next((str(name) for name in wanted if name in dice_sets), choices.dice_set)
    return choices.changed({"dice_set": dice_set, "density": options.deal or choices.density})


def _with_round_options(choices: Choices, options: Options, first: Request) -> Choices:
    """The choices with the mode, time, rivals, scoring and looks that the options ask for.

    Saved rivals are dropped if friends play, or if `first` is a challenge. Options that clash raise
    `InputError`.
    """
    rivals = options.rival or []
    if options.mode and options.time and not MODES[options.mode].timed:
        raise InputError(f"--time needs a clock, and --mode {options.mode} has none")
    if rivals and options.mode and MODES[options.mode].to_the_last_word:
        raise InputError(f"--rival is for a race, and --mode {options.mode} is played without one")
    if len(rivals) > len(RIVAL_SEATS):
        raise InputError(f"{len(rivals)} rivals are too many: three at most")
    if options.mode or options.time:
        clock = {"mode": options.mode or "classic", "timer": str(options.time or "standard")}
        choices = choices.changed(clock)
    # Friends play each other, unless this run asks for rivals too.
    if rivals or options.players or first.challenge is not None:
        choices = choices.with_rivals(rivals)
    if options.scoring or options.beginner or options.expert:
        choices = choices.changed({"scoring": options.scoring or FRIENDLY.name})
    letters = "text" if options.text_dice else choices.letters
    screens = screen_code(options.screen_lang) if options.screen_lang else choices.screens
    theme = options.theme or choices.theme
    return choices.changed({"letters": letters, "theme": theme, "screens": screens})


def _warn_of_alphabets(
    dice: Dice | None, board: Tray | None, words: Lexicon | None, language: Language
) -> None:
    """Warn on standard error if the dice are in Latin letters and the words are not.

    It also warns of dice in another alphabet than the language's if `words` is None, which stands
    for the shipped words. A `board` is looked at in place of the dice.
    """
    faces = board.faces if board else [face for die in dice or language.dice("4x4") for face in die]
    latin_faces = any(face.isascii() and face.isalpha() for face in faces)
    # The words are sorted, so any that start with a Latin letter come first.
    latin_words = language.alphabet.is_latin if words is None else next(iter(words))[0].isascii()
    if words is None and latin_words and not latin_faces:
        warn("the shipped words are in Latin letters: give --words in the alphabet of these dice")
    elif latin_faces and not latin_words:
        warn("the dice have Latin letters: give --dice in the alphabet of these words")
