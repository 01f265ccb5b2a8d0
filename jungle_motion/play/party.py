"""Who has come to play, in the order that they sit."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from jungle_motion.animals import Animal
from jungle_motion.controllers.bots.bot import bot_device
from jungle_motion.devices import MENU_KEYS, Device
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import presets
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.people import People, Person
from jungle_motion.storage.profiles import Profile, Sensitivity


@dataclass(eq=False)
class Player:
    """A person in a seat, with a controller."""

    animal: Animal
    device: Device  # as it last connected
    person: Person = field(default_factory=Person)  # a guest, until they pick a name
    is_bot: bool = False
    ready: bool = False
    sitting_out: bool = False
    wins_over_share: float = 0.0  # tonight

    @property
    def label(self) -> str:
        return self.person.label or self.animal.label

    @property
    def is_guest(self) -> bool:
        return not (self.is_bot or self.person.key)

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
    def __init__(self, known: People, connected: Mapping[str, Device]):
        """`connected` is kept up to date by its owner."""
        self.players: list[Player] = []
        self.known, self.connected = known, connected
        self._arrivals: list[Player] = []

    def playing_as(self, person: Person) -> Player | None:
        return next((player for player in self.players if player.person is person), None)

    def holding(self, controller: str) -> Player | None:
        return next((player for player in self.players if player.controller == controller), None)

    def by_hand(self, seats: Iterable[Seat]) -> dict[int, Player]:
        """The people who were dealt these seats. A mode's own bots may share their animals."""
        people = {player.animal: player for player in self.players if not player.is_bot}
        dealt = ((hand, seat) for hand, seat in enumerate(seats) if seat.level is None)
        return {hand: people[seat.animal] for hand, seat in dealt if seat.animal in people}

    def dealt(self, seats: Iterable[Seat]) -> list[Player]:
        """Those people, and the party's own bots among the seats."""
        holders = {(seat.animal, bool(seat.level)) for seat in seats}
        return [player for player in self.players if (player.animal, player.is_bot) in holders]

    def has_all(self, seats: Collection[Seat]) -> bool:
        """Whether everyone who was dealt these seats still has the same animal and controller."""
        then = {(seat.animal, seat.controller, seat.person) for seat in seats}
        same = {p.animal for p in self.players if (p.animal, p.controller, p.person.key) in then}
        return all(seat.animal in same for seat in seats)

    def is_present(self, player: Player) -> bool:
        return player.is_bot or player.controller in self.connected

    @property
    def playing(self) -> list[Player]:
        """Who would be dealt in now."""
        return [p for p in self.players if self.is_present(p) and not p.sitting_out]

    @property
    def people(self) -> list[Player]:
        """Those of them who are not bots."""
        return [player for player in self.playing if not player.is_bot]

    @property
    def bots(self) -> list[Player]:
        return [player for player in self.players if player.is_bot]

    @property
    def free_animals(self) -> list[Animal]:
        return [animal for animal in Animal if all(p.animal is not animal for p in self.players)]

    @property
    def host(self) -> Player | None:
        """The first to come whose controller can work every menu, or else the first person."""
        people = [p for p in self._arrivals if not p.is_bot and self.is_present(p)]
        return min(people, key=lambda p: not p.device.can_host, default=None)

    def is_host(self, controller: str) -> bool:
        """With nobody seated, any controller with arrows is. A stray finger on a key is not."""
        if controller == MENU_KEYS:
            return True
        if host := self.host:
            return controller in (host.controller, host.cable)
        return controller in self.connected and self.connected[controller].arrows

    def join(self, device: Device) -> Player | None:
        """At a full table, a person takes the place of someone absent, or else of a bot."""
        if len(self.players) == MOST_HANDS:
            spare = [p for p in self.players if not self.is_present(p)] or self.bots
            if not spare:
                return None
            self.leave(spare[-1])
        return self._seat(Player(self.free_animals[0], device))

    def free_people(self, player: Player) -> list[Person]:
        """Whom this player could be: anyone who is not here on another controller."""
        taken = [p.person for p in self.players if p is not player and self.is_present(p)]
        return [person for person in self.known if person not in taken]

    def likely_person(
        self, player: Player, offered: Collection[Person | None] = ()
    ) -> Person | None:
        """Who last held this controller, or else someone whose own is not in the room.

        The second is a guess, so it passes over those who are being `offered` at other seats.
        """
        free = self.free_people(player)
        usual = [person for person in free if person.profile.controller == player.controller]
        others = [person for person in free if person.profile.controller not in self.connected]
        return next(iter(usual + [person for person in others if person not in offered]), None)

    def introduce(self, player: Player, person: Person) -> None:
        """The player turns out to be this person, who gives up any seat that they had."""
        if (earlier := self.playing_as(person)) and earlier is not player:
            self.leave(earlier)
        player.person = person
        if not person.key:
            return
        for other in self.known:
            if other.profile.controller == player.controller:
                other.profile.controller = ""
        person.profile.controller = player.controller
        self._take_animal(player, self.animal_for(player, person))
        if not person.favourite:
            person.profile.animal = player.animal

    def animal_for(self, player: Player, person: Person) -> Animal:
        """Their favourite, unless it is also the favourite of someone who has it already."""
        others = (p for p in self.players if p is not player and p.person is not person)
        kept = any(p.animal is person.favourite is p.person.favourite for p in others)
        return player.animal if kept else person.favourite or player.animal

    def welcome_back(self, device: Device) -> None:
        if player := self.holding(device.controller):
            player.device = device

    def add_bot(self, level: Level, animal: Animal | None = None) -> Player | None:
        if len(self.players) == MOST_HANDS:
            return None
        animal = animal or self.free_animals[-1]  # people are handed animals from the front
        device = bot_device(f"bot-{animal}")
        person = Person(profile=Profile(level=level))
        return self._seat(Player(animal, device, person, is_bot=True, ready=True))

    def leave(self, player: Player) -> None:
        self.players.remove(player)
        self._arrivals.remove(player)

    def replace_with_bot(self, player: Player) -> None:
        """In the same place, and at the same level."""
        place = self.players.index(player)
        self.leave(player)
        self.add_bot(player.profile.level, player.animal)
        self.players.insert(place, self.players.pop())

    def reseat(self, seats: Iterable[Seat]) -> None:
        """Becomes the party of a recorded game."""
        guests = {player.controller: player.person for player in self.players if player.is_guest}
        self.players, self._arrivals = [], []
        for seat in seats:
            if any(player.animal is seat.animal for player in self.players):
                continue  # a second hand
            if seat.level:
                self.add_bot(seat.level, seat.animal)
            else:
                device = self.connected.get(seat.controller, seat.device)
                guest = guests.get(seat.controller) or _guest_of(seat)
                self._seat(Player(seat.animal, device, self.known.get(seat.person) or guest))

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

    def _seat(self, player: Player) -> Player:
        beside = [n for n, other in enumerate(self.players) if other.cable == player.cable]
        self.players.insert(beside[0] + 1 if beside else len(self.players), player)
        self._arrivals.append(player)
        return player


def _guest_of(seat: Seat) -> Person:
    """A guest is saved nowhere else, so their sensitivity comes back from the recording."""
    guest = Person()
    if seat.device.accelerometer:
        own = Sensitivity(seat.threshold, seat.usual_strength, grab_with_button=not seat.swings)
        guest.sensitivities[seat.device.kind] = own
    return guest
