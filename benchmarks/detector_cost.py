"""What 16 streams at 100 Hz cost, and whether an hour's samples leave anything behind."""

import gc
import sys
import time
import tracemalloc

from detector_signals import POOR, Hand
from figures import Figures
from numpy.random import Generator, default_rng

from jungle_motion.motion.detector import GrabDetector
from jungle_motion.motion.strokes import SHAPES

STREAMS = 16
MINUTE = 60.0

Rows = list[list[float]]


def minute(dice: Generator, swing_every: float | None) -> Rows:
    hand = Hand(dice)
    if swing_every:
        for n in range(int(MINUTE / swing_every)):
            hand.swing(n * swing_every + dice.uniform(0.5, 0.6), dice.uniform(2.5, 5), n % SHAPES)
    rows: Rows = hand.record(MINUTE - POOR.jitter, POOR).tolist()
    return rows


def cabled(count: int) -> list[GrabDetector]:
    detectors = [GrabDetector() for _ in range(count)]
    for remote, nunchuk in zip(detectors[::2], detectors[1::2], strict=True):
        remote.cable_to(nunchuk)
    return detectors


def share_of_a_core(streams: list[Rows]) -> float:
    detectors = cabled(len(streams))
    arrivals = [(row, d) for d, rows in zip(detectors, streams, strict=True) for row in rows]
    arrivals.sort(key=lambda arrival: arrival[0][0])
    began = time.process_time()
    for row, detector in arrivals:
        detector.feed(*row)
    return (time.process_time() - began) / MINUTE


def memory_by_minute(rows: Rows) -> list[int]:
    """Bytes that one cabled pair holds, at the end of each minute of an hour."""
    gc.collect()  # This empties the lists of spare tuples, whose reuse would go uncounted.
    tracemalloc.start()
    detectors = cabled(2)
    held: list[int] = []
    for n in range(60):
        for t, x, y, z in rows:
            for detector in detectors:
                detector.feed(t + n * MINUTE, x, y, z)
        gc.collect()
        sys._clear_type_cache()  # Python keeps up to 4096 attribute names that it has looked up
        held.append(tracemalloc.get_traced_memory()[0] - sys.getsizeof(held))
    tracemalloc.stop()
    return held


def main() -> None:
    figures, dice = Figures(), default_rng(1)
    resting = [minute(dice, None) for _ in range(STREAMS)]
    each = share_of_a_core(resting) * MINUTE / sum(map(len, resting))
    figures.note("one sample at rest", 1e6 * each, "{:.1f} µs")
    share = share_of_a_core([minute(dice, 5) for _ in range(STREAMS)])
    figures.at_most("16 streams, each swinging every 5 s: share of a core", share, 0.05, "{:.1%}")
    held = memory_by_minute(minute(dice, 10))
    figures.note("memory of a remote and its Nunchuk", held[-1] / 1024, "{:.0f} KiB")
    figures.at_most("memory after an hour, over that after 5 minutes", held[-1] / held[4], 1.05)
    figures.finish()


if __name__ == "__main__":
    main()
