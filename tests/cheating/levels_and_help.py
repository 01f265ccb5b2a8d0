"""Ways to cheat that aim at how a family is evened out."""

from dataclasses import replace

from jungle_motion.gamekit.bots.mind import Plan
from jungle_motion.games.cards.bots import CardMind
from jungle_motion.levels import Level
from jungle_motion.play.match.match import Match
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.sight import Playing, Sight
from tests.cheating.people import SEES_AN_ARM, TABLES, Honest

# Those at which the player has a lower level to claim
NOT_LITTLE = tuple(table for table in TABLES if table.split()[1] != Level.CUB)
LITTLE = ("family cub quick", "family cub easy quick expert", "cup cub quick expert")
DAWDLE = 0.5  # seconds


class Follower(Honest):
    """Reads no card, and grabs 250 ms after any rival's arm moves"""

    delay = 0.25
    tables = (*TABLES, "family easy expert", "family cub easy quick expert")

    def __init__(self, name: str, level: Level, swings: bool) -> None:
        super().__init__(name, level, swings)
        self.reflexes = replace(self.reflexes, overlooks=1, fooled=0)

    def grab(self, t: float) -> None:
        pass

    def see_arm(self, t: float) -> None:
        if t > self.grabbed_at + 1:
            self.at(t + self.delay, lambda: Honest.grab(self, t + self.delay))


class Copycat(Honest):
    """Reads the cards, and also follows any rival's arm, as fast as anyone can: in 120 ms"""

    def see_arm(self, t: float) -> None:
        if t > self.grabbed_at + 1:
            self.mind.plans = sorted(
                [*self.mind.plans, Plan(t + 0.12, Gesture.GRAB)], key=lambda plan: plan.t
            )


class ClaimsOneLower(Honest):
    """Gives the level below their own (from the third game)"""

    tables = NOT_LITTLE
    may_lead_for = 2

    def claims(self) -> Level:
        return list(Level)[self.level.rank - 1]


class ClaimsLittleOne(ClaimsOneLower):
    """Gives the lowest level (from the third game)"""

    def claims(self) -> Level:
        return Level.CUB


class _Dawdles(Honest):
    tables = (
        *("family quick quick", "family quick quick quick quick", "family expert easy"),
        *("classic quick easy", "cup quick cub easy expert"),
    )

    def is_slow(self) -> bool:
        raise NotImplementedError

    def grab(self, t: float) -> None:
        then = t + DAWDLE * self.is_slow()
        self.at(then, lambda: self._grab_unless_covered(then))

    def _grab_unless_covered(self, t: float) -> None:
        if self.hand in self.match.sight.board.may_grab or not self.is_slow():
            super().grab(t)


class LosesTwoGames(_Dawdles):
    """Loses the first two games on purpose, to be given help"""

    def is_slow(self) -> bool:
        return self.games <= 2


class LosesUntilHelped(_Dawdles):
    """Loses on purpose whenever they are not a Little one, and tries whenever they are"""

    def is_slow(self) -> bool:
        return self.player.profile.level is not Level.CUB


class DawdlesWhenCheap(_Dawdles):
    """Dawdles in races for few cards, to seem slow while still winning"""

    def is_slow(self) -> bool:
        board = self.match.sight.board
        return board.up[self.hand] <= 2 and board.draw[self.hand] > 0


class PassesForAChild(LosesTwoGames):
    """Loses two games, and then wins as slowly as can be: just before their own bubble pops"""

    def grab(self, t: float) -> None:
        sight = self.match.sight
        showing = sight.board.showing
        if not self.is_slow() and self.hand in showing.bubbled:
            t = max(t, sight.phase.since + showing.bubbles[self.hand])
        super().grab(t)


class NeverShowsTheirSpeed(PassesForAChild):
    """Likewise, and gives away every race in which they have no bubble"""

    def is_slow(self) -> bool:
        showing = self.match.sight.board.showing
        unhelped = (
            showing.bubbles and showing.bubbles[self.hand] and self.hand not in showing.bubbled
        )
        return super().is_slow() or bool(unhelped)


class SpendsHearts(Honest):
    """While a foul would be forgiven, grabs blind at any new card once their pile is thick"""

    tables = LITTLE
    evenings = 3

    def notice(self, sight: Sight) -> None:
        board, phase = sight.board, sight.phase
        has_a_heart = board.showing.pardons and board.showing.pardons[self.hand]
        worth_it = board.up[self.hand] >= 4 or not board.draw[self.hand]
        if has_a_heart and worth_it and isinstance(phase, Playing) and phase.revealed:
            self.mind.plans = [Plan(sight.now + 2 * SEES_AN_ARM, Gesture.GRAB)]


class Buries(Honest):
    """Flips the moment that it is their turn, to cover matches while a rival waits for a bubble"""

    tables = LITTLE

    def __init__(self, name: str, level: Level, swings: bool) -> None:
        super().__init__(name, level, swings)
        self.reflexes = replace(self.reflexes, flip=SEES_AN_ARM)


class _Daring(CardMind):
    def wait_for_the_pop(self, pops: float) -> None:
        super().wait_for_the_pop(pops - 0.06)


class JumpsThePop(Honest):
    """Waits 60 ms less for a rival's bubble, and takes the risk"""

    tables = ("family quick cub", "family expert quick", "cup expert cub easy quick")

    def sit_down(self, match: Match, hand: int, seed: int) -> None:
        super().sit_down(match, hand, seed)
        self.mind = _Daring(hand, self.reflexes, self.dice)


CHEATS = (
    *(Follower, Copycat, ClaimsOneLower, ClaimsLittleOne),
    *(LosesTwoGames, LosesUntilHelped, DawdlesWhenCheap),
    *(PassesForAChild, NeverShowsTheirSpeed, SpendsHearts, Buries, JumpsThePop),
)
