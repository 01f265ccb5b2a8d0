"""The screen in logical units: 1080 high, so 1920 wide at 16:9 and 1440 at 4:3.

Sprites and text are drawn at the surface's own resolution. The canvas also notes where this
frame's texts and face-up cards are, which is how tests know that all of them can be read,
and which parts of it answer the mouse.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from pygame import FRect, Rect, Surface

from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.easing import Point
from jungle_motion.drawing.palette import CREAM
from jungle_motion.drawing.text.lettering import LINE, lettering, width_of, wrap
from jungle_motion.names import letters

HEIGHT = 1080
NARROWEST = 1440
SMALLEST_TEXT = 24

Anchor = Literal[
    "topleft", "midtop", "topright",
    "midleft", "center", "midright",
    "bottomleft", "midbottom", "bottomright",
]  # fmt: skip


@dataclass
class Mark:
    """A line of text or, without `text`, a face-up card."""

    rect: FRect
    text: str | None = None
    fits: bool = True  # within the room that it was given
    cut: bool = False  # partly under something drawn later


def box(size: Point, position: Point, anchor: Anchor = "center") -> FRect:
    """The rectangle of that size whose `anchor` is at `position`."""
    rect = FRect((0, 0), size)
    setattr(rect, anchor, position)
    return rect


def logical_size(window: tuple[int, int]) -> tuple[float, float]:
    """The width of a canvas in that window, and its pixels to the unit."""
    width, height = window
    scale = min(height, max(1, width * HEIGHT // NARROWEST)) / HEIGHT
    return width / scale, scale


class Canvas:
    def __init__(self, surface: Surface) -> None:
        whole = surface.get_rect()
        self.width, self.scale = logical_size(whole.size)
        tallest = round(HEIGHT * self.scale)
        self._bar = max(0, (whole.height - tallest) // 2)  # pixels
        if whole.height > tallest:  # narrower than 4:3: bars above and below
            surface.fill("black")
            surface = surface.subsurface(0, self._bar, whole.width, tallest)
        self.surface = surface
        self.height = HEIGHT
        self.marks: list[Mark] = []
        self.click_areas: list[ClickArea] = []
        self.keep_clear: list[FRect] = []  # No notice may cover these, such as the phones' code.
        self.room_for_notices: FRect | None = None  # if the scene has left some
        self.text_field: FRect | None = None  # An input method puts its candidates beside it.
        self.caption: FRect | None = None  # Titles give way to the totem's caption, while it shows.
        self.between_sprites: Callable[[], None] = lambda: None  # for what cannot wait a frame

    @property
    def rect(self) -> FRect:
        return FRect(0, 0, self.width, HEIGHT)

    @property
    def safe(self) -> FRect:
        """What every TV shows."""
        return self.rect.scale_by(0.9)

    def px(self, length: float) -> int:
        """A logical length in pixels, for sizing a sprite."""
        pixels = round(length * self.scale)
        return pixels if pixels > 0 else 1

    def pixels(self, rect: FRect) -> Rect:
        left, top = round(rect.x * self.scale), round(rect.y * self.scale)
        return Rect(left, top, self.px(rect.width), self.px(rect.height))

    def point_at(self, pixel: tuple[int, int]) -> Point:
        """From the window's pixels to logical units."""
        return pixel[0] / self.scale, (pixel[1] - self._bar) / self.scale

    def blit(
        self, sprite: Surface, position: Point, anchor: Anchor = "center", opacity: float = 1
    ) -> FRect:
        """Places a sprite, which is already at the surface's resolution."""
        scale, (width, height) = self.scale, sprite.size
        rect = box((width / scale, height / scale), position, anchor)
        if opacity < 1:
            sprite = sprite.subsurface(sprite.get_rect())  # the original is shared
            sprite.set_alpha(round(255 * max(0, opacity)))
        self.surface.blit(sprite, (round(rect.x * scale), round(rect.y * scale)))
        self.between_sprites()
        return rect

    def card(self, face: Surface, position: Point, anchor: Anchor = "center") -> FRect:
        """Places a face-up card, which no text may overlap."""
        rect = self.blit(face, position, anchor)
        self.marks.append(Mark(rect))
        return rect

    def cover(self, rect: FRect) -> None:
        """Notes that something hides `rect`. The backdrop does, and so begins each frame."""
        if rect.contains(self.rect):
            self.marks.clear()
            self.click_areas.clear()
            self.keep_clear.clear()
            self.room_for_notices = None
        touched = rect.collideobjectsall(self.marks)
        for mark in touched:
            mark.cut = mark.cut or rect.inflate(-4, -4).colliderect(mark.rect)
        if touched:
            self.marks = [mark for mark in self.marks if not rect.contains(mark.rect)]

    def text_width(self, string: str, size: float, heavy: bool = True) -> float:
        return width_of(string, self.px(size), heavy) / self.scale

    def text(
        self,
        string: str,
        position: Point,
        size: float = 36,
        colour: str = CREAM,
        anchor: Anchor = "center",
        max_width: float | None = None,
        outline: str | None = None,
        heavy: bool = True,
    ) -> FRect:
        """One line, 1.2 × `size` high. It shrinks to `max_width`, but stays legible."""
        room = self.width if max_width is None else max_width
        while (width := self.text_width(string, size, heavy)) > room and size > SMALLEST_TEXT:
            size = max(SMALLEST_TEXT, size - 2)
        rect = box((width, size * LINE), position, anchor)
        if string:
            self.blit(lettering(string, self.px(size), heavy, colour, outline), rect.center)
            self.marks.append(Mark(rect, string, fits=rect.width <= room + 1))
        return rect

    def shortened(self, name: str, width: float, size: float = SMALLEST_TEXT) -> str:
        """A name, with as much of its end left off as makes it fit at this size."""
        if self.text_width(name, size) <= width:
            return name
        kept = letters(name)
        while len(kept) > 2 and self.text_width("".join(kept), size) > width:
            kept[-2:] = ["…"]
        return "".join(kept)

    def lines(
        self, string: str, size: float, width: float, heavy: bool = False, split_words: bool = True
    ) -> tuple[str, ...]:
        """The string, broken into lines of that width."""
        return wrap(string, self.px(size), heavy, int(width * self.scale), split_words)

    @property
    def top_strip(self) -> FRect:
        """Room for two lines along the top."""
        return box((min(self.safe.width, 1300), 96), self.safe.midtop, "midtop")

    def paragraph(
        self,
        string: str,
        area: FRect,
        size: float = 32,
        colour: str = CREAM,
        anchor: Anchor = "center",
        outline: str | None = None,
        heavy: bool = False,
    ) -> FRect:
        """Wrapped text that shrinks to fit `area`, and sits and aligns there by `anchor`."""

        def laid_out(split_words: bool) -> tuple[tuple[str, ...], FRect]:
            lines = self.lines(string, size, area.width, heavy, split_words)
            widest = max(self.text_width(line, size, heavy) for line in lines)
            return lines, box((widest, len(lines) * size * LINE), getattr(area, anchor), anchor)

        while True:
            lines, block = laid_out(split_words=False)
            fits = block.height <= area.height + 1 and block.width <= area.width + 1
            if fits or size <= SMALLEST_TEXT:
                break
            size = max(SMALLEST_TEXT, size - 2)
        if not fits:
            lines, block = laid_out(split_words=True)
        for number, line in enumerate(lines):
            row = FRect(block.x, block.y + number * size * LINE, block.width, size * LINE)
            self.text(line, getattr(row, anchor), size, colour, anchor, None, outline, heavy)
            if line:
                self.marks[-1].fits = fits
        return block
