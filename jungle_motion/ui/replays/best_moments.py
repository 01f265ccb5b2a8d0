"""A game's best moments, one after another. Each can be saved as a GIF."""

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.palette import CREAM, FADED, INK, NIGHT, TEAL
from jungle_motion.drawing.results.words import conclusion, milliseconds, names
from jungle_motion.intents import Intent
from jungle_motion.language import N_, Phrase, _
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.replays.highlights import Film, Merit
from jungle_motion.ui.app import App
from jungle_motion.ui.match.game_scene import ReplayScene
from jungle_motion.ui.menus.menu import ROW_HEIGHT, Menu, Row
from jungle_motion.ui.replays.clip_saver import ClipSaver
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.sound.music import Tune

TITLE_TIME = 1.2
OFFER_TIME = 4.0  # If nobody touches the menu for this long, the next moment begins.

_TITLES = {
    Merit.CLOSEST: N_("The closest call"),
    Merit.FASTEST: N_("The fastest paw"),
    Merit.WORST_FOUL: N_("The worst blunder"),
    Merit.BIGGEST: N_("The biggest haul"),
    Merit.LAST: N_("The last word"),
}


class BestMoments(ReplayScene):
    """A moment is a title, its film, and a menu. A press skips to the menu."""

    welcomes_latecomers = True

    def __init__(
        self, app: App, moments: list[tuple[Merit, Film]], clips: dict[int, ClipSaver]
    ) -> None:
        """`clips` holds those that have been asked for, by contest, and is added to."""
        first = moments[0][1]
        super().__init__(app, first.playback, first.sight(0))
        self._moments, self._clips = moments, clips
        self.menu = Menu(app, self._rows, across=True)
        self._begin(0)

    @property
    def film(self) -> Film:
        return self._moments[self.number][1]

    @property
    def offering(self) -> bool:
        """Whether the film has ended, and the menu shows."""
        return self._elapsed >= self.film.duration

    @property
    def is_in_play(self) -> bool:
        return False

    @property
    def has_room_for_news(self) -> bool:
        return False

    @property
    def tension(self) -> float | None:
        return None

    @property
    def tune(self) -> Tune | None:
        return Tune.PODIUM

    @property
    def _elapsed(self) -> float:
        return self.app.now - self._rolls_at

    def prompt(self, controller: str) -> Prompt:
        return self.menu.prompt(controller) if self.offering else Prompt(Phrase("Flip: skip"))

    def press(self, intent: Intent, controller: str) -> None:
        if intent in (Intent.MENU, Intent.BACK):
            self.app.back()
        elif self.offering:
            self._touched = True
            self.menu.press(intent, controller)
        else:
            self._rolls_at = self.app.now - self.film.duration - 0.001

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        return [(_("Skip"), Intent.CONFIRM), *super().mouse_buttons()]

    def update(self) -> None:
        self.show(self.film.sight(max(0, self._elapsed)))
        if not self._touched and self._elapsed > self.film.duration + OFFER_TIME:
            self._go_on()

    def _begin(self, number: int) -> None:
        self.number, self._touched = number, False
        self._rolls_at = self.app.now + TITLE_TIME
        self.menu.rewind()
        self.app.speakers.play(Cue.SPECIAL)

    def _go_on(self) -> None:
        if self.number + 1 < len(self._moments):
            self._begin(self.number + 1)
        else:
            self.app.back()

    def _rows(self) -> list[Row]:
        last = self.number + 1 == len(self._moments)
        return [
            Row(_("Podium") if last else _("Next"), self._go_on),
            Row(_("Save as GIF"), self._save),
            Row(_("Watch again"), lambda: self._begin(self.number)),
        ]

    def _save(self) -> None:
        clip = self._clips.get(self.film.contest)
        if not clip or not (clip.busy or clip.saved):
            self._clips[self.film.contest] = ClipSaver(self.film, self.app.notices.tell)

    def draw(self, canvas: Canvas) -> None:
        if self.offering:
            draw_backdrop(canvas, self.app.ambient_time)
            widgets.veil(canvas, 0.6)
            self._draw_offer(canvas)
        else:
            super().draw(canvas)
        if self._elapsed < 0:
            widgets.veil(canvas, 0.6)
            self._draw_title(canvas, canvas.rect.centery, 96)
        _draw_film_strips(canvas)

    def _draw_title(self, canvas: Canvas, y: float, size: float) -> None:
        title = _(_TITLES[self._moments[self.number][0]])
        ribbon = widgets.banner(canvas, title, (canvas.rect.centerx, y), size, TEAL)
        place = _("Best moments: {number} of {all}")
        place = place.format(number=self.number + 1, all=len(self._moments))
        canvas.text(place, ribbon.move(0, -8).midtop, 44, anchor="midbottom", outline=INK)

    def _draw_offer(self, canvas: Canvas) -> None:
        seats, verdict = self.sight.seats, self.film.verdict
        merit, sheet = self._moments[self.number][0], box((1240, 640), canvas.rect.center)
        inside = widgets.panel(canvas, sheet)
        self._draw_title(canvas, sheet.top + 10, 64)
        hand = verdict.entries[0].hand if verdict.hand is None else verdict.hand
        mood = Mood.FOULED if hand in verdict.losers else Mood.WINNING
        draw_animal(canvas, seats[hand].animal, (inside.left + 200, inside.top + 370), 320, mood)
        story = conclusion(seats, verdict)
        if merit is Merit.FASTEST:
            story = _("{name}, in {time}").format(
                name=names(seats, [hand]), time=milliseconds(verdict.entries[0].reaction)
            )
        words = FRect(inside.left + 400, inside.top + 70, inside.width - 420, 290)
        canvas.paragraph(story, words, 68, INK, heavy=True)
        if clip := self._clips.get(self.film.contest):
            note = box((inside.width, 90), (inside.centerx, inside.top + 425))
            canvas.paragraph(_progress(clip), note, 32, FADED)
        bar = box((inside.width, ROW_HEIGHT), inside.move(0, -20).midbottom, "midbottom")
        self.menu.draw_across(canvas, bar)


def _progress(clip: ClipSaver) -> str:
    if clip.busy:
        return _("Saving. You need not wait for it.")
    return _("Saved as {file}").format(file=clip.path.name) if clip.saved else _("Not saved")


def _draw_film_strips(canvas: Canvas) -> None:
    """These say that the game is not live. They keep out of the safe area."""
    for top in (0, canvas.height - 40):
        canvas.surface.fill(NIGHT, canvas.pixels(FRect(0, top, canvas.width, 40)))
        for left in range(16, int(canvas.width), 64):
            canvas.surface.fill(CREAM, canvas.pixels(FRect(left, top + 11, 30, 18)))
