"""Watches a recording: pause, slow motion, from contest to contest, and the photo finish."""

from jungle_motion.button_names import confirm_button
from jungle_motion.drawing import widgets
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import GOLD
from jungle_motion.drawing.results.photo_finish import draw_photo_finish, photo_finish_height
from jungle_motion.intents import Intent
from jungle_motion.language import _
from jungle_motion.play.party.players import Party
from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee.calls import Verdict
from jungle_motion.ui.app import App
from jungle_motion.ui.match.game_scene import ReplayScene
from jungle_motion.ui.sound.cues import Cue

SLOW = 0.2
JUST_BEGUN = 0.8  # seconds into a contest's run-up, within which "previous" means the one before


class Viewer(ReplayScene):
    def __init__(self, app: App, party: Party, playback: Playback) -> None:
        super().__init__(app, playback, playback.sight(0.0))
        self.playback = playback
        self.t = 0.0
        self.paused = self.slow = False
        self.photo: Verdict | None = None
        self._updated = app.now
        self._connected, host = party.connected, party.host
        self._button = confirm_button(host.device if host and host.device.can_host else None)

    @property
    def tension(self) -> float | None:
        return None if self.paused or self.slow or self.photo else super().tension

    @property
    def caption(self) -> str:
        state = _("Paused") if self.paused else _("Slow motion") if self.slow else _("Replay")
        if number := self._contest + 1:
            place = _("{state}, contest {number} of {all}")
            state = place.format(state=state, number=number, all=len(self.playback.contests))
        controls = _("{button}: pause · Left, right: contests · Up: slow · Down: photo finish")
        return f"{state}\n{controls.format(button=self._button)}"

    @property
    def _contest(self) -> int:
        """The latest whose run-up has begun; -1 before the first."""
        return sum(start <= self.t for start, _verdict in self.playback.contests) - 1

    def press(self, intent: Intent, controller: str) -> None:
        contests = self.playback.contests
        stops = [*(t for t, _verdict in contests), *self.playback.challenges]
        self.app.speakers.play(Cue.MOVE)
        self._button = confirm_button(self._connected.get(controller))
        if self.photo:
            self.photo = None
        elif intent in (Intent.BACK, Intent.MENU):
            self.app.back()
        elif intent is Intent.CONFIRM:
            self.paused = not self.paused
        elif intent is Intent.UP:
            self.slow = not self.slow
        elif intent is Intent.DOWN:
            self.photo = contests[max(0, self._contest)][1] if contests else None
        elif intent is Intent.LEFT:
            self.t = max((t for t in stops if t < self.t - JUST_BEGUN), default=0.0)
        else:
            self.t = min((t for t in stops if t > self.t), default=self.playback.end)

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        return [
            (_("Previous contest"), Intent.LEFT),
            (_("Play on") if self.paused else _("Pause"), Intent.CONFIRM),
            (_("Next contest"), Intent.RIGHT),
            (_("Slow motion"), Intent.UP),
            (_("Photo finish"), Intent.DOWN),
            *super().mouse_buttons(),
        ]

    def update(self) -> None:
        elapsed, self._updated = self.app.now - self._updated, self.app.now
        if not (self.paused or self.photo):
            self.t = self.playback.later(self.t, elapsed * (SLOW if self.slow else 1))
        self.show(self.playback.sight(self.t))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.photo:
            widgets.veil(canvas)
            canvas.click_areas.append(ClickArea(canvas.rect, Intent.CONFIRM))
            area = box((1240, photo_finish_height(self.photo)), canvas.rect.move(0, -30).center)
            draw_photo_finish(canvas, area, self.playback.seats, self.photo)
            back = _("Press {button} to go on").format(button=self._button)
            widgets.pill(canvas, back, canvas.safe.midbottom, 36, GOLD, "midbottom")
