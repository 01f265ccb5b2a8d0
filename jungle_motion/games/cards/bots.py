"""When a bot means to flip or grab, given the cards that it has seen."""

from typing import Any

from jungle_motion.gamekit.bots.mind import Mind, Plan, Reflexes
from jungle_motion.games.cards.board import CardBoard, Choosing
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.sight import Playing, Racing, Sight
from jungle_motion.rules.cards import Special, look_alike
from jungle_motion.rules.showing import Showing

COMMITTED = 0.15  # a move this near can no longer be stopped
OBVIOUS, BY_COLOUR, PASSED = 0.8, 1.15, 1.35  # factors on the reaction time
# A bubble always lasts as long, so its pop can be timed: seconds after it, and their deviation.
AFTER_THE_POP = 0.12, 0.06
FORGETS_THE_BUBBLE = 0.08  # the chance, in each duel
BETWEEN_PRESSES = 0.35
LOOKS_AGAIN = 2.6  # seconds in which nothing has happened


def search_time(reflexes: Reflexes, showing: Showing) -> float:
    """The median seconds to a grab for these cards."""
    if showing.inward:
        return OBVIOUS * reflexes.reaction
    cards = sum(top is not None for top in showing.tops)
    seconds = reflexes.reaction + reflexes.per_card * max(0, cards - 2)
    return seconds * (BY_COLOUR if showing.by_colour else 1) * (PASSED if showing.shift else 1)


class CardMind(Mind):
    def look(self, sight: Sight[Any], is_new: bool) -> None:
        phase, now = sight.phase, sight.now
        if isinstance(phase, Playing) and self.hand in sight.board.showing.playing:
            self.next_look = now + LOOKS_AGAIN
            self._look(sight.board, phase.revealed if is_new else (), phase.prompt, now)
        elif isinstance(phase, Choosing) and phase.winner == self.hand:
            self._choose(sight.board, phase, now)
        elif isinstance(phase, Racing):
            self.plans = [p for p in self.plans if phase.placing or p.gesture is Gesture.GRAB]
        else:
            self.plans = []

    def _look(
        self, board: CardBoard, revealed: tuple[int, ...], prompted: bool, now: float
    ) -> None:
        showing, hand, reflexes = board.showing, self.hand, self.reflexes
        right = hand in showing.may_grab
        self.plans = [
            plan
            for plan in self.plans
            if plan.gesture is Gesture.GRAB and (right or plan.t < now + COMMITTED)
        ]
        if self.plans:
            return
        if showing.inward:
            self._plan(Gesture.GRAB, now, search_time(reflexes, showing))
        elif right and (prompted or self.dice.random() >= reflexes.overlooks):
            self._plan(Gesture.GRAB, now, search_time(reflexes, showing))
            if revealed and (wait := showing.wait(hand)):
                self.wait_for_the_pop(now + self.screen_lag + wait)
        elif Special.HANDS in board.awaiting:
            self._plan(Gesture.PRESS, now, OBVIOUS * reflexes.reaction)
        elif self._fooled(board, revealed):
            self._plan(Gesture.GRAB, now, search_time(reflexes, showing))
        elif board.turn == hand:
            self._plan(Gesture.PRESS, now, reflexes.flip)

    def wait_for_the_pop(self, pops: float) -> None:
        """Holds back the grab that it has just planned."""
        if self.dice.random() >= FORGETS_THE_BUBBLE:
            t = max(self.plans[0].t, pops + self.dice.gauss(*AFTER_THE_POP))
            self.plans = [Plan(t, Gesture.GRAB)]

    def _fooled(self, board: CardBoard, revealed: tuple[int, ...]) -> bool:
        """Only a card that has just come up fools anyone, and only once."""
        showing = board.showing
        if showing.by_colour or showing.frozen or self.hand in showing.may_grab:
            return False
        own = showing.pile_of(self.hand)
        others = showing.playing if own in revealed else revealed
        tempted = any(look_alike(showing.tops[own], showing.tops[pile]) for pile in others)
        return tempted and self.dice.random() < self.reflexes.fooled

    def _choose(self, board: CardBoard, phase: Choosing, now: float) -> None:
        """Gives everything to the loser who is nearest to winning."""
        gifts = {n: choice.gifts[0][0] for n, choice in enumerate(phase.choices) if choice.gifts}
        presses = min(gifts, key=lambda n: board.cards_left(gifts[n]), default=0)
        self.plans = [Plan(now + BETWEEN_PRESSES * (n + 2), Gesture.PRESS) for n in range(presses)]

    def _plan(self, gesture: Gesture, now: float, median: float) -> None:
        self.plans = [self.react(gesture, now, median)]
