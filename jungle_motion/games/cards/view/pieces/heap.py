"""A big foul: the animal is hauled on to the stump, and its new cards are heaped on it."""

from collections.abc import Iterator
from itertools import count, cycle, islice

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import Mood, animal_sprite, totem_sprite
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.cards.faces import card_face
from jungle_motion.drawing.easing import Point, between, ease_in_out, hop
from jungle_motion.games.cards.board import Gathering
from jungle_motion.games.cards.view.frame import HUGE_FOUL, Frame
from jungle_motion.games.cards.view.pieces.flights import flying_card

_MOST_DRAWN = 28
_FIRST_CARD, _POURING, _FALL = 0.5, 0.45, 0.25  # seconds; the first counts from the verdict
_CARD = 0.42  # of the animal's width
_TILTS = -20, 10, -10, 20, 0, 30, -30


def draw_burial(frame: Frame) -> None:
    phase, hand, hauled = frame.phase, frame.buried, frame.hauled
    if hand is None or not hauled or not isinstance(phase, Gathering):
        return
    canvas, seat, stump = frame.canvas, frame.layout.seats[hand].animal, stump_of(frame)
    x, y = between(seat.midbottom, stump.midbottom, hauled)
    animal = _culprit(frame, hand, stump)
    if hauled < 1:
        size = canvas.px(seat.width + (stump.width - seat.width) * hauled)
        animal = pygame.transform.scale(animal, (size, size))
    canvas.blit(animal, (x, y - 90 * hop(hauled)), "midbottom")
    if frame.now < phase.cards_fly_at:
        draw_heap(frame, phase, stump, from_the_piles=True)


def stump_of(frame: Frame) -> FRect:
    """Lower than a winner stands, to leave room for the heap."""
    spot = frame.layout.winner_spot
    return spot.move(0, spot.height * 0.12)


def draw_heap(frame: Frame, phase: Gathering, animal: FRect, from_the_piles: bool = False) -> None:
    """Over an animal that is drawn there. A huge one leaves only its eyes, and a white flag."""
    canvas, size = frame.canvas, animal.width
    places = list(_places(animal, min(phase.cards, _MOST_DRAWN)))
    piles = [
        frame.layout.totem_foot if source is None else frame.layout.seats[source].card.center
        for source, _target, _cards in phase.transfers
    ]
    first = phase.since + _FIRST_CARD
    is_buried = phase.cards >= HUGE_FOUL and frame.moved(first, _POURING + _FALL) == 1
    if is_buried:
        foot = animal.centerx + size * 0.5, animal.bottom - size * 0.42 + 5 * frame.sway(1.5)
        canvas.blit(_flag(frame, size), foot, "midbottom")
    cards = _cards(frame, size)
    for number, (place, pile, card) in enumerate(zip(places, cycle(piles), cycle(cards))):
        leaves = first + _POURING * number / len(places) * (not frame.reduced_motion)
        if fallen := frame.moved(leaves, _FALL):
            start = pile if from_the_piles else (place[0], animal.top - size * 0.2)
            x, y = between(start, place, ease_in_out(fallen))
            lift = size * 0.5 * hop(fallen) * from_the_piles
            canvas.blit(card, (x, y - lift))
    if is_buried:
        canvas.blit(_eyes(frame, size), (animal.centerx, animal.bottom - size * 0.52))


def heap_sprites(frame: Frame, size: float) -> Iterator[Surface]:
    yield from _cards(frame, size)
    yield _eyes(frame, size)
    yield _flag(frame, size)


def burial_sprites(frame: Frame) -> Iterator[Surface]:
    if frame.buried is not None:
        yield _culprit(frame, frame.buried, stump_of(frame))
        yield onlooker(frame)
        yield from heap_sprites(frame, stump_of(frame).width)


def onlooker(frame: Frame) -> Surface:
    """The totem, which has stepped aside and leans back to laugh."""
    return totem_sprite(frame.canvas.px(frame.layout.totem_height), 15, mouth=1)


def _places(animal: FRect, cards: int) -> Iterator[Point]:
    """Row on row, from the ground. Only a huge heap rises above the chin."""
    if cards < HUGE_FOUL:
        widest, pitch = cards // 2 + 1, 0.15
    else:
        widest, pitch = next(n for n in count(1) if n * (n + 1) >= 2 * cards), 0.21
    size, across = animal.width, min(0.3, 0.95 / (widest - 1))
    places = (
        (
            animal.centerx + (number - (widest - row - 1) / 2) * size * across,
            animal.bottom - size * (0.1 + row * pitch + 0.03 * (number % 2)),
        )
        for row in range(widest)
        for number in range(widest - row)
    )
    return islice(places, cards)


def _cards(frame: Frame, size: float) -> Iterator[Surface]:
    """Some land face up. They are cards from the table, so none is given away."""
    side, tops = frame.canvas.px(size * _CARD), cycle(filter(None, frame.board.showing.tops))
    for number, tilt in enumerate(_TILTS):
        top = next(tops, None) if number % 3 else None
        yield (
            _tumbled(card_face(top, frame.card_pixels), side, tilt)
            if top
            else flying_card(side, tilt)
        )


@cached
def _tumbled(card: Surface, side: int, degrees: int) -> Surface:
    return pygame.transform.rotozoom(pygame.transform.smoothscale(card, (side, side)), degrees, 1)


def _culprit(frame: Frame, hand: int, place: FRect) -> Surface:
    return animal_sprite(frame.sight.seats[hand].animal, Mood.FOULED, frame.canvas.px(place.width))


def _eyes(frame: Frame, size: float) -> Surface:
    px = frame.canvas.px
    return picture("jungle/heap", (px(size * 0.52), px(size * 0.26)), part="eyes")


def _flag(frame: Frame, size: float) -> Surface:
    px = frame.canvas.px
    return picture("jungle/heap", (px(size * 0.56), px(size * 0.7)), part="white-flag")
