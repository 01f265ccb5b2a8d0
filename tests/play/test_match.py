"""Nobody can hold a match up, and nobody is shut out of it."""

import pytest
from msgspec.structs import replace

from jungle_motion.events import Control, Lost
from jungle_motion.games.cards.board import Gathering
from jungle_motion.play.match.freezes import Freeze, FreezeWatch
from jungle_motion.play.match.lineup import line_up
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.rulings import Reason
from jungle_motion.tools.rejudging import rejudge
from tests.play.living_room import LivingRoom


def staged(room, *piles):
    setup = line_up(room.party, room.party.playing, room.store.settings, seed=1)
    match = room.evening.dealer.begin(replace(setup, staged=piles))
    room.until(lambda: isinstance(match.sight.phase, Playing))
    return match


def flip(room, *names):
    for name in names:
        room.until(lambda: isinstance(room.evening.match.sight.phase, Playing))
        room.press(name)
        room.wait(0.8)


@pytest.fixture
def room():
    room = LivingRoom()
    room.join("host", "guest")
    yield room
    room.evening.dealer.end_match()
    assert [rejudge(game).difference for game in room.evening.dealer.library.games()] == [None]


def test_a_guest_has_three_pauses_and_the_host_any_number(room):
    match, granted = staged(room, "1y", "4y"), []
    for name in ["guest"] * 4 + ["host"] * 4:
        granted.append(match.pause(name))
        room.wait(3)
        match.play_on()
    assert granted == [True] * 3 + [False] + [True] * 4


def test_an_owner_is_searched_for_and_comes_back_while_a_bot_stands_in(room):
    match = staged(room, "1y 4y 7y", "1o 10o 13o")
    room.lose("guest")
    room.until(lambda: match.stopped)
    match.stand_in()
    match.play_on()
    flip(room, "host")
    assert room.buttons.searching
    room.connect("guest")
    room.until(lambda: match.sight.seats[1].controller == "guest")
    (verdict,) = match.game.referee.ledger.verdicts
    assert (verdict.hand, verdict.stand_ins, room.buttons.searching) == (1, (1,), False)


def test_a_controller_that_keeps_dropping_stops_pausing_the_game(room):
    match, paused = staged(room, "1y", "4y"), []
    for _ in range(4):
        room.lose("guest")
        room.wait(3)
        paused.append(match.stopped)
        room.connect("guest")
        match.play_on()
        room.wait(3)
    assert paused == [True, True, True, False]
    assert match.sight.seats[1].bot


def test_two_on_one_cable_that_keeps_dropping_have_three_pauses_between_them(room):
    match, paused = staged(room, "1y", "4y"), []
    for _ in range(4):
        room.buttons.events.append(Lost(room.now, "host"))
        room.lose("guest")
        paused.append(match.paused)
        room.until(lambda: match.sight.halted or not match.paused)
        room.connect("host")
        room.connect("guest")
        match.play_on()
        room.until(lambda: not match.sight.halted)
    assert paused == [True, True, True, False]


def test_a_controller_that_is_lost_after_the_last_verdict_is_not_waited_for(room):
    match = staged(room, "1y", "1o 4o")
    loser = room.party.holding("guest").person
    flip(room, "host", "guest")
    room.press("host", Control.GRAB)
    room.until(lambda: match.ledger.table.over)
    room.lose("guest")
    room.until(lambda: match.over, patience=5)
    assert room.store.records.of(loser).games == 1


def test_an_undo_does_not_bench_someone_again_for_old_void_contests(room):
    match = staged(room, "1y 4y", "1o 1g")
    flip(room, "host", "guest")
    for _ in range(2):
        room.buttons.events.append(Lost(room.now, "guest"))
        room.connect("guest")
        room.press("host", Control.GRAB)
        room.until(lambda: isinstance(match.sight.phase, Gathering))
        room.wait(0.1)
        benched = bool(match.sight.seats[1].bot)
        room.press("guest")
        match.play_on()
        room.until(lambda: isinstance(match.sight.phase, Playing))
        room.wait(0.3)
        flip(room, "guest")
    assert benched
    room.press("host", Control.GRAB)
    room.until(lambda: isinstance(match.sight.phase, Gathering))
    match.pause("host")
    match.undo()
    assert match.agree_to_undo("host")
    room.wait(0.2)
    assert [v.reason for v in match.game.referee.ledger.verdicts] == [Reason.SIGNAL_LOST] * 2
    assert match.sight.seats[1].controller == "guest"


def test_the_host_can_leave_a_bot_in_their_own_seat(room):
    match = staged(room, "1y", "4y")
    match.pause("host")
    room.until(lambda: match.stopped)
    match.stand_in(0)
    room.press("host")  # on Play on
    match.play_on()
    room.wait(0.1)
    assert match.sight.seats[0].bot
    room.until(lambda: not match.sight.halted)
    room.press("host", Control.PAUSE)
    match.pause("host")
    room.wait(0.1)
    assert match.sight.seats[0].controller == "host"


def test_someone_who_left_gets_their_seat_back_by_pressing_a_button(room):
    match = staged(room, "1y", "4y")
    match.pause("host")
    match.stand_in(1)
    room.wait(1)
    assert match.sight.seats[1].bot
    room.press("guest")
    room.wait(0.1)
    assert match.sight.seats[1].controller == "guest"


@pytest.mark.parametrize(("seconds", "pauses"), [(0.5, False), (5, True)])
def test_a_freeze_decides_no_duel(room, seconds, pauses):
    match = staged(room, "1y 4y", "1o 7o")
    flip(room, "host", "guest")
    room.freeze = Freeze(room.now, long=pauses)
    room.now += seconds
    room.press("guest", Control.GRAB)
    room.wait(1)
    reasons = [verdict.reason for verdict in match.game.referee.ledger.verdicts]
    assert (reasons, match.stopped) == (([], True) if pauses else ([Reason.INTERRUPTED], False))


@pytest.mark.parametrize(
    ("own", "wall", "found"),
    [
        (0.1, 0.1, None),
        (0.1, -3600, None),  # The wall clock was set back.
        (0.5, 0.5, Freeze(7, long=False)),
        (2, 2, Freeze(7, long=True)),
        (0.02, 600, Freeze(7, long=True)),  # The laptop slept.
    ],
)
def test_a_freeze_is_noticed_by_either_clock(own, wall, found):
    watch = FreezeWatch(iter([1e9, 1e9 + wall]).__next__)
    assert (watch.check(7), watch.check(7 + own)) == (None, found)
