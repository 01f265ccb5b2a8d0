"""A scenario's notation for a dead heat (rule 8), which the referee settles and the rules play."""

import re

from jungle_motion.motion.acts import Grab
from jungle_motion.referee.dead_heat import fastest_first

_HAND = re.compile(r"([1-8])(?: fingers ([0-9]))?(?: pitch (-?[0-9]{1,2}))?")


def settle_heat(move: str) -> str:
    """Turns `heat 1, 2 fingers 1` into `grab 2 1`, and leaves any other move as it is."""
    verb, _, hands = " ".join(move.split()).partition(" ")
    if verb != "heat":
        return move
    grabs = [_grab(hand.strip()) for hand in hands.split(",")]
    order, _tiebreak = fastest_first(grabs, lambda grab: grab.t, "12345678", seed=0)
    return "grab " + " ".join(str(grab.hand + 1) for grab in order)


def _grab(text: str) -> Grab:
    found = _HAND.fullmatch(text)
    if not found:
        raise ValueError("write a dead heat as `heat 1 fingers 2, 3 fingers 2 pitch -20`")
    hand, fingers, pitch = map(int, found.groups("0"))
    return Grab(0.0, hand - 1, 0.0, fingers, pitch)
