"""Ways round the referee: pauses, windows, dropouts, leaving, undoing and extra hands."""

from msgspec.structs import replace

from jungle_motion.events import Alive, Control, HandEvent
from jungle_motion.gamekit.bots.mind import Plan
from jungle_motion.games.cards.board import Gathering
from jungle_motion.levels import Level
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.sight import Hidden, Playing, Sight
from jungle_motion.rules.rulings import Outcome
from tests.cheating.people import Honest

HOSTED = ("family cub quick", "family expert cub", "classic easy quick", "cup quick quick")


def _new_card(sight: Sight) -> bool:
    return isinstance(sight.phase, Playing) and bool(sight.phase.revealed)


def _is_behind(person: Honest) -> bool:
    table, dealt = person.match.ledger.table, person.match.game.setup.deal()
    left = [table.cards_of(hand) / dealt.cards_of(hand) for hand in table.hands]
    return left[person.hand] > min(left) + 0.25


class _Interrupts(Honest):
    """Gets the game going again a second after it stops, and then goes on the count."""

    def notice(self, sight: Sight) -> None:
        if sight.halted:
            self.knows_the_match = True
            self.at(sight.now + 1, self.match.play_on)


class LookThenPause(_Interrupts):
    """Looks at each pair of the drill, pauses, and grabs on the count"""

    tables = ("drill easy", "drill quick")
    _was_hidden = False
    _comes_back = True  # Once they find that a pair does not, they grab at first sight too.

    def notice(self, sight: Sight) -> None:
        super().notice(sight)
        if _new_card(sight):
            self.mind.plans = [] if self._comes_back else self.mind.plans
            self.at(sight.now + 0.3, self.interrupt)
        if isinstance(sight.phase, Playing) and self._was_hidden:
            self._comes_back = not sight.phase.revealed
        self._was_hidden = isinstance(sight.phase, Hidden)

    def interrupt(self) -> None:
        self.match.pause(self.device.controller)


class LookThenSwitchWindows(LookThenPause):
    """Likewise, at the keys, by switching windows"""

    at_the_keys = True

    def interrupt(self) -> None:
        if not self.match.keeps_the_keyboard:
            self.match.lose_focus()


class SwitchWindows(_Interrupts):
    """Holds a remote, and switches windows at each card that might be their duel"""

    tables = HOSTED
    after = 0.25

    def notice(self, sight: Sight) -> None:
        super().notice(sight)
        if _new_card(sight) and self.is_worth_it(sight):
            self.at(sight.now + self.after, lambda: self._switch(sight.phase.since))

    def is_worth_it(self, sight: Sight) -> bool:
        return 0 < sight.board.up[self.hand] < sum(sight.board.up)

    def _switch(self, since: float) -> None:
        if isinstance(self.match.sight.phase, Playing) and self.match.sight.phase.since == since:
            self.match.lose_focus()


class SwitchWindowsAtTheKeys(SwitchWindows):
    """Likewise, at two cards in three, when everyone plays on the keyboard"""

    at_the_keys = True

    def is_worth_it(self, sight: Sight) -> bool:
        return super().is_worth_it(sight) and self.dice.random() < 2 / 3

    def _switch(self, since: float) -> None:
        if self.match.keeps_the_keyboard:
            return
        super()._switch(since)
        for person in self.room.people if self.match.paused else ():
            person.streaming = False

    def notice(self, sight: Sight) -> None:
        super().notice(sight)
        for person in self.room.people if sight.halted else ():
            person.streaming = True


def _their_last_moment(person: Honest) -> float:
    """Just before their bubble pops, or else their usual time."""
    bubbles = person.match.game.setup.options.bubbles
    return (bubbles[person.hand] if bubbles else 0) or person.reflexes.reaction


class SwitchWindowsWhenSlow(SwitchWindowsAtTheKeys):
    """At the keys, switches windows whenever they have not grabbed in good time"""

    @property
    def after(self) -> float:
        return _their_last_moment(self) - 0.05

    def is_worth_it(self, sight: Sight) -> bool:
        return SwitchWindows.is_worth_it(self, sight)


