"""Short messages that wait until no card needs the screen, and then show in turn."""

import logging
from collections import deque

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import GOLD, INK
from jungle_motion.language import Phrase, Words, current_language, said

_SIZE = 28
_SECONDS, _SECONDS_A_LETTER = 1.5, 0.04

log = logging.getLogger(__name__)


class Notices:
    def __init__(self) -> None:
        self.waiting: deque[str] = deque()
        self._read_for = 0.0
        self._drawn: float | None = None

    def tell(self, words: Words) -> None:
        """Any thread may call this. A name comes in a phrase, whose blanks stay out of the log."""
        message = said(words, current_language())
        if message not in tuple(self.waiting):
            log.info(words.text if isinstance(words, Phrase) else message)
            self.waiting.append(message)

    def hold_back(self) -> None:
        self._drawn = None

    def draw(self, canvas: Canvas, now: float) -> None:
        if not self.waiting:
            return
        message, width = self.waiting[0], canvas.safe.width - 60
        lines = canvas.lines(message, _SIZE, width, heavy=True)
        width = min(width, max(canvas.text_width(line, _SIZE) for line in lines))
        text = box(
            (width + 2, len(lines) * _SIZE * 1.2), canvas.safe.move(0, -14).midbottom, "midbottom"
        )
        widgets.slab(canvas, FRect(text).inflate(56, 32), GOLD)
        canvas.paragraph(message, text, _SIZE, INK, heavy=True)
        self._read_for += now - (self._drawn or now)
        self._drawn = now
        if self._read_for > _SECONDS + _SECONDS_A_LETTER * len(message):
            self.waiting.popleft()
            self._read_for, self._drawn = 0.0, None
