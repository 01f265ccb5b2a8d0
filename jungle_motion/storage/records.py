"""What each person has achieved. It takes the same room after ten years as after one."""

from collections.abc import Callable, Iterable
from datetime import date
from typing import Annotated
from weakref import WeakKeyDictionary

import msgspec
from msgspec import Meta

from jungle_motion.names import same_name
from jungle_motion.storage.people import Person

WEEKS_KEPT = 52  # Older ones are added up by the year.

Count = Annotated[int, Meta(ge=0, le=10**12)]
Day = Annotated[str, Meta(pattern=r"^\d{4}-\d\d-\d\d$")]
Period = Annotated[str, Meta(pattern=r"^\d{4}(-W\d\d)?$")]
Pair = Annotated[str, Meta(pattern=r"^\d\d?-\d\d?$")]


class Best(msgspec.Struct, frozen=True):
    value: Count
    on: Day


class Record(msgspec.Struct, omit_defaults=True):
    name: str = ""  # If profiles.toml is lost, adding this name again brings the record back.
    games: Count = 0
    wins: Count = 0
    streak: Count = 0  # of wins, up to the latest game
    longest_streak: Best | None = None
    fastest_ms: Best | None = None
    reactions: dict[Period, tuple[Count, Count]] = {}  # grabs, and their total of ms
    fooled_by: dict[Pair, Count] = {}  # fouls, by the two symbols
    scores: dict[str, Best] = {}  # the highest in each solo game
    ahead_of: dict[str, Count] = {}  # games, by the key of the person whom they finished ahead of

    def add_game(self, won: bool, day: date) -> None:
        self.games += 1
        self.wins += won
        self.streak = self.streak + 1 if won else 0
        if self.streak > (self.longest_streak.value if self.longest_streak else 0):
            self.longest_streak = Best(self.streak, day.isoformat())

    def add_reaction(self, ms: int, day: date) -> None:
        year, week, _weekday = day.isocalendar()
        self._add_reactions(f"{year:04}-W{week:02}", 1, ms)
        for old in sorted(period for period in self.reactions if "W" in period)[:-WEEKS_KEPT]:
            self._add_reactions(old[:4], *self.reactions.pop(old))

    def add_fastest(self, ms: int, day: date) -> None:
        if not self.fastest_ms or ms < self.fastest_ms.value:
            self.fastest_ms = Best(ms, day.isoformat())

    def add_confusion(self, one: int, other: int) -> None:
        pair = f"{min(one, other)}-{max(one, other)}"
        self.fooled_by[pair] = self.fooled_by.get(pair, 0) + 1

    def mean_reactions(self) -> list[tuple[str, float]]:
        """In ms, oldest first: years such as `2026`, then weeks such as `2027-W03`."""
        return [(when, ms / grabs) for when, (grabs, ms) in sorted(self.reactions.items()) if grabs]

    def worst_confusions(self) -> list[tuple[int, int, int]]:
        """Two symbols, and how often one was taken for the other."""
        worst = sorted(self.fooled_by.items(), key=lambda item: (-item[1], item[0]))
        return [(int(pair.split("-")[0]), int(pair.split("-")[1]), n) for pair, n in worst]

    def _add_reactions(self, period: str, grabs: int, ms: int) -> None:
        grabs_before, ms_before = self.reactions.get(period, (0, 0))
        self.reactions[period] = (grabs_before + grabs, ms_before + ms)


class Records:
    def __init__(self, by_key: dict[str, Record], save: Callable[[], None]) -> None:
        self.by_key, self.save = by_key, save
        self._guests: WeakKeyDictionary[Person, Record] = WeakKeyDictionary()

    def of(self, person: Person) -> Record:
        """A guest's is never saved, unless they take a name."""
        if not person.key:
            return self._guests.setdefault(person, Record())
        if person.key not in self.by_key:
            self.by_key[person.key] = self._guests.pop(person, Record())
        self.by_key[person.key].name = person.name
        return self.by_key[person.key]

    def restore(self, guest: Person, record: Record) -> None:
        self._guests[guest] = record

    def score(self, person: Person, game: str) -> int | None:
        best = self.of(person).scores.get(game)
        return best.value if best else None

    def submit(self, person: Person, game: str, score: int) -> bool:
        """Saves a solo game's score if it is the person's highest, and says whether it is."""
        if score <= (self.score(person, game) or 0):
            return False
        self.of(person).scores[game] = Best(int(score), date.today().isoformat())
        self.save()
        return True

    def left_behind(self, name: str, people: Iterable[Person]) -> str | None:
        """The key of a record under this name whose owner has gone from profiles.toml."""
        owned = {person.key for person in people}
        strays = (key for key in self.by_key if key not in owned)
        return next((key for key in strays if same_name(self.by_key[key].name, name)), None)

    def erase(self, person: Person) -> None:
        self.by_key.pop(person.key, None)
        for record in self.by_key.values():
            record.ahead_of.pop(person.key, None)
