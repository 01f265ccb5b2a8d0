"""The page in the engines of Safari and Firefox, against the real server."""

import pytest

from jungle_motion.events import Answered, Button, Connected, Control
from tests.controllers.phones.other_browsers import firefox, webkit
from tests.controllers.phones.statuses import HOW_QUICK, PLAYING, SEATED
from tests.systems import linux_only
from tests.waiting import wait_for

pytestmark = [pytest.mark.slow, linux_only("Debian's browsers")]


@pytest.mark.parametrize("start", [webkit, firefox])
def test_a_phone_joins_taps_answers_reloads_and_is_told_of_the_end(phones, tmp_path, start):
    def heard(kind):
        return wait_for(lambda: [e for e in phones.poll() if isinstance(e, kind)])[0]

    with start(tmp_path) as browser:
        browser.open(phones.url)
        name = heard(Connected).controller
        browser.tap("Flip")
        assert heard(Button).control is Control.FLIP

        phones.give(name, SEATED._replace(asking=HOW_QUICK))
        browser.tap("Expert")
        assert heard(Answered).choice == 3

        phones.give(name, PLAYING)
        phones.roster.change_code()
        browser.reload()
        assert heard(Connected).controller == name
        browser.sees(PLAYING.name)
        browser.tap("Grab")
        assert heard(Button).control is Control.GRAB

        phones.close()
        browser.sees("The game has closed")
