"""Does the first hand win? Generated duels, beside a detector that fires at 2 g."""

from collections.abc import Callable

import numpy as np
from detector_signals import CLEAN, POOR, Hand, Link, swings_in
from figures import Figures
from numpy.random import Generator, default_rng

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.strokes import SHAPES

DUELS = 1000
GAP = 0.01
BEGINS = 3.0  # by then the detector has as much of the link's clock as it uses
PERCENT, MS = "{:.1f}%", "{:.1f} ms"


def ours(samples: Floats) -> float:
    return next((swing.onset for swing in swings_in(samples)), np.nan)


def threshold(samples: Floats) -> float:
    over = np.linalg.norm(samples[:, 1:], axis=1) > 2
    return float(samples[over.argmax(), 0]) if over.any() else np.nan


def swing(dice: Generator, link: Link, shape: int, strength: float) -> Floats:
    hand = Hand(dice, dice.choice(["remote", "nunchuk"]))
    return hand.swing(BEGINS, strength, shape).record(BEGINS + 0.6, link)


def duels(link: Link, count: int, alike: bool = True) -> list[tuple[Floats, Floats]]:
    """A gentler and a stronger swing that begin together, each in its own grip and direction."""
    dice = default_rng(1)
    pairs = []
    for n in range(count):
        shape = n % SHAPES
        other = shape if alike else (shape + int(dice.integers(1, SHAPES))) % SHAPES
        gentle, strong = dice.uniform(2.2, 3.5), dice.uniform(3.5, 6)
        pairs.append((swing(dice, link, shape, gentle), swing(dice, link, other, strong)))
    return pairs


def head_starts(detector: Callable[[Floats], float], pairs: list[tuple[Floats, Floats]]) -> Floats:
    return np.array([detector(gentle) - detector(strong) for gentle, strong in pairs])


def right_order(errors: Floats, gap: float = GAP) -> float:
    """With either hand leading by `gap`. A missed swing is a wrong order."""
    return float(50 * (np.mean(errors < gap) + np.mean(-errors < gap)))


def main() -> None:
    figures = Figures()
    for name, link, target in (("clean link", CLEAN, 99), ("15 ms jitter, 2% loss", POOR, 97)):
        pairs = duels(link, DUELS)
        errors, usual = head_starts(ours, pairs), head_starts(threshold, pairs)
        figures.at_least(f"{name}: right order at 10 ms", right_order(errors), target, PERCENT)
        figures.note("  the threshold detector", right_order(usual), PERCENT)
        figures.note(f"{name}: the strong arm's head start", 1e3 * np.nanmedian(errors), MS)
        figures.note("  the threshold detector", 1e3 * np.nanmedian(usual), MS)
    for rate in (50, 200):
        errors = head_starts(ours, duels(Link(rate, POOR.jitter, POOR.loss), DUELS // 4))
        figures.note(f"that link at {rate} Hz: right order at 10 ms", right_order(errors), PERCENT)
    pairs = duels(CLEAN, DUELS // 2, alike=False)
    errors, usual = head_starts(ours, pairs), head_starts(threshold, pairs)
    for gap in (0.01, 0.04):
        name = f"unlike shapes, clean link: right order at {1e3 * gap:.0f} ms"
        figures.note(name, right_order(errors, gap), PERCENT)
        figures.note("  the threshold detector", right_order(usual, gap), PERCENT)
    figures.finish()


if __name__ == "__main__":
    main()
