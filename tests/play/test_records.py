"""What makes a record, in games played through the referee."""

from datetime import date

import pytest
from msgspec.structs import replace

from jungle_motion.events import Control
from jungle_motion.games.cards.board import Gathering
from jungle_motion.levels import Level
from jungle_motion.play.feedback.news import NewLevel
from jungle_motion.play.match.lineup import line_up
from jungle_motion.play.modes.cup.keeper import new_cup
from jungle_motion.play.records.house_records import FASTEST_GRAB, MOST_WINS
from jungle_motion.play.records.rivalries import rivalries
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import Playing
from jungle_motion.storage.store import Store
from jungle_motion.ui.overlays.news_strip import headline
from tests.play.living_room import LivingRoom

DUELS = ("1y 4y 7y 10y 13y 16y", "1o 4o 7o 10o 13o 16o")
ANN_WINS, BOB_WINS = ("1y", "1o 4o"), ("1y 4y", "1o")


class Table(LivingRoom):
    def __init__(self, *named, after_a_crash=False):
        super().__init__(after_a_crash=after_a_crash)
        for name in ("ann", "bob"):
            self.connect(name) if after_a_crash else self.join(name)
        for name in named:
            person = self.store.people.called(name) or self.store.add_person(name)
            self.party.introduce(self.party.holding(name.lower()), person)

    def deal(self, piles, seed=1):
        setup = line_up(self.party, self.party.playing, self.store.settings, seed)
        self.match = self.evening.dealer.begin(replace(setup, staged=piles))

    def reveal(self, cards):
        for _card in range(cards):
            self.until(lambda: isinstance(self.match.sight.phase, Playing))
            before = sum(self.match.sight.board.up)
            self.press(self.match.sight.seats[self.match.sight.board.turn].controller)
            self.until(lambda: sum(self.match.sight.board.up) > before)  # noqa: B023

    def grab(self, name, after, cards=2):
        self.reveal(cards)
        self.now += self.match.sight.phase.since + after - self.match.game_time(self.now)
        self.press(name, Control.GRAB)
        self.until(lambda: isinstance(self.match.sight.phase, Gathering))

    def win(self, name, after=0.6):
        self.deal(ANN_WINS if name == "ann" else BOB_WINS)
        self.grab(name, after)
        self.until(lambda: self.match.over)

    def news(self):
        told = [" ".join(headline(n)[:2]) for n in self.evening.news if not isinstance(n, NewLevel)]
        self.evening.news.clear()
        return told


def saved(name):
    store = Store(pytest.fail)
    return store.records.of(store.people.called(name))


def test_wins_streaks_and_the_fastest_grab_are_kept_and_told():
    table = Table("Ann", "Bob")
    told = []
    for name, after in [("ann", 0.6), ("ann", 0.7), ("bob", 0.8), ("bob", 0.7), ("bob", 0.5)]:
        table.win(name, after)
        told.append(table.news())
    assert told == [
        ["A first win! Well played, Ann"],
        ["House record! Ann wins 2 in a row"],
        ["A first win! Well played, Bob"],
        ["Personal best! Bob grabs in 700 ms", "Personal best! Bob wins 2 in a row"],
        ["House record! Bob grabs in 500 ms", "House record! Bob wins 3 in a row"],
    ]
    ann, store = saved("Ann"), Store(pytest.fail)
    assert (ann.games, ann.wins, ann.streak, ann.longest_streak.value) == (5, 2, 0, 2)
    assert (ann.fastest_ms.value, [ms for _week, ms in ann.mean_reactions()]) == (600, [650])
    assert [feat.holder(store).person.name for feat in (FASTEST_GRAB, MOST_WINS)] == ["Bob"] * 2


def test_a_record_is_told_at_once_and_saved_before_the_game_ends():
    table = Table("Ann")
    table.win("ann", 0.6)
    table.news()
    table.deal(DUELS)
    table.grab("ann", 0.5)
    assert table.news() == ["House record! Ann grabs in 500 ms"]
    table.grab("ann", 0.55)
    assert (table.news(), saved("Ann").fastest_ms.value) == ([], 500)


def test_a_verdict_that_is_taken_back_leaves_no_trace():
    table = Table("Ann")
    table.win("ann", 0.6)
    before = saved("Ann")
    table.news()
    table.deal(DUELS)
    table.grab("ann", 0.4)
    table.match.pause("bob")
    table.until(lambda: table.match.sight.halted)
    table.match.undo()
    assert not table.match.agree_to_undo("bob")
    assert table.match.agree_to_undo("ann")
    table.wait(1)
    table.evening.dealer.end_match()
    assert (table.news(), saved("Ann")) == ([], before)


