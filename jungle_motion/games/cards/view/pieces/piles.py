"""The face-up piles. While they count they are drawn last, so that nothing can cover them."""

import pygame
from pygame import FRect, Surface

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.pictures import packed, picture
from jungle_motion.drawing.canvas import box
from jungle_motion.drawing.cards.faces import card_back, card_face, dimmed_face
from jungle_motion.drawing.easing import between, ease_out, progress
from jungle_motion.drawing.palette import ANIMAL_COLOURS, BARK, CREAM, EMBER, GOLD, ICE, INK, RED
from jungle_motion.drawing.results.podium import draw_medal
from jungle_motion.drawing.results.teams import TEAM_COLOURS, team_of
from jungle_motion.games.cards.board import CardBoard, Gathering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.layout.areas import MAT, SeatArea
from jungle_motion.games.cards.view.messages.causes import tags
from jungle_motion.referee import timing
from jungle_motion.referee.sight import Hidden, Playing
from jungle_motion.rules.cards import Card
from jungle_motion.rules.rulings import Outcome

MIDDLING, THICK = 4, 8  # A face-up pile looks thicker from each of these numbers of cards.
_LANDING = 0.3  # A new card's rim shines for this many seconds.


def mat_sprite(frame: Frame, colour: str) -> Surface:
    side = frame.canvas.px(frame.layout.card + 2 * MAT)
    return picture("jungle/table", (side, side), colour=colour, part="mat")


def shine_sprite(frame: Frame, colour: str) -> Surface:
    side = frame.canvas.px((frame.layout.card + 2 * MAT) * 1.2)
    return picture("jungle/table", (side, side), colour=colour, part="shine")


def shade_sprite(frame: Frame) -> Surface:
    return picture("jungle/table", (frame.card_pixels, frame.card_pixels), part="shade")


def pile_sprite(frame: Frame, cards: int) -> Surface:
    """The edges of the cards that lie under the top one."""
    side = frame.canvas.px(frame.layout.card * 1.12)
    thickness = "thick" if cards >= THICK else "middling" if cards >= MIDDLING else ""
    return picture("jungle/table", (side, side), thickness, part="pile")


def draw_pile_sizes(frame: Frame, board: CardBoard) -> None:
    """The number of cards in each face-up pile, which is what its owner stands to hand over."""
    if frame.board.showing.shift:
        return
    for area, cards in zip(frame.layout.seats, board.up, strict=True):
        if cards:
            tab = box((area.token.width, area.token.height * 0.8), area.token.midtop, "midtop")
            colour = EMBER if cards >= THICK else CREAM
            widgets.slab(frame.canvas, tab, colour)
            middle = tab.centerx, tab.centery - 3
            frame.canvas.text(str(cards), middle, tab.height * 0.66, INK, max_width=tab.width - 10)


def draw_mats(frame: Frame, board: CardBoard) -> None:
    canvas, showing, phase = frame.canvas, frame.board.showing, frame.phase
    colours = dict.fromkeys(range(len(showing.tops)), ICE if showing.frozen else BARK)
    if not showing.frozen and not showing.by_colour:
        teams = {hand: team_of(frame.sight, hand) for hand in colours}
        colours |= {hand: TEAM_COLOURS[team] for hand, team in teams.items() if team is not None}
    if showing.shift and not showing.by_colour:  # Coloured mats would mislead while colours match.
        for hand in showing.playing:
            colours[showing.pile_of(hand)] = ANIMAL_COLOURS[frame.sight.seats[hand].animal]
    lit = {pile: light for pile, light in _lit(frame).items() if board.up[pile]}
    for hand, area in enumerate(frame.layout.seats):
        if hand in lit:
            canvas.blit(shine_sprite(frame, lit[hand]), area.card.center)
        elif isinstance(phase, Playing) and hand in phase.revealed:
            landed = frame.moved(phase.since, _LANDING)
            if landed < 1:
                canvas.blit(shine_sprite(frame, CREAM), area.card.center, opacity=1 - landed**2)
        mat = mat_sprite(frame, lit.get(hand, colours[hand]))
        canvas.blit(packed(mat), area.card.center)
        if board.up[hand] > 1:
            canvas.blit(packed(pile_sprite(frame, board.up[hand])), area.card.center)


