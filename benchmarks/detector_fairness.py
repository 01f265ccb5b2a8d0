"""Does the first hand win? Generated duels, beside two simpler detectors."""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from detector_signals import CLEAN, POOR, SENSORS, Chop, Hand, Link, swings_in
from figures import Figures
from numpy.random import Generator, default_rng

from jungle_motion.motion.clock import Floats
from jungle_motion.motion.strokes import SHAPES

DUELS = 500
GAP = 0.01
BEGINS = 3.0  # By then the detector has as much of the link's clock as it uses.
ENDS = BEGINS + 0.6
PERCENT, MS = "{:.1f}%", "{:.1f} ms"

Detector = Callable[[Floats], float]
Pairs = list[tuple[Floats, Floats]]

# What a sly or restless hand may do in the moments before its swing
BEFOREHAND: dict[str, Callable[[Hand, Generator], Hand]] = {
    "fidgeting by 0.3 g": lambda hand, _: hand.fidget(0, 0.3, ENDS),
    "tilting by 60°": lambda hand, dice: hand.tilt(BEGINS - dice.uniform(0.35, 0.5), 60, 0.4),
    "a twitch of 1.2 g": lambda hand, dice: hand.swing(
        BEGINS - dice.uniform(0.3, 0.6), 1.2, int(dice.integers(SHAPES))
    ),
    "wagging by 0.7 g": lambda hand, _: hand.fidget(BEGINS - 0.6, 0.7, 0.6),
    "stirring by 0.7 g": lambda hand, _: hand.stir(BEGINS - 0.6, 0.7, 0.6, 2.5),
}


def ours(samples: Floats) -> float:
    return next((swing.onset for swing in swings_in(samples)), np.nan)


def share_of_peak(samples: Floats) -> float:
    """The fair baseline: the first crossing of 30% of the swing's own peak, between samples.

    It sees the whole recording, and is told that there is one swing and when the hand was at rest.
    """
    times, readings = samples[:, 0], samples[:, 1:]
    rest = readings[(times > BEGINS - 0.9) & (times < BEGINS - 0.6)].mean(axis=0)
    motion = readings - rest
    sizes = np.linalg.norm(motion[:-2] + motion[1:-1] + motion[2:], axis=1)
    level = 0.3 * sizes.max()
    over = max(1, int(np.argmax(sizes > level)))
    return float(np.interp(level, sizes[over - 1 : over + 1], times[over : over + 2]))


def threshold(samples: Floats) -> float:
    """The usual way: fire when the acceleration passes 2 g."""
    over = np.linalg.norm(samples[:, 1:], axis=1) > 2
    return float(samples[over.argmax(), 0]) if over.any() else np.nan


BASELINES = {"  30% of its own peak": share_of_peak, "  a threshold of 2 g": threshold}


def duels(link: Link, count: int, alike: bool = True) -> Pairs:
    """A gentler and a stronger swing that begin together, each in its own grip and direction."""
    dice = default_rng(1)

    def swing(shape: int, strength: float) -> Floats:
        hand = Hand(dice, dice.choice(["remote", "nunchuk"]))
        return hand.swing(BEGINS, strength, shape).record(ENDS, link)

    pairs = []
    for n in range(count):
        shape = n % SHAPES
        other = shape if alike else (shape + int(dice.integers(1, SHAPES))) % SHAPES
        pairs.append((swing(shape, dice.uniform(2.2, 3.5)), swing(other, dice.uniform(3.5, 6))))
    return pairs


def head_starts(detector: Detector, pairs: Pairs) -> Floats:
    """How much sooner the second of each pair is timed than the first."""
    return np.array([detector(first) - detector(second) for first, second in pairs])


def right_order(errors: Floats, gap: float = GAP) -> float:
    """With either hand leading by `gap`. A missed swing is a wrong order."""
    return float(50 * (np.mean(errors < gap) + np.mean(-errors < gap)))


def note_baselines(figures: Figures, pairs: Pairs, gap: float = GAP) -> None:
    for name, baseline in BASELINES.items():
        figures.note(name, right_order(head_starts(baseline, pairs), gap), PERCENT)


