"""Rule 32, through buttons and raw samples."""

from math import inf

import pytest

from jungle_motion.events import Control
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.games.cards.reactions import reactions
from jungle_motion.levels import Level
from jungle_motion.motion.acts import Why
from jungle_motion.play.match.game import Game
from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Feint
from jungle_motion.referee.game_events import Seated
from jungle_motion.referee.happenings import Feinted, Swung
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import dealt_as_people, rush
from tests.referee.support import Bench

either_way = pytest.mark.parametrize("swinging", [False, True])


def look_alikes(**rules):
    """Both have a card up, and it is the first hand's turn. Its next card matches the other's."""
    bench = Bench("1y 2o", "2g 5g", **{"feints": True, **rules})
    bench.flip(2)
    bench.run(0.6)
    return bench


def feint(bench, hand=1, held=0.6):
    """Runs until the button has come up, and returns when it did."""
    down = round(bench.t + 0.01, 4)
    bench.button(hand, Control.FLIP, down, held)
    bench.run(held + 0.02)
    return round(down + held, 4)


def feints(bench):
    bench.run(0.4)
    return [call for call in bench.game.transcript.calls if isinstance(call, Feint)]


@either_way
def test_a_feint_shows_at_once_and_neither_wins_nor_fouls(swinging):
    bench = look_alikes(swinging=swinging)
    at = feint(bench)
    assert bench.sight.feints == (Feint(at, 1, timing.REST),)
    told = Watcher(bench.game.setup).new_in(bench.sight)
    assert {(Feinted, 1), (Swung, 1)} <= {(type(each), each.hand) for each in told}
    assert bench.stays_quiet()


def test_a_feint_at_a_match_does_not_win_it_or_give_it_away():
    bench = look_alikes()
    bench.flip()
    bench.run(0.35)
    at = feint(bench, 0)
    assert 0 in bench.sight.board.may_grab
    assert feints(bench) == [Feint(at, 0, timing.REST)]
    assert bench.stays_quiet()


@either_way
@pytest.mark.parametrize(("after", "by"), [(0.05, None), (0.3, 1), (0.9, 1), (1.2, None)])
def test_a_foul_names_the_rival_whose_feint_drew_it(swinging, after, by):
    bench = look_alikes(swinging=swinging)
    bench.grab(0, feint(bench) + after)
    verdict = bench.verdict()
    assert (verdict.outcome, verdict.hand, verdict.fooled_by) == (Outcome.FOUL, 0, by)


def test_nobody_is_fooled_by_their_own_feint():
    bench = look_alikes()
    bench.grab(1, feint(bench) + 0.3)
    verdict = bench.verdict()
    assert (verdict.outcome, verdict.hand, verdict.fooled_by) == (Outcome.FOUL, 1, None)


@either_way
def test_a_resting_paw_loses_the_next_duel_and_is_told_why(swinging):
    bench = look_alikes(swinging=swinging)
    feint(bench)
    bench.run(timing.FEINT)
    shown = bench.flip()
    assert bench.sight.resting == {1}
    bench.grab(1, shown + 0.3)
    bench.grab(0, shown + 0.9)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand, verdict.fooled_by) == (Reason.MATCH, 0, None)
    assert [(each.hand, each.why) for each in bench.sight.set_aside] == [(1, Why.RESTING)]
    assert reactions(bench.game.transcript).keys() == {0}, "a rest says nothing of a level"


def test_a_paw_that_has_rested_grabs_and_feints_again_but_not_before():
    bench = look_alikes()
    first = feint(bench)
    bench.run(0.5)
    feint(bench)
    bench.run(timing.REST)
    third = feint(bench)
    assert [each.t for each in feints(bench)] == [first, third]
    bench.until(lambda: not bench.sight.feints)
    bench.grab(1, bench.flip() + 0.3)
    assert (bench.verdict().reason, bench.verdicts[0].hand) == (Reason.MATCH, 1)


