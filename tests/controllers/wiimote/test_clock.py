"""The wall clock steps; the times of events do not."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from jungle_motion.controllers.wiimote.libcwiid import cwiid_link
from tests.controllers.wiimote.support import needs_libcwiid


class Clocks:
    def __init__(self):
        self.steady, self.offset = 100.0, 1.8e9

    def stamp(self):
        """A report arrives, 10 ms on: its stamp, and its true time."""
        self.steady += 0.01
        return self.steady + self.offset, self.steady


@pytest.mark.parametrize("step", [3600, -3600, 0.5, -0.5])
@pytest.mark.parametrize("when", range(7))
def test_a_step_at_any_point_of_a_batch_moves_no_stamp(step, when, monkeypatch):
    clocks = Clocks()
    monkeypatch.setattr(cwiid_link, "now", lambda: clocks.steady)
    link_clock = cwiid_link.LinkClock(lambda: clocks.steady + clocks.offset)
    queue = []
    for batch in range(5):
        for moment in range(7):
            if (batch, moment) == (1, when):
                clocks.offset += step
            if moment == 4:  # later reports wait for the next batch
                taken, queue = queue, []
            queue.append(clocks.stamp())
        link_clock.look()
        converted = [link_clock.convert(stamp) for stamp, _ in taken]
        assert converted == pytest.approx([true for _, true in taken], abs=1e-5)


# Steps the wall clock of one process, libcwiid's threads included.
SHIM = """
#define _GNU_SOURCE
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>
volatile int stepped;
int clock_gettime(clockid_t clock, struct timespec *t) {
    int result = syscall(SYS_clock_gettime, clock, t);
    if (clock == CLOCK_REALTIME) t->tv_sec += stepped;
    return result;
}
"""
STEPPING = """
import ctypes, json, time
from jungle_motion.events import Sample
from tests.controllers.wiimote.support import listening

with listening() as room:
    remote, walls = room.radio.add(), []
    for seconds in (0, 3600, -7200):
        ctypes.c_int.in_dll(ctypes.CDLL(None), "stepped").value = seconds
        walls.append(time.time())
        room.streams(remote.hand, 10)
    remote.drop()
    room.down(remote.hand)
stamps = [sample.t for sample in room.of(remote.hand, Sample)]
print(json.dumps([walls, stamps, remote.hand.sent[-len(stamps) :]]))
"""


@needs_libcwiid
@pytest.mark.skipif(not shutil.which("cc"), reason="about Linux: needs `sudo apt install gcc`")
def test_steps_of_the_clock_that_libcwiid_reads(tmp_path):
    shim = tmp_path / "shim.so"
    build = ["cc", "-shared", "-fPIC", "-x", "c", "-", "-o", shim]
    subprocess.run(build, input=SHIM, text=True, check=True)
    output = subprocess.check_output(
        [sys.executable, "-c", STEPPING],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "LD_PRELOAD": str(shim)},
    )
    (first, second, third), stamps, sent = json.loads(output)
    assert second - first > 3000 and third - first < -7000
    assert stamps == sorted(set(stamps))  # none was merely clamped
    assert stamps == pytest.approx(sent, abs=0.7)
