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
from jungle_motion.ui.table.shot import SNATCH, Shot, take_off

_LUNGE = 0.1
_FALL = 0.35
_DRAW_BACK = 0.25
_STILL, _FULL_SWING = 0.08, 2.0  # g
_FOLLOWING = 0.55  # of the way to the totem; only a grab goes further
_CARRY_STEPS, _FALL_STEPS = 5, 7


def draw_arms(shot: Shot) -> None:
    """A streak from each grabbing seat to its paw. It passes under the cards."""
    canvas = shot.canvas
    for hand, reach in _reaches(shot).items():
        if reach > _FOLLOWING and not shot.away(hand):
            start = Vector2(shot.layout.places[hand].card.center) * canvas.scale
            end = Vector2(_paw_at(shot, hand, reach)) * canvas.scale
            half = (end - start).normalize().rotate(90) * _paw_size(shot) * canvas.scale * 0.2
            corners = start, end + half, end - half
            colour = ANIMAL_COLOURS[shot.sight.seats[hand].animal]
            pygame.draw.polygon(canvas.surface, colour, corners)
            for corner in corners[1:]:
                pygame.draw.aaline(canvas.surface, INK, start, corner, canvas.px(4))


def draw_totem_and_paws(shot: Shot) -> None:
    canvas, layout, phase = shot.canvas, shot.layout, shot.phase
    holder, away = shot.snatch
    (x, y), height = layout.totem_foot, layout.totem_height
    middle: Point = x, y - height / 2
    if isinstance(phase, Gathering) and phase.reason is Reason.TOPPLED:
        fallen = shot.moved(phase.since, _FALL) ** 2 - shot.moved(take_off(phase), _DRAW_BACK)
        side = layout.places[phase.verdict.hand or 0].side
        lying = x - side * height * 0.3, y - height * 0.16
        sprite = _falling(shot, round(fallen * _FALL_STEPS) * side)
        canvas.blit(sprite, between(middle, lying, fallen))
    elif holder is None or not away:
        canvas.blit(totem_sprite(canvas.px(height)), middle)
    reaches = _reaches(shot)
    resting = [hand for hand in shot.board.showing.playing if hand not in reaches]
    for hand in () if isinstance(phase, Over) else (*resting, *reaches):
        if not shot.away(hand):
            reach = max(reaches.get(hand, 0), _following(shot, hand))
            canvas.blit(_paw(shot, hand), _paw_at(shot, hand, reach))


def draw_rays(shot: Shot) -> None:
    holder, away = shot.snatch
    if holder is not None and away == 1 and shot.mood(holder) is Mood.WINNING:
        shot.canvas.blit(_rays(shot), shot.layout.limelight.center)


def draw_snatched(shot: Shot) -> None:
    """The animal leaps on to the stump and holds the totem up. The cards no longer count."""
    holder, away = shot.snatch
    if holder is None or not away:
        return
    canvas, layout, place = shot.canvas, shot.layout, shot.layout.places[holder]
    stage, mood = layout.limelight, shot.mood(holder)
    bounce = 10 * abs(shot.sway(1.1)) if mood is Mood.WINNING else 0
    x, y = between(place.animal.midbottom, stage.midbottom, away)
    animal = _in_limelight(shot, holder, mood)
    if away < 1:
        size = canvas.px(place.animal.width + (stage.width - place.animal.width) * away)
        animal = pygame.transform.scale(animal, (size, size))
    standing = layout.totem_foot[0], layout.totem_foot[1] - layout.totem_height / 2
    held = stage.centerx - place.side * stage.width * 0.5, stage.centery + 6 - bounce
    lift = away**4  # the totem waits until the animal is nearly there
    totem = _lifted(shot, round(lift * _CARRY_STEPS), -place.side)
    canvas.blit(animal, (x, y - 90 * hop(away) - bounce * away), "midbottom")
    canvas.blit(totem, between(standing, held, lift))


def totem_sprites(shot: Shot) -> Iterator[Surface]:
    for side in (-1, 1):
        yield from (_lifted(shot, step, side) for step in range(_CARRY_STEPS + 1))
        yield from (_falling(shot, step * side) for step in range(_FALL_STEPS + 1))
    yield _rays(shot)
    for mood in (Mood.WINNING, Mood.FOULED):
        yield from (_in_limelight(shot, hand, mood) for hand in shot.board.showing.playing)


def _reaches(shot: Shot) -> dict[int, float]:
    """How far each grabbing paw has gone, from 0 to 1. The last is drawn on top."""
    match shot.phase:
        case Racing(entries=entries, winner=winner, placing=placing):
            reaches = {hand: ease_out(shot.moved(onset, _LUNGE)) for hand, onset in entries}
            if winner in reaches and not placing:
                reaches[winner] = reaches.pop(winner)
            return reaches
        case Gathering(verdict=verdict) as phase:
            back = take_off(phase) if verdict.reason is Reason.HANDS else phase.since
            reach = 1 - shot.moved(back, SNATCH + _DRAW_BACK) ** 3
            return {entry.hand: reach for entry in verdict.entries}
    return {}


def _following(shot: Shot, hand: int) -> float:
    motion = (shot.extras.levels.get(hand, 0) - _STILL) / _FULL_SWING
    return _FOLLOWING * math.sqrt(min(1, max(0, motion))) * (0.3 if shot.calm else 1)


def _paw_at(shot: Shot, hand: int, reach: float) -> Point:
    rest, grip = Vector2(shot.layout.paws[hand]), Vector2(_grip(shot))
    if _placing(shot):
        grip.y -= shot.layout.totem_height * 0.42
    x, y = rest.lerp(grip.move_towards(rest, _paw_size(shot) * 0.4), reach)
    return x, y


def _placing(shot: Shot) -> bool:
    phase = shot.phase
    if isinstance(phase, Gathering):
        return phase.reason is Reason.HANDS
    return isinstance(phase, Racing) and phase.placing


def _grip(shot: Shot) -> Point:
    x, y = shot.layout.totem_foot
    return x, y - shot.layout.totem_height * 0.36


def _paw_size(shot: Shot) -> float:
    return shot.layout.totem_height * (0.37 if len(shot.sight.seats) > 6 else 0.42)


def _paw(shot: Shot, hand: int) -> Surface:
    heading = Vector2(_grip(shot)) - shot.layout.paws[hand]
    degrees = round(heading.angle_to((0, -1)))
    return paw_sprite(shot.sight.seats[hand].animal, shot.canvas.px(_paw_size(shot)), degrees)


def _rays(shot: Shot) -> Surface:
    side = shot.canvas.px(shot.layout.totem_height * 2.5)
    return picture("jungle/table", (side, side), part="glory")


def _in_limelight(shot: Shot, hand: int, mood: Mood) -> Surface:
    size = shot.canvas.px(shot.layout.limelight.width)
    sprite = animal_sprite(shot.sight.seats[hand].animal, mood, size)
    return sprite if shot.layout.places[hand].side > 0 else mirrored(sprite)


def _lifted(shot: Shot, step: int, side: int) -> Surface:
    share = step / _CARRY_STEPS
    height = shot.layout.totem_height * (1 - 0.08 * share)
    return totem_sprite(shot.canvas.px(height), round(-side * 14 * share))


def _falling(shot: Shot, step: int) -> Surface:
    return totem_sprite(shot.canvas.px(shot.layout.totem_height), step * 88 // _FALL_STEPS)
