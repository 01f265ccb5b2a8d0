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


def challenge_named(name: str) -> type[Challenge]:
    if name not in all_challenges():
        raise ValueError(f"this release has no challenge {name[:40]!r}")
    return all_challenges()[name]


def in_turn(played: Sequence[str], seed: int) -> tuple[str, ...]:
    """Every challenge, shuffled, with those that have been played least tonight first."""
    names = Random(f"{seed} challenges").sample(sorted(all_challenges()), len(all_challenges()))
    return tuple(sorted(names, key=lambda name: (played.count(name), [name] == [*played[-1:]])))