class DropOutWhenSlow(Honest):
    """Covers their controller whenever they have not grabbed in good time"""

    tables = ("family cub quick", "classic easy quick", "cup quick quick")

    def __init__(self, name: str, level: Level, swings: bool) -> None:
        super().__init__(name, level, swings)
        self.device, self.frame = replace(self.device, lateness=0.5), 0.1

    def notice(self, sight: Sight) -> None:
        if _new_card(sight) and sight.board.up[self.hand]:
            t = sight.now + _their_last_moment(self) - 0.05
            self.at(t, lambda: setattr(self, "streaming", False))
            self.at(t + 0.3, lambda: setattr(self, "streaming", True))
        elif isinstance(sight.phase, Gathering) and sight.seats[self.hand].bot:
            self._press(sight.now, Control.FLIP)  # It takes their seat back from the bot.

    @property
    def next_move(self) -> float:
        return min(super().next_move, self.match.now + self.frame)

    def act(self, until: float) -> list[HandEvent]:
        events = super().act(until)
        return [*events, Alive(until, self.device.controller)] if self.streaming else events


class DrumTwoButtons(Honest):
    """In a tug of war, drums on both buttons, each at 70% of their usual pace"""

    tables = ("cup quick quick",)

    def pull(self, t: float) -> None:
        for control in (Control.FLIP, Control.GRAB):
            if self.dice.random() < 0.7:
                self._press(t, control)


class SwitchOffWhenBehind(Honest):
    """Switches off when well behind, and lets a bot finish"""

    tables = HOSTED

    def notice(self, sight: Sight) -> None:
        if isinstance(sight.phase, Playing) and _is_behind(self):
            self.plugged_in = False
        elif sight.halted and self.match.missing:
            self.match.stand_in()
            self.match.play_on()


class LeaveWhenBehind(Honest):
    """Leaves the game when well behind, and deals another"""

    tables = HOSTED
    keeps_files = True

    def notice(self, sight: Sight) -> None:
        if isinstance(sight.phase, Playing) and _is_behind(self):
            self.room.evening.dealer.end_match()


class UndoEachLoss(_Interrupts):
    """As the host, undoes each duel that they lose, and grabs on the count"""

    tables = HOSTED
    _lost = False

    def notice(self, sight: Sight) -> None:
        if isinstance(sight.phase, Gathering) and sight.phase.verdict.outcome is Outcome.WIN:
            self._lost = self.hand in sight.phase.verdict.losers
            if self._lost:
                self.match.pause("menu-keys")
        elif sight.halted and self._lost:
            self._lost = False
            self.match.undo()
        super().notice(sight)


class _SpareHand(Honest):
    """A controller on the cheat's lap. It flips, and otherwise does as its owner wants."""

    owner: "SecondController"

    def watch(self, sight: Sight) -> None:
        super().watch(sight)
        self.mind.plans = [plan for plan in self.mind.plans if self._makes(plan, sight)]

    def _makes(self, plan: Plan, sight: Sight) -> bool:
        nobody_else_can = isinstance(sight.phase, Playing) and sight.phase.prompt
        return plan.gesture is not Gesture.GRAB or nobody_else_can

    def notice(self, sight: Sight) -> None:
        if _new_card(sight) and self.owner.wants_a_foul(sight):
            self.grab(sight.now + 0.3)


class SecondController(Honest):
    """Takes a second seat, and fouls when that sheds more of their cards than a rival's"""

    tables = ("family quick quick", "family cub quick", "classic quick quick", "cup easy expert")

    def brings(self) -> list[Honest]:
        spare = _SpareHand("spare", self.level, swings=False)
        spare.owner = self
        return [spare]

    def wants_a_foul(self, sight: Sight) -> bool:
        board, own = sight.board, self.hand
        rivals = [h for h, seat in enumerate(sight.seats) if seat.controller.startswith("rival")]
        gains = board.up[own] > max(board.up[hand] for hand in rivals)
        return gains or not board.draw[own]


class FoulAtTheLastCard(SecondController):
    """Takes a second seat, and fouls with it just once, when that puts them out"""

    def wants_a_foul(self, sight: Sight) -> bool:
        return not sight.board.draw[self.hand]


CHEATS = (
    *(SwitchWindows, SwitchWindowsAtTheKeys, SwitchWindowsWhenSlow, DropOutWhenSlow),
    *(SwitchOffWhenBehind, LeaveWhenBehind, UndoEachLoss, DrumTwoButtons),
    *(SecondController, FoulAtTheLastCard, LookThenPause, LookThenSwitchWindows),
)
