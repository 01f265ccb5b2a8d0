"""The ladder and the drill."""

from random import Random

import pytest
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.devices import Device
from jungle_motion.events import Connected
from jungle_motion.gamekit.bots.arm import ACCELEROMETER, Arm
from jungle_motion.games.drill.ledger import points, score
from jungle_motion.games.drill.pairs import read_pairs
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import line_up
from jungle_motion.play.modes import ladder
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.cards import look_alike
from jungle_motion.storage.store import Store
from jungle_motion.tools.simulation import rush
from tests.play.living_room import LivingRoom
from tests.play.modes.support import play_out, play_until, seated, verdicts


def named(room, name="Ana"):
    player = room.party.people[0]
    room.store.add_person(name, player.person)
    return player


def saved_score(game):
    store = Store(pytest.fail)
    return store.records.score(store.people.called("Ana"), game)


def test_beating_a_rival_is_saved_and_losing_to_one_is_not():
    room = seated("ladder", bots=0)
    named(room)
    assert room.evening.dealer.deal(round=0).sight.seats[1].label == "Dozy"
    play_out(room)
    room.evening.dealer.deal(round=1)
    assert play_out(room, grabs=lambda showing: any(showing.tops)).ledger.ranking[0] == (1,)
    assert saved_score("ladder") == 1


def test_a_win_by_a_stand_in_climbs_no_rung_and_nothing_can_be_undone():
    room = seated("ladder", bots=0)
    named(room).profile.level = Level.EXPERT
    room.evening.dealer.deal()
    match = play_until(room, verdicts)
    assert not match.can_undo
    match.stand_in(0)
    play_out(room, grabs=lambda _showing: False)
    assert (match.ledger.ranking[0], saved_score("ladder")) == ((0,), None)


def test_one_person_plays_at_a_time_and_never_against_their_own_animal():
    room = seated("ladder", "ab", bots=2)
    room.evening.dealer.soloist = second = room.party.people[1]
    assert second.animal is ladder.RIVALS[-1].animal
    seats = room.evening.dealer.deal(round=6).sight.seats
    assert [(seat.animal, seat.label) for seat in seats] == [
        (Animal.TIGER, "Tiger"),
        (Animal.MONKEY, "Rani"),
    ]


def drill_for(level, seed):
    room = seated("drill", bots=0)
    room.party.people[0].profile.level = level
    return line_up(room.party, room.party.people, room.store.settings, seed)


@pytest.mark.parametrize("seed", range(6))
def test_every_drill_has_ten_matches_and_twenty_real_look_alikes(seed):
    pairs = read_pairs(drill_for(Level.QUICK, seed).staged)
    assert sum(one.symbol == other.symbol for one, other in pairs) == 10
    assert sum(look_alike(*pair) for pair in pairs) == 20


@pytest.mark.parametrize("level", Level)
def test_a_drill_takes_about_a_minute_however_quickly_flip_is_pressed(level):
    setup = drill_for(level, seed=1)
    setup = replace(setup, seats=(replace(setup.seats[0], bot=level),))
    rush(game := Game(setup))
    assert 54 < game.referee.duration < 72


def test_grabbing_at_every_pair_scores_far_less_than_looking():
    room = seated("drill", bots=0)
    named(room)
    room.evening.dealer.deal()
    careful = score(verdicts(play_out(room)))
    room.evening.dealer.deal()
    blind = sum(map(points, verdicts(play_out(room, grabs=lambda board: board.is_open))))
    assert blind < 0 < 900 < careful == saved_score("drill")
    assert room.evening.dealer.scoreboard.games == 0


@pytest.mark.parametrize("mode", ["ladder", "drill"])
def test_a_swing_goes_through_the_detector_and_is_timed_by_its_onset(mode):
    room, arm = LivingRoom(mode=mode, flipping=Flipping.AUTOMATIC), Arm("arm", Random(1))
    device = Device("arm", "pad", accelerometer=ACCELEROMETER, swings=True, lateness=0.5)
    room.buttons.events.append(Connected(0.0, device))
    room.frame()
    room.party.join(device)
    match, swung_for = room.evening.dealer.deal(), None
    while not verdicts(match):
        assert match.now < 200
        phase = match.sight.phase
        racing = isinstance(phase, Playing) and 0 in match.sight.board.may_grab
        if racing and phase.since != swung_for:
            swung_for = phase.since
            arm.swing(room.now - match.now + phase.since + 0.3)
        room.buttons.events += arm.samples(room.now + 0.05)
        room.frame(0.05)
    (entry, *_), hand = verdicts(match)[0].entries, verdicts(match)[0].hand
    assert (hand, bool(entry.curve)) == (0, True)
    assert entry.reaction == pytest.approx(0.3, abs=0.06)
