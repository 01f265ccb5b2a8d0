"""No race is run on the count because someone dropped out, and no second look is timed."""

from random import Random

import pytest

from jungle_motion.events import Lost
from jungle_motion.games.cards.view.pieces.taken_back import TakenBackCards
from jungle_motion.motion.acts import Why
from jungle_motion.referee.game_events import PauseAsked, Resume, Undo, Unheard
from jungle_motion.referee.sight import Playing
from jungle_motion.rules import flips
from jungle_motion.rules.cards import Plain
from jungle_motion.rules.decks import deal
from jungle_motion.rules.options import Options
from jungle_motion.rules.putting_back import put_back
from jungle_motion.rules.rulings import Reason
from tests.referee.support import Bench
from tests.referee.test_contests import duel

MATCHES = "1y 4y", "1o 1g 1p"  # Whichever card the second hand flips, it matches.


def pause(bench):
    bench.game.feed(PauseAsked(bench.t + 0.001))
    bench.until(lambda: bench.sight.halted)


def play_on(bench):
    bench.game.feed(Resume(bench.t + 0.001))
    return bench.until_playing()


def switch_windows(bench, *at_keys):
    bench.game.feed(Unheard(bench.t + 0.001, bench.t + 2, at_keys))
    pause(bench)


def drop_samples(bench, hand, since, until):
    bench.tamper = lambda whose, sample: (
        None if whose == hand and since < sample.t < until else sample
    )


def next_duel(bench):
    bench.until_playing()
    bench.run(0.5)
    while not bench.sight.board.may_grab:
        bench.flip()
    return bench.t


def test_the_card_of_a_void_contest_goes_back_and_another_comes_up():
    bench = duel(0.4, 0.5, swinging=True)
    drop_samples(bench, 1, bench.t + 0.2, bench.t + 0.45)
    assert bench.verdict().reason is Reason.SIGNAL_LOST
    on_screen = TakenBackCards()
    while not isinstance(bench.sight.phase, Playing):
        on_screen.sliding(bench.sight)
        bench.step()
    assert {hand: str(card) for hand, card in on_screen.sliding(bench.sight)[0].items()} == {
        1: "1o"
    }
    assert (bench.sight.board.up, bench.sight.board.turn) == ((1, 0), 1)
    bench.flip()
    assert not bench.sight.board.may_grab


@pytest.mark.parametrize("seed", range(20))
def test_putting_back_changes_only_cards_that_nobody_can_see(seed):
    before = deal(2 + seed % 3, Options(short=True), seed)
    for _ in range(Random(seed).randrange(24)):
        before = flips.flip_all(before) if before.turn is None else flips.flip(before, before.turn)
    after = flips.flip_all(before) if before.turn is None else flips.flip(before, before.turn)
    table = put_back(before, after)
    assert (table.showing, table.turn) == (before.showing, before.turn)
    for hand in table.hands:
        now, then = (sorted(map(str, t.draw[hand] + t.up[hand])) for t in (table, before))
        assert (now, len(table.draw[hand])) == (then, len(before.draw[hand]))
        same = table.draw[hand][:1] == before.draw[hand][:1]
        assert same or isinstance(table.draw[hand][0], Plain)


@pytest.mark.parametrize(
    ("second", "after", "at_keys", "up"),
    [
        ("1o", 1.5, (1,), (1, 0, 0)),
        ("1o", 1.5, (2,), (1, 1, 0)),  # Only a bystander is at the keys.
        ("1o", 2.5, (1,), (1, 1, 0)),  # Everyone has had time to answer.
        ("4o", 0.3, (1,), (1, 0, 0)),  # Nobody has read it.
        ("4o", 1.5, (1,), (1, 1, 0)),
    ],
)
def test_switching_windows_puts_back_a_card_that_keys_could_not_answer(second, after, at_keys, up):
    bench = Bench("1y", second, "7y")
    bench.flip(2)
    bench.run(after)
    switch_windows(bench, *at_keys)
    assert bench.sight.board.up == up


@pytest.mark.parametrize(("at_keys", "reason"), [(1, Reason.INTERRUPTED), (2, Reason.MATCH)])
def test_switching_windows_voids_only_a_duel_with_someone_at_the_keys(at_keys, reason):
    bench = Bench("1y", "1o", "7y")
    shown = bench.flip(2)
    bench.game.feed(Unheard(shown + 0.1, shown + 2, (at_keys,)))
    bench.grab(0, shown + 0.5)
    assert bench.verdict().reason is reason


def test_a_hand_that_keeps_silent_until_it_is_ready_cannot_win():
    bench, reasons = Bench(*MATCHES, swinging=True, padded=False), []
    for _ in range(2):
        shown = next_duel(bench)
        drop_samples(bench, 1, shown + 0.1, shown + 0.5)
        bench.grab(0, shown + (1.3 if reasons else 0.4))
        bench.grab(1, shown + 1.1)
        reasons.append(bench.verdict().reason)
    assert reasons == [Reason.SIGNAL_LOST] * 2


def test_a_hand_voids_three_contests_and_is_then_told_why_it_lost():
    bench, reasons = Bench(*MATCHES, padded=False), []
    bench.game.feed(Lost(bench.t + 0.001, "c0"))
    for _ in range(4):
        bench.grab(1, next_duel(bench) + 0.4)
        reasons.append(bench.verdict().reason)
    assert reasons == [Reason.SIGNAL_LOST] * 3 + [Reason.MATCH]
    assert [(each.hand, each.why) for each in bench.sight.set_aside] == [(0, Why.UNHEARD)]


def test_a_grab_at_cards_that_a_pause_hid_wins_but_is_marked():
    bench = Bench("1y 4y", "1o 4o")
    bench.flip(2)
    pause(bench)
    bench.grab(0, play_on(bench) + 0.26)
    first = bench.verdict()
    bench.grab(0, next_duel(bench) + 0.5)
    assert (first.hand, first.seen_before, bench.verdict().seen_before) == (0, True, False)


def test_cards_that_come_up_again_after_an_undo_are_marked():
    bench = Bench("1y 4y", "1o 4o")
    bench.grab(0, bench.flip(2) + 0.4)
    bench.verdict()
    next_duel(bench)
    pause(bench)
    bench.game.feed(Undo(bench.t + 0.001))
    bench.run(0.1)
    bench.grab(0, play_on(bench) + 0.26)
    again = bench.verdict()
    bench.grab(0, next_duel(bench) + 0.26)
    assert (again.seen_before, bench.verdict().seen_before) == (True, True)


def test_a_card_that_slid_back_is_marked_when_it_comes_up_again():
    bench = Bench("4y 13y 7y", "16o 7o")
    bench.grab(0, bench.flip(4) + 0.05)
    assert (bench.verdict().reason, str(bench.table.draw[1][0])) == (Reason.NO_MATCH, "7o")
    bench.grab(0, next_duel(bench) + 0.3)
    assert bench.verdict().seen_before
