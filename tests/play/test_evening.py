"""A whole evening, with no screen."""

import subprocess
import sys
from pathlib import Path

from jungle_motion.animals import Animal
from jungle_motion.events import Control
from jungle_motion.referee.sight import Playing
from jungle_motion.tools.rejudging import rejudge
from tests.play.living_room import LivingRoom


def play(room, match, names, done):
    """These players flip at their turn, and grab when they may."""
    while not done():
        room.wait(0.4)
        board, seats = match.sight.board, match.sight.seats
        for hand, seat in enumerate(seats):
            if seat.controller in names and isinstance(match.sight.phase, Playing):
                if hand in board.may_grab:
                    room.wait(0.2)
                    room.press(seat.controller, Control.GRAB)
                elif board.turn == hand and not board.may_grab:
                    room.press(seat.controller)
        assert room.now < 3000


def a_whole_evening():
    room = LivingRoom(short_game=True)
    evening, shown = room.evening, room.buttons.shown
    room.join("ann", "bob")
    room.frame()
    assert (shown["bob"].animal, shown["bob"].cards) == (Animal.TIGER, None)

    match = evening.dealer.deal()
    play(room, match, ["ann", "bob"], lambda: sum(match.sight.board.up) >= 1)
    assert not room.buttons.searching
    assert shown["ann"].cards == match.ledger.table.cards_of(0)

    room.lose("bob")
    room.until(lambda: match.stopped)
    assert (match.missing, room.buttons.searching) == ([1], True)
    match.play_on()
    assert match.stopped
    match.stand_in()
    match.play_on()
    play(room, match, ["ann"], lambda: match.over)
    assert match.sight.seats[1].bot
    assert (evening.match, evening.dealer.scoreboard.games) == (None, 1)
    assert [player.controller for player in evening.dealer.absent_from(match)] == ["bob"]
    assert room.buttons.searching

    room.connect("bob")
    assert not evening.dealer.absent_from(match)
    rematch = evening.dealer.deal()
    play(room, rematch, ["ann", "bob"], lambda: rematch.over)
    assert [seat.controller for seat in rematch.sight.seats] == ["ann", "bob"]
    assert evening.dealer.scoreboard.games == 2
    assert [rejudge(game).difference for game in evening.dealer.library.games()] == [None, None]
    assert room.told == []


def test_a_whole_evening_needs_no_pygame():
    script = (
        "import sys; sys.modules['pygame'] = None;"
        "from tests.play.test_evening import a_whole_evening; a_whole_evening()"
    )
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
