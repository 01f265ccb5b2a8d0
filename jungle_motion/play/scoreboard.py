"""The evening's tally."""

from collections import Counter
from collections.abc import Sequence

from jungle_motion.animals import Animal
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome, Reason


class Scoreboard:
    def __init__(self) -> None:
        self.games = 0
        self.wins: Counter[Animal] = Counter()  # holds everyone who has played
        self.fouls: Counter[Animal] = Counter()
        self.fastest: tuple[float, Animal] | None = None

    def add(self, seats: Sequence[Seat], ledger: Ledger) -> None:
        self.games += 1
        winners = {seats[hand].animal for hand in ledger.table.ranking[0]}
        self.wins.update({seat.animal: int(seat.animal in winners) for seat in seats})
        for verdict in ledger.verdicts:
            if verdict.outcome is Outcome.FOUL:
                self.fouls[seats[verdict.entries[0].hand].animal] += 1
            elif verdict.outcome is Outcome.WIN and verdict.reason is not Reason.HANDS:
                for entry in verdict.entries:
                    grab = (entry.reaction, seats[entry.hand].animal)
                    self.fastest = min(self.fastest or grab, grab)

    @property
    def most_fouls(self) -> tuple[int, list[Animal]]:
        most = max(self.fouls.values(), default=0)
        return most, [animal for animal, fouls in self.fouls.items() if fouls == most]
