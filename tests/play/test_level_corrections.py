"""A level that is plainly wrong corrects itself."""

import pytest
from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.gamekit.kind import Transcript
from jungle_motion.games.cards.reactions import reactions
from jungle_motion.levels import Level
from jungle_motion.play.handicaps.corrections import after_game
from jungle_motion.play.match.lineup import line_up
from jungle_motion.referee.calls import Entry, Reveal, Undone, Verdict
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import Options
from jungle_motion.rules.rulings import Reason
from jungle_motion.storage.form import Form, Showed
from jungle_motion.storage.settings import Handicaps, Settings
from jungle_motion.tools.simulation import bot_seats
from jungle_motion.ui.overlays.news_strip import headline
from tests.play.modes.support import play_out, seated
from tests.play.test_party import party_of

CUB, EASY, QUICK, EXPERT = Level


def duel(own, rival=0.6, bubbles=(), after=(), **marks):
    """How well the first hand's time, which is None if it never grabbed, fits each level."""
    setup = Setup(1, bot_seats([QUICK] * 2), Options(bubbles=bubbles), staged=("1y 4y", "1o 7o"))
    times = sorted((time, hand) for hand, time in enumerate((own, rival)) if time)
    entries = tuple(Entry(hand, 3 + time, time) for time, hand in times)
    winner = entries[0].hand
    verdict = Verdict(5, Reason.MATCH, winner, (1 - winner,), entries, **marks)
    return reactions(Transcript(setup, (Reveal(2, 0), Reveal(3, 1), verdict, *after)))[0]


def game(*times, won=False, **how):
    return Showed(tuple(fit for time in times for fit in duel(time, **how)), won)


def levels(level, *games, players=2, form=None):
    """After each game."""
    form, found = form or Form(), []
    for showed in games:
        found.append(level := after_game(form, level, showed, players))
    return found


SLOW = game(1.0, None, 1.1, None, 0.9, None)
BRISK = game(0.55, 0.6, 0.65, 0.5, 0.7, 0.6, 0.58, 0.62, won=True)


def test_a_level_goes_down_after_two_games_and_up_after_one():
    assert levels(QUICK, SLOW, SLOW) == [QUICK, CUB]
    assert levels(CUB, BRISK) == [QUICK]


def test_one_lucky_grab_or_one_missed_match_changes_nothing():
    assert levels(CUB, game(0.3, 1.0, 1.1, None)) == [CUB]
    assert levels(QUICK, game(None, 0.6), game(4.0, 0.65)) == [QUICK, QUICK]


def test_dawdling_in_half_the_duels_does_not_hide_the_quick_ones():
    assert levels(CUB, game(*(0.55, None) * 5)) == [QUICK]


def test_slowness_only_in_cheap_races_earns_no_help():
    dear = [replace(reaction, stake=6) for reaction in game(0.6, 0.6, 0.6).reactions]
    sly = Showed((*game(None, None, None).reactions, *dear), won=False)
    assert levels(QUICK, *[sly] * 4) == [QUICK] * 4


def test_a_child_who_copies_a_rivals_arm_is_not_taken_for_quicker():
    copied = game(*[0.85] * 6, rival=0.6)
    assert levels(CUB, *[copied] * 4) == [CUB] * 4


def test_waiting_for_a_bubble_is_not_taken_for_slowness():
    waited = game(*[1.02] * 8, rival=None, bubbles=(0, 0.9))
    assert levels(QUICK, waited, waited, waited) == [QUICK] * 3


@pytest.mark.parametrize(
    "how", [{"stand_ins": (0,)}, {"seen_before": True}, {"after": [Undone(6)]}], ids=str
)
def test_a_stand_in_a_second_look_and_an_undone_duel_teach_nothing(how):
    assert duel(0.4, **how) == []


def test_a_level_that_a_person_chooses_starts_afresh():
    form = Form()
    levels(QUICK, SLOW, form=form)
    assert levels(EXPERT, SLOW, form=form) == [EXPERT]


def test_a_win_with_help_that_was_put_on_is_paid_back_and_earns_no_new_help_meanwhile():
    form = Form()
    assert levels(QUICK, SLOW, SLOW, BRISK, players=4, form=form) == [QUICK, CUB, QUICK]
    assert form.games_with_extra_cards == 3
    assert levels(QUICK, *[SLOW] * 5, form=form) == [QUICK] * 4 + [CUB]
    assert form.games_with_extra_cards == 0


def test_nothing_is_owed_for_a_level_that_was_only_set_too_low_or_that_won_nothing():
    for level, games in (CUB, [BRISK]), (QUICK, [SLOW, SLOW, replace(BRISK, won=False)]):
        assert levels(level, *games, form=(form := Form()))[-1] is QUICK
        assert form.games_with_extra_cards == 0


@pytest.mark.parametrize(("won", "shares"), [(False, (5, 13)), (True, ())])
def test_fewer_cards_that_were_earned_by_losing_are_not_dealt_after_a_win(won, shares):
    party = party_of("a", "b")
    child = party.players[0]
    child.profile.level = levels(QUICK, SLOW, SLOW, replace(SLOW, won=won), form=child.form)[-1]
    assert line_up(party, party.playing, Settings(), 1).options.shares == shares


def test_paying_back_doubles_a_share_of_the_cards():
    party = party_of("a", "b")
    party.players[0].form.games_with_extra_cards = 1
    own, other = line_up(party, party.playing, Settings(), 1).options.shares
    assert own == 2 * other


@pytest.mark.parametrize(
    ("handicaps", "level"), [(Handicaps.BY_LEVEL, CUB), (Handicaps.OFF, QUICK)]
)
def test_everyone_is_told_even_if_the_next_game_is_dealt_at_once(handicaps, level):
    room = seated("family", "ab", bots=0, handicaps=handicaps)
    child = room.party.players[1]
    for seed in range(2):
        room.evening.dealer.begin(
            line_up(room.party, room.party.playing, room.store.settings, seed)
        )
        play_out(room)
    room.evening.dealer.deal()
    told = [(news.player.animal, headline(news).title) for news in room.evening.news]
    assert child.profile.level is level
    assert ((Animal.TIGER, "New level: Little one") in told) == (level is CUB)
