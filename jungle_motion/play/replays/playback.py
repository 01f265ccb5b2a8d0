"""A recorded game as the screen showed it, rebuilt from its calls. No detector is involved."""

from bisect import bisect_right
from dataclasses import replace
from typing import NamedTuple

from jungle_motion.gamekit.kind import Transcript, referee_for, short_game_named
from jungle_motion.recording.reader import Recording
from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, Begun, Feint, Move, Reveal, Verdict
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import (
    AnySight,
    Board,
    Dealing,
    Over,
    Phase,
    Playing,
    Racing,
    Sight,
)
from jungle_motion.rules.rulings import Reason
from jungle_motion.textfiles import fault

LULL = timing.FLIP_FOR + 1  # a longer wait was a pause, and is skipped
RUN_UP = 1.0  # shown before the card that led to a contest


class _Moment(NamedTuple):
    t: float
    board: Board
    phase: Phase


class Playback:
    def __init__(self, game: Recording | Transcript) -> None:
        self.setup, self.seats = game.setup, game.setup.seats
        self.contests: list[tuple[float, Verdict]] = []  # each with the start of its run-up
        self.challenges: list[float] = []  # when each began
        self.calls = game.calls if isinstance(game, Transcript) else (*game.history, *game.calls())
        self.transcript = Transcript(game.setup, self.calls)
        self.dealt = self.ledger = referee_for(game.setup).ledger
        self._moments = [_Moment(0.0, self.ledger.board, Dealing(0.0, timing.DEAL))]
        self._short: list[ShortGame] = []  # the one that awaits its verdict, after each move
        self._feints: list[Feint] = []
        self._rallies = [0.0]  # when each began
        self._add(Playing(timing.DEAL))
        try:
            for call in self.calls:
                self._follow(call)
        except ValueError as error:
            if isinstance(game, Transcript):
                raise
            raise fault(game.path, None, f"{error}; the file has been altered") from None
        self.end = self._moments[-1].t + RUN_UP
        if self.ledger.over:
            self._add(Over(self._moments[-1].t, self.ledger.ranking))

    def sight(self, t: float) -> AnySight:
        (_, board, phase), following = self._around(t)
        if following and isinstance(phase, Playing) and isinstance(following.phase, Playing):
            coming = board.counts_to_a_flip or t >= following.t - timing.FLIP
            if coming and following.phase.revealed:
                phase = replace(phase, flipping=following.phase.revealed, due=following.t)
        feints = self._feints_at(t) if isinstance(phase, Playing | Racing) else ()
        return Sight(t, self.seats, board, phase, feints=feints)

    def _feints_at(self, t: float) -> tuple[Feint, ...]:
        began = self._rallies[max(1, bisect_right(self._rallies, t)) - 1]
        return tuple(feint for feint in self._feints if feint.t >= began and feint.shows_at(t))

    def later(self, t: float, seconds: float) -> float:
        """Moves on by `seconds`, skipping pauses."""
        moment, following = self._around(t)
        if following and following.t - moment.t > LULL and t > moment.t + timing.UNSEEN:
            t = max(t, following.t - RUN_UP)
        return min(t + seconds, self.end)

    def _around(self, t: float) -> tuple[_Moment, _Moment | None]:
        index = max(1, bisect_right(self._moments, t, key=lambda moment: moment.t))
        following = self._moments[index] if index < len(self._moments) else None
        return self._moments[index - 1], following

    def _follow(self, call: AnyCall) -> None:
        match call:
            case Begun(t, name, hands):
                self._short = [short_game_named(name).rules(t, hands, self.setup)]
            case Move():
                self._short += [game.after(call) for game in self._short[-1:]]
            case Feint():
                self._feints.append(call)
            case Verdict():
                self._rallies.append(call.t)
                self._follow_verdict(call)
            case _:
                revealed = self.ledger.flippers(call.hand) if isinstance(call, Reveal) else ()
                self.ledger, self._short = self.ledger.after(call), []
                self._add(Playing(call.t, revealed=revealed))

    def _follow_verdict(self, verdict: Verdict) -> None:
        after, judged = self.ledger.judged(verdict)
        entries = tuple(sorted(((e.hand, e.onset) for e in verdict.entries), key=lambda e: e[1]))
        if entries:
            opened = entries[0][1]
            self.contests.append((max(self._moments[-1].t, opened - LULL / 3) - RUN_UP, verdict))
            for count, (_, onset) in enumerate(entries, 1):
                self._add(Racing(opened, entries[:count], verdict.reason is Reason.HANDS), onset)
        self.challenges += [game.since for game in self._short[:1] if verdict.challenge]
        for game in self._short:
            self._add(game, game.moves[-1].t if game.moves else None)
        for game in self._short[-1:] if verdict.ranking else ():
            self._add(replace(game, ranking=verdict.ranking), game.ends)
        self._add(judged)
        self.ledger, self._short = after, []
        self._add(Playing(judged.until))

    def _add(self, phase: Phase, t: float | None = None) -> None:
        # An undo can come while its verdict is still being shown.
        t = max(phase.since if t is None else t, self._moments[-1].t)
        self._moments.append(_Moment(t, self.ledger.board, phase))
