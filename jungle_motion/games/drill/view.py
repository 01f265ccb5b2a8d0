"""A drill in play: two large cards, the score, and how much of the minute is left."""

from collections.abc import Callable
from math import ceil

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.art.characters import Mood, draw_animal, draw_totem
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.cards.difference import lit_difference
from jungle_motion.drawing.cards.faces import card_back, card_face
from jungle_motion.drawing.palette import BARK, CREAM, EMBER, GOLD, LEAF, RED
from jungle_motion.games.cards.view.messages.words import milliseconds, offer_words, verdict_words
from jungle_motion.language import _
from jungle_motion.play.evening import Evening
from jungle_motion.play.match.match import Match
from jungle_motion.play.modes import drill
from jungle_motion.referee import timing
from jungle_motion.referee.sight import Dealing, Gathering, Hidden, Playing, Racing, Sight
from jungle_motion.rules.cards import Card
from jungle_motion.rules.rulings import Outcome, Reason
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.match_scene import GameScene
from jungle_motion.ui.sound.cues import Cue

_CARD, _APART = 470, 150
_SOUNDS = Cue.FLIP, Cue.SWING, Cue.WIN, Cue.FOUL, Cue.VOID, Cue.COUNT, Cue.JOIN, Cue.TOO_WILD
_MISSED = 0.9  # A missed match is mentioned for this many seconds.


class DrillTable(GameScene):
    def __init__(
        self,
        app: App,
        evening: Evening,
        inputs: Inputs,
        match: Match,
        best: int,
        result: Callable[[], Scene],
    ) -> None:
        super().__init__(app, evening, inputs, match)
        self._best, self._result = best, result
        self._judged: tuple[Gathering, tuple[Card | None, ...]] | None = None  # until the next pair
        self._missed_at: float | None = None

    def results(self) -> Scene:
        return self._result()

    @property
    def tension(self) -> float | None:
        return None if self.halted else 0.9 * self._progress

    @property
    def _progress(self) -> float:
        return min(1, self.table.pairs_shown / self.table.options.pairs)

    def sound(self, cue: Cue, hand: int | None) -> None:
        if cue in _SOUNDS:
            super().sound(cue, hand)

    def show(self, sight: Sight) -> None:
        before, phase = self.sight, sight.phase
        if isinstance(phase, Gathering) and phase.verdict.outcome is not Outcome.CARDS:
            self._judged = phase, sight.board.showing.tops
        elif any(sight.board.up):
            self._judged = None
        playing_on = isinstance(before.phase, Playing) and isinstance(phase, Playing)
        if playing_on and before.board.showing.may_grab and sight.board.draw != before.board.draw:
            self._missed_at = self.now
        super().show(sight)

    def draw(self, canvas: Canvas) -> None:
        safe = canvas.safe
        draw_backdrop(canvas)
        self._draw_score(canvas, box((min(safe.width, 1500), 110), safe.midtop, "midtop"))
        middle = safe.centerx, safe.top + 410
        self._draw_cards(canvas, middle)
        self._draw_player(canvas, (safe.centerx - 470, safe.bottom + 10))
        if said := self._message():
            spot = safe.centerx - 300, safe.bottom - 130
            widgets.pill(canvas, said[0], spot, 60, said[1], "midleft", safe.right - spot[0])
        if self.pause:
            self.pause.draw(canvas)
        elif not self.cards_count or self._judged:
            for pile in self.table.draw:  # The next pair must not be late for being drawn.
                card_face(pile[0], canvas.px(_CARD))

    def _draw_score(self, canvas: Canvas, area: FRect) -> None:
        score = drill.score(self.game.referee.ledger.verdicts)
        colour = GOLD if score > self._best > 0 else CREAM
        widgets.pill(canvas, str(score), area.midleft, 66, colour, "midleft", symbol="star")
        if self._best:
            best = _("Best: {best}").format(best=self._best)
            widgets.pill(canvas, best, area.midright, 36, BARK, "midright", 290)
        bar = box((area.width - 700, 40), area.move(10, 0).center)
        widgets.meter(canvas, bar, 1 - self._progress, LEAF if self._progress < 0.8 else EMBER)
        widgets.icon(canvas, "clock", bar.midleft, 80)

    def _draw_cards(self, canvas: Canvas, middle: tuple[float, float]) -> None:
        size, tops, mat = canvas.px(_CARD), self.sight.board.showing.tops, BARK
        fooled = False
        if self._judged:
            gathering, tops = self._judged
            mat = {Outcome.WIN: GOLD, Outcome.FOUL: RED}.get(gathering.verdict.outcome, BARK)
            fooled = gathering.reason is Reason.LOOK_ALIKE
        for side, card, other in zip((-1, 1), tops, reversed(tops), strict=True):
            spot = middle[0] + side * (_CARD + _APART) / 2, middle[1]
            widgets.slab(canvas, box((_CARD + 40, _CARD + 46), spot).move(0, 3), mat)
            if card is None or other is None or isinstance(self.sight.phase, Hidden):
                canvas.blit(card_back(size), spot)
            else:
                canvas.card(
                    lit_difference(card, other, size) if fooled else card_face(card, size), spot
                )
        if mat == BARK:
            draw_totem(canvas, middle, 230, "center")
        else:
            widgets.icon(canvas, "tick" if mat == GOLD else "cross", middle, 110)

    def _draw_player(self, canvas: Canvas, foot: tuple[float, float]) -> None:
        mood = Mood.ASLEEP if self.match.missing else Mood.WAITING
        if self._judged:
            moods = {Outcome.WIN: Mood.WINNING, Outcome.FOUL: Mood.FOULED}
            mood = moods.get(self._judged[0].verdict.outcome, mood)
        elif isinstance(self.sight.phase, Racing):
            mood = Mood.WAVING
        seat = self.sight.seats[0]
        draw_animal(canvas, seat.animal, foot, 300, mood)
        if seat.threshold:
            level = 0.6 * self.game.referee.level(0) / seat.threshold
            widgets.meter(canvas, box((240, 22), (foot[0], foot[1] - 24)), level, notch=0.6)

    def _message(self) -> tuple[str, str] | None:
        sight, phase = self.sight, self.sight.phase
        if isinstance(phase, Dealing):
            return _("Get ready!"), CREAM
        if isinstance(phase, Hidden):
            left = 3 * (phase.until - sight.now) / timing.COUNT if phase.until else 0
            return (f"{ceil(left)}…", CREAM) if left > 0 else None
        if isinstance(phase, Playing) and phase.pausing:
            return _("Pausing…"), CREAM
        if self._judged:
            gathering = self._judged[0]
            verdict, points = gathering.verdict, drill.points(gathering.verdict)
            if verdict.outcome is Outcome.WIN:
                return f"+{points}   {milliseconds(verdict.entries[0].reaction)}", GOLD
            title = verdict_words(sight.seats, gathering).title
            return (f"−{-points}   {title}", RED) if points else (title, CREAM)
        if self._missed_at is not None and self.now < self._missed_at + _MISSED:
            return _("You missed a match"), EMBER
        if sight.set_aside:
            return str(sight.set_aside[0].why.called), EMBER
        if 0 in self.match.offers.showing(self.now):
            return offer_words(sight.seats[0]).title, CREAM
        return (_("Hold still"), CREAM) if 0 in sight.resting else None
