"""Offers a lighter sensitivity to someone whose swing was too soft for a match."""

from dataclasses import dataclass
from math import inf

from jungle_motion.events import Button
from jungle_motion.motion.acts import Why
from jungle_motion.motion.calibration import fitting_threshold
from jungle_motion.motion.hand_reader import flips
from jungle_motion.referee.sight import AnySight, Playing

STANDS_FOR = 15.0  # seconds
HOLD = 0.8  # Holding flip for this many seconds accepts it.


@dataclass
class _Offer:
    threshold: float
    until: float = inf  # It shows only once it cannot give a match away.
    held_since: float = inf


class Offers:
    def __init__(self) -> None:
        self._offers: dict[int, _Offer] = {}
        self._seen: dict[int, float] = {}

    def showing(self, now: float) -> dict[int, float]:
        """By hand, how far its player has got in accepting, from 0 to 1."""
        return {
            hand: min(max(now - offer.held_since, 0) / HOLD, 1)
            for hand, offer in self._offers.items()
            if offer.until < inf
        }

    def watch(self, sight: AnySight) -> None:
        may_grab, now = sight.board.may_grab, sight.now
        for swing in sight.set_aside:
            hand = swing.hand
            if swing.why is Why.TOO_SOFT and self._seen.get(hand) != swing.t:
                self._seen[hand], lighter = swing.t, fitting_threshold(swing.strength)
                if hand in may_grab and lighter < (sight.seats[hand].threshold or 0):
                    self._offers[hand] = _Offer(lighter)
        for hand, offer in list(self._offers.items()):
            if offer.until == inf and not (hand in may_grab and isinstance(sight.phase, Playing)):
                offer.until = now + STANDS_FOR
            elif now > offer.until:
                del self._offers[hand]

    def hear(self, hand: int, button: Button, now: float) -> None:
        if (offer := self._offers.get(hand)) and flips(button.control, swings=True):
            offer.held_since = now if button.down and offer.until < inf else inf

    def take_accepted(self, now: float) -> dict[int, float]:
        """The new threshold of each hand that has just accepted."""
        hands = [hand for hand, share in self.showing(now).items() if share == 1]
        return {hand: self._offers.pop(hand).threshold for hand in hands}
