"""What those who wait can do: back a winner, vote, give a name, or leave the queue.

It is all done by questions, so none of it reaches the referee.
"""

from collections.abc import Callable, Hashable
from functools import partial
from math import inf

from jungle_motion.gamekit.kind import game_named
from jungle_motion.language import Phrase
from jungle_motion.play.match.match import Match
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.questions import Answer, Poll, Question
from jungle_motion.play.party.reception import Reception
from jungle_motion.referee.setup import Setup
from jungle_motion.rules.table import Ranking
from jungle_motion.storage.evening import Backing

BACKING_CLOSES = 20.0  # seconds into a game
POINTS = 3, 1  # for backing the winner, and the runner-up
APPLAUSE = 3.0  # For so many seconds after a game, a thumb may still be hammering.


def pay_backers(party: Party, setup: Setup, ranking: Ranking) -> dict[Player, int]:
    """Returns what each backer of this game has won. Coming second of two earns nothing."""
    paying = ranking[: max(1, len(ranking) - 1)]
    won = {}
    for player in party.everyone.values():
        if (backing := player.backing) and backing.game == setup.seed:
            prizes = zip(POINTS, paying, strict=False)
            won[player] = next((points for points, hands in prizes if backing.hand in hands), 0)
            player.fan_points += won[player]
            player.backing = None
    return won


class Audience:
    def __init__(
        self,
        party: Party,
        reception: Reception,
        match: Callable[[], Match | None],
        vote: Callable[[Player], Poll | None],
    ) -> None:
        """`vote` gives what tonight's mode has to ask of someone who waits."""
        self._party, self._reception, self._match, self._vote = party, reception, match, vote
        self._questions = reception.questions
        self._asked: dict[Player, set[Hashable]] = {}  # the topics, of those that are still open
        self._now, self._game_was_on = 0.0, -inf

    def includes(self, controller: str) -> Player | None:
        """Someone who waits may still have a hand: in a game for one, or one that was resumed."""
        player, match = self._party.holding(controller), self._match()
        plays = match and match.hands_of(controller)
        return player if player in self._party.queue and not plays else None

    @property
    def is_applauding(self) -> bool:
        return not self._match() and self._now < self._game_was_on + APPLAUSE

    def update(self, now: float) -> None:
        """Puts each poll once to each waiting phone, when that has no other question."""
        self._now = now
        if self._match():
            self._game_was_on = now
        asked, self._asked = self._asked, {}
        for player in self._party.queue:
            polls, controller = self._polls(player), player.controller
            done = self._asked[player] = asked.get(player, set()) & {poll.topic for poll in polls}
            is_busy = self.is_applauding or self._reception.is_busy(controller)
            new = next((poll for poll in polls if poll.topic not in done), None)
            if new and not is_busy:
                done.add(new.topic)
                self._put(player, new)

    def offer_choices(self, player: Player) -> None:
        """What a seat's menu is to those who have one."""
        party, reception = self._party, self._reception
        ask_who = partial(reception.introductions.ask_who, on_the_tv=not player.device.has_screen)
        answers = [Answer(p.title, partial(self._put, player, p)) for p in self._polls(player)]
        if player.is_guest and not player.device.has_screen:
            answers.append(Answer(Phrase("My name…"), partial(ask_who, player, False)))
        if not reception.kept_seats.is_dealt_in(player):
            answers.append(Answer(Phrase("Someone else…"), partial(ask_who, player, True)))
        answers.append(Answer(Phrase("Leave the queue"), partial(party.leave, player)))
        place = str(party.place_of(player))
        text = Phrase("{name}: number {place} in the queue", name=player.called, place=place)
        self._ask(player, Question.of(text, Answer(Phrase("Keep waiting")), *answers))

    def backed_by(self, player: Player) -> Phrase | None:
        match, backing = self._match(), player.backing
        if not (match and backing and backing.game == match.game.setup.seed):
            return None
        return Phrase("You back {name}.", name=match.game.setup.seats[backing.hand].called)

    def _polls(self, player: Player) -> list[Poll]:
        if not (player.device.has_screen and self.includes(player.controller)):
            return []
        return list(filter(None, (self._who_will_win(player), self._vote(player))))

    def _who_will_win(self, player: Player) -> Poll | None:
        match = self._match()
        if not match or match.now > BACKING_CLOSES or match.ledger.over or self.backed_by(player):
            return None
        setup = match.game.setup
        if not game_named(setup.game).has_a_winner:
            return None

        def back(hand: int) -> None:
            player.backing = Backing(setup.seed, hand)

        def answers() -> list[Answer]:
            hands = {seat.animal: hand for hand, seat in enumerate(setup.seats)}
            return [Answer(setup.seats[h].called, partial(back, h), a) for a, h in hands.items()]

        return Poll(setup.seed, Phrase("Back a winner"), Phrase("Who will win?"), answers)

    def _put(self, player: Player, poll: Poll) -> None:
        question = Question.of(poll.text, Answer(Phrase("I pass")), *poll.answers())
        question.is_a_poll = True
        question.stands = lambda: any(each.topic == poll.topic for each in self._polls(player))
        self._ask(player, question)

    def _ask(self, player: Player, question: Question) -> None:
        also = question.stands
        question.stands = lambda: bool(self.includes(player.controller)) and also()
        self._questions.ask(player, question)
