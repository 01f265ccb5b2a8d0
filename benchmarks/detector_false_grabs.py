"""A generated hour of everything but grabs, at the default sensitivity and at a child's."""

from collections import Counter
from math import remainder

import numpy as np
from detector_signals import POOR, Chop, Hand, cabled_swings, swings_in
from figures import Figures
from numpy.random import Generator, default_rng

from jungle_motion.motion.calibration import LOWEST_THRESHOLD, fitting_threshold
from jungle_motion.motion.clock import Floats
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.strokes import SHAPES

KINDS = ("tilt", "sip", "button jolt", "tap", "rumble", "tug")
EVERY = 3.0  # seconds
SPELLS, SPELL = 40, 90.0  # each in a new grip
CHILD = 1.2  # g
CHILDREN, GRABS_EACH = 50, 20
TURNS = 200  # of each kind


def spell(dice: Generator, kinds: tuple[str, str]) -> tuple[Floats, Floats]:
    """The samples of a disturbed hand, and of the neighbour on its cable."""
    hand, neighbour = Hand(dice, kinds[0]), Hand(dice, kinds[1])
    for n in range(round(SPELL / EVERY)):
        at = n * EVERY + dice.uniform(0.5, 0.6)
        match KINDS[n % len(KINDS)]:
            case "tilt":
                hand.tilt(at, dice.choice([-90, 90]), 0.4)
            case "sip":
                hand.tilt(at, 100, 0.8).tilt(at + 1.2, -100, 0.6)
            case "button jolt":
                hand.knock(at, 1, 0.03)
            case "tap":
                hand.knock(at, 3, 0.02)
            case "rumble":
                hand.rumble(at, 0.5, 0.5)
            case "tug":
                strength, shape = dice.uniform(2.5, 8), int(dice.integers(SHAPES))
                neighbour.swing(at, strength, shape)
                hand.swing(at + dice.uniform(0, 0.06), strength / 4, shape)
    return hand.record(SPELL, POOR), neighbour.record(SPELL, POOR)


def kind_at(t: float) -> str:
    return KINDS[int(t // EVERY) % len(KINDS)]


def false_grabs(hour: list[tuple[Floats, Floats]], threshold: float) -> Counter[str]:
    return Counter(kind_at(s.onset) for pair in hour for s in cabled_swings(pair, threshold)[0])


def child(dice: Generator, shape: int) -> tuple[float, int]:
    """The threshold after three practice grabs, and how many grabs it then catches."""

    def grabs(count: int) -> Floats:
        hand = Hand(dice, dice.choice(["remote", "nunchuk"]))
        for n in range(1, count + 1):
            hand.swing(2 * n, CHILD * dice.uniform(0.9, 1.1), shape)
        return hand.record(2 * count + 1, POOR)

    practice = swings_in(grabs(3), LOWEST_THRESHOLD)
    threshold = fitting_threshold(float(np.median([swing.strength for swing in practice])))
    swings = swings_in(grabs(GRABS_EACH), threshold)
    on_time = (s for s in swings if -0.02 < remainder(s.onset, 2) < 0.13)  # Noise can be early.
    return threshold, len({round(s.onset / 2) for s in on_time})


def turns_that_fire(dice: Generator) -> float:
    """A controller is turned over briskly, by an arm with under half the strength of a grab."""

    def turn(kind: Chop) -> Floats:
        how = dice.uniform(80, 160), dice.uniform(0.3, 0.8), int(dice.integers(SHAPES))
        return Hand(dice).chop(1, dice.uniform(0.3, 0.9), kind, *how).record(2.5, POOR)

    return float(np.mean([bool(swings_in(turn(kind))) for kind in Chop for _ in range(TURNS)]))


def main() -> None:
    figures, dice = Figures(), default_rng(1)
    pair = ("remote", "nunchuk")
    hour = [spell(dice, (pair[n % 2], pair[1 - n % 2])) for n in range(SPELLS)]
    figures.note("disturbances in the hour", SPELLS * SPELL / EVERY, "{:.0f}")
    figures.at_most("false grabs", false_grabs(hour, DEFAULT_THRESHOLD).total(), 0)
    usual = sum(len({*(s[np.linalg.norm(s[:, 1:], axis=1) > 2, 0] // EVERY)}) for s, _ in hour)
    figures.note("  a detector that fires at 2 g", usual)
    turns = turns_that_fire(default_rng(1))
    figures.at_most("brisk turns of the wrist that fire", turns, 0.03, "{:.1%}")

    thresholds, caught = zip(*(child(dice, n % SHAPES) for n in range(CHILDREN)), strict=True)
    share = 100 * sum(caught) / (CHILDREN * GRABS_EACH)
    figures.at_least("a child's 1.2 g grabs caught after calibration", share, 99, "{:.1f}%")
    figures.note("the lowest threshold that it set", min(thresholds), "{:.2f} g")
    fired = false_grabs(hour, min(thresholds))
    figures.note("false grabs in the hour at that threshold", fired.total())
    for kind in KINDS:
        figures.note(f"  {kind}", fired[kind])
    figures.finish()


if __name__ == "__main__":
    main()
