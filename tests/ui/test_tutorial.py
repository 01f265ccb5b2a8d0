from itertools import product

import pytest

from jungle_motion.play.tutorial.live_lesson import MOST_TRIES
from jungle_motion.rules.rulings import Reason
from tests.ui.couch import FLIP_KEYS, GRAB_KEYS, couch
from tests.ui.support import assert_legible


def pupil(sofa, players, quickest=min):
    """Flips in turn, and grabs when it is right."""
    sight = sofa.scene.sight
    board = sight.board
    if not sofa.playing or sight.now < sight.phase.since + 0.3:
        return
    if grabbers := [hand for hand in board.may_grab if hand < players]:
        sofa.keys(GRAB_KEYS[quickest(grabbers)])
    elif board.turn is not None and board.turn < players:
        sofa.keys(FLIP_KEYS[board.turn])


def start(sofa, players):
    sofa.keys(*FLIP_KEYS[:players])
    sofa.choose("Tutoriel" if sofa.app.settings.language == "fr" else "Tutorial")


def usually(cases, *usual):
    return [c if c in usual else pytest.param(*c, marks=pytest.mark.slow) for c in cases]


@pytest.mark.parametrize(
    ("players", "quickest"), usually(product(range(1, 9), (min, max)), (1, min), (3, max), (8, max))
)
def test_every_seat_has_a_duel_and_each_special_card_is_played(players, quickest):
    with couch() as sofa:
        start(sofa, players)
        began, played, duellists, pots = sofa.clock(), {}, set(), set()
        while sofa.scene_name == "Tutorial":
            lesson, board = sofa.scene.lesson, sofa.scene.sight.board
            played[lesson] = [verdict.reason for verdict in sofa.verdicts]
            if "same symbol" in lesson.caption:
                duellists |= board.may_grab
            if "at stake" in lesson.caption:
                pots.add(board.pot)
            if "same colour" in lesson.caption:
                assert len({board.showing.tops[h].symbol for h in board.may_grab}) == 2
            pupil(sofa, players, quickest)
            sofa.wait(0.4, step=0.2)
        duels = [[Reason.MATCH]] * ((players + 1) // 2)
        specials = [[Reason.IN, Reason.MATCH], [Reason.MATCH], [Reason.MATCH]]
        three = [[Reason.THREE_COLOURS]] * (players == 3)
        assert list(played.values()) == [*duels, [], *specials, *three]
        assert (duellists, pots) == (set(range(max(2, players))), {1})
        assert sofa.clock() - began < 120
        assert sofa.evening.dealer.library.games() == []


@pytest.mark.parametrize(
    ("players", "language"), usually(product((2, 3, 8), ("en", "fr")), (8, "fr"))
)
def test_every_caption_can_be_read(players, language):
    with couch(language=language) as sofa:
        start(sofa, players)
        seen = set()
        while sofa.scene_name == "Tutorial":
            sofa.until(lambda: sofa.scene.sight.now > 0.5)  # The table comes in before any words.
            if (key := (sofa.scene.lesson.caption, sofa.playing)) not in seen:
                sofa.frame()
                assert_legible(sofa.loop.canvas)
            seen.add(key)
            pupil(sofa, players)
            sofa.wait(0.4, step=0.2)
        assert len(seen) > 20


def test_captions_name_each_players_own_buttons():
    with couch() as sofa:
        start(sofa, 2)
        for key, prompt in ("z", "Monkey, press Z to flip"), ("i", "Tiger, press I to flip"):
            sofa.until(lambda: sofa.playing)
            assert prompt in sofa.screen
            sofa.keys(key)
            sofa.wait(1)
        assert "Monkey: press X!" in sofa.screen and "Tiger: press O!" in sofa.screen


def test_a_spoilt_lesson_starts_again_but_not_for_ever():
    with couch() as sofa:
        start(sofa, 2)
        for _ in range(MOST_TRIES):
            sofa.until(lambda: sofa.playing)
            assert (sofa.scene.lesson.number, sofa.verdicts) == (0, ())
            sofa.keys("z")
            sofa.wait(1)
            sofa.keys("x")
            sofa.wait(1)
            assert "A wrong grab takes every card" in sofa.screen
            sofa.wait(3)
        assert sofa.scene.lesson.number == 1


def test_the_host_can_skip_a_lesson():
    with couch() as sofa:
        start(sofa, 2)
        sofa.keys("right")
        sofa.wait(0.5)
        assert "Lesson 2 of 5" in sofa.screen
        sofa.keys(*["right"] * 4)
        assert sofa.scene_name == "Lobby"


def test_nobody_is_stuck_in_it_who_does_nothing():
    with couch() as sofa:
        start(sofa, 2)
        sofa.until(lambda: sofa.scene_name == "Lobby", step=0.4, patience=200)
        assert sofa.evening.dealer.scoreboard.games == 0
