"""Every challenge, as a card in a whole game, by real keys and by a virtual Wii Remote."""

from threading import Lock

import pytest

from jungle_motion.events import Control
from jungle_motion.gamekit.bots.arm import ACCELEROMETER
from jungle_motion.gamekit.bots.bot import Bot
from jungle_motion.gamekit.bots.mind import Reflexes
from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.ui.modes.start import show_match
from tests.challenges.support import has_begun, setup_with
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.ui.support import assert_legible

pytestmark = [pytest.mark.slow, pytest.mark.parametrize("name", all_challenges())]
FAULTLESS = Reflexes(reaction=0.3, per_card=0, spread=0.05, fooled=0, overlooks=0, flip=1)


class Player:
    """In the first seat, beside a rival who does nothing. A bot decides, and the test moves."""

    def __init__(self, sofa, name):
        setup = setup_with(sofa.party, sofa.app.settings, name, as_a_card=True)
        self.sofa, self.match = sofa, sofa.evening.dealer.begin(setup)
        self.bot, self._lock = Bot(0, setup.seats[0], FAULTLESS, setup), Lock()
        show_match(sofa.app, sofa.evening, sofa.inputs, self.match)

    def act(self, until):
        with self._lock:  # A remote reports on a thread of its own.
            return self.bot.act(until)

    def win(self, until, move=lambda: None):
        """Returns the words of the lesson."""
        sofa, match = self.sofa, self.match
        until(lambda: has_begun(match, -2))
        lesson = sofa.screen
        assert_legible(sofa.loop.canvas)

        def is_decided():
            with self._lock:
                self.bot.mind.watch(match.sight)
            move()
            return match.sight.phase.ranking and match.now > match.sight.phase.ends + 1

        until(is_decided)
        assert "Tiger loses!" in sofa.screen
        assert_legible(sofa.loop.canvas)
        until(lambda: match.ledger.verdicts)
        assert "The challenge goes to Monkey!" in sofa.screen
        assert match.ledger.verdicts[0].ranking == ((0,), (1,))
        return lesson.split()


def test_by_keys(name):
    with couch() as sofa:
        sofa.sit("z", "i")
        player = Player(sofa, name)

        def press():
            for button in player.act(player.match.now):
                sofa.post("x" if button.control is Control.GRAB else "z", button.down)

        lesson = player.win(sofa.until, press)
    assert {"Z", "X"} & {*lesson}
    assert {"I", "O"} & {*lesson}


@needs_libcwiid
def test_by_a_remote(name):
    with couch(running=True) as sofa:
        remote = sofa.connect()
        sofa.join(remote.hand)
        sofa.sit("i")
        player, felt = Player(sofa, name), [(0, 0, 1)]
        sofa.tick()
        dealt_at = sofa.app.now - player.match.now

        def held(t):
            felt.extend(ACCELEROMETER.to_g(s.x, s.y, s.z) for s in player.act(t - dealt_at))
            return felt[-1]

        remote.hand.feels = held
        lesson = player.win(sofa.live_until)
    assert {"Flick", "Wiggle", "Shake", "Tilt"} & {*lesson}
