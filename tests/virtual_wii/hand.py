"""The buttons and accelerometer of a virtual remote or Nunchuk, as a script works them."""

import random
from collections import deque

from jungle_motion.devices import Accelerometer
from jungle_motion.events import Control, now
from jungle_motion.motion.strokes import STROKE_SECONDS, stroke

NOISE = 0.015  # g


class VirtualHand:
    """Any thread may work it."""

    def __init__(self, controller: str, calibration: bytes) -> None:
        self.controller = controller  # as in events
        self.sent: list[float] = []  # when each sample left
        self.held: frozenset[Control] = frozenset()  # as last reported
        x0, y0, z0, _, x1, y1, z1 = calibration[:7]
        self._sensor = Accelerometer((x0, y0, z0), (x1, y1, z1), range_g=5, rate_hz=100)
        self._changes: deque[tuple[Control, bool]] = deque()
        self._swings: list[tuple[float, float, int]] = []
        self._noise = random.Random(controller)

    def press(self, control: Control) -> None:
        """On a Nunchuk, a direction pushes the stick."""
        self._changes.append((control, True))

    def release(self, control: Control) -> None:
        self._changes.append((control, False))

    def tap(self, control: Control) -> None:
        self.press(control)
        self.release(control)

    def swing(self, at: float | None = None, strength: float = 3.0, shape: int = 0) -> None:
        """One of `motion.strokes`, of `strength` g, that begins at an `events.now()` time."""
        unfinished = [swing for swing in self._swings if swing[0] + STROKE_SECONDS > now()]
        self._swings = [*unfinished, (now() if at is None else at, strength, shape)]

    def buttons(self) -> frozenset[Control]:
        """One change for each report, so that the briefest tap is seen."""
        if self._changes:
            control, down = self._changes.popleft()
            self.held = self.held | {control} if down else self.held - {control}
        return self.held

    def feels(self, t: float) -> tuple[float, float, float]:
        """In g: held level, and swung forwards. A test may put another movement in its place."""
        return 0, sum(strength * stroke(t - at, shape) for at, strength, shape in self._swings), 1

    def acceleration(self, t: float) -> bytes:
        counts = self._sensor.to_counts(*(self._noise.gauss(g, NOISE) for g in self.feels(t)))
        return bytes(min(max(count, 0), 255) for count in counts)
