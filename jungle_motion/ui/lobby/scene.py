"""Where people take a seat, set themselves up, and start a game."""

from functools import partial
from math import ceil

from pygame import FRect

from jungle_motion.devices import MENU_KEYS, Device
from jungle_motion.errors import UserError
from jungle_motion.events import ControllerEvent, Sample
from jungle_motion.language import _
from jungle_motion.levels import Level
from jungle_motion.motion.hand_reader import join_cables
from jungle_motion.play.evening import Evening
from jungle_motion.play.handicaps import handicaps
from jungle_motion.play.lineup import second_hands
from jungle_motion.play.modes.teams import side_of
from jungle_motion.play.party import Player
from jungle_motion.recording.reader import Recording
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.ui import widgets
from jungle_motion.ui.art.backdrop import draw_backdrop
from jungle_motion.ui.canvas import Canvas, box
from jungle_motion.ui.click_area import ClickArea
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.lobby.header import draw_header, how_to_join, how_to_pick_a_name, next_step
from jungle_motion.ui.lobby.seat import LobbySeat
from jungle_motion.ui.lobby.seat_drawing import (
    draw_free_seat,
    draw_how_to_join,
    draw_phone_code,
    draw_seat,
    draw_second_hand,
)
from jungle_motion.ui.lobby.seat_page import SeatPage
from jungle_motion.ui.lobby.seats_page import SeatsPage
from jungle_motion.ui.menu import Menu, Row
from jungle_motion.ui.modes.picker import ModePicker
from jungle_motion.ui.modes.start import show_match, start
from jungle_motion.ui.palette import TEAL
from jungle_motion.ui.people.pages import PeoplePage
from jungle_motion.ui.room import Room, Scene
from jungle_motion.ui.scenes.phones import PhonesPage
from jungle_motion.ui.scenes.replays import ReplaysPage
from jungle_motion.ui.scenes.safety import SafetyScene
from jungle_motion.ui.scenes.settings import SettingsPage
from jungle_motion.ui.scenes.tutorial import Tutorial
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.table.teams import draw_team

COUNTDOWN = 3  # seconds from when all are ready
_COLUMNS, _HEADER, _BAR, _HINT, _GAP = 4, 166, 68, 46, 14
_TEAM = 94  # A team's name stands this far above the foot of a seat.


