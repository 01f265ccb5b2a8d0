from itertools import product

import pytest

from jungle_motion.host.lines import Line
from jungle_motion.play.tutorial.live_lesson import MOST_TRIES
from jungle_motion.rules.rulings import Reason
from tests.ui.couch import FLIP_KEYS, GRAB_KEYS, couch
from tests.ui.support import assert_legible


def pupil(sofa, players, quickest=min):
    """Flips in turn, and grabs when it is right."""
    sight = sofa.scene.sight
    board = sight.board
    if not sofa.playing or sofa.scene.lesson.is_watched or sight.now < sight.phase.since + 0.3:
        return
    if grabbers := [hand for hand in board.may_grab if hand < players]:
        sofa.keys(GRAB_KEYS[quickest(grabbers)])
    elif board.turn is not None and board.turn < players:
        sofa.keys(FLIP_KEYS[board.turn])


def start(sofa, players):
    sofa.keys(*FLIP_KEYS[:players])
    sofa.choose("Tutoriel" if sofa.app.settings.language == "fr" else "Tutorial")


def first_duel(sofa):
    start(sofa, 2)
    sofa.keys("right")
    sofa.until(lambda: sofa.playing, step=0.25)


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
            if Line.TEACH_GRAB in lesson.lines and lesson.number <= (players + 1) // 2:
                duellists |= board.may_grab
            if lesson.at_the_moment and lesson.step.after is Line.TEACH_POT_TAKEN:
                pots.add(board.pot)
            if lesson.at_the_moment and lesson.step.special is Line.CARD_COLOUR:
                assert len({board.showing.tops[h].symbol for h in board.may_grab}) == 2
            pupil(sofa, players, quickest)
            sofa.wait(0.4, step=0.2)
        duels = [[Reason.MATCH]] * (1 + (players + 1) // 2)  # The first is only watched.
        specials = [[Reason.IN, Reason.MATCH], [Reason.MATCH], [Reason.MATCH]]
        three = [[Reason.THREE_COLOURS]] * (players == 3)
        assert list(played.values()) == [*duels, [], *specials, *three]
        assert (duellists, pots) == (set(range(max(2, players))), {1})
        assert sofa.clock() - began < 180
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
            if (key := (sofa.scene.caption, sofa.app.speech.utterance)) not in seen:
                sofa.frame()
                assert_legible(sofa.loop.canvas)
            seen.add(key)
            pupil(sofa, players)
            sofa.wait(0.4, step=0.2)
        assert len(seen) > 20


def test_it_shows_a_duel_before_it_asks_for_one():
    with couch() as sofa:
        start(sofa, 2)
        sofa.until(lambda: sofa.verdicts, step=0.2, patience=20)
        assert all(seat.bot for seat in sofa.scene.sight.seats)
        assert {Line.RULE_FLIP, Line.RULE_GRAB} <= sofa.app.speech.said_at.keys()


def test_no_card_comes_up_while_the_totem_explains():
    with couch() as sofa:
        start(sofa, 2)
        explanations = {Line.TEACH_YOUR_TURN, Line.RULE_BUTTON, Line.CARD_OUT, Line.CARD_COLOUR}
        tables = {}
        while sofa.scene_name == "Tutorial":
            if (said := sofa.app.speech.utterance) and said.line in explanations:
                tables.setdefault(said.line, set()).add(sofa.scene.sight.board.up)
            pupil(sofa, 2)
            sofa.tick(0.2)
        assert {line: len(seen) for line, seen in tables.items()} == dict.fromkeys(explanations, 1)
        assert all(player.knows_the_rule for player in sofa.party.people)


def test_captions_name_each_players_own_buttons():
    with couch() as sofa:
        first_duel(sofa)
        for key, prompt in ("z", "Monkey: press Z!"), ("i", "Tiger: press I!"):
            assert prompt in sofa.screen
            sofa.keys(key)
            sofa.wait(1)
        assert "Monkey: press X!" in sofa.screen and "Tiger: press O!" in sofa.screen


def test_a_spoilt_lesson_starts_again_but_not_for_ever():
    with couch() as sofa:
        first_duel(sofa)
        for _ in range(MOST_TRIES):
            sofa.until(lambda: sofa.playing, step=0.25)
            lesson = sofa.scene.lesson
            assert (lesson.number, sofa.verdicts) == (1, ())
            sofa.keys("z")
            sofa.wait(1)
            sofa.keys("x")
            sofa.wait(1)
            assert sofa.app.speech.utterance.line is Line.TEACH_FOUL
            sofa.until(lambda: sofa.scene.lesson is not lesson, step=0.25)  # noqa: B023
        assert sofa.scene.lesson.number == 2


def test_the_host_can_skip_a_lesson():
    with couch() as sofa:
        start(sofa, 2)
        sofa.keys("right")
        sofa.wait(0.5)
        assert "Lesson 2 of 6" in sofa.screen
        sofa.keys(*["right"] * 5)
        assert sofa.scene_name == "Lobby"
        assert not any(player.knows_the_rule for player in sofa.party.people)


def test_it_waits_for_a_slow_pupil_and_asks_again():
    with couch() as sofa:
        first_duel(sofa)
        sofa.wait(60, step=0.5)
        assert sofa.scene.sight.board.up == (0, 0)
        assert sofa.app.speech.said_at[Line.TEACH_FLIP] > sofa.clock() - 15
        for key in "zi":
            sofa.keys(key)
            sofa.wait(1)
        sofa.wait(60, step=0.5)
        sofa.keys("o")
        sofa.wait(1)
        assert [(verdict.reason, verdict.hand) for verdict in sofa.verdicts] == [(Reason.MATCH, 1)]


def test_a_lesson_can_be_made_to_wait_for_a_press():
    with couch(text_waits=True) as sofa:
        start(sofa, 2)
        sofa.wait(40, step=0.25)
        assert "Press Z or I to go on" in sofa.screen
        sofa.keys("i")
        assert sofa.scene.lesson.number == 1
