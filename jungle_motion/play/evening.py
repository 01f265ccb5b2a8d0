"""Runs the evening, with no screen: deals the games, follows the controllers and keeps score."""

import secrets
from collections import deque
from collections.abc import Callable, Iterator

from jungle_motion.controllers.hub import Hub
from jungle_motion.devices import Device
from jungle_motion.errors import UserError
from jungle_motion.events import Button, Connected, Control, ControllerEvent, Named
from jungle_motion.language import _
from jungle_motion.play import handicaps, seat_statuses
from jungle_motion.play.freezes import Freeze
from jungle_motion.play.game import Game
from jungle_motion.play.introductions import SentNames
from jungle_motion.play.latecomers import Latecomers
from jungle_motion.play.lineup import second_hands, set_up
from jungle_motion.play.live_game import LiveGame
from jungle_motion.play.match import Match
from jungle_motion.play.mode import Mode, Occasion, Result
from jungle_motion.play.modes import all_modes, mode_named
from jungle_motion.play.news import News
from jungle_motion.play.party import Party, Player
from jungle_motion.play.playback import Playback
from jungle_motion.play.record_keeper import RecordKeeper
from jungle_motion.play.resuming import seat_again
from jungle_motion.play.scoreboard import Scoreboard
from jungle_motion.recording.library import Library
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import Racing
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.settings import Handicaps
from jungle_motion.storage.store import Store

WELCOME_RUMBLE = 0.2  # A latecomer feels this at once, while their news waits for a verdict.


