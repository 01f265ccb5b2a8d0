"""Finds the players of a saved game or a cup among tonight's, and seats them again."""

from collections.abc import Sequence

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.levels import Level
from jungle_motion.play.match.lineup import played_with
from jungle_motion.play.modes import mode_named
from jungle_motion.play.party.players import Party, Player
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.storage.cup import Cup
from jungle_motion.storage.people import Person
from jungle_motion.storage.profiles import Profile, Sensitivity


def recognise_entrants(party: Party, cup: Cup) -> list[Player]:
    """Also gives each entrant their player's id."""
    found: list[Player] = []
    for entrant in cup.entrants:
        device = Device(entrant.controller, "unknown")
        marks = entrant.animal, device, entrant.bot
        player = _recognise(party, entrant.player or _old_id(device), entrant.person, *marks)
        if player in found:  # Two guests of an old cup held one controller in turn.
            player = _recognise(party, f"{player.id}-{len(found)}", "", *marks)
        found.append(player)
        entrant.player = player.id
    return found


def recognise_hands(party: Party, setup: Setup) -> dict[int, Player]:
    """By hand. The bots that a mode brought are nobody's, and are left out."""
    has_ids = any(seat.player for seat in setup.seats)
    count = 1 if mode_named(setup.mode).solo else None
    players: dict[Animal, Player] = {}  # Someone's two hands have one animal.
    hands = {}
    for hand, seat in enumerate(setup.seats[:count]):
        if seat.player or not has_ids:
            if seat.animal not in players:
                players[seat.animal] = _owner_of(party, seat)
            hands[hand] = players[seat.animal]
    return hands


def seat_again(party: Party, recording: Recording) -> Setup:
    """Returns the game to carry on, with each player's controller as it is now.

    Nobody loses a seat or a controller to it. A hand that nobody can play pauses the game.
    """
    setup = recording.setup
    seats, latest = list(setup.seats), _latest_seats(recording)
    seen: set[Player] = set()
    for hand, player in recognise_hands(party, setup).items():
        is_second_hand = player in seen
        seen.add(player)
        device = _unclaimed_device(party, latest[hand].device, hand)
        if not (is_second_hand or party.has(player) or player.has_left):
            party.seat(player, device)
        if player.is_bot:
            seats[hand] = replace(seats[hand], player=player.id)
            continue
        if not is_second_hand:
            device = player.device if party.has(player) else _no_controller(hand)
        seats[hand] = played_with(seats[hand], player, device)
    return replace(setup, seats=tuple(seats))


def _latest_seats(recording: Recording) -> Sequence[Seat]:
    """A spare controller may have taken a hand over. A stand-in gives it back."""
    seats = list(recording.setup.seats)
    for change in recording.seatings():
        if not change.seat.bot:
            seats[change.hand] = change.seat
    return seats


def _unclaimed_device(party: Party, device: Device, hand: int) -> Device:
    if party.holding(device.controller):
        return _no_controller(hand)
    return party.connected.get(device.controller, device)


def _no_controller(hand: int) -> Device:
    return Device(f"none-for-hand-{hand + 1}", "unknown")


def _owner_of(party: Party, seat: Seat) -> Player:
    id = seat.player or _old_id(seat.device)
    player = _recognise(party, id, seat.person, seat.animal, seat.device, seat.bot)
    if player.is_guest and not seat.player and seat.device.accelerometer:
        # An old recording is all that is left of this guest.
        own = Sensitivity(seat.threshold, seat.usual_strength, grab_with_button=not seat.swings)
        player.person.sensitivities.setdefault(seat.device.kind, own)
    return player


def _old_id(device: Device) -> str:
    """Files from before players had ids knew a guest or a bot by their controller."""
    return f"held-{device.controller}"


def _recognise(
    party: Party, id: str, key: str, animal: Animal, device: Device, bot: Level | None
) -> Player:
    """Someone who is not in the party is remembered by it, without a seat."""
    person = party.known.get(key)
    player = party.playing_as(person) if person else party.everyone.get(id)
    if not player and person:
        player = Player(animal, device, person)
    elif not player:
        profile = Profile(level=bot) if bot else Profile(controller=device.controller)
        player = Player(animal, device, Person(profile=profile), is_bot=bool(bot), id=id)
    player.has_played = True
    return party.everyone.setdefault(player.id, player)
