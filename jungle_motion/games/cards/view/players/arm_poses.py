"""What each arm is doing in a frame: following its hand, grabbing, feinting or flinching."""

import math
from dataclasses import dataclass

from pygame import Vector2

from jungle_motion.drawing.art.arms import Paw
from jungle_motion.drawing.easing import Point, ease_in_out, ease_out, hop
from jungle_motion.games.cards.board import Gathering
from jungle_motion.games.cards.view.frame import LUNGE, SNATCH, Frame
from jungle_motion.games.cards.view.players.arm_paths import arm_paths
from jungle_motion.referee.calls import Feint
from jungle_motion.referee.sight import Racing
from jungle_motion.rules.rulings import Outcome, Reason

DRAW_BACK = 0.3
_STILL, _FULL_SWING = 0.08, 2.0  # g
_FOLLOWING = 0.6  # Motion alone takes a paw this far. Only a grab that counts reaches the totem.
_GRASPING = 0.55  # A loser's paw clutches at the air for this many seconds.
_FLINCH = 0.45
_STOPS_SHORT = 0.9  # A feint goes this far.
SQUASHED = 0.5  # The totem is pressed down to this share of its height under a pile of paws.


@dataclass(frozen=True)
class Pose:
    reach: float = 0  # 0 at home, and 1 on the totem
    paw: Paw = Paw.OPEN
    shift: Point = (0, 0)  # how far the paw is off its path
    shiver: float = 0  # the height of the waves that run along the arm


def poses(frame: Frame) -> dict[int, Pose]:
    """For each arm that shows. The last is drawn on top."""
    grabbing = {hand: _grabbing(frame, hand) for hand in frame.arrivals}
    if frame.taker in grabbing and not frame.placing:
        grabbing[frame.taker] = grabbing.pop(frame.taker)
    out = {hand: pose for hand, pose in grabbing.items() if pose.reach > 0}
    others = (hand for hand in frame.board.showing.playing if hand not in out)
    every = {hand: _following(frame, hand) for hand in others} | out
    return {hand: pose for hand, pose in every.items() if frame.shows_arm(hand)}


def carried(frame: Frame) -> Point:
    """How far the winner has pulled the totem from where it stood."""
    if frame.taker is None:
        return 0, 0
    layout, height = frame.layout, frame.layout.totem_height
    across = min(height * 0.62, layout.middle.width / 2 - height * 0.3)
    up = min(height * 0.3, layout.totem_foot[1] - height * 0.9 - layout.middle.top)
    return layout.seats[frame.taker].side * across * frame.pull, -up * frame.pull


def _following(frame: Frame, hand: int) -> Pose:
    feint = next((feint for feint in frame.sight.feints if feint.hand == hand), None)
    if feint and frame.now < feint.back_at:
        return _feinting(frame, feint)
    size = frame.layout.seats[hand].paw.width
    gain = 0.3 if frame.reduced_motion or hand in frame.resting else 1
    motion = (frame.display.motion.get(hand, 0) - _STILL) / _FULL_SWING
    across, down = frame.display.tilts.get(hand, (0, 0))
    shift = across * size * 0.25 * gain, down * size * 0.4 * gain
    paw = Paw.FIST if hand in frame.sight.wound_up else Paw.OPEN
    if hand in frame.resting or (feint and feint.rests_at(frame.now)):
        paw = Paw.LIMP
    return Pose(_FOLLOWING * gain * min(1, max(0, motion)), paw, shift)


def _feinting(frame: Frame, feint: Feint) -> Pose:
    """It sets off as fast as a grab, so that nothing gives it away in time."""
    back = ease_in_out(frame.moved(feint.back_at - DRAW_BACK, DRAW_BACK))
    return Pose(min(_STOPS_SHORT, frame.moved(feint.t, LUNGE)) * (1 - back))


def _grabbing(frame: Frame, hand: int) -> Pose:
    onset, arrival = frame.arrivals[hand]
    reach = frame.moved(onset, arrival - onset)
    if frame.now < arrival and not frame.reduced_motion:
        reach = max(reach, _following(frame, hand).reach)
    phase = frame.phase
    if frame.placing:
        return _slapping(frame, hand, reach)
    if hand == frame.taker:
        return Pose(reach, Paw.FIST if reach == 1 else Paw.OPEN, carried(frame))
    if not isinstance(phase, Gathering):
        return _missing(frame, hand, reach) if frame.taker is not None else Pose(reach)
    if phase.verdict.outcome is Outcome.FOUL and hand == phase.verdict.hand:
        return _flinching(frame, max(arrival, phase.since), reach)
    leaves = max(arrival, phase.since) + _GRASPING
    if frame.reduced_motion:
        leaves = phase.cards_fly_at
    back = ease_in_out(frame.moved(min(leaves, phase.until - DRAW_BACK), DRAW_BACK))
    return _missing(frame, hand, reach * (1 - back))


def _missing(frame: Frame, hand: int, reach: float) -> Pose:
    """The paw comes to the place where the totem stood, and closes on nothing."""
    late = frame.now - frame.arrivals[hand][1]
    closed = late > 0 and late % 0.3 > 0.18 and not frame.reduced_motion
    droop = frame.layout.totem_height * 0.16 * frame.pull * reach**4
    return Pose(reach, Paw.FIST if closed else Paw.OPEN, (0, droop))


def _flinching(frame: Frame, stung_at: float, reach: float) -> Pose:
    """The paw touches the totem, and jumps back as if it were hot."""
    assert isinstance(frame.phase, Gathering)
    home = ease_in_out(frame.moved(frame.phase.cards_fly_at - DRAW_BACK, DRAW_BACK))
    if frame.reduced_motion or frame.phase.reason is Reason.TOPPLED:
        return Pose(reach * (1 - home))
    recoil = ease_out(frame.moved(stung_at, _FLINCH))
    height = frame.layout.totem_height
    shiver = height * 0.07 * math.sqrt(recoil) * (1 - frame.moved(stung_at + _FLINCH, _FLINCH))
    shift = 0, -height * 0.2 * hop(recoil)
    return Pose(reach * (1 - 0.18 * recoil) * (1 - home), Paw.OPEN, shift, shiver)


def _slapping(frame: Frame, hand: int, reach: float) -> Pose:
    """The paw comes down from above, on top of those that came before it."""
    height, phase = frame.layout.totem_height, frame.phase
    assert isinstance(phase, Racing | Gathering)
    layer = height * min(0.2, 0.95 / len(frame.board.showing.playing))
    up = height * (SQUASHED - 0.42) + layer * list(frame.arrivals).index(hand)
    top = Vector2(frame.layout.grip) + Vector2(frame.layout.seats[hand].side * height * 0.06, -up)
    across, down = (top - arm_paths(len(frame.sight.seats), frame.canvas.width)[hand].end) * reach
    paw = Paw.FLAT if reach == 1 else Paw.OPEN
    pose = Pose(reach, paw, (across, down - height * 0.4 * hop(reach**3)))
    if isinstance(phase, Gathering):
        left = 1 - frame.moved(phase.cards_fly_at, SNATCH)
        if left < 1:
            return Pose(reach * left, shift=(across * left, down * left))
    return pose
