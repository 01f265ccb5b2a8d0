"""Who is playing at a seat: someone known, a guest, or a new name."""

from collections.abc import Callable, Collection
from functools import partial

from jungle_motion.animals import Animal
from jungle_motion.language import N_, _
from jungle_motion.play.party import Party, Player
from jungle_motion.storage.people import Person
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.menu import Row, cycled
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.page import Page
from jungle_motion.ui.sound.cues import Cue

_STEPS = {Intent.LEFT: -1, Intent.UP: -1, Intent.RIGHT: 1, Intent.DOWN: 1, Intent.NEXT: 1}


class NamePicker:
    """Nothing changes until a choice is taken. A choice of None is a new name."""

    def __init__(
        self,
        room: Room,
        party: Party,
        player: Player,
        ask_for_a_name: Callable[[], None],
        offered: Collection[Person | None] = (),
    ) -> None:
        self._room, self._party, self._player = room, party, player
        self._ask_for_a_name = ask_for_a_name
        self._guest = player.person if player.is_guest else Person()
        self._first = party.likely_person(player, offered) if player.is_guest else player.person
        self._choice: Person | None = self.choices[0]

    @property
    def choices(self) -> list[Person | None]:
        """The likeliest, then the guest, then the rest."""
        free = self._party.free_people(self._player)
        first = [person for person in free if person is self._first]
        return [*first, self._guest, *(person for person in free if person not in first), None]

    @property
    def choice(self) -> Person | None:
        """Someone else may have taken it meanwhile."""
        return self._choice if self._choice in self.choices else self._guest

    @property
    def animal(self) -> Animal:
        player, choice = self._player, self.choice
        return self._party.animal_for(player, choice) if choice else player.animal

    def press(self, intent: Intent) -> bool:
        """Returns whether a choice was taken. Back is the guest's one press."""
        if intent in _STEPS:
            self._choice = cycled(self.choices, self.choice, _STEPS[intent])
            self._room.speakers.play(Cue.MOVE)
        elif intent is Intent.CONFIRM:
            self.take(self.choice)
        elif intent is Intent.BACK:
            self.take(self._player.person)
        return intent in (Intent.CONFIRM, Intent.BACK)

    def take(self, choice: Person | None) -> None:
        room, player = self._room, self._player
        if choice:
            self._party.introduce(player, choice)
            room.speakers.play(Cue.JOIN, animal=player.animal)
        else:
            self._ask_for_a_name()


class NamePage(Page):
    """The same choices on a page, for the host."""

    def __init__(self, room: Room, party: Party, picker: NamePicker) -> None:
        super().__init__(room, party, N_("Who is playing?"))
        self._picker = picker

    def rows(self) -> list[Row]:
        return [Row(label_of(each), partial(self._take, each)) for each in self._picker.choices]

    def _take(self, choice: Person | None) -> None:
        self.room.back()
        self._picker.take(choice)


def label_of(choice: Person | None) -> str:
    return choice.label or _("Guest") if choice else _("New name…")
