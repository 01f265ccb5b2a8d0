"""The ranking: the top three places on tree stumps, and the rest in a row before them."""

from collections.abc import Sequence

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.table import Ranking
from jungle_motion.ui import widgets
from jungle_motion.ui.art.characters import Mood, draw_animal
from jungle_motion.ui.art.pictures import picture, stretched
from jungle_motion.ui.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.ui.easing import Point, ease_out, hop, progress, sway
from jungle_motion.ui.palette import ANIMAL_COLOURS, CREAM, GOLD, INK
from jungle_motion.ui.table.confetti import draw_confetti

_METALS = {1: GOLD, 2: "#d5dde3", 3: "#e0955a"}
_STEP_HEIGHTS = {1: 0.4, 2: 0.3, 3: 0.23}  # of the podium's height
_ARRIVALS = {1: 0.7, 2: 0.35, 3: 0.0}  # the winner comes last
_LEAP = 0.4


def places(seats: Sequence[Seat], ranking: Ranking) -> dict[int, list[Animal]]:
    """The players in each place. Two who tie for first are followed by the third."""
    found: dict[int, list[Animal]] = {}
    placed: list[Animal] = []
    for hands in ranking:
        animals = dict.fromkeys(seats[hand].animal for hand in hands)
        if new := [animal for animal in animals if animal not in placed]:
            found[len(placed) + 1] = new
            placed += new
    return found


def draw_podium(
    canvas: Canvas,
    area: FRect,
    seats: Sequence[Seat],
    ranking: Ranking,
    elapsed: float,
    reduced_motion: bool = False,
) -> None:
    """`elapsed`: seconds since the podium came up."""
    standing = places(seats, ranking)
    rest = [(place, one) for place, animals in standing.items() if place > 3 for one in animals]
    row = min(190, area.height * 0.27) if rest else 0
    stage = FRect(area.x, area.y, area.width, area.height - row)
    time = None if reduced_motion else elapsed
    steps: list[int] = [place for place in (2, 1, 3) if place in standing]
    shares = [(1.2 if place == 1 else 1) * (0.3 + 0.7 * len(standing[place])) for place in steps]
    unit = min(stage.width / sum(shares), stage.height * 0.46)
    side = canvas.px(min(stage.height, stage.width))
    left = stage.centerx - unit * sum(shares) / 2
    rects: dict[int, FRect] = {}
    for place, share in zip(steps, shares, strict=True):
        height = max(stage.height * _STEP_HEIGHTS[place], 118 + (3 - place) * 24)
        rects[place] = box((unit * share, height), (left, stage.bottom), "bottomleft")
        left += unit * share
    if 1 in rects:
        glory = rects[1].centerx, stage.top + stage.height * 0.42
        canvas.blit(picture("jungle/table", (side, side), part="rays"), glory)
    if time is not None:
        draw_confetti(canvas, area, time - _ARRIVALS[1] - _LEAP)
    for place in sorted(rects, reverse=True):
        _draw_step(canvas, rects[place], stage.top, place, standing[place], time)
    pitch = min(190, area.width / max(1, len(rest)))
    for number, (place, animal) in enumerate(rest):
        x, size = area.centerx + (number - (len(rest) - 1) / 2) * pitch, min(row - 44, pitch)
        draw_animal(canvas, animal, (x, area.bottom - 34), size, Mood.WAVING, time=time or 0)
        draw_medal(canvas, (x - pitch / 2 + 26, area.bottom - size - 4), 56, place)
        _draw_name(canvas, animal, (x, area.bottom - 21), pitch - 2, 26)


def draw_medal(canvas: Canvas, position: Point, size: float, place: int) -> None:
    side, metal = canvas.px(size), _METALS.get(place, CREAM)
    canvas.blit(picture("jungle/table", (side, side), colour=metal, part="medal"), position)
    canvas.text(str(place), (position[0], position[1] - size * 0.06), max(26, size * 0.46), INK)


def _draw_step(
    canvas: Canvas,
    rect: FRect,
    ceiling: float,
    place: int,
    animals: list[Animal],
    time: float | None,
) -> None:
    stump = picture("jungle/table", (canvas.px(260), canvas.px(150)), part="step")
    canvas.blit(stretched(stump, canvas.pixels(rect).size, canvas.px(62)), rect.center)
    medal = min(130, rect.height - 72, rect.width * 0.6)
    draw_medal(canvas, (rect.centerx, rect.centery + 32), max(56, medal), place)
    pitch = (rect.width - 16) / len(animals)
    size = min(pitch * 1.15, (rect.top + 26 - ceiling) / 1.24)
    landed = 1.0 if time is None else progress(time - _ARRIVALS[place], _LEAP)
    for number, animal in enumerate(animals):
        x, y = rect.centerx + (number - (len(animals) - 1) / 2) * pitch, rect.top + 30
        rise = size * 0.25 * hop(landed)
        if place == 1 and time is not None and landed == 1:
            rise = size * 0.05 * abs(sway(time - _ARRIVALS[1] - _LEAP, 0.9))
        mood = Mood.WAITING if not landed else Mood.WINNING if place == 1 else Mood.WAVING
        body = draw_animal(canvas, animal, (x, y - rise), size, mood, time=time or 0)
        if place == 1 and landed:
            drop = size * 0.05 * (1 - ease_out(landed))
            widgets.icon(canvas, "crown", (x, body.top + size * 0.01 - drop), size * 0.36)
        _draw_name(canvas, animal, (x, rect.top + 40), pitch, 30 if pitch > 190 else 26)


def _draw_name(canvas: Canvas, animal: Animal, position: Point, room: float, size: float) -> None:
    if canvas.text_width(animal.label, SMALLEST_TEXT) + size <= room:  # else its face must do
        widgets.pill(canvas, animal.label, position, size, ANIMAL_COLOURS[animal], max_width=room)
