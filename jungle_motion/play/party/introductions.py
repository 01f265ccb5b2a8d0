"""A seated player gives a name, or hands their controller on to someone else.

Throughout, `hands_on` tells the two apart. A guest who gives their name stays the same player, with
what they have won. Whoever is handed a controller is another player, and inherits nothing.
A phone has one field for both, so there it is None, and a guest with something to lose is asked.
"""

from collections.abc import Callable
from functools import partial

from jungle_motion.language import N_, Phrase
from jungle_motion.names import same_name, short_name, tidy_name
from jungle_motion.play.party.kept_seats import KeptSeats
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.questions import Answer, Question, Questions, Refusal
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store

WHO_IS_PLAYING = Phrase("Who is playing?")
_NOT_IN_A_GAME = Phrase("That has to wait until this game is over.")
_IS_HERE = N_("{name} is already playing. Add an initial to tell you apart.")


class Introductions:
    def __init__(self, party: Party, store: Store, questions: Questions, kept: KeptSeats) -> None:
        self._party, self._store, self._questions, self._kept = party, store, questions, kept
        self.spell: Callable[[Player, bool], object] | None = None  # opens the TV's letter grid

    def known_names(self, holder: Player, hands_on: bool = False) -> list[Answer]:
        """Whom they could be: anyone with a name or a game behind them, who is not here."""
        party = self._party
        guests = [
            p.person for p in party.everyone.values() if p.is_guest and p.has_something_to_lose
        ]
        answers = []
        for person in (*party.known, *guests):
            player = party.playing_as(person)
            become = partial(self._become, holder, person, hands_on)
            if not player:
                answers.append(Answer(person.label, become, person.favourite, person=person))
            elif not party.is_present(player) and player is not holder:
                answers.append(Answer.naming(player, become))
        return answers

    def new_name(self, player: Player, hands_on: bool = False) -> list[Answer]:
        spell = self.spell
        return [Answer(Phrase("New name…"), partial(spell, player, hands_on))] if spell else []

    def ask_who(self, player: Player, hands_on: bool, on_the_tv: bool) -> None:
        """Only on the TV is there a letter grid. A phone has a keyboard of its own."""
        known = self.known_names(player, hands_on)
        new = self.new_name(player, hands_on) if on_the_tv else []
        if hands_on:
            known.insert(0, Answer(Phrase("A new guest"), partial(self._hand_on_to_new, player)))
        if known:
            animal = self._party.shown_as(player)
            stay = Answer(Phrase("Still {name}", name=player.called), animal=animal)
            self._questions.ask(player, Question.of(WHO_IS_PLAYING, stay, *known, *new))
        elif new:
            new[0].do()

    def type_name(self, player: Player, typed: str, hands_on: bool | None = False) -> None:
        """Raises Refusal."""
        store, name = self._store, tidy_name(typed)
        if not name:
            raise Refusal(Phrase("A name needs at least one letter."))
        person = store.people.called(name)
        in_doubt = hands_on is None and player.is_guest and player.has_something_to_lose
        for other in self._party.arrivals:
            if other is not player and other.nickname and same_name(other.nickname, name):
                raise Refusal(Phrase(_IS_HERE, name=other.called))
        if person is player.person:
            store.people.rename(person, name)
        elif not person and in_doubt:
            self._ask_about_a_new_name(player, name)
        elif not person and player.is_guest and not hands_on:
            self._take_name(player, name)
        elif self._kept.is_dealt_in(player):
            raise Refusal(_NOT_IN_A_GAME)
        elif person and in_doubt and not self._party.playing_as(person):
            self._ask_who_has_played(player, person)
        elif person:
            self._ask_if_they_are(player, person, bool(hands_on))
        elif hands_on:
            self._hand_on_to_new(player, name)
        else:
            self._ask_about_a_new_name(player, name)
        store.save()

    def _take_name(self, player: Player, name: str) -> None:
        if player.is_guest:
            self._party.introduce(player, self._store.add_person(name, player.person))
            self._questions.own.pop(player.controller, None)
        else:
            self._store.people.rename(player.person, name)

    def _ask_who_has_played(self, guest: Player, person: Person) -> None:
        """A known name was typed on the phone of a guest, whose points may or may not be theirs."""
        names, become = {"name": person.label, "old": guest.called}, partial(self._become, guest)
        question = Question.of(
            Phrase("{name} has played here before. Are you that {name}?", **names),
            Answer.refusing(Phrase("No"), Phrase("Add an initial to tell you apart.")),
            Answer(
                Phrase("Yes, and I take over from {old}", **names), partial(become, person, True)
            ),
            Answer(Phrase("Yes, and I have been {old}", **names), partial(become, person, False)),
        )
        self._questions.ask(guest, question)

    def _ask_if_they_are(self, player: Player, person: Person, hands_on: bool) -> None:
        self._check_is_free(person)
        name, become = {"name": person.label}, partial(self._become, player, person, hands_on)
        question = Question.of(
            Phrase("{name} has played here before. Are you that {name}?", **name),
            Answer.refusing(Phrase("No"), Phrase("Add an initial to tell you apart.")),
            Answer(Phrase("Yes, I am {name}", **name), become, person.favourite),
        )
        self._questions.ask(player, question)

    def _ask_about_a_new_name(self, player: Player, name: str) -> None:
        people, old, new = self._store.people, player.called, short_name(name)
        question = Question.of(
            Phrase("You are {old}. Who is {new}?", old=old, new=new),
            Answer(Phrase("Nobody: stay {old}", old=old)),
            Answer(
                Phrase("Someone else, who takes over from {old}", old=old),
                partial(self._hand_on_to_new, player, name),
            ),
            Answer(
                Phrase("Me: rename {old} to {new}", old=old, new=new),
                partial(self._take_name, player, name),
            ),
        )
        question.stands = lambda: not people.called(name)
        self._questions.ask(player, question)

    def _check_is_free(self, person: Person) -> None:
        player = self._party.playing_as(person)
        if player and self._party.is_present(player):
            raise Refusal(Phrase(_IS_HERE, name=player.called))

    def _become(self, holder: Player, person: Person, hands_on: bool) -> None:
        self._check_is_free(person)
        player = self._party.playing_as(person)
        if player and self._kept.has_one(player):
            self._kept.claim(holder.controller, player, partial(self._hand_on, holder, player))
        elif player or hands_on or not holder.is_guest:
            self._hand_on(holder, player or Player(holder.animal, holder.device, person))
        else:
            holder.needs_a_level = False
            self._party.introduce(holder, person)
            self._questions.withdraw(person)

    def _hand_on_to_new(self, holder: Player, name: str = "") -> None:
        if self._kept.is_dealt_in(holder):
            raise Refusal(_NOT_IN_A_GAME)
        player = Player(holder.animal, holder.device, needs_a_level=True)
        if name:
            self._store.add_person(name, player.person)
        self._hand_on(holder, player)

    def _hand_on(self, holder: Player, player: Player) -> None:
        self._party.hand_on(holder, player)
        self._party.introduce(player, player.person)
        self._questions.withdraw(player.person)
