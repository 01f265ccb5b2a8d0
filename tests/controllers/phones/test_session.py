"""A phone's reports turned into events, on a clock that the test moves."""

from itertools import pairwise
from random import Random

import pytest

from jungle_motion.controllers.phones.clock import LONGEST_TRIP, PhoneClock
from jungle_motion.controllers.phones.messages import Join, Motion, Refused, Report, Touch
from jungle_motion.controllers.phones.roster import MOST_PHONES, Roster
from jungle_motion.controllers.phones.session import GIVE_UP, POOR_FOR
from jungle_motion.controllers.source import Asking, Choice, Rumble, SeatStatus
from jungle_motion.events import Alive, Button, Connected, Lost, Sample
from jungle_motion.language import Phrase
from jungle_motion.motion.meter import GAP

TRIP, AHEAD = 0.005, 700.0


class Line:
    """One phone, whose clock is AHEAD of the game's. Tests give times on the game's."""

    def __init__(self, rate_hz=None):
        self.roster, self.t = Roster(), 100.0
        self.reply = self.roster.join("secret", Join(self.roster.code, rate_hz), self.t)
        self.run(3)
        self.name = self.events()[0].controller

    def report(self, *inputs, delay=TRIP, first=None):
        echo = (self.reply.clock, self.reply.clock + TRIP + AHEAD)
        first = self.reply.taken if first is None else first
        report = Report(self.reply.session, self.t + AHEAD, self.t + AHEAD, first, [*inputs], echo)
        self.reply = self.roster.report("secret", report, self.t + delay)

    def run(self, seconds):
        for _ in range(round(seconds * 30)):
            self.t += 1 / 30
            self.report()

    def events(self, kind=object):
        return [event for event in self.roster.poll(self.t) if isinstance(event, kind)]


def touch(t, down=True):
    return Touch(t + AHEAD, "grab", down)


def test_a_press_that_was_held_up_keeps_its_own_time():
    line = Line()
    pressed, line.t = line.t + 0.01, line.t + 0.02
    line.report(touch(pressed), delay=0.3)
    assert [event.t for event in line.events(Button)] == [pytest.approx(pressed, abs=1e-4)]


def test_an_input_that_is_sent_again_counts_once():
    line = Line(rate_hz=60)
    samples = [Motion(line.t + AHEAD + n / 60, n, 0, 1000) for n in range(1, 5)]
    for count in (2, 4, 4):
        line.t = samples[count - 1].t - AHEAD + 0.001
        line.report(*samples[:count], first=0)
    assert [sample.x for sample in line.events(Sample)] == [1, 2, 3, 4]


def test_a_report_that_was_overtaken_changes_nothing():
    line = Line()
    press = touch(line.t + 0.01)
    line.t += 0.06
    line.report(press)
    line.events()
    line.t -= 0.03
    line.report(press, first=0, delay=0.1)
    assert (line.events(), line.reply.taken) == ([], 1)


def test_a_report_that_skips_inputs_is_refused():
    with pytest.raises(Refused, match="missing"):
        Line().report(first=1)


def test_a_tapping_phone_vouches_for_the_time_that_lost_reports_covered():
    line = Line()
    line.run(0.1)
    line.t += 0.6
    line.report()
    stamps = [event.t for event in line.events(Alive)]
    assert max(later - earlier for earlier, later in pairwise(stamps)) < GAP
    assert stamps[-1] == pytest.approx(line.t, abs=1e-4)


def test_a_stall_past_the_referees_patience_leaves_a_gap_and_no_stuck_button():
    line = Line()
    line.t += 0.03
    line.report(touch(line.t))
    last = line.events()[-1].t
    stalled, line.t = line.t, line.t + 1.05
    line.report(touch(stalled + 0.01, down=False), touch(stalled + 0.02))
    events = line.events()
    assert [event.down for event in events if isinstance(event, Button)] == [False]
    assert min(event.t for event in events) > last + GAP


def test_a_poor_link_shows_before_it_would_void_a_duel_and_then_clears():
    line = Line()
    for stall, poor in ((0.3, False), (0.5, True)):
        line.t += stall
        line.report()
        assert line.reply.poor == poor
    assert line.roster.poor_links(line.t) == [line.name]
    line.run(POOR_FOR + 0.1)
    assert line.roster.poor_links(line.t) == []


