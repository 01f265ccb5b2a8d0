from pathlib import Path

import pytest

from jungle_motion.tools.scenarios.files import play_scenario

SCENARIOS = sorted((Path(__file__).parents[1] / "scenarios").glob("*.toml"))


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario(path):
    assert "[expect]" in path.read_text()
    assert play_scenario(path).failures == []


def test_every_rule_of_play_has_a_scenario():
    assert {int(path.name[:2]) for path in SCENARIOS} == {*range(2, 24), 33}
