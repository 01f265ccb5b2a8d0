"""A question for one controller, or for the host. Nothing changes hands without one."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from jungle_motion.animals import Animal
from jungle_motion.controllers.source import Asking, Choice
from jungle_motion.devices import MENU_KEYS
from jungle_motion.errors import UserError
from jungle_motion.language import Phrase, Words
from jungle_motion.levels import Level
from jungle_motion.play.party.players import Party, Player
from jungle_motion.storage.people import Person


class Refusal(UserError):
    def __init__(self, why: Phrase) -> None:
        super().__init__(str(why))
        self.why = why


@dataclass(eq=False)
class Answer:
    label: Words
    do: Callable[[], object] = lambda: None
    animal: Animal | None = None
    level: Level | None = None
    person: Person | None = None  # It is withdrawn if someone else turns out to be them.
    # No two are alike, so a tap that crosses a new question on the Wi-Fi cannot answer that one.
    number: int = field(default_factory=count().__next__)

    @classmethod
    def naming(cls, player: Player, do: Callable[[], object]) -> "Answer":
        label = Phrase("{animal} again", animal=player.called) if player.is_guest else player.called
        return cls(label, do, player.animal, person=player.person)

    @classmethod
    def refusing(cls, label: Phrase, why: Phrase) -> "Answer":
        def refuse() -> None:
            raise Refusal(why)

        return cls(label, refuse)


class Poll(NamedTuple):
    """Something to ask of a waiting phone. It is open for as long as its topic is on offer."""

    topic: Hashable
    title: Phrase  # in a menu
    text: Phrase
    answers: Callable[[], list[Answer]]


@dataclass(eq=False)
class Question:
    text: Phrase
    harmless: Answer  # This changes nothing. It is what Back takes.
    answers: list[Answer]
    chosen: Answer  # what flip takes
    stands: Callable[[], bool] = lambda: True  # Once this fails, it is dropped unanswered.
    readies: bool = False  # It is part of sitting down, so flip also says "ready".
    asker: str = ""  # the controller that waits for the host's answer
    is_a_poll: bool = False  # Nothing waits for its answer.

    @classmethod
    def of(cls, text: Phrase, harmless: Answer, *others: Answer) -> "Question":
        """Someone who only presses flip changes nothing."""
        return cls(text, harmless, [harmless, *others], harmless)

    @property
    def has_pictures(self) -> bool:
        """Whether its answers are the four levels, which show side by side."""
        return self.harmless.level is not None

    def step(self, by: int) -> None:
        self.chosen = self.answers[(self.answers.index(self.chosen) + by) % len(self.answers)]

    @property
    def asking(self) -> Asking:
        choices = tuple(Choice(a.number, a.label, a.animal, a.level) for a in self.answers)
        return Asking(self.text, choices, self.chosen.number)


class Questions:
    def __init__(self, party: Party) -> None:
        self._party = party
        self.own: dict[str, Question] = {}  # by controller
        self.for_the_host: list[Question] = []  # They follow the hat.

    def ask(self, player: Player, question: Question) -> None:
        """It stands for as long as they sit with this controller, and until they are dealt in."""
        controller, also = player.controller, question.stands
        question.stands = lambda: self._party.holding(controller) is player and also()
        self.own[controller] = question
        player.ready = False  # The game must not start under their hands.

    def ask_the_host(self, question: Question) -> None:
        """It takes the place of any earlier one from the same asker."""
        others = [other for other in self.for_the_host if other.asker != question.asker]
        self.for_the_host = [*others, question]

    @property
    def host(self) -> str:
        """The controller that answers for the host. Nobody agrees to their own request."""
        asker = self.for_the_host[0].asker if self.for_the_host else ""
        host = self._party.host_other_than(asker)
        return host.controller if host else MENU_KEYS

    def put_to(self, controller: str) -> Question | None:
        if self.for_the_host and controller in (self.host, MENU_KEYS):
            return self.for_the_host[0]
        return self.own.get(controller)

    def waits_for_the_host(self, controller: str) -> bool:
        return any(question.asker == controller for question in self.for_the_host)

    def take_back(self, asker: str) -> None:
        self._keep(lambda question: question.asker != asker)

    def close(self, question: Question) -> None:
        self._keep(lambda other: other is not question)

    def drop_stale(self) -> None:
        self._keep(lambda question: question.stands())

    def drop_all(self) -> None:
        self._keep(lambda _question: False)

    def withdraw(self, person: Person) -> None:
        for question in self.own.values():
            question.answers = [each for each in question.answers if each.person is not person]
            if question.chosen not in question.answers:
                question.chosen = question.harmless

    def _keep(self, wanted: Callable[[Question], bool]) -> None:
        self.own = {name: question for name, question in self.own.items() if wanted(question)}
        self.for_the_host = list(filter(wanted, self.for_the_host))
