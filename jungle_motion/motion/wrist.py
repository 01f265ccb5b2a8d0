"""What the challenges ask of a swinging hand besides grabs and shakes: stirs, beats and rolls."""

from math import inf

from jungle_motion.motion.acts import Beat, RollLeft, RollRight, Stir, WristAct
from jungle_motion.motion.beats import Beats
from jungle_motion.motion.meter import GAP, Vector, towards
from jungle_motion.motion.rolls import Rolls

STIR_EVERY = 0.125  # seconds, for as long as the hand moves
_STIRRING = 0.35  # g on the meter. A hand that is held still stays well under this.

# These times are in seconds.
_GRAVITY_OVER = 0.5
_PUSH_OVER = 0.012
_POSE_OVER = 0.03


class Wrist:
    def __init__(self, hand: int) -> None:
        self._hand, self._beats, self._rolls = hand, Beats(), Rolls()
        self._seen = self._stirred = -inf
        self._gravity: Vector = (0.0, 0.0, 0.0)
        self._quick = self._pose = self._gravity

    def feed(self, t: float, reading: Vector, level: float, threshold: float) -> list[WristAct]:
        """`level` is the meter's, and `threshold` is the player's for a grab. All are in g."""
        acts: list[WristAct] = []
        if t < self._seen:
            return acts
        elapsed, self._seen = t - self._seen, t
        if elapsed > GAP:
            self._gravity = self._quick = self._pose = reading
        gravity = self._gravity = towards(self._gravity, reading, elapsed / _GRAVITY_OVER)
        x, y, z = self._quick = towards(self._quick, reading, elapsed / _PUSH_OVER)
        self._pose = towards(self._pose, reading, elapsed / _POSE_OVER)

        if level > _STIRRING and t - self._stirred >= STIR_EVERY:
            self._stirred = t
            acts.append(Stir(t, self._hand))
        push = x - gravity[0], y - gravity[1], z - gravity[2]
        if (onset := self._beats.feed(t, push, threshold)) is not None:
            acts.append(Beat(round(onset, 4), self._hand))
        if side := self._rolls.feed(t, self._pose):
            acts.append((RollRight if side > 0 else RollLeft)(t, self._hand))
        return acts