class Evening:
    """Each frame: go through all that `listen` yields, and then `update`."""

    def __init__(self, hub: Hub, party: Party, store: Store, tell: Callable[[str], object]) -> None:
        """`tell` gets the lines that the players should read."""
        self.party = party
        self.scoreboard = Scoreboard()
        self.library = Library()
        self.match: Match | None = None
        self.practice: LiveGame | None = None  # a game that does not count, run by its scene
        self.soloist: Player | None = None  # whose turn it is, in a mode for one
        self._hub, self.store, self._tell = hub, store, tell
        self.news: deque[News] = deque()  # The screen takes these as it finds room.
        self._latecomers = Latecomers(party, self.news)
        self._record_keeper: RecordKeeper | None = None
        self._sent_names = SentNames(party, store)
        self._names_to_take: deque[Named] = deque()  # They wait, as a name can change the animals.
        self._now = 0.0
        self._search_held = False
        if (named := store.settings.mode) not in all_modes():
            line = _("The settings name a mode, “{name}”, that is not one of: {modes}.")
            tell(line.format(name=named, modes=", ".join(all_modes())))
        self.mode.take_up(store, party)

    def listen(self, now: float, freeze: Freeze | None = None) -> Iterator[ControllerEvent]:
        """Deals with each event, and passes it on for the menus."""
        self._now = now
        if self.match:
            self.match.begin_frame(now)
            if freeze:
                self.match.recover_from(freeze)
        for event in self._hub.poll():
            if isinstance(event, Connected) and event.controller in self._hub.connected:
                self.party.welcome_back(self._hub.connected[event.controller])
            if isinstance(event, Named):
                self._names_to_take.append(event)
            elif self.match:
                self.match.hear(event)
            yield event

    def update(self) -> None:
        if self.match:
            self.match.update()
            if self._record_keeper:
                self._record_keeper.follow()
            if self.match.over:
                self._score(self.match)
                self.end_match()
        if not self.match and not self._latecomers.are_choosing(self._now):
            self._latecomers.take_seats()
        while self._names_to_take and not self.match:
            self._take_name(self._names_to_take.popleft())
        self._show_seats()
        self._hub.search(self._wants_controllers() and not self._search_held)
        self._search_held = False

    def welcome(self, event: ControllerEvent) -> bool:
        """For the scenes of a game. Returns whether this was a latecomer's press, and is spent."""
        if not isinstance(event, Button) or not event.down:
            return False
        device = self._hub.connected.get(event.controller)
        if not device or event.control is Control.PAUSE or not self._is_spare(device):
            if not self.match:  # This press may deal the next game.
                self._latecomers.take_seats()
            return False
        # In the scramble for the totem, a press on a spare controller is a slip.
        is_a_slip = self.match and isinstance(self.match.sight.phase, Racing)
        joined = not is_a_slip and self._latecomers.press(device, event.control, self._now)
        if joined and self.store.settings.rumble:
            self._hub.rumble(device.controller, WELCOME_RUMBLE)
        return True

    def _is_spare(self, device: Device) -> bool:
        """While a hand is missing, a spare controller takes that over instead."""
        party, match = self.party, self.match
        if match:
            in_use = bool(match.missing or match.game.seats_at(device.controller))
        else:
            in_use = device in second_hands(party, party.playing, self.store.settings).values()
        return not in_use and not party.holding(device.controller)

    def hold_search(self) -> None:
        """For the next frame. A search takes air time from those who are calibrating."""
        self._search_held = True

    def _wants_controllers(self) -> bool:
        """Searching takes air time from the connected controllers, so it needs a reason."""
        if self.match:
            return self.match.searching
        people = [player for player in self.party.players if not player.is_bot]
        return sum(map(self.party.is_present, people)) < MOST_HANDS

    @property
    def mode(self) -> Mode:
        return mode_named(self.store.settings.mode)

    @property
    def can_deal(self) -> bool:
        return len(self.party.playing) >= self.mode.fewest and bool(self.party.people)

    @property
    def next_soloist(self) -> Player:
        """Whoever last played alone, if they are still here. Someone must be seated."""
        players = self.party.people or [p for p in self.party.players if not p.is_bot]
        return self.soloist if self.soloist and self.soloist in players else players[0]

    def deal(self, round: int = 0) -> Match:
        self.end_match()
        self._latecomers.take_seats()
        players = [self.next_soloist] if self.mode.solo else self.party.playing
        occasion = Occasion(players, self.store.settings, round, self.store.cup)
        return self.begin(set_up(self.party, occasion, secrets.randbelow(10**9)))

    def resume(self, recording: Recording) -> Match:
        """Raises UserError if the recording cannot be read."""
        calls = Playback(recording).calls
        setup = seat_again(self.party, recording)
        mode = mode_named(setup.mode)
        if mode.solo:
            self.soloist = self.party.by_hand(setup.seats).get(0)
        self.store.settings.mode = mode.name
        return self.begin(setup, calls)

    def begin(self, setup: Setup, history: tuple[AnyCall, ...] = ()) -> Match:
        self.end_match()
        self.store.save()
        recorder = self.library.record(setup, history, self._tell)
        mode = mode_named(setup.mode)
        adaptive = self.store.settings.handicaps is Handicaps.ADAPTIVE and not mode.solo
        game = Game(setup, recorder, history, mode.reflexes(setup))
        self.match = Match(game, self.party, self._now, adaptive)
        self.match.undoable = not mode.solo  # It would rub a foul out of a record.
        self.news.clear()  # What was not shown in time would only puzzle now.
        self._record_keeper = RecordKeeper(game, self.party, self.store, self.news)
        for player in self.party.people:
            player.ready = False
        return self.match

    def end_match(self) -> None:
        """One that is not over can be resumed from its recording."""
        if self.match:
            self.match.game.close()
        if self._record_keeper:
            self._record_keeper.close()
        self.match = self._record_keeper = None

    def absent_from(self, match: Match) -> list[Player]:
        """Those who played it, and whose controllers have gone since."""
        played = {seat.animal for seat in match.game.setup.seats if not seat.level}
        party = self.party
        return [p for p in party.players if p.animal in played and not party.is_present(p)]

    def _score(self, match: Match) -> None:
        referee = match.game.referee
        setup, mode = match.game.setup, mode_named(match.game.setup.mode)
        by_hand = self.party.by_hand(setup.seats)
        if not setup.options.pairs:  # A drill has no winner.
            self.scoreboard.add(setup.seats, by_hand, referee.ledger)
        if not mode.solo:
            players = self.party.dealt(setup.seats)
            handicaps.learn(players, referee.seats, referee.ledger.verdicts, match.table.ranking)
        people = [player for player in self.party.players if player in by_hand.values()]
        mode.keep_score(self.store, Result(setup, referee.ledger, people))
        self.store.save()

    def _take_name(self, event: Named) -> None:
        if player := self.party.holding(event.controller):
            try:
                self._sent_names.take(player, event.name)
            except UserError as error:
                self._tell(str(error))

    def _show_seats(self) -> None:
        statuses = seat_statuses.between_games(self.party)
        if live := self.match or self.practice:
            statuses |= seat_statuses.in_a_game(live.sight, bool(self.match and self.match.stopped))
        self._hub.show_seats(statuses)
