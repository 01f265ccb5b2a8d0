"""The cup that is being played: its lots, its points and its end."""

import secrets
from random import Random

from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.twists import twists_for
from jungle_motion.play.modes.mode import Keeper, Result
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.returning import recognise_entrants
from jungle_motion.referee.setup import Setup
from jungle_motion.storage.cup import ABSENT, Cup

USUAL_GAMES = 4


def new_cup(players: int, seed: int, games: int = USUAL_GAMES) -> Cup:
    return Cup(tuple(Random(seed).sample(twists_for(players), games)))


class CupKeeper(Keeper):
    _drawn: Cup | None = None  # It is stored once its first game is asked for.

    @property
    def cup(self) -> Cup:
        return self.store.cup or self._drawn or self._draw(USUAL_GAMES)

    def start_afresh(self, games: int) -> None:
        self.put_away()
        self._draw(games)

    def enter(self) -> None:
        self.store.cup, self._drawn = self.cup, None

    def put_away(self) -> None:
        self.store.cup = self._drawn = None
        self.store.save()

    def forget_the_draw(self) -> None:
        """Its twists suit only the number of players that it was drawn for."""
        self._drawn = None

    def _draw(self, games: int) -> Cup:
        self._drawn = new_cup(len(self.party.playing), secrets.randbelow(10**9), games)
        return self._drawn

    def recognise(self) -> list[Player]:
        return recognise_entrants(self.party, self.store.cup) if self.store.cup else []

    def seat_again(self) -> None:
        """The bots of an unfinished cup come back to their seats."""
        for entrant in self.store.cup.entrants if self.store.cup else ():
            bot = self.party.everyone[entrant.player]
            if bot.is_bot and not bot.has_left and entrant.places[-1:] != [ABSENT]:
                self.party.seat(bot, bot.device)

    def note_dealt(self, setup: Setup) -> None:
        if self.store.cup and setup.round == self.store.cup.played:
            self.store.cup.dealt = setup.seed

    @property
    def unfinished(self) -> int | None:
        return self.store.cup.dealt if self.store.cup else None

    def keep_score(self, result: Result) -> None:
        """A game that is resumed after it was counted does not count twice."""
        setup, cup = result.setup, self.store.cup
        if cup and not cup.over and cup.played == setup.round:
            self.store.cup = standings.after_game(cup, setup.seats, result.ledger.ranking)

    def update(self) -> None:
        if self.store.cup:
            standings.follow_names(self.store.cup, self.party)
