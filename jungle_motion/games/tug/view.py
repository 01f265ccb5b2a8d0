"""The tug of war: which way the totem is dragged, each hand's pulls, and the time left."""

from pygame import Vector2

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import box
from jungle_motion.drawing.palette import CREAM, EMBER, GOLD, INK
from jungle_motion.drawing.text.lettering import lettering
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.referee.sight import Tugging

_CLEAR_LEAD = 5  # A lead of this many pulls drags the totem as far as it goes.


def dragged(frame: Frame, tug: Tugging) -> Vector2:
    """How far the totem is from its place. It leans towards whoever has pulled the most."""
    layout, mean = frame.layout, sum(tug.pulls) / len(tug.pulls)
    lean = Vector2()
    for hand, pulls in zip(tug.hands, tug.pulls, strict=True):
        towards = (Vector2(layout.seats[hand].shoulder) - layout.grip).normalize()
        lean += towards * max(0, pulls - mean) * 2 / _CLEAR_LEAD
    lean = lean.clamp_magnitude(1) if lean else lean
    struggle = 0.12 * frame.sway(2.5)
    return Vector2(lean.x + struggle, lean.y * 0.4 - 0.2) * layout.totem_height * 0.5


def draw_tug(frame: Frame, tug: Tugging) -> None:
    """The counts lie over the cards, which no longer matter."""
    canvas, layout = frame.canvas, frame.layout
    size = canvas.px(layout.card * 0.5)
    for hand, pulls in zip(tug.hands, tug.pulls, strict=True):
        if any(tug.pulls):
            count = lettering(
                str(pulls), size, True, GOLD if pulls == max(tug.pulls) else CREAM, INK
            )
            canvas.blit(count, layout.seats[hand].card.center)
    (x, y), height = layout.totem_foot, layout.totem_height
    left = (tug.until - frame.now) / (tug.until - tug.since)
    widgets.meter(canvas, box((height * 1.5, 36), (x, y + height * 0.17)), left, EMBER)
