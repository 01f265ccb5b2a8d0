"""Draws the arms and paws. They pass under any card that counts."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from pygame import Surface, Vector2

from jungle_motion.drawing.art.arms import Line, Paw, draw_arm, paw_sprite
from jungle_motion.drawing.art.pictures import packed, picture
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.players.arm_paths import arm_paths, bent
from jungle_motion.games.cards.view.players.arm_poses import Pose, poses

_SIZES = 3  # A paw grows and turns in this many steps on its way to the totem.
_SMALLEST_FIST = 176
_HOME_HEADING = 28  # A waiting paw leans this many degrees towards its card.


class Arm(NamedTuple):
    hand: int
    pose: Pose
    line: Line


def posed_arms(frame: Frame) -> list[Arm]:
    return [Arm(hand, pose, _line(frame, hand, pose)) for hand, pose in poses(frame).items()]


def draw_arms(frame: Frame, arms: list[Arm]) -> None:
    for hand, pose, line in arms:
        animal, width = frame.sight.seats[hand].animal, _paw_size(frame, hand, pose.reach) * 0.31
        draw_arm(frame.canvas, animal, line, width, pose.paw is Paw.LIMP, rimmed=pose.reach > 0.2)


def draw_paws(frame: Frame, arms: list[Arm]) -> None:
    canvas = frame.canvas
    for hand, pose, line in arms:
        x, y = line[-1]
        step = 0 if pose.paw is Paw.LIMP else round(pose.reach * _SIZES)
        canvas.blit(packed(_paw(frame, hand, step, pose.paw)), (x, y))
        if pose.paw is Paw.LIMP:
            canvas.blit(_hourglass(frame), (x, y))


def draw_straight_arm(frame: Frame, hand: int, shoulder: Vector2, fist: Vector2) -> None:
    line = [shoulder.lerp(fist, n / 11) for n in range(12)]
    arm = [Arm(hand, Pose(1, Paw.FIST), line)]
    draw_arms(frame, arm)
    draw_paws(frame, arm)


def paw_sprites(frame: Frame) -> Iterator[Surface]:
    for hand in range(len(frame.sight.seats)):
        yield from (_paw(frame, hand, step, Paw.OPEN) for step in range(_SIZES + 1))
        yield from (_paw(frame, hand, step, Paw.FIST) for step in (0, _SIZES))
        yield _paw(frame, hand, _SIZES, Paw.FLAT)
        yield _paw(frame, hand, 0, Paw.LIMP)
    yield _hourglass(frame)


def _line(frame: Frame, hand: int, pose: Pose) -> Line:
    line = arm_paths(len(frame.sight.seats), frame.canvas.width)[hand].up_to(pose.reach)
    line, last = bent(line, Vector2(pose.shift)), len(line) - 1
    if pose.shiver:
        for n, point in enumerate(line):
            point.y += pose.shiver * n / last * math.sin(n * 1.1 + frame.now * 18)
    return line


def _paw_size(frame: Frame, hand: int, reach: float) -> float:
    home = frame.layout.seats[hand].paw.width
    return home + (max(_SMALLEST_FIST, frame.layout.totem_height * 0.66) - home) * reach


def _paw(frame: Frame, hand: int, step: int, paw: Paw) -> Surface:
    side = frame.layout.seats[hand].side
    if paw is Paw.LIMP:
        degrees = side * 150.0
    elif paw is Paw.FLAT:
        degrees = side * 90
    elif step == 0:
        degrees = side * _HOME_HEADING
    else:
        path = arm_paths(len(frame.sight.seats), frame.canvas.width)[hand]
        degrees = path.heading if step == _SIZES else side * 90
    size = frame.canvas.px(_paw_size(frame, hand, step / _SIZES))
    return paw_sprite(frame.sight.seats[hand].animal, size, round(degrees), paw)


def _hourglass(frame: Frame) -> Surface:
    side = frame.canvas.px(frame.layout.seats[0].paw.width * 0.62)
    return picture("jungle/table", (side, side), part="hourglass")
