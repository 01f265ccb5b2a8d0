"""Does the first hand win, whatever its Wi-Fi? Eight phones swing, through real sockets.

Four have a good link and four a bad one, and four generated remotes swing beside them. In each
round half of the hands start 20 ms after the rest. Every early hand is paired with every late one,
and a swing that was not detected counts as out of order.
"""

import argparse
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import nan
from random import Random

import numpy as np
from detector_signals import POOR, Hand, swings_in
from figures import Figures
from phone_signals import BAD, GOOD, Stroke, streaming

from jungle_motion.controllers.phones.source import Phones
from jungle_motion.events import Connected, Sample, now
from jungle_motion.motion.acts import Grab
from jungle_motion.motion.clock import Floats
from jungle_motion.motion.hand_reader import HandReader
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.strokes import SHAPES

GAP, ROUND, WARM_UP = 0.02, 1.5, 30.0
GOOD_LINKS, BAD_LINKS, PHONES, REMOTES = range(4), range(4, 8), range(8), range(8, 12)


def plan(start: float, rounds: int) -> list[list[Stroke]]:
    """By hand. A round's strokes share a shape: comparing shapes is the detector's own matter."""
    dice, hands = Random(1), REMOTES.stop
    strokes: list[list[Stroke]] = [[] for _ in range(hands)]
    for number in range(rounds):
        at, late = start + number * ROUND + dice.uniform(0, 0.1), dice.sample(range(hands), 6)
        for hand, own in enumerate(strokes):
            own.append(Stroke(at + GAP * (hand in late), dice.uniform(2.6, 4.2), number % SHAPES))
    return strokes


def listen(phones: Phones, until: float) -> tuple[list[list[float]], list[list[float]]]:
    """Each phone's onsets: by its stamps, and by when the sample that held each one arrived."""
    readers: dict[str, HandReader] = {}
    samples = defaultdict[str, list[tuple[float, float]]](list)
    onsets, arrivals = (defaultdict[str, list[float]](list) for _ in range(2))
    while now() < until:
        time.sleep(0.002)
        events, polled = phones.poll(), now()
        for event in events:
            if isinstance(event, Connected):
                readers[event.controller] = HandReader(event.device, DEFAULT_THRESHOLD)
            elif isinstance(event, Sample):
                samples[event.controller].append((event.t, polled))
                for act in readers[event.controller].read(event):
                    if isinstance(act, Grab):
                        heard = samples[event.controller]
                        onsets[event.controller].append(act.t)
                        arrivals[event.controller].append(heard[bisect_left(heard, (act.t,))][1])
    names = phones.roster.controllers()
    return [onsets[name] for name in names], [arrivals[name] for name in names]


def remote_onsets(strokes: Sequence[Stroke], seed: int) -> list[float]:
    hand, start = Hand(np.random.default_rng(seed)), strokes[0].at - 5
    for at, strength, shape in strokes:
        hand.swing(at - start, strength, shape, direction=np.array([0.0, 1.0, 0.0]))
    return [
        start + swing.onset for swing in swings_in(hand.record(strokes[-1].at - start + 2, POOR))
    ]


def by_round(strokes: Sequence[Stroke], times: Sequence[float]) -> list[float]:
    return [next((t for t in times if at - 0.1 < t < at + 1), nan) for at, *_ in strokes]


def in_order(true: Floats, judged: Floats, some: range, others: range) -> float:
    right = [
        (np.sign(judged[a] - judged[b]) == np.sign(true[a] - true[b]))[true[a] != true[b]]
        for a, b in product(some, others)
    ]
    return float(np.concatenate(right).mean())


def bias(true: Floats, judged: Floats, some: range, others: range) -> float:
    errors = judged - true
    return 1000 * abs(float(np.nanmean(errors[some]) - np.nanmean(errors[others])))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    strokes = plan(now() + WARM_UP, parser.parse_args().rounds)
    with streaming([(GOOD if n in GOOD_LINKS else BAD, strokes[n]) for n in PHONES]) as phones:
        onsets, arrivals = listen(phones, strokes[0][-1].at + 2)
    remotes = [remote_onsets(strokes[n], n) for n in REMOTES]
    true = np.array([[stroke.at for stroke in own] for own in strokes])
    stamped, arrived = (
        np.array(list(map(by_round, strokes, [*times, *remotes]))) for times in (onsets, arrivals)
    )

    figures = Figures()
    figures.note("Swings by phones", true[PHONES].size, "{:,}")
    figures.note("  not detected", np.isnan(stamped[PHONES]).sum(), "{}")
    for name, some, others in (
        ("two bad links", BAD_LINKS, BAD_LINKS),
        ("a bad link and a good one", BAD_LINKS, GOOD_LINKS),
        ("a bad link and a remote", BAD_LINKS, REMOTES),
        ("a good link and a remote", GOOD_LINKS, REMOTES),
    ):
        figures.at_least(f"In order, {name}", in_order(true, stamped, some, others), 0.97, "{:.1%}")
        figures.note("  by arrival", in_order(true, arrived, some, others), "{:.1%}")
        if some != others:
            figures.at_most(f"Bias, {name}, ms", bias(true, stamped, some, others), 5, "{:.1f}")
            figures.note("  by arrival", bias(true, arrived, some, others), "{:.1f}")
    figures.finish()


if __name__ == "__main__":
    main()
