"""The totem: standing, snatched, squashed under a pile of paws, or toppled."""

from collections.abc import Iterator

import pygame
from pygame import Surface, Vector2

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.characters import Mood, animal_sprite, totem_sprite
from jungle_motion.drawing.art.pictures import mirrored, picture, soft_picture
from jungle_motion.drawing.easing import Point, between, hop
from jungle_motion.drawing.palette import CREAM, RED
from jungle_motion.games.cards.board import Gathering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.pieces import heap
from jungle_motion.games.cards.view.players.arm_poses import DRAW_BACK, SQUASHED, carried
from jungle_motion.games.cards.view.players.arms import draw_straight_arm
from jungle_motion.rules.rulings import Outcome, Reason

_FALL = 0.35
_IMPACT = 0.35  # The star of a hit shows for this many seconds.
_CARRY_STEPS, _FALL_STEPS = 3, 7


def draw_totem(frame: Frame) -> None:
    canvas, layout, phase = frame.canvas, frame.layout, frame.phase
    (x, y), height = layout.totem_foot, layout.totem_height
    if isinstance(phase, Gathering) and phase.reason is Reason.TOPPLED:
        fallen = frame.moved(phase.since, _FALL) ** 2 - frame.moved(phase.cards_fly_at, DRAW_BACK)
        side = layout.seats[phase.verdict.hand or 0].side
        lying = x - side * height * 0.3, y - height * 0.16
        sprite = _falling(frame, round(fallen * _FALL_STEPS) * side)
        canvas.blit(sprite, between((x, y - height / 2), lying, fallen))
    elif frame.hauled:
        aside = heap.stump_of(frame).width * 0.66 * frame.hauled
        canvas.blit(heap.onlooker(frame), (x - aside, y - height / 2 - 8 * abs(frame.sway(1.2))))
    elif _under_paws(frame):
        canvas.blit(_squashed(canvas.px(height)), (x, y), "midbottom")
    elif frame.taker is None:
        sprite = totem_sprite(canvas.px(height), mouth=frame.display.mouth)
        canvas.blit(sprite, (x, y - height / 2))
    elif not frame.leap:
        _draw_carried(frame, frame.taker)


def draw_rays(frame: Frame) -> None:
    if frame.leap == 1:
        frame.canvas.blit(_rays(frame), frame.layout.winner_spot.center)


def draw_winner(frame: Frame) -> None:
    """The animal leaps on to the stump and holds the totem up. The cards no longer count."""
    hand, leap = frame.taker, frame.leap
    if hand is None or not leap:
        return
    canvas, seat, stump = frame.canvas, frame.layout.seats[hand].animal, frame.layout.winner_spot
    bounce = 10 * abs(frame.sway(1.1)) * leap
    x, y = between(seat.midbottom, stump.midbottom, leap)
    animal = _on_stump(frame, hand)
    if leap < 1:
        size = canvas.px(seat.width + (stump.width - seat.width) * leap)
        animal = pygame.transform.scale(animal, (size, size))
    feet = x, y - 90 * hop(leap) - bounce
    if leap == 1:
        _draw_carried(frame, hand, bounce)
        canvas.blit(animal, feet, "midbottom")
        return
    _draw_carried(frame, hand)
    if frame.pull == 1:  # The arm keeps hold, and reels the animal in.
        shoulder = Vector2(feet) - (0, animal.get_height() / canvas.scale * 0.26)
        draw_straight_arm(frame, hand, shoulder, Vector2(frame.layout.grip) + carried(frame))
    canvas.blit(animal, feet, "midbottom")


def totem_sprites(frame: Frame) -> Iterator[Surface]:
    yield from (_star(frame, colour) for colour in (CREAM, RED))
    for side in (-1, 1):
        yield from (_tilted(frame, step * side) for step in range(_CARRY_STEPS + 1))
    yield _rays(frame)
    height = frame.canvas.px(frame.layout.totem_height)
    yield from (totem_sprite(height, mouth=mouth) for mouth in (0.5, 1))
    yield from (_on_stump(frame, hand) for hand in frame.board.showing.playing)
    yield _squashed(frame.canvas.px(frame.layout.totem_height))
    yield from (_falling(frame, step) for step in range(-_FALL_STEPS, _FALL_STEPS + 1))


def _draw_carried(frame: Frame, hand: int, bounce: float = 0) -> None:
    (x, y), (across, down) = frame.layout.totem_foot, carried(frame)
    middle: Point = x + across, y - frame.layout.totem_height / 2 + down - bounce
    step = round(frame.pull * _CARRY_STEPS) * frame.layout.seats[hand].side
    frame.canvas.blit(_tilted(frame, step), middle)


def draw_impact(frame: Frame) -> None:
    """A star behind the totem as the first paw hits it. A big foul's is red, and stays."""
    phase = frame.phase
    if isinstance(phase, Gathering) and phase.verdict.outcome is Outcome.FOUL:
        if frame.big_fouler is not None and frame.now < phase.cards_fly_at:
            frame.canvas.blit(_star(frame, RED), frame.layout.grip)
    elif frame.arrivals and not frame.reduced_motion:
        first = min(arrival for _onset, arrival in frame.arrivals.values())
        if 0 < (faded := frame.moved(first, _IMPACT)) < 1:
            (x, y), (across, down) = frame.layout.grip, carried(frame)
            frame.canvas.blit(_star(frame, CREAM), (x + across, y + down), opacity=1 - faded**3)


def _under_paws(frame: Frame) -> bool:
    if isinstance(frame.phase, Gathering) and frame.now > frame.phase.cards_fly_at:
        return False
    return frame.placing and any(frame.now >= arrival for _, arrival in frame.arrivals.values())


def _star(frame: Frame, colour: str) -> Surface:
    side = frame.canvas.px(frame.layout.totem_height * 1.55)
    return picture("jungle/table", (side, side), colour=colour, part="impact")


def _rays(frame: Frame) -> Surface:
    side = frame.canvas.px(frame.layout.totem_height * 2.5)
    return soft_picture("jungle/table", (side, side), "glory")


def _on_stump(frame: Frame, hand: int) -> Surface:
    size = frame.canvas.px(frame.layout.winner_spot.width)
    sprite = animal_sprite(frame.sight.seats[hand].animal, Mood.WINNING, size)
    return mirrored(sprite) if frame.layout.seats[hand].side > 0 else sprite


def _tilted(frame: Frame, step: int) -> Surface:
    return totem_sprite(frame.canvas.px(frame.layout.totem_height), -5 * step)


def _falling(frame: Frame, step: int) -> Surface:
    return totem_sprite(frame.canvas.px(frame.layout.totem_height), step * 88 // _FALL_STEPS)


@cached
def _squashed(height: int) -> Surface:
    return pygame.transform.smoothscale_by(totem_sprite(height), (1.35, SQUASHED))
