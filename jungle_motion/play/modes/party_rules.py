"""What every mode but Classic and Custom has in common."""

from msgspec.structs import replace

from jungle_motion.gamekit.challenges import in_turn
from jungle_motion.play.handicaps.head_starts import with_head_starts
from jungle_motion.play.modes.mode import Lineup
from jungle_motion.referee import timing
from jungle_motion.referee.setup import Flipping, Setup
from jungle_motion.rules.cards import Special, parse_pile
from jungle_motion.rules.decks import cut
from jungle_motion.rules.options import Options, Pack

FAST_PACE = 0.45  # seconds


def party_game(
    setup: Setup,
    lineup: Lineup,
    packs: tuple[Pack, ...],
    size: int,
    specials: str,
    alike: int = 3,
) -> Setup:
    """A lively game with head starts, from about `size` cards of these packs.

    The deck has those special cards, and up to `alike` symbols of each family of look-alikes.
    """
    extras = parse_pile(specials)
    if len(setup.seats) == 3:  # rule 22
        extras = tuple(Special.IN if card is Special.COLOUR else card for card in extras)
    cards = cut(packs, size, alike, extras, setup.seed)
    options = Options(packs, cards=cards, lively=True, favours_waiting=True, fouls_free_nobody=True)
    house = replace(
        setup.house, tug_of_war=True, tug_within=timing.TUG_WITHIN, even_tugs=True, feints=True
    )
    called = in_turn(lineup.challenges_played, setup.seed) if Special.CHALLENGE in extras else ()
    return replace(setup, options=with_head_starts(options, lineup), house=house, challenges=called)


def series_of_challenges(setup: Setup, lineup: Lineup, count: int) -> Setup:
    """A game with no cards, in which slower players are helped as they are in any other."""
    names = in_turn(lineup.challenges_played, setup.seed)[:count]
    options = with_head_starts(Options(), lineup)
    return replace(setup, game="challenges", staged=names, options=options)


def hurried(setup: Setup) -> Setup:
    """The cards come up by themselves, about one a second."""
    return replace(setup, house=replace(setup.house, pace=FAST_PACE, flipping=Flipping.AUTOMATIC))
