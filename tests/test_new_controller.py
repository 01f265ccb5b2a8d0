"""A new controller that swings needs only this file. docs/architecture.md walks through it."""

from jungle_motion.controllers.source import Source
from jungle_motion.devices import Accelerometer, ButtonNames, Device
from jungle_motion.events import Button, Connected, Control, Lost, Sample
from jungle_motion.motion.acts import Why
from jungle_motion.motion.strokes import stroke
from jungle_motion.rules.rulings import Reason
from jungle_motion.tools.rejudging import rejudge
from tests.ui.couch import couch

SENSOR = Accelerometer(zero=(0, 0, 0), one=(2048, 2048, 2048), range_g=16, rate_hz=200)
WAND = Device(
    "wand-1",
    kind="wand",
    buttons=ButtonNames(flip="Star"),
    accelerometer=SENSOR,
    swings=True,
    lateness=0.1,
    remedy="Wave the wand.",
)


class Wands(Source):
    def __init__(self, clock):
        self._clock, self._events = clock, []
        self._sampled = None  # It is None while the wand is off.
        self._swing = (0.0, 0.0)

    def poll(self):
        while self._sampled and self._sampled + 1 / SENSOR.rate_hz <= self._clock():
            t = self._sampled = self._sampled + 1 / SENSOR.rate_hz
            began, strength = self._swing
            counts = SENSOR.to_counts(0, strength * stroke(t - began), 1)
            self._events.append(Sample(t, WAND.controller, *counts))
        events, self._events = self._events, []
        return events

    # The rest stands for the player's hand.

    def switch_on(self):
        self._sampled = self._clock()
        self._events.append(Connected(self._clock(), WAND))

    def switch_off(self):
        self._sampled = None
        self._events.append(Lost(self._clock(), WAND.controller))

    def press(self, down=(True, False)):
        self._events += [Button(self._clock(), WAND.controller, Control.FLIP, d) for d in down]

    def swing(self, strength):
        self._swing = (self._clock(), strength)


def join(sofa):
    sofa.hub.add(wand := Wands(sofa.clock))
    wand.switch_on()
    for _ in range(2):  # The second press puts the safety picture away.
        wand.press()
        sofa.wait(3.5)
    sofa.keys("z")
    return wand


def show_a_match(sofa, wand):
    """The loser of the last duel flips first."""
    while not sofa.scene.sight.board.may_grab or not sofa.playing:
        wand.press()
        sofa.keys("z")
        sofa.wait(0.25)
    sofa.wait(0.2)


def test_a_new_kind_of_controller_joins_calibrates_wins_is_lost_returns_and_replays():
    with couch() as sofa:
        wand = join(sofa)
        player = sofa.party.holding("wand-1")
        sofa.choose("Calibrate")
        for _ in range(3):
            sofa.wait(2)
            wand.swing(2.0)
        sofa.wait(1)
        assert 1.1 < player.threshold < 1.3

        sofa.deal("1y 4y 7y", "1o 4o 10o")
        show_a_match(sofa, wand)
        wand.swing(25)  # from -12 g to 12 g, which no byte could hold
        sofa.wait(0.2)
        sofa.keys("x")
        sofa.until(lambda: sofa.verdicts)

        wand.switch_off()
        sofa.until(lambda: sofa.scene.pause)
        assert "Wave the wand." in sofa.screen
        wand.switch_on()
        sofa.wait(0.1)
        sofa.choose("Play on")
        show_a_match(sofa, wand)
        wand.swing(1.5)
        sofa.until(lambda: len(sofa.verdicts) == 2)
        verdicts = sofa.verdicts
    assert [(verdict.reason, verdict.hand) for verdict in verdicts] == [(Reason.MATCH, 0)] * 2
    (recording,) = sofa.evening.dealer.library.games()
    referee, difference = rejudge(recording)
    assert (referee.ledger.verdicts, difference) == (verdicts, None)
    assert max(each.y for each in recording.records() if isinstance(each, Sample)) > 2**14


def test_a_swing_that_was_too_soft_for_a_match_earns_a_lighter_sensitivity():
    with couch() as sofa:
        wand = join(sofa)
        sofa.deal("1y 4y 7y", "1o 4o 10o")
        show_a_match(sofa, wand)
        wand.swing(1.3)
        sofa.wait(1)
        assert [each.why for each in sofa.scene.sight.set_aside] == [Why.TOO_SOFT]
        assert not sofa.scene.display_state().offers  # It would give the match away.
        sofa.keys("x")
        sofa.until(lambda: sofa.scene.display_state().offers)
        wand.press(down=[True])
        sofa.wait(1)
        wand.press(down=[False])
        show_a_match(sofa, wand)
        wand.swing(1.3)
        sofa.until(lambda: len(sofa.verdicts) == 2)
        assert [verdict.hand for verdict in sofa.verdicts] == [1, 0]
        assert sofa.party.holding("wand-1").threshold == 0.8
    assert rejudge(sofa.evening.dealer.library.games()[0]).difference is None
