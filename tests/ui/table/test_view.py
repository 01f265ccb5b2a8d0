"""What the table shows, and what it must not give away."""

from dataclasses import replace

import numpy as np
import pygame
import pytest

from jungle_motion.drawing.art.cache import SpriteStore
from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.cards.faces import card_face, dimmed_face
from jungle_motion.drawing.results.podium import standings
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.games.cards.view.pieces.flights import board_at_rest
from jungle_motion.games.cards.view.preload import pixels_drawn
from jungle_motion.games.cards.view.table import TableView
from jungle_motion.language import set_language
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Hidden, Playing, Racing
from jungle_motion.rules.cards import Special, parse_card
from jungle_motion.rules.table import Table
from tests.ui.support import NARROW, assert_legible, new_canvas, texts
from tests.ui.table.moments import CROWDED, NOW, PLAIN, Staged, in_play, seats, verdicts

CALM = DisplayState(reduced_motion=True)


def drawn(sight, display=PLAIN, view=None):
    canvas = new_canvas(NARROW)
    (view or TableView()).draw(canvas, sight, display)
    return canvas


def pixels(canvas):
    return np.array(pygame.surfarray.pixels2d(canvas.surface))


def card_rects(canvas):
    return [canvas.pixels(mark.rect) for mark in canvas.marks if not mark.text]


def shows(canvas, rect, picture):
    """Whether all of a picture is there, with nothing on top."""
    there = canvas.surface.subsurface(rect)
    solid = pygame.surfarray.pixels_alpha(picture) == 255
    same = pygame.surfarray.pixels3d(there) == pygame.surfarray.pixels3d(picture)
    return same[solid].all()


@pytest.mark.parametrize("hands", [2, 8])
def test_nothing_covers_a_card_while_it_counts(hands):
    swinging = replace(CROWDED, motion=dict.fromkeys(range(hands), 9.0))
    for name, sight in in_play(hands).items():
        canvas, showing = drawn(sight, swinging), sight.board.showing
        for hand, rect in zip(range(hands), card_rects(canvas), strict=True):
            if name != "unseen" or hand in showing.may_grab:
                draw = dimmed_face if hand in showing.cancelled else card_face
                face = draw(showing.tops[hand], rect.width)
                assert shows(canvas, rect, face), f"{name}: hand {hand}"


@pytest.mark.parametrize("special", ["in", "out", "hands", "colour", "pass"])
def test_a_special_card_is_dimmed_once_it_is_spent(special):
    staged = Staged(4, special)
    live = drawn(staged.sight())
    spent = drawn(staged.changed(awaiting=frozenset(), colour_called=False, shift=0).sight())
    for canvas, dimmed in ((live, False), (spent, True)):
        rect = card_rects(canvas)[0]
        draw = dimmed_face if dimmed else card_face
        assert shows(canvas, rect, draw(Special(special), rect.width))


@pytest.mark.parametrize("rules", [{}, {"colour_called": True}, {"shift": 1}])
@pytest.mark.parametrize("after", [0, 0.1, 6])
def test_nothing_but_the_cards_tells_a_match_from_none(rules, after):
    def round_the_cards(*cards):
        sight = Staged(3, *cards).changed(**rules).sight(after=after, nudge=after > 4)
        canvas = drawn(sight)
        for rect in card_rects(canvas):
            canvas.surface.fill("black", rect)
        return sight.board.may_grab, pixels(canvas), Watcher(Setup(0, sight.seats)).new_in(sight)

    nobody, quiet, quiet_cues = round_the_cards("1y", "2g", "7p")
    for cards in (("1y", "1g", "7y"), ("1y", "2y", "1p")):
        somebody, matched, cues = round_the_cards(*cards)
        assert somebody
        assert not nobody
        assert (matched == quiet).all()
        assert cues == quiet_cues


def test_a_pause_gives_no_card_away():
    one, other = (
        drawn(Staged(2, *cards).sight(Hidden(NOW, None))) for cards in (("1y", "1g"), ("9p", "4o"))
    )
    assert (pixels(one) == pixels(other)).all()


def test_a_foul_holds_up_both_look_alikes_with_the_difference_lit():
    canvas = drawn(replace(Staged(4, "1y", "2g").verdict(1), now=NOW + 1))
    own, other = (canvas.pixels(mark.rect) for mark in canvas.marks if not mark.text)
    first, second = parse_card("2g"), parse_card("1y")
    assert own.y == other.y
    assert shows(canvas, own, lit_difference(first, second, own.width))
    assert shows(canvas, other, lit_difference(second, first, own.width))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("match", ["Toucan wins the duel!", "6 more cards for Panda", "412 ms", "499 ms"]),
        ("photo", ["By only 12 ms", "412 ms", "424 ms"]),
        ("heat", ["Dead heat: more fingers on the totem"]),
        ("hands", ["Crocodile is last on the totem!"]),
        ("look-alike", ["Not quite the same!", "15 cards for Panda!"]),
        ("signal-lost", ["No contest", "Panda lost the signal just then, so the card goes back"]),
    ],
)
def test_a_verdict_is_told_in_words(name, expected):
    sight = verdicts(4)[name]
    assert set(expected) <= set(texts(drawn(replace(sight, now=sight.phase.cards_fly_at - 0.1))))


