"""The host's say over a removed phone."""

from tests.ui.couch import couch
from tests.ui.phones import Guests
from tests.ui.support import NARROW, assert_legible


def test_the_host_lets_a_removed_phone_back_in_even_after_a_restart():
    with couch(NARROW) as sofa, Guests(sofa) as guests:
        sofa.choose("Phones")
        pest = guests.arrive()
        guests.awake.remove(pest)
        sofa.choose("Remove Monkey", hold=True)
    with couch(NARROW) as sofa:
        pest.code = sofa.phones.roster.code
        assert pest.join() == 403
        sofa.choose("Phones")
        assert "Let Monkey back in" in sofa.screen
        assert_legible(sofa.loop.canvas)
        sofa.choose("Let Monkey back in")
        assert "back in" not in sofa.screen
        assert pest.join() == 200
        pest.connection.close()
