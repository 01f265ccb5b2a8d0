"""The one picture that is shown before the evening's first swing."""

from pygame import FRect

from jungle_motion.button_names import flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.safety import draw_safety
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import GOLD
from jungle_motion.host.lines import Line
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.feedback.seat_statuses import WATCH, Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import App, Scene, Welcome
from jungle_motion.ui.sound.cues import Cue

LOOK = 3.0  # seconds; others are still pressing flip to join
LONGEST_LOOK = 8.0


class SafetyScene(Scene):
    def __init__(self, app: App, party: Party) -> None:
        super().__init__(app)
        self._party = party
        self._until, self._closes = app.now + LOOK, app.now + LONGEST_LOOK
        if app.settings.teach_newcomers:
            app.speech.say(Line.HOW_TO_SWING_SAFELY)

    def welcome(self, controller: str) -> Welcome:
        return Welcome.A_SEAT

    def prompt(self, controller: str) -> Prompt:
        return WATCH if self.app.now < self._until else Prompt(Phrase("Flip: go on"), "flip")

    def update(self) -> None:
        if self.app.now >= self._closes and not self.app.settings.text_waits:
            self.app.back()

    def press(self, intent: Intent, controller: str) -> None:
        if intent is Intent.CONFIRM and self.app.now >= self._until:
            self.app.speakers.play(Cue.SELECT)
            self.app.back()

    def draw(self, canvas: Canvas) -> None:
        safe = canvas.safe
        draw_backdrop(canvas, self.app.ambient_time)
        widgets.banner(canvas, _("Before you swing"), (safe.centerx, safe.top + 56))
        draw_safety(canvas, FRect(safe.left, safe.top + 140, safe.width, 720))
        canvas.click_areas.append(ClickArea(canvas.rect, Intent.CONFIRM))
        if self.app.now >= self._until:
            button = flip_buttons(player.device for player in self._party.people)
            go_on = _("Press {button} to go on").format(button=button)
            widgets.pill(canvas, go_on, safe.midbottom, 40, GOLD, "midbottom")
