"""Turns a phone's own time into the game's.

A report cannot arrive before it is sent, which bounds the offset between the clocks from above. A
reply bounds it from below in the same way. The quickest trip each way gives the tightest bounds,
and the offset is taken to lie half-way between them.
"""

from collections import deque
from math import inf

WINDOW = 15.0  # Over this many seconds, a drift of 100 ppm comes to 1.5 ms.
LONGEST_TRIP = 0.04  # A phone that feigns a slow link can date its grabs back by no more.

_SLEW = 0.01  # The offset moves by at most this many seconds a second.
_SETTLING = 2.0  # For this many seconds the estimate is too rough to be worth following smoothly.
_SLACK = 0.01  # Browsers blur their clocks, and drift adds to that.


class ClockJumped(Exception):
    """No single offset explains the stamps: the phone has slept, or it lies."""


class PhoneClock:
    def __init__(self) -> None:
        self.offset = 0.0  # The game's time is the phone's plus this.
        self._upper = _RecentLeast()
        self._lower_negated = _RecentLeast()
        self._first, self._latest = inf, -inf

    @property
    def round_trip(self) -> float:
        """The quickest of late, in seconds. It is infinite until a reply has been echoed."""
        return self._upper.value + self._lower_negated.value

    def observe(self, sent: float, arrived: float, echo: tuple[float, float] | None) -> None:
        """`echo` is when the game sent some earlier reply, and when the phone heard it."""
        self._upper.add(arrived, arrived - sent)
        if echo:
            replied, heard = echo
            self._lower_negated.add(arrived, heard - replied)
        if self.round_trip < -_SLACK:
            raise ClockJumped
        upper, trip = self._upper.value, min(max(self.round_trip / 2, 0.0), LONGEST_TRIP)
        self._first = min(self._first, arrived)
        step = inf if arrived < self._first + _SETTLING else _SLEW * (arrived - self._latest)
        self.offset += min(max(upper - trip - self.offset, -step), step)
        # An offset beyond the bounds is known to be wrong, so that much is mended at once.
        self.offset = min(max(self.offset, upper - 2 * trip), upper)
        self._latest = arrived


class _RecentLeast:
    """The least value of the last WINDOW seconds."""

    def __init__(self) -> None:
        self._rising: deque[tuple[float, float]] = deque()

    @property
    def value(self) -> float:
        return self._rising[0][1] if self._rising else inf

    def add(self, t: float, value: float) -> None:
        while self._rising and self._rising[-1][1] >= value:
            self._rising.pop()
        self._rising.append((t, value))
        while self._rising[0][0] < t - WINDOW:
            self._rising.popleft()
