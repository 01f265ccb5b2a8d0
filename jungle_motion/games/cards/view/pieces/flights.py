"""Cards in the air: the deal, and the cards that a verdict moves."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from pygame import Surface

from jungle_motion.drawing.art.pictures import turned
from jungle_motion.drawing.cards.faces import card_back
from jungle_motion.drawing.easing import Point, between, ease_in_out, hop, progress
from jungle_motion.games.cards.board import CardBoard, Gathering, TableSight
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.referee.sight import Dealing
from jungle_motion.rules.rulings import Transfer

_MOST_DRAWN = 5  # A larger pile flies as this many cards, each standing for several.
_SIZES = (170, 150, 130, 110, 90)  # a card shrinks from a face-up pile to a draw pile
_TURNS = range(-30, 31, 10)


@dataclass(frozen=True)
class Flight:
    transfer: Transfer
    leaves: float
    lands: float


def flights(sight: TableSight) -> Iterator[Flight]:
    phase = sight.phase
    if isinstance(phase, Gathering):
        start = phase.cards_fly_at
        span = phase.until - start
        for source, target, cards in phase.transfers:
            shares = _shares(cards, _MOST_DRAWN)
            for number, share in enumerate(shares):
                leaves = start + span * 0.35 * number / len(shares)
                yield Flight(Transfer(source, target, share), leaves, leaves + span * 0.6)
    elif isinstance(phase, Dealing):
        span, piles = phase.until - phase.since, sight.board.draw
        for hand, cards in enumerate(piles):
            # Once round the table, a pile at a time: card by card, the middle would flicker.
            for number, share in enumerate(_shares(cards, _MOST_DRAWN)):
                leaves = phase.since + span * 0.7 * (hand + number / _MOST_DRAWN) / len(piles)
                yield Flight(Transfer(None, hand, share), leaves, leaves + span * 0.25)


def board_at_rest(sight: TableSight) -> CardBoard:
    """The board without the cards that are in the air, and with those that have landed."""
    board, dealing = sight.board, isinstance(sight.phase, Dealing)
    draw, up, pot = [0 if dealing else n for n in board.draw], list(board.up), board.pot
    for flight in flights(sight):
        source, target, cards = flight.transfer
        if sight.now >= flight.leaves and not dealing:
            if source is None:
                pot -= cards
            else:
                up[source] -= cards
        if sight.now >= flight.lands:
            if target is None:
                pot += cards
            else:
                draw[target] += cards
    return replace(board, draw=tuple(draw), up=tuple(up), pot=pot)


def draw_flights(frame: Frame) -> None:
    if frame.reduced_motion:
        return
    areas, pot = frame.layout.seats, frame.layout.totem_foot
    for number, flight in enumerate(flights(frame.sight)):
        if not flight.leaves <= frame.now < flight.lands:
            continue
        source, target, _ = flight.transfer
        start: Point = pot if source is None else areas[source].card.center
        end: Point = pot if target is None else areas[target].deck.center
        t = progress(frame.now - flight.leaves, flight.lands - flight.leaves)
        x, y = between(start, end, ease_in_out(t))
        size = _SIZES[-1] if source is None else _SIZES[int(t * len(_SIZES))]
        degrees = 10 * round(hop(t) * (3, -2, 1, -3, 2)[number % 5])
        frame.canvas.blit(flying_card(frame.canvas.px(size), degrees), (x, y - 70 * hop(t)))


def flying_card(size: int, degrees: int) -> Surface:
    return turned(card_back(size), degrees)


def flying_cards(frame: Frame) -> Iterator[Surface]:
    return (flying_card(frame.canvas.px(size), turn) for size in _SIZES[::-1] for turn in _TURNS)


def _shares(cards: int, most: int) -> list[int]:
    parts = min(cards, most)
    return [(cards + number) // parts for number in range(parts)]
