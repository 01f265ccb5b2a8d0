"""Who holds each hand of a game, as controllers drop out and come back."""

from collections.abc import Sequence

from msgspec.structs import replace

from jungle_motion.devices import Device
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.play.match.lineup import played_with
from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee.setup import Seat


class Attendance:
    """Each change is given as a hand and its new seat, for the referee to be told."""

    def __init__(self, party: Party, seats: Sequence[Seat]) -> None:
        self._party, self._seats = party, list(seats)
        self._players = party.by_hand(seats)
        # A hand goes wherever its player's own controller does, unless it is a second or was lent.
        self._borrowed = {
            hand: seats[hand].controller
            for hand, player in self._players.items()
            if any(self._players.get(earlier) is player for earlier in range(hand))
        }
        self._links = {hand: self._device(hand) for hand in self._players}  # Each plays on this.
        self.benched: set[int] = set()  # A bot plays these until their owners press a button.

    @property
    def away(self) -> list[int]:
        """The hands whose owner's controller is gone, even if a bot stands in."""
        return [hand for hand in self._players if not self._device(hand)]

    def missing(self, playing: Sequence[int]) -> list[int]:
        """Those of these hands that nobody can play."""
        return [hand for hand in self.away if hand in playing and self._seats[hand].bot is None]

    def returns(self) -> list[tuple[int, Seat]]:
        devices = {hand: self._device(hand) for hand in self._players if hand not in self.benched}
        return [
            self._seat(hand, device)
            for hand, device in devices.items()
            if device and device is not self._links[hand]
        ]

    def hands_of(self, controller: str) -> list[int]:
        """Those that it plays, or would but for a stand-in."""
        devices = ((hand, self._device(hand)) for hand in self._players)
        return [hand for hand, device in devices if device and device.controller == controller]

    def hear_from(self, controller: str) -> None:
        self.benched.difference_update(self.hands_of(controller))

    def lend(self, player: Player, controller: str) -> None:
        """It plays one of their hands that has no controller, for the rest of the game."""
        hand = next(hand for hand in self.away if self._players[hand] is player)
        self._borrowed[hand] = controller

    def stand_in(self, hand: int) -> tuple[int, Seat]:
        """A bot of the owner's level plays until they return."""
        if hand not in self.away:
            self.benched.add(hand)
        return self._seat(hand, bot_device(f"bot-for-hand-{hand + 1}"), bot=True)

    def lighten(self, hand: int, threshold: float) -> tuple[int, Seat]:
        """The player keeps this sensitivity for later games, with this kind of controller."""
        seat = self._seats[hand]
        if not seat.swings:  # A bot or a button has taken over since the offer.
            return hand, seat
        self._players[hand].person.adjust(seat.device.kind, threshold_g=threshold)
        return self._change(hand, threshold=threshold)

    def _change(self, hand: int, **fields: float) -> tuple[int, Seat]:
        self._seats[hand] = replace(self._seats[hand], **fields)
        return hand, self._seats[hand]

    def _seat(self, hand: int, device: Device, bot: bool = False) -> tuple[int, Seat]:
        self._links[hand] = device
        self._seats[hand] = played_with(self._seats[hand], self._players[hand], device, bot)
        return hand, self._seats[hand]

    def _device(self, hand: int) -> Device | None:
        party, player = self._party, self._players[hand]
        if hand in self._borrowed:
            return party.connected.get(self._borrowed[hand])
        return party.connected[player.controller] if party.is_present(player) else None
