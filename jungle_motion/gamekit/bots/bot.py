"""A bot at its seat: a mind, and the buttons or the arm that carry out its plans."""

from random import Random

from jungle_motion.devices import Device
from jungle_motion.events import Button, Control, Sample
from jungle_motion.gamekit.bots.arm import ACCELEROMETER, Arm
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.gamekit.kind import game_named
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.setup import Seat, Setup

_OF_THE_ARM = {
    Gesture.GRAB: Arm.swing,
    Gesture.SHAKE: Arm.pull,
    Gesture.STIR: Arm.pull,
    Gesture.BEAT: Arm.beat,
    Gesture.LEFT: Arm.roll_left,
    Gesture.RIGHT: Arm.roll_right,
}


def bot_device(name: str, swings: bool = False) -> Device:
    """A bot that swings sends raw samples; any other grabs with a button."""
    if swings:
        return Device(name, "bot", accelerometer=ACCELEROMETER, swings=True, lateness=0.5)
    return Device(name, "bot")


class Bot:
    def __init__(self, hand: int, seat: Seat, reflexes: Reflexes, setup: Setup) -> None:
        seed, mind = setup.seed, game_named(setup.game).mind
        self.mind = mind(hand, reflexes, Random(f"{seed} mind {hand}"), setup.house.screen_lag)
        self._controller = seat.controller
        self._arm = Arm(seat.controller, Random(f"{seed} arm {hand}")) if seat.swings else None

    @property
    def next_move(self) -> float:
        return self.mind.next_move

    def act(self, until: float) -> list[Button | Sample]:
        """All that the bot has done since the last call, in order."""
        events: list[Button | Sample] = []
        while (t := self.next_move) <= until:
            if self.mind.holds and self.mind.holds[0][0] == t:
                events.append(Button(t, self._controller, Control.FLIP, self.mind.holds.pop(0)[1]))
                continue
            t, gesture = self.mind.plans.pop(0)
            if self._arm:
                events += self._arm.samples(t)
            if self._arm and gesture in _OF_THE_ARM:
                _OF_THE_ARM[gesture](self._arm, t)
            else:
                control = Control.GRAB if gesture in (Gesture.GRAB, Gesture.RIGHT) else Control.FLIP
                events += [Button(t, self._controller, control, down) for down in (True, False)]
        if self._arm:
            events += self._arm.samples(until)
        return events
