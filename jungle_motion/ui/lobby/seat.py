"""One person's seat in the lobby: their menu, their practice swings and their wave."""

from collections.abc import Callable
from math import inf

from jungle_motion.events import Sample
from jungle_motion.intents import Intent
from jungle_motion.language import N_, Phrase, _
from jungle_motion.motion.calibration import Stage
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.practice import WILD, Practice
from jungle_motion.play.party.reception import Reception
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.lobby.seat_menu import leaving_rows, offers_a_bot, seat_rows
from jungle_motion.ui.menus.menu import Menu, Row
from jungle_motion.ui.sound.cues import Cue

WAVE, CHEER, GENTLY = 0.9, 0.6, 2.0  # seconds


class LobbySeat:
    def __init__(
        self, app: App, party: Party, reception: Reception, inputs: Inputs, player: Player
    ) -> None:
        self._app, self._party, self._reception, self._inputs = app, party, reception, inputs
        self.player = player
        self.menu = Menu(app, self._rows)
        self.practice = Practice(player) if player.device.accelerometer else None
        self._device = player.device
        self._pressed_at = app.now
        self._swung_at = self._wild_at = -inf

    @property
    def outdated(self) -> bool:
        """A controller that comes back brings its calibration anew."""
        return self.player.device is not self._device

    @property
    def waving(self) -> bool:
        return self._app.now - self._pressed_at < WAVE

    @property
    def cheering(self) -> bool:
        return self._app.now - self._swung_at < CHEER

    @property
    def too_wild(self) -> bool:
        return self._app.now - self._wild_at < GENTLY

    @property
    def calibrating(self) -> bool:
        return bool(self.practice and self.practice.calibration)

    def prompt(self) -> Prompt:
        player = self.player
        if self.calibrating:
            return Prompt(Phrase("Calibrating: watch the TV. Flip skips this."), "flip")
        if self.menu.cursor:
            return self.menu.prompt(player.controller)
        if player.sitting_out:
            return Prompt(Phrase("You are sitting out. Flip: play again"))
        if not player.ready:
            return Prompt(Phrase("Flip when ready, or use the arrows"))
        if offers_a_bot(self._app, self._party, player):
            return Prompt(Phrase("Ready! Wait for a friend, or Flip to play a bot."))
        return Prompt(Phrase("Ready! Watch the TV"))

    def calibrate(self) -> None:
        if self.practice and self.player.swings:
            self.practice.calibrate(self._app.now)
            self.menu.rewind()

    def press(self, intent: Intent, controller: str) -> None:
        if self.player not in self._party.players:
            return  # They left in the very frame of this click.
        self._pressed_at = self._app.now
        if self.practice and self.calibrating:
            if intent is Intent.CONFIRM:
                self.practice.calibration = None
                self._app.speakers.play(Cue.BACK)
        elif intent is Intent.BACK:
            self.player.ready = False
            self.menu.rewind()
        else:
            sat_out = self.player.sitting_out
            if intent in (Intent.UP, Intent.DOWN, Intent.NEXT):
                self.player.ready = False  # the game must not start under their hands
            self.menu.press(intent, controller)
            if self.player.sitting_out and not sat_out:
                self.menu.rewind()

    def hear(self, sample: Sample) -> None:
        if not self.practice or not self.player.swings:
            return
        app, calibration = self._app, self.practice.calibration
        if self.practice.feed(sample):
            self._swung_at = app.now
            app.speakers.play(Cue.SWING)
        if calibration and calibration.stage is Stage.DONE:
            app.speakers.play(Cue.READY)
        elif calibration and not self.calibrating:
            line = N_("{animal}: calibration ran out of time, so nothing has changed.")
            app.notices.tell(Phrase(line, animal=self.player.called))
        if self.practice.reader.level > WILD and not self.too_wild:
            self._wild_at = app.now
            app.speakers.play(Cue.TOO_WILD)

    def rows(self, calibrate: Callable[[], None], ask_who: Callable[[bool], None]) -> list[Row]:
        return seat_rows(self._app, self._party, self._inputs, self.player, calibrate, ask_who)

    def _rows(self) -> list[Row]:
        leaving = leaving_rows(self._app, self._party, self.player, _("Leave"))
        return self.rows(self.calibrate, self._ask_who) + leaving

    def _ask_who(self, hands_on: bool) -> None:
        self.menu.rewind()
        player, reception = self.player, self._reception
        reception.introductions.ask_who(player, hands_on, on_the_tv=not player.device.has_screen)
        if player.device.has_screen:
            reception.refuse(
                player.controller, Phrase("To type a name, use the button by your animal.")
            )
