"""The drill's own judge: its pace, its pauses and its voids."""

from jungle_motion.animals import Animal
from jungle_motion.events import Control
from jungle_motion.play.match.game import Game
from jungle_motion.referee.calls import PutBack
from jungle_motion.referee.game_events import PauseAsked, Resume, Unheard
from jungle_motion.referee.setup import HouseRules, Seat, Setup
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench, keys

# A match, look-alikes, a match, look-alikes, and the spare pair
PILES = "1y 4y 7y 10y 13y", "1o 5o 7o 11o 14o"


class Drill(Bench):
    def __init__(self):
        super().__init__("1y", "1o")
        seats = (Seat(Animal.FROG, keys("c0")),)
        self.game = Game(Setup(1, seats, house=HouseRules(1.0), staged=PILES, game="drill"))
        self.t, self.sight = 0.0, self.game.frame(0.0)

    def next_pair(self):
        """Returns when it showed."""
        before = self.sight.board.pair
        return self.until(lambda: self.sight.board.pair not in (None, before))

    @property
    def symbols(self):
        return tuple(card.symbol for card in self.sight.board.pair)


def test_the_pairs_come_in_order_whatever_is_grabbed_and_then_it_ends():
    drill, seen = Drill(), []
    for grabs in (True, True, False, False):
        shown = drill.next_pair()
        seen.append(drill.symbols)
        if grabs:
            drill.grab(0, shown + 0.4)
    drill.until(lambda: drill.game.referee.over)
    assert seen == [(1, 1), (4, 5), (7, 7), (10, 11)]
    assert [(v.reason, v.mistaken) for v in drill.verdicts] == [
        (Reason.MATCH, ()),
        (Reason.LOOK_ALIKE, (4, 5)),
        (Reason.DRILL_OVER, ()),
    ]
    assert drill.sight.board.score == 100 - 60


def test_flip_does_not_hurry_a_pair():
    drill = Drill()
    first = drill.next_pair()
    drill.button(0, Control.FLIP, first + 0.3)
    assert 1.59 < drill.next_pair() - first < 1.62


def test_a_pair_that_was_hidden_by_a_pause_no_longer_counts():
    drill = Drill()
    shown = drill.next_pair()
    drill.game.feed(PauseAsked(drill.t))
    assert drill.until(lambda: drill.sight.halted) > shown + 1.5
    drill.game.feed(Resume(drill.t))
    drill.grab(0, drill.t + 2.15)  # on the count
    assert drill.stays_quiet(3)
    assert drill.symbols == (4, 5)


def test_a_pair_that_went_unheard_is_put_back_only_once():
    drill = Drill()
    for _ in range(2):
        shown = drill.next_pair()
        drill.run(0.2)
        drill.game.feed(Unheard(drill.t, shown + 0.6))
        drill.grab(0, shown + 0.4)
        assert drill.verdict().reason is Reason.INTERRUPTED
        drill.run(0.1)
    assert sum(isinstance(call, PutBack) for call in drill.game.transcript.calls) == 1
