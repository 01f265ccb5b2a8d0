"""Who has come to play, in the order that they sit."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from jungle_motion.animals import Animal
from jungle_motion.controllers.bots.bot import bot_device
from jungle_motion.devices import MENU_KEYS, Device
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import presets
from jungle_motion.referee.setup import Seat
from jungle_motion.rules.options import FEWEST_HANDS, MOST_HANDS
from jungle_motion.storage.profiles import Profile


@dataclass(eq=False)
class Player:
    animal: Animal
    device: Device  # as it last connected
    profile: Profile  # a person's is their animal's; a bot's lasts the evening
    is_bot: bool = False
    ready: bool = False
    sitting_out: bool = False
    chose_to_swing: bool = False  # with a controller that does not swing by default

    @property
    def controller(self) -> str:
        return self.device.controller

    @property
    def cable(self) -> str:
        return self.device.cable

    @property
    def swings(self) -> bool:
        return self.swings_with(self.device)

    def swings_with(self, device: Device) -> bool:
        wants_to = device.swings or self.chose_to_swing
        return bool(device.accelerometer) and wants_to and not self.profile.grab_with_button

    @property
    def threshold(self) -> float:
        """The gentlest swing that grabs, in g."""
        preset = "light" if self.profile.level is Level.CUB else "normal"
        return self.profile.threshold_g or presets()[preset]


class Party:
    def __init__(self, profiles: Mapping[Animal, Profile], connected: Mapping[str, Device]):
        """`connected` is kept up to date by its owner."""
        self.players: list[Player] = []
        self.connected = connected
        self._profiles = profiles
        self._arrivals: list[Player] = []

    def holding(self, controller: str) -> Player | None:
        return next((player for player in self.players if player.controller == controller), None)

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
    def can_play(self) -> bool:
        return len(self.playing) >= FEWEST_HANDS and bool(self.people)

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
        animal = self.free_animals[0]
        return self._seat(Player(animal, device, self._profiles[animal]))

    def welcome_back(self, device: Device) -> None:
        if player := self.holding(device.controller):
            player.device = device

    def add_bot(self, level: Level, animal: Animal | None = None) -> Player | None:
        if len(self.players) == MOST_HANDS:
            return None
        animal = animal or self.free_animals[-1]  # people are handed animals from the front
        device = bot_device(f"bot-{animal}")
        return self._seat(Player(animal, device, Profile(level=level), is_bot=True, ready=True))

    def leave(self, player: Player) -> None:
        self.players.remove(player)
        self._arrivals.remove(player)

    def reseat(self, seats: Iterable[Seat]) -> None:
        """Becomes the party of a recorded game."""
        self.players, self._arrivals = [], []
        for seat in seats:
            if any(player.animal is seat.animal for player in self.players):
                continue  # a second hand
            if seat.level:
                self.add_bot(seat.level, seat.animal)
            else:
                device = self.connected.get(seat.controller, seat.device)
                self._seat(Player(seat.animal, device, self._profiles[seat.animal]))

    def change_animal(self, player: Player, step: int) -> None:
        """To the next that no other person has. A bot gives its animal up."""
        taken = {p.animal: p for p in self.players if p is not player}
        open_to = [animal for animal in Animal if animal not in taken or taken[animal].is_bot]
        wanted = open_to[(open_to.index(player.animal) + step) % len(open_to)]
        if bot := taken.get(wanted):
            bot.animal = player.animal
            bot.device = bot_device(f"bot-{bot.animal}")
        player.animal, player.profile = wanted, self._profiles[wanted]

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

    def _seat(self, player: Player) -> Player:
        beside = [n for n, other in enumerate(self.players) if other.cable == player.cable]
        self.players.insert(beside[0] + 1 if beside else len(self.players), player)
        self._arrivals.append(player)
        return player
