"""`doctor` on a computer whose detector is slower than its controllers."""

import time

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import Source
from jungle_motion.controllers.wiimote.protocol import devices
from jungle_motion.events import Connected, Sample
from jungle_motion.motion.hand_reader import HandReader
from jungle_motion.tools.doctor.findings import final_findings
from jungle_motion.tools.doctor.listening import listening


class Flood(Source):
    """Each poll has more samples than can be read before the next is due."""

    def __init__(self):
        self.polls = 0

    def poll(self):
        self.polls += 1
        samples = [Sample(self.polls + n / 100, "one", 128, 128, 154) for n in range(100)]
        return [Connected(0, devices.remote("one")), *samples] if self.polls == 1 else samples


def test_controllers_are_still_polled_and_every_sample_is_read_in_the_end(monkeypatch):
    flood, read = Flood(), []

    def slowly(_reader, event):
        time.sleep(0.002 if flood.polls < 5 else 0)
        read.append(event)
        return []

    monkeypatch.setattr(HandReader, "read", slowly)
    with listening(Hub([flood])) as listener:
        for _event in listener.listen(60):
            if flood.polls >= 5:
                break
        assert len(read) < 100
        (entry,) = final_findings(listener, listened=True)["controllers"]
    assert len(read) == entry["samples"] >= 500
