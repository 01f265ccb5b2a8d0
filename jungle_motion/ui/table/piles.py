"""The face-up piles. While they count they are drawn last, so that nothing can cover them."""

import pygame
from pygame import FRect, Surface

from jungle_motion.referee import timing
from jungle_motion.referee.sight import Board, Gathering, Hidden, Playing
from jungle_motion.rules.cards import Card
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui import widgets
from jungle_motion.ui.art.cache import SpriteStore
from jungle_motion.ui.art.pictures import picture
from jungle_motion.ui.canvas import box
from jungle_motion.ui.cards.faces import card_back, card_face
from jungle_motion.ui.easing import between, ease_out, progress
from jungle_motion.ui.palette import ANIMAL_COLOURS, BARK, CREAM, GOLD, ICE, RED
from jungle_motion.ui.table.places import MAT, Place
from jungle_motion.ui.table.podium import draw_medal
from jungle_motion.ui.table.shot import Shot

FACES = SpriteStore(40 * 2**20)
_LANDING = 0.3  # how long a new card's rim shines


@FACES.keep
def face(card: Card, size: int, dimmed: bool) -> Surface:
    return card_face(card, size, dimmed)


def mat_sprite(shot: Shot, colour: str) -> Surface:
    side = shot.canvas.px(shot.layout.card + 2 * MAT)
    return picture("jungle/table", (side, side), colour=colour, part="mat")


def shine_sprite(shot: Shot, colour: str) -> Surface:
    side = shot.canvas.px((shot.layout.card + 2 * MAT) * 1.2)
    return picture("jungle/table", (side, side), colour=colour, part="shine")


def shade_sprite(shot: Shot) -> Surface:
    return picture("jungle/table", (shot.card_pixels, shot.card_pixels), part="shade")


def draw_mats(shot: Shot, board: Board) -> None:
    canvas, showing, phase = shot.canvas, shot.board.showing, shot.phase
    colours = dict.fromkeys(range(len(showing.tops)), ICE if showing.frozen else BARK)
    if showing.shift and not showing.by_colour:  # then, only the cards may have colours
        for hand in showing.playing:
            colours[showing.pile_of(hand)] = ANIMAL_COLOURS[shot.sight.seats[hand].animal]
    lit, light = _lit(shot)
    lit = frozenset(pile for pile in lit if board.up[pile])
    for hand, place in enumerate(shot.layout.places):
        if hand in lit:
            canvas.blit(shine_sprite(shot, light), place.card.center)
        elif isinstance(phase, Playing) and hand in phase.revealed:
            landed = shot.moved(phase.since, _LANDING)
            if landed < 1:
                canvas.blit(shine_sprite(shot, CREAM), place.card.center, opacity=1 - landed**2)
        canvas.blit(mat_sprite(shot, light if hand in lit else colours[hand]), place.card.center)


def draw_piles(shot: Shot, board: Board) -> None:
    canvas, size = shot.canvas, shot.card_pixels
    ranks = {hand: rank for rank, hands in enumerate(board.finished, 1) for hand in hands}
    lit, _ = _lit(shot)
    dimmed = board.showing.cancelled | (board.spent - lit)
    for hand, place in enumerate(shot.layout.places):
        top = board.showing.tops[hand]
        if hand in ranks and board.showing.two_hands:  # a player needs both to finish
            widgets.tick(canvas, place.card.center, place.card.width * 0.5)
        elif hand in ranks:
            draw_medal(canvas, place.card.center, place.card.width * 0.62, ranks[hand])
        elif top is None or not board.up[hand]:
            continue
        elif isinstance(shot.phase, Hidden) or board.up[hand] < shot.board.up[hand]:
            canvas.blit(card_back(size), place.card.center)
        else:
            canvas.card(face(top, size, hand in dimmed), place.card.center)
            if lit and hand not in lit:
                canvas.blit(shade_sprite(shot), place.card.center)


def draw_lifting(shot: Shot) -> None:
    """A card turns like a page beside its pile, and is seen whole in the frame that reveals it."""
    phase = shot.phase
    if not isinstance(phase, Playing) or phase.due is None or shot.calm:
        return
    lift = progress(shot.now - phase.due + timing.FLIP, timing.FLIP)
    if lift:
        for hand in phase.flipping:
            _draw_turning(shot, shot.layout.places[hand], card_back(shot.card_pixels), lift)


def draw_sliding_back(shot: Shot, hand: int, card: Card, t: float) -> None:
    """A card that came up after a grab had begun goes back to its draw pile."""
    place = shot.layout.places[hand]
    if t < 0.6:
        start, end = _beside(place, place.perch.width), place.deck
        rect = _between(start, end, t**2 / 0.36)
        _draw_squeezed(shot, face(card, shot.card_pixels, True), rect)


def _draw_turning(shot: Shot, place: Place, back: Surface, lift: float) -> None:
    rect = _between(place.deck, _beside(place, place.card.width), ease_out(lift))
    edge_on = _beside(place, 14)
    _draw_squeezed(shot, back, _between(rect, edge_on, lift**1.5))


def _beside(place: Place, depth: float) -> FRect:
    """Against the edge of the card that faces the animal."""
    card, perch = place.card, place.perch
    if perch.bottom <= card.top:
        return box((max(depth, perch.width), depth), card.midtop, "midbottom")
    height = card.height if depth < perch.width else depth
    return box(
        (depth, height), (card.centerx + place.side * (card.width + depth) / 2, card.centery)
    )


def _between(start: FRect, end: FRect, t: float) -> FRect:
    return FRect(between(start.topleft, end.topleft, t), between(start.size, end.size, t))


def _draw_squeezed(shot: Shot, sprite: Surface, rect: FRect) -> None:
    pixels = shot.canvas.pixels(rect)
    shot.canvas.surface.blit(pygame.transform.scale(sprite, pixels.size), pixels)


def _lit(shot: Shot) -> tuple[frozenset[int], str]:
    """The piles to look at, and the colour of their light. None, while play can go on."""
    phase, showing = shot.phase, shot.board.showing
    if isinstance(phase, Gathering):
        fouled = phase.verdict.outcome is Outcome.FOUL
        return frozenset(phase.evidence), RED if fouled else GOLD
    if isinstance(phase, Playing) and phase.prompt:
        if shot.board.awaiting:  # every card stays bright: a match may be there too
            return frozenset(), GOLD
        return frozenset(map(showing.pile_of, showing.may_grab)), GOLD
    return frozenset(), GOLD
