"""Follows one game, enters it in its players' records, and tells when one is broken."""

from datetime import date
from functools import partial

from jungle_motion.play.feedback.news import FirstWin, News, RecordBroken
from jungle_motion.play.match.game import Game
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.records import left_games
from jungle_motion.play.records.house_records import FASTEST_GRAB, LONGEST_STREAK, MOST_WINS, Feat
from jungle_motion.play.records.own_play import duel_grabs, results, timed_grabs
from jungle_motion.play.records.rivalries import enter_rivalries
from jungle_motion.referee.calls import Verdict
from jungle_motion.referee.happenings import Called, Happening, Stream, TakenBack
from jungle_motion.rules.rulings import Outcome
from jungle_motion.storage.records import Record
from jungle_motion.storage.store import Store

SLOWEST_MS = 2000  # A match that went unseen for longer says nothing more about reflexes.


class RecordKeeper:
    def __init__(self, game: Game, party: Party, store: Store, stream: Stream) -> None:
        """A resumed game's earlier verdicts were entered when they fell."""
        self._game, self._store, self._stream = game, store, stream
        self._players = party.by_hand(game.setup.seats)
        self._latest: Verdict | None = None  # It is not entered until it cannot be taken back.
        self._fastest_before = {p: self._record(p).fastest_ms for p in self._players.values()}
        self._house_is_timed = bool(FASTEST_GRAB.holder(store))

    def hear(self, happening: Happening) -> None:
        if not isinstance(happening, Called | TakenBack):
            return
        losing = (player for player, won in self._results().items() if not won)
        left_games.note_who_is_losing(self._game.setup, losing, self._store)
        verdict, standing = happening.verdict, self._game.referee.ledger.verdicts
        if isinstance(happening, TakenBack) and verdict == self._latest:
            self._latest = None
        elif verdict in standing and verdict.outcome in (Outcome.WIN, Outcome.FOUL):
            number = standing.index(verdict)
            self._enter_latest()
            if self._enter_fastest(standing[:number]):
                self._store.save()
            self._latest = verdict
            self._stream.tell(*self._quick_grabs(standing[: number + 1]))

    def close(self) -> None:
        """The game is over, or has been left."""
        self._enter_latest()
        self._enter_fastest(self._game.referee.ledger.verdicts)
        if self._game.referee.over:
            self._enter_result()
        self._store.save()

    def _record(self, player: Player) -> Record:
        return self._store.records.of(player.person)

    def _enter_latest(self) -> None:
        if not (verdict := self._latest):
            return
        self._latest = None
        for grab in duel_grabs(verdict):
            if player := self._players.get(grab.hand):
                ms = min(round(1000 * grab.reaction), SLOWEST_MS)
                self._record(player).add_reaction(ms, date.today())
        is_their_own = verdict.hand not in verdict.stand_ins
        if verdict.mistaken and is_their_own and verdict.hand in self._players:
            self._record(self._players[verdict.hand]).add_confusion(*verdict.mistaken)

    def _enter_fastest(self, verdicts: tuple[Verdict, ...]) -> bool:
        """Afresh each time, as a guesser may be found out. Returns whether any has changed."""
        earlier = {player: self._record(player).fastest_ms for player in self._fastest_before}
        for player, fastest in self._fastest_before.items():
            self._record(player).fastest_ms = fastest
        for grab in timed_grabs(verdicts, self._players):
            if grabber := self._players.get(grab.hand):
                self._record(grabber).add_fastest(round(1000 * grab.reaction), date.today())
        return any(self._record(player).fastest_ms != best for player, best in earlier.items())

    def _quick_grabs(self, verdicts: tuple[Verdict, ...]) -> list[News]:
        """The last verdict has time for one celebration, so the quickest record-breaker gets it."""
        grabs = timed_grabs(verdicts, self._players, len(verdicts) - 1)
        for grab in sorted(grabs, key=lambda grab: grab.reaction):
            player, ms = self._players.get(grab.hand), round(1000 * grab.reaction)
            if not player:
                continue
            house = self._house_is_timed and self._takes_the_house(player, FASTEST_GRAB, ms)
            # Someone's very first game would break their record at every other duel.
            own = self._fastest_before[player] and self._betters_their_own(player, FASTEST_GRAB, ms)
            if house or own:
                record = partial(RecordBroken, player=player, verdict=verdicts[-1])
                return [record(feat=FASTEST_GRAB, value=ms, is_the_houses=house)]
        return []

    def _results(self) -> dict[Player, bool]:
        by_hand = results(self._game.setup, self._game.referee.ledger)
        return {player: by_hand[hand] for hand, player in self._players.items() if hand in by_hand}

    def _enter_result(self) -> None:
        left_games.note_the_end(self._game.setup, self._store)
        own = self._results()
        winners = [player for player, won in own.items() if won]
        self._stream.tell(*filter(None, (self._win(player, winners) for player in winners)))
        for player, won in own.items():
            self._record(player).add_game(won, date.today())
        enter_rivalries(self._store.records, self._players, self._game.referee.ledger.ranking, own)

    def _win(self, player: Player, winners: list[Player]) -> News | None:
        """What is remarkable about a win that is about to be entered."""
        record, broken = self._record(player), partial(RecordBroken, player=player)
        streak, wins, leader = record.streak + 1, record.wins + 1, MOST_WINS.holder(self._store)
        house = self._takes_the_house(player, LONGEST_STREAK, streak)
        if streak > 1 and (house or self._betters_their_own(player, LONGEST_STREAK, streak)):
            return broken(feat=LONGEST_STREAK, value=streak, is_the_houses=house)
        if leader and not player.is_guest and self._takes_the_lead(player, winners):
            return broken(feat=MOST_WINS, value=wins, is_the_houses=True)
        return FirstWin(player=player) if wins == 1 and not player.is_guest else None

    def _takes_the_lead(self, player: Player, winners: list[Player]) -> bool:
        """Whether they were level with the leaders in wins, none of whom shares this one."""
        store, own = self._store, self._record(player).wins
        rivals = {p: store.records.of(p).wins for p in store.people if p is not player.person}
        still_level = any(rivals.get(winner.person) == own for winner in winners)
        return own == max(rivals.values(), default=-1) and not still_level

    def _takes_the_house(self, player: Player, feat: Feat, value: int) -> bool:
        holder = feat.holder(self._store)
        return not player.is_guest and holder is not None and feat.beats(value, holder.best.value)

    def _betters_their_own(self, player: Player, feat: Feat, value: int) -> bool:
        best = feat.of(self._record(player))
        return best is not None and feat.beats(value, best.value)
