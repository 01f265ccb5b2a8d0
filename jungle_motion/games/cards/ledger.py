"""A game as its calls have left it. The judge keeps one; watching and resuming rebuild it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from jungle_motion.referee import timing
from jungle_motion.referee.calls import AnyCall, PutBack, Reveal, Undone, Verdict
from jungle_motion.referee.sight import Board, Gathering, Playing
from jungle_motion.rules.last_cards import due
from jungle_motion.rules.putting_back import put_back
from jungle_motion.rules.rulings import Outcome, Ruling
from jungle_motion.rules.table import Table


@dataclass(frozen=True)
class Ledger:
    table: Table
    verdicts: tuple[Verdict, ...] = ()  # those that stand
    before_verdict: "Ledger | None" = None  # what an undo goes back to
    before_reveal: Table | None = None  # while the newest card can still be put back
    put_backs: int = 0
    undone: tuple[Verdict, ...] = ()
    held: tuple[tuple[int, ...], ...] = ()  # each hand's number of cards, before each verdict

    @cached_property
    def board(self) -> Board:
        return Board.of(self.table)

    @cached_property
    def owed(self) -> Ruling | None:
        """What the cards decide by themselves before anyone may move."""
        return due(self.table)

    def after(self, call: AnyCall) -> "Ledger":
        """Raises ValueError if the call does not fit."""
        match call:
            case Reveal():
                table = call.apply(self.table)
                if table is self.table:
                    raise ValueError(f"no such card could be flipped at {call.t:.1f} s")
                return replace(self, table=table, before_reveal=self.table)
            case Verdict():
                return self.gather(call)[0]
            case Undone():
                if not (before := self.before_verdict):
                    return self
                return replace(before, undone=(*self.undone, self.verdicts[len(before.verdicts)]))
            case PutBack():
                if not self.before_reveal:
                    raise ValueError(f"no card could be put back at {call.t:.1f} s")
                table = put_back(self.before_reveal, self.table)
                return replace(self, table=table, before_reveal=None, put_backs=self.put_backs + 1)

    def after_all(self, calls: Iterable[AnyCall]) -> "Ledger":
        ledger = self
        for call in calls:
            ledger = ledger.after(call)
        return ledger

    def gather(self, verdict: Verdict) -> tuple["Ledger", Gathering]:
        """The ledger after a verdict, and how the screen shows it meanwhile."""
        ruling = verdict.apply(self.table)
        undoable = verdict.outcome in (Outcome.WIN, Outcome.FOUL)
        before = replace(self, before_verdict=None) if undoable else self.before_verdict
        ledger = replace(
            self,
            table=ruling.table,
            verdicts=(*self.verdicts, verdict),
            held=(*self.held, tuple(map(self.table.cards_of, self.table.hands))),
            before_verdict=before,
            before_reveal=self.before_reveal if verdict.outcome is Outcome.VOID else None,
        )
        brisk = self.table.options.pairs and verdict.outcome in (Outcome.WIN, Outcome.CARDS)
        until = verdict.t + (timing.IN_A_DRILL if brisk else verdict.hold)
        return ledger, Gathering(
            verdict.t, until, verdict, ruling.evidence, ruling.transfers, ledger.board
        )

    def just_revealed(self, reveal: Reveal) -> Playing:
        """How the screen shows a reveal that is made at this ledger."""
        return Playing(reveal.t, revealed=self.flippers(reveal.hand))

    def flippers(self, hand: int | None) -> tuple[int, ...]:
        """Whose cards come up in a reveal by this hand, or by all."""
        if hand is not None:
            return self.table.flipping_with(hand)
        return tuple(hand for hand in self.table.hands if self.table.draw[hand])
