"""The table as the calls so far have left it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.referee.calls import AnyCall, PutBack, Reveal, Verdict
from jungle_motion.referee.ledger import Ledger, hold
from jungle_motion.rules import contests, flips
from jungle_motion.rules.last_cards import due
from jungle_motion.rules.putting_back import put_back
from jungle_motion.rules.rulings import Outcome, Reason, Ruling
from jungle_motion.rules.table import Ranking, Table

# Fouls that the order of the grabs alone does not show.
_SEEN_BY_THE_REFEREE = (Reason.TOPPLED, Reason.TOO_EARLY, Reason.GRABBED_ON_HANDS)


@dataclass(frozen=True)
class CardLedger(Ledger):
    table: Table
    before_reveal: Table | None = None  # while the newest card can still be put back
    held: tuple[tuple[int, ...], ...] = ()  # each hand's number of cards, before each verdict

    @cached_property
    def board(self) -> CardBoard:
        return CardBoard.of(self.table, *self.held[:1])

    @cached_property
    def owed(self) -> Ruling | None:
        """What the cards decide by themselves before anyone may move."""
        return due(self.table)

    @property
    def over(self) -> bool:
        return self.table.over

    @property
    def ranking(self) -> Ranking:
        return self.table.ranking

    @property
    def playing(self) -> tuple[int, ...]:
        return self.table.playing

    @property
    def _holding(self) -> tuple[int, ...]:
        return tuple(map(self.table.cards_of, self.table.hands))

    def was_behind(self, hand: int, verdicts: int) -> bool:
        """It goes by the share of their own deal that each side has left, as head starts differ."""
        held, dealt = (*self.held, self._holding)[verdicts], self.board.dealt

        def left(one: int) -> float:
            side = self.side_of(one)
            return sum(held[each] for each in side) / max(1, sum(dealt[each] for each in side))

        return left(hand) > min(map(left, self.table.hands))

    def flippers(self, hand: int | None) -> tuple[int, ...]:
        with_cards = (each for each in self.table.hands if self.table.draw[each])
        return tuple(with_cards) if hand is None else (hand,)

    def after(self, call: AnyCall) -> Self:
        match call:
            case Reveal(hand=hand):
                table = flips.flip_all(self.table) if hand is None else flips.flip(self.table, hand)
                if table is self.table:
                    raise ValueError(f"no such card could be flipped at {call.t:.1f} s")
                return replace(self, table=table, before_reveal=self.table)
            case PutBack():
                if not self.before_reveal:
                    raise ValueError(f"no card could be put back at {call.t:.1f} s")
                table = put_back(self.before_reveal, self.table)
                return replace(self, table=table, before_reveal=None)
        return super().after(call)

    def judged(self, verdict: Verdict) -> tuple[Self, Gathering]:
        ruling = _ruling(verdict, self.table)
        after = replace(
            self.with_verdict(verdict),
            table=ruling.table,
            held=(*self.held, self._holding),
            before_reveal=self.before_reveal if verdict.outcome is Outcome.VOID else None,
        )
        shown = verdict.t, verdict.t + hold(verdict), verdict
        return after, Gathering(*shown, ruling.evidence, ruling.transfers, after.board)


def _ruling(verdict: Verdict, table: Table) -> Ruling:
    """Raises ValueError if this verdict cannot have been given at this table."""
    reason, hand, hands = verdict.reason, verdict.hand, [entry.hand for entry in verdict.entries]
    if verdict.outcome is Outcome.VOID:
        ruling: Ruling | None = Ruling(table, reason, hand)
    elif verdict.outcome is Outcome.CARDS:
        ruling = due(table)
    elif reason is Reason.HANDS:
        ruling = contests.place(table, hands)
    elif reason is Reason.CHALLENGE:
        ruling = contests.challenge(table, verdict.ranking)
    elif reason is Reason.BUBBLE and hand is not None:
        ruling = contests.burst_bubble(table, hand)
    elif reason in _SEEN_BY_THE_REFEREE and hand is not None:
        ruling = contests.foul(table, hand, reason)
    else:
        ruling = contests.grab(table, hands, verdict.choice)
    if ruling is None:
        raise ValueError(f"no `{reason}` verdict fits the cards at {verdict.t:.1f} s")
    return ruling
