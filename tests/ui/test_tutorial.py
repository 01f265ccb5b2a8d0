import pytest

from jungle_motion.play.lessons import lessons
from jungle_motion.rules.rulings import Reason
from tests.ui.couch import FLIP_KEYS, GRAB_KEYS, couch
from tests.ui.support import assert_legible


def pupil(sofa, players):
    """Flips in turn, and grabs when it is right."""
    sight = sofa.scene.sight
    board = sight.board
    if not sofa.playing or sight.now < sight.phase.since + 0.3:
        return
    if board.showing.may_grab:
        sofa.keys(GRAB_KEYS[0])
    elif board.turn is not None and board.turn < players:
        sofa.keys(FLIP_KEYS[board.turn])


@pytest.mark.parametrize(("players", "language"), [(1, "en"), (3, "fr"), (8, "en")])
def test_the_tutorial_is_played_in_about_a_minute(players, language):
    with couch(language=language) as sofa:
        sofa.keys(*FLIP_KEYS[:players])
        sofa.keys("right", "right", "enter")
        began, captions, verdicts = sofa.clock(), {}, {}
        while sofa.scene_name == "Tutorial":
            if sofa.scene.caption not in captions:
                sofa.frame()
                assert_legible(sofa.loop.canvas)
            captions[sofa.scene.caption] = None
            verdicts[sofa.scene.lesson] = [(v.reason, v.hand) for v in sofa.verdicts]
            pupil(sofa, players)
            sofa.wait(0.4)
        assert len(captions) == 9
        assert list(verdicts.values()) == [[(Reason.MATCH, 0)], [], [(Reason.IN, 0)]]
        assert 20 < sofa.clock() - began < 75
        assert sofa.evening.library.games() == []


def test_a_lesson_spoilt_by_an_early_grab_starts_again():
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.choose("Tutorial")
        sofa.until(lambda: sofa.playing)
        sofa.keys("z")
        sofa.wait(1)
        sofa.keys("x")
        sofa.wait(1)
        assert "A wrong grab takes every card" in sofa.screen
        sofa.wait(4)
        assert (sofa.scene.lesson, sofa.verdicts) == (lessons(2)[0], ())


def test_nobody_is_stuck_in_it_who_does_nothing():
    with couch() as sofa:
        sofa.keys("z", "i")
        sofa.choose("Tutorial")
        sofa.until(lambda: sofa.scene_name == "Lobby", step=0.2, patience=150)
        assert sofa.evening.scoreboard.games == 0
