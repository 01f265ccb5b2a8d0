"""A party of more than eight, worked through its phones and pads."""

from contextlib import contextmanager
from random import Random

import pytest

from jungle_motion.animals import Animal
from jungle_motion.devices import MENU_KEYS
from jungle_motion.drawing.results.podium import standings as places_on_the_podium
from jungle_motion.events import Answered, Control, Named
from jungle_motion.language import said
from jungle_motion.levels import Level
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.party.audience import APPLAUSE, BACKING_CLOSES
from jungle_motion.play.party.nicknames import NICKNAMES, free_nickname
from tests.challenges.support import has_begun
from tests.evenings.guests import Guests
from tests.evenings.house import House, begin_a_short_game
from tests.evenings.promises import Press
from tests.ui.support import NARROW, WIDE, assert_legible


class Crowd(Guests):
    """Every promise is checked after each thing that they do."""

    def come(self, name):
        self.controllers.append(name)
        self.house.switch_on(name)
        self.wait(0.05)
        self.press(name)
        for _question in range(3):
            if (question := self.question(name)) and not question.is_a_poll:
                self.press(name, Control.GRAB if name.startswith("phone") else Control.FLIP)
        return self.house.party.holding(name)

    def choices(self, name):
        question = self.question(name)
        return {said(answer.label, "en"): answer for answer in question.answers} if question else {}

    def pick(self, name, label):
        answer = self.choices(name)[label]
        press = self.reading(name, answer)
        self.house.controllers.events.append(Answered(0, name, answer.number))
        self.tick(0.01, press)
        self.tick(0.01, press)

    def type(self, name, typed):
        self.house.controllers.events.append(Named(0, name, typed))
        self.tick(0.01, Press(name, words=typed))

    def deal(self):
        self.to_the_lobby()
        self.choose(MENU_KEYS, "Play")
        if not self.match:
            self.wait(0.75)
            self.press(MENU_KEYS)
        return self.match

    def play_a_game(self):
        match = self.match or self.deal()
        self.finish()
        self.wait(APPLAUSE + 0.5)
        return match

    def line(self, name):
        return str(self.house.page(name).line)


@pytest.fixture
def party_of(home, monkeypatch):
    monkeypatch.setattr(Dealer, "begin", begin_a_short_game)
    monkeypatch.setattr("os.fsync", lambda _file: None)
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")

    @contextmanager
    def party_of(count, mode="family"):
        with House(home, mode) as house:
            crowd = Crowd(house, Random(0), controllers=[])
            for number in range(count):
                crowd.come(f"phone-{number}")
            house.sofa.app.notices.waiting.clear()
            yield crowd, house

    return party_of


def labels(players):
    return [player.label for player in players]


def test_the_ninth_to_the_sixteenth_wait_in_sight_and_a_seventeenth_is_told_why_not(party_of):
    with party_of(15) as (crowd, house):
        crowd.come("pad-1")
        assert labels(house.party.queue) == [*NICKNAMES[:8]]
        assert crowd.line("phone-10") == "You are number 3 in the queue. Flip: more"
        house.sofa.loop.window.resize(NARROW)
        assert "1 Kiwi 2 Mango 3 Coco" in house.sofa.screen
        assert_legible(house.sofa.loop.canvas)
        assert not crowd.come("phone-16")
        assert crowd.line("phone-16") == "The table and the queue are full."


def test_the_last_two_make_room_and_someone_who_is_away_stays_at_the_front(party_of):
    with party_of(11) as (crowd, house):
        away, first, second = house.party.queue
        house.controllers.lose(away.controller)
        match = crowd.play_a_game()
        got_up = house.party.queue[1:]
        order = [match.game.setup.seats[h].player for hands in match.ledger.ranking for h in hands]
        assert house.party.queue[0] is away and {first, second} < {*house.party.players}
        assert len(got_up) == 2 and order[0] not in [player.id for player in got_up]
        assert all(player.nickname for player in got_up)
        guest = next(player for player in got_up if player is not house.party.host)
        assert crowd.line(guest.controller).startswith("The last two make room.")
        assert "next game" in str(house.page(first.controller).badge)
        crowd.kill()
        assert "Kiwi" not in [seat.label for seat in crowd.deal().game.setup.seats]
        assert {"Mango", "Coco"} < {seat.label for seat in crowd.match.game.setup.seats}


