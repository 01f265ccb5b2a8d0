"""The cards as they were dealt, so that a later change to the packs cannot spoil an old game."""

from dataclasses import replace
from typing import Self

import msgspec

from jungle_motion.gamekit.kind import game_named
from jungle_motion.language import _
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.cards import Pile
from jungle_motion.rules.staging import stage
from jungle_motion.rules.table import Table
from jungle_motion.textfiles import excerpt


class Deal(msgspec.Struct, frozen=True):
    draw: tuple[str, ...]  # each hand's pile, written as in a scenario
    pot: str
    first: int  # the hand that starts
    shuffle: int  # the seed of the first shuffle in play

    @classmethod
    def of(cls, setup: Setup) -> Self:
        table = setup.deal()
        return cls(tuple(map(_names, table.draw)), _names(table.pot), table.next_hand, table.seed)


class _DealtEarlier(Setup, frozen=True, kw_only=True):
    cards: Deal

    def deal(self) -> Table:
        cards = self.cards
        if len(cards.draw) != len(self.seats) or cards.first not in range(len(self.seats)):
            raise ValueError(f"`deal` is not for {len(self.seats)} seats")
        table = stage(cards.draw, (), cards.pot, self.options, cards.shuffle)
        return replace(table, next_hand=cards.first)


def as_dealt(setup: Setup, cards: Deal | None) -> Setup:
    """A setup that deals these cards, whatever its seed gives today. Raises ValueError."""
    if setup.mode == "drill":  # Version 2 named no game, and played this mode as a card game.
        setup = msgspec.structs.replace(setup, game=setup.mode)
    try:
        kind = game_named(setup.game)
        if kind.has_a_deck and cards and Deal.of(setup) != cards:
            setup = _DealtEarlier(**msgspec.structs.asdict(setup), cards=cards)
        kind.judge(setup, ())
    except ValueError as error:
        cause = _("this game cannot be dealt ({detail})")
        raise ValueError(cause.format(detail=excerpt(str(error), 120))) from error
    return setup


def without_deal(setup: Setup) -> Setup:
    return Setup(*(getattr(setup, name) for name in Setup.__struct_fields__))


def _names(pile: Pile) -> str:
    return " ".join(map(str, pile))
