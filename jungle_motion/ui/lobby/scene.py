"""Where people take a seat, set themselves up, and start a game."""

from functools import partial
from math import ceil

from pygame import FRect

from jungle_motion.devices import MENU_KEYS, Device
from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.palette import TEAL
from jungle_motion.drawing.qr_code import draw_code
from jungle_motion.drawing.results.teams import draw_team
from jungle_motion.errors import UserError
from jungle_motion.events import ControllerEvent, Sample
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.levels import Level
from jungle_motion.motion.hand_reader import join_cables
from jungle_motion.play.evening import Evening
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.lineup import second_hands
from jungle_motion.play.modes.teams import side_of
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.questions import Answer, Question
from jungle_motion.play.party.reception import TABLE_IS_FULL
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.ui.app import App, Scene, Welcome
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.lobby.guidance import guide, newcomers
from jungle_motion.ui.lobby.header import draw_header, how_to_join, logo_area, next_step
from jungle_motion.ui.lobby.more_page import MorePage
from jungle_motion.ui.lobby.seat import LobbySeat
from jungle_motion.ui.lobby.seat_drawing import (
    draw_free_seat,
    draw_how_to_join,
    draw_phone_code,
    draw_question,
    draw_seat,
    draw_second_hand,
)
from jungle_motion.ui.lobby.seat_page import SeatPage
from jungle_motion.ui.lobby.seats_page import SeatsPage
from jungle_motion.ui.menus.menu import Menu, Row
from jungle_motion.ui.modes.picker import ModePicker
from jungle_motion.ui.modes.start import show_match, start
from jungle_motion.ui.overlays.front_door import card_for
from jungle_motion.ui.people.name_entry import NameEntry
from jungle_motion.ui.people.pages import PeoplePage
from jungle_motion.ui.replays.pages import ReplaysPage
from jungle_motion.ui.settings.pages import SettingsPage
from jungle_motion.ui.settings.phones import PhonesPage
from jungle_motion.ui.sound.cues import Cue
from jungle_motion.ui.teaching.rule import RuleScene
from jungle_motion.ui.teaching.safety import SafetyScene
from jungle_motion.ui.teaching.tutorial import Tutorial

COUNTDOWN = 3  # seconds from when all are ready
_COLUMNS, _HEADER, _BAR, _HINT, _GAP = 4, 166, 68, 46, 14
_LEADING = 4  # The bar has this many of the host's rows, and the way to the rest.
_TEAM = 94  # A team's name stands this far above the foot of a seat.


