"""News for the whole room: a broken record, a new level, or someone who has just come in."""

from collections import deque
from dataclasses import dataclass, field

from jungle_motion.levels import Level
from jungle_motion.play.party.players import Player
from jungle_motion.play.records.house_records import Feat
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.happenings import Happening, MatchBegan, TakenBack


@dataclass(frozen=True, kw_only=True)
class News(Happening):
    player: Player


@dataclass(frozen=True, kw_only=True)
class Welcomed(News):
    place: int | None = None  # in the queue. Without one, they are in the next game.


class FirstWin(News): ...


@dataclass(frozen=True, kw_only=True)
class NewLevel(News):
    level: Level


@dataclass(frozen=True, kw_only=True)
class RecordBroken(News):
    feat: Feat
    value: int
    is_the_houses: bool
    verdict: Verdict | None = field(default=None, repr=False)  # while that can be taken back


class Unread(deque[News]):
    """The screen takes these as it finds room."""

    def hear(self, happening: Happening) -> None:
        match happening:
            case News():
                self.append(happening)
            case TakenBack(verdict=verdict):
                self._keep([n for n in self if getattr(n, "verdict", None) != verdict])
            case MatchBegan():  # Other news would only puzzle now.
                self._keep([news for news in self if isinstance(news, NewLevel)])

    def _keep(self, news: list[News]) -> None:
        self.clear()
        self.extend(news)
