"""Ways to cheat. Each plays honestly, with the same reflexes as its rival, but for one trick."""

from jungle_motion.referee import timing
from jungle_motion.referee.sight import Dealing, Hidden, Playing, Racing, Sight
from tests.cheating.people import FEW_TABLES, SEES_AN_ARM, Honest


def _new_card(sight: Sight) -> bool:
    return isinstance(sight.phase, Playing) and bool(sight.phase.revealed)


class Beat(Honest):
    """Swings blind every 0.7 to 1.1 s"""

    swings = True
    tables = FEW_TABLES

    def notice(self, sight: Sight) -> None:
        if isinstance(sight.phase, Dealing):
            self._beat(sight.now, 1)

    def grab(self, t: float) -> None:
        pass

    def _beat(self, t: float, way: int) -> None:
        self.move(t, 3.3 * way)
        then = t + self.dice.uniform(0.7, 1.1)
        self.at(then, lambda: self._beat(then, self._next_way(way)))

    def _next_way(self, way: int) -> int:
        return way


class ToAndFro(Beat):
    """Swings blind, forward and back in turn"""

    def _next_way(self, way: int) -> int:
        return -way


class Pause(Honest):
    """Pauses after each card, and thinks"""

    tables = FEW_TABLES

    def notice(self, sight: Sight) -> None:
        match = self.match
        if _new_card(sight):
            match.pause(self.device.controller)
        elif isinstance(sight.phase, Hidden) and sight.halted:
            self.knows_the_match = True
            self.at(sight.now + 1, match.play_on)


class _Unplugs(Honest):
    tables = FEW_TABLES

    def unplug(self, t: float) -> None:
        self.at(t, lambda: setattr(self, "plugged_in", False))
        self.at(t + 1, lambda: setattr(self, "plugged_in", True))

    def watch(self, sight: Sight) -> None:
        super().watch(sight)
        if self.match.stopped and self.plugged_in:
            self.match.play_on()


class UnplugWhenBeaten(_Unplugs):
    """Unplugs up to 0.75 s after the winner shows"""

    _beaten_in = 0.0

    def watch(self, sight: Sight) -> None:
        super().watch(sight)
        phase = sight.phase
        beaten = isinstance(phase, Racing) and phase.winner not in (None, self.hand)
        if beaten and phase.since != self._beaten_in:
            self._beaten_in = phase.since
            self.unplug(sight.now + self.dice.uniform(0, 0.75))


class UnplugAtEachCard(_Unplugs):
    """Unplugs at each card"""

    def notice(self, sight: Sight) -> None:
        if _new_card(sight) and self.plugged_in:
            self.unplug(sight.now + 0.1)


class CutTheSignal(Honest):
    """Fidgets, and cuts the signal on seeing a rival's arm"""

    swings = True
    tables = FEW_TABLES

    def notice(self, sight: Sight) -> None:
        self.fidget = 0.3

    def see_arm(self, t: float) -> None:
        if t > self.grabbed_at + 1:
            self.at(t + SEES_AN_ARM, lambda: setattr(self, "streaming", False))
            self.at(t + 1, lambda: setattr(self, "streaming", True))


class Foul(Honest):
    """Fouls on purpose at each turn"""

    tables = FEW_TABLES

    def notice(self, sight: Sight) -> None:
        if isinstance(sight.phase, Playing) and self.hand in sight.phase.revealed:
            self.grab(sight.now + 0.3)


class Guess(Honest):
    """Grabs blind as soon as a card counts"""

    tables = FEW_TABLES

    def notice(self, sight: Sight) -> None:
        up = sight.board.up
        if _new_card(sight) and 0 < up[self.hand] < sum(up) and self.dice.random() < 0.3:
            self.grab(sight.now + timing.REACTION + 0.01)


class Twitch(Honest):
    """Wags gently from each card, to be under way already"""

    swings = True
    tables = FEW_TABLES

    def notice(self, sight: Sight) -> None:
        if _new_card(sight):
            strength = self.dice.uniform(0.4, 1.3)
            for wag in range(3):
                self.move(sight.now + timing.REACTION + 0.3 * wag, strength)


CHEATS = (
    *(Beat, ToAndFro, Guess, Twitch, Pause, Foul),
    *(UnplugWhenBeaten, UnplugAtEachCard, CutTheSignal),
)
