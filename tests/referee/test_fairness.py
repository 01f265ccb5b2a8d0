"""Properties that make the referee worth trusting."""

from collections import defaultdict
from functools import cache
from itertools import islice
from math import sin
from random import Random
from statistics import mean
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from jungle_motion.controllers.wiimote.protocol.devices import remote
from jungle_motion.events import Button, Control, Event, Sample
from jungle_motion.gamekit.kind import referee_for
from jungle_motion.levels import Level
from jungle_motion.motion.detector import GrabDetector
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.motion.strokes import SHAPES, stroke
from jungle_motion.play.match.game import Game
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Call, Verdict
from jungle_motion.referee.game_events import Tick
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.options import Options, Pack
from jungle_motion.rules.rulings import Reason
from jungle_motion.tools.simulation import bot_seats, sights
from tests.referee.support import FRAME, Bench, cabled_to
from tests.rules.support import seeds

SENSOR = remote("").accelerometer


@cache
def forty_seconds_of_play(swinging):
    """Three remotes, whose players swing or else grab with a button. Two share a cable."""
    *seats, last = (
        replace(s, device=remote(s.controller)) for s in bot_seats([Level.EXPERT] * 3, swinging)
    )
    seats = (*seats, cabled_to(seats[0], last))
    setup, journal = Setup(5, seats, Options((Pack.CHILDREN,))), []
    game = Game(setup, recorder=SimpleNamespace(write=journal.append))
    for frame in range(800):
        game.frame(frame * 0.05)
        game.present(frame * 0.05)
        for seat in () if swinging else seats:  # a remote streams all the same
            game.feed(Sample(frame * 0.05, seat.controller, 128, 128, 154))
    events = [record for record in journal if isinstance(record, Event)]
    return setup, events, [record for record in journal if isinstance(record, Call)]


@cache
def slowest_decision(swinging):
    setup, events, _calls = forty_seconds_of_play(swinging)
    detectors = defaultdict(GrabDetector)
    detectors[setup.seats[-1].controller].cable_to(detectors[setup.seats[-1].device.cabled_to])
    samples = (event for event in events if isinstance(event, Sample))
    swings = [detectors[s.controller].feed(s.t, *SENSOR.to_g(s.x, s.y, s.z)) for s in samples]
    return max((swing.decided - swing.onset for swing in swings if swing), default=0)


def delivered(setup, events, latest, dice):
    """Each remote's thread, and the main one, keeps its own order and stalls at random."""
    links = {seat.controller: seat.device.cable for seat in setup.seats}
    free = defaultdict(float)
    arrivals = []
    for event in events:
        thread = links.get(getattr(event, "controller", None), "main")
        stall = dice.uniform(0, latest) if dice.random() < 0.05 else 0
        free[thread] = max(free[thread], event.t + stall)
        arrivals.append((free[thread], len(arrivals), event))
    return [event for *_, event in sorted(arrivals)]


@pytest.mark.parametrize("swinging", [False, True], ids=["buttons", "swings"])
@settings(max_examples=6)
@given(seed=seeds)
def test_the_order_of_delivery_changes_no_verdict(swinging, seed):
    """A swing is late by the time it takes to detect, as well as by its samples' delay."""
    setup, events, calls = forty_seconds_of_play(swinging)
    assert sum(isinstance(call, Verdict) for call in calls) >= 4
    latest = setup.seats[0].device.lateness - 0.001 - slowest_decision(swinging)
    shuffled = delivered(setup, events, latest, Random(seed))
    assert shuffled != events
    referee = referee_for(setup)
    again = [call for event in (*shuffled, Tick(events[-1].t)) for call in referee.feed(event)]
    assert again[: len(calls)] == calls


