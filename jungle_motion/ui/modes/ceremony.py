"""The end of a cup: a drum roll, the podium, and the trophy."""

from collections.abc import Callable

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import draw_face
from jungle_motion.drawing.art.pictures import soft_picture
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.easing import between, ease_in_out, overshoot, progress, sway
from jungle_motion.drawing.palette import INK
from jungle_motion.drawing.results.podium import CROWNED, draw_podium
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.host.lines import Line
from jungle_motion.host.remarks import rare
from jungle_motion.language import Phrase, _
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.keeper import CupKeeper
from jungle_motion.referee.setup import Seat
from jungle_motion.storage.cup import Cup
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.modes.between_games import BetweenGames, ShowMatch
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.music import Tune

DRUM_ROLL = 2.5  # seconds
_TROPHY, _BOARD = 300, 440
_MOST_LINES = 8


class Ceremony(BetweenGames):
    patience = DRUM_ROLL + 2

    def __init__(
        self, app: App, dealer: Dealer, show: ShowMatch, again: Callable[[], None]
    ) -> None:
        super().__init__(app, dealer, show)
        self._cup = cup = dealer.keeper(CupKeeper).cup
        self._again = again
        self._seats = _as_seats(cup)
        ranks = (tuple(n for n in rank if n in self._seats) for rank in standings.ranking(cup))
        self._ranking = tuple(rank for rank in ranks if rank)
        self._cheered = False

    @property
    def tension(self) -> float | None:
        return 1.0 if self.elapsed < DRUM_ROLL else None

    @property
    def tune(self) -> Tune | None:
        return None if self.elapsed < DRUM_ROLL else Tune.PODIUM

    @property
    def heading(self) -> str:
        return str(self._outcome)

    @property
    def _outcome(self) -> Phrase:
        winners = [self._seats[number] for number in self._ranking[0]]
        if self.elapsed < DRUM_ROLL:
            return Phrase("And the cup goes to…")
        if len(winners) > 1:
            return Phrase("The cup is shared!")
        return Phrase("{name} wins the cup!", name=winners[0].called)

    def prompt(self, controller: str) -> Prompt:
        if self.elapsed < self.patience:
            return Prompt(self._outcome, "none")
        row = self.menu.prompt(controller).line
        return Prompt(Phrase("{news} {row}", news=self._outcome, row=row))

    def rows(self) -> list[Row]:
        return [Row(_("Another cup"), self._another)]

    def _another(self) -> None:
        self.app.back()
        self._again()

    def update(self) -> None:
        super().update()
        if not self._cheered and self.elapsed >= DRUM_ROLL + CROWNED:
            self._cheered = True
            self.app.speakers.play(Cue.FANFARE)
            self.app.speakers.play(Cue.APPLAUSE)
            self.app.commentary.offer(rare(Line.CUP_WON), after=1.5)
            self.app.speakers.play(Cue.WIN, animal=self._seats[self._ranking[0][0]].animal)

    def close(self) -> None:
        """A cup whose ceremony was cut short gets it again."""
        if self._cheered:
            self.dealer.keeper(CupKeeper).put_away()

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        calm, since_roll = self.app.settings.reduced_motion, self.elapsed - DRUM_ROLL
        side = box((_BOARD, area.height), area.midright, "midright")
        if since_roll >= 0:
            stage = FRect(area.topleft, (area.width - _BOARD - 20, area.height))
            numbers = list(self._seats)
            ranking = tuple(tuple(map(numbers.index, rank)) for rank in self._ranking)
            draw_podium(canvas, stage, list(self._seats.values()), ranking, since_roll, calm)
        height = self._draw_points(canvas, side) if since_roll >= 0 else 0
        size = min(_TROPHY * 1.3, side.height - height + 10)
        moved = float(since_roll >= 0) if calm else ease_in_out(progress(since_roll, 0.5))
        x, y = between(area.center, (side.centerx, side.bottom - height - size / 2 + 22), moved)
        if not moved:
            size = 2 * _TROPHY
            y += 0 if calm else 500 * (1 - overshoot(progress(self.elapsed, 0.7)))
            x += 0 if calm else 7 * progress(self.elapsed, DRUM_ROLL) * sway(self.elapsed, 9)
        glow = canvas.px(size * 1.5)
        canvas.blit(soft_picture("jungle/table", (glow, glow), "glory"), (x, y), opacity=1 - moved)
        widgets.icon(canvas, "trophy", (x, y), size)

    def _draw_points(self, canvas: Canvas, area: FRect) -> float:
        """Returns the height that it took."""
        order = [number for rank in self._ranking for number in rank]
        pitch = min(84, 480 / len(order))
        board = box((area.width, 70 + pitch * len(order)), area.midbottom, "midbottom")
        inside = widgets.panel(canvas, board).inflate(-12, -10)
        for line, number in enumerate(order):
            seat, y = self._seats[number], inside.top + (line + 0.5) * pitch
            face = draw_face(canvas, seat.animal, (inside.left + pitch / 2, y), pitch - 6)
            room = inside.right - face.right - 90
            canvas.text(
                canvas.shortened(seat.label, room), (face.right + 10, y), 38, INK, "midleft", room
            )
            total = standings.points(self._cup, self._cup.entrants[number])
            canvas.text(str(total), (inside.right, y), 46, INK, "midright")
        return board.height


def _as_seats(cup: Cup) -> dict[int, Seat]:
    """The best eight entrants, by number. The podium needs each to be a different animal."""
    best = [number for rank in standings.ranking(cup) for number in rank][:_MOST_LINES]
    wanted = {cup.entrants[number].animal for number in best}
    spare = [animal for animal in Animal if animal not in wanted]
    seats: dict[int, Seat] = {}
    for number in best:
        entrant = cup.entrants[number]
        taken = any(seat.animal is entrant.animal for seat in seats.values())
        animal = spare.pop() if taken else entrant.animal
        seats[number] = Seat(animal, bot_device(entrant.controller), name=entrant.name)
    return seats
