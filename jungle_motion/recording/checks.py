"""What a well-formed record must also satisfy before a game is built on it.

The ranges are wider than any game needs. Each function raises ValueError with the cause.
"""

from itertools import chain

from jungle_motion.devices import LARGEST_COUNT
from jungle_motion.gamekit.kind import short_game_named
from jungle_motion.language import _
from jungle_motion.recording.format import LONGEST_GAME
from jungle_motion.referee.calls import AnyCall, Begun, Feint, Move, Reveal, Verdict
from jungle_motion.referee.setup import Seat, Setup
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.textfiles import excerpt

EARLIEST = -3600.0  # seconds; a controller may report what it did before the deal
MOST_CONTROLLERS = 1000


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        cause = _("`{name}` is {value}, outside {low:g} to {high:g}")
        raise ValueError(cause.format(name=name, value=excerpt(str(value)), low=low, high=high))


def check_time(t: float, name: str = "t") -> None:
    check_range(name, t, EARLIEST, LONGEST_GAME)


def check_hand(hand: int | None, hands: int) -> None:
    if hand is not None:
        check_range("hand", hand, 0, hands - 1)


def check_setup(setup: Setup) -> None:
    check_range("seats", len(setup.seats), 1, MOST_HANDS)
    check_range("pace", setup.house.pace, 0, 60)
    check_range("screen_lag", setup.house.screen_lag, 0, 10)
    check_range("tug_within", setup.house.tug_within, 0, 1)
    for seat in setup.seats:
        check_seat(seat)


def check_seat(seat: Seat) -> None:
    if seat.threshold is not None:
        check_range("threshold", seat.threshold, 0.01, 100)
    check_range("usual_strength", seat.usual_strength, 0.01, 100)
    check_range("handicap", seat.handicap, -10, 10)
    check_range("offset", seat.offset, -10, 10)
    check_range("lateness", seat.device.lateness, 0, 10)
    if accelerometer := seat.device.accelerometer:
        for zero, one in zip(accelerometer.zero, accelerometer.one, strict=True):
            check_range("zero", zero, -LARGEST_COUNT, LARGEST_COUNT)
            check_range("one", abs(one - zero), 1, LARGEST_COUNT)
    elif seat.swings:
        raise ValueError(_("a seat with a `threshold` needs an `accelerometer`"))


def check_call(call: AnyCall, hands: int) -> None:
    check_time(call.t)
    if isinstance(call, Reveal | Move):
        check_hand(call.hand, hands)
    elif isinstance(call, Feint):
        check_hand(call.hand, hands)
        check_range("rest", call.rest, 0, 60)
    elif isinstance(call, Begun):
        short_game_named(call.game)
        check_range("hands", len(call.hands), 1, hands)
        for hand in call.hands:
            check_hand(hand, hands)
    elif isinstance(call, Verdict):
        check_hand(call.hand, hands)
        check_hand(call.fooled_by, hands)
        for hand in chain(call.losers, call.stand_ins, call.excused, call.tugged, *call.ranking):
            check_hand(hand, hands)
        for loser, cards in call.choice.gifts:
            check_hand(loser, hands)
            check_range("gifts", cards, 0, 1000)
        for entry in call.entries:
            check_hand(entry.hand, hands)
            check_time(entry.onset, "onset")
            check_range("reaction", entry.reaction, -LONGEST_GAME, LONGEST_GAME)
            check_range("delay", entry.delay, -20, 20)
            for size in entry.curve:
                check_range("curve", size, -1000, 1000)
