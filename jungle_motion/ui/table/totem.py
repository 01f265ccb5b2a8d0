"""The totem, standing, snatched or toppled, and the paws that go for it."""

import math
from collections.abc import Iterator

import pygame
from pygame import Surface, Vector2

from jungle_motion.referee.sight import Gathering, Over, Racing
from jungle_motion.rules.rulings import Reason
from jungle_motion.ui.art.characters import Mood, animal_sprite, paw_sprite, totem_sprite
from jungle_motion.ui.art.pictures import mirrored, picture
from jungle_motion.ui.easing import Point, between, ease_out, hop
from jungle_motion.ui.palette import ANIMAL_COLOURS, INK
from jungle_motion.ui.table.frame import SNATCH, Frame, cards_fly_at

_LUNGE = 0.1
_FALL = 0.35
_DRAW_BACK = 0.25
_STILL, _FULL_SWING = 0.08, 2.0  # g
_FOLLOWING = 0.55  # of the way to the totem; only a grab goes further
_CARRY_STEPS, _FALL_STEPS = 5, 7


def draw_arms(frame: Frame) -> None:
    """A streak from each grabbing seat to its paw. It passes under the cards."""
    canvas = frame.canvas
    for hand, reach in _reaches(frame).items():
        if reach > _FOLLOWING and not frame.away(hand):
            start = Vector2(frame.layout.seats[hand].card.center) * canvas.scale
            end = Vector2(_paw_at(frame, hand, reach)) * canvas.scale
            half = (end - start).normalize().rotate(90) * _paw_size(frame) * canvas.scale * 0.2
            corners = start, end + half, end - half
            colour = ANIMAL_COLOURS[frame.sight.seats[hand].animal]
            pygame.draw.polygon(canvas.surface, colour, corners)
            for corner in corners[1:]:
                pygame.draw.aaline(canvas.surface, INK, start, corner, canvas.px(4))


def draw_totem_and_paws(frame: Frame) -> None:
    canvas, layout, phase = frame.canvas, frame.layout, frame.phase
    holder, away = frame.snatch
    (x, y), height = layout.totem_foot, layout.totem_height
    middle: Point = x, y - height / 2
    if isinstance(phase, Gathering) and phase.reason is Reason.TOPPLED:
        fallen = frame.moved(phase.since, _FALL) ** 2 - frame.moved(cards_fly_at(phase), _DRAW_BACK)
        side = layout.seats[phase.verdict.hand or 0].side
        lying = x - side * height * 0.3, y - height * 0.16
        sprite = _falling(frame, round(fallen * _FALL_STEPS) * side)
        canvas.blit(sprite, between(middle, lying, fallen))
    elif holder is None or not away:
        canvas.blit(totem_sprite(canvas.px(height)), middle)
    reaches = _reaches(frame)
    resting = [hand for hand in frame.board.showing.playing if hand not in reaches]
    for hand in () if isinstance(phase, Over) else (*resting, *reaches):
        if not frame.away(hand):
            reach = max(reaches.get(hand, 0), _following(frame, hand))
            canvas.blit(_paw(frame, hand), _paw_at(frame, hand, reach))


def draw_rays(frame: Frame) -> None:
    holder, away = frame.snatch
    if holder is not None and away == 1 and frame.mood(holder) is Mood.WINNING:
        frame.canvas.blit(_rays(frame), frame.layout.winner_spot.center)


def draw_snatched(frame: Frame) -> None:
    """The animal leaps on to the stump and holds the totem up. The cards no longer count."""
    holder, away = frame.snatch
    if holder is None or not away:
        return
    canvas, layout, area = frame.canvas, frame.layout, frame.layout.seats[holder]
    stage, mood = layout.winner_spot, frame.mood(holder)
    bounce = 10 * abs(frame.sway(1.1)) if mood is Mood.WINNING else 0
    x, y = between(area.animal.midbottom, stage.midbottom, away)
    animal = _on_stump(frame, holder, mood)
    if away < 1:
        size = canvas.px(area.animal.width + (stage.width - area.animal.width) * away)
        animal = pygame.transform.scale(animal, (size, size))
    standing = layout.totem_foot[0], layout.totem_foot[1] - layout.totem_height / 2
    held = stage.centerx - area.side * stage.width * 0.5, stage.centery + 6 - bounce
    lift = away**4  # the totem waits until the animal is nearly there
    totem = _lifted(frame, round(lift * _CARRY_STEPS), -area.side)
    canvas.blit(animal, (x, y - 90 * hop(away) - bounce * away), "midbottom")
    canvas.blit(totem, between(standing, held, lift))


