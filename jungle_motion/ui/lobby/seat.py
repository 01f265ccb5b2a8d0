"""One person's seat in the lobby: their menu, their practice swings and their wave."""

from math import inf

from jungle_motion.events import Sample
from jungle_motion.language import _
from jungle_motion.motion.calibration import Stage
from jungle_motion.play.party import Player
from jungle_motion.play.practice import WILD, Practice
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.lobby.seat_menu import seat_rows
from jungle_motion.ui.menu import Menu
from jungle_motion.ui.room import Room
from jungle_motion.ui.sound.cues import Cue

WAVE, CHEER, GENTLY = 0.9, 0.6, 2.0  # seconds


class LobbySeat:
    def __init__(self, room: Room, player: Player) -> None:
        self._room, self.player = room, player
        self.menu = Menu(room, lambda: seat_rows(room, player, self.calibrate))
        self.practice = Practice(player) if player.device.accelerometer else None
        self._device = player.device
        self._pressed_at = room.now
        self._swung_at = self._wild_at = -inf

    @property
    def outdated(self) -> bool:
        """A controller that comes back brings its calibration anew."""
        return self.player.device is not self._device

    @property
    def waving(self) -> bool:
        return self._room.now - self._pressed_at < WAVE

    @property
    def cheering(self) -> bool:
        return self._room.now - self._swung_at < CHEER

    @property
    def too_wild(self) -> bool:
        return self._room.now - self._wild_at < GENTLY

    @property
    def calibrating(self) -> bool:
        return bool(self.practice and self.practice.calibration)

    def calibrate(self) -> None:
        if self.practice and self.player.swings:
            self.practice.calibrate(self._room.now)
            self.menu.rewind()

    def press(self, intent: Intent, controller: str) -> None:
        self._pressed_at = self._room.now
        if self.practice and self.calibrating:
            if intent is Intent.CONFIRM:
                self.practice.calibration = None
                self._room.speakers.play(Cue.BACK)
        elif intent is Intent.BACK:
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
        room, calibration = self._room, self.practice.calibration
        if self.practice.feed(sample):
            self._swung_at = room.now
            room.speakers.play(Cue.SWING)
        if calibration and calibration.stage is Stage.DONE:
            room.speakers.play(Cue.READY)
        elif calibration and not self.calibrating:
            message = _("{animal}: calibration ran out of time, so nothing has changed.")
            room.notices.tell(message.format(animal=self.player.label))
        if self.practice.reader.level > WILD and not self.too_wild:
            self._wild_at = room.now
            room.speakers.play(Cue.TOO_WILD)
