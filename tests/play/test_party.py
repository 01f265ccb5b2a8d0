from jungle_motion.animals import Animal
from jungle_motion.controllers.wiimote.protocol.devices import nunchuk, remote
from jungle_motion.devices import Device
from jungle_motion.levels import Level
from jungle_motion.play.match.attendance import Attendance
from jungle_motion.play.match.lineup import line_up
from jungle_motion.play.party.players import Party
from jungle_motion.storage.people import People
from jungle_motion.storage.profiles import Profile
from jungle_motion.storage.settings import Settings

DEVICES = {
    device.controller: device
    for device in (Device("keys", "keys"), remote("a"), nunchuk("a"), remote("b"), nunchuk("b"))
}


def party_of(*controllers):
    party = Party(People(), dict(DEVICES))
    for controller in controllers:
        party.join(DEVICES[controller])
    return party


def sofa(party):
    return [player.controller for player in party.players]


def test_two_on_one_cable_stay_side_by_side_however_they_move():
    party = party_of("a", "b", "keys", "a/nunchuk")
    assert sofa(party) == ["a", "a/nunchuk", "b", "keys"]
    party.move(party.holding("a"), 1)
    assert sofa(party) == ["a/nunchuk", "a", "b", "keys"]
    party.move(party.holding("a"), 1)
    assert sofa(party) == ["b", "a/nunchuk", "a", "keys"]
    party.move(party.holding("keys"), -1)
    assert sofa(party) == ["b", "keys", "a/nunchuk", "a"]


def test_the_hosts_hat_goes_to_the_first_remote_and_passes_on_when_it_is_lost():
    party = party_of("keys", "b", "a")
    assert party.host.controller == "b"
    del party.connected["b"]
    assert party.host.controller == "a"


def test_a_sensitivity_follows_the_person_for_one_kind_of_controller():
    party = party_of("a", "b", "b/nunchuk")
    lea, usual = party.known.add("Léa"), party.players[0].threshold
    party.introduce(party.holding("a"), lea)
    party.holding("a").adjust(threshold_g=0.9)
    party.change_animal(party.holding("a"), 1)
    thresholds = []
    for controller in ("b", "b/nunchuk"):
        party.hand_on(party.holding(controller), party.playing_as(lea))
        seats = line_up(party, party.playing, Settings(), seed=1).seats
        thresholds += [seat.threshold for seat in seats if seat.name == "Léa"]
    assert thresholds == [0.9, usual]


def test_a_guest_inherits_nothing_from_the_seat_the_animal_or_the_last_guest():
    party = party_of("a")
    for person in (party.known.add("Léa"), party.players[0].person):
        player = party.players[0]
        party.introduce(player, person)
        player.profile.level, player.profile.reaction_ms = Level.CUB, 1200
        player.adjust(threshold_g=0.9)
        party.leave(player)
        guest = party.join(DEVICES["a"])
        assert guest.animal is player.animal
        assert (guest.profile, guest.person.sensitivities) == (Profile(), {})


def test_a_favourite_animal_is_taken_from_a_guest_but_not_from_its_first_fan():
    party = party_of("keys", "a", "b")
    fans = [party.known.add(name) for name in ("Léa", "Tom")]
    for controller, fan in zip("ab", fans, strict=True):
        fan.profile.animal = Animal.MONKEY
        party.introduce(party.holding(controller), fan)
    assert [p.animal for p in party.players] == [Animal.TIGER, Animal.MONKEY, Animal.ELEPHANT]
    assert fans[1].favourite is Animal.MONKEY


def test_with_two_hands_each_plays_their_own_nunchuk():
    party = party_of("a", "b/nunchuk")
    setup = line_up(party, party.playing, Settings(mode="classic", two_hands=True), seed=1)
    assert [seat.controller for seat in setup.seats] == ["a", "b/nunchuk", "a/nunchuk", "b"]


def test_a_lighter_swing_for_a_second_hand_is_kept_for_its_own_kind_of_controller():
    party = party_of("a", "b")
    player, usual = party.players[0], party.players[0].threshold
    setup = line_up(party, party.playing, Settings(mode="classic", two_hands=True), seed=1)
    Attendance(party, setup.seats).lighten(2, 0.9)
    assert (player.threshold, player.threshold_with(DEVICES["a/nunchuk"])) == (usual, 0.9)
