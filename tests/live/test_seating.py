"""Names, seats, pauses and the scoring rule, on a `Room` with no network."""

import pytest

from boggle_tui.engine import InputError
from boggle_tui.live import first_revision, seating
from boggle_tui.live.limits import Limits
from boggle_tui.live.protocol import Guess, Hello, Refusal, RefusedError, encode
from boggle_tui.live.room import Room
from boggle_tui.live.views import Views
from boggle_tui.play.match import Goal
from boggle_tui.play.players import Player
from boggle_tui.play.scoring import CLASSIC, LARGE_ROOM
from boggle_tui.play.verdicts import Verdict
from tests.helpers import FakeTime
from tests.live.rooms import dealt, until

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


class Table(Room):
    def __init__(self, language="en", rounds=None):
        self.time = FakeTime()
        super().__init__(language, Goal(rounds), Limits(), self.time)

    def join(self, name, token="", wants="summary", revision=2):
        return seating.admit(self, Hello(1, "", name, token, wants, revision))

    def begin(self, *rivals):
        self.start(dealt(*rivals))
        self.end_phase()

    def enter_words(self, seat, words):
        for word in words.split():
            self.guess(seat, Guess(self.round_number, seat.acknowledged + 1, word))

    def finish(self):
        self.end_phase()
        self.end_phase()

    def play(self, lists):
        self.begin()
        for seat, words in lists.items():
            self.enter_words(seat, words)
        self.finish()

    def told(self, seat, wants="summary"):
        return Views(self).state(seat, wants)

    def told_in_revision_1(self, seat):
        return first_revision.state(self.told(seat, "record"), self.seats)


@pytest.fixture
def room():
    return Table()


@pytest.mark.parametrize(
    ("typed", "shown", "plain"),
    [
        ("👩\u200d💻 Mia", "👩\u200d💻 Mia", "👩💻 Mia"),
        ("\U0001fa77 Zoe", "\U0001fa77 Zoe", "Zoe"),
        (f"{SCOTLAND} Isla", f"{SCOTLAND} Isla", "🏴 Isla"),
        ("علی\u200cرضا", "علی\u200cرضا", "علیرضا"),
        ("\u202eAnn\x07 \u200b Lee", "Ann Lee", "Ann Lee"),
        ("\U0001fa77", "\U0001fa77", "Guest"),
        ("\u200d", "Guest", "Guest"),
    ],
)
def test_a_name_is_as_typed_and_plainer_for_revision_1(room, typed, shown, plain):
    seat = room.join(typed)
    assert room.told(seat).name == shown
    assert room.told_in_revision_1(seat).names == [plain]


@pytest.mark.parametrize(
    ("language", "name", "problem"),
    [
        *(("en", name, "unfit") for name in ("Big FUCK", "f.u.c.k", "MrShit99", "sh\u200dit")),
        ("fr", "gros con", "unfit"),
        ("fr", "shit", "unfit"),
        *(("en", name, "") for name in ("Cassandra", "Dickson", "Con", "Scunthorpe")),
        ("en", "ann", "taken"),
    ],
)
def test_a_name_that_is_unfit_or_taken_is_asked_for_again(language, name, problem):
    room = Table(language)
    room.join("Ann")
    state = room.told(room.join(name))
    assert state.room.name_problem == problem
    assert state.name == {"unfit": "Guest", "taken": "ann 2", "": name}[problem]


def test_a_guest_changes_their_name_between_rounds_and_keeps_the_total(room):
    ann, _ = room.join("Anm"), room.join("Bob")
    room.play({ann: "plate"})
    room.play({ann: "pear"})
    seating.ask_for_name(room, ann, "bob")
    assert ann.name_problem == "taken"
    seating.ask_for_name(room, ann, "Ann")
    assert room.match.totals == {"Ann": 3, "Bob": 0}
    room.begin()
    seating.ask_for_name(room, ann, "Other")
    assert ann.name == "Ann"


def test_a_rename_reaches_revision_1_with_the_next_round_and_no_new_field_does(room):
    old = room.join("Old", wants="record", revision=1)
    room.play({old: "plate"})
    seating.rename(room, old, "New")
    room.join("Old")
    state = room.told_in_revision_1(old)
    assert state.names == ["Old", "Old 2"]
    assert [one.name for one in state.record.lists] == ["Old"]
    assert [it for it in ("room", "standings", "scoring") if f'"{it}"' in encode(state)] == []
    room.begin()
    assert room.told_in_revision_1(old).names == ["New", "Old"]


