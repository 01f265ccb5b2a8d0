"""The table through games between bots: its sounds, and its flashes."""

from collections import Counter
from dataclasses import replace
from itertools import islice

import numpy as np
import pygame
import pytest

from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.games.cards.board import Gathering
from jungle_motion.language import set_language
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee import timing
from jungle_motion.referee.setup import HouseRules, Setup
from jungle_motion.referee.sight import Hidden, Playing, Replaying
from jungle_motion.rules.options import Ending, Options, Pack
from jungle_motion.rules.rulings import Outcome
from jungle_motion.tools.simulation import bot_seats, sights
from jungle_motion.ui.sound.cues import Cue, cues_for
from tests.ui.support import NARROW, assert_legible, new_canvas
from tests.ui.table.moments import CROWDED, NOW, PLAIN, Staged, moments, tugging, verdicts

RATE = 20


def played(seed, hands=4):
    options = Options((Pack.BASE, Pack.EXTENSION), short=True)
    game = Game(Setup(seed, bot_seats([Level.EASY] * hands), options))
    return game, list(sights(game, 1 / RATE))


def heard(*run):
    watcher = Watcher(Setup(0, run[0].seats))
    happened = (each for sight in run for each in watcher.new_in(sight))
    return [(cue, each.hand) for each in happened for cue in cues_for(each)]


def through(sight, seconds):
    return [replace(sight, now=NOW + frame / RATE) for frame in range(round(seconds * RATE))]


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_each_event_of_a_game_sounds_once(seed):
    game, run = played(seed)
    cues, given = heard(*run), game.referee.ledger.verdicts
    for cue, outcome in ((Cue.WIN, Outcome.WIN), (Cue.FOUL, Outcome.FOUL)):
        hands = [verdict.hand for verdict in given if verdict.outcome is outcome]
        assert [hand for sound, hand in cues if sound is cue] == hands
    reveals = [s for s in run if isinstance(s.phase, Playing) and s.phase.revealed]
    counts = Counter(cue for cue, _hand in cues)
    assert counts[Cue.FLIP] == len({round(sight.phase.since, 2) for sight in reveals}) > 10
    assert counts[Cue.FANFARE] == 1


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("match", [(Cue.WIN, 0), (Cue.CARDS, 1)]),
        ("in", [(Cue.WIN, 0), (Cue.POT, None)]),
        ("toppled", [(Cue.FOUL, 0), (Cue.TOPPLE, 0), (Cue.LAUGH, 0), (Cue.CARDS, 0)]),
        ("signal-lost", [(Cue.VOID, 1)]),
        ("last-out", [(Cue.SPECIAL, 0), (Cue.POT, None), (Cue.FINISH, 0)]),
    ],
)
def test_a_verdict_sounds_in_order(name, expected):
    sight = verdicts(4)[name]
    assert heard(*through(sight, sight.phase.until - NOW)) == expected


def test_a_pause_ends_with_three_counts_and_a_go():
    staged = Staged(4)
    counting = through(staged.sight(Hidden(NOW, NOW + 2.1)), 2.1)
    cues = heard(*counting, staged.sight(Playing(NOW + 2.1), after=2.1))
    assert cues == [(Cue.COUNT, None)] * 3 + [(Cue.GO, None), (Cue.TURN, 0)]


def test_a_jump_into_the_middle_of_a_verdict_is_silent():
    assert heard(replace(verdicts(4)["look-alike"], now=NOW + 1.5)) == []


def test_play_goes_on_within_2_5_s_of_a_verdict_or_5_s_with_a_replay():
    seats, house = bot_seats([Level.EXPERT] * 6), HouseRules(replays=True)
    waits, fell, replayed = {False: [], True: []}, None, False
    for sight in sights(Game(Setup(2, seats, house=house)), 1 / RATE):
        phase = sight.phase
        if isinstance(phase, Gathering):
            fell, replayed = phase.verdict.t, False
        replayed |= isinstance(phase, Replaying)
        if isinstance(phase, Playing) and fell:
            waits[replayed].append(phase.since + timing.FLIP - fell)
            fell = None
    assert max(waits[False]) <= 2.5
    assert max(waits[True]) <= 5


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(14))
def test_every_frame_of_a_game_is_legible(seed):
    hands = 2 + seed % 7
    packs = tuple(pack for pack in Pack if pack is not Pack.CHILDREN)
    options = Options(packs, True, Ending.TWO_LEFT, sides=(0, 1, 0, 1) * (hands == 4))
    house = HouseRules(winner_chooses=True, tug_of_war=True, replays=True)
    game = Game(Setup(seed, bot_seats([Level.CUB] * hands), options, house))
    set_language("fr" if seed % 2 else "en")
    canvas, views = new_canvas(NARROW), Views(game.setup)
    for sight in islice(sights(game, 1 / 7), 1500):
        views.of(sight).draw(canvas, sight, CROWDED if seed > 9 else PLAIN)
        assert_legible(canvas)


def most_flashes_in_a_second(brightness):
    """As WCAG counts them: pairs of opposite changes, each of a tenth of full brightness."""
    turns, extreme, rising = [], brightness[0], None
    for frame, level in enumerate(brightness):
        if rising is not None and (level > extreme) == rising:
            extreme = level
        elif abs(level - extreme) >= 0.1:
            extreme, rising = level, bool(level > extreme)
            turns.append(frame)
    return max((sum(t <= u < t + RATE for u in turns) / 2 for t in turns), default=0)


def test_a_strobe_would_be_noticed():
    assert most_flashes_in_a_second([0.2, 0.2, 0.4, 0.4] * 10) == 5


def test_no_part_of_the_screen_flashes_more_than_three_times_a_second():
    canvas, views, frames = new_canvas((320, 180)), Views(Setup(0, ())), []
    run = played(1, hands=8)[1][: 14 * RATE]
    for name in ("look-alike", "photo", "match"):
        sight = verdicts(8)[name]
        run += through(sight, sight.phase.until - NOW)
    run += through(moments(8)["replay"], 2.5) + through(tugging(8, (12, 9)), 3)
    for sight in run:
        views.of(sight).draw(canvas, sight, DisplayState())
        light = (pygame.surfarray.pixels3d(canvas.surface)[::4, ::4] / 255) ** 2.2
        patches = (light @ (0.2126, 0.7152, 0.0722)).reshape(8, 10, 5, 9)
        frames.append(patches.mean(axis=(1, 3)).ravel())
    flashes = max(most_flashes_in_a_second(patch) for patch in np.transpose(frames))
    assert 0 < flashes <= 3
