"""One person's seat in the lobby: their menu, their practice swings and their wave."""

from collections.abc import Callable, Iterable
from functools import partial
from math import inf

from jungle_motion.animals import Animal
from jungle_motion.events import Sample
from jungle_motion.language import _
from jungle_motion.motion.calibration import Stage
from jungle_motion.play.introductions import take_name
from jungle_motion.play.party import Party, Player
from jungle_motion.play.practice import WILD, Practice
from jungle_motion.storage.store import Store
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.lobby.name_picker import NamePicker
from jungle_motion.ui.lobby.seat_menu import leaving_rows, seat_rows
from jungle_motion.ui.menu import Menu, Row
from jungle_motion.ui.people.name_entry import NameEntry
from jungle_motion.ui.room import Room
from jungle_motion.ui.sound.cues import Cue

WAVE, CHEER, GENTLY = 0.9, 0.6, 2.0  # seconds


class LobbySeat:
    def __init__(
        self, room: Room, party: Party, store: Store, inputs: Inputs, player: Player
    ) -> None:
        self._room, self._party, self._store, self._inputs = room, party, store, inputs
        self.player = player
        self.new_picker = partial(NamePicker, room, party, player, self._ask_for_a_name)
        self.menu = Menu(room, self._rows)
        self._picker: NamePicker | None = None
        self._known_as = player.person.key  # when the picker opened
        self._just_arrived = False
        self.practice = Practice(player) if player.device.accelerometer else None
        self._device = player.device
        self._pressed_at = room.now
        self._swung_at = self._wild_at = -inf

    @property
    def outdated(self) -> bool:
        """A controller that comes back brings its calibration anew."""
        return self.player.device is not self._device

    @property
    def picker(self) -> NamePicker | None:
        """It closes if the player gets a name in another way, such as from their phone."""
        if self.player.person.key != self._known_as:
            self._picker = None
        return self._picker

    @property
    def animal(self) -> Animal:
        return self.picker.animal if self.picker else self.player.animal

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

    def greet(self, others: "Iterable[LobbySeat]") -> None:
        """A newcomer is asked who they are, if they could be someone who has played before."""
        if self._party.free_people(self.player):
            offered = [seat.picker.choice for seat in others if seat.picker]
            self._picker = self.new_picker(offered)
            self._just_arrived = True

    def settle(self) -> None:
        """A game is starting, so the name that shows is taken."""
        if self.picker and self.picker.choice and self.player in self._party.playing:
            self.picker.take(self.picker.choice)
        self._picker = None

    def calibrate(self) -> None:
        if self.practice and self.player.swings:
            self.practice.calibrate(self._room.now)
            self.menu.rewind()

    def press(self, intent: Intent, controller: str) -> None:
        if self.player not in self._party.players:
            return  # They left in the very frame of this click.
        self._pressed_at = self._room.now
        if self.practice and self.calibrating:
            if intent is Intent.CONFIRM:
                self.practice.calibration = None
                self._room.speakers.play(Cue.BACK)
        elif picker := self.picker:
            is_ready = self._just_arrived and intent is Intent.CONFIRM and bool(picker.choice)
            if picker.press(intent):
                self._picker, self.player.ready = None, is_ready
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

    def rows(self, calibrate: Callable[[], None], pick_a_name: Callable[[], None]) -> list[Row]:
        return seat_rows(self._room, self._party, self._inputs, self.player, calibrate, pick_a_name)

    def _rows(self) -> list[Row]:
        leaving = leaving_rows(self._room, self._party, self.player, _("Leave"))
        return self.rows(self.calibrate, self._pick_a_name) + leaving

    def _pick_a_name(self) -> None:
        player = self.player
        self.menu.rewind()
        self._just_arrived, self._known_as = False, player.person.key
        if self._party.free_people(player):
            self._picker = self.new_picker()
        else:
            self._ask_for_a_name()

    def _ask_for_a_name(self) -> None:
        room, party, player, keyboard = self._room, self._party, self.player, self._inputs.keyboard
        accept = partial(take_name, party, self._store, player)
        room.open(NameEntry(room, party, keyboard, player.animal, accept, player.controller))
