"""Keeps the party in evening.json, so that a crash costs nobody their seat or their level."""

from collections.abc import Collection
from datetime import datetime, timedelta

import msgspec
from msgspec.structs import replace

from jungle_motion.play.party.players import Party, Player
from jungle_motion.storage.evening import SavedPlayer
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store

TONIGHT = timedelta(hours=8)  # Seats are kept for this long after the last change.
MOST_COUNTED = 100


class Memory:
    def __init__(self, party: Party, store: Store) -> None:
        self._party, self._store = party, store
        self._kept: bytes | None = None  # None until the last evening has been read

    def bring_back(self) -> bool:
        """Everyone is remembered. Returns whether it was cut short, and they have their seats."""
        party, evening = self._party, self._store.evening
        # A computer with no clock of its own can wake in the past.
        is_tonight = bool(evening.changed and abs(_now() - evening.changed) < TONIGHT)
        goes_on = is_tonight and not evening.ended
        arrivals = {}
        for saved in evening.players:
            person = party.known.get(saved.person) or self._unnamed(saved)
            player = Player(saved.animal, saved.device, person, saved.is_bot, id=saved.id)
            party.everyone[player.id] = player
            player.nickname = saved.nickname
            if is_tonight:
                player.form = saved.form
            if goes_on:
                player.backing, player.fan_points = saved.backing, saved.fan_points
            if goes_on and saved.arrival is not None:
                if saved.waits:
                    party.restore_to_the_queue(player)
                else:
                    party.seat(player, saved.device)
                arrivals[player], player.sitting_out = saved.arrival, saved.sitting_out
                player.games_in_a_row = saved.games_in_a_row
                player.turn_to_get_up = saved.turn_to_get_up
                player.is_offered_a_seat = saved.is_offered_a_seat
            player.has_played, player.has_left = saved.has_played, saved.has_left and goes_on
            player.needs_a_level = saved.needs_a_level
        party.arrivals.sort(key=lambda player: arrivals.get(player, 0))
        self._kept = msgspec.json.encode([self._players(), not goes_on])
        return goes_on

    def forget_all_but(self, needed: Collection[Player]) -> None:
        """A guest outlasts an evening only while points or a saved game are theirs."""
        self._party.everyone = {player.id: player for player in (*needed, *self._party.arrivals)}

    def note_counted(self, seed: int, counted: bool) -> None:
        evening = self._store.evening
        others = [other for other in evening.counted if other != seed][-MOST_COUNTED:]
        evening.counted = [*others, seed] if counted else others

    def keep(self, ended: bool = False) -> None:
        """Saves, if anything has changed."""
        if self._kept is None:
            return
        store, players = self._store, self._players()
        ended = ended or not self._party.arrivals
        if (state := msgspec.json.encode([players, ended])) != self._kept:
            self._kept = state
            store.evening = replace(store.evening, changed=_now(), ended=ended, players=players)
            store.save()

    def _players(self) -> list[SavedPlayer]:
        """Those with seats come first, and then the queue, each in its order."""
        party = self._party
        everyone = dict.fromkeys((*party.players, *party.queue, *party.everyone.values()))
        return [self._saved(player) for player in everyone]

    def _saved(self, player: Player) -> SavedPlayer:
        arrivals, person = self._party.arrivals, player.person
        return SavedPlayer(
            player.id,
            player.animal,
            player.device,
            player.profile.level,
            person.key,
            arrival=arrivals.index(player) if player in arrivals else None,
            waits=player in self._party.queue,
            is_bot=player.is_bot,
            sitting_out=player.sitting_out,
            needs_a_level=player.needs_a_level,
            has_played=player.has_played,
            has_left=player.has_left,
            form=player.form,
            games_in_a_row=player.games_in_a_row,
            turn_to_get_up=player.turn_to_get_up,
            is_offered_a_seat=player.is_offered_a_seat,
            backing=player.backing,
            fan_points=player.fan_points,
            nickname=player.nickname,
            controller=player.profile.controller,
            sensitivities=person.sensitivities if player.is_guest else {},
            record=self._store.records.of(person) if player.is_guest else None,
        )

    def _unnamed(self, saved: SavedPlayer) -> Person:
        person = Person(sensitivities=saved.sensitivities)
        person.profile.level, person.profile.controller = saved.level, saved.controller
        if saved.record:
            self._store.records.restore(person, saved.record)
        return person


def _now() -> datetime:
    return datetime.now().astimezone()
