"""Makes a challenge a kind of game, finds them all, and says which comes next."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from jungle_motion.gamekit.bots.mind import Mind, Plan
from jungle_motion.gamekit.kind import WATCH_THE_TV, GameKind, Instruction, all_games
from jungle_motion.gamekit.series import short_game
from jungle_motion.gamekit.view import View
from jungle_motion.referee.challenge import Challenge
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.referee.sight import AnySight


def challenge(
    rules: type[Challenge],
    plan: Callable[[Any, Mind, float], list[Plan]],
    view: Callable[[], View],
    on_the_phone: Callable[[Seat], Instruction],
) -> GameKind:
    """A phone is told one thing throughout, so that it gives nothing away before the TV does."""

    def instruction(sight: AnySight, _setup: Setup, hand: int) -> Instruction:
        game = sight.phase
        plays = isinstance(game, rules) and game.ranking is None and hand in game.hands
        return on_the_phone(sight.seats[hand]) if plays else WATCH_THE_TV

    return short_game(rules, plan, view, instruction=instruction)


def all_challenges() -> dict[str, type[Challenge]]:
    shorts = (kind.short.rules for kind in all_games().values() if kind.short)
    return {rules.name: rules for rules in shorts if issubclass(rules, Challenge)}


def in_turn(names: Sequence[str], count: int, seed: int) -> tuple[str, ...]:
    """So many of these, shuffled. None comes again until all have come up, nor twice running."""
    dice, order = Random(f"{seed} challenges"), list[str]()
    while names and len(order) < count:
        more = dice.sample(sorted(names), len(names))
        order += reversed(more) if order[-1:] == more[:1] else more
    return tuple(order[:count])
