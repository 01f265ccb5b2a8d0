"""The ranking: the top three places on tree stumps, and the rest on the ground."""

from collections.abc import Sequence

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.art.pictures import picture, soft_picture, stretched
from jungle_motion.drawing.canvas import SMALLEST_TEXT, Canvas, box
from jungle_motion.drawing.easing import Point, ease_out, hop, progress, sway
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, GOLD, INK
from jungle_motion.drawing.results.confetti import draw_confetti
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.table import Ranking

_METALS = {1: GOLD, 2: "#d5dde3", 3: "#e0955a"}
_STEP_HEIGHTS = {1: 0.4, 2: 0.3, 3: 0.23}  # of the podium's height
_ARRIVALS = {1: 0.7, 2: 0.35, 3: 0.0}  # the winner comes last
_LEAP = 0.4
CROWNED = _ARRIVALS[1] + _LEAP


def standings(
    seats: Sequence[Seat], ranking: Ranking, teams: bool = False
) -> dict[int, list[Seat]]:
    """The players in each place. Two who tie for first are followed by the third.

    A team takes one place, however many are in it.
    """
    found: dict[int, list[Seat]] = {}
    placed: set[Animal] = set()
    for hands in ranking:
        players = {seats[hand].animal: seats[hand] for hand in hands}
        if new := [seat for animal, seat in players.items() if animal not in placed]:
            found[len(found if teams else placed) + 1] = new
            placed |= set(players)
    return found


def draw_podium(
    canvas: Canvas,
    area: FRect,
    seats: Sequence[Seat],
    ranking: Ranking,
    elapsed: float,
    reduced_motion: bool = False,
    teams: bool = False,
) -> None:
    """`elapsed`: seconds since the podium came up."""
    standing = standings(seats, ranking, teams)
    rest = [(place, one) for place, sharing in standing.items() if place > 3 for one in sharing]
    time = None if reduced_motion else elapsed
    stage, row = area.copy(), area
    if len(rest) == 1:  # there is room beside the podium
        stage.width *= 0.82
        row = box((area.width - stage.width, 220), area.bottomright, "bottomright")
    elif rest:
        row = box((area.width, min(190, area.height * 0.24)), area.midbottom, "midbottom")
        stage.height -= row.height
    steps = _steps(stage, {place: len(standing[place]) for place in (2, 1, 3) if place in standing})
    side = canvas.px(min(stage.height, stage.width) * 1.1)
    glory = steps[1].centerx, steps[1].top - min(stage.height * 0.22, stage.width * 0.16)
    canvas.blit(soft_picture("jungle/table", (side, side), "glory"), glory)
    if time is not None:
        draw_confetti(canvas, area, time - CROWNED)
    tallest = (steps[1].top + 26 - stage.top) / 1.2  # leaves room for the crown
    for place in sorted(steps, reverse=True):
        _draw_step(
            canvas,
            steps[place],
            tallest * (1 if place == 1 else 0.84),
            place,
            standing[place],
            time,
        )
    pitch = min(190, row.width / max(1, len(rest)))
    spots = [row.centerx + (number - (len(rest) - 1) / 2) * pitch for number in range(len(rest))]
    size = min(row.height - 44, pitch)
    for (place, seat), x in zip(rest, spots, strict=True):
        animal = seat.animal
        draw_animal(canvas, animal, (x, row.bottom - 34), size, Mood.WAVING, time=time or 0)
        draw_medal(canvas, (x + pitch / 2 - 28, row.bottom - size - 22), 56, place)
    _draw_names(canvas, [seat for _, seat in rest], spots, row.bottom - 21, pitch)


def _steps(stage: FRect, crowds: dict[int, int]) -> dict[int, FRect]:
    """Each place's stump, wide enough for the animals that share it."""
    shares = {place: (1.2 if place == 1 else 1) * (0.3 + 0.7 * n) for place, n in crowds.items()}
    unit = min(stage.width / sum(shares.values()), stage.height * 0.54)
    left, steps = stage.centerx - unit * sum(shares.values()) / 2, {}
    for place, share in shares.items():
        height = max(stage.height * _STEP_HEIGHTS[place], 136 + (3 - place) * 30)
        steps[place] = box((unit * share, height), (left, stage.bottom), "bottomleft")
        left += unit * share
    return steps


def draw_medal(canvas: Canvas, position: Point, size: float, place: int) -> None:
    side, metal = canvas.px(size), _METALS.get(place, CREAM)
    canvas.blit(picture("jungle/table", (side, side), colour=metal, part="medal"), position)
    canvas.text(str(place), (position[0], position[1] - size * 0.06), max(26, size * 0.46), INK)


def _draw_step(
    canvas: Canvas,
    rect: FRect,
    tallest: float,
    place: int,
    seats: list[Seat],
    time: float | None,
) -> None:
    stump = picture("jungle/table", (canvas.px(260), canvas.px(150)), part="step")
    canvas.blit(stretched(stump, canvas.pixels(rect).size, canvas.px(62)), rect.center)
    medal = min(130, rect.height - 72, rect.width * 0.6)
    draw_medal(canvas, (rect.centerx, rect.centery + 32), max(56, medal), place)
    pitch = (rect.width - 16) / len(seats)
    size = min(pitch * 1.15, tallest)
    landed = 1.0 if time is None else progress(time - _ARRIVALS[place], _LEAP)
    spots = [rect.left + 8 + (number + 0.5) * pitch for number in range(len(seats))]
    y = rect.top + 30
    for seat, x in zip(seats, spots, strict=True):
        rise = size * 0.25 * hop(landed)
        if place == 1 and time is not None and landed == 1:
            rise = size * 0.05 * abs(sway(time - CROWNED, 0.9))
        mood = Mood.WAITING if not landed else Mood.WINNING if place == 1 else Mood.WAVING
        body = draw_animal(canvas, seat.animal, (x, y - rise), size, mood, time=time or 0)
        if place == 1 and landed:
            drop = size * 0.05 * (1 - ease_out(landed))
            widgets.icon(canvas, "crown", (x, body.top + size * 0.01 - drop), size * 0.36)
    _draw_names(canvas, seats, spots, rect.top + 42, pitch)


def _draw_names(
    canvas: Canvas, seats: list[Seat], spots: list[float], y: float, room: float
) -> None:
    """All or none: in a crowd, their faces must do."""
    size = 30 if room > 220 else SMALLEST_TEXT
    if all(canvas.text_width(seat.animal.label, size) + size <= room for seat in seats):
        for seat, x in zip(seats, spots, strict=True):
            name = canvas.shortened(seat.label, room - SMALLEST_TEXT - 2)
            widgets.pill(canvas, name, (x, y), size, ANIMAL_COLOURS[seat.animal], max_width=room)
