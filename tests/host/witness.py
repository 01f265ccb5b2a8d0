"""Whether a line is true of its game. It goes by what was on the screen, and shares no logic or
threshold with the totem."""

from collections.abc import Callable
from dataclasses import dataclass, field

from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.host.lines import Line
from jungle_motion.referee.calls import Tiebreak, Verdict
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import AnySight, Dealing, Over, Playing
from jungle_motion.rules.cards import Special
from jungle_motion.rules.rulings import Outcome, Reason


@dataclass
class Witness:
    """Of one game."""

    setup: Setup
    sight: AnySight
    last_winners: set[str]  # of the game before
    verdicts: list[Verdict] = field(default_factory=list)
    counts: list[list[int]] = field(default_factory=list)  # each hand's cards after each verdict
    taken: int = 0  # the most that a hand picked up in the last verdict
    short_game: ShortGame | None = None  # the last one

    def see(self, sight: AnySight) -> None:
        self.sight, phase = sight, sight.phase
        if isinstance(phase, ShortGame):
            self.short_game = phase
        if isinstance(phase, Gathering) and self.verdicts[-1:] != [phase.verdict]:
            assert isinstance(sight.board, CardBoard)
            before, after = sight.board, phase.after
            self.verdicts.append(phase.verdict)
            self.counts.append([draw + up for draw, up in zip(after.draw, after.up, strict=True)])
            self.taken = max(new - old for old, new in zip(before.draw, after.draw, strict=True))

    @property
    def winners(self) -> set[str]:
        phase = self.sight.phase
        return (
            {self._animal(hand) for hand in phase.ranking[0]} if isinstance(phase, Over) else set()
        )

    def bears_out(self, line: Line) -> bool:
        """As the line begins. One that it does not know is false."""
        subject, _, detail = line.name.partition("_")
        phase, board = self.sight.phase, self.sight.board
        if subject == "WINNER":
            return len(self.winners) == 1 and self.winners in ({detail}, self._again(line))
        if line is Line.WINNERS:
            return len(self.winners) > 1
        if (game := self.short_game) and subject == game.name.upper() and line is not Line.TUG_WON:
            if detail == "LOST":
                return isinstance(game, Challenge) and bool(game.losers)
            return isinstance(phase, ShortGame)
        if not isinstance(board, CardBoard):
            return False
        if subject == "START":
            return isinstance(phase, Dealing)
        if line is Line.RULE_FEINT:
            return self.setup.house.feints
        if line is Line.RULE_BUBBLE:
            return any(board.showing.bubbles)
        if line is Line.CARD_THREE_COLOURS:
            return len(board.draw) == 3
        if subject == "CARD":
            return Special[detail] in board.showing.tops
        if subject == "DAWDLE":
            waited = isinstance(phase, Playing) and self.sight.now - phase.since > 3
            named = board.turn is not None and detail in (self._animal(board.turn), "MOSS", "SNAIL")
            return waited and named
        if subject == "LAST":
            return any(up and not draw for draw, up in zip(board.draw, board.up, strict=True))
        if subject == "FOOLED":  # It follows the line that names the trickster.
            feints = [verdict for verdict in self.verdicts[-2:] if verdict.fooled_by is not None]
            return any(self._animal(verdict.hand) == detail for verdict in feints)
        return isinstance(phase, Gathering) and self._of_the_verdict(line)

    def _again(self, line: Line) -> set[str]:
        return self.last_winners if line is Line.WINNER_AGAIN else set()

    def _animal(self, hand: int | None) -> str:
        return "" if hand is None else self.sight.seats[hand].animal.name

    def _of_the_verdict(self, line: Line) -> bool:
        last = self.verdicts[-1]
        fouled, won = last.outcome is Outcome.FOUL, last.outcome is Outcome.WIN
        onsets = sorted(entry.onset + entry.delay for entry in last.entries)
        own = [each for each in self.verdicts if self._animal(each.hand) == self._animal(last.hand)]
        claims: dict[str, Callable[[], bool]] = {
            "FOUL_": lambda: fouled,
            "LOOK_ALIKE": lambda: last.reason is Reason.LOOK_ALIKE,
            "NOT_YOUR_DUEL": lambda: last.reason is Reason.NOT_YOUR_MATCH,
            "TOPPLED": lambda: last.reason is Reason.TOPPLED,
            "BUBBLE_BURST": lambda: last.reason is Reason.BUBBLE,
            "FORGIVEN": lambda: fouled and self.taken == 0,
            "THIRD_FOUL": lambda: fouled and [v.outcome for v in own].count(Outcome.FOUL) == 3,
            "HUGE_FOUL": lambda: fouled and self.taken >= 10,
            "FEINT": lambda: line.name == f"FEINT_{self._animal(last.fooled_by)}",
            "PHOTO_FINISH": lambda: won and len(onsets) > 1 and onsets[1] - onsets[0] < 0.05,
            "TUG_WON": lambda: last.tiebreak is Tiebreak.TUG_OF_WAR,
            "LIGHTNING": lambda: won and last.entries[0].reaction < 0.45,
            "REVENGE": lambda: won and any(self._avenged(loser) for loser in last.losers),
            "STREAK_THREE": lambda: self._streak() == 3,
            "STREAK_FIVE": lambda: self._streak() > 3,
            "NEW_LEADER": self._has_a_new_leader,
            "COMEBACK": self._came_from_last,
        }
        return any(line.name.startswith(start) and holds() for start, holds in claims.items())

    def _avenged(self, loser: int) -> bool:
        """The same two met before, and it went the other way."""
        pair = {self.verdicts[-1].hand, loser}
        met = [v for v in self.verdicts[:-1] if v.hand in pair and pair <= {v.hand, *v.losers}]
        duels = [verdict for verdict in met if verdict.reason is Reason.MATCH]
        return bool(duels) and duels[-1].hand == loser

    def _streak(self) -> int:
        streak, holder = 0, None
        for verdict in self.verdicts:
            if verdict.outcome is Outcome.FOUL:
                streak = 0
            elif verdict.outcome is Outcome.WIN:
                streak, holder = streak + 1 if verdict.hand == holder else 1, verdict.hand
        return streak

    def _has_a_new_leader(self) -> bool:
        *before, now = (_alone(min, counts) for counts in self.counts)
        return now is not None and before[-1:] != [now]

    def _came_from_last(self) -> bool:
        leader = _alone(min, self.counts[-1])
        return self._has_a_new_leader() and any(_alone(max, c) == leader for c in self.counts)


def _alone(extreme: Callable[[list[int]], int], counts: list[int]) -> int | None:
    return counts.index(extreme(counts)) if counts.count(extreme(counts)) == 1 else None
