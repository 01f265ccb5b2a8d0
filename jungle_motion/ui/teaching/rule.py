"""Before a newcomer's first game: the rule in two pictures, while the totem says it."""

from collections.abc import Callable

from jungle_motion.button_names import flip_buttons
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import GOLD, TEAL
from jungle_motion.host.lines import Line
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.feedback.seat_statuses import WATCH, Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.play.tutorial.live_lesson import pupils, ways_to_grab
from jungle_motion.referee.setup import Setup
from jungle_motion.ui.app import App, Scene, Welcome
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.teaching.extras import draw_extras, extras
from jungle_motion.ui.teaching.rule_pictures import draw_rule

LAST_LOOK = 1.0  # A page stays for this many seconds after its last word.


class RuleScene(Scene):
    """Flip goes on only once all is said, since newcomers are often still pressing it."""

    def __init__(self, app: App, party: Party, setup: Setup, play: Callable[[], None]) -> None:
        super().__init__(app)
        self._party, self._play, self._seats = party, play, pupils(party)
        self._since = self._spoke_at = app.now
        ways = ways_to_grab(self._seats)
        app.speech.say(Line.RULE_FLIP, Line.RULE_GRAB, *ways, Line.TEACH_HOLD_STILL, Line.RULE_GOAL)
        self._extras, self._shows_extras = extras(setup), False

    def welcome(self, controller: str) -> Welcome:
        return Welcome.A_SEAT

    def prompt(self, controller: str) -> Prompt:
        if self.app.speech.speaking:
            return Prompt(WATCH.line)
        return Prompt(Phrase("Flip: go on"), "flip")

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        return [(_("Skip"), Intent.RIGHT), *super().mouse_buttons()]

    def update(self) -> None:
        app = self.app
        if app.speech.speaking:
            self._spoke_at = app.now
        elif app.now >= self._spoke_at + LAST_LOOK and not app.settings.text_waits:
            self._turn_the_page()

    def press(self, intent: Intent, controller: str) -> None:
        is_host = self._party.is_host(controller)
        if intent is Intent.MENU and is_host:
            self.app.speakers.play(Cue.BACK)
            self.app.back()
        elif intent is Intent.RIGHT and is_host:
            self.app.speakers.play(Cue.SELECT)
            self._go_on()
        elif intent is Intent.CONFIRM and not self.app.speech.speaking:
            self.app.speakers.play(Cue.SELECT)
            self._turn_the_page()

    def close(self) -> None:
        self.app.speech.hush()
        for extra in self._extras:  # The totem says these again, when they first come up.
            self.app.speech.said_at.pop(extra.line, None)

    def _turn_the_page(self) -> None:
        if self._extras and not self._shows_extras:
            self._shows_extras = True
            self.app.speech.say(*(extra.line for extra in self._extras))
        else:
            self._go_on()

    def _go_on(self) -> None:
        for player in self._party.people:
            player.knows_the_rule = True
        self.app.back()
        self._play()

    def draw(self, canvas: Canvas) -> None:
        app, safe, said = self.app, canvas.safe, self.app.speech.utterance
        draw_backdrop(canvas, app.ambient_time)
        widgets.banner(canvas, _("How to play"), (safe.centerx, safe.top + 50))
        time = None if app.settings.reduced_motion else app.now - self._since
        line = said.line if said else None
        if self._shows_extras:
            draw_extras(canvas, self._extras, line)
        else:
            draw_rule(canvas, self._seats, line, time)
        if app.speech.speaking:
            skip = _("To skip, the host presses →")
            widgets.pill(canvas, skip, safe.midbottom, 26, TEAL, "midbottom")
        else:
            canvas.click_areas.append(ClickArea(canvas.rect, Intent.CONFIRM))
            button = flip_buttons(player.device for player in self._party.people)
            go_on = _("Press {button} to go on").format(button=button)
            widgets.pill(canvas, go_on, safe.midbottom, 36, GOLD, "midbottom")
