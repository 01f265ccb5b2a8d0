"""The meter skips its search for a quiet hand, which must hide nothing."""

import numpy as np
import pytest

from jungle_motion.motion.meter import QUIET, SMOOTHING, SPAN, Meter

RATE = 100


@pytest.mark.parametrize("restlessness", [0.01, 0.03, 0.1])
def test_the_level_is_the_largest_change_wherever_that_is_not_quiet(restlessness):
    readings = np.random.default_rng(1).normal(0, restlessness, (2000, 3)).cumsum(axis=0)
    meter, means, loud = Meter(), [], 0
    for n, reading in enumerate(readings):
        meter.add(n / RATE, *reading)
        means.append(readings[: n + 1][-round(SMOOTHING * RATE) :].mean(axis=0))
        largest = np.linalg.norm(means[-round(SPAN * RATE) - 1 :] - means[-1], axis=1).max()
        if largest >= QUIET:
            loud += 1
            assert meter.level == pytest.approx(largest)
        else:
            assert meter.level <= largest + 1e-9
    assert loud or restlessness == 0.01
