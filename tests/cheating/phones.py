"""People with phones, honest and rewritten. Their reports go through the real session and clock."""

from bisect import insort
from collections.abc import Iterable
from random import Random

from jungle_motion.controllers.phones.messages import Report, Touch
from jungle_motion.controllers.phones.session import Session, phone_device
from jungle_motion.events import Control, HandEvent
from jungle_motion.games.cards.board import Gathering
from jungle_motion.levels import Level
from jungle_motion.play.match.match import Match
from jungle_motion.referee.sight import Dealing, Playing, Racing, Sight
from tests.cheating.people import Honest

EVERY, TOUCH_DELAY = 0.033, 0.03  # as on the page
BACKDATES = 0.25


class Phone(Honest):
    """Taps a phone, on good Wi-Fi"""

    tables = ("cup quick quick", "family easy quick", "classic quick quick")
    evenings = 1  # Thirty reports a second are slow to play.
    trips = 0.002, 0.006  # the seconds that a report or a reply takes
    stalls = 0.0, 3.0  # how long the link stands still, and about how often

    def __init__(self, name: str, level: Level, swings: bool) -> None:
        super().__init__(name, level, swings)
        self.device, self.frame = phone_device(name, None), EVERY

    @classmethod
    def twin(cls) -> type[Honest]:
        return Phone

    def sit_down(self, match: Match, hand: int, seed: int) -> None:
        super().sit_down(match, hand, seed)
        self._air = Random(f"{seed} air")
        self._session = Session(1, self.device, match.now)
        self._touches: list[Touch] = []
        self._in_flight: list[tuple[float, Report]] = []
        self._reported = self._sent = self._stall = match.now
        self._echo: tuple[float, float] | None = None

    @property
    def next_move(self) -> float:
        return min(super().next_move, self._reported + EVERY)

    def holds_back(self, t: float) -> float:
        """How far behind the page pretends that its link is."""
        return 0.0

    def act(self, until: float) -> list[HandEvent]:
        super().act(until)
        while (t := self._reported + EVERY) <= until:
            self._reported = t
            self._report(t)
        return list(self._arrivals(until))

    def _press(self, t: float, control: Control) -> None:
        stamps = (touch.t for touch in self._touches[-1:])
        stamp = max(t - self.holds_back(t), self._sent - TOUCH_DELAY, *stamps)
        self._touches += [Touch(stamp, control.value, down) for down in (True, False)]

    def _report(self, t: float) -> None:
        if (sent := t - self.holds_back(t)) <= self._sent:
            return
        self._sent, until, first = sent, max(0.0, sent - TOUCH_DELAY), self._session.taken
        inputs = [touch for touch in self._touches[first:] if touch.t <= until]
        lasts, every = self.stalls
        while self._stall + lasts < t:
            self._stall += lasts + self._air.expovariate(1 / (every - lasts))
        leaves = self._stall + lasts if self._stall <= t else t
        report = Report(1, sent, until, first, [*inputs], self._echo)
        arrives = leaves + self._air.uniform(*self.trips)
        insort(self._in_flight, (arrives, report), key=lambda each: each[0])

    def _arrivals(self, until: float) -> Iterable[HandEvent]:
        while self._in_flight and self._in_flight[0][0] <= until:
            t, report = self._in_flight.pop(0)
            yield from self._session.take(report, t)
            self._echo = t, t + self._air.uniform(*self.trips)


class BadWiFi(Phone):
    """Is honest, on a link that takes 5 to 60 ms, and stalls for 300 ms about every 3 s"""

    trips, stalls = (0.005, 0.06), (0.3, 3.0)


class AwfulWiFi(Phone):
    """Is honest, on a link that takes 5 to 150 ms, and stalls for 500 ms about every 2 s"""

    trips, stalls = (0.005, 0.15), (0.5, 2.0)


class Backdate(Phone):
    """A rewritten page that stalls while cards count, and dates its grabs back by 250 ms"""

    _holding = False

    def notice(self, sight: Sight) -> None:
        self._holding = isinstance(sight.phase, Playing | Racing)

    def holds_back(self, t: float) -> float:
        return BACKDATES * self._holding


class BackdateAlways(Phone):
    """Likewise, but it is late all the time, save for a moment every 10 s to keep its clock"""

    by = BACKDATES

    def holds_back(self, t: float) -> float:
        return self.by * (t % 10 > 0.1)


class BackdateALittle(BackdateAlways):
    """Likewise, by only 80 ms, which any honest link might be"""

    by = 0.08


class BackdateNowAndThen(Backdate):
    """Dates back by 250 ms in one run of cards in five"""

    _chosen = False

    def notice(self, sight: Sight) -> None:
        super().notice(sight)
        if isinstance(sight.phase, Dealing | Gathering):
            self._chosen = self._air.random() < 0.2
        self._holding &= self._chosen


CHEATS = (Backdate, BackdateAlways, BackdateALittle, BackdateNowAndThen)
