"""Who leads, where the arms are, and what the slow motion makes of a contest."""

from dataclasses import replace
from itertools import product

import pytest
from msgspec import structs
from pygame import FRect

from jungle_motion.drawing.art.arms import Paw
from jungle_motion.drawing.results.slow_motion import (
    WIDTH,
    draw_slow_motion,
    reaches,
    slow_motion_height,
)
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.layout.tables import table_layout
from jungle_motion.games.cards.view.players.arm_poses import poses
from jungle_motion.games.cards.view.players.race import leaders
from jungle_motion.games.tug.view import TugView
from jungle_motion.motion.acts import SetAside, Why
from jungle_motion.referee.sight import Racing
from jungle_motion.rules.rulings import Reason
from jungle_motion.ui.sound.cues import Cue
from tests.ui.support import NARROW, assert_legible, new_canvas, texts
from tests.ui.table.moments import NOW, PLAIN, Staged, tugging, verdicts
from tests.ui.table.test_view import drawn
from tests.ui.table.test_whole_games import heard


def posed(sight, now):
    return poses(Frame(new_canvas((32, 18)), replace(sight, now=now), PLAIN))


def test_a_loser_grasps_at_the_air_as_late_as_it_was():
    sight = Staged(4, "4y", "1y", "1g").verdict(1, 2, gap=0.2)
    moments = [NOW - 0.3 + step / 100 for step in range(80)]
    first, second = (next(t for t in moments if posed(sight, t)[h].reach == 1) for h in (1, 2))
    assert second - first == pytest.approx(0.2, abs=0.011)
    arms = posed(sight, second)
    assert (arms[1].paw, arms[2].paw, arms[0].reach) == (Paw.FIST, Paw.OPEN, 0)


def test_a_foul_flinches_back_from_the_totem():
    sight = verdicts(4)["no-match"]
    touching, stung = (posed(sight, NOW + after)[1] for after in (0, 0.3))
    assert touching.reach == 1 > stung.reach
    assert stung.shiver


def test_the_paws_pile_up_in_the_order_that_they_came():
    sight = Staged(4, "4y", "hands").verdict(3, 1, 2, 0, reason=Reason.HANDS)
    pile = posed(sight, NOW + 0.6)
    assert list(pile) == [3, 1, 2, 0]
    assert {pose.paw for pose in pile.values()} == {Paw.FLAT}


def test_a_paw_whose_grab_would_not_count_goes_limp_and_its_seat_says_why():
    swing = SetAside(NOW, 1, Why.TOO_SOFT)
    sight = replace(Staged(2).sight(), resting=frozenset({1}), set_aside=(swing,))
    assert [pose.paw for pose in posed(sight, NOW).values()] == [Paw.OPEN, Paw.LIMP]
    assert "Almost!" in texts(drawn(sight))
    offered = drawn(sight, DisplayState(offers={1: 0}))
    assert "Crocodile: hold A" in texts(offered)
    assert_legible(offered)


@pytest.mark.parametrize(("pulls", "side"), [((9, 4), -1), ((4, 9), 1)])
def test_the_totem_is_dragged_towards_whoever_pulls_more(pulls, side):
    canvas, placed = new_canvas(NARROW), []
    blit = canvas.blit
    canvas.blit = lambda *args, **more: placed.append(blit(*args, **more)) or placed[-1]
    TugView().draw(canvas, tugging(2, pulls), DisplayState(reduced_motion=True))
    totem = next(rect for rect in placed if 360 < rect.height < 480 and rect.width < 340)
    assert (totem.centerx - canvas.rect.centerx) * side > 100
    assert set(map(str, pulls)) < set(texts(canvas))
    assert_legible(canvas)


def test_the_fewest_cards_lead_until_somebody_is_out():
    sight = Staged(4).sight()

    def ahead(draw, **changes):
        board = replace(sight.board, draw=draw, **changes)
        return [
            h for h, seat in enumerate(sight.seats) if seat.animal in leaders(sight.seats, board)
        ]

    assert ahead((5, 5, 5, 5)) == []
    assert ahead((5, 2, 2, 5)) == [1, 2]
    assert ahead((5, 0, 2, 5), up=(1, 9, 1, 1)) == [2]
    assert ahead((0, 1, 2, 5), up=(0, 1, 1, 1), finished=((0,),)) == [0]


def test_a_last_card_is_announced_and_its_seat_does_not_read_0():
    sight = Staged(4, "1y", last=0).sight()
    shown = texts(drawn(sight))
    assert {"Last card for Toucan!", "Last card!"} <= set(shown)
    assert "0" not in shown
    assert (Cue.LAST_CARD, 0) in heard(sight)


def test_a_duel_says_what_it_is_worth_and_then_the_counts_change():
    sight = verdicts(2)["match"]
    flying = sight.phase.cards_fly_at
    before, after = (set(texts(drawn(replace(sight, now=flying + t)))) for t in (-0.1, 0.1))
    assert {"Worth 6 cards", "12", "17"} <= before
    assert {"9", "23"} <= after


def test_what_a_race_is_worth_does_not_tell_whether_it_is_a_foul():
    race = Racing(NOW, ((0, NOW),))
    for cards in (("1y", "1g"), ("1y", "2g")):
        assert "Worth 6 cards" in texts(drawn(Staged(2, *cards).sight(race)))


def test_with_a_handicap_the_numbers_add_up_and_the_winners_arm_is_ahead():
    sight = Staged(2, "1y", "1g").verdict(1, 0)
    child, adult = sight.phase.verdict.entries
    adult = structs.replace(adult, onset=child.onset - 0.23, reaction=0.182, delay=0.25)
    verdict = structs.replace(sight.phase.verdict, entries=(child, adult))
    canvas = new_canvas(NARROW)
    area = FRect(80, 140, WIDTH, slow_motion_height(verdict))
    draw_slow_motion(canvas, area, sight.seats, verdict, 1, "Again")
    assert texts(canvas)[1:] == [
        *("412 ms", "182 ms", "+250 ms", "=", "432 ms"),
        "Crocodile wins by 20 ms",
    ]
    assert_legible(canvas)
    assert all(one > other for one, other in (reaches(verdict, t) for t in (0.1, 0.4, 1)))


@pytest.mark.parametrize("hands", range(2, 9))
@pytest.mark.parametrize("width", [1440, 1920])
def test_no_badge_covers_an_animal_or_its_name(hands, width):
    seats = table_layout(hands, width).seats
    for area, other in product(seats, seats):
        # An animal's picture has an empty border, and it sits on its plate.
        body = area.animal.scale_by(0.8)
        for badge in (other.status, other.token, other.plate, other.deck):
            assert not badge.inflate(-2, -2).collidelistall([body, area.name])
