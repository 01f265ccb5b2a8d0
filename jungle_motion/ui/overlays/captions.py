"""What the totem is saying, in writing, beside its talking head."""

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import totem_head
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import CREAM, INK
from jungle_motion.host.speech import Speech

_SIZE = 36
_HEAD = 124
_BEFORE, _AFTER = 92, 22  # the lettering, within the area


def draw_caption(canvas: Canvas, area: FRect, speech: Speech, reduced_motion: bool) -> None:
    """It is no wider than its words, and is centred in `area`."""
    if not speech.utterance:
        return
    text = speech.utterance.line.text
    width = min(area.width, canvas.text_width(text, _SIZE) + _BEFORE + _AFTER + 16)
    whole = box((width, area.height), area.center)
    widgets.slab(canvas, FRect(whole.x + 40, whole.y - 6, width - 40, whole.height + 12), CREAM)
    words = FRect(whole.x + _BEFORE, whole.y, width - _BEFORE - _AFTER, whole.height - 6)
    canvas.paragraph(text, words, _SIZE, INK, heavy=True)
    head = totem_head(canvas.px(_HEAD), 0.4 if reduced_motion else speech.mouth)
    canvas.blit(head, (whole.x + 36, whole.bottom + 8), "midbottom")
