"""A few rounds of what benchmarks/challenges.py measures at length."""

import pytest

from jungle_motion.gamekit.challenges import all_challenges
from tests.challenges import trials
from tests.challenges.cheats import CHEATS

pytestmark = pytest.mark.parametrize("name", all_challenges())


def share(trial, rounds):
    """One round in eight goes through raw samples, which cost far more than buttons."""
    return sum(trial(seed % 8 == 3, seed) for seed in range(rounds)) / rounds


def test_skill_beats_luck(name):
    assert share(lambda swings, seed: trials.expert_beats_easy(name, swings, seed), 8) > 0.5


def test_cheating_loses_to_honest_play(name):
    def cheats(swings, seed):
        return trials.cheat_beats_twin(name, list(CHEATS)[seed // 2 % len(CHEATS)], swings, seed)

    assert share(cheats, 8) < 0.5


@pytest.mark.slow
@pytest.mark.parametrize("cheat", CHEATS)
def test_each_cheat_loses_to_its_honest_twin(name, cheat):
    assert share(lambda *args: trials.cheat_beats_twin(name, cheat, *args), 100) < 0.5


@pytest.mark.slow
def test_a_little_one_is_not_usually_last(name):
    assert share(lambda *args: trials.little_one(name, 4, *args).is_last, 60) <= 0.5


@pytest.mark.slow
def test_no_seat_and_no_kind_of_controller_leads(name):
    rounds = [trials.among_equals(name, seed) for seed in range(60)]
    assert max(trials.seat_lead(rounds), abs(trials.swingers_lead(rounds))) < 3.3
