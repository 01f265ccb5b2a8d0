"""The evening's tally. It follows people, whichever animals and controllers they take."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from jungle_motion.animals import Animal
from jungle_motion.play.party.players import Player
from jungle_motion.play.records.own_play import timed_grabs
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome


@dataclass(eq=False)
class Score:
    seat: Seat  # in their latest game
    player: Player | None  # A bot has none.
    latest_game: int = 0
    wins: int = 0
    fouls: int = 0

    @property
    def label(self) -> str:
        """They may have taken a name since, or had it removed."""
        if not self.player:
            return self.seat.label
        return self.player.person.label or self.player.nickname or self.seat.animal.label


class Scoreboard:
    def __init__(self) -> None:
        self.games = 0
        self.fastest: tuple[float, Score] | None = None
        self._scores: dict[Player | Animal, Score] = {}  # A bot goes by its animal.

    def add(self, seats: Sequence[Seat], players: Mapping[int, Player], ledger: Ledger) -> None:
        """`players` are the people among these seats, by hand."""
        self.games += 1
        scores = []
        for hand, seat in enumerate(seats):
            player = players.get(hand)
            scores.append(self._scores.setdefault(player or seat.animal, Score(seat, player)))
            scores[-1].seat, scores[-1].latest_game = seat, self.games
        for winner in {scores[hand] for hand in ledger.ranking[0]}:
            winner.wins += 1
        for verdict in ledger.verdicts:
            if verdict.outcome is Outcome.FOUL and verdict.entries[0].hand not in verdict.stand_ins:
                scores[verdict.entries[0].hand].fouls += 1
        for grab in timed_grabs(ledger.verdicts, players):
            if not self.fastest or grab.reaction < self.fastest[0]:
                self.fastest = grab.reaction, scores[grab.hand]

    def standings(self, most: int) -> list[Score]:
        """Those who are playing, and as many of the winners who have left as there is room for."""
        shown = [s for s in self._scores.values() if s.wins or s.latest_game == self.games]
        shown.sort(key=lambda score: (score.latest_game != self.games, -score.wins))
        return sorted(shown[:most], key=lambda score: -score.wins)

    @property
    def most_fouls(self) -> tuple[int, list[Animal]]:
        scores = self._scores.values()
        most = max((score.fouls for score in scores), default=0)
        return most, [score.seat.animal for score in scores if score.fouls == most]
