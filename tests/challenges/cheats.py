"""Ways to play a challenge without playing it. Each takes the place of a bot's own plans."""

from math import inf

from jungle_motion.events import Sample
from jungle_motion.gamekit.bots.arm import ACCELEROMETER
from jungle_motion.gamekit.bots.bot import Bot
from jungle_motion.gamekit.bots.mind import Plan
from jungle_motion.referee.calls import Gesture

SEES_AN_ARM = 0.2  # seconds
_FLAT = ACCELEROMETER.to_counts(0, 0, 1)


class Honest:
    def __init__(self, bot: Bot, seat):
        self.bot, self.seat = bot, seat

    def watch(self, sight):
        self.bot.mind.watch(sight)

    def see(self, plans):
        """Given what a rival is doing with their arm."""

    def act(self, until):
        return self.bot.act(until)


class Blind(Honest):
    def watch(self, sight):
        pass


class OnTheTable(Blind):
    def act(self, until):
        return [Sample(sample.t, sample.controller, *_FLAT) for sample in self.bot.act(until)]


class Restless(Blind):
    """Never stops."""

    def act(self, until):
        plans, dice = self.bot.mind.plans, self.bot.mind.dice
        while (last := plans[-1].t if plans else -inf) <= until:
            plans.append(Plan(max(last, until - 0.05) + dice.uniform(*self.every), self.move(dice)))
        return self.bot.act(until)


class Mashing(Restless):
    """Shakes the controller, or drums on both buttons."""

    every = 0.09, 0.16

    def move(self, dice):
        return Gesture.SHAKE if self.seat.swings else dice.choice((Gesture.PRESS, Gesture.GRAB))


class SwingingWildly(Restless):
    every = 0.45, 0.9

    def move(self, dice):
        return Gesture.GRAB if self.seat.swings or dice.random() < 0.5 else Gesture.PRESS


class Following(Blind):
    def see(self, plans):
        self.bot.mind.plans += [plan._replace(t=plan.t + SEES_AN_ARM) for plan in plans]


CHEATS = {
    "left on the table": OnTheTable,
    "mashing": Mashing,
    "wild swinging": SwingingWildly,
    "following a rival": Following,
}
