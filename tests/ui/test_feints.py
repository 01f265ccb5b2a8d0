"""A guest learns to feint from the screen alone."""

import pytest

from jungle_motion.games.cards.board import Gathering
from jungle_motion.games.tug import WARNING, Tug
from jungle_motion.language import _
from jungle_motion.storage.settings import DEFAULT_KEYS, Flipping
from tests.ui.couch import couch
from tests.ui.support import assert_legible


def with_cards_up(sofa, players, *tops):
    """Each has flipped one card, so it is the first player's turn again."""
    flips = [flip for flip, _grab in DEFAULT_KEYS[:players]]
    sofa.sit(*flips)
    unlike = [f"{4 + 3 * hand}y" for hand in range(len(tops), players)]
    sofa.deal(*(f"{top} {30 + n}o {30 + n}g" for n, top in enumerate([*tops, *unlike])))
    sofa.until(lambda: sofa.playing)
    for flip in flips:
        sofa.wait(0.8)
        sofa.keys(flip)
    sofa.wait(0.3)


def says(sofa, text):
    found = text in sofa.screen
    assert_legible(sofa.loop.canvas)
    return found


@pytest.mark.parametrize(("players", "language"), [(2, "en"), (8, "fr")])
def test_the_screen_tells_how_to_feint_what_it_costs_and_who_fell_for_it(players, language):
    (_flip, grab), (flip, _grab) = DEFAULT_KEYS[:2]
    with couch(feints=True, flipping=Flipping.BY_HAND, language=language) as sofa:
        with_cards_up(sofa, players)
        assert not says(sofa, _("Fool them!"))
        sofa.wait(30, 0.5)
        assert says(sofa, _("Fool them!"))
        sofa.post(flip, down=True)
        sofa.wait(0.7)
        assert says(sofa, _("Now let go!"))
        sofa.post(flip, down=False)
        sofa.wait(0.1)
        sofa.frame()
        sofa.wait(0.6)
        assert says(sofa, _("The price: that paw rests, and cannot grab"))
        sofa.keys(grab)
        sofa.until(lambda: isinstance(sofa.scene.sight.phase, Gathering))
        name, feinter = (seat.label for seat in sofa.scene.sight.seats[:2])
        assert says(sofa, _("{feinter} fooled {name}!").format(feinter=feinter, name=name))
        sofa.until(lambda: sofa.playing)
        sofa.keys(DEFAULT_KEYS[0][0])
        sofa.wait(1)
        assert not says(sofa, _("Fool them!"))


def test_a_tug_of_war_names_each_players_key_and_goes_to_whoever_hammers_it():
    (first, first_grab), (second, second_grab) = DEFAULT_KEYS[:2]
    with couch(tug_of_war=True, flipping=Flipping.BY_HAND) as sofa:
        with_cards_up(sofa, 2, "1y", "1g")
        for down in (True, False):
            sofa.post(first_grab, down)
            sofa.post(second_grab, down)
        sofa.until(lambda: isinstance(sofa.scene.sight.phase, Tug))
        assert says(sofa, "Get ready")
        assert {first.upper(), second.upper()} <= set(sofa.screen.split())
        sofa.wait(WARNING)
        for _pull in range(8):
            sofa.keys(second)
            sofa.wait(0.15)
        assert says(sofa, "as fast as you can")
        sofa.until(lambda: sofa.verdicts)
        assert (sofa.verdicts[0].hand, sofa.verdicts[0].tuggers) == (1, (0, 1))
