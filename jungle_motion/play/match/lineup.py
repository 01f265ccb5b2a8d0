"""From a party and its settings to the setup of one game."""

from collections.abc import Sequence

from msgspec.structs import replace

from jungle_motion.devices import Device
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.motion.sensitivity import input_offsets
from jungle_motion.play.modes import mode_named
from jungle_motion.play.modes.mode import Lineup
from jungle_motion.play.party.players import Party, Player
from jungle_motion.referee.setup import HouseRules, Seat, Setup
from jungle_motion.rules.options import TWO_HANDS_EACH, Options
from jungle_motion.storage.settings import Settings


def line_up(party: Party, players: Sequence[Player], settings: Settings, seed: int) -> Setup:
    return set_up(party, Lineup(players, settings), seed)


def set_up(party: Party, lineup: Lineup, seed: int) -> Setup:
    """Seats the players for the printed rules, and lets the mode make its own game of that."""
    players, settings = lineup.players, lineup.settings
    seats = [seat_for(player, player.device) for player in players]
    seconds = second_hands(party, players, settings)
    seats += [seat_for(player, seconds[player]) for player in players if seconds]
    options = Options(sides=TWO_HANDS_EACH if seconds else ())
    pace, lag = settings.pace_ms / 1000, settings.screen_lag_ms / 1000
    house = HouseRules(pace, lag, settings.flipping, replays=True)
    mode = mode_named(settings.mode)
    printed = Setup(seed, tuple(seats), options, house, mode=mode.name, round=lineup.round)
    return mode.set_up(printed, lineup)


def seat_for(player: Player, device: Device) -> Seat:
    seat = Seat(player.animal, device, has_voided=player.trust.has_voided)
    return played_with(seat, player, device)


def played_with(seat: Seat, player: Player, device: Device, bot: bool = False) -> Seat:
    """The seat as it was dealt, for the player as they are now. `bot`: one stands in for them."""
    return replace(
        seat,
        device=device,
        threshold=player.threshold_with(device) if player.swings_with(device) else None,
        usual_strength=player.person.sensitivity(device.kind).usual_strength_g,
        offset=input_offsets().get(device.kind, 0.0),
        bot=player.profile.level if bot or player.is_bot else None,
        name=player.name,
        person=player.person.key,
        player=player.id,
    )


def wants_two_hands(players: Sequence[Player], settings: Settings) -> bool:
    return settings.two_hands and len(players) == 2 and mode_named(settings.mode).two_hands


def second_hands(
    party: Party, players: Sequence[Player], settings: Settings
) -> dict[Player, Device]:
    """Rule 23: what each of two players holds in their other hand. Empty in any other game."""
    if not wants_two_hands(players, settings):
        return {}
    free = [device for name, device in party.connected.items() if not party.holding(name)]
    seconds = {}
    for player in players:
        if player.is_bot:
            seconds[player] = bot_device(f"{player.controller}-2")
        elif device := _other_half(player, free) or _nearest_spare(player, party, free):
            seconds[player] = device
            free.remove(device)
    return seconds if len(seconds) == 2 else {}


def _other_half(player: Player, free: Sequence[Device]) -> Device | None:
    return next((d for d in free if d.cable == player.cable), None)


def _nearest_spare(player: Player, party: Party, free: Sequence[Device]) -> Device | None:
    """Of the same kind. Pairs of keys alternate between the sides, so the next but one is near."""
    alike = [device for device in party.connected.values() if device.kind == player.device.kind]
    start = alike.index(player.device) + 2 if player.device in alike else 0
    return next((device for device in alike[start:] + alike[:start] if device in free), None)
