"""Four virtual remotes and their Nunchuks, through libcwiid, the detector, the referee and SDL."""

import time
from random import Random

import pytest

from jungle_motion.events import Control, now
from jungle_motion.referee.sight import Playing
from jungle_motion.rules.rulings import Outcome
from jungle_motion.tools.rejudging import rejudge
from tests.controllers.wiimote.support import needs_libcwiid
from tests.ui.couch import couch
from tests.virtual_wii.models import CLONE, NUNCHUK, ORIGINAL, PLUS

pytestmark = needs_libcwiid

HEAD_START = 0.1
PILES = ("1y 4g 20y 21y", "1o in 22y", "23y", "24y", "25y", "7y 26y", "7o", "27y")


def seat_everyone(sofa):
    remotes = [sofa.connect(model, NUNCHUK) for model in (ORIGINAL, PLUS, CLONE, PLUS)]
    hands = [hand for remote in remotes for hand in (remote.hand, remote.nunchuk)]
    for hand in hands:
        sofa.join(hand)
    return hands


def play(sofa, hands, pick_first, patience):
    """Returns the hand that was told to move first before each verdict, by the verdict's number."""
    scene, firsts = sofa.scene, {}
    answered = again = None
    deadline = now() + patience
    while sofa.scene is scene:
        assert now() < deadline, "the game never ended"
        phase, board = scene.sight.phase, scene.sight.board
        cards = board.draw, len(sofa.verdicts)
        if isinstance(phase, Playing) and (cards != answered or now() > again):
            answered, again = cards, now() + 3
            if entitled := sorted(board.may_grab):
                first = firsts[len(sofa.verdicts)] = pick_first(entitled)
                start = now() + 0.35
                for hand in entitled:
                    # The first is the weaker arm, which a threshold would notice later.
                    late, strength = (0, 2.4) if hand == first else (HEAD_START, 3.6)
                    hands[hand].swing(start + late, strength)
            elif board.turn is not None:
                hands[board.turn].tap(Control.FLIP)
        sofa.frame()
        time.sleep(0.01)
    return firsts, scene.game.referee


def check(sofa, firsts, referee):
    # A machine that stalls for 150 ms looks like a dropout, and the contest is void.
    races = {n: v for n, v in enumerate(referee.ledger.verdicts) if v.entries}
    decided = {n: v for n, v in races.items() if v.outcome is not Outcome.VOID}
    assert {n: (v.outcome, v.hand) for n, v in decided.items()} == {
        n: (Outcome.WIN, firsts[n]) for n in decided
    }
    assert "wins!" in sofa.screen or "shared win" in sofa.screen
    replayed, difference = rejudge(sofa.evening.dealer.library.games()[0])
    assert (replayed.ledger.verdicts, difference) == (referee.ledger.verdicts, None)
    return [verdict.hand for verdict in decided.values()]


def test_a_staged_game_is_won_by_the_first_to_move():
    def pick_first(entitled):
        return {(0, 1): 1, (5, 6): 6}.get(tuple(entitled), 5)

    with couch(running=True) as sofa:
        hands = seat_everyone(sofa)
        for _attempt in range(3):  # A void changes the staged cards.
            sofa.deal(*PILES)
            firsts, referee = play(sofa, hands, pick_first, patience=120)
            if all(verdict.outcome is not Outcome.VOID for verdict in referee.ledger.verdicts):
                break
            sofa.app.back()
        assert check(sofa, firsts, referee) == [1, 5, 6]
        assert referee.ledger.ranking[0] == (6,)


@pytest.mark.slow
def test_each_duel_of_a_full_game_is_won_by_the_first_to_move():
    with couch(running=True) as sofa:
        hands = seat_everyone(sofa)
        sofa.keys("enter")
        firsts, referee = play(sofa, hands, Random(1).choice, patience=1800)
        assert len(check(sofa, firsts, referee)) >= 5
