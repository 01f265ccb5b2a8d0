"""From a party and its settings to the setup of one game."""

from collections.abc import Sequence

from jungle_motion.events import Connected, Kind
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import input_offsets, presets
from jungle_motion.play.handicaps import handicaps
from jungle_motion.play.party import Party, Player
from jungle_motion.referee.setup import HouseRules, Seat, Setup
from jungle_motion.rules.options import Options
from jungle_motion.storage.profiles import Profile
from jungle_motion.storage.settings import Settings


def line_up(party: Party, players: Sequence[Player], settings: Settings, seed: int) -> Setup:
    delays = handicaps(players, settings.handicaps)
    seats = [seat_for(p, p.device, delay) for p, delay in zip(players, delays, strict=True)]
    seconds = second_hands(party, players, settings)
    seats += [seat_for(p, seconds[p], d) for p, d in zip(players, delays, strict=True) if seconds]
    options = Options(
        settings.packs,
        settings.short_game,
        settings.ending,
        two_hands=bool(seconds),
        colour_until_covered=settings.colour_until_covered,
    )
    house = HouseRules(
        settings.pace_ms / 1000,
        settings.screen_lag_ms / 1000,
        settings.flipping,
        settings.winner_chooses,
        settings.topples,
    )
    return Setup(seed, tuple(seats), options, house)


def seat_for(player: Player, device: Connected, handicap: float) -> Seat:
    profile = player.profile
    swings = device.kind in (Kind.REMOTE, Kind.NUNCHUK) and not profile.grab_with_button
    return Seat(
        player.animal,
        device.controller,
        device.kind,
        threshold=threshold_of(profile) if swings else None,
        usual_strength=profile.usual_strength_g,
        handicap=handicap,
        offset=input_offsets().get(device.kind, 0.0),
        zero=device.zero,
        one=device.one,
        cabled_to=device.cabled_to,
        level=profile.level if device.kind is Kind.BOT else None,
    )


def threshold_of(profile: Profile) -> float:
    return profile.threshold_g or presets()["light" if profile.level is Level.CUB else "normal"]


def second_hands(
    party: Party, players: Sequence[Player], settings: Settings
) -> dict[Player, Connected]:
    """Rule 23: what each of two players holds in their other hand. Empty in any other game."""
    if not settings.two_hands or len(players) != 2:
        return {}
    free = [device for name, device in party.connected.items() if not party.holding(name)]
    seconds = {}
    for player in players:
        if player.is_bot:
            seconds[player] = Connected(0.0, f"{player.controller}-2", Kind.BOT)
        elif device := _other_half(player, free) or _nearest_spare(player, party, free):
            seconds[player] = device
            free.remove(device)
    return seconds if len(seconds) == 2 else {}


def _other_half(player: Player, free: Sequence[Connected]) -> Connected | None:
    return next((d for d in free if (d.cabled_to or d.controller) == player.cable), None)


def _nearest_spare(player: Player, party: Party, free: Sequence[Connected]) -> Connected | None:
    """Of the same kind. Pairs of keys alternate between the sides, so the next but one is near."""
    alike = [device for device in party.connected.values() if device.kind is player.device.kind]
    start = alike.index(player.device) + 2 if player.device in alike else 0
    return next((device for device in alike[start:] + alike[:start] if device in free), None)
