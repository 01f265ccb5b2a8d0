"""`EVENINGS=2000 uv run pytest -n0 tests/evenings` runs more of them."""

import os
import secrets
from random import Random

import pytest
from msgspec.structs import replace

from jungle_motion.play import dealer
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.modes import all_modes
from jungle_motion.play.modes.cup import standings
from jungle_motion.play.party.introductions import Introductions
from jungle_motion.play.party.kept_seats import KeptSeats
from jungle_motion.play.party.players import Party
from jungle_motion.play.party.reception import Reception
from jungle_motion.ui.overlays.front_door import FrontDoor
from tests.evenings.guests import Guests
from tests.evenings.house import House, begin_a_short_game

MODES = [*all_modes(), "cup", "cup"]
STEPS = 70


def spend_an_evening(seed, home, monkeypatch):
    dice, luck = Random(seed), Random(f"the game's {seed}")
    monkeypatch.setattr(secrets, "randbelow", luck.randrange)
    monkeypatch.setattr(Dealer, "begin", begin_a_short_game)
    monkeypatch.setattr(os, "fsync", lambda _file: None)
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    with House(home, MODES[seed % len(MODES)]) as house:
        guests = Guests(house, dice)
        try:
            guests.spend_an_evening(STEPS)
        finally:
            print(*guests.story, sep="\n")


@pytest.mark.parametrize("seed", range(int(os.environ.get("EVENINGS", len(MODES)))))
def test_nobody_loses_their_name_their_seat_or_their_game(seed, home, monkeypatch):
    spend_an_evening(seed, home, monkeypatch)


def a_newcomer_takes_an_absent_players_seat(patch):
    join = Party.join

    def evicting(party, device):
        if party.away:
            party.leave(party.away[0])
        return join(party, device)

    patch(Party, "join", evicting)


def a_spare_controller_takes_a_missing_hand(patch):
    arrive = Reception.arrive

    def taking(reception, controller, late=False):
        if not (awaited := reception.kept_seats.awaited):
            return arrive(reception, controller, late)
        return reception.kept_seats.ask_for_cards(controller, awaited[0])

    patch(Reception, "arrive", taking)
    patch(KeptSeats, "claim", lambda _seats, _controller, _player, give: give())


def a_typed_name_picks_that_person(patch):
    patch(Introductions, "_ask_if_they_are", Introductions._become)


def a_second_name_corrects_the_first(patch):
    def rename(introductions, player, name):
        introductions._store.people.rename(player.person, name)

    patch(Introductions, "_ask_about_a_new_name", rename)


def cup_points_go_with_an_animal(patch):
    with_entrants = standings.with_entrants

    def by_animal(cup, seats):
        ids = {entrant.animal: entrant.player for entrant in cup.entrants}
        return with_entrants(cup, [replace(s, player=ids.get(s.animal, s.player)) for s in seats])

    patch(standings, "with_entrants", by_animal)


def the_winners_give_up_their_seats(patch):
    offer = dealer.offer_seats
    patch(dealer, "offer_seats", lambda party, seats, ranking: offer(party, seats, ranking[::-1]))


def the_last_to_come_is_the_first_to_sit(patch):
    in_line = Party.next_in_line.fget
    patch(Party, "next_in_line", property(lambda party: in_line(party)[::-1]))


def anyone_in_the_queue_can_pause(patch):
    takes = FrontDoor._takes_from_the_queue

    def passing(door, player, intent, scene):
        return intent.name != "MENU" and takes(door, player, intent, scene)

    patch(FrontDoor, "_takes_from_the_queue", passing)


@pytest.mark.slow
@pytest.mark.parametrize(
    "bad_rule",
    [
        a_newcomer_takes_an_absent_players_seat,
        a_spare_controller_takes_a_missing_hand,
        a_typed_name_picks_that_person,
        a_second_name_corrects_the_first,
        cup_points_go_with_an_animal,
        the_winners_give_up_their_seats,
        the_last_to_come_is_the_first_to_sit,
        anyone_in_the_queue_can_pause,
    ],
)
def test_the_evenings_find_a_bad_rule_out(bad_rule, tmp_path, monkeypatch):
    bad_rule(monkeypatch.setattr)
    seeds = range(MODES.index("cup"), 2000, len(MODES) if "cup" in bad_rule.__name__ else 1)
    with pytest.raises(AssertionError) as found:
        for seed in seeds:
            monkeypatch.setenv("JUNGLE_MOTION_HOME", str(home := tmp_path / str(seed)))
            spend_an_evening(seed, home, monkeypatch)
    assert found.traceback[-1].path.name in ("promises.py", "queue_promises.py", "guests.py")
