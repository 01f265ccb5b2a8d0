"""The best of everyone's records. Guests and bots hold none."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from jungle_motion.storage.people import Person
from jungle_motion.storage.records import Best, Record
from jungle_motion.storage.store import Store


class Holder(NamedTuple):
    person: Person
    best: Best


@dataclass(frozen=True)
class Feat:
    of: Callable[[Record], Best | None]
    lower_is_better: bool = False

    def beats(self, value: int, other: int) -> bool:
        return value < other if self.lower_is_better else value > other

    def holder(self, store: Store) -> Holder | None:
        """Of two who are level, whoever got there first."""
        sign = 1 if self.lower_is_better else -1
        bests = ((person, self.of(store.records.of(person))) for person in store.people)
        holders = [Holder(person, best) for person, best in bests if best]
        return min(holders, key=lambda each: (sign * each.best.value, each.best.on), default=None)


FASTEST_GRAB = Feat(lambda record: record.fastest_ms, lower_is_better=True)
LONGEST_STREAK = Feat(lambda record: record.longest_streak)
MOST_WINS = Feat(lambda record: Best(record.wins, "") if record.wins else None)
DRILL = Feat(lambda record: record.scores.get("drill"))
LADDER = Feat(lambda record: record.scores.get("ladder"))