def test_a_guess_wins_the_duel_but_sets_no_record():
    table = Table("Ann")
    table.win("ann", 0.13)
    assert (saved("Ann").wins, saved("Ann").fastest_ms, saved("Ann").reactions) == (1, None, {})


def test_a_right_guess_after_a_foul_is_no_record_and_the_look_alike_is_noted():
    table = Table("Ann")
    table.deal(("7y 1y 4y 13y", "9o 1o 10o 16o"))
    table.grab("ann", 0.3)
    table.grab("ann", 0.3)
    assert table.match.sight.phase.verdict.losers == (1,)
    table.evening.dealer.end_match()
    assert (saved("Ann").fastest_ms, saved("Ann").worst_confusions()) == (None, [(7, 9, 1)])


def test_a_lucky_first_guess_leaves_the_records_again_when_the_fouls_follow():
    table = Table("Ann")
    table.store.records.of(table.party.players[0].person).add_fastest(700, date.today())
    table.deal(("1y 4y 7y 10y 13y 16y 19y", "1o 22o 25o 28o 31o 34o 37o"))
    table.grab("ann", 0.3)
    table.grab("ann", 0.3)
    table.wait(1)
    assert saved("Ann").fastest_ms.value == 300
    for _foul in range(2):
        table.grab("ann", 0.3)
    table.evening.dealer.end_match()
    assert saved("Ann").fastest_ms.value == 700


@pytest.mark.parametrize(("foul_after", "fastest"), [(0.32, None), (0.9, 300)])
def test_a_grab_is_no_record_if_its_player_grabs_blind_at_that_speed(foul_after, fastest):
    table = Table("Ann")
    table.deal(("1y 4y 7y 10y", "1o 22o 25o 28o"))
    table.grab("ann", 0.3)
    table.grab("ann", foul_after)
    table.evening.dealer.end_match()
    best = saved("Ann").fastest_ms
    assert (best and best.value) == fastest


def test_what_a_stand_in_does_is_nobodys_record():
    table = Table("Ann", "Bob")
    table.deal(BOB_WINS)
    table.match.stand_in(1)
    table.until(lambda: table.match.over)
    assert table.match.ledger.ranking[0] == (1,)
    bob = saved("Bob")
    assert (bob.games, bob.wins, bob.fastest_ms, bob.reactions) == (0, 0, None, {})
    assert (saved("Ann").games, table.evening.dealer.scoreboard.fastest) == (1, None)


def test_a_resumed_game_counts_once():
    table = Table("Ann", "Bob")
    table.deal(("1y 4y", "1o 4o 7o"))
    table.grab("ann", 0.5)
    table.wait(3)
    table.evening.dealer.end_match()
    table = Table(after_a_crash=True)
    table.match = table.evening.dealer.resume(table.evening.dealer.library.interrupted())
    table.grab("ann", 0.7)
    table.until(lambda: table.match.over)
    ann = saved("Ann")
    assert (ann.games, ann.wins, list(ann.reactions.values())) == (1, 1, [(2, 1200)])


def test_a_guest_holds_no_house_record_but_keeps_the_evenings_on_taking_a_name(home):
    table = Table()
    table.win("ann")
    assert not (home / "data" / "records.jsonl").exists()
    table.store.add_person("Ann", table.party.holding("ann").person)
    table.store.save()
    assert (saved("Ann").wins, saved("Ann").fastest_ms.value) == (1, 600)


def test_tonights_wins_follow_the_person_and_not_the_animal():
    table = Table("Ann")
    table.win("ann")
    table.win("bob")
    table.party.change_animal(table.party.holding("ann"), 1)
    table.party.leave(table.party.holding("bob"))
    table.join("bob")
    table.win("ann")
    scores = [
        (score.seat.label, score.wins) for score in table.evening.dealer.scoreboard.standings(8)
    ]
    assert scores == [("Ann", 2), ("Tiger", 1), ("Monkey", 0)]


def test_two_who_win_together_and_stay_level_are_not_told_that_they_have_the_most_wins():
    table = Table("Ann", "Bob")
    for person in table.store.people:
        for won in (True, False):
            table.store.records.of(person).add_game(won, date.today())
    table.store.settings.mode, table.store.settings.flipping = "teams", Flipping.AUTOMATIC
    table.party.add_bot(Level.CUB)
    table.party.move(table.party.holding("bob"), 1)
    table.deal(("out", "4o 7o 10o", "out", "13g 16g 1g"))
    table.until(lambda: table.match.over)
    assert (saved("Ann").wins, saved("Bob").wins, table.news()) == (2, 2, [])


