"""Whether a player's controller is believed when it says how long ago they grabbed.

A phone stamps its own grabs, as Wi-Fi can hold them up, and a rewritten page can stamp them early.
No one stamp can be proved. But Wi-Fi is as bad while a verdict shows as it is in a duel.
"""

from bisect import bisect_left
from collections import deque
from math import ceil, inf, log
from statistics import median

from msgspec.structs import replace

from jungle_motion.events import Alive, Button, Sample

# These times are in seconds.
LATE_BY = 0.04  # A grab is late if it lags this much more than its link does between duels.
MOST_USUAL = 0.1  # A link that is always later than this may be feigning that too.
_EVERY = 0.025  # Between duels, the lag is noted for a moment in each so long.
_NOTED, _KEPT = 2400, 2000  # how many of those, and how many of the latest events

# The share of its grabs that an honest link is expected to bring late, at least and at most
_RARELY, _OFTEN = 0.05, 0.3
_MORE_OFTEN = 0.45  # A feigning link brings this much larger a share.
_PROOF = 6.5  # The logarithm of the odds. Three late grabs in a row on a good link pass it.


class Trust:
    """One player's, for the evening."""

    def __init__(self) -> None:
        self.doubted = False
        self.has_voided = False  # Their signal has voided a contest.
        self.late_grabs: set[float] = set()  # by their onsets; they win, but set no record
        self._evidence = 0.0
        self._usual = 0.0  # the lag between duels
        self._between_duels: deque[float] = deque(maxlen=_NOTED)
        self._lags: deque[tuple[float, float]] = deque(maxlen=_KEPT)  # by the time believed
        self._heard_to: dict[str, float] = {}  # by controller, as it claims
        self._sampled_to: dict[str, float] = {}  # and as the referee was told

    def believe(
        self, event: Sample | Alive | Button, after: float, now: float, idle_since: float
    ) -> Sample | Alive | Button:
        """The event as the referee is to hear it. It arrived between `after` and `now`.

        Nothing could be gained by lateness from `idle_since` on.
        """
        lag, name = max(0.0, after - event.t), event.controller
        if not isinstance(event, Button):
            self._note_the_link(max(self._heard_to.get(name, inf), idle_since), event.t, after)
            self._heard_to[name] = event.t
        if self.doubted and not isinstance(event, Alive):
            event = replace(event, t=max(event.t, now - self._usual))
        if self.doubted and isinstance(event, Sample):
            self._sampled_to[name] = event.t
        elif isinstance(event, Sample) and event.t < self._sampled_to.get(name, -inf):
            event = replace(event, t=self._sampled_to[name])  # Samples never run backwards.
        self._lags.append((event.t, lag))
        return event

    def weigh(self, onset: float, game_began: float) -> None:
        """Takes note of how late a grab was reported. Its onset is on the game's clock."""
        if not self._lags:
            return
        t = game_began + onset
        lag = min(self._lags, key=lambda each: (round(abs(each[0] - t), 3), -each[1]))[1]
        lags = sorted(self._between_duels) or [MOST_USUAL]
        if not self.doubted:  # It must not shift under a swing, whose samples go by it.
            self._usual = min(median(lags), MOST_USUAL)
        late = self._usual + LATE_BY
        if lag >= late:
            self.late_grabs.add(onset)
        honest = min(max(1 - bisect_left(lags, late) / len(lags), _RARELY), _OFTEN)
        feigned = honest + _MORE_OFTEN
        odds = feigned / honest if lag >= late else (1 - feigned) / (1 - honest)
        self._evidence = min(max(self._evidence + log(odds), 0.0), 2 * _PROOF)
        self.doubted = self._evidence > (0 if self.doubted else _PROOF)

    def _note_the_link(self, since: float, until: float, arrived: float) -> None:
        """How late a grab would have been at each moment that an event has just vouched for."""
        if since < until:
            steps = range(ceil(max(since, until - 1) / _EVERY), ceil(until / _EVERY))
            self._between_duels.extend(max(0.0, arrived - step * _EVERY) for step in steps)
