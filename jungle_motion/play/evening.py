"""Runs the evening, with no screen: deals the games, follows the controllers and keeps score."""

import secrets
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress

from jungle_motion.controllers.hub import Hub
from jungle_motion.devices import Device
from jungle_motion.errors import UserError
from jungle_motion.events import Answered, Connected, ControllerEvent, Named
from jungle_motion.language import Phrase, Words, _
from jungle_motion.play.feedback.news import News
from jungle_motion.play.feedback.seat_statuses import Prompter, SeatStatuses
from jungle_motion.play.handicaps.corrections import correct_levels
from jungle_motion.play.match.freezes import Freeze
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import second_hands, set_up
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import all_modes, cup, mode_named
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.mode import Mode, Occasion, Result
from jungle_motion.play.party.memory import Memory
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.reception import Reception
from jungle_motion.play.party.returning import recognise_entrants, recognise_hands, seat_again
from jungle_motion.play.records import left_games
from jungle_motion.play.records.keeper import RecordKeeper
from jungle_motion.play.records.scoreboard import Scoreboard
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store


class Evening:
    """Each frame: go through all that `listen` yields, then `update`, and then `show_seats`."""

    def __init__(
        self, hub: Hub, party: Party, store: Store, tell: Callable[[Words], object]
    ) -> None:
        """`tell` gets the lines that the players should read."""
        self.party = party
        self.scoreboard = Scoreboard()
        self.library = Library()
        self.match: Match | None = None
        self.reception = Reception(party, store, lambda: self.match, self.refuse)
        self.practice: LiveGame | None = None  # a game that does not count, run by its scene
        self.soloist: Player | None = None  # whose turn it is, in a mode for one
        self._hub, self.store, self._tell = hub, store, tell
        self.news: deque[News] = deque()  # The screen takes these as it finds room.
        self._record_keeper: RecordKeeper | None = None
        self._statuses = SeatStatuses(party, self.reception.questions)
        self._memory = Memory(party, store)
        self._now = 0.0
        self._search_held = False
        if (named := store.settings.mode) not in all_modes():
            line = _("The settings name a mode, “{name}”, that is not one of: {modes}.")
            tell(line.format(name=named, modes=", ".join(all_modes())))

    def open(self) -> bool:
        """Returns whether an evening that was cut short goes on. A demo or a replay needs none."""
        party, held = self.party, self.store.cup
        goes_on = self._memory.bring_back()
        owners = list(recognise_entrants(party, held)) if held else []
        if game := self.saved_game():
            owners += recognise_hands(party, game.setup).values()
        if not goes_on:
            self._memory.forget_all_but(owners)
        self.mode.take_up(self.store, party)
        return goes_on

    def close(self) -> None:
        """In the middle of a game, this is no more than a crash, and everyone keeps their seat."""
        self._memory.keep(ended=not self.match)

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
                self.reception.take_name(event.controller, event.name)
            elif isinstance(event, Answered):
                self.reception.take_choice(event.controller, event.choice)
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
        self.reception.update()
        if self.store.cup:
            standings.follow_names(self.store.cup, self.party)
        self._memory.keep()
        self._hub.search(self._wants_controllers() and not self._search_held)
        self._search_held = False

    def show_seats(self, prompt: Prompter) -> None:
        self._hub.show_seats(self._statuses.at(self._now, self.match or self.practice, prompt))

    def refuse(self, controller: str, why: Phrase) -> None:
        """On the screen that this controller's holder is looking at."""
        device = self.party.connected.get(controller)
        if device and device.has_screen:
            self._statuses.notify(controller, why, self._now)
        else:
            self._tell(why)

    def is_spare(self, device: Device) -> bool:
        """Whether it has neither a seat nor a hand."""
        party = self.party
        if self.match:
            in_use = bool(self.match.hands_of(device.controller))
        else:
            in_use = device in second_hands(party, party.playing, self.store.settings).values()
        return not in_use and not party.holding(device.controller)

    def remove_person(self, person: Person) -> None:
        """Their name goes from everywhere that the game has put it."""
        self.library.forget(person.key)
        self.reception.forget(person)
        self.news.clear()
        self.store.save()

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
        if game := self.game_to_finish():
            with suppress(UserError):  # A damaged recording must not hold the cup up.
                return self.resume(game)
        players = [self.next_soloist] if self.mode.solo else self.party.playing
        occasion = Occasion(players, self.store.settings, round, self.store.cup)
        return self.begin(set_up(self.party, occasion, secrets.randbelow(10**9)))

    def game_to_finish(self) -> Recording | None:
        """One that tonight's mode resumes in place of dealing anew. This reads the disk."""
        return left_games.cups_game(self.library, self.store) if self.mode is cup.MODE else None

    def saved_game(self) -> Recording | None:
        """The one that can be resumed. This reads the disk."""
        game = self.library.interrupted()
        return game if game and game.setup.seed not in self.store.evening.counted else None

    def players_of(self, game: Recording) -> tuple[Words, ...]:
        people = recognise_hands(self.party, game.setup).values()
        return tuple(player.called for player in dict.fromkeys(people) if not player.is_bot)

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
        left_games.give_up_the_others(setup, self.party, self.store)
        for player in self.party.dealt(setup.seats):
            player.has_played = True
            if player in self.party.players and not player.is_bot:
                self.reception.stop_asking(player.controller)
                self.party.note_controller(player)
        self._memory.note_counted(setup.seed, False)
        self._memory.keep()
        self.store.save()
        recorder = self.library.record(setup, history, self._tell)
        mode = mode_named(setup.mode)
        game = Game(setup, recorder, history, mode.reflexes(setup))
        match = self.match = Match(game, self.party, self._now)
        match.undoable = not mode.solo  # It would rub a foul out of a record.
        for stale in [news for news in self.news if not news.level]:  # It would only puzzle now.
            self.news.remove(stale)
        self._record_keeper = RecordKeeper(game, self.party, self.store, self.news)
        for player in self.party.people:
            player.ready = False
        self.reception.questions.for_the_host.clear()
        return match

    def end_match(self) -> None:
        """One that is not over can be resumed from its recording."""
        if self.match:
            self.match.game.close()
        if self._record_keeper:
            self._record_keeper.close()
        self.match = self._record_keeper = None

    def absent_from(self, match: Match) -> list[Player]:
        """Those who played it, and whose controllers have gone since."""
        played = self.party.dealt(match.game.setup.seats)
        return [player for player in self.party.away if player in played]

    def _score(self, match: Match) -> None:
        referee = match.game.referee
        setup, mode = match.game.setup, mode_named(match.game.setup.mode)
        by_hand = self.party.by_hand(setup.seats)
        if not setup.options.pairs:  # A drill has no winner.
            self.scoreboard.add(setup.seats, by_hand, referee.ledger)
        levels = {player: player.profile.level for player in by_hand.values()}
        self.news.extend(correct_levels(match.game, by_hand, self.store.settings))
        for player in (player for player in levels if player.profile.level is not levels[player]):
            line = Phrase("New level: {level}", level=player.profile.level.called)
            self._statuses.notify(player.controller, line, self._now)
        self._memory.note_counted(setup.seed, True)
        mode.keep_score(self.store, Result(setup, referee.ledger, list(levels)))
        self.store.save()
