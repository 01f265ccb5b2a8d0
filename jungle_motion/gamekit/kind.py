"""The protocol: all that the rest of the program knows of a game."""

import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from jungle_motion.language import Phrase
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.happenings import Happening
from jungle_motion.referee.judge import Judge
from jungle_motion.referee.referee import Referee
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import AnySight, Sight
from jungle_motion.storage.form import Reaction

if TYPE_CHECKING:
    from jungle_motion.gamekit.bots.mind import Mind, Plan
    from jungle_motion.gamekit.view import View


class Instruction(NamedTuple):
    """For one player's phone. It never says what the cards are."""

    line: Phrase
    takes_flip: bool = False


WATCH_THE_TV = Instruction(Phrase("Watch the TV"))


class Transcript(NamedTuple):
    """All that it takes to show a game again."""

    setup: Setup
    calls: tuple[AnyCall, ...]


class Short(NamedTuple):
    rules: type[ShortGame]
    plan: "Callable[[Any, Mind, float], list[Plan]]"  # given the game, a bot in it, and the time


@dataclass(frozen=True)
class GameKind:
    name: str  # in recordings
    # Given the calls of an interrupted game. Raises ValueError if nothing can be played so.
    judge: Callable[[Setup, Sequence[AnyCall]], Judge[Any]]
    mind: "type[Mind]"
    view: "Callable[[], View]"  # It imports pygame only when it is called.
    happenings: Callable[[Sight[Any]], Iterable[Happening]] = lambda _sight: ()  # of its own
    instruction: Callable[[Sight[Any], Setup, int], Instruction] = lambda *_: WATCH_THE_TV
    # By hand, what the game showed of each player's level.
    reactions: Callable[[Transcript], dict[int, list[Reaction]]] | None = None
    has_a_deck: bool = False  # Its recordings then hold the cards as they were dealt.
    has_a_winner: bool = True
    short: Short | None = None  # if other games can hand hands to it


@cache
def all_games() -> dict[str, GameKind]:
    """By name. A program may add its own."""
    folder = import_module("jungle_motion.games")
    found = pkgutil.iter_modules(folder.__path__, f"{folder.__name__}.")
    return {kind.name: kind for kind in (import_module(game.name).GAME for game in found)}


def game_named(name: str) -> GameKind:
    if name not in all_games():
        raise ValueError(f"this release has no game {name[:40]!r}")
    return all_games()[name]


def short_game_named(name: str) -> Short:
    if not (short := game_named(name).short):
        raise ValueError(f"{name!r} is not a short game")
    return short


def game_in_sight(setup: Setup, sight: AnySight) -> GameKind:
    """The setup's own, unless that has handed over to a short game."""
    return game_named(sight.phase.name if isinstance(sight.phase, ShortGame) else setup.game)


def referee_for(setup: Setup, history: Sequence[AnyCall] = ()) -> Referee:
    return Referee(game_named(setup.game).judge(setup, history))
