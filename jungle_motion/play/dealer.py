"""Deals the evening's games, carries interrupted ones on, and counts each once."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from jungle_motion.animals import Animal
from jungle_motion.errors import UserError
from jungle_motion.gamekit.kind import game_named
from jungle_motion.language import Words
from jungle_motion.play.handicaps.corrections import correct_levels
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.lineup import set_up
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import all_modes, mode_named
from jungle_motion.play.modes.mode import Keeper, Lineup, Mode, Result
from jungle_motion.play.party.audience import pay_backers
from jungle_motion.play.party.memory import Memory
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.returning import recognise_hands, seat_again
from jungle_motion.play.party.rotation import Swap, offer_seats, take_seats, withdraw_the_offer
from jungle_motion.play.records import left_games
from jungle_motion.play.records.keeper import RecordKeeper
from jungle_motion.play.records.scoreboard import Scoreboard
from jungle_motion.play.records.titles import Title, titles_for
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import Library
from jungle_motion.recording.reader import Recording
from jungle_motion.referee.calls import AnyCall
from jungle_motion.referee.happenings import MatchBegan, Stream
from jungle_motion.referee.setup import Setup
from jungle_motion.storage.store import Store

K = TypeVar("K", bound=Keeper)


@dataclass
class Aftermath:
    """What came of the latest game. It lasts until the next is dealt."""

    titles: dict[Animal, Title] = field(default_factory=dict)
    played_as: dict[Player, Animal] = field(default_factory=dict)
    swaps: list[Swap] = field(default_factory=list)
    winnings: dict[Player, int] = field(default_factory=dict)  # of each who backed someone


class Dealer:
    def __init__(
        self, party: Party, store: Store, stream: Stream, tell: Callable[[Words], object]
    ) -> None:
        self.party, self.store = party, store
        self.scoreboard = Scoreboard()
        self.library = Library()
        self.memory = Memory(party, store)
        self.match: Match | None = None
        self.soloist: Player | None = None  # whose turn it is, in a mode for one
        self.aftermath = Aftermath()
        self.now = 0.0
        self._stream, self._tell = stream, tell
        self._keepers = {mode.keeper: mode.keeper(store, party) for mode in all_modes().values()}
        self._challenges: tuple[str, ...] = ()  # those of the games that have ended tonight
        self._record_keeper: RecordKeeper | None = None

    def open(self) -> bool:
        """Returns whether an evening that was cut short goes on. A demo or a replay needs none."""
        goes_on = self.memory.bring_back()
        owners = [player for keeper in self._keepers.values() for player in keeper.recognise()]
        if game := self.saved_game():
            owners += recognise_hands(self.party, game.setup).values()
        if not goes_on:
            self.memory.forget_all_but(owners)
        self.keeper(self.mode.keeper).seat_again()
        return goes_on

    def update(self) -> None:
        if self.match and self.match.over:
            self._score(self.match)
            self.end_match()
        for keeper in self._keepers.values():
            keeper.update()

    def change_seats(self) -> None:
        """Not during a lesson, whose players must keep theirs."""
        self.aftermath.swaps += take_seats(self.party)

    def keeper(self, kind: type[K]) -> K:
        keeper = self._keepers[kind]
        assert isinstance(keeper, kind)
        return keeper

    @property
    def mode(self) -> Mode:
        return mode_named(self.store.settings.mode)

    @property
    def can_deal(self) -> bool:
        return len(self.party.playing) >= self.mode.fewest and bool(self.party.people)

    @property
    def next_soloist(self) -> Player:
        """Whoever last played alone, if they are still here. Someone must be seated."""
        players = self.party.soloists or [p for p in self.party.players if not p.is_bot]
        return self.soloist if self.soloist and self.soloist in players else players[0]

    def deal(self, round: int = 0) -> Match:
        self.end_match()
        if game := self.game_to_finish():
            with suppress(UserError):  # A damaged recording must not hold the cup up.
                return self.resume(game)
        return self.begin(self.next_setup(round))

    def next_setup(self, round: int = 0) -> Setup:
        """For those who are seated now, with a new shuffle each time."""
        players = [self.next_soloist] if self.mode.solo else self.party.playing
        lineup = Lineup(players, self.store.settings, round, self.store.cup, self._challenges)
        return set_up(self.party, lineup, secrets.randbelow(10**9))

    def game_to_finish(self) -> Recording | None:
        """One of tonight's mode that was left after a verdict, and is not dealt anew."""
        seed = self.keeper(self.mode.keeper).unfinished
        games = self.library.games() if seed in self.store.evening.losing else ()
        return next((game for game in games if game.setup.seed == seed), None)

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
        party, store, mode = self.party, self.store, mode_named(setup.mode)
        self.keeper(mode.keeper).note_dealt(setup)
        still_on = {setup.seed, *(keeper.unfinished for keeper in self._keepers.values())}
        left_games.give_up_the_others(still_on, party, store)
        for player in party.dealt(setup.seats):
            player.has_played = True
            if party.has(player) and not player.is_bot:
                party.note_controller(player)
        for player in party.people:
            player.ready = False
        self.aftermath = Aftermath()
        withdraw_the_offer(party)
        self._stream.tell(MatchBegan(setup=setup))
        self.memory.note_counted(setup.seed, False)
        self.memory.keep()
        store.save()
        recorder = self.library.record(setup, history, self._tell)
        game = Game(setup, recorder, history, mode.reflexes(setup))
        match = self.match = Match(game, party, self.now)
        match.undoable = not mode.solo  # It would rub a foul out of a record.
        for player in party.by_hand(setup.seats).values() if mode.solo else ():
            match.best_score = store.records.score(player.person, mode.name) or 0
        self._record_keeper = RecordKeeper(game, party, store, self._stream)
        self._stream.listeners.append(self._record_keeper.hear)
        return match

    def end_match(self) -> None:
        """One that is not over can be resumed from its recording."""
        if self.match and self._record_keeper:
            self._stream.tell(*self.match.game.happened)
            self._stream.listeners.remove(self._record_keeper.hear)
            self.match.game.close()
            self._record_keeper.close()
            self._challenges += tuple(
                v.challenge for v in self.match.ledger.verdicts if v.challenge
            )
        self.match = self._record_keeper = None

    def absent_from(self, match: Match) -> list[Player]:
        """Those who played it, and whose controllers have gone since."""
        played = self.party.dealt(match.game.setup.seats)
        return [
            player
            for player in self.party.away
            if player in played and player in self.party.players
        ]

    def _score(self, match: Match) -> None:
        setup = match.game.setup
        by_hand = self.party.by_hand(setup.seats)
        if game_named(setup.game).has_a_winner:
            self.scoreboard.add(setup.seats, by_hand, match.ledger)
        self._stream.tell(*correct_levels(match.game, by_hand, self.store.settings))
        self.memory.note_counted(setup.seed, True)
        result = Result(setup, match.ledger, list(dict.fromkeys(by_hand.values())))
        self.keeper(mode_named(setup.mode).keeper).keep_score(result)
        self.aftermath.titles = titles_for(setup.seats, match.ledger.verdicts, match.ledger.ranking)
        self.aftermath.played_as = {p: setup.seats[hand].animal for hand, p in by_hand.items()}
        self.aftermath.winnings = pay_backers(self.party, setup, match.ledger.ranking)
        if not mode_named(setup.mode).solo:
            offer_seats(self.party, setup.seats, match.ledger.ranking)
        self.memory.keep()
        self.store.save()
