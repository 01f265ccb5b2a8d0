"""Keys that are held while the screen changes under them."""

import pytest

from jungle_motion.rules.rulings import Reason
from tests.ui.couch import couch


@pytest.mark.parametrize("rebound", [False, True])
def test_a_key_that_is_released_inside_the_settings_counts_at_its_next_press(rebound):
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.deal("1y 4y", "1o 7o")
        sofa.post("o", down=True)  # The cards do not count yet.
        sofa.keys("escape")
        sofa.until(lambda: sofa.scene.pause)
        sofa.choose("Settings")
        if rebound:
            sofa.choose("Keys")
            sofa.choose("Pair 2")
            sofa.keys("i", "p")
            sofa.choose("Back")
        sofa.post("o", down=False)
        sofa.choose("Back")
        sofa.choose("Play on")
        for flip in ("z", "i"):
            sofa.until(lambda: sofa.playing)
            sofa.keys(flip)
            sofa.wait(0.9)
        sofa.keys("p" if rebound else "o")
        sofa.wait(1)
        assert [(v.reason, v.hand) for v in sofa.verdicts] == [(Reason.MATCH, 1)]