def test_the_seats_tell_their_counts_keys_handicaps_and_troubles():
    display = DisplayState(
        key_labels={0: ("Q", "W")}, gently=frozenset({1}), missing=frozenset({2})
    )
    shown = set(texts(drawn(Staged(4).sight(), display)))
    assert {"12", "17", "15", "13", "Pot: 3", "Q", "W", "Gently!", "No signal"} <= shown
    assert "+250 ms" in texts(drawn(Staged(4).sight(), DisplayState()))
    assert "Press A!" in texts(drawn(Staged(4).sight(after=5, nudge=True)))


def test_every_card_that_flies_lands_where_the_rules_put_it():
    for name, sight in (verdicts(3) | verdicts(4)).items():
        before, after = board_at_rest(sight), board_at_rest(replace(sight, now=sight.phase.until))
        assert before == sight.board, name
        ruled = sight.phase.after
        assert (after.draw, after.up, after.pot) == (ruled.draw, ruled.up, ruled.pot), name


def test_a_special_card_is_explained_once_an_evening():
    seen, sight = set(), Staged(4, "chameleon").sight()
    help_line = "It matches every blue card"
    assert help_line not in texts(drawn(sight, DisplayState(explained=None)))
    view, display = TableView(), DisplayState(explained=seen)
    assert help_line in texts(drawn(sight, display, view))
    assert help_line in texts(drawn(replace(sight, now=NOW + 4), display, view))
    assert help_line not in texts(drawn(replace(sight, now=NOW + 9), display, view))
    assert help_line not in texts(drawn(sight, display))
    assert seen == {Special.CHAMELEON}


@pytest.mark.parametrize(("later", "slides"), [(0.016, True), (-3, False), (3, False)])
def test_a_card_slides_back_but_not_when_a_replay_jumps(later, slides):
    staged, view = Staged(8), TableView()
    before = staged.sight(Racing(NOW, ((1, NOW),)), after=0.5 + later)
    staged.changed(draw=tuple(pile[1:] for pile in staged.ledger.table.draw))
    drawn(staged.sight(revealed=()), view=view)
    set_language("fr")
    canvas = drawn(before, view=view)
    assert ("Reprise" in texts(canvas)) == slides
    assert_legible(canvas)


def test_a_frame_does_not_depend_on_those_before_it():
    sights, view = verdicts(4), TableView()
    wanted = replace(sights["match"], now=NOW + 1.5)
    drawn(replace(sights["toppled"], now=NOW + 2), view=view)
    assert (pixels(drawn(wanted, view=view)) == pixels(drawn(wanted))).all()


@pytest.mark.parametrize("name", ["playing", "match"])
def test_with_reduced_motion_nothing_moves(name):
    sight = Staged(4).sight() if name == "playing" else verdicts(4)[name]

    def moves(display):
        one, other = (pixels(drawn(replace(sight, now=NOW + t), display)) for t in (0.05, 0.6))
        return (one != other).any()

    assert moves(DisplayState())
    assert not moves(CALM)


def test_a_paw_follows_its_hand_towards_the_totem():
    sight = Staged(2).sight()
    still = pixels(drawn(sight, DisplayState()))
    reached = [
        np.nonzero(pixels(drawn(sight, DisplayState(motion={0: level}))) != still)[0].max()
        for level in (0.3, 2)
    ]
    assert reached[0] < reached[1] < NARROW[0] / 2


def test_once_prepared_a_reveal_draws_no_card_afresh():
    cards = [parse_card(name) for name in ("33y", "34p", "35o", "36g", "37y")]
    staged, view = Staged(5, *map(str, cards)), TableView()
    hidden = staged.sight(Hidden(NOW, None))
    canvas, work = drawn(hidden, view=view), []
    while sum(work[-2:]) or len(work) < 2:
        before = pixels_drawn()
        view.prepare(canvas, hidden, CardLedger(Table((tuple(cards),), ((),))))
        work.append(pixels_drawn() - before)
    before = pixels_drawn()
    view.draw(canvas, staged.sight(Playing(NOW, revealed=(0, 1, 2, 3, 4)), after=0), PLAIN)
    assert pixels_drawn() == before
    assert sum(map(bool, work)) >= len(cards)


def test_once_prepared_a_fouls_panel_is_not_drawn_afresh():
    foul, view = Staged(5, "1y", "2g").verdict(1), TableView()
    canvas = new_canvas((1400, 1050))  # a size that no other test has drawn
    for _frame in range(20):
        view.draw(canvas, foul, PLAIN)
        view.prepare(canvas, foul, CardLedger(Table((), ())))
    before = pixels_drawn()
    view.draw(canvas, replace(foul, now=foul.now + 0.7), PLAIN)
    assert "Not quite the same!" in texts(canvas)
    assert pixels_drawn() - before < 1400 * 1050 / 2  # The panel covers more than half the screen.


def test_the_sprite_store_keeps_to_its_budget_and_drops_the_stalest():
    store = SpriteStore(budget=3 * 400)
    square = store.keep(lambda name: pygame.Surface((10, 10), pygame.SRCALPHA))
    first, second = square("first"), square("second")
    for name in ("third", "first", "fourth"):
        square(name)
    assert store.bytes == 3 * 400
    assert square("first") is first
    assert square("second") is not second


def test_the_podium_counts_ties_and_names_a_two_handed_player_once():
    def counts(found):
        return {place: len(animals) for place, animals in found.items()}

    assert counts(standings(seats(5), ((0, 1), (2,), (3, 4)))) == {1: 2, 3: 1, 4: 2}
    assert counts(standings(seats(4, two_hands=True), ((1, 3), (0, 2)))) == {1: 1, 2: 1}