def test_a_phone_that_locked_while_it_waited_sits_down_on_waking_before_the_next_game(party_of):
    with party_of(9) as (crowd, house):
        house.controllers.lose("phone-8")
        crowd.play_a_game()
        house.evening.news.clear()
        assert "Kiwi: reconnect, and you play next" in house.sofa.screen
        crowd.kill()
        crowd.come("pad-1")
        assert labels(house.party.queue) == ["Kiwi", "Mango"]
        house.switch_on("phone-8")
        crowd.wait(0.25)
        assert labels(house.party.queue) == ["Mango", "Coco"]
        assert "Kiwi" in labels(house.party.players)


def test_a_bot_gives_way_and_a_seat_that_is_left_goes_to_the_first_who_waits(party_of):
    with party_of(7) as (crowd, house):
        house.party.add_bot(Level.EASY)
        assert crowd.come("pad-1") in house.party.players
        first, second = crowd.come("keys-1"), crowd.come("phone-9")
        assert crowd.choose("phone-3", "A bot takes over")
        assert (house.party.queue, first.animal, house.party.bots) == ([second], Animal.FROG, [])


def test_a_host_who_waits_can_still_pause_and_work_the_lobby_and_nobody_else_can(party_of):
    with party_of(10) as (crowd, house):
        host, other = house.party.host, house.party.queue[1]
        house.party.swap([(house.party.queue[0], host)])
        crowd.promises = type(crowd.promises)(house)
        crowd.press(host.controller, Control.PAUSE)
        assert crowd.choose(host.controller, "Play") and crowd.match
        for _ in range(2):
            crowd.press(other.controller, Control.PAUSE)
        assert not crowd.match.paused
        crowd.press(host.controller, Control.PAUSE)
        crowd.wait(1)
        assert crowd.match.stopped and crowd.choose(host.controller, "Play on")
        assert not crowd.match.paused


def test_nothing_that_the_audience_does_reaches_the_game(party_of, monkeypatch):
    with party_of(10) as (crowd, house):
        crowd.come("pad-1")
        match, fed = crowd.deal(), []
        feed = match.game.feed
        monkeypatch.setattr(match.game, "feed", lambda event: (fed.append(event), feed(event)))
        for name in ("pad-1", "phone-8", "phone-9"):
            for control in (*Control, *Control):
                crowd.press(name, control)
            house.controllers.lose(name)
            crowd.wait(0.5)
        assert {type(event).__name__ for event in fed} <= {"Tick", "Alive", "Shown"}
        assert not {getattr(event, "controller", "") for event in fed} & {"phone-8", "phone-9"}
        assert not match.paused


@pytest.mark.slow
def test_a_waiting_phone_is_shown_the_same_whatever_the_cards_are(party_of):
    with party_of(9) as (crowd, house):
        crowd.deal()
        crowd.pick("phone-8", "Tiger")
        shown, boards = set(), set()
        while crowd.match:
            shown.add(house.page("phone-8"))
            boards.add(bool(crowd.match.sight.board.may_grab))
            crowd.play(0.25)
        assert (len(shown), boards) == (1, {True, False})


@pytest.mark.slow
def test_backers_are_paid_by_the_ranking_even_after_a_crash(party_of):
    with party_of(16) as (crowd, house):
        seats = crowd.deal().game.setup.seats
        for hand, seat in enumerate(seats):
            crowd.pick(f"phone-{8 + hand}", seat.label)
        assert crowd.line("phone-9").startswith("You back Tiger.")
        crowd.play(6)
        crowd.kill()
        crowd.pick("phone-0", "Yes, carry on")
        ranking = crowd.play_a_game().ledger.ranking
        expected = [3 * (h in ranking[0]) + (h in ranking[1]) for h in range(8)]
        assert [house.party.holding(f"phone-{8 + h}").fan_points for h in range(8)] == expected
        for size in (NARROW, WIDE):
            house.sofa.loop.window.resize(size)
            house.evening.news.clear()
            house.sofa.app.notices.waiting.clear()
            assert "+3" in house.sofa.screen
            assert_legible(house.sofa.loop.canvas)


def test_backing_closes_early_in_the_game(party_of):
    with party_of(9) as (crowd, house):
        crowd.deal()
        late = crowd.choices("phone-8")["Tiger"]
        crowd.pause()
        crowd.wait(BACKING_CLOSES)
        house.controllers.events.append(Answered(0, "phone-8", late.number))
        crowd.wait(0.25)
        assert not (crowd.choices("phone-8") or house.party.queue[0].backing)


