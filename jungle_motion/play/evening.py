"""Runs the evening, with no screen: hears the controllers, and tells what happens."""

from collections.abc import Callable, Iterator
from functools import partial

from jungle_motion.controllers.hub import Hub
from jungle_motion.devices import Device
from jungle_motion.events import Answered, Connected, ControllerEvent, Named
from jungle_motion.language import Phrase, Words, _
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.feedback.news import Unread
from jungle_motion.play.feedback.rumble import rumble
from jungle_motion.play.feedback.seat_statuses import Prompter, SeatStatuses
from jungle_motion.play.match.freezes import Freeze
from jungle_motion.play.match.lineup import second_hands
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import all_modes
from jungle_motion.play.party.audience import Audience
from jungle_motion.play.party.players import MOST_IN_A_PARTY, Party, Player
from jungle_motion.play.party.questions import Poll
from jungle_motion.play.party.reception import Reception
from jungle_motion.referee.happenings import Stream
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store


class Evening:
    """Each frame: go through all that `listen` yields, then `update`, and then `show_seats`."""

    def __init__(
        self, hub: Hub, party: Party, store: Store, tell: Callable[[Words], object]
    ) -> None:
        """`tell` gets the lines that the players should read."""
        self.party, self.store, self._hub, self._tell = party, store, hub, tell
        self.stream = Stream()
        self.dealer = Dealer(party, store, self.stream, tell)
        self.reception = Reception(party, store, lambda: self.match, self.refuse)
        self.audience = Audience(party, self.reception, lambda: self.match, self._poll)
        self.news = Unread()
        self.practice: LiveGame | None = None  # a game that does not count: a lesson or a demo
        self._statuses = SeatStatuses(self.dealer, self.reception.questions, self.audience)
        self._search_held = False
        self.stream.listeners += [self.reception.hear, self.news.hear, self._statuses.hear]
        self.stream.listeners.append(partial(rumble, hub, store.settings))
        if (named := store.settings.mode) not in all_modes():
            line = _("The settings name a mode, “{name}”, that is not one of: {modes}.")
            tell(line.format(name=named, modes=", ".join(all_modes())))

    @property
    def match(self) -> Match | None:
        return self.dealer.match

    @property
    def _live(self) -> LiveGame | None:
        return self.match or self.practice

    def close(self) -> None:
        """In the middle of a game, this is no more than a crash, and everyone keeps their seat."""
        self.dealer.memory.keep(ended=not self.match)

    def listen(self, now: float, freeze: Freeze | None = None) -> Iterator[ControllerEvent]:
        """Deals with each event, and passes it on for the menus."""
        self.dealer.now = now
        if self._live:
            self._live.begin_frame(now)
        if self.match and freeze:
            self.match.recover_from(freeze)
        for event in self._hub.poll():
            if isinstance(event, Connected) and event.controller in self._hub.connected:
                self.party.welcome_back(self._hub.connected[event.controller])
            if isinstance(event, Named):
                self.reception.take_name(event.controller, event.name)
            elif isinstance(event, Answered):
                self.reception.take_choice(event.controller, event.choice)
            elif self._live:
                self._live.hear(event)
            yield event

    def update(self) -> None:
        if live := self._live:
            live.update()
            self.stream.tell(*live.happenings())
        self.reception.update()
        self.dealer.update()
        if not self._live:
            self.dealer.change_seats()
        self.audience.update(self.dealer.now)
        self.dealer.memory.keep()
        self._hub.search(self._wants_controllers() and not self._search_held)
        self._search_held = False

    def show_seats(self, prompt: Prompter) -> None:
        self._hub.show_seats(self._statuses.at(self.dealer.now, self._live, prompt))

    def refuse(self, controller: str, why: Phrase) -> None:
        """On the screen that this controller's holder is looking at."""
        device = self.party.connected.get(controller)
        if device and device.has_screen:
            self._statuses.notify(controller, why)
        else:
            self._tell(why)

    def is_spare(self, device: Device) -> bool:
        """Whether it has neither a seat nor a hand."""
        party = self.party
        if self.match:
            in_use = bool(self.match.hands_of(device.controller))
        else:
            in_use = device in second_hands(party, party.playing, self.store.settings).values()
        return not in_use and not party.holding(device.controller)

    def remove_person(self, person: Person) -> None:
        """Their name goes from everywhere that the game has put it."""
        self.dealer.library.forget(person.key)
        self.reception.forget(person)
        self.news.clear()
        self.store.save()

    def hold_search(self) -> None:
        """For the next frame. A search takes air time from those who are calibrating."""
        self._search_held = True

    def _poll(self, voter: Player) -> Poll | None:
        return self.dealer.keeper(self.dealer.mode.keeper).poll(voter)

    def _wants_controllers(self) -> bool:
        """Searching takes air time from the connected controllers, so it needs a reason."""
        if self.match:
            return self.match.searching
        people = [player for player in self.party.arrivals if not player.is_bot]
        return sum(map(self.party.is_present, people)) < MOST_IN_A_PARTY
