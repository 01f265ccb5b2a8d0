"""Seats simulated people at a real evening, under the default settings, and plays its games."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.source import Source
from jungle_motion.events import Connected, ControllerEvent, Lost
from jungle_motion.levels import Level
from jungle_motion.play.evening import Evening
from jungle_motion.play.match.lineup import set_up
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import cup
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.mode import Lineup
from jungle_motion.play.party.players import Party
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.storage.records import Record
from jungle_motion.storage.store import Store
from jungle_motion.tools.simulation import next_moment
from tests.cheating.people import Honest

LONGEST = 3600.0  # A game that takes more seconds than this has not ended.
BETWEEN_GAMES = 10.0
AWAITING_SAMPLES = 0.05


class Table(NamedTuple):
    mode: str
    levels: tuple[Level, ...]  # how quick each really is, the player first

    @staticmethod
    def of(words: str) -> "Table":
        """From such words as "family cub quick"."""
        mode, *levels = words.split()
        return Table(mode, tuple(map(Level, levels)))

    def __str__(self) -> str:
        return " ".join((self.mode, *self.levels))


class Result(NamedTuple):
    """One game, as it went for the player."""

    ended: bool
    won: float  # A shared win is shared out.
    fouls: int
    duels: int
    duels_won: int
    level: Level  # that they were dealt as


class Played(NamedTuple):
    games: list[Result]
    cups: list[float]  # the player's share of each cup that was finished
    record: Record  # the player's, at the end of the evening


class Room(Source):
    """The people of one evening, as a source of controllers."""

    def __init__(self, people: Sequence[Honest], player: Honest) -> None:
        self.people, self.player, self.now = people, player, 0.0
        self._events: list[ControllerEvent] = []
        self._plugged_in: set[Honest] = set()
        self.switch_on()

    def switch_on(self) -> None:
        """Launches the game, and seats everyone under their own name."""
        self.store = store = Store(lambda _line: None)
        if not self.player.keeps_files:
            store.save = lambda: None
        for name, value in self.player.settings.items():
            setattr(store.settings, name, value)
        hub = Hub([self])
        self.party = Party(store.people, hub.connected)
        self.evening = Evening(hub, self.party, store, lambda _line: None)
        if not self.player.keeps_files:
            self.evening.dealer.library.record = lambda *_: None
        self._plugged_in.clear()
        for person in self.people:
            self._plug(person)
        self._frame()
        for person in self.people:
            name = person.device.controller
            known = store.people.called(name)
            person.room, person.player = self, self.party.join(hub.connected[name])
            self.party.introduce(person.player, known or store.add_person(name))
            if not known:
                person.player.person.set_level(person.claims())

    def poll(self) -> list[ControllerEvent]:
        events, self._events = self._events, []
        return events

    def deal(self, mode: str, seed: int) -> Match:
        store, party = self.store, self.party
        store.settings.mode = mode
        for person in self.people:
            person.before_the_deal()
            self._plug(person)
        self.now += BETWEEN_GAMES
        self._frame()
        if mode == cup.MODE.name and (not store.cup or store.cup.over):
            store.cup = cup.new_cup(len(party.playing), seed)
        lineup = Lineup(party.playing, store.settings, cup=store.cup)
        return self.evening.dealer.begin(set_up(party, lineup, seed))

    def play(self, match: Match) -> None:
        """Until it is over or is left. The clock jumps from one moment of note to the next."""
        seed, began = match.game.setup.seed, self.now - match.now
        for hand, seat in enumerate(match.game.setup.seats):
            if not seat.bot:
                self._holding(seat.controller).sit_down(match, hand, seed)
        frame = min(person.frame for person in self.people)
        while self.evening.match is match and match.now < LONGEST:
            moves = min(person.next_move for person in self.people)
            now = min(next_moment(match.game, match.sight, moves), match.now + frame)
            if match.game.referee.deadline <= match.now:  # The referee waits for more samples.
                now = max(now, min(moves, match.now + AWAITING_SAMPLES))
            self.now = began + now
            match.begin_frame(self.now)
            for person in self.people:
                self._act(person, now, began)
            self._frame()
            match.present(self.now)
            for person in self.people:
                person.watch(match.sight)

    def _act(self, person: Honest, now: float, began: float) -> None:
        grabbed_at = person.grabbed_at
        for event in person.act(now):
            self._events.append(replace(event, t=began + event.t))
        self._plug(person)
        if person.grabbed_at != grabbed_at:
            for rival in self.people:
                if rival is not person:
                    rival.see_arm(person.grabbed_at)

    def _plug(self, person: Honest) -> None:
        if person.plugged_in and person not in self._plugged_in:
            self._plugged_in.add(person)
            self._events.append(Connected(self.now, person.device))
        elif not person.plugged_in and person in self._plugged_in:
            self._plugged_in.remove(person)
            self._events.append(Lost(self.now, person.device.controller))

    def _frame(self) -> None:
        for _event in self.evening.listen(self.now):
            pass
        self.evening.update()

    def _holding(self, controller: str) -> Honest:
        return next(person for person in self.people if person.device.controller == controller)


def play_evening(kind: type[Honest], table: Table, seeds: Sequence[int]) -> Played:
    """A game for each seed. From one evening to the next, the player moves one seat along.

    So they are the host in their share of evenings. The first rival holds the same sort of
    controller as the player, and any others use buttons.
    """
    own, *others = table.levels
    player = kind("player", own, kind.swings)
    rivals = [
        Honest(f"rival-{number}", level, kind.swings and kind.rival_swings and not number)
        for number, level in enumerate(others)
    ]
    people = [player, *rivals, *player.brings()]
    for person in people if kind.at_the_keys else ():
        person.device = replace(person.device, needs_focus=True)
    seat = seeds[0] // len(seeds) % len(people)
    games, cups = [], []
    with _an_empty_home():
        room = Room(people[-seat:] + people[:-seat], player)
        for seed in seeds:
            match = room.deal(table.mode, seed)
            level = player.player.profile.level
            room.play(match)
            games.append(_result(match, player.hand, level))
            room.evening.dealer.end_match()
            if table.mode == cup.MODE.name and (held := room.store.cup) and held.over:
                first = [held.entrants[number].name for number in standings.ranking(held)[0]]
                cups.append(first.count("player") / len(first))
        return Played(games, cups, room.store.records.of(player.player.person))


def _result(match: Match, hand: int, level: Level) -> Result:
    verdicts, winners = match.game.referee.ledger.verdicts, match.ledger.ranking[0]
    fouls = sum(v.outcome is Outcome.FOUL and v.hand == hand for v in verdicts)
    duels = [v for v in verdicts if v.reason is Reason.MATCH and hand in (v.hand, *v.losers)]
    won = match.over * (hand in winners) / len(winners)
    ended = match.now < LONGEST  # or was left
    return Result(ended, won, fouls, len(duels), sum(v.hand == hand for v in duels), level)


@contextmanager
def _an_empty_home() -> Iterator[None]:
    with TemporaryDirectory() as home, patch.dict(os.environ, JUNGLE_MOTION_HOME=home):
        yield