def ann_falls_behind():
    table = Table("Ann", "Bob")
    table.win("ann")
    table.deal(DUELS, seed=2)
    table.grab("bob", 0.5)
    return table


def tally(name):
    record = saved(name)
    return record.wins, record.games, record.streak


def test_a_game_that_is_left_is_lost_by_whoever_was_behind_once_another_is_dealt():
    table = ann_falls_behind()
    assert Store(pytest.fail).evening.losing == {2: [table.party.holding("ann").id]}
    table.evening.dealer.end_match()
    assert tally("Ann") == (1, 1, 1)
    for seed in (3, 4):
        table.deal(DUELS, seed)
    assert (tally("Ann"), tally("Bob")) == ((1, 2, 0), (0, 1, 0))


@pytest.mark.parametrize(("leaves", "games"), [(0, 2), (1, 1)])
def test_a_stand_in_loses_a_game_only_for_someone_who_was_behind(leaves, games):
    table = ann_falls_behind()
    table.match.stand_in(leaves)
    stays = ("bob", "ann")[leaves]
    while not table.match.over:
        table.wait(0.16)
        if isinstance(table.match.sight.phase, Playing):
            is_a_duel = table.match.sight.board.may_grab
            table.wait(0.14 * bool(is_a_duel))
            table.press(stays, Control.GRAB if is_a_duel else Control.FLIP)
    assert table.match.ledger.ranking[0] == (1 - leaves,)
    assert saved(("Ann", "Bob")[leaves]).games == games


def test_a_game_of_the_cup_that_was_left_is_resumed_and_not_dealt_again():
    table = Table("Ann", "Bob")
    table.store.settings.mode, table.store.cup = "cup", new_cup(2, seed=1)
    table.deal(DUELS, seed=2)
    table.grab("bob", 0.5)
    cards = table.match.ledger.table.draw
    table.store.settings.mode = "family"
    table.evening.dealer.deal()
    table.store.settings.mode = "cup"
    assert (table.evening.dealer.deal().ledger.table.draw, saved("Ann").games) == (cards, 0)


def test_a_win_against_bots_alone_does_not_count_once_a_loss_was_undone():
    table = Table("Ann")
    table.party.leave(table.party.holding("bob"))
    table.party.add_bot(Level.EXPERT)
    table.deal(ANN_WINS)
    table.reveal(1)
    table.until(lambda: table.match.game.referee.ledger.verdicts)
    table.match.pause("ann")
    table.until(lambda: table.match.sight.halted)
    table.match.undo()
    table.match.play_on()
    table.until(lambda: isinstance(table.match.sight.phase, Playing))
    table.wait(0.14)
    table.press("ann", Control.GRAB)
    table.until(lambda: table.match.over)
    assert (table.match.ledger.ranking[0], saved("Ann").games) == ((0,), 0)


def test_a_grab_on_the_count_after_a_pause_wins_but_sets_no_record():
    table = Table("Ann")
    table.deal(ANN_WINS)
    table.reveal(2)
    table.match.pause("ann")
    table.until(lambda: table.match.sight.halted)
    table.match.play_on()
    table.until(lambda: isinstance(table.match.sight.phase, Playing))
    table.grab("ann", 0.26, cards=0)
    table.until(lambda: table.match.over)
    assert (saved("Ann").wins, saved("Ann").fastest_ms, saved("Ann").reactions) == (1, None, {})


def running_score(table):
    match = table.match
    players = table.party.by_hand(match.game.setup.seats)
    found = rivalries(table.store.records, players, match.ledger.ranking)
    return [(each.one.label, each.wins, each.losses, each.other.label) for each in found]


def play_for_the_score(table, *winners):
    for seed, winner in enumerate(winners, table.store.records.of(table.party.host.person).games):
        table.deal(ANN_WINS if winner == "ann" else BOB_WINS, seed)
        table.grab(winner, 0.5)
        table.until(lambda: not table.evening.match)


def test_the_score_between_two_people_outlasts_the_evening_and_goes_with_either():
    play_for_the_score(table := Table("Ann", "Bob"), "ann", "bob", "ann")
    assert running_score(table) == [("Ann", 2, 1, "Bob")]
    play_for_the_score(table := Table("Ann", "Bob"), "bob")
    assert running_score(table) == [("Bob", 2, 2, "Ann")]
    bob = table.store.people.called("Bob")
    table.evening.remove_person(bob)
    assert Table().store.records.of(table.store.people.called("Ann")).ahead_of == {}


def test_a_guest_has_no_running_score():
    play_for_the_score(table := Table("Ann"), "ann", "bob")
    assert running_score(table) == []
    assert table.store.records.of(table.store.people.called("Ann")).ahead_of == {}
