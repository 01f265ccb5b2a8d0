"""A token bucket, which limits a rate and yet allows a burst."""

from http import HTTPStatus
from math import inf

from jungle_motion.controllers.phones.messages import Refused


class Allowance:
    def __init__(self, per_second: float, burst: float) -> None:
        self._per_second, self._burst = per_second, burst
        self._left, self._counted = burst, -inf

    def spend(self, now: float, cost: float = 1) -> None:
        """Raises Refused if too little is left."""
        earned = max(0.0, now - self._counted) * self._per_second
        self._left, self._counted = min(self._burst, self._left + earned), now
        if self._left < cost:
            raise Refused(HTTPStatus.TOO_MANY_REQUESTS, "too many requests")
        self._left -= cost
