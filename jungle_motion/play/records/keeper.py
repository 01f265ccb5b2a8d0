"""Follows one game, enters it in its players' records, and tells when one is broken."""

from collections import deque
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from jungle_motion.language import _
from jungle_motion.play.feedback.news import News
from jungle_motion.play.match.game import Game
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.records import left_games
from jungle_motion.play.records.house_records import FASTEST_GRAB, LONGEST_STREAK, MOST_WINS, Feat
from jungle_motion.play.records.own_play import duel_grabs, results, timed_grabs
from jungle_motion.referee.calls import Verdict
from jungle_motion.rules.cards import Plain
from jungle_motion.rules.rulings import Reason
from jungle_motion.rules.table import Table
from jungle_motion.storage.records import Record
from jungle_motion.storage.store import Store

SLOWEST_MS = 2000  # A match that went unseen for longer says nothing more about reflexes.


class _Latest(NamedTuple):
    """The verdict that the host could still take back, which is not entered until they cannot."""

    verdict: Verdict
    table: Table  # as it judged it
    news: list[News]


class RecordKeeper:
    def __init__(self, game: Game, party: Party, store: Store, news: deque[News]) -> None:
        self._game, self._store, self._news = game, store, news
        self._players = party.by_hand(game.setup.seats)
        self._latest: _Latest | None = None
        # A resumed game's earlier verdicts were entered when they fell.
        self._seen = game.referee.ledger.verdicts
        self._fastest_before = {p: self._record(p).fastest_ms for p in self._players.values()}
        self._house_is_timed = bool(FASTEST_GRAB.holder(store))

    def follow(self) -> None:
        ledger = self._game.referee.ledger
        if ledger.verdicts is self._seen:
            return
        seen, self._seen = self._seen, ledger.verdicts
        losing = (player for player, won in self._results().items() if not won)
        left_games.note_who_is_losing(self._game.setup, losing, self._store)
        if self._latest and self._latest.verdict not in ledger.verdicts:
            for news in self._latest.news:
                with suppress(ValueError):  # It has been shown already.
                    self._news.remove(news)
            self._latest = None
        before = ledger.before_verdict
        if before and (verdict := ledger.verdicts[len(before.verdicts)]) not in seen:
            self._enter_latest()
            if self._enter_fastest(before.verdicts):
                self._store.save()
            self._latest = _Latest(verdict, before.table, self._quick_grabs(len(before.verdicts)))
            self._news.extend(self._latest.news)

    def close(self) -> None:
        """The game is over, or has been left."""
        self.follow()
        self._enter_latest()
        self._enter_fastest(self._seen)
        if self._game.referee.over:
            self._enter_result()
        self._store.save()

    def _record(self, player: Player) -> Record:
        return self._store.records.of(player.person)

    def _enter_latest(self) -> None:
        if not self._latest:
            return
        (verdict, table, _news), self._latest = self._latest, None
        for grab in duel_grabs(verdict):
            if player := self._players.get(grab.hand):
                ms = min(round(1000 * grab.reaction), SLOWEST_MS)
                self._record(player).add_reaction(ms, date.today())
        fooled = verdict.reason is Reason.LOOK_ALIKE and verdict.hand not in verdict.stand_ins
        if fooled and verdict.hand in self._players:
            tops = [table.showing.tops[pile] for pile in verdict.apply(table).evidence]
            match tops:
                case [Plain(symbol=own), Plain(symbol=other)]:
                    self._record(self._players[verdict.hand]).add_confusion(own, other)

    def _enter_fastest(self, verdicts: tuple[Verdict, ...]) -> bool:
        """Afresh each time, as a guesser may be found out. Returns whether any has changed."""
        earlier = {player: self._record(player).fastest_ms for player in self._fastest_before}
        for player, fastest in self._fastest_before.items():
            self._record(player).fastest_ms = fastest
        for grab in timed_grabs(verdicts, self._players):
            if grabber := self._players.get(grab.hand):
                self._record(grabber).add_fastest(round(1000 * grab.reaction), date.today())
        return any(self._record(player).fastest_ms != best for player, best in earlier.items())

    def _quick_grabs(self, number: int) -> list[News]:
        """A verdict has time for one celebration, so the quickest record-breaker gets it."""
        grabs = timed_grabs(self._seen, self._players, number)
        for grab in sorted(grabs, key=lambda grab: grab.reaction):
            player, ms = self._players.get(grab.hand), round(1000 * grab.reaction)
            if not player:
                continue
            detail = _("{name} grabs in {ms} ms").format(name=player.label, ms=ms)
            if self._house_is_timed and self._takes_the_house(player, FASTEST_GRAB, ms):
                return [News("house record", player.animal, _("House record!"), detail)]
            # Someone's very first game would break their record at every other duel.
            if self._fastest_before[player] and self._betters_their_own(player, FASTEST_GRAB, ms):
                return [News("personal best", player.animal, _("Personal best!"), detail)]
        return []

    def _results(self) -> dict[Player, bool]:
        by_hand = results(self._game.setup, self._game.referee.ledger)
        return {player: by_hand[hand] for hand, player in self._players.items() if hand in by_hand}

    def _enter_result(self) -> None:
        left_games.note_the_end(self._game.setup, self._store)
        own = self._results()
        winners = [player for player, won in own.items() if won]
        self._news.extend(filter(None, (self._win(player, winners) for player in winners)))
        for player, won in own.items():
            self._record(player).add_game(won, date.today())

    def _win(self, player: Player, winners: list[Player]) -> News | None:
        """What is remarkable about a win that is about to be entered."""
        record, animal, name = self._record(player), player.animal, player.label
        streak, wins, leader = record.streak + 1, record.wins + 1, MOST_WINS.holder(self._store)
        in_a_row = _("{name} wins {count} in a row").format(name=name, count=streak)
        if streak > 1 and self._takes_the_house(player, LONGEST_STREAK, streak):
            return News("house record", animal, _("House record!"), in_a_row)
        if streak > 1 and self._betters_their_own(player, LONGEST_STREAK, streak):
            return News("personal best", animal, _("Personal best!"), in_a_row)
        if leader and not player.is_guest and self._takes_the_lead(player, winners):
            detail = _("{name} has the most wins: {count}").format(name=name, count=wins)
            return News("house record", animal, _("House record!"), detail)
        if wins == 1 and not player.is_guest:
            detail = _("Well played, {name}").format(name=name)
            return News("personal best", animal, _("A first win!"), detail)
        return None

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
