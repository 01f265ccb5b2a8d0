"""The table says no more than is true, and no more than is needed."""

from dataclasses import replace

import pytest

from jungle_motion.rules.options import Ending
from tests.ui.support import texts
from tests.ui.table.moments import LIVE, NOW, PLAIN, Staged, verdicts
from tests.ui.table.test_view import drawn


def said(sight, display=LIVE):
    return " ".join(texts(drawn(sight, display)))


def test_a_last_card_promises_a_win_only_if_it_would_be_one():
    assert "One more duel to win" in said(Staged(4, last=3).sight())
    assert "to empty that pile" in said(Staged(4, last=3, sides=(0, 1, 0, 1)).sight())
    second = Staged(4, last=3, end=Ending.TWO_LEFT)
    draw, up = second.ledger.table.draw, second.ledger.table.up
    second.changed(draw=((), *draw[1:]), up=((), *up[1:]), finished=((0,),))
    assert "One more duel to finish" in said(second.sight())


def test_whoever_sheds_their_last_card_is_not_called_out():
    words = said(replace(verdicts(4)["last-out"], now=NOW + 1))
    assert "No cards left for Toucan!" in words and "goes out" not in words


def test_one_hand_of_two_is_not_the_last_of_its_player_s_cards():
    sight = Staged(4, "1y", "1g", last=0, sides=(0, 1, 0, 1)).verdict(0, 1)
    assert "One hand done" in said(replace(sight, now=sight.phase.until - 0.1))


@pytest.mark.parametrize("name", ["match", "photo", "no-match"])
def test_milliseconds_are_kept_for_the_replay(name):
    sight = replace(verdicts(4)[name], now=NOW + 0.3)
    assert "ms" not in said(sight).split()
    assert "ms" in said(sight, PLAIN).split()


def test_at_a_crowded_table_keys_fade_until_their_turn():
    def keys(sight):
        return {"Q", "O"} & set(texts(drawn(sight, LIVE)))

    assert keys(Staged(8).sight(after=5 - NOW)) == {"Q", "O"}
    assert keys(Staged(8).sight()) == {"Q"}
    assert keys(Staged(8, "1y").sight()) == set()
    assert keys(Staged(4, "1y").sight()) == {"Q"}
