"""Everyone who has played here, beside their records. The host adds, renames and removes them."""

from functools import partial

from pygame import FRect

from jungle_motion.animals import Animal
from jungle_motion.controllers.keyboard import Keyboard
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.language import N_, _
from jungle_motion.levels import Level
from jungle_motion.play.evening import Evening
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row, cycled
from jungle_motion.ui.menus.page import Page
from jungle_motion.ui.people.name_entry import NameEntry
from jungle_motion.ui.people.record_sheets import animal_of, draw_house_sheet, draw_personal_sheet
from jungle_motion.ui.sound.cues import Cue

_WIDEST, _GUTTER = 1720, 80


class _SheetPage(Page):
    """A menu on the left, and a sheet of records on the right."""

    menu_width = 440
    store: Store

    @property
    def person(self) -> Person | None:
        """Whose sheet shows, if not the house's."""
        return None

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        area = box((min(area.width, _WIDEST), area.height + 16), area.midbottom, "midbottom")
        menu = FRect(area.left + 30, area.top + 16, self.menu_width, area.height - 16)
        sheet = box((area.right - menu.right - _GUTTER, area.h), area.topright, "topright")
        if self.person:
            draw_personal_sheet(canvas, sheet, self.store, self.person)
        else:
            draw_house_sheet(canvas, sheet, self.store)
        self.menu.draw(canvas, menu)


class PeoplePage(_SheetPage):
    def __init__(self, app: App, evening: Evening, keyboard: Keyboard) -> None:
        super().__init__(app, evening.party, N_("People and records"))
        self.store, self._evening, self._keyboard = evening.store, evening, keyboard

    @property
    def person(self) -> Person | None:
        people, number = list(self.store.people), self.menu.cursor - 1
        return people[number] if 0 <= number < len(people) else None

    def rows(self) -> list[Row]:
        people = [Row(person.label, partial(self._open, person)) for person in self.store.people]
        return [Row(_("House records")), *people, Row(_("New name…"), self._ask_for_a_name)]

    def _ask_for_a_name(self) -> None:
        self.app.open(NameEntry(self.app, self.party, self._keyboard, Animal.MONKEY, self._add))

    def _open(self, person: Person) -> None:
        self.app.open(PersonPage(self.app, self._evening, self._keyboard, person))

    def _add(self, typed: str) -> None:
        store = self.store
        person = store.add_person(typed)
        store.save()
        self.menu.move_to(list(store.people).index(person) + 1)


class PersonPage(_SheetPage):
    def __init__(self, app: App, evening: Evening, keyboard: Keyboard, person: Person) -> None:
        super().__init__(app, evening.party, "")
        self.store, self._evening = evening.store, evening
        self._keyboard, self._person = keyboard, person

    @property
    def person(self) -> Person:
        return self._person

    @property
    def heading(self) -> str:
        return self._person.label

    def rows(self) -> list[Row]:
        person = self._person
        return [
            Row(_("Rename"), self._rename),
            Row(_("Level"), None, self._change_level, person.profile.level.label),
            Row(_("Animal"), None, self._change_animal, animal_of(person).label),
            Row(_("Remove"), self._remove, long_press=True),
        ]

    def _rename(self) -> None:
        app, person = self.app, self._person
        rename = partial(self.store.people.rename, person)
        animal = animal_of(person)
        app.open(NameEntry(app, self.party, self._keyboard, animal, rename, name=person.name))

    def _change_level(self, step: int) -> None:
        self._person.set_level(cycled(list(Level), self._person.profile.level, step))

    def _change_animal(self, step: int) -> None:
        self._person.profile.animal = cycled(list(Animal), animal_of(self._person), step)

    def _remove(self) -> None:
        self._evening.remove_person(self._person)
        self.app.speakers.play(Cue.LEAVE)
        self.app.back()