def gentle_against_strong(figures: Figures) -> None:
    for name, link, count, target in (
        ("clean link", CLEAN, DUELS, 99),
        ("15 ms jitter, 2% loss", POOR, DUELS, 97),
        ("that link at 50 Hz", Link(50, POOR.jitter, POOR.loss), DUELS // 2, 97),
        ("that link at 250 Hz", Link(250, POOR.jitter, POOR.loss), DUELS // 2, 97),
    ):
        pairs = duels(link, count)
        errors = head_starts(ours, pairs)
        figures.at_least(f"{name}: right order at 10 ms", right_order(errors), target, PERCENT)
        note_baselines(figures, pairs)
        figures.note("  the strong arm's head start", 1e3 * np.nanmedian(errors), MS)


def unlike_shapes(figures: Figures) -> None:
    pairs = duels(CLEAN, DUELS, alike=False)
    errors = head_starts(ours, pairs)
    for gap in (0.01, 0.04):
        name = f"unlike shapes, clean link: right order at {1e3 * gap:.0f} ms"
        figures.note(name, right_order(errors, gap), PERCENT)
        note_baselines(figures, pairs, gap)


def against_a_key(figures: Figures) -> None:
    """A key is timed as it is pressed, so a swing loses whatever it is timed after its start."""
    lags = np.array([ours(samples) - BEGINS for pair in duels(CLEAN, 100) for samples in pair])
    by_shape = np.median(lags.reshape(-1, SHAPES, 2), axis=(0, 2))
    figures.at_least("the sharpest shape is timed after its start by", 1e3 * min(by_shape), 0, MS)
    figures.note("  the softest", 1e3 * max(by_shape), MS)


def chops(figures: Figures) -> None:
    """A gentler and a stronger arm, each with its own grip, turn of the wrist and pace."""
    dice = default_rng(1)

    def chop(kind: Chop, shape: int, strength: float) -> Floats:
        turn = dice.uniform(80, 160), dice.uniform(0.25, 0.45)
        hand = Hand(dice, dice.choice(["remote", "nunchuk"]))
        return hand.chop(BEGINS, strength, kind, *turn, shape).record(BEGINS + 1)

    for kind in Chop:
        pairs = [
            (chop(kind, shape, dice.uniform(2.2, 3.5)), chop(kind, shape, dice.uniform(3.5, 6)))
            for shape in (n % SHAPES for n in range(DUELS))
        ]
        errors = head_starts(ours, pairs)
        name = f"chops {kind}: right order at 20 ms"
        figures.at_least(name, right_order(errors, 0.02), 98, PERCENT)
        figures.note("  duels in which one was missed", 100 * np.isnan(errors).mean(), PERCENT)
        note_baselines(figures, pairs, 0.02)


def controllers(figures: Figures) -> None:
    """The same swing through each sensor, on the poor link. The hardest clip a DualShock too."""
    dice = default_rng(1)
    strengths = dice.uniform(2.2, 10, DUELS // 2)

    def onset(kind: str, strength: float, shape: int) -> float:
        link = CLEAN if kind == "phone" else POOR  # A phone stamps its own samples.
        return ours(Hand(dice, kind).swing(BEGINS, strength, shape).record(ENDS, link))

    onsets = {
        kind: np.array([onset(kind, g, n % SHAPES) for n, g in enumerate(strengths)])
        for kind in SENSORS
    }
    for one, other in combinations(SENSORS, 2):
        name, errors = f"{one} v {other}", onsets[one] - onsets[other]
        bias = 1e3 * abs(np.nanmedian(errors))
        if other == "phone":  # Its readings are stale when stamped, so it is promised only 20 ms.
            figures.note(f"{name}: bias", bias, MS)
            figures.note("  right order at 10 ms", right_order(errors), PERCENT)
            figures.at_least("  right order at 20 ms", right_order(errors, 0.02), 97, PERCENT)
        else:
            figures.at_most(f"{name}: bias", bias, 3, MS)
            figures.at_least("  right order at 10 ms", right_order(errors), 97, PERCENT)


def moving_beforehand(figures: Figures) -> None:
    for name, move in BEFOREHAND.items():
        dice, pairs = default_rng(1), []
        for n in range(DUELS // 5):
            swing = BEGINS, dice.uniform(2.4, 4.5), n % SHAPES
            still, moving = Hand(dice).swing(*swing), move(Hand(dice), dice).swing(*swing)
            pairs.append((still.record(ENDS), moving.record(ENDS)))
        early, usual = (100 * np.mean(head_starts(d, pairs) > 0.02) for d in (ours, share_of_peak))
        figures.note(f"after {name}: timed over 20 ms early", early, PERCENT)
        figures.note("  30% of its own peak", usual, PERCENT)


def main() -> None:
    figures = Figures()
    controllers(figures)
    gentle_against_strong(figures)
    unlike_shapes(figures)
    against_a_key(figures)
    chops(figures)
    moving_beforehand(figures)
    figures.finish()


if __name__ == "__main__":
    main()
