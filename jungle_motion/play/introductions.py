"""A player types their name, on the screen or on their phone."""

from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.play.party import Party, Player
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store


def take_name(party: Party, store: Store, player: Player, typed: str) -> None:
    """A known name picks that person. Raises UserError if they are here, or if it is empty."""
    person = store.people.called(typed)
    if person and person not in party.free_people(player):
        line = _("{name} is already playing. Add an initial to tell you apart.")
        raise UserError(line.format(name=person.label))
    person = person or store.add_person(typed, player.person if player.is_guest else None)
    party.introduce(player, person)
    store.save()


class SentNames:
    """Those that phones send. A second one corrects the first, until its owner has played."""

    def __init__(self, party: Party, store: Store) -> None:
        self._party, self._store = party, store
        self._added_from: dict[str, Person] = {}  # by controller

    def take(self, player: Player, typed: str) -> None:
        """Raises UserError, like `take_name`."""
        person, store = player.person, self._store
        known = store.people.called(typed)
        just_added = self._added_from.get(player.controller) is person
        if just_added and not store.records.of(person).games and known in (None, person):
            store.people.rename(person, typed)
            store.save()
            return
        take_name(self._party, store, player, typed)
        if not known:
            self._added_from[player.controller] = player.person
