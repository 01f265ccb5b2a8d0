"""When a bot means to flip or grab, given the cards that it has seen."""

from math import inf
from typing import Any

from jungle_motion.gamekit.bots.mind import FASTEST, Mind, Plan, Reflexes
from jungle_motion.games.cards.board import CardBoard, Choosing
from jungle_motion.referee import timing
from jungle_motion.referee.calls import Feint, Gesture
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
FEINTS = 0.3  # the chance that any bot at the table does, when a look-alike comes up
# A rival's lunge multiplies the chance of being fooled: by more if their cards look alike.
LURED_BY_A_LOOK_ALIKE, LURED = 5, 2
FOLLOWS_AN_ARM = 0.5  # a factor on the reaction time


def search_time(reflexes: Reflexes, showing: Showing) -> float:
    """The median seconds to a grab for these cards."""
    if showing.inward:
        return OBVIOUS * reflexes.reaction
    cards = sum(top is not None for top in showing.tops)
    seconds = reflexes.reaction + reflexes.per_card * max(0, cards - 2)
    return seconds * (BY_COLOUR if showing.by_colour else 1) * (PASSED if showing.shift else 1)


class CardMind(Mind):
    feints = FEINTS
    _last_feint = -inf  # the latest that it has seen
    _own_feint: Feint | None = None

    def watch(self, sight: Sight[Any]) -> None:
        self._own_feint = next((feint for feint in sight.feints if feint.hand == self.hand), None)
        super().watch(sight)
        for feint in sight.feints:
            if feint.t > self._last_feint and isinstance(sight.phase, Playing):
                self._last_feint = feint.t
                self._see_a_lunge(sight.board.showing, feint)

    def look(self, sight: Sight[Any], is_new: bool) -> None:
        phase, now = sight.phase, sight.now
        if isinstance(phase, Playing) and self.hand in sight.board.showing.playing:
            self.next_look = now + LOOKS_AGAIN
            self._look(sight.board, phase.revealed if is_new else (), phase.prompt, now)
            if is_new and self.hand in sight.may_feint:
                self._think_of_a_feint(sight.board, phase.revealed, now)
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
        if self.plans or showing.challenged:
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

    def _think_of_a_feint(self, board: CardBoard, revealed: tuple[int, ...], now: float) -> None:
        """It lunges at a look-alike, unless it has a last card to be ready for."""
        showing, is_free = board.showing, not (self.plans or self.holds or board.awaiting)
        tempts = is_free and board.draw[self.hand] and self._sees_a_look_alike(showing, revealed)
        if tempts and self.dice.random() < self.feints / len(showing.playing):
            self.feint(now + FASTEST)

    def feint(self, t: float) -> None:
        """Winds up at this time, and lets go as soon as it can."""
        self.holds = [(t, True), (t + timing.WIND_UP[0] + self.dice.uniform(0.02, 0.1), False)]

    def _see_a_lunge(self, showing: Showing, feint: Feint) -> None:
        """Someone with a card up may go with the arm, and not look twice."""
        hands = self.hand, feint.hand
        if not set(hands) <= set(showing.playing) or showing.partners(*hands):
            return
        own, theirs = (showing.tops[showing.pile_of(hand)] for hand in hands)
        if own is None or self.hand in showing.may_grab:
            return
        lure = LURED_BY_A_LOOK_ALIKE if look_alike(own, theirs) else LURED / (len(showing.tops) - 1)
        if self.dice.random() < lure * self.reflexes.fooled:
            self._plan(Gesture.GRAB, feint.t, FOLLOWS_AN_ARM * self.reflexes.reaction)

    def wait_for_the_pop(self, pops: float) -> None:
        """Holds back the grab that it has just planned."""
        if self.dice.random() >= FORGETS_THE_BUBBLE:
            t = max(self.plans[0].t, pops + self.dice.gauss(*AFTER_THE_POP))
            self.plans = [Plan(t, Gesture.GRAB)]

    def _fooled(self, board: CardBoard, revealed: tuple[int, ...]) -> bool:
        """Only a card that has just come up fools anyone, and only once."""
        tempted = self._sees_a_look_alike(board.showing, revealed)
        return tempted and self.dice.random() < self.reflexes.fooled

    def _sees_a_look_alike(self, showing: Showing, revealed: tuple[int, ...]) -> bool:
        if showing.by_colour or showing.frozen or self.hand in showing.may_grab:
            return False
        own = showing.pile_of(self.hand)
        others = showing.playing if own in revealed else revealed
        return any(look_alike(showing.tops[own], showing.tops[pile]) for pile in others)

    def _choose(self, board: CardBoard, phase: Choosing, now: float) -> None:
        """Gives everything to the loser who is nearest to winning."""
        gifts = {n: choice.gifts[0][0] for n, choice in enumerate(phase.choices) if choice.gifts}
        presses = min(gifts, key=lambda n: board.cards_left(gifts[n]), default=0)
        self.plans = [Plan(now + BETWEEN_PRESSES * (n + 2), Gesture.PRESS) for n in range(presses)]

    def _plan(self, gesture: Gesture, now: float, median: float) -> None:
        """It cannot press a button that it is holding, nor grab while its paw rests."""
        t = self.react(gesture, now, median).t
        if gesture is Gesture.PRESS and self.holds:
            t = max(t, self.holds[-1][0] + COMMITTED)
        elif gesture is Gesture.GRAB and self._own_feint and self._own_feint.rests_at(t):
            t = self._own_feint.until + COMMITTED
        self.plans = [Plan(t, gesture)]