def totem_sprites(frame: Frame) -> Iterator[Surface]:
    for side in (-1, 1):
        yield from (_lifted(frame, step, side) for step in range(_CARRY_STEPS + 1))
        yield from (_falling(frame, step * side) for step in range(_FALL_STEPS + 1))
    yield _rays(frame)
    for mood in (Mood.WINNING, Mood.FOULED):
        yield from (_on_stump(frame, hand, mood) for hand in frame.board.showing.playing)


def _reaches(frame: Frame) -> dict[int, float]:
    """How far each grabbing paw has gone, from 0 to 1. The last is drawn on top."""
    match frame.phase:
        case Racing(entries=entries, winner=winner, placing=placing):
            reaches = {hand: ease_out(frame.moved(onset, _LUNGE)) for hand, onset in entries}
            if winner in reaches and not placing:
                reaches[winner] = reaches.pop(winner)
            return reaches
        case Gathering(verdict=verdict) as phase:
            back = cards_fly_at(phase) if verdict.reason is Reason.HANDS else phase.since
            reach = 1 - frame.moved(back, SNATCH + _DRAW_BACK) ** 3
            return {entry.hand: reach for entry in verdict.entries}
    return {}


def _following(frame: Frame, hand: int) -> float:
    motion = (frame.display.levels.get(hand, 0) - _STILL) / _FULL_SWING
    return _FOLLOWING * math.sqrt(min(1, max(0, motion))) * (0.3 if frame.reduced_motion else 1)


def _paw_at(frame: Frame, hand: int, reach: float) -> Point:
    rest, grip = Vector2(frame.layout.paws[hand]), Vector2(_grip(frame))
    if _placing(frame):
        grip.y -= frame.layout.totem_height * 0.42
    x, y = rest.lerp(grip.move_towards(rest, _paw_size(frame) * 0.4), reach)
    return x, y


def _placing(frame: Frame) -> bool:
    phase = frame.phase
    if isinstance(phase, Gathering):
        return phase.reason is Reason.HANDS
    return isinstance(phase, Racing) and phase.placing


def _grip(frame: Frame) -> Point:
    x, y = frame.layout.totem_foot
    return x, y - frame.layout.totem_height * 0.36


def _paw_size(frame: Frame) -> float:
    return frame.layout.totem_height * (0.37 if len(frame.sight.seats) > 6 else 0.42)


def _paw(frame: Frame, hand: int) -> Surface:
    heading = Vector2(_grip(frame)) - frame.layout.paws[hand]
    degrees = round(heading.angle_to((0, -1)))
    return paw_sprite(frame.sight.seats[hand].animal, frame.canvas.px(_paw_size(frame)), degrees)


def _rays(frame: Frame) -> Surface:
    side = frame.canvas.px(frame.layout.totem_height * 2.5)
    return picture("jungle/table", (side, side), part="glory")


def _on_stump(frame: Frame, hand: int, mood: Mood) -> Surface:
    size = frame.canvas.px(frame.layout.winner_spot.width)
    sprite = animal_sprite(frame.sight.seats[hand].animal, mood, size)
    return sprite if frame.layout.seats[hand].side > 0 else mirrored(sprite)


def _lifted(frame: Frame, step: int, side: int) -> Surface:
    share = step / _CARRY_STEPS
    height = frame.layout.totem_height * (1 - 0.08 * share)
    return totem_sprite(frame.canvas.px(height), round(-side * 14 * share))


def _falling(frame: Frame, step: int) -> Surface:
    return totem_sprite(frame.canvas.px(frame.layout.totem_height), step * 88 // _FALL_STEPS)