class Lobby(Scene):
    def __init__(self, app: App, evening: Evening, inputs: Inputs) -> None:
        super().__init__(app)
        self._evening, self._party, self._inputs = evening, evening.party, inputs
        self._dealer = evening.dealer
        self.menu = Menu(app, self._bar_rows, across=True)
        self.seats: dict[Player, LobbySeat] = {}
        self._at_the_bar: str | None = None  # the host's controller, while it works the bar
        self._starts: float | None = None
        self._count = 0
        self._reception, self._questions = evening.reception, evening.reception.questions
        self._reception.introductions.spell = self._spell
        goes_on = self._dealer.open()
        self._warned = goes_on  # whether the safety picture has been shown
        self._interrupted = self._dealer.saved_game()
        if goes_on and self._interrupted:
            self._offer_to_resume(self._interrupted)
        inputs.serve_phones()

    def uncover(self) -> None:
        self._interrupted, self._starts = self._dealer.saved_game(), None

    @property
    def has_room_for_questions(self) -> bool:
        return True

    def asks_at_the_seat(self, controller: str) -> bool:
        return self._party.holding(controller) in self._party.players

    def welcome(self, controller: str) -> Welcome:
        return Welcome.NONE if controller == self._at_the_bar else Welcome.A_SEAT

    def greet(self, player: Player) -> None:
        if player.device.swings and not self._warned:
            self._warned = True
            self.app.open(SafetyScene(self.app, self._party))

    def prompt(self, controller: str) -> Prompt | None:
        if controller == self._at_the_bar:
            return self.menu.prompt(controller)
        if self._starts and (player := self._party.holding(controller)) and player.ready:
            return Prompt(Phrase("Starting in {seconds}…", seconds=str(self._count)))
        seat = self._seat_of(controller)
        return seat.prompt() if seat else None

    def handle(self, event: ControllerEvent) -> None:
        if isinstance(event, Sample):
            if seat := self._seat_of(event.controller):
                seat.hear(event)
        else:
            super().handle(event)

    def press(self, intent: Intent, controller: str) -> None:
        app = self.app
        self._follow_the_party()
        if controller == self._at_the_bar and intent in (Intent.MENU, Intent.BACK):
            self._at_the_bar = None
            app.speakers.play(Cue.BACK)
        elif controller in (MENU_KEYS, self._at_the_bar):
            self._starts = None
            self.menu.press(intent, controller)
        elif intent is Intent.MENU and self._can_work_the_bar(controller):
            self._at_the_bar = controller
            app.speakers.play(Cue.SELECT)
        elif seat := self._seat_of(controller):
            seat.press(intent, controller)
        elif self._party.connected.get(controller) in self._second_hands.values():
            app.refuse(Phrase("That is a second hand. For more players, turn off Two hands each."))
        self._follow_the_party()

    def release(self, intent: Intent, controller: str) -> None:
        self.menu.release(intent, controller)

    def update(self) -> None:
        self._follow_the_party()
        if self._at_the_bar and not self._party.is_host(self._at_the_bar):
            self._at_the_bar = None
        if any(seat.calibrating for seat in self.seats.values()):
            self._evening.hold_search()
        if self.app.settings.teach_newcomers:
            guide(self.app, self._evening)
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
        return second_hands(self._party, self._party.playing, self.app.settings)

    def _join(self, controller: str) -> None:
        """For the mouse."""
        device = self._party.connected[controller]
        if self._evening.is_spare(device) and (player := self._reception.arrive(controller)):
            self.app.speakers.play(Cue.JOIN, animal=player.animal)

    def _spell(self, player: Player, hands_on: bool) -> None:
        app, keyboard = self.app, self._inputs.keyboard

        def accept(typed: str) -> None:
            if self._party.has(player):
                self._reception.introductions.type_name(player, typed, hands_on)

        app.open(NameEntry(app, self._party, keyboard, player.animal, accept, player.controller))

    def _offer_to_resume(self, game: Recording) -> None:
        """Everyone else only has to be ready, so nothing starts until the host has answered."""
        names = self._dealer.players_of(game)
        text = Phrase("The game of {names} was cut short. Carry on?", names=names)
        yes = Answer(Phrase("Yes, carry on"), self._resume)
        no = Answer(Phrase("No, a new game"))
        self._questions.ask_the_host(Question(text, no, [yes, no], yes))

    def _open_seat(self, player: Player) -> None:
        def seat() -> LobbySeat:
            self._follow_the_party()  # It goes on changing while a page covers the lobby.
            return self.seats[player]

        self.app.speakers.play(Cue.SELECT)
        self.app.open(SeatPage(self.app, self._party, self._reception, player, seat))

    def _follow_the_party(self) -> None:
        people = [player for player in self._party.players if not player.is_bot]
        kept = {player: seat for player, seat in self.seats.items() if not seat.outdated}
        new_seat = partial(LobbySeat, self.app, self._party, self._reception, self._inputs)
        self.seats = {player: kept.get(player) or new_seat(player) for player in people}
        join_cables(seat.practice.reader for seat in self.seats.values() if seat.practice)

    def _count_down(self) -> None:
        app = self.app
        calibrating = any(self.seats[player].calibrating for player in self._party.people)
        busy = self._at_the_bar or calibrating or self._questions.for_the_host
        if busy or not self._dealer.can_deal or not all(p.ready for p in self._party.playing):
            self._starts, self._count = None, 0
            return
        self._starts = self._starts or app.now + COUNTDOWN
        count = ceil(self._starts - app.now)
        if count <= 0:
            self._play()
        elif count != self._count:
            app.speakers.play(Cue.COUNT)
        self._count = count

    def _bar_rows(self) -> list[Row]:
        more = partial(MorePage, self.app, self._party, lambda: self.host_rows()[_LEADING:])
        return [*self.host_rows()[:_LEADING], Row(_("More…"), lambda: self.app.open(more()))]

    def host_rows(self) -> list[Row]:
        """The most wanted first."""
        app, party, inputs = self.app, self._party, self._inputs
        rows = [Row(_("Play"), self._play)]
        if self._interrupted:
            rows.append(Row(_("Resume"), self._resume))
        mode = _("Mode: {mode}").format(mode=_(self._dealer.mode.title))
        rows += [
            Row(_("Add a bot"), self._add_bot),
            Row(mode, lambda: app.open(ModePicker(app, party))),
            Row(_("Phones"), lambda: app.open(PhonesPage(app, party, inputs))),
            Row(_("Tutorial"), self._teach),
            Row(_("Settings"), lambda: app.open(SettingsPage(app, party, inputs))),
        ]
        if party.players:
            rows.append(Row(_("Seats"), lambda: app.open(SeatsPage(app, party, self._open_seat))))
        if any(player.swings for player in party.people):
            rows.append(Row(_("Calibrate"), self._calibrate))
        return [
            *rows,
            Row(_("People"), lambda: app.open(PeoplePage(app, self._evening, inputs.keyboard))),
            Row(_("Replays"), lambda: app.open(ReplaysPage(app, party, self._dealer.library))),
            Row(_("Quit"), app.quit, long_press=True),
        ]

    def _play(self) -> None:
        if self._dealer.can_deal:
            self._at_the_bar = None
            for player in self.seats:
                player.ready = False  # Someone who backs out of a mode must not be sent in again.
                self._reception.stop_asking(player.controller)
            if setup := self._to_explain():
                self.app.open(RuleScene(self.app, self._party, setup, self._play))
            else:
                start(self.app, self._evening, self._inputs)
        else:
            self.app.refuse(Phrase("A game needs two players. One can be a bot."))

    def _to_explain(self) -> Setup | None:
        """The next game, if it is of cards and somebody is new to them."""
        if not (self.app.settings.teach_newcomers and newcomers(self._evening)):
            return None
        setup = self._dealer.next_setup()
        return setup if setup.game == "cards" else None

    def _resume(self) -> None:
        app, evening = self.app, self._evening
        while app.scenes[-1] is not self:  # A phone can answer while a page covers the lobby.
            app.back()
        self._at_the_bar = None
        try:
            if game := self._interrupted:
                show_match(app, evening, self._inputs, self._dealer.resume(game))
        except UserError as error:
            self.app.notices.tell(str(error))

    def _teach(self) -> None:
        if self._party.people:
            self._at_the_bar = None
            self.app.open(Tutorial(self.app, self._evening, self._inputs))
        else:
            self.app.notices.tell(how_to_join(self._party, self._inputs.hub))

    def _add_bot(self) -> None:
        party = self._party
        if not party.add_bot(party.bots[-1].profile.level if party.bots else Level.EASY):
            self.app.refuse(TABLE_IS_FULL)

    def _calibrate(self) -> None:
        self._at_the_bar = None
        for player in self._party.people:
            self.seats[player].calibrate()

    @property
    def headline(self) -> str:
        if self._starts:
            return _("Starting in {seconds}…").format(seconds=self._count)
        if self._interrupted and self.menu.row.do == self._resume:
            names = self._dealer.players_of(self._interrupted)
            return str(Phrase("Resume the game of {names}", names=names))
        asked = self._questions.put_to
        choosing = [p for p, seat in self.seats.items() if seat.menu.cursor or asked(p.controller)]
        settings, resumable = self.app.settings, bool(self._interrupted)
        return next_step(self._party, self._inputs.hub, settings, resumable, choosing)

    def speech_area(self, canvas: Canvas) -> FRect:
        header = FRect(canvas.safe.topleft, (canvas.safe.width, _HEADER))
        if self._inputs.phones.url and not self._party.has_a_free_seat:
            header.width -= _HEADER + _GAP
        return logo_area(header).inflate(0, -12)

    def draw(self, canvas: Canvas) -> None:
        app, hub, safe = self.app, self._inputs.hub, canvas.safe
        draw_backdrop(canvas, app.ambient_time)
        header = FRect(safe.topleft, (safe.width, _HEADER))
        if (url := self._inputs.phones.url) and not self._party.has_a_free_seat:
            draw_code(canvas, box((_HEADER, _HEADER), header.topright, "topright"), url)
            header.width -= _HEADER + _GAP
        if not app.asks_at_the_top:
            draw_header(canvas, header, hub, self._party, self.headline, bool(app.notices.waiting))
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
        app, party, inputs = self.app, self._party, self._inputs
        players, playing = party.players, party.playing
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
                seat = self.seats.get(player)
                draw_seat(canvas, cell, party, inputs, player, seat, app.ambient_time)
                if self._dealer.mode.teams and player in playing:
                    draw_team(
                        canvas, cell.move(0, -_TEAM).bottomleft, side_of(playing.index(player))
                    )
                if player in seconds and not player.is_bot:
                    draw_second_hand(canvas, cell, inputs.keyboard, seconds[player])
                question = self._questions.own.get(player.controller)
                if question and party.is_present(player):
                    card = card_for(app, self._evening, question, player.controller)
                    draw_question(canvas, cell, card)
            elif number == MOST_HANDS - 1 and inputs.phones.url:
                draw_phone_code(canvas, cell, inputs.phones.url)
            else:
                canvas.click_areas.append(ClickArea(cell, self._add_bot, tip=_("Add a bot")))
                draw_free_seat(canvas, cell, party.free_animals[number - len(players)])
            if number == len(players) and not seconds:
                draw_how_to_join(canvas, cell, party, inputs, self._join)
