"""The contests of a game that are worth seeing again, each cut as a short film."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise

from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.sight import AnySight, Judged, Replaying
from jungle_motion.rules.rulings import Outcome, Reason

_SLOW = 0.3  # The race itself is shown at this speed.
_RACE = 0.55  # It lasts for this many seconds from the first onset.
_LONGEST_RUN_UP = 2.0


class Merit(Enum):
    """Why a contest is a highlight."""

    CLOSEST = auto()
    FASTEST = auto()
    WORST_FOUL = auto()
    BIGGEST = auto()
    LAST = auto()


@dataclass(frozen=True)
class Film:
    """One contest, from just before its card until its cards have flown or its replay ends."""

    playback: Playback
    contest: int  # its place in `playback.contests`

    @property
    def verdict(self) -> Verdict:
        return self.playback.contests[self.contest][1]

    @property
    def shown(self) -> Judged | None:
        """How its verdict was shown, unless that was undone in the same instant."""
        phase = self.playback.sight(self.verdict.t).phase
        return phase if isinstance(phase, Judged) else None

    @property
    def duration(self) -> float:
        return self._length_at_table + (timing.REPLAY if self._ends_in_slow_motion else 0)

    @property
    def _length_at_table(self) -> float:
        return sum((end - start) / speed for start, end, speed in self._parts)

    @property
    def _ends_in_slow_motion(self) -> bool:
        return self.verdict.photo_finish and not self.verdict.tuggers

    def sight(self, elapsed: float) -> AnySight:
        if self._ends_in_slow_motion and (into := elapsed - self._length_at_table) > 0:
            last = self.playback.sight(self._parts[-1][1])
            phase = Replaying(last.now, last.now + timing.REPLAY, self.verdict)
            return replace(last, now=min(last.now + into, phase.until), phase=phase)
        for start, end, speed in self._parts:
            if (t := start + elapsed * speed) < end:
                break
            elapsed -= (end - start) / speed
        return self.playback.sight(min(t, end))

    @cached_property
    def _parts(self) -> list[tuple[float, float, float]]:
        """Stretches of the game's time, each with its speed. A wait for the verdict is hurried."""
        run_up, verdict = self.playback.contests[self.contest]
        opened = min(entry.onset for entry in verdict.entries)
        over = (self.shown.until if self.shown else verdict.t) - 0.001
        raced = min(over, opened + _RACE)
        times = max(run_up, opened - _LONGEST_RUN_UP), opened, raced, max(raced, verdict.t), over
        speeds = 1, _SLOW, max(1, verdict.t - raced), 1
        return [(*span, speed) for span, speed in zip(pairwise(times), speeds, strict=True)]


def closest(playback: Playback) -> int:
    """The contest with the smallest margin or, if none had one, the last."""
    return _best(playback, Merit.CLOSEST, range(len(playback.contests)), len(playback.contests) - 1)


def highlights(playback: Playback, most: int = 3) -> list[tuple[Merit, Film]]:
    """Different contests, each the best of its kind. A verdict that was undone is left out."""
    standing = set(playback.ledger.verdicts)
    left = [n for n, (_start, verdict) in enumerate(playback.contests) if verdict in standing]
    chosen = []
    for merit in Merit:
        if (number := _best(playback, merit, left, -1)) >= 0:
            left.remove(number)
            chosen.append((merit, Film(playback, number)))
    return chosen[:most]


def _best(playback: Playback, merit: Merit, among: range | list[int], default: int) -> int:
    scores = {number: _score(Film(playback, number), merit) for number in among}
    scored = {number: score for number, score in scores.items() if score is not None}
    return max(scored, key=scored.__getitem__, default=default)


def _score(film: Film, merit: Merit) -> float | None:
    """Higher is better. None means that the contest has no such merit."""
    verdict, shown = film.verdict, film.shown
    won = verdict.outcome is Outcome.WIN and verdict.reason is not Reason.HANDS
    cards = shown.cards if shown else 0
    match merit:
        case Merit.CLOSEST if won and verdict.margin is not None:
            return -verdict.margin
        case Merit.FASTEST if won:
            return -verdict.entries[0].reaction
        case Merit.WORST_FOUL if verdict.outcome is Outcome.FOUL:
            return cards
        case Merit.BIGGEST if won:
            return cards
        case Merit.LAST if verdict.outcome is not Outcome.VOID:
            return verdict.t
    return None
