"""Seats newcomers, asks who they are and how quick, and takes everyone's answers."""

from collections.abc import Callable
from functools import partial

from jungle_motion.devices import Device
from jungle_motion.language import Phrase
from jungle_motion.levels import Level
from jungle_motion.play.match.match import Match
from jungle_motion.play.party.introductions import WHO_IS_PLAYING, Introductions
from jungle_motion.play.party.kept_seats import KeptSeats
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.questions import Answer, Question, Questions, Refusal
from jungle_motion.referee.happenings import Happening, MatchBegan
from jungle_motion.storage.people import Person
from jungle_motion.storage.store import Store

TABLE_IS_FULL = Phrase("All eight seats are taken.")
PARTY_IS_FULL = Phrase("The table and the queue are full.")


class Reception:
    def __init__(
        self,
        party: Party,
        store: Store,
        match: Callable[[], Match | None],
        refuse: Callable[[str, Phrase], object],
    ) -> None:
        """`refuse` tells the holder of a controller why nothing happened."""
        self._party, self._store, self.refuse = party, store, refuse
        self._match = match
        self.questions = Questions(party)
        self.kept_seats = KeptSeats(party, self.questions, match)
        self.introductions = Introductions(party, store, self.questions, self.kept_seats)

    def arrive(self, controller: str, late: bool = False) -> Player | None:
        """Returns their player, unless they are refused or must first say who they are."""
        party, kept = self._party, self.kept_seats
        awaited = kept.awaited or ([] if party.has_a_free_seat else party.away)
        if not awaited:
            return self._seat_a_guest(controller, late)
        question = Question.of(
            WHO_IS_PLAYING,
            Answer(Phrase("Someone new"), partial(self._seat_a_guest, controller, late)),
            *(Answer.naming(p, partial(kept.ask_for_cards, controller, p)) for p in awaited),
        )
        question.stands = lambda: controller in party.connected and not party.holding(controller)
        self.questions.own[controller] = question
        return None

    def answer(
        self, question: Question, answer: Answer, controller: str, flip: bool = False
    ) -> None:
        """`flip`: it was given with the button that also says "ready"."""
        questions = self.questions
        questions.close(question)
        try:
            if question.stands():
                answer.do()
        except Refusal as refusal:
            self.refuse(question.asker or controller, refusal.why)
        self._store.save()
        self.update()
        is_busy = questions.put_to(controller) or questions.waits_for_the_host(controller)
        player = self._party.holding(controller)
        if flip and question.readies and not is_busy and player and player in self._party.players:
            player.ready = True

    def is_busy(self, controller: str) -> bool:
        return controller in self.questions.own or self.questions.waits_for_the_host(controller)

    def take_choice(self, controller: str, number: int) -> None:
        """An answer from a controller's own screen. One to an earlier question is passed over."""
        question = self.questions.put_to(controller)
        if question and (answer := next((a for a in question.answers if a.number == number), None)):
            self.answer(question, answer, controller)

    def take_name(self, controller: str, typed: str) -> None:
        """From a controller's own keyboard."""
        try:
            if player := self._party.holding(controller):
                self.introductions.type_name(player, typed, hands_on=None)
        except Refusal as refusal:
            self.refuse(controller, refusal.why)
            return
        match = self._match()
        is_in_play = match and not match.stopped and match.hands_of(controller)
        if is_in_play and self.questions.put_to(controller):
            self.refuse(controller, Phrase("You will be asked about that name after this game."))

    def hear(self, happening: Happening) -> None:
        if isinstance(happening, MatchBegan):
            self.questions.for_the_host.clear()
            for player in self._party.dealt(happening.setup.seats):
                if self._party.has(player) and not player.is_bot:
                    self.stop_asking(player.controller)

    def stop_asking(self, controller: str) -> None:
        self.questions.own.pop(controller, None)
        if player := self._party.holding(controller):
            player.needs_a_level = False

    def update(self) -> None:
        self._party.fill_seats()
        self.questions.drop_stale()
        for player in self._party.arrivals:
            if player.needs_a_level and not self.is_busy(player.controller):
                self._ask_for_a_level(player)

    def forget(self, person: Person) -> None:
        """If they have a seat or points, a guest keeps those."""
        if player := self._party.playing_as(person):
            self._party.make_a_guest(player)
        self._store.remove_person(person)
        self.questions.drop_all()  # Any of them may name this person.

    def _seat_a_guest(self, controller: str, late: bool) -> Player | None:
        party, device = self._party, self._party.connected[controller]
        if not (player := party.join(device)):
            self.refuse(controller, PARTY_IS_FULL)
            return None
        player.needs_a_level = True
        others = self.introductions.known_names(player)
        if late:
            others.append(Answer(Phrase("Just watching"), partial(party.leave, player)))
        elif others and not device.has_screen:
            others += self.introductions.new_name(player)
        if others:
            guest = Answer(Phrase("A guest"), animal=party.shown_as(player))
            usual = [answer for answer in others if self._last_held(answer.person, device)][-1:]
            answers = [*usual, guest, *(answer for answer in others if answer not in usual)]
            question = Question(
                self._to(player, WHO_IS_PLAYING), guest, answers, answers[0], readies=True
            )
            self.questions.ask(player, question)
        self.update()
        return player

    def _to(self, player: Player, text: Phrase) -> Phrase:
        """On the TV, someone who waits has no animal to mark a question as theirs."""
        is_unmarked = player in self._party.queue and not player.device.has_screen
        return Phrase("{name}: {line}", name=player.called, line=text) if is_unmarked else text

    def _last_held(self, person: Person | None, device: Device) -> bool:
        """A phone stays its owner's. Whoever picks up a leaver's remote is someone else."""
        if not person or person.profile.controller != device.controller:
            return False
        player = self._party.playing_as(person)
        if player and self.kept_seats.has_one(player):
            return False
        return device.has_screen or not (player and player.has_left)

    def _ask_for_a_level(self, player: Player) -> None:
        def take(level: Level) -> None:
            player.person.set_level(level)
            player.needs_a_level = False

        answers = {
            level: Answer(level.called, partial(take, level), level=level) for level in Level
        }
        usual, text = answers[player.profile.level], self._to(player, Phrase("How quick are you?"))
        self.questions.ask(player, Question(text, usual, [*answers.values()], usual, readies=True))
