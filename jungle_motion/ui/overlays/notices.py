"""Short messages that wait until no card needs the screen, and then show in turn."""

import logging
from collections import deque

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import GOLD, INK
from jungle_motion.language import Phrase, Words, current_language, said

_SIZE = 28
_MARGINS, _STEP = (56, 32), 20
_CORNERS = 440  # A notice is this much narrower than the screen, to spare its corners.
_SECONDS, _SECONDS_A_LETTER = 1.5, 0.04

log = logging.getLogger(__name__)


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._read_for = 0.0
        self._drawn: float | None = None
        self._place: FRect | None = None
        self._pressed = False  # since the notice could have been read

    def tell(self, words: Words) -> None:
        """Any thread may call this. A name comes in a phrase, whose blanks stay out of the log."""
        message = said(words, current_language())
        if message not in tuple(self.waiting):
            log.info(words.text if isinstance(words, Phrase) else message)
            self.waiting.append(message)

    def hold_back(self) -> None:
        self._drawn = None

    def hear_a_press(self) -> None:
        self._pressed = self._read_for > _SECONDS

    def draw(self, canvas: Canvas, now: float, waits: bool = False) -> None:
        """If it `waits`, a notice goes at a press and not with time."""
        if not self.waiting:
            return
        message, width = self.waiting[0], canvas.safe.width - _CORNERS
        room = canvas.room_for_notices
        if room and len(canvas.lines(message, _SIZE, room.width - _MARGINS[0], heavy=True)) <= 2:
            width = room.width - _MARGINS[0]
        else:
            room = None
        lines = canvas.lines(message, _SIZE, width, heavy=True)
        width = min(width, max(canvas.text_width(line, _SIZE) for line in lines))
        text = box((width + 2, len(lines) * _SIZE * 1.2), (0, 0))
        size = text.inflate(_MARGINS).size
        self._place = box(size, room.center) if room else _free_place(canvas, size, self._place)
        text.center = self._place.center
        widgets.slab(canvas, self._place, GOLD)
        canvas.paragraph(message, text, _SIZE, INK, heavy=True)
        self._read_for += now - (self._drawn or now)
        self._drawn = now
        is_read = self._read_for > _SECONDS + _SECONDS_A_LETTER * len(message)
        if self._pressed if waits else is_read:
            self._pressed = False
            self.waiting.popleft()
            self._read_for, self._drawn, self._place = 0.0, None, None


def _free_place(canvas: Canvas, size: Point, held: FRect | None) -> FRect:
    """Where it hides no button or code, and the least else. It stays `held` if it can."""
    safe = canvas.safe
    buttons = [area.rect for area in canvas.click_areas if not area.rect.contains(safe)]
    needed, read = (
        [*buttons, *canvas.keep_clear, *filter(None, [canvas.caption])],
        [mark.rect for mark in canvas.marks],
    )

    def hidden(place: FRect, rects: list[FRect]) -> int:
        return round(sum(part.w * part.h for part in map(place.clip, rects)))

    if held and held.size == size and not hidden(held, needed):
        return held
    tops = range(int(safe.bottom - size[1]), int(safe.top), -_STEP)
    places = [box(size, (safe.centerx, top), "midtop") for top in (*tops, safe.top)]
    return min(places, key=lambda place: (hidden(place, needed), hidden(place, read)))
