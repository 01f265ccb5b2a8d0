"""The toddler reaches the screens of the modes, with each kind of controller in turn."""

from random import Random

import pytest

from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.play.modes.drill import NAME as DRILL
from jungle_motion.ui.modes.drill import DrillResult
from jungle_motion.ui.modes.picker import ModePicker
from jungle_motion.ui.modes.start import show_match, start
from tests.challenges.support import has_begun, setup_with
from tests.ui.couch import couch
from tests.ui.test_mashing import OTHER_KINDS, find_the_way_home, keys, mash, remotes
from tests.ui.test_modes import cup_after


def in_mode(name, games=None):
    def open_it(sofa):
        sofa.app.settings.mode = name
        if games is not None:
            cup_after(sofa, games)
        start(sofa.app, sofa.evening, sofa.inputs)

    return open_it


def open_drill(sofa):
    sofa.app.settings.mode = DRILL
    show_match(sofa.app, sofa.evening, sofa.inputs, sofa.evening.dealer.deal())


def open_drill_result(sofa):
    open_drill(sofa)
    end_the_drill(sofa)


def end_the_drill(sofa):
    dealer = sofa.evening.dealer
    dealer._score(dealer.match)  # as if its minute were up
    sofa.app.swap(sofa.scene._results())
    assert isinstance(sofa.scene, DrillResult)


def open_challenge(name, as_a_card):
    def open_it(sofa):
        setup = setup_with(sofa.party, sofa.app.settings, name, as_a_card)
        match = sofa.evening.dealer.begin(setup)
        show_match(sofa.app, sofa.evening, sofa.inputs, match)
        sofa.until(lambda: has_begun(match) or match.stopped, step=0.4)

    return open_it


SCREENS = {
    "modes": lambda sofa: sofa.app.open(ModePicker(sofa.app, sofa.party)),
    "first standings": in_mode("cup", games=0),
    "standings": in_mode("cup", games=2),
    "ceremony": in_mode("cup", games=3),
    "teams": in_mode("teams"),
    "challenges": in_mode("challenges"),
    "ladder": in_mode("ladder"),
    "drill intro": in_mode(DRILL),
    "drill": open_drill,
    "drill result": open_drill_result,
}


def survives(kind, seed, presses, screens=SCREENS):
    """Mashing soon leaves a screen, so it is opened again whenever the lobby is reached."""
    dice = Random(seed)
    for open_screen in screens.values():
        with couch(running=kind is remotes) as sofa:
            sofa.keys("z", "i")
            lobby = sofa.scene
            with kind(sofa) as others:
                for _ in range(presses):
                    if sofa.app.scenes == [lobby] and len(sofa.party.people) > 1:
                        open_screen(sofa)
                    mash(sofa, dice, others)
            if not find_the_way_home(sofa):
                return False
    return True


def test_a_drill_can_end_when_its_player_has_gone():
    with couch() as sofa:
        sofa.sit("z")
        open_drill(sofa)
        sofa.party.leave(sofa.party.players[0])
        end_the_drill(sofa)
        sofa.frame(3)
        sofa.choose("Again")
        assert "is not connected" in sofa.screen


def test_mashing_keys_ends_in_no_crash_and_no_dead_end():
    assert survives(keys, seed=1, presses=20)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [keys, *OTHER_KINDS])
def test_the_modes_survive_long_mashing_of_any_controller(kind):
    assert survives(kind, seed=2, presses=250)


@pytest.mark.slow
@pytest.mark.parametrize("kind", [keys, *OTHER_KINDS])
@pytest.mark.parametrize("name", all_challenges())
def test_every_challenge_survives_mashing_of_any_controller(name, kind):
    ways = {as_a_card: open_challenge(name, as_a_card) for as_a_card in (True, False)}
    assert survives(kind, seed=3, presses=150, screens=ways)
