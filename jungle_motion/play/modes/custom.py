"""Whatever the settings say."""

from dataclasses import replace as changed

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.handicaps.head_starts import with_head_starts
from jungle_motion.play.modes import classic
from jungle_motion.play.modes.mode import Lineup, Mode, Picture
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.decks import PACKS
from jungle_motion.rules.options import Pack
from jungle_motion.storage.settings import CUSTOM_MODE, Settings


def set_up(setup: Setup, lineup: Lineup) -> Setup:
    settings = lineup.settings
    options = changed(
        setup.options,
        packs=settings.packs,
        short=settings.short_game,
        end=settings.ending,
        colour_until_covered=settings.colour_until_covered,
        lively=settings.lively_deal,
        favours_waiting=settings.lively_deal,
    )
    if settings.head_starts:
        hands_each = len(setup.seats) // len(lineup.players)
        by_hand = changed(lineup, players=[*lineup.players] * hands_each)
        options = with_head_starts(options, by_hand)
    house = replace(
        setup.house,
        winner_chooses=settings.winner_chooses,
        topples=settings.topples,
        tug_of_war=settings.tug_of_war,
        even_tugs=True,
        feints=settings.feints,
    )
    return replace(setup, options=options, house=house)


def minutes(players: int, settings: Settings) -> float:
    """Classic's length, scaled to the deck. The factors are fitted to benchmarks/bots.py."""
    usual = classic.MODE.minutes(players, settings)
    decks = sum(len(PACKS[pack]) for pack in settings.packs) / len(PACKS[Pack.BASE])
    factor = 0.45 if settings.short_game else decks**1.2
    if factor > 1 and players == 2 and not settings.lively_deal:  # Matches are then rare.
        factor *= 2.3
    minutes: float = usual * factor
    return round(minutes) if minutes > 5 else max(1, round(2 * minutes) / 2)


MODE = Mode(
    name=CUSTOM_MODE,
    order=90,
    title=N_("Custom"),
    about=N_("Your own packs and house rules, from Cards and Rules in the settings."),
    picture=Picture("#a9c4cf", (Animal.PANDA,), "reverse", "cog"),
    minutes=minutes,
    set_up=set_up,
    two_hands=True,
)
