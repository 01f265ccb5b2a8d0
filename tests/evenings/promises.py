"""What the game owes a guest, checked after everything that anyone does."""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from jungle_motion.play.records.own_play import results
from tests.evenings.queue_promises import QueuePromises


class Press(NamedTuple):
    """What someone agreed to."""

    controller: str = ""
    by_the_host: bool = False
    words: str = ""  # the question and the answer, or the page and the row, that they saw
    harmless: bool = True  # It is what a guest gets by only pressing flip at their seat.


class Owners(NamedTuple):
    """Whose everything is. Players go by their ids, and people by their keys."""

    seats: dict  # and places in the queue
    labels: dict
    people_of: dict
    names: dict
    records: dict
    hands: dict


class Promises:
    def __init__(self, house):
        self._house = house
        self._games = Counter()  # by person, as they should be on the record
        self._places = {}  # in the cup so far, by player
        self._finished = set()  # seeds
        self._losing = {}  # by the seed of each unfinished game
        self._match = None
        self._hands = {}
        self._queue = QueuePromises(house)
        self._owners = self._look()

    def check(self, press):
        before, had_a_match = self._owners, bool(self._match)
        gave_one_up = self._follow_the_match()
        after = self._owners = self._look()
        self._check_seats(before, after, press)
        self._check_people(before, after, press)
        self._check_hands(before, after, press)
        if not (had_a_match or gave_one_up):
            for key in before.names.keys() & after.names:
                then, now = (_among(after.names, each.records[key]) for each in (before, after))
                assert then == now, "a record has changed"
        self._check_the_score()
        self._check_every_hand_can_grab()
        self._queue.check(press)

    def after_a_restart(self, seats_are_kept):
        before, self._match = self._owners, None
        after = self._owners = self._look()
        assert after.names == before.names
        if seats_are_kept:
            assert after.seats == before.seats
            assert all(after.people_of[id] == before.people_of[id] for id in after.seats)
        self._queue.after_a_restart(seats_are_kept)
        self._check_the_score()

    def _look(self):
        party, store, match = self._house.party, self._house.store, self._house.evening.match
        everyone = [player for player in party.everyone.values() if not player.is_bot]
        return Owners(
            {player.id: player.controller for player in party.arrivals if not player.is_bot},
            {player.id: player.label for player in everyone},
            {player.id: player.person.key for player in everyone},
            {person.key: person.name for person in store.people},
            {person.key: _achieved(store.records.of(person)) for person in store.people},
            {
                (id(match), hand): (seat.player, seat.controller)
                for hand, seat in enumerate(match.game.referee.seats if match else ())
                if not seat.bot
            },
        )

    def _check_seats(self, before, after, press):
        for id, controller in before.seats.items():
            label = before.labels[id]
            host_agreed = press.by_the_host and label in press.words
            if id not in after.seats:
                gave_it_up = press.controller == controller and not press.harmless
                # A newcomer's own seat goes when the host agrees that they are someone else.
                was_a_claim = "Yes, that is" in press.words and controller in after.seats.values()
                assert gave_it_up or host_agreed or was_a_claim, f"{label} lost their seat: {press}"
            elif after.seats[id] != controller:
                assert host_agreed, f"{label}'s seat went to {after.seats[id]}: {press}"
        for id in after.seats.keys() - before.seats.keys():
            if label := before.labels.get(id):
                assert label in press.words, f"someone became {label}: {press}"
        assert len(set(after.seats.values())) == len(after.seats)

    def _check_people(self, before, after, press):
        for key, name in before.names.items():
            if after.names.get(key) != name:
                assert name in press.words and not press.harmless, f"{name} is no more: {press}"
        for id, key in after.people_of.items():
            earlier = before.people_of.get(id, "")
            if key and key != earlier:
                name = after.names[key]
                assert name in press.words, f"someone became {name}: {press}"
            assert earlier in (key, "") or earlier not in after.names, "a player is someone else"
        keys = [key for key in after.people_of.values() if key]
        assert len(set(keys)) == len(keys), "two players are one person"

    def _check_hands(self, before, after, press):
        for hand, (id, controller) in after.hands.items():
            then_id, then_controller = before.hands.get(hand, (id, controller))
            assert id == then_id
            if controller not in (then_controller, after.seats.get(id)):
                label = after.labels[id]
                assert press.by_the_host and label in press.words, f"{label}'s cards moved: {press}"

    def _follow_the_match(self):
        """Returns whether a game that was left has now been lost."""
        house, match, given_up = self._house, self._match, []
        if match and match.over:
            self._count(match)
        elif match:
            self._losing[match.game.setup.seed] = self._results(match)
        if house.evening.match is not match and (match := house.evening.match):
            assert match.game.setup.seed not in self._finished, "a finished game is played again"
            everyone, seats = house.party.everyone, enumerate(match.game.setup.seats)
            self._hands = {hand: everyone[seat.player] for hand, seat in seats if seat.player}
            still_on = match.game.setup.seed, house.store.cup and house.store.cup.dealt
            given_up = [self._losing.pop(seed) for seed in {*self._losing} - {*still_on}]
            losers = (player for each in given_up for player, won in each.items() if not won)
            self._games.update(player.person.key or player.id for player in losers)
        self._match = house.evening.match
        return bool(given_up)

    def _results(self, match):
        by_hand = results(match.game.setup, match.game.referee.ledger)
        return {self._hands[hand]: won for hand, won in by_hand.items()}

    def _count(self, match):
        setup = match.game.setup
        self._losing.pop(setup.seed, None)
        self._finished.add(setup.seed)
        self._games.update(player.person.key or player.id for player in self._results(match))
        if setup.mode == "cup":
            self._places = self._places if setup.round else {}
            ranking = match.ledger.ranking
            for number, hands in enumerate(ranking):
                for hand in hands:
                    place = 1 + sum(map(len, ranking[:number]))
                    self._places.setdefault(self._hands[hand].id, {})[setup.round] = place

    def _check_the_score(self):
        party, store = self._house.party, self._house.store
        for person in store.people:
            # A guest who takes a new name brings their games along.
            if person.key not in self._games:
                player = party.playing_as(person)
                self._games[person.key] = self._games.pop(player.id, 0) if player else 0
            games = store.records.of(person).games
            assert games == self._games[person.key], f"{person.name}'s games are miscounted"
        if store.cup and store.cup.played:
            places = {
                entrant.player: {game: place for game, place in enumerate(entrant.places) if place}
                for entrant in store.cup.entrants
            }
            assert places == self._places, "cup points have moved"

    def _check_every_hand_can_grab(self):
        house, match = self._house, self._house.evening.match
        for seat in match.game.referee.seats if match and not match.paused else ():
            device = house.party.connected.get(seat.controller)
            if seat.swings and device and not match.ledger.over:
                assert device.accelerometer, f"{seat.label} must swing a phone that only taps"


def _achieved(record):
    return repr(replace(record, name="", ahead_of={})), dict(record.ahead_of)


def _among(people, achieved):
    """A running score goes with the person who is removed."""
    record, ahead_of = achieved
    return record, {key: games for key, games in ahead_of.items() if key in people}
