"""The instant replay: the arms of a contest run side by side to the totem, in slow motion."""

from collections.abc import Iterator, Sequence

from pygame import FRect, Surface, Vector2

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.arms import Paw, draw_arm, paw_sprite
from jungle_motion.drawing.art.characters import Mood, animal_sprite, totem_sprite
from jungle_motion.drawing.art.pictures import picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import progress
from jungle_motion.drawing.palette import CREAM, GOLD, ICE, INK, PARCHMENT, RED, TEAL, mix
from jungle_motion.drawing.results.words import conclusion, counted_time, milliseconds
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Entry, Verdict
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.rulings import Outcome, Reason

WIDTH = 1280
_TOTEM = 400
_MOST_LANES = 4
_QUICKEST_TRAVEL = 0.1  # The seconds that an arm takes, which make 12 ms a paw's length.
_LANE = mix(PARCHMENT, "#c9945a", 0.35)


def slow_motion_height(verdict: Verdict) -> float:
    lanes = len(_lanes(verdict))
    return 210 + max(2, lanes) * _lane_height(lanes)


def draw_slow_motion(
    canvas: Canvas, area: FRect, seats: Sequence[Seat], verdict: Verdict, played: float, title: str
) -> None:
    """`played` goes from 0 to 1 in the course of the replay."""
    inside = widgets.panel(canvas, area)
    widgets.banner(canvas, title, (area.centerx, area.top + 16), 56, TEAL)
    entries, frozen = _lanes(verdict), played >= timing.REPLAY_RUNS
    height = _lane_height(len(entries))
    field = box((inside.width, height * len(entries)), inside.move(0, -8).center)
    finish = field.right - 240
    lanes = [FRect(field.x, field.y + n * height, field.w, height) for n in range(len(entries))]
    for lane in lanes:
        canvas.surface.fill(_LANE, canvas.pixels(lane.inflate(0, -10)))
    for y in range(int(field.top), int(field.bottom) - 19, 20):
        for column in (0, 1):
            square = FRect(finish + 20 * column, y, 20, 20)
            canvas.surface.fill((INK, CREAM)[(y // 20 + column) % 2], canvas.pixels(square))
    canvas.blit(totem_sprite(canvas.px(_TOTEM)), (finish + 136, field.centery))
    for entry, lane, reach in zip(entries, lanes, reaches(verdict, played), strict=True):
        first = entry is verdict.entries[0]
        fouled = verdict.outcome is Outcome.FOUL
        mood = Mood.WINNING if first and verdict.outcome is Outcome.WIN else Mood.FOULED
        animal = seats[entry.hand].animal
        if frozen and first:
            canvas.blit(
                _star(canvas, height, RED if fouled else GOLD), (finish, lane.top + height * 0.6)
            )
        _draw_runner(canvas, lane, animal, mood if frozen else Mood.WAITING, reach, finish)
        colour = (RED if fouled else GOLD) if frozen and first else CREAM
        _draw_sum(canvas, lane, entry, not fouled, colour)
    if frozen:
        footer = conclusion(seats, verdict)
        canvas.text(footer, inside.midbottom, 52, INK, "midbottom", inside.width)


def reaches(verdict: Verdict, played: float) -> list[float]:
    """How far each lane's arm has got, from 0 to 1. A handicap holds an arm back."""
    entries = _lanes(verdict)
    handicaps = verdict.outcome is not Outcome.FOUL
    starts = [entry.onset + entry.delay * handicaps for entry in entries]
    # Whoever won a dead heat may have started a hair later, and is still shown level.
    starts = [max(start, starts[0]) for start in starts]
    travel = max(_QUICKEST_TRAVEL, 1.5 * (max(starts) - starts[0]))
    run = progress(played, timing.REPLAY_RUNS)
    clock = starts[0] + travel * (1 - (1 - run) ** 1.6)
    return [progress(clock - start, travel) for start in starts]


def slow_motion_sprites(
    canvas: Canvas, seats: Sequence[Seat], verdict: Verdict
) -> Iterator[Surface]:
    entries = _lanes(verdict)
    height = _lane_height(len(entries))
    yield totem_sprite(canvas.px(_TOTEM))
    for entry in entries:
        animal = seats[entry.hand].animal
        yield paw_sprite(animal, canvas.px(height * 0.72), -90, Paw.OPEN)
        for mood in (Mood.WAITING, Mood.WINNING if entry is entries[0] else Mood.FOULED):
            yield animal_sprite(animal, mood, canvas.px(height), reaching=True)
    yield _star(canvas, height, GOLD)


def _lanes(verdict: Verdict) -> tuple[Entry, ...]:
    """The fastest hands. In a round of `hands` it is the slowest that matter."""
    entries = verdict.entries
    if verdict.reason is Reason.HANDS and len(entries) > _MOST_LANES:
        return (entries[0], *entries[1 - _MOST_LANES :])
    return entries[:_MOST_LANES]


def _lane_height(lanes: int) -> float:
    return {3: 190, 4: 150}.get(lanes, 240)


def _draw_runner(
    canvas: Canvas, lane: FRect, animal: Animal, mood: Mood, reach: float, finish: float
) -> None:
    size = lane.height
    paw, y = size * 0.72, lane.top + size * 0.7
    start, end = lane.left + size * 1.05, finish - paw * 0.38
    tip = start + (end - start) * reach
    shoulder = Vector2(lane.left + size * 0.6, y)
    line = [shoulder.lerp((tip, y), n / 23) for n in range(24)]
    draw_arm(canvas, animal, line, paw * 0.33)
    sprite = animal_sprite(animal, mood, canvas.px(size), reaching=True)
    canvas.blit(sprite, lane.bottomleft, "bottomleft")
    canvas.blit(paw_sprite(animal, canvas.px(paw), -90, Paw.OPEN), (tip, y))


def _draw_sum(canvas: Canvas, lane: FRect, entry: Entry, handicaps: bool, colour: str) -> None:
    """The hand's own time, plus its handicap, makes the time that counts."""
    size = min(44, lane.height * 0.22)
    x, y = lane.left + lane.height * 1.1, lane.top + 12 + size * 0.8
    total = entry.reaction
    if handicaps and round(entry.delay * 1000):
        total = counted_time(entry)
        x = canvas.text(milliseconds(entry.reaction), (x, y), size * 0.85, INK, "midleft").right
        delay = ("+" if entry.delay > 0 else "") + milliseconds(entry.delay)
        x = widgets.pill(canvas, delay, (x + 12, y), size * 0.8, ICE, "midleft", 400, "clock").right
        x = canvas.text("=", (x + 12, y), size, INK, "midleft").right + 12
    widgets.pill(canvas, milliseconds(total), (x, y), size, colour, "midleft")


def _star(canvas: Canvas, lane: float, colour: str) -> Surface:
    side = canvas.px(lane)
    return picture("jungle/table", (side, side), colour=colour, part="impact")
