"""Passes a game's events, and then its grabs, to the `Trust` of the players who made them."""

from collections.abc import Mapping
from math import inf

from jungle_motion.events import Alive, Button, Sample
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.trust import Trust
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.sight import AnySight
from jungle_motion.rules.rulings import Reason


class Stamps:
    """Its times are on the controllers' clock, which runs on from game to game."""

    def __init__(self, players: Mapping[int, Player], ledger: Ledger, now: float) -> None:
        self._trusts = {hand: player.trust for hand, player in players.items()}
        self._by_controller: dict[str, Trust] = {}  # those that may be late
        self._last_frame = self._now = now
        self._game_began, self._idle_since = 0.0, inf
        self._weighed_to = max((verdict.t for verdict in ledger.verdicts), default=-inf)

    @property
    def doubted(self) -> list[int]:
        return [hand for hand, trust in self._trusts.items() if trust.doubted]

    def begin_frame(self, now: float, game_time: float, sight: AnySight) -> None:
        if now != self._now:
            self._last_frame, self._now, self._game_began = self._now, now, now - game_time
        self._idle_since = inf if sight.phase.is_live else self._game_began + sight.phase.since
        seats = ((sight.seats[hand], trust) for hand, trust in self._trusts.items())
        self._by_controller = {s.controller: trust for s, trust in seats if s.device.lateness}

    def believe(self, event: Sample | Alive | Button) -> Sample | Alive | Button:
        if trust := self._by_controller.get(event.controller):
            return trust.believe(event, self._last_frame, self._now, self._idle_since)
        return event

    def weigh(self, ledger: Ledger) -> None:
        if not ledger.verdicts or (verdict := ledger.verdicts[-1]).t <= self._weighed_to:
            return
        self._weighed_to = verdict.t
        if verdict.reason is Reason.SIGNAL_LOST and verdict.hand in self._trusts:
            self._trusts[verdict.hand].has_voided = True
        for entry in verdict.entries:
            trust = self._trusts.get(entry.hand)
            if trust and trust in self._by_controller.values():
                trust.weigh(entry.onset, self._game_began)
