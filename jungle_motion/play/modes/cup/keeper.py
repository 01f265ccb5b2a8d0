"""The cup that is being played: its lots, its votes, its points and its end."""

import secrets
from functools import partial
from random import Random

from msgspec import UNSET

from jungle_motion.language import Phrase
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.modes.cup.twists import twist_named, twists_for
from jungle_motion.play.modes.mode import Keeper, Result
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.questions import Answer, Poll
from jungle_motion.play.party.returning import recognise_entrants
from jungle_motion.referee.setup import Setup
from jungle_motion.storage.cup import ABSENT, Ballot, Cup

USUAL_GAMES = 4
ON_THE_BALLOT = 3  # twists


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
        self._open_the_vote(self._drawn, 0)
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
            self._open_the_vote(self.store.cup, setup.round + 1)

    def _open_the_vote(self, cup: Cup, game: int) -> None:
        """It is between the twist that was drawn and others that this cup does not have."""
        if game >= len(cup.twists):
            cup.ballot = UNSET
        elif not cup.ballot or cup.ballot.game != game:
            others = [
                name for name in twists_for(len(self.party.playing)) if name not in cup.twists
            ]
            Random(str(cup.twists) + str(game)).shuffle(others)
            cup.ballot = Ballot(game, (cup.twists[game], *others)[:ON_THE_BALLOT])

    def poll(self, voter: Player) -> Poll | None:
        cup = self.store.cup or self._drawn
        if not (cup and (ballot := cup.ballot)) or voter.id in ballot.votes:
            return None

        def answers() -> list[Answer]:
            titles = {name: Phrase(twist_named(name).title) for name in ballot.twists}
            return [
                Answer(title, partial(self._vote, voter, name)) for name, title in titles.items()
            ]

        text = Phrase("Which twist for game {number}?", number=str(ballot.game + 1))
        return Poll((ballot.game, ballot.twists), Phrase("Vote on the twist"), text, answers)

    def _vote(self, voter: Player, twist: str) -> None:
        cup = self.cup
        if ballot := cup.ballot:
            ballot.votes[voter.id] = twist
            leader = max(ballot.twists, key=ballot.count)
            cup.twists = tuple(leader if n == ballot.game else t for n, t in enumerate(cup.twists))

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