def test_each_rest_is_longer_until_the_hand_wins_the_totem():
    bench = look_alikes()
    for _ in range(4):
        feint(bench)
        bench.until(lambda: not bench.sight.feints)
    bench.grab(1, bench.flip() + 0.3)
    bench.verdict()
    bench.until_playing()
    bench.flip(2)
    bench.run(0.6)
    feint(bench)
    assert [each.rest for each in feints(bench)] == [3, 6, 9, 9, 3]


@pytest.mark.parametrize(("held", "gap"), [(0.05, 0.1), (0.2, 0.4), (0.4, 0.5), (0.7, 0.2)])
def test_a_child_who_mashes_flip_does_not_feint(held, gap):
    bench = look_alikes()
    bench.press(1)
    for press in range(6):
        bench.button(1, Control.FLIP, bench.t + 0.04 + gap + press * (held + gap), held)
    bench.run(6 * (held + gap) + 0.1)
    assert not feints(bench)


@either_way
@pytest.mark.parametrize("lets_go", [-0.3, 0.1, inf])
def test_a_child_who_holds_flip_wins_with_a_real_grab(swinging, lets_go):
    bench = look_alikes(swinging=swinging)
    down = bench.t + 0.01
    grabs = down + 1.0
    bench.button(1, Control.FLIP, down, grabs + lets_go - down)
    bench.grab(1, grabs)
    bench.grab(0, grabs + 0.2)
    bench.flip()
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.MATCH, 1)


def test_a_long_flip_a_resting_thumb_and_a_new_sensitivity_are_no_feints():
    bench = look_alikes()
    feint(bench, held=2.5)
    bench.run(0.5)
    bench.plan(bench.t + 0.5, lambda: bench.game.feed(Seated(bench.t, 1, bench.sight.seats[1])))
    feint(bench, held=0.9)
    feint(bench, hand=0)
    assert not feints(bench)


def test_the_paw_shows_when_letting_go_would_be_a_feint():
    bench = look_alikes()
    bench.button(1, Control.FLIP, bench.t + 0.01, inf)
    seen = []
    for seconds in (0.4, 0.2, 1.5):
        bench.run(seconds)
        seen.append(bench.sight.wound_up)
    assert seen == [set(), {1}, set()]


def test_a_little_one_never_rests_and_earns_the_next_feint_by_a_win():
    bench = look_alikes(pardons=(0, 2))
    at = feint(bench)
    bench.run(timing.FEINT + timing.REST)
    feint(bench)
    assert feints(bench) == [Feint(at, 1, 0.0)]
    bench.grab(1, bench.flip() + 0.3)
    assert bench.verdict().hand == 1
    bench.until_playing()
    bench.flip()
    bench.run(0.3)
    assert 1 in bench.sight.may_feint


def test_the_printed_rules_have_no_feints():
    bench = look_alikes(feints=False)
    feint(bench)
    assert not feints(bench)


def test_a_replay_shows_a_feint_until_the_verdict():
    bench = look_alikes()
    at = feint(bench)
    bench.grab(0, at + 0.3)
    verdict = bench.verdict()
    playback = Playback(bench.game.transcript)
    times = at - 0.1, at + 0.1, verdict.t + timing.AFTER_FOUL + 0.1
    assert [len(playback.sight(t).feints) for t in times] == [0, 1, 0]


@pytest.mark.parametrize(
    ("settings", "has_feints"),
    [
        (Settings("family"), True),
        (Settings("classic", feints=True), False),
        (Settings("little-ones"), False),
        (Settings("custom"), False),
        (Settings("custom", feints=True), True),
    ],
)
def test_which_modes_have_feints(settings, has_feints):
    assert dealt_as_people([Level.QUICK] * 2, settings, 0).house.feints == has_feints


def test_bots_feint_and_are_sometimes_fooled():
    calls = []
    for seed in range(4):
        game = Game(dealt_as_people([Level.EASY] * 4, Settings("family"), seed))
        rush(game)
        calls += game.transcript.calls
    fooled = sum(getattr(call, "fooled_by", None) is not None for call in calls)
    assert 0 < fooled < sum(isinstance(call, Feint) for call in calls)
