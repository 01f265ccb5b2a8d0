"""A bot at its seat: a mind, and the buttons or the arm that carry out its plans."""

from math import inf
from random import Random

from jungle_motion.controllers.bots.arm import Arm
from jungle_motion.controllers.bots.minds import Mind, Move, Wits
from jungle_motion.events import Button, Control, Sample
from jungle_motion.referee.setup import Seat


class Bot:
    def __init__(self, hand: int, seat: Seat, wits: Wits, seed: int) -> None:
        self.mind = Mind(hand, wits, Random(f"{seed} mind {hand}"))
        self._controller = seat.controller
        self._arm = Arm(seat.controller, Random(f"{seed} arm {hand}")) if seat.swings else None

    @property
    def next_move(self) -> float:
        return self.mind.plans[0].t if self.mind.plans else inf

    def act(self, until: float) -> list[Button | Sample]:
        """All that the bot has done since the last call, in order."""
        events: list[Button | Sample] = []
        while self.next_move <= until:
            t, move = self.mind.plans.pop(0)
            if self._arm:
                events += self._arm.samples(t)
            if self._arm and move is Move.GRAB:
                self._arm.swing(t)
            else:
                control = Control.A if move is Move.FLIP else Control.B
                events += [Button(t, self._controller, control, down) for down in (True, False)]
        if self._arm:
            events += self._arm.samples(until)
        return events
