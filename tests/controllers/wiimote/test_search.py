"""How much air time the search takes, and how soon it finds a remote, on a made-up clock."""

from itertools import count

import pytest

from jungle_motion.controllers.wiimote.linux.radio import (
    GENERAL_INQUIRY,
    INQUIRY_SECONDS,
    LIMITED_INQUIRY,
    Adapter,
    Power,
    Sighting,
)
from jungle_motion.controllers.wiimote.search import Search

CLONE = Sighting("00:19:1D:00:00:02", 0x002504)
TICK = 0.04


class Air:
    """A clone answers only a limited inquiry that began after its 1+2, and only after `delay`."""

    def __init__(self, pressed_at=1e9, delay=0.0, links=("a remote",)):
        self.t, self.inquiries = 0.0, []
        self._pressed_at, self._delay = pressed_at, delay
        self.adapters = [Adapter("hci0", "", Power.UP, links), Adapter("hci1", "", Power.UP, ())]
        self.search = Search(self, lambda: self.t)

    def inquire(self, adapter, code, enough):
        began = self.t
        for ticks in count():
            self.t = began + ticks * TICK
            if self.t >= began + INQUIRY_SECONDS or enough():
                break
            if code == LIMITED_INQUIRY and self._pressed_at <= began <= self.t - self._delay:
                yield CLONE
        self.inquiries.append((adapter.name, code, self.t - began))

    def round(self):
        self.search.note_links(self.adapters)
        self.t += self.search.rest_left()
        return self.search.inquire(self.adapters, lambda _: True, lambda: False)[1]

    def searched(self):
        return sum(seconds for *_, seconds in self.inquiries)


def test_from_the_first_link_on_searching_never_takes_more_than_two_fifths_of_the_time():
    air = Air(links=())
    air.round()
    air.adapters[0] = air.adapters[0]._replace(links=("a remote",))
    linked_at, air.inquiries = air.t, []
    for _ in range(20):
        air.round()
        assert air.searched() / (air.t - linked_at) <= 0.4
    assert {name for name, *_ in air.inquiries} == {"hci0", "hci1"}


@pytest.mark.parametrize("links", [(), ("a remote",)], ids=["alone", "beside another"])
@pytest.mark.parametrize("delay", [0, INQUIRY_SECONDS - 2 * TICK], ids=["prompt", "slow"])
def test_a_clone_is_found_within_ten_seconds_whenever_it_is_pressed(links, delay):
    for tenths in range(300):
        air = Air(pressed_at := tenths / 10 + 0.001, delay, links)
        while not air.round():
            pass
        assert air.t - pressed_at < 10


def test_with_nothing_connected_there_is_no_rest_and_the_general_inquiry_has_its_turn():
    air = Air(links=())
    for _ in range(8):
        air.round()
    assert air.searched() == pytest.approx(air.t)
    assert {code for _, code, _ in air.inquiries} == {LIMITED_INQUIRY, GENERAL_INQUIRY}


def test_a_remote_that_never_connects_cuts_only_one_inquiry_short():
    air = Air(pressed_at=0)
    assert [air.round() for _ in range(3)] == [[CLONE]] * 3
    assert [seconds > 2.5 for *_, seconds in air.inquiries] == [False, True, True]
