"""Whoever presses a button on a spare controller during a game has a seat in the next one."""

from collections import deque
from dataclasses import dataclass

from jungle_motion.devices import Device
from jungle_motion.events import Control
from jungle_motion.language import _
from jungle_motion.play.news import News
from jungle_motion.play.party import Party, Player
from jungle_motion.rules.options import MOST_HANDS
from jungle_motion.storage.people import Person

TO_CHOOSE = 5.0  # Between games, a latecomer is seated this long after their last press.
_FLIPS = (Control.FLIP, Control.FLIP_OR_GRAB)
_STEPS = {Control.GRAB: 1, Control.RIGHT: 1, Control.DOWN: 1, Control.LEFT: -1, Control.UP: -1}


@dataclass
class _Latecomer:
    guest: Player  # not yet at the table
    choice: Person | None  # None: they only want to watch
    pressed_at: float = 0.0
    news: News | None = None


class Latecomers:
    """They wait apart from the party, which must not change under a game."""

    def __init__(self, party: Party, news: deque[News]) -> None:
        self._party, self._news = party, news
        self._waiting: dict[str, _Latecomer] = {}

    def press(self, device: Device, control: Control, now: float) -> bool:
        """The first press joins, and others step through the names. Returns whether it joined."""
        late = self._waiting.get(device.controller)
        # A key beside a player's own is easily hit, so of a pair only the flip key joins.
        joins = not late and (control in _FLIPS or device.arrows)
        if joins:
            late = self._welcome(device)
        elif late and control in _STEPS:
            choices = self._choices(late)
            at = choices.index(late.choice) if late.choice in choices else 0
            late.choice = choices[(at + _STEPS[control]) % len(choices)]
        if late:
            late.pressed_at = now
            self._announce(late)
        return joins and late is not None

    def are_choosing(self, now: float) -> bool:
        return any(now < late.pressed_at + TO_CHOOSE for late in self._waiting.values())

    def take_seats(self) -> None:
        """Each takes the place of someone who has left, if there is one."""
        party, waiting, self._waiting = self._party, self._waiting, {}
        for controller, late in waiting.items():
            if not late.choice or controller not in party.connected or party.holding(controller):
                continue
            gone = [player for player in party.players if not party.is_present(player)]
            if gone:
                party.leave(party.playing_as(late.choice) or gone[0])
            if player := party.join(party.connected[controller]):
                if late.guest.animal in party.free_animals:
                    player.animal = late.guest.animal
                if late.choice in party.free_people(player):
                    party.introduce(player, late.choice)

    def _welcome(self, device: Device) -> _Latecomer | None:
        party = self._party
        coming = [late.guest.animal for late in self._waiting.values() if late.choice]
        staying = [p.animal for p in party.players if not p.is_bot and party.is_present(p)]
        if len(staying) + len(coming) >= MOST_HANDS:
            full = _("All eight seats are taken.")
            if all(news.detail != full for news in self._news):
                self._news.append(News("welcome", staying[0], _("Sorry!"), full))
            return None
        spare = [*party.free_animals, *(player.animal for player in reversed(party.players))]
        guest = Player(next(a for a in spare if a not in coming + staying), device)
        self._waiting[device.controller] = _Latecomer(guest, guest.person)
        return self._waiting[device.controller]

    def _choices(self, late: _Latecomer) -> list[Person | None]:
        taken = [other.choice for other in self._waiting.values() if other is not late]
        free = [person for person in self._party.free_people(late.guest) if person not in taken]
        free.sort(key=lambda person: person.profile.controller != late.guest.controller)
        return [late.guest.person, *free, None]

    def _announce(self, late: _Latecomer) -> None:
        guest, choice = late.guest, late.choice
        button = guest.device.buttons.grab or "▶"
        if not choice:
            title, detail = _("Just watching"), _("{button}: play in the next game")
        else:
            title = _("Welcome, {name}!").format(name=choice.label or guest.animal.label)
            detail = _("You are in the next game. {button}: change")
        animal = self._party.animal_for(guest, choice) if choice else guest.animal
        if late.news and late.news in self._news:
            self._news.remove(late.news)
        late.news = News("welcome", animal, title, detail.format(button=button))
        self._news.append(late.news)
