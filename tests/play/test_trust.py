"""Which links are believed when they say how long ago a grab was made."""

from random import Random

import pytest

from jungle_motion.events import Alive, Button, Control, Sample
from jungle_motion.play.party.trust import Trust


class Link:
    def __init__(self):
        self.trust, self.t = Trust(), 0.0

    def between_duels(self, lag):
        began = self.t
        for _ in range(40):
            self.t += 0.05
            arrived = self.t + lag()
            self.trust.believe(Alive(self.t, "phone"), arrived, arrived, idle_since=began)

    def grab(self, lag):
        """Returns how far back its stamp was believed."""
        self.t += 1
        button, arrived = Button(self.t, "phone", Control.GRAB, True), self.t + lag
        onset = self.trust.believe(button, arrived, arrived, idle_since=self.t + 9).t
        self.trust.weigh(onset, 0.0)
        return arrived - onset


def test_the_fourth_late_grab_on_a_good_link_is_timed_by_its_arrival():
    link, believed = Link(), []
    for _ in range(4):
        link.between_duels(lambda: 0.01)
        believed.append(link.grab(0.3))
    assert believed[:3] == pytest.approx([0.3] * 3)
    assert believed[3] < 0.1
    assert len(link.trust.late_grabs) == 4


def test_a_link_that_mends_its_ways_is_believed_again():
    link = Link()
    link.between_duels(lambda: 0.01)
    doubted = [link.grab(lag) and link.trust.doubted for lag in [0.3] * 3 + [0.01] * 15]
    assert doubted[2:10] == [True] * 8
    assert not doubted[-1]


@pytest.mark.parametrize("stalled", [0.0, 0.1, 0.25])
def test_a_link_that_is_as_bad_between_duels_is_believed(stalled):
    link, dice = Link(), Random(1)

    def lag():
        return dice.uniform(0.005, 0.06) + (dice.random() < stalled) * dice.uniform(0, 0.4)

    for _ in range(60):
        link.between_duels(lag)
        link.grab(lag())
        assert not link.trust.doubted


def test_samples_keep_their_order_as_doubt_comes_and_goes():
    trust, times = Trust(), []
    for number, doubted in enumerate([False, True, True, False, False]):
        trust.doubted, t = doubted, number / 100
        times.append(trust.believe(Sample(t, "phone", 0, 0, 0), t + 0.3, t + 0.3, 0.0).t)
    assert times == sorted(times)
    assert times[1] > 0.2
