"""An analogue stick as a D-pad."""

from jungle_motion.events import Control

# These differ, so that a trembling thumb is one press. A worn stick may rest nearly halfway out.
PUSHED, RELEASED = 0.65, 0.5


def direction(x: float, y: float, held: Control | None) -> Control | None:
    """The one way that the stick points, given the way it pointed last. Right and up are +1."""
    reach = {Control.RIGHT: x, Control.LEFT: -x, Control.UP: y, Control.DOWN: -y}
    if held and reach[held] > RELEASED:
        return held
    furthest = max(reach, key=reach.__getitem__)
    return furthest if reach[furthest] >= PUSHED else None
