"""No walk, gyroscope or acceleration without gravity is read as what it is not."""

from itertools import product
from zlib import crc32

import numpy as np
import pytest

from jungle_motion.tools.logs.plausibility import Pull
from tests.tools.logs.misreading import LAYOUTS, MOVEMENTS, SCALES, try_one
from tests.tools.logs.support import G


@pytest.mark.parametrize("scale", SCALES)
def test_a_log_is_read_rightly_or_refused_with_its_true_scale_named(scale, tmp_path):
    signal, _, _, unit = SCALES[scale]
    for make, layout in product(MOVEMENTS, LAYOUTS):
        seed = crc32(f"{make.__name__} {scale} {layout}".encode())
        outcome = try_one(make, scale, layout, seed, tmp_path)
        if signal == "spin":
            assert outcome == "refused"
        elif scale == "g" or (unit and layout == "stated units"):
            assert outcome == "read", (make, layout)
        else:
            assert outcome == "advised", (make, layout)


@pytest.mark.parametrize("make", MOVEMENTS)
def test_only_gravity_passes_for_gravity(make):
    movements = [make(np.random.default_rng(seed)) for seed in range(100)]

    def passing(signal):
        return sum(Pull.of(signal(each), 1 / each.rate).is_gravity for each in movements)

    assert passing(lambda each: each.felt) >= 98
    assert passing(lambda each: each.spin) == 0
    assert passing(lambda each: each.linear * G) == 0
