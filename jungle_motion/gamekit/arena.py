"""The stage of a short game: its command, its clock, and the animals in a row."""

from abc import abstractmethod
from typing import Any, ClassVar

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import ANIMAL_COLOURS, CREAM, EMBER
from jungle_motion.gamekit.scoreboard import beside_the_title, draw_scoreboard
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.language import _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import Sight

_LARGEST_ANIMAL = 380


class Arena(View):
    command: ClassVar[str]  # marked with N_

    @abstractmethod
    def how(self, people: list[Seat]) -> str:
        """What these players must do, in a few words that name their own buttons."""

    @abstractmethod
    def draw_game(
        self, canvas: Canvas, sight: Sight[Any], game: Any, display: DisplayState
    ) -> None: ...

    def speech_area(self, canvas: Canvas, sight: Sight[Any]) -> FRect:
        return beside_the_title(canvas)

    def draw(self, canvas: Canvas, sight: Sight[Any], display: DisplayState) -> None:
        draw_backdrop(canvas, None if display.reduced_motion else sight.now)
        game, top = sight.phase, canvas.safe.move(0, 80).midtop
        if not isinstance(game, ShortGame):
            draw_scoreboard(canvas, sight, display)
            return
        self.draw_game(canvas, sight, game, display)
        ribbon = widgets.banner(canvas, _(self.command), top, 88)
        if people := [sight.seats[hand] for hand in game.hands if not sight.seats[hand].bot]:
            ribbon = widgets.pill(canvas, self.how(people), ribbon.midbottom, 48, CREAM, "midtop")
        left = (game.ends - sight.now) / game.length
        widgets.meter(canvas, box((520, 36), ribbon.move(0, 34).midbottom), left, EMBER)


def places(canvas: Canvas, count: int, largest: float = _LARGEST_ANIMAL) -> list[FRect]:
    """A square for each of so many animals, side by side on the ground."""
    safe = canvas.safe
    pitch = safe.width / count
    size = min(pitch, largest)
    feet = ((safe.left + (number + 0.5) * pitch, safe.bottom - 50) for number in range(count))
    return [box((size, size), foot, "midbottom") for foot in feet]


def draw_player(
    canvas: Canvas,
    place: FRect,
    seat: Seat,
    mood: Mood,
    label: float = 36,
    hops: float = 0,
    sways: float = 0,
    **pose: Any,
) -> None:
    draw_animal(canvas, seat.animal, place.move(sways, -hops).midbottom, place.width, mood, **pose)
    name, colour = canvas.shortened(seat.label, place.width - 30), ANIMAL_COLOURS[seat.animal]
    widgets.pill(canvas, name, place.move(0, 20).midbottom, label, colour, max_width=place.width)
