"""Who holds each hand of a game, as controllers drop out and come back."""

from collections.abc import Sequence

from msgspec.structs import replace

from jungle_motion.controllers.bots.bot import bot_device
from jungle_motion.devices import Device
from jungle_motion.play.lineup import seat_for
from jungle_motion.play.party import Party, Player
from jungle_motion.referee.setup import Seat


class Attendance:
    """Each change is given as a hand and its new seat, for the referee to be told."""

    def __init__(self, party: Party, seats: Sequence[Seat]) -> None:
        self._party, self._seats = party, list(seats)
        # The people's hands, each with its owner's controller and the connection that it plays on.
        self._owners = {h: seat.controller for h, seat in enumerate(seats) if seat.level is None}
        self._links = {h: party.connected.get(owner) for h, owner in self._owners.items()}
        self._benched: set[int] = set()  # A bot plays these until their owners press a button.

    @property
    def away(self) -> list[int]:
        """The hands whose owner's controller is gone, even if a bot stands in."""
        return [hand for hand, owner in self._owners.items() if owner not in self._party.connected]

    def missing(self, playing: Sequence[int]) -> list[int]:
        """Those of these hands that nobody can play."""
        return [hand for hand in self.away if hand in playing and self._seats[hand].level is None]

    def returns(self) -> list[tuple[int, Seat]]:
        connected = self._party.connected
        return [
            self._seat(hand, connected[owner])
            for hand, owner in self._owners.items()
            if owner in connected and connected[owner] is not self._links[hand]
            if hand not in self._benched
        ]

    def hear_from(self, controller: str) -> None:
        self._benched -= {hand for hand, owner in self._owners.items() if owner == controller}

    def is_spare(self, controller: str) -> bool:
        return controller in self._party.connected and controller not in self._owners.values()

    def hand_over(self, hands: Sequence[int], controller: str) -> tuple[int, Seat]:
        """A spare controller takes one of these hands for good: one of its own kind, if it can."""
        device = self._party.connected[controller]
        hand = min(hands, key=lambda hand: self._seats[hand].device.kind != device.kind)
        player = self._player(hand)
        if player.controller == self._owners[hand] and not self._party.holding(controller):
            player.device = device
        self._owners[hand] = controller
        return self._seat(hand, device)

    def stand_in(self, hand: int) -> tuple[int, Seat]:
        """A bot of the owner's level plays until they return."""
        if hand not in self.away:
            self._benched.add(hand)
        return self._seat(hand, bot_device(f"bot-for-hand-{hand + 1}"), bot=True)

    def lighten(self, hand: int, threshold: float) -> tuple[int, Seat]:
        """The player keeps this sensitivity for later games, with this kind of controller."""
        seat = self._seats[hand]
        if not seat.swings:  # A bot or a button has taken over since the offer.
            return hand, seat
        self._player(hand).person.adjust(seat.device.kind, threshold_g=threshold)
        return self._change(hand, threshold=threshold)

    def hold_back(self, hand: int, handicap: float) -> tuple[int, Seat]:
        return self._change(hand, handicap=handicap)

    def _change(self, hand: int, **fields: float) -> tuple[int, Seat]:
        self._seats[hand] = replace(self._seats[hand], **fields)
        return hand, self._seats[hand]

    def _seat(self, hand: int, device: Device, bot: bool = False) -> tuple[int, Seat]:
        self._links[hand] = device
        self._seats[hand] = seat_for(self._player(hand), device, self._seats[hand].handicap, bot)
        return hand, self._seats[hand]

    def _player(self, hand: int) -> Player:
        return next(p for p in self._party.players if p.animal is self._seats[hand].animal)
