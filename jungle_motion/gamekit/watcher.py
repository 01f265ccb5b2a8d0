"""Reads what has just happened off each new sight, of a live game or of a replay."""

from collections.abc import Iterator
from dataclasses import replace

from jungle_motion.gamekit.kind import game_in_sight, game_named
from jungle_motion.referee import happenings, timing
from jungle_motion.referee.challenge import LINGER, Challenge
from jungle_motion.referee.happenings import Happening
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import AnySight, Hidden, Judged, Over, Racing, Replaying

_STALE = 0.7  # What fell due longer ago than this was jumped over in a replay.


class Watcher:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._last: AnySight | None = None
        self._told: set[Happening] = set()

    def new_in(self, sight: AnySight) -> list[Happening]:
        now = sight.now + timing.ROUNDING
        due = dict.fromkeys(each for each in self._all_in(sight) if each.at <= now)
        new = [each for each in due if each not in self._told and sight.now - each.at < _STALE]
        self._told, self._last = set(due), sight
        return [
            each if each.hand is None else replace(each, seat=sight.seats[each.hand])
            for each in new
        ]

    def _all_in(self, sight: AnySight) -> Iterator[Happening]:
        last, phase = self._last or sight, sight.phase
        for hand, seat in enumerate(sight.seats if sight.seats is not last.seats else ()):
            if seat.controller != last.seats[hand].controller:
                yield happenings.TookOver(sight.now, hand)
        if isinstance(last.phase, Hidden) and phase.is_live:
            yield happenings.Go(sight.now)
        if count := sight.count_of_three:
            yield happenings.Counted(count[1], mark=count[0])
        match phase:
            case Racing(entries=entries, placing=placing):
                kind = happenings.Placed if placing else happenings.Swung
                yield from (kind(onset, hand) for hand, onset in entries)
            case Challenge(since=since):
                yield happenings.ShortGameBegan(since, mark=since, name=phase.name)
                yield happenings.Go(phase.starts, mark=since)
                for sound in phase.sounds():
                    yield replace(sound, mark=sound.at)
                for loser in phase.losers[:1]:
                    yield happenings.CameLast(phase.ends + LINGER, loser, since)
            case ShortGame(since=since):
                yield happenings.ShortGameBegan(since, mark=since, name=phase.name)
                for move in phase.moves[-len(phase.hands) :]:
                    yield happenings.Moved(move.t, move.hand, move.t, gesture=move.gesture)
            case Judged(verdict=verdict):
                yield happenings.Announced(phase.since, verdict.hand, verdict.t, shown=phase)
            case Replaying(since=since):
                yield happenings.SlowMotion(since)
                lands = since + timing.REPLAY * timing.REPLAY_RUNS
                yield happenings.Placed(lands, phase.verdict.hand)
            case Over(since=since) if game_named(self._setup.game).has_a_winner:
                yield happenings.GameOver(since, ranking=phase.ranking)
        yield from game_in_sight(self._setup, sight).happenings(sight)
