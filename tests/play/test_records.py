"""What makes a record, in games played through the referee."""

from datetime import date

import pytest
from msgspec.structs import replace

from jungle_motion.events import Control
from jungle_motion.levels import Level
from jungle_motion.play.house_records import FASTEST_GRAB, MOST_WINS
from jungle_motion.play.lineup import line_up
from jungle_motion.referee.setup import Flipping
from jungle_motion.referee.sight import Gathering, Playing
from jungle_motion.storage.store import Store
from tests.play.living_room import LivingRoom

DUELS = ("1y 4y 7y 10y 13y 16y", "1o 4o 7o 10o 13o 16o")
ANN_WINS, BOB_WINS = ("1y", "1o 4o"), ("1y 4y", "1o")


class Table(LivingRoom):
    def __init__(self, *named):
        super().__init__()
        self.join("ann", "bob")
        for name in named:
            person = self.store.people.called(name) or self.store.add_person(name)
            self.party.introduce(self.party.holding(name.lower()), person)

    def deal(self, piles):
        setup = line_up(self.party, self.party.playing, self.store.settings, seed=1)
        self.match = self.evening.begin(replace(setup, staged=piles))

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
        told = [f"{news.title} {news.detail}" for news in self.evening.news]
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
    table.wait(1)
    table.evening.end_match()
    assert (table.news(), saved("Ann")) == ([], before)


def test_a_guess_wins_the_duel_but_sets_no_record():
    table = Table("Ann")
    table.win("ann", 0.13)
    assert (saved("Ann").wins, saved("Ann").fastest_ms, saved("Ann").reactions) == (1, None, {})


def test_nor_does_grabbing_at_every_card_and_the_look_alike_is_noted():
    table = Table("Ann")
    table.deal(("7y 1y 4y 13y", "9o 1o 10o 16o"))
    table.grab("ann", 0.3)
    table.grab("ann", 0.3)
    assert table.match.sight.phase.verdict.losers == (1,)
    table.evening.end_match()
    assert (saved("Ann").fastest_ms, saved("Ann").worst_confusions()) == (None, [(7, 9, 1)])


def test_what_a_stand_in_does_is_nobodys_record():
    table = Table("Ann", "Bob")
    table.deal(BOB_WINS)
    table.match.stand_in(1)
    table.until(lambda: table.match.over)
    assert table.match.table.ranking[0] == (1,)
    bob = saved("Bob")
    assert (bob.games, bob.wins, bob.fastest_ms, bob.reactions) == (0, 0, None, {})
    assert (saved("Ann").games, table.evening.scoreboard.fastest) == (1, None)


def test_a_resumed_game_counts_once():
    table = Table("Ann")
    table.deal(("1y 4y", "1o 4o 7o"))
    table.grab("ann", 0.5)
    table.wait(3)
    table.evening.end_match()
    table = Table()
    table.match = table.evening.resume(table.evening.library.interrupted())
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
    scores = [(score.seat.label, score.wins) for score in table.evening.scoreboard.standings(8)]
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
