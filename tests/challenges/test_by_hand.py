"""The challenges that take a grab, through the whole game, by keys and by a virtual Wii Remote."""

import pytest

from jungle_motion.events import now
from jungle_motion.games.draw import Draw
from jungle_motion.games.hot_coconut import HotCoconut
from jungle_motion.ui.modes.start import show_match
from tests.challenges.support import has_begun, setup_with
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.ui.support import assert_legible

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", ["draw", "pass", "listen"])]
REACTION = 0.3


def cues(game, hand):
    """When this hand should answer."""
    if isinstance(game, Draw):
        return [game.script.totems[hand]]
    if isinstance(game, HotCoconut):
        return [catch.lands for catch in game.volleys.catches if catch.hand == hand]
    return [call.t for call in game.calls_for(hand)]


def beat_an_idle_rival(sofa, name, grab, until):
    """Only the first hand plays. The challenge comes as a card."""
    setup = setup_with(sofa.party, sofa.app.settings, name, as_a_card=True)
    match, answered = sofa.evening.dealer.begin(setup), set()
    show_match(sofa.app, sofa.evening, sofa.inputs, match)
    until(lambda: "challenge" in match.ledger.board.awaiting)
    until(lambda: has_begun(match, -2))
    lesson = sofa.screen
    assert_legible(sofa.loop.canvas)
    until(lambda: has_begun(match))

    def is_decided():
        game = match.sight.phase
        if due := [t for t in cues(game, 0) if t not in answered and match.now > t + REACTION]:
            answered.update(due)
            grab()
        return game.ranking and match.now > game.ends + 1

    until(is_decided)
    assert "Tiger loses!" in sofa.screen
    assert_legible(sofa.loop.canvas)
    until(lambda: match.ledger.verdicts)
    assert "The challenge goes to Monkey!" in sofa.screen
    assert match.ledger.verdicts[0].ranking == ((0,), (1,))
    return lesson


def test_by_keys(name):
    with couch() as sofa:
        sofa.sit("z", "i")
        lesson = beat_an_idle_rival(sofa, name, lambda: sofa.keys("x"), sofa.until)
    assert {"X", "O"} <= set(lesson.split())


@needs_libcwiid
def test_by_a_remote(name):
    with couch(running=True) as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        sofa.sit("i")
        lesson = beat_an_idle_rival(sofa, name, lambda: remote.hand.swing(now()), sofa.live_until)
    assert {"Flick", "O"} <= set(lesson.split())