def test_a_hello_that_comes_twice_gets_one_seat(room):
    assert room.join("Bea", "a" * 32) is room.join("Bea", "a" * 32)


def test_whoever_left_comes_back_under_any_case_or_can_be_removed(room):
    bob = room.join("Bob", wants="record")
    room.play({bob: "plate"})
    seating.leave(room, bob)
    assert room.join("bob", wants="record") is bob
    seating.leave(room, bob)
    room.play({room.join("Ann"): "tin"})
    assert room.match.totals == {"Bob": 2, "Ann": 1}
    seating.remove(room, room.seats.named("Bob"))
    assert room.match.totals == {"Ann": 1}


@pytest.mark.parametrize("rounds_between", [0, 1, 2])
def test_an_undone_removal_gives_back_the_seat_and_the_total(room, rounds_between):
    ann, bob = room.join("Ann"), room.join("Bob")
    room.play({ann: "tin", bob: "plate"})
    room.play({bob: "strain"})
    seating.remove(room, bob)
    with pytest.raises(RefusedError, match=Refusal.REMOVED.cause):
        room.join("Bob", bob.token)
    for _ in range(rounds_between):
        room.play({})
    seating.undo_removal(room)
    assert room.join("Bob", bob.token) is bob
    assert room.match.totals == {"Bob": 5, "Ann": 1}


def test_a_newcomer_takes_over_an_absent_seat_in_the_middle_of_a_round(room):
    ann = room.join("Ann")
    room.play({ann: "strain"})
    room.begin()
    room.enter_words(ann, "plate")
    again = room.join("Ann")
    room.enter_words(again, "plate tin")
    with pytest.raises(InputError, match="Ann is here"):
        seating.give_seat(room, ann, again)
    ann.connected = False
    seating.give_seat(room, ann, again)
    room.finish()
    assert room.match.totals == {"Ann": 6}
    assert list(room.seats) == [again]
    assert not again.late


def test_a_pause_stops_the_clock_and_the_rivals(room):
    room.join("Ann")
    room.begin(Player("Keen", "rival", {"tin": Verdict.FOUND}, times=[50]))
    room.time.passes(30)
    room.set_paused(True)
    room.time.passes(1000)
    assert not room.advance()
    room.set_paused(False)
    assert room.time_left == 150
    assert [one.words for one in room.scores()] == [0, 0]


def test_the_round_ends_when_all_are_done_and_rivals_keep_their_time(room):
    ann, bob = room.join("Ann"), room.join("Bob")
    room.begin(Player("Keen", "rival", {"tin": Verdict.FOUND}, times=[50]))
    ann.done = True
    assert not room.advance()
    bob.done = True
    assert room.advance()
    room.end_phase()
    assert room.match.totals["Keen"] == 1


@pytest.mark.parametrize(("revision", "with_seven"), [(2, CLASSIC), (1, LARGE_ROOM)])
def test_the_rule_is_fixed_for_a_match_unless_a_terminal_scores_for_itself(revision, with_seven):
    room = Table(rounds=2)
    first, *_ = (room.join(name, wants="record", revision=revision) for name in "ABCDEF")
    room.begin()
    room.join("Seventh")
    room.enter_words(first, "tin")
    room.finish()
    assert room.round.scoring == with_seven
    assert room.told(first).room.scoring == with_seven.name
    room.play({})
    room.play({})
    assert room.round.scoring == LARGE_ROOM


def test_a_guest_who_missed_the_last_round_is_told_the_totals():
    room = Table(rounds=1)
    ann, bob = room.join("Ann"), room.join("Bob")
    bob.connected = False
    room.play({ann: "plate"})
    standing = room.told(bob).room.standing
    assert standing.over
    assert [(row.name, row.points) for row in standing.totals] == [("Ann", 2)]


async def test_somebody_who_goes_when_asked_for_another_name_leaves_the_lobby(night):
    host = await night.open()
    await night.seated("Mia")
    second = await night.seated("Mia", revision=2)
    assert "Mia 2" in host.seats
    await second.connection.close(1001)
    await until(lambda: host.seats == {"Mia": True})
