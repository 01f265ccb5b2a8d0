"""Puts grabs in order, and settles dead heats (rule 8). Seats play no part in it."""

from collections.abc import Callable, Iterable, Sequence
from random import Random

from jungle_motion.motion.acts import Grab
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Tiebreak

Clock = Callable[[Grab], float]
EXACT = 1e-7  # times are sums of rounded floats


def fastest_first(
    grabs: Iterable[Grab], time: Clock, controllers: Sequence[str], seed: int
) -> tuple[list[Grab], Tiebreak | None]:
    """The order, and what decided its first place if that was a dead heat."""
    left, order, tiebreaks = list(grabs), [], []
    while left:
        grab, tiebreak = _fastest(left, time, controllers, seed)
        left.remove(grab)
        order.append(grab)
        tiebreaks.append(tiebreak)
    return order, tiebreaks[0]


def _fastest(
    grabs: list[Grab], time: Clock, controllers: Sequence[str], seed: int
) -> tuple[Grab, Tiebreak | None]:
    heat = _least(grabs, time, within=timing.DEAD_HEAT)
    if len(heat) == 1:
        return heat[0], None
    heat = _least(heat, lambda grab: -grab.fingers)
    if len(heat) == 1:
        return heat[0], Tiebreak.FINGERS
    heat = [grab for grab in heat if not any(_below(other, grab) for other in heat)]
    if len(heat) == 1:
        return heat[0], Tiebreak.LOWER
    heat = _least(heat, time)
    if len(heat) == 1:
        return heat[0], Tiebreak.EARLIER

    def lot(grab: Grab) -> float:
        return Random(f"{seed} {grab.t:.4f} {controllers[grab.hand]}").random()

    return min(heat, key=lot), Tiebreak.DRAW


def _least(grabs: list[Grab], measure: Clock, within: float = 0.0) -> list[Grab]:
    limit = min(map(measure, grabs)) + within + EXACT
    return [grab for grab in grabs if measure(grab) <= limit]


def _below(one: Grab, other: Grab) -> bool:
    """A button has no angle, so it is neither above nor below."""
    if one.pitch is None or other.pitch is None:
        return False
    return one.pitch <= other.pitch - timing.LOWER_BY
