"""Seats a player opposite an honest twin, and plays an evening of short games."""

from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

from jungle_motion.devices import Device
from jungle_motion.events import Lost
from jungle_motion.play.game import Game
from jungle_motion.play.handicaps import learn
from jungle_motion.play.lineup import line_up
from jungle_motion.play.match import Match
from jungle_motion.play.mode import Occasion
from jungle_motion.play.party import Party
from jungle_motion.play.party_rules import party_game
from jungle_motion.rules.options import Pack
from jungle_motion.rules.rulings import Outcome
from jungle_motion.storage.people import People
from jungle_motion.storage.settings import Handicaps, Settings
from tests.cheating.people import Honest, Restless
from tests.cheating.strategies import ADAPTIVE

FRAME = 0.1
LONGEST = 3600.0  # A game that takes more seconds than this has not ended.


class Result(NamedTuple):
    ended: bool
    won: float
    twin_won: float
    fouls: int
    duels: int
    duels_won: int


def play_evening(kind: type[Honest], size: int, seeds: Sequence[int]) -> list[Result]:
    """The player is the host in every other evening. Any others at the table use buttons."""
    people = [Honest(f"other-{number}", swings=False) for number in range(size)]
    own = seeds[0] // len(seeds) % 2 * size // 2
    twin = (own + size // 2) % size
    people[own], people[twin] = (
        kind("player", kind.swings),
        Honest("twin", kind.swings and kind is not Restless),
    )
    connected = {person.device.controller: person.device for person in people}
    party = Party(People(), connected)
    for person in people:
        party.join(person.device)
    adaptive = kind in ADAPTIVE
    handicaps = Handicaps.ADAPTIVE if adaptive else Handicaps.BY_LEVEL
    settings = Settings(mode="custom", short_game=True, handicaps=handicaps)
    occasion = Occasion(party.players, settings)

    results = []
    for seed in seeds:
        connected |= {person.device.controller: person.device for person in people}
        setup = line_up(party, party.players, settings, seed)
        if kind is not Restless:  # A lively deal has the same duels, with less waiting between.
            setup = party_game(setup, occasion, (Pack.BASE,), 12 + 4 * size, "in out")
        match = Match(Game(setup), party, 0.0, adaptive)
        for hand, person in enumerate(people):
            person.sit_down(match, hand, seed)
        _play(match, people, connected)
        verdicts, ranking = match.game.referee.ledger.verdicts, match.table.ranking
        learn(party.players, match.sight.seats, verdicts, ranking)
        shares = [(hand in ranking[0]) / len(ranking[0]) for hand in (own, twin)]
        fouls = sum(v.outcome is Outcome.FOUL and v.hand == own for v in verdicts)
        duels = [v for v in verdicts if v.outcome is Outcome.WIN and own in (v.hand, *v.losers)]
        won = sum(duel.hand == own for duel in duels)
        results.append(Result(match.over, shares[0], shares[1], fouls, len(duels), won))
    return results


def _play(match: Match, people: Sequence[Honest], connected: dict[str, Device]) -> None:
    now = 0.0
    while not match.over and now < LONGEST:
        now = round(now + FRAME, 3)
        match.begin_frame(now)
        for person in people:
            name, grabbed_at = person.device.controller, person.grabbed_at
            for event in person.act(now):
                match.hear(event)
            if person.plugged_in:
                connected[name] = connected.get(name) or copy(person.device)
            elif connected.pop(name, None):
                match.hear(Lost(now, name))
            if person.grabbed_at != grabbed_at:
                for rival in (rival for rival in people if rival is not person):
                    rival.see_arm(person.grabbed_at)
        match.update()
        match.present(now)
        for person in people:
            person.watch(match.sight)