def test_a_silent_phone_lets_go_is_lost_and_comes_back_under_its_name():
    line = Line()
    line.t += 0.03
    line.report(touch(line.t))
    line.events()
    line.t += GIVE_UP + 0.1
    assert [type(event) for event in line.events()] == [Button, Lost]
    with pytest.raises(Refused, match="over"):
        line.report()
    line.roster.join("secret", Join("", 60), line.t)
    (back,) = line.events(Connected)
    assert (back.controller, back.device.swings) == (line.name, True)


def test_a_seated_phone_that_sleeps_outlasts_passers_by():
    line = Line()
    line.roster.give(line.name, SeatStatus(0))
    for number in range(2 * MOST_PHONES):
        line.t += GIVE_UP + 1
        line.events()
        line.roster.join(f"passer-by {number}", Join(line.roster.code), line.t)
    assert len(line.roster.controllers()) == MOST_PHONES
    assert line.name in line.roster.controllers()


def test_a_newcomer_waits_when_all_who_sleep_have_seats():
    roster = Roster()
    for number in range(MOST_PHONES):
        roster.join(f"guest {number}", Join(roster.code), 0)
    for name in roster.controllers():
        roster.give(name, SeatStatus(0))
    roster.poll(GIVE_UP + 1)
    with pytest.raises(Refused, match="too many phones"):
        roster.join("newcomer", Join(roster.code), GIVE_UP + 1)


def test_an_older_tab_cannot_take_over_while_a_newer_one_plays():
    roster = Roster()
    roster.join("secret", Join(roster.code, claimed=2), 0)
    with pytest.raises(Refused, match="newer tab"):
        roster.join("secret", Join("", claimed=1), 1)
    roster.poll(GIVE_UP + 1)
    assert roster.join("secret", Join("", claimed=1), GIVE_UP + 1)


def test_feedback_goes_out_with_the_next_reply():
    line = Line()
    line.roster.give(line.name, SeatStatus(2, cards=9, turn=True))
    line.roster.give(line.name, Rumble(0.2))
    line.run(0.04)
    assert (line.reply.seat["cards"], line.reply.rumble) == (9, (1, 0.2))


@pytest.mark.parametrize(
    ("language", "line", "label"),
    [("fr", "Tigre va retourner", "Retourner"), ("de", "Tiger flips next", "Flip")],
)
def test_a_status_is_said_in_the_phones_own_language(language, line, label):
    roster, phrase = Roster(), Phrase("{animal} flips next", animal=Phrase("tiger"))
    roster.join("secret", Join(roster.code), 0)
    asking = Asking(phrase, (Choice(0, Phrase("Flip")), Choice(1, "Flip")), 0)
    roster.give(*roster.controllers(), SeatStatus(line=phrase, notice=phrase, asking=asking))
    seat = roster.join("secret", Join("", language=language), 1).seat
    assert seat["line"] == seat["notice"] == seat["asking"]["text"] == line
    assert [choice["label"] for choice in seat["asking"]["choices"]] == [label, "Flip"]


@pytest.mark.parametrize("drift", [-1e-4, 1e-4])
def test_the_offset_follows_a_drifting_clock_through_uneven_delay(drift):
    dice, clock, errors = Random(1), PhoneClock(), []
    for tick in range(30 * 120):
        t = tick / 30
        offset = 1000 + drift * t
        replied = t - dice.uniform(0.005, 0.06)
        clock.observe(t - offset, t + dice.uniform(0.005, 0.06), (replied, t - offset))
        errors.append(abs(clock.offset - offset))
    assert max(errors[30 * 10 :]) < 0.002


def test_feigning_a_slow_way_back_dates_nothing_far_back():
    clock = PhoneClock()
    for tick in range(300):
        clock.observe(tick / 30, tick / 30, (tick / 30 - 0.9, tick / 30))
    assert clock.offset == pytest.approx(-LONGEST_TRIP)


def test_a_slow_start_is_forgotten_with_the_first_quick_trip():
    clock = PhoneClock()
    for tick in range(120):
        t = tick / 30
        clock.observe(t - 0.4, t, (t - 0.5, t - 0.495))
    clock.observe(4.0, 4.005, None)
    assert abs(clock.offset) <= 0.005