@settings(max_examples=40)
@given(
    seating=st.permutations(range(4)),
    reactions=st.lists(st.sampled_from([0.4, 0.4, 0.403, 0.406, 0.5]), min_size=4, max_size=4),
    gripping=st.sets(st.integers(0, 3), max_size=2),
    handicaps=st.lists(st.sampled_from([0.0, 0.0, 0.1]), min_size=4, max_size=4),
)
def test_swapping_seats_swaps_the_results(seating, reactions, gripping, handicaps):
    def players_in_order(seating):
        bench = Bench("in", "1y", "4y", "7y", seating=seating, handicaps=handicaps)
        shown = bench.flip()
        for player, reaction in enumerate(reactions):
            bench.grab(player, shown + reaction)
        for player in gripping:
            bench.button(player, Control.SPARE_1, shown + 0.1, held=1)
        return [seating[entry.hand] for entry in bench.verdict().entries]

    assert players_in_order(seating) == players_in_order(range(4))


TROUBLES = {
    "silent": lambda sample, dice: None,
    "frozen": lambda sample, dice: replace(sample, x=255, y=0, z=255),
    "rattled": lambda sample, dice: replace(sample, x=dice.randrange(256), y=dice.randrange(256)),
    "shaken": lambda sample, dice: replace(sample, x=128 + round(90 * sin(30 * sample.t))),
}


@settings(max_examples=16)
@given(trouble=st.sampled_from(sorted(TROUBLES)), reaction=st.floats(0.3, 1.5), seed=seeds)
def test_a_stuck_or_shaken_controller_delays_a_verdict_by_half_a_second_at_most(
    trouble, reaction, seed
):
    dice = Random(seed)

    def tamper(hand, sample):
        return TROUBLES[trouble](sample, dice) if hand == 3 else sample

    bench = Bench("1y", "1o", "4y", "7y", swinging=True, tamper=tamper)
    shown = bench.flip(2)
    bench.grab(0, shown + reaction)
    bench.grab(1, shown + reaction + 0.05)
    verdict = bench.verdict()
    assert (verdict.reason, verdict.hand) == (Reason.MATCH, 0)
    assert bench.t - verdict.t <= 0.5 + FRAME


def cards_behind(seed, cheat):
    """The first of four equal bots also presses when `cheat` says, if it has a card at stake."""
    seats = bot_seats([Level.QUICK] * 4)
    game = Game(Setup(seed, seats))
    for sight in islice(sights(game, frame=0.05), 1800):
        at_stake = sight.board.up[0] and any(sight.board.up[1:])
        if isinstance(sight.phase, Playing) and at_stake and cheat(sight):
            for down in (True, False):
                game.feed(Button(sight.now + 0.01, seats[0].controller, Control.GRAB, down))
    table = game.referee.ledger.table
    return table.cards_of(0) - mean(map(table.cards_of, (1, 2, 3)))


def guessing(after):
    return lambda sight: (
        sight.phase.revealed and after <= sight.now - sight.phase.since < after + 0.05
    )


def mashing(every):
    return lambda sight: round(sight.now / 0.05) % round(every / 0.05) == 0


@pytest.mark.parametrize(
    "cheat",
    [guessing(0.04), guessing(0.14), mashing(0.1), mashing(0.35)],
    ids=["guessing at once", "guessing just late enough", "mashing", "mashing slowly"],
)
def test_guessing_and_mashing_do_no_better_than_honest_play(cheat):
    assert min(cards_behind(seed, cheat) for seed in range(3)) >= 0


@settings(max_examples=30)
@given(
    size=st.floats(0.1, 0.7).map(lambda share: share * DEFAULT_THRESHOLD),
    shape=st.integers(0, SHAPES - 1),
    reaction=st.floats(0.35, 0.8),
)
def test_twitching_at_every_card_and_following_through_gains_nothing(size, shape, reaction):
    """Against a rival who reacts 20 ms sooner. A twitch that counts as a swing is a guess."""
    bench = Bench("1y", "1o", swinging=True)
    shown = bench.flip(2)

    def twitch(hand, sample):
        x, y, z = SENSOR.to_g(sample.x, sample.y, sample.z)
        y += size * stroke(2 * (sample.t - shown - timing.REACTION), shape) * (hand == 0)
        return Sample(sample.t, sample.controller, *SENSOR.to_counts(x, y, z))

    bench.tamper = twitch
    bench.grab(0, shown + reaction)
    bench.grab(1, shown + reaction - 0.02)
    assert bench.verdict().hand == 1
