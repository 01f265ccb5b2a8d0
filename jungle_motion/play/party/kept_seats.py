"""Away is not gone. A seat or a hand that is being kept moves only if the host says yes."""

from collections.abc import Callable
from functools import partial

from jungle_motion.language import Phrase
from jungle_motion.play.match.match import Match
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.questions import Answer, Question, Questions, Refusal


class KeptSeats:
    def __init__(
        self, party: Party, questions: Questions, match: Callable[[], Match | None]
    ) -> None:
        self._party, self._questions, self._match = party, questions, match

    @property
    def awaited(self) -> list[Player]:
        """Those for whom the game has paused."""
        if not (match := self._match()):
            return []
        players = self._party.by_hand(match.game.setup.seats)
        return list(dict.fromkeys(players[hand] for hand in match.missing))

    def is_dealt_in(self, player: Player) -> bool:
        match = self._match()
        return bool(match and player in self._party.dealt(match.game.setup.seats))

    def has_one(self, player: Player) -> bool:
        return self._party.has(player) or self.is_dealt_in(player)

    def offer_to_lend(self, holder: Player) -> None:
        """To someone who is not in the game, while it waits for a lost controller."""
        question = Question.of(Phrase("Lend this controller, for this game?"), Answer(Phrase("No")))
        for player in self.awaited:
            lend = partial(self.ask_for_cards, holder.controller, player)
            label = Phrase("To {name}", name=player.called)
            question.answers.append(Answer(label, lend, player.animal))
        question.stands = lambda: bool(self.awaited)
        self._questions.ask(holder, question)

    def ask_for_cards(self, controller: str, player: Player) -> None:
        """A spare controller becomes theirs. Someone else's, or a second hand, is only lent."""
        party = self._party

        def give() -> None:
            is_lent = party.holding(controller) or party.is_present(player)
            if not is_lent and party.seat(player, party.connected[controller]):
                party.introduce(player, player.person)
            elif (match := self._match()) and player in self.awaited:
                match.lend(player, controller)

        self.claim(controller, player, give)

    def claim(self, controller: str, player: Player, give: Callable[[], object]) -> None:
        """The holder of this controller says that they are that player. Raises Refusal."""
        party, holder = self._party, self._party.holding(controller)

        def stands() -> bool:
            match = self._match()
            is_free = controller in party.connected and not (match and match.hands_of(controller))
            is_wanted = player in self.awaited or not party.is_present(player)
            return is_free and is_wanted and party.holding(controller) is holder

        name = {"name": player.called}
        if not stands():
            raise Refusal(Phrase("{name} is back.", **name))
        # A remote has died and its player is alone. A phone has most likely only locked.
        if party.host in (None, holder) and not player.device.has_screen:
            give()
            return
        question = Question.of(
            Phrase("Host: someone on another controller says that they are {name}.", **name),
            Answer.refusing(
                Phrase("Keep the seat as it is"),
                Phrase("The host keeps that seat for {name}.", **name),
            ),
            Answer(Phrase("Yes, that is {name}", **name), give, player.animal),
        )
        question.stands, question.asker = stands, controller
        self._questions.ask_the_host(question)
