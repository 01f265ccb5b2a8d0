"""Short games by themselves, one after another. A hand scores a point for each that it beats."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import median_high
from typing import Any

from jungle_motion.gamekit.bots.mind import Mind, Plan
from jungle_motion.gamekit.kind import GameKind, Short, short_game_named
from jungle_motion.gamekit.view import View
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.judge import Judge
from jungle_motion.referee.ledger import Ledger, ranked
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import Board
from jungle_motion.rules.table import Ranking


@dataclass(frozen=True)
class Scores(Board):
    points: tuple[int, ...]
    played: int
    games: tuple[str, ...]


@dataclass(frozen=True)
class SeriesLedger(Ledger):
    hands: int
    games: tuple[str, ...]

    @cached_property
    def board(self) -> Scores:
        rankings = [verdict.ranking for verdict in self.verdicts if verdict.challenge]
        points = (sum(points_for(hand, each) for each in rankings) for hand in range(self.hands))
        return Scores(tuple(points), len(rankings), self.games)

    @property
    def over(self) -> bool:
        return self.board.played >= len(self.games)

    @property
    def ranking(self) -> Ranking:
        return ranked(range(self.hands), self.board.points.__getitem__)


def points_for(hand: int, ranking: Ranking) -> int:
    """A hand that was excused scores as the middle one did."""
    below = (sum(map(len, ranking[place + 1 :])) for place in range(len(ranking)))
    points = {each: beaten for rank, beaten in zip(ranking, below, strict=True) for each in rank}
    return points.get(hand, median_high(points.values()))


class SeriesJudge(Judge[SeriesLedger]):
    """`Setup.staged` names the games. Without it, the setup's own game is played once."""

    counts_shakes = follows_wrists = True

    def __init__(self, setup: Setup, history: Sequence[AnyCall]) -> None:
        setup.options.check_hands(len(setup.seats))
        names = setup.staged or (setup.game,)
        self._games = [short_game_named(name).rules for name in names]
        super().__init__(setup, SeriesLedger(len(setup.seats), names), history)

    def play(self, t: float, uncovered: bool) -> None:
        self.hand_over(t, self._games[self.ledger.board.played], self.ledger.playing)


def short_game(
    rules: type[ShortGame],
    plan: Callable[[Any, Mind, float], list[Plan]],
    view: Callable[[], View],
    **more: Any,
) -> GameKind:
    """It can then be played by itself, in a series, or inside another game."""
    return GameKind(rules.name, SeriesJudge, Mind, view, short=Short(rules, plan), **more)