class Lobby(Scene):
    def __init__(self, room: Room, evening: Evening, inputs: Inputs) -> None:
        super().__init__(room)
        self._evening, self._party, self._inputs = evening, evening.party, inputs
        self.menu = Menu(room, self._host_rows, across=True)
        self.seats: dict[Player, LobbySeat] = {}
        self._at_the_bar: str | None = None  # the host's controller, while it works the bar
        self._starts: float | None = None
        self._count = 0
        self._warned = False  # It is set once the safety picture has been shown.
        self._interrupted = evening.library.interrupted()
        inputs.serve_phones()

    def uncover(self) -> None:
        self._interrupted, self._starts = self._evening.library.interrupted(), None

    def handle(self, event: ControllerEvent) -> None:
        if isinstance(event, Sample):
            if seat := self._seat_of(event.controller):
                seat.hear(event)
        else:
            super().handle(event)

    def press(self, intent: Intent, controller: str) -> None:
        room = self.room
        if controller == self._at_the_bar and intent in (Intent.MENU, Intent.BACK):
            self._at_the_bar = None
            room.speakers.play(Cue.BACK)
        elif controller in (MENU_KEYS, self._at_the_bar):
            self._starts = None
            self.menu.press(intent, controller)
        elif intent is Intent.MENU and self._can_work_the_bar(controller):
            self._at_the_bar = controller
            room.speakers.play(Cue.SELECT)
        elif seat := self._seat_of(controller):
            seat.press(intent, controller)
        elif intent is Intent.CONFIRM:
            self._join(controller)
        self._follow_the_party()

    def release(self, intent: Intent, controller: str) -> None:
        self.menu.release(intent, controller)

    def update(self) -> None:
        self._follow_the_party()
        if self._at_the_bar and not self._party.is_host(self._at_the_bar):
            self._at_the_bar = None
        if any(seat.calibrating for seat in self.seats.values()):
            self._evening.hold_search()
        self._count_down()
        self.menu.update()

    def _can_work_the_bar(self, controller: str) -> bool:
        """With only a flip and a grab, there would be no button left to go back with."""
        device = self._party.connected.get(controller)
        can_leave = bool(device and (device.arrows or device.buttons.pause))
        return can_leave and self._party.is_host(controller)

    def _seat_of(self, controller: str) -> LobbySeat | None:
        player = self._party.holding(controller)
        return self.seats.get(player) if player else None

    @property
    def _second_hands(self) -> dict[Player, Device]:
        return second_hands(self._party, self._party.playing, self.room.settings)

    def _join(self, controller: str) -> None:
        room = self.room
        device = self._party.connected.get(controller)
        if device in self._second_hands.values():
            room.notices.tell(
                _("That is a second hand. For more players, turn off Two hands each.")
            )
            return
        player = self._party.join(device) if device else None
        if not player:
            room.notices.tell(_("All eight seats are taken."))
            return
        room.speakers.play(Cue.JOIN, animal=player.animal)
        self._follow_the_party()
        self.seats[player].greet(self.seats.values())
        if player.device.swings and not self._warned:
            self._warned = True
            room.open(SafetyScene(room, self._party, self._join_if_unseated))

    def _join_if_unseated(self, controller: str) -> bool:
        unseated = controller in self._party.connected and not self._party.holding(controller)
        if unseated:
            self._join(controller)
        return unseated

    def _open_seat(self, player: Player) -> None:
        def seat() -> LobbySeat:
            self._follow_the_party()  # It goes on changing while a page covers the lobby.
            return self.seats[player]

        self.room.speakers.play(Cue.SELECT)
        self.room.open(SeatPage(self.room, self._party, player, seat))

    def _follow_the_party(self) -> None:
        people = [player for player in self._party.players if not player.is_bot]
        kept = {player: seat for player, seat in self.seats.items() if not seat.outdated}
        new_seat = partial(LobbySeat, self.room, self._party, self._evening.store, self._inputs)
        self.seats = {player: kept.get(player) or new_seat(player) for player in people}
        join_cables(seat.practice.reader for seat in self.seats.values() if seat.practice)

    def _count_down(self) -> None:
        room = self.room
        busy = self._at_the_bar or any(self.seats[p].calibrating for p in self._party.people)
        if busy or not self._evening.can_deal or not all(p.ready for p in self._party.playing):
            self._starts, self._count = None, 0
            return
        self._starts = self._starts or room.now + COUNTDOWN
        count = ceil(self._starts - room.now)
        if count <= 0:
            self._play()
        elif count != self._count:
            room.speakers.play(Cue.COUNT)
        self._count = count

    def _host_rows(self) -> list[Row]:
        room, party, interrupted = self.room, self._party, self._interrupted
        evening, inputs = self._evening, self._inputs
        rows = [Row(_("Play"), self._play)]
        if interrupted:
            rows.append(Row(_("Resume"), lambda: self._resume(interrupted)))
        rows.append(Row(_("Add a bot"), self._add_bot))
        rows.append(
            Row(_("Phones"), lambda: room.open(PhonesPage(room, party, inputs, self._join)))
        )
        mode = _("Mode: {mode}").format(mode=_(self._evening.mode.title))
        rows.append(Row(mode, lambda: room.open(ModePicker(room, party))))
        if party.players:
            rows.append(Row(_("Seats"), lambda: room.open(SeatsPage(room, party, self._open_seat))))
        if any(player.swings for player in party.people):
            rows.append(Row(_("Calibrate"), self._calibrate))
        people = partial(PeoplePage, room, party, evening.store, inputs.keyboard)
        return [
            *rows,
            Row(_("People"), lambda: room.open(people())),
            Row(_("Tutorial"), self._teach),
            Row(_("Replays"), lambda: room.open(ReplaysPage(room, party, evening.library))),
            Row(_("Settings"), lambda: room.open(SettingsPage(room, party, inputs))),
            Row(_("Quit"), room.quit, long_press=True),
        ]

    def _play(self) -> None:
        if self._evening.can_deal:
            self._at_the_bar = None
            for seat in self.seats.values():
                seat.settle()
                seat.player.ready = False  # Or whoever backs out of a mode is sent in again.
            start(self.room, self._evening, self._inputs)
        else:
            self.room.notices.tell(_("A game needs two players. One can be a bot."))

    def _resume(self, recording: Recording) -> None:
        try:
            show_match(self.room, self._evening, self._inputs, self._evening.resume(recording))
        except UserError as error:
            self.room.notices.tell(str(error))

    def _teach(self) -> None:
        if self._party.people:
            self._at_the_bar = None
            self.room.open(Tutorial(self.room, self._evening, self._inputs))
        else:
            self.room.notices.tell(how_to_join(self._party, self._inputs.hub))

    def _add_bot(self) -> None:
        party = self._party
        if not party.add_bot(party.bots[-1].profile.level if party.bots else Level.EASY):
            self.room.notices.tell(_("All eight seats are taken."))

    def _calibrate(self) -> None:
        self._at_the_bar = None
        for player in self._party.people:
            self.seats[player].calibrate()

    def draw(self, canvas: Canvas) -> None:
        room, hub, safe = self.room, self._inputs.hub, canvas.safe
        draw_backdrop(canvas, room.ambient_time)
        headline = next_step(self._party, hub, room.settings, resumable=bool(self._interrupted))
        if choosing := [
            player
            for player, seat in self.seats.items()
            if seat.picker and self._party.is_present(player)
        ]:
            headline = how_to_pick_a_name(choosing[-1].device)
        elif self._starts:
            headline = _("Starting in {seconds}…").format(seconds=self._count)
        draw_header(canvas, FRect(safe.topleft, (safe.width, _HEADER)), hub, headline)
        top = safe.top + _HEADER + 4
        self._draw_seats(
            canvas, FRect(safe.left, top, safe.width, safe.bottom - _BAR - _HINT - top)
        )
        bar = box((safe.width, _BAR), safe.midbottom, "midbottom")
        host = self._party.host
        on_keys = not host or host.controller in self._inputs.keyboard.pairs
        self.menu.draw_across(
            canvas, bar, on_keys or bool(self._at_the_bar) or self.menu.cursor > 0
        )
        widgets.pill(canvas, self._bar_hint(), bar.move(0, -5).midtop, 24, TEAL, "midbottom")

    def _bar_hint(self) -> str:
        """It names the host's own buttons."""
        host = self._party.host
        if not host or not self._can_work_the_bar(host.controller):
            return _("Arrow keys and Enter")
        buttons = host.device.buttons
        if self._at_the_bar:
            back = buttons.pause or buttons.grab
            return _("Host: {button} goes back to your seat").format(button=_(back))
        if buttons.pause:
            return _("Host: {button} for this menu").format(button=_(buttons.pause))
        return _("Host: hold {button} for this menu").format(button=buttons.flip)

    def _draw_seats(self, canvas: Canvas, area: FRect) -> None:
        room, party, inputs = self.room, self._party, self._inputs
        players, playing = party.players, party.playing
        delays = dict(zip(playing, handicaps(playing, room.settings.handicaps), strict=True))
        seconds = self._second_hands
        width, height = (area.width + _GAP) / _COLUMNS, area.height / 2
        for number in range(MOST_HANDS):
            row, column = divmod(number, _COLUMNS)
            cell = FRect(
                area.x + column * width, area.y + row * height, width - _GAP, height - _GAP
            )
            if number < len(players):
                player = players[number]
                change = partial(self._open_seat, player)
                canvas.click_areas.append(ClickArea(cell, change, tip=_("Change this seat")))
                seat, delay = self.seats.get(player), delays.get(player, 0)
                draw_seat(canvas, cell, party, inputs, player, seat, delay, room.ambient_time)
                if self._evening.mode.teams and player in playing:
                    draw_team(
                        canvas, cell.move(0, -_TEAM).bottomleft, side_of(playing.index(player))
                    )
                if player in seconds and not player.is_bot:
                    draw_second_hand(canvas, cell, inputs.keyboard, seconds[player])
            elif number == MOST_HANDS - 1 and inputs.phones.url:
                draw_phone_code(canvas, cell, inputs.phones.url)
            else:
                canvas.click_areas.append(ClickArea(cell, self._add_bot, tip=_("Add a bot")))
                draw_free_seat(canvas, cell, party.free_animals[number - len(players)])
            if number == len(players) and not seconds:
                draw_how_to_join(canvas, cell, party, inputs, self._join)
