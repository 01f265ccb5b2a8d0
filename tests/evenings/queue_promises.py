"""What the game owes those who wait, checked after everything that anyone does."""

from typing import NamedTuple


class Line(NamedTuple):
    """People go by their ids."""

    seated: list
    waiting: list
    nicknames: dict
    fan_points: dict
    host: str | None
    connected: set
    paused: bool


class QueuePromises:
    def __init__(self, house):
        self._house, self._match = house, None
        self._losers, self._last_two, self._owed = {}, [], set()
        self._line = self._look()

    def check(self, press):
        before, ended = self._line, self._match if self._match and self._match.over else None
        after = self._line = self._look()
        self._check_the_room()
        self._check_the_order(before, after, press)
        self._check_who_got_up(before, after, ended)
        for id, points in before.fan_points.items():
            won = after.fan_points.get(id, points) - points
            assert won in ((0, 1, 3) if ended else (0,)), "fan points have moved"
            assert id in after.fan_points or not points, "fan points are lost"
        for id, nickname in before.nicknames.items():
            assert after.nicknames.get(id, nickname) == nickname, "a nickname has changed"
        if after.paused and not before.paused and before.connected == after.connected:
            self._check_the_pause(press)
        self._match = self._house.evening.match

    def after_a_restart(self, seats_are_kept):
        before, self._match = self._line, None
        after = self._line = self._look()
        if seats_are_kept:
            assert (after.seated, after.waiting) == (before.seated, before.waiting)
            assert (after.fan_points, after.host) == (before.fan_points, before.host)
            assert after.nicknames == before.nicknames

    def _look(self):
        party, match = self._house.party, self._house.evening.match
        everyone = party.everyone.values()
        return Line(
            [player.id for player in party.players if not player.is_bot],
            [player.id for player in party.queue],
            {p.id: p.nickname for p in everyone if p.nickname and p.is_guest},
            {player.id: player.fan_points for player in everyone if player.fan_points},
            party.host and party.host.id,
            set(party.connected),
            bool(match and match.paused),
        )

    def _check_the_room(self):
        house, party = self._house, self._house.party
        seated, queue = party.players, party.queue
        assert len(seated) <= 8 and len(queue) <= 8
        assert len({player.animal for player in seated}) == len(seated)
        assert len({player.label for player in (*seated, *queue)}) == len(seated) + len(queue)
        here = [player for player in queue if player.controller in party.connected]
        if here:
            assert len(seated) == 8 and not party.bots, "someone waits beside a seat to be had"
        for player in here:
            plays = house.evening.match and house.evening.match.hands_of(player.controller)
            if player.device.has_screen and not plays:
                page = house.page(player.controller)
                assert (page.place, page.animal) == (queue.index(player) + 1, None)

    def _check_the_order(self, before, after, press):
        stayed = [id for id in before.waiting if id in after.waiting]
        assert [id for id in after.waiting if id in stayed] == stayed, "the queue was shuffled"
        if before.waiting and len(after.waiting) > len(before.waiting):
            assert after.waiting[:-1] == before.waiting, f"someone pushed in: {press}"
        party = self._house.party
        for id in (id for id in before.waiting if id in after.seated):
            ahead = [
                other for other in before.waiting[: before.waiting.index(id)] if other in stayed
            ]
            passed = [
                other for other in ahead if party.everyone[other].controller in party.connected
            ]
            assert not passed, "someone who waited longer was passed over"

    def _check_who_got_up(self, before, after, ended):
        """From the end of a game to the next deal, two seats are owed to those who were waiting."""
        party, match = self._house.party, self._house.evening.match
        if ended and ended.game.setup.mode not in ("drill", "ladder"):
            seats, ranking = ended.game.setup.seats, ended.ledger.ranking
            places = {seats[hand].player: n for n, hands in enumerate(ranking) for hand in hands}
            losers = [
                id for id in before.seated if id in places and (places[id] or not ranking[1:])
            ]
            self._losers, self._owed = {id: places[id] for id in losers}, set(before.waiting)
            self._last_two = sorted(self._losers.values())[-2:]
        got_up = [id for id in before.seated if id in after.waiting]
        sat_down = {id for id in before.waiting if id in after.seated}
        assert len(got_up) <= len(sat_down & self._owed), "someone was sent to the queue for nobody"
        for id in got_up:
            assert self._losers.get(id) in self._last_two, "someone got up who was not last"
            self._last_two.remove(self._losers.pop(id))
        self._owed &= set(after.waiting)
        if ended and self._last_two:
            here = [id for id in self._owed if party.everyone[id].controller in party.connected]
            assert not here, "the last two have kept their seats"
        if match:
            self._owed = set()
        assert not got_up or before.connected != after.connected or after.host == before.host

    def _check_the_pause(self, press):
        party, match = self._house.party, self._house.evening.match
        waits = party.holding(press.controller) in party.queue
        is_watching = waits and not (match.hands_of(press.controller) or match.missing)
        assert not is_watching or party.is_host(press.controller), "the audience hid the cards"
