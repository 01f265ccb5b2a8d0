"""A minute of pairs, alone: grab if the symbols are the same, and hold still if they nearly are.

It is a game like any other, against a hand that only holds the second card (rule 28).
"""

from collections.abc import Iterable, Iterator
from itertools import product
from random import Random

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.games.cards.bots import Reflexes
from jungle_motion.language import N_
from jungle_motion.levels import Level
from jungle_motion.play.handicaps.head_starts import is_little
from jungle_motion.play.modes.mode import Mode, Occasion, Picture, Result, by_players
from jungle_motion.play.modes.party_rules import EVERY_PACK
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.setup import Flipping, Seat, Setup
from jungle_motion.rules.cards import Plain, look_alike
from jungle_motion.rules.decks import PACKS
from jungle_motion.rules.options import Options
from jungle_motion.rules.rulings import Outcome
from jungle_motion.storage.store import Store

NAME = "drill"
# How many pairs fill a minute, and the pace. A pair shows for the pace and 0.6 s.
USUAL, FOR_A_LITTLE_ONE = (30, 1.0), (21, 1.8)
MATCHES_ONE_IN = 3

# A match earns from 20 points, if it takes 2 s, up to 100, if it takes 0.4 s.
SLOWEST, FASTEST, FEWEST_POINTS, MOST_POINTS = 2.0, 0.4, 20, 100
FOUL_POINTS = -60  # so that grabbing at every pair loses

HOLDS_STILL = Reflexes(reaction=1, per_card=0, spread=0, fooled=0, overlooks=1, flip=1)


def set_up(setup: Setup, occasion: Occasion) -> Setup:
    player = setup.seats[0]
    pairs, pace = FOR_A_LITTLE_ONE if is_little(occasion.players[0]) else USUAL
    animal = Animal.PANDA if player.animal is Animal.ELEPHANT else Animal.ELEPHANT
    piles = zip(*_pairs(pairs, Random(setup.seed)), strict=True)
    return replace(
        setup,
        seats=(player, Seat(animal, bot_device("card-holder"), level=Level.EASY)),
        options=Options(EVERY_PACK, pairs=pairs),
        house=replace(setup.house, pace=pace, flipping=Flipping.AUTOMATIC),
        staged=tuple(" ".join(map(str, pile)) for pile in piles),
    )


def matches_in(pairs: int) -> int:
    return pairs // MATCHES_ONE_IN


def _pairs(count: int, dice: Random) -> Iterator[tuple[Plain, Plain]]:
    """Every drill has as many matches. One more pair never comes up, so nobody runs out."""
    left = [card for pack in EVERY_PACK for card in PACKS[pack] if isinstance(card, Plain)]
    dice.shuffle(left)
    matches = dice.sample(range(count), matches_in(count))
    last_symbols: set[int] = set()  # They stay away, or the next pair could pass for the last.
    for number in range(count + 1):
        one, other = next(
            (one, other)
            for one, other in product(left, repeat=2)
            if one != other
            and last_symbols.isdisjoint((one.symbol, other.symbol))
            and (one.symbol == other.symbol if number in matches else look_alike(one, other))
            and one.colour is not other.colour  # as in every match, so colour gives nothing away
        )
        left = [card for card in left if card not in (one, other)]
        last_symbols = {one.symbol, other.symbol}
        yield one, other


def points(verdict: Verdict) -> int:
    if verdict.stand_ins or verdict.outcome not in (Outcome.WIN, Outcome.FOUL):
        return 0
    if verdict.outcome is Outcome.FOUL:
        return FOUL_POINTS
    speed = (SLOWEST - verdict.entries[0].reaction) / (SLOWEST - FASTEST)
    return round(FEWEST_POINTS + (MOST_POINTS - FEWEST_POINTS) * max(0, min(1, speed)))


def score(verdicts: Iterable[Verdict]) -> int:
    """It never falls below nothing."""
    total = 0
    for verdict in verdicts:
        total = max(0, total + points(verdict))
    return total


def keep_score(store: Store, result: Result) -> None:
    for player in result.people:
        store.records.submit(player.person, NAME, score(result.ledger.verdicts))


MODE = Mode(
    name=NAME,
    order=80,
    title=N_("Drill"),
    about=N_("For one: a minute of look-alikes. Grab only for the very same, and beat your best."),
    picture=Picture("#f29a7a", (Animal.ELEPHANT,), "10g 11o", "clock"),
    minutes=by_players(1),
    set_up=set_up,
    keep_score=keep_score,
    fewest=1,
    solo=True,
    reflexes=lambda _setup: {1: HOLDS_STILL},
)