@pytest.mark.slow
def test_the_queue_picks_the_cups_next_twist_and_keeps_its_points(party_of):
    with party_of(11, "cup") as (crowd, house):
        crowd.deal()
        drawn, other, third = house.store.cup.ballot.twists
        for name, choice in (("phone-8", 1), ("phone-9", 2), ("phone-10", 2)):
            crowd.pick(name, "I pass")
            crowd.pick(name, [*crowd.choices(name)][1 + choice])
            assert house.store.cup.twists[1] == (third if name == "phone-10" else other)
        crowd.press("phone-8")
        assert "Vote on the twist" not in crowd.choices("phone-8")
        crowd.play_a_game()
        crowd.kill()
        cup, waiting = house.store.cup, house.party.queue[-1]
        assert cup.twists[1] == third and drawn not in cup.twists
        points = {entrant.player: standings.points(cup, entrant) for entrant in cup.entrants}
        crowd.choose(MENU_KEYS, "Play")
        house.sofa.loop.window.resize(NARROW)
        house.sofa.app.notices.waiting.clear()
        assert f"{points[waiting.id]} {waiting.label}" in house.sofa.screen
        assert_legible(house.sofa.loop.canvas)
        crowd.play_a_game()
        entrant = next(each for each in house.store.cup.entrants if each.player == waiting.id)
        assert standings.points(house.store.cup, entrant) == points[waiting.id] > 0
        assert entrant.name == waiting.nickname


@pytest.mark.slow
def test_two_of_the_losing_team_get_up_and_its_medal_is_silver(party_of):
    with party_of(10, "teams") as (crowd, house):
        match = crowd.play_a_game()
        seats, ranking = match.game.setup.seats, match.ledger.ranking
        assert {p.id for p in house.party.queue} < {seats[hand].player for hand in ranking[1]}
        assert [*places_on_the_podium(seats, ranking, teams=True)] == [1, 2]
        house.evening.news.clear()
        house.sofa.loop.window.resize(WIDE)
        assert house.sofa.screen.split().count("5") == 0


@pytest.mark.slow
def test_whoever_waits_takes_a_turn_in_a_game_for_one(party_of):
    with party_of(9, "drill") as (crowd, house):
        crowd.choose(MENU_KEYS, "Play")
        crowd.wait(0.75)
        for _ in range(8):
            assert crowd.choose(MENU_KEYS, "Next player")
        assert crowd.choose("phone-8", "Play")
        assert house.page("phone-8").buttons == "game"
        assert crowd.play_a_game().game.setup.seats[0].label == "Kiwi"
        assert labels(house.party.queue) == ["Kiwi"]


@pytest.mark.parametrize(
    ("is_known", "answer", "has_the_points"),
    [
        (False, "Someone else, who takes over from Monkey", False),
        (False, "Me: rename Monkey to Ben", True),
        (True, "Yes, and I take over from Monkey", False),
        (True, "Yes, and I have been Monkey", True),
    ],
)
def test_a_name_typed_on_a_guests_phone_gets_their_points_only_on_an_answer(
    party_of, is_known, answer, has_the_points
):
    with party_of(2, "cup") as (crowd, house):
        guest = house.party.holding("phone-0")
        if is_known:
            house.store.add_person("Ben")
        crowd.play_a_game()
        crowd.type("phone-0", "Ben")
        assert guest.label == "Monkey"
        crowd.pick("phone-0", answer)
        assert house.party.holding("phone-0").label == "Ben"
        assert house.store.cup.entrants[0].player == guest.id
        assert (house.party.holding("phone-0") is guest) == has_the_points


def test_a_nickname_is_nobody_elses_name(party_of):
    assert free_nickname(["KIWI"]) == "Mango"
    assert free_nickname(NICKNAMES) == "Kiwi 2"
    with party_of(9) as (crowd, house):
        crowd.type("phone-0", "kiwi")
        assert str(house.page("phone-0").notice).startswith("Kiwi is already playing")


def test_a_name_that_is_typed_in_mid_game_says_that_its_question_will_come(party_of):
    with party_of(2, "cup") as (crowd, house):
        crowd.play_a_game()
        crowd.deal()
        crowd.type("phone-0", "Ben")
        assert "asked about that name after this game" in str(house.page("phone-0").notice)
        crowd.play_a_game()
        assert "Me: rename Monkey to Ben" in crowd.choices("phone-0")


def test_a_phone_says_that_a_challenge_has_not_begun_until_it_has(party_of):
    with party_of(2, "challenges") as (crowd, house):
        match = crowd.deal()
        house.sofa.until(lambda: has_begun(match, -2))
        before = crowd.line("phone-0")
        house.sofa.until(lambda: has_begun(match, 0.1))
        assert before == f"Get ready… {crowd.line('phone-0')}"
