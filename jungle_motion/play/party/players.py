"""Who has come to play, in the order that they sit, and who waits for a seat."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from jungle_motion.animals import Animal
from jungle_motion.devices import MENU_KEYS, Device
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.language import Phrase, Words
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import presets
from jungle_motion.play.party.nicknames import free_nickname
from jungle_motion.play.party.trust import Trust
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.evening import Backing
from jungle_motion.storage.form import Form
from jungle_motion.storage.people import People, Person
from jungle_motion.storage.profiles import Profile, Sensitivity

MOST_WAITING = 8
MOST_IN_A_PARTY = MOST_HANDS + MOST_WAITING


@dataclass(eq=False)
class Player:
    """One human or bot, all evening. Their animal, controller and name may change; `id` never."""

    animal: Animal  # While they wait, it is only the one that they would like.
    device: Device  # as it last connected
    person: Person = field(default_factory=Person)  # a guest, until they pick a name
    is_bot: bool = False
    ready: bool = False
    sitting_out: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(6))  # in recordings and the cup
    needs_a_level: bool = False  # They are new, and have not said how quick they are.
    has_played: bool = False
    knows_the_rule: bool = False  # They have been shown it tonight.
    has_left: bool = False  # They or the host gave their seat up.
    form: Form = field(default_factory=Form)
    trust: Trust = field(default_factory=Trust)
    nickname: str = ""  # A guest gets one on first waiting, and keeps it.
    games_in_a_row: int = 0  # since they last waited
    turn_to_get_up: int = 0  # 1 or 2, from a game that they lost until the next
    is_offered_a_seat: bool = False  # They were waiting when the latest game ended.
    backing: Backing | None = None
    fan_points: int = 0  # for backing winners tonight

    @property
    def name(self) -> str:
        """Empty for a guest who goes by their animal."""
        return self.person.name or self.nickname

    @property
    def label(self) -> str:
        return self.person.label or self.nickname or self.animal.label

    @property
    def called(self) -> Words:
        """The label, for a screen that may be in another language."""
        return self.person.label or self.nickname or Phrase(self.animal.value)

    @property
    def is_guest(self) -> bool:
        return not (self.is_bot or self.person.key)

    @property
    def has_something_to_lose(self) -> bool:
        return self.has_played or bool(self.fan_points or self.backing)

    @property
    def profile(self) -> Profile:
        return self.person.profile

    @property
    def controller(self) -> str:
        return self.device.controller

    @property
    def cable(self) -> str:
        return self.device.cable

    @property
    def sensitivity(self) -> Sensitivity:
        return self.person.sensitivity(self.device.kind)

    def adjust(self, **changes: Any) -> None:
        """Changes their sensitivity with this kind of controller."""
        self.person.adjust(self.device.kind, **changes)

    @property
    def swings(self) -> bool:
        return self.swings_with(self.device)

    def swings_with(self, device: Device) -> bool:
        """A controller that does not swing by default does once it has a sensitivity."""
        wants_to = device.swings or device.kind in self.person.sensitivities
        with_button = self.person.sensitivity(device.kind).grab_with_button
        return bool(device.accelerometer) and wants_to and not with_button

    @property
    def threshold(self) -> float:
        return self.threshold_with(self.device)

    def threshold_with(self, device: Device) -> float:
        """The gentlest swing that grabs, in g."""
        preset = "light" if self.profile.level is Level.CUB else "normal"
        return self.person.sensitivity(device.kind).threshold_g or presets()[preset]


class Party:
    """The seats and the queue. `Reception` decides who may have a place in either."""

    def __init__(self, known: People, connected: Mapping[str, Device]):
        """`connected` is kept up to date by its owner."""
        self.players: list[Player] = []  # those with a seat
        self.queue: list[Player] = []  # those who wait for one
        self.arrivals: list[Player] = []  # both, in the order that they came
        self.everyone: dict[str, Player] = {}  # by id, with those who have played and got up
        self.known, self.connected = known, connected

    def playing_as(self, person: Person) -> Player | None:
        """With a seat or without."""
        return next((p for p in self.everyone.values() if p.person is person), None)

    def holding(self, controller: str) -> Player | None:
        """At a seat, or in the queue."""
        return next((player for player in self.arrivals if player.controller == controller), None)

    def has(self, player: Player) -> bool:
        """Whether they have a seat, or a place in the queue."""
        return player in self.arrivals

    def place_of(self, player: Player) -> int | None:
        """In the queue, from 1."""
        return self.queue.index(player) + 1 if player in self.queue else None

    def shown_as(self, player: Player) -> Animal | None:
        """The animals stay at the table, so someone who waits has none."""
        return None if player in self.queue else player.animal

    def by_hand(self, seats: Iterable[Seat]) -> dict[int, Player]:
        """The people who were dealt these seats."""
        dealt = ((hand, self.everyone.get(seat.player)) for hand, seat in enumerate(seats))
        return {hand: player for hand, player in dealt if player and not player.is_bot}

    def dealt(self, seats: Iterable[Seat]) -> list[Player]:
        """Those people, and the party's own bots among the seats."""
        ids = dict.fromkeys(seat.player for seat in seats)
        return [self.everyone[id] for id in ids if id in self.everyone]

    def is_present(self, player: Player) -> bool:
        return self.has(player) and (player.is_bot or player.controller in self.connected)

    @property
    def away(self) -> list[Player]:
        """Their controller has gone, and their seat or their place in the queue is kept."""
        return [player for player in (*self.players, *self.queue) if not self.is_present(player)]

    @property
    def next_in_line(self) -> list[Player]:
        """Someone who is away is passed over, and stays at the front."""
        return [player for player in self.queue if self.is_present(player)]

    @property
    def is_full(self) -> bool:
        return not self.has_room and len(self.queue) >= MOST_WAITING

    @property
    def has_a_free_seat(self) -> bool:
        return len(self.players) < MOST_HANDS

    @property
    def has_room(self) -> bool:
        """For a person, to whom a bot gives way."""
        return self.has_a_free_seat or bool(self.bots)

    @property
    def playing(self) -> list[Player]:
        """Who would be dealt in now."""
        return [p for p in self.players if self.is_present(p) and not p.sitting_out]

    @property
    def people(self) -> list[Player]:
        """Those of them who are not bots."""
        return [player for player in self.playing if not player.is_bot]

    @property
    def soloists(self) -> list[Player]:
        """A game for one needs no seat, so those who wait take their turn too."""
        return [*self.people, *self.next_in_line]

    @property
    def bots(self) -> list[Player]:
        return [player for player in self.players if player.is_bot]

    @property
    def free_animals(self) -> list[Animal]:
        return [animal for animal in Animal if all(p.animal is not animal for p in self.players)]

    @property
    def host(self) -> Player | None:
        return self.host_other_than("")

    def host_other_than(self, controller: str) -> Player | None:
        """The first to come whose controller can work every menu, or else the first person."""
        people = (p for p in self.arrivals if not p.is_bot and p.controller != controller)
        here = [player for player in people if player.controller in self.connected]
        return min(here, key=lambda player: not player.device.can_host, default=None)

    def is_host(self, controller: str) -> bool:
        """With nobody seated, any controller with arrows is. A stray finger on a key is not."""
        if controller == MENU_KEYS:
            return True
        if host := self.host:
            return controller in (host.controller, host.cable)
        return controller in self.connected and self.connected[controller].arrows

    def join(self, device: Device) -> Player | None:
        """Seats a new guest, or puts them in the queue, if there is room."""
        # A guest who has got up is known by their animal, so that one is handed out last.
        remembered = [p.animal for p in self.everyone.values() if p.is_guest]
        animal = min(Animal, key=lambda a: (a not in self.free_animals, a in remembered))
        player = Player(animal, device)
        return player if self.seat(player, device) else None

    def seat(self, player: Player, device: Device) -> bool:
        """They keep any place that they have, and wait at a full table. False: there is no room."""
        if not self.has(player):
            self.fill_seats()
            if not self.has_a_free_seat if player.is_bot else self.is_full:
                return False
            if self.has_room:
                self._sit(player, self._make_room(device))
            else:
                self._queue_up(player)
            self._enter(player, len(self.arrivals))
        player.device = bot_device(f"bot-{player.animal}") if player.is_bot else device
        return True

    def restore_to_the_queue(self, player: Player) -> None:
        """After a crash. They may have been waiting, though away, beside a free seat."""
        self._queue_up(player)
        self._enter(player, len(self.arrivals))

    def fill_seats(self) -> None:
        """Any seat that is free, or a bot's, goes to the first who waits."""
        for player in self.next_in_line:
            if self.has_room:
                self.queue.remove(player)
                self._sit(player, self._make_room(player.device))

    def swap(self, pairs: Sequence[tuple[Player, Player]]) -> None:
        """In each pair, one from the queue takes the other's place on the sofa."""
        places = {comes: self.players.index(goes) for comes, goes in pairs}
        for comes, goes in pairs:
            self.queue.remove(comes)
            self.players.remove(goes)
            self._queue_up(goes)
        for player in sorted(places, key=places.__getitem__):
            self._sit(player, places[player])

    def hand_on(self, holder: Player, player: Player) -> None:
        """The holder gets up, and the player has their controller."""
        waits, rank = holder in self.queue, self.arrivals.index(holder)
        place = (self.queue if waits else self.players).index(holder)
        self.leave(holder)
        player.device = holder.device
        if not self.has(player):
            (self._queue_up if waits else self._sit)(player, place)
            self._enter(player, rank)

    def introduce(self, player: Player, person: Person) -> None:
        player.person = person
        if person.key:
            player.nickname = ""
        self.note_controller(player)
        if person.key and player in self.queue:
            player.animal = person.favourite or player.animal
        elif person.key:
            self._take_animal(player, self._animal_for(player))
            if not person.favourite:
                person.profile.animal = player.animal

    def note_controller(self, player: Player) -> None:
        """It offers their name first, the next time that someone picks it up."""
        for other in (*self.known, *(other.person for other in self.everyone.values())):
            # A guest who borrows a remote for one evening does not make it theirs.
            if other.profile.controller == player.controller and (
                player.person.key or not other.key
            ):
                other.profile.controller = ""
        player.profile.controller = player.controller

    def _animal_for(self, player: Player) -> Animal:
        """Their favourite, unless it is also the favourite of someone who has it already."""
        favourite, others = player.person.favourite, (p for p in self.players if p is not player)
        kept = any(p.animal is favourite is p.person.favourite for p in others)
        return player.animal if kept else favourite or player.animal

    def welcome_back(self, device: Device) -> None:
        if player := self.holding(device.controller):
            player.device = device

    def add_bot(self, level: Level, animal: Animal | None = None) -> Player | None:
        if not self.has_a_free_seat:
            return None
        animal = animal or self.free_animals[-1]  # people are handed animals from the front
        person = Person(profile=Profile(level=level))
        bot = Player(animal, bot_device(f"bot-{animal}"), person, is_bot=True)
        self.seat(bot, bot.device)
        return bot

    def leave(self, player: Player) -> None:
        """Someone who has played is remembered, since points or a saved game may be theirs."""
        (self.queue if player in self.queue else self.players).remove(player)
        self.arrivals.remove(player)
        player.has_left = True
        if not player.has_something_to_lose:
            del self.everyone[player.id]

    def replace_with_bot(self, player: Player) -> None:
        """In the same place, and at the same level."""
        place = self.players.index(player)
        self.leave(player)
        self.add_bot(player.profile.level, player.animal)
        self.players.insert(place, self.players.pop())

    def change_animal(self, player: Player, step: int) -> None:
        """To the next that no other person has. A bot gives its animal up."""
        taken = {p.animal: p for p in self.players if p is not player}
        open_to = [animal for animal in Animal if animal not in taken or taken[animal].is_bot]
        wanted = open_to[(open_to.index(player.animal) + step) % len(open_to)]
        self._take_animal(player, wanted)
        player.profile.animal = wanted

    def move(self, player: Player, step: int) -> None:
        """One place along the sofa. Two on one cable swap sides first, then move together."""
        groups: dict[str, list[Player]] = {}
        for other in self.players:
            groups.setdefault(other.cable, []).append(other)
        order, own = list(groups.values()), groups[player.cable]
        if 0 <= own.index(player) + step < len(own):
            own.reverse()
        else:
            place = (order.index(own) + step) % len(order)
            order.remove(own)
            order.insert(place, own)
        self.players = [other for group in order for other in group]

    def _take_animal(self, player: Player, wanted: Animal) -> None:
        """Whoever has it gets the player's own in exchange."""
        for other in self.players:
            if other.animal is wanted and other is not player:
                other.animal = player.animal
                if other.is_bot:
                    other.device = bot_device(f"bot-{other.animal}")
        player.animal = wanted

    def make_a_guest(self, player: Player) -> None:
        player.person = Person()
        if player in self.queue:
            self._give_a_nickname(player)

    def _give_a_nickname(self, player: Player) -> None:
        if not player.name:
            others = (*self.known, *self.everyone.values())
            player.nickname = free_nickname(other.name for other in others if other.name)

    def _make_room(self, device: Device) -> int:
        """Returns a place on the sofa. Two on one cable sit side by side."""
        if not self.has_a_free_seat:
            self.leave(self.bots[-1])
        beside = [n for n, other in enumerate(self.players) if other.cable == device.cable]
        return beside[0] + 1 if beside else len(self.players)

    def _queue_up(self, player: Player, place: int = MOST_WAITING) -> None:
        self._give_a_nickname(player)
        player.ready, player.sitting_out, player.games_in_a_row = False, False, 0
        player.turn_to_get_up, player.is_offered_a_seat = 0, False
        self.queue.insert(place, player)

    def _sit(self, player: Player, place: int) -> None:
        if player.animal not in self.free_animals:
            player.animal = self.free_animals[0]
        player.ready, player.sitting_out = player.is_bot, False
        player.turn_to_get_up, player.is_offered_a_seat = 0, False
        self.players.insert(place, player)

    def _enter(self, player: Player, rank: int) -> None:
        player.has_left = False
        self.arrivals.insert(rank, player)
        self.everyone[player.id] = player
