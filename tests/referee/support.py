"""A staged game on a clock of its own, with hands that do as a test says."""

from math import inf
from random import Random

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.controllers.wiimote.protocol.devices import remote
from jungle_motion.devices import Device
from jungle_motion.events import Button, Control
from jungle_motion.gamekit.bots.arm import Arm
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.play.match.game import Game
from jungle_motion.referee.setup import Flipping, HouseRules, Seat, Setup
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.options import Options

FRAME = 0.01
PADDING = ["9y 9o 9g", "10y 10o 10g", "11y 11o 11g", "12y 12o 12g"]  # so that nobody finishes


def keys(name):
    return Device(name, "keys")


def cabled_to(first, second):
    return replace(second, device=replace(second.device, cabled_to=first.controller))


class Bench:
    def __init__(
        self,
        *piles,
        swinging=False,
        handicaps=(),
        bubbles=(),
        pardons=(),
        head_starts=(),
        usual_strength=3.0,
        seating=None,
        tamper=None,
        seed=1,
        cabled=False,
        padded=True,
        **house,
    ):
        """Tests name players by number; `seating` has the player at each hand."""
        device, threshold = (remote, DEFAULT_THRESHOLD) if swinging else (keys, None)
        delays = dict(enumerate(handicaps))
        self.seating = seating or range(len(piles))
        seats = tuple(
            Seat(animal, device(f"c{player}"), threshold, usual_strength, delays.get(player, 0.0))
            for player, animal in zip(self.seating, Animal, strict=False)
        )
        if cabled:
            seats = (seats[0], cabled_to(seats[0], seats[1]), *seats[2:])
        staged = tuple(f"{pile} {more}" for pile, more in zip(piles, PADDING, strict=False))
        staged = staged if padded else piles
        house = HouseRules(**{"flipping": Flipping.BY_HAND, **house})
        options = Options(bubbles=bubbles, pardons=pardons, head_starts=head_starts)
        self.game = Game(Setup(seed, seats, options, house, staged))
        # The same dice give every hand the same arm, so only the timing differs.
        self.arms = {h: Arm(f"c{h}", Random(seed)) for h in range(len(seats)) if swinging}
        self.tamper = tamper or (lambda hand, sample: sample)  # None drops the sample
        self.t = 0.0
        self._plans = []
        self.sight = self.game.frame(0.0)
        self.until_playing()
        self.run(0.5)

    @property
    def table(self):
        return self.game.referee.ledger.table

    @property
    def verdicts(self):
        return self.game.referee.ledger.verdicts

    def plan(self, at, action):
        self._plans = sorted([*self._plans, (at, action)], key=lambda plan: plan[0])

    def button(self, hand, control, at, held=0.03):
        self.plan(at, lambda: self.game.feed(Button(at, f"c{hand}", control, True)))
        if held < inf:
            self.plan(
                at + held, lambda: self.game.feed(Button(at + held, f"c{hand}", control, False))
            )

    def press(self, hand, at=None):
        self.button(hand, Control.FLIP, self.t + FRAME if at is None else at)

    def grab(self, hand, at):
        if self.arms:
            self.plan(at, lambda: self.arms[hand].swing(at))
        else:
            self.button(hand, Control.GRAB, at)

    def step(self):
        self.t = round(self.t + FRAME, 4)
        while self._plans and self._plans[0][0] <= self.t:
            self._plans.pop(0)[1]()
        for hand, arm in self.arms.items():
            for sample in arm.samples(self.t):
                if sample := self.tamper(hand, sample):
                    self.game.feed(sample)
        self.sight = self.game.frame(self.t)
        self.game.present(self.t)

    def run(self, seconds):
        for _ in range(round(seconds / FRAME)):
            self.step()

    def until(self, condition):
        deadline = self.t + 30
        while not condition():
            assert self.t < deadline, "waited in vain"
            self.step()
        return self.t

    def until_playing(self):
        return self.until(lambda: isinstance(self.sight.phase, Playing))

    def flip(self, cards=1):
        """Returns when the last of them showed."""
        for _ in range(cards):
            hand, before = self.sight.board.turn, self.sight.board.up
            self.press(self.seating[hand])
            self.until(lambda: self.sight.board.up != before)  # noqa: B023
        return self.t

    def verdict(self):
        count = len(self.verdicts)
        self.until(lambda: len(self.verdicts) > count)
        return self.verdicts[-1]

    def stays_quiet(self, seconds=2):
        count = len(self.verdicts)
        self.run(seconds)
        return len(self.verdicts) == count