def draw_piles(frame: Frame, board: CardBoard) -> None:
    canvas, size = frame.canvas, frame.card_pixels
    ranks = {hand: rank for rank, hands in enumerate(board.finished, 1) for hand in hands}
    lit = _lit(frame)
    dimmed = board.showing.cancelled | board.spent
    if isinstance(frame.phase, Gathering) and frame.phase.verdict.outcome is not Outcome.FOUL:
        dimmed = board.showing.cancelled | board.spent.difference(lit)
    for hand, area in enumerate(frame.layout.seats):
        top = board.showing.tops[hand]
        if hand in ranks and board.showing.sides:  # a player needs both to finish
            widgets.tick(canvas, area.card.center, area.card.width * 0.5)
        elif hand in ranks:
            draw_medal(canvas, area.card.center, area.card.width * 0.62, ranks[hand])
        elif top is None or not board.up[hand]:
            continue
        elif isinstance(frame.phase, Hidden) or board.up[hand] < frame.board.up[hand]:
            canvas.blit(card_back(size), area.card.center)
        else:
            face = dimmed_face if hand in dimmed else card_face
            canvas.card(face(top, size), area.card.center)
            if lit and hand not in lit:
                canvas.blit(shade_sprite(frame), area.card.center)


def draw_lifting(frame: Frame) -> None:
    """A card turns like a page beside its pile, and is seen whole in the frame that reveals it."""
    phase = frame.phase
    if not isinstance(phase, Playing) or phase.due is None or frame.reduced_motion:
        return
    lift = progress(frame.now - phase.due + timing.FLIP, timing.FLIP)
    if lift:
        for hand in phase.flipping:
            _draw_turning(frame, frame.layout.seats[hand], card_back(frame.card_pixels), lift)


def draw_sliding_back(frame: Frame, hand: int, card: Card, t: float) -> None:
    """A card that came up after a grab had begun goes back to its draw pile."""
    area = frame.layout.seats[hand]
    if t < 0.6:
        start, end = _beside(area, area.column.width), area.deck
        rect = _between(start, end, t**2 / 0.36)
        _draw_squeezed(frame, dimmed_face(card, frame.card_pixels), rect)


def _draw_turning(frame: Frame, area: SeatArea, back: Surface, lift: float) -> None:
    rect = _between(area.deck, _beside(area, area.card.width), ease_out(lift))
    edge_on = _beside(area, 14)
    _draw_squeezed(frame, back, _between(rect, edge_on, lift**1.5))


def _beside(area: SeatArea, depth: float) -> FRect:
    """Against the edge of the card that faces the animal."""
    card, column = area.card, area.column
    if area.stacked:
        return box((card.width, min(depth, card.height * 0.5)), card.midtop, "midbottom")
    height = card.height if depth < column.width else depth
    return box((depth, height), (card.centerx + area.side * (card.width + depth) / 2, card.centery))


def _between(start: FRect, end: FRect, t: float) -> FRect:
    return FRect(between(start.topleft, end.topleft, t), between(start.size, end.size, t))


def _draw_squeezed(frame: Frame, sprite: Surface, rect: FRect) -> None:
    pixels = frame.canvas.pixels(rect)
    frame.canvas.surface.blit(pygame.transform.scale(sprite, pixels.size), pixels)


def _lit(frame: Frame) -> dict[int, str]:
    """The piles to look at, each with the colour of its light. None, while play can go on."""
    phase, showing = frame.phase, frame.board.showing
    if isinstance(phase, Gathering):
        lit = dict.fromkeys(phase.evidence, RED if phase.verdict.outcome is Outcome.FOUL else GOLD)
        causes = tags(frame.board, phase).items()
        return lit | {pile: RED if tag.colour == RED else GOLD for pile, tag in causes}
    # While a special card awaits its answer every card stays bright, as a match may be there too.
    if isinstance(phase, Playing) and phase.prompt and not frame.board.awaiting:
        return dict.fromkeys(map(showing.pile_of, showing.may_grab), GOLD)
    return {}
