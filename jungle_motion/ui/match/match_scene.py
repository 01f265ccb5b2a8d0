"""A match on the screen: the table, the pause sheet over it, and then the results."""

from collections.abc import Callable
from dataclasses import replace

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase, _
from jungle_motion.play.evening import Evening
from jungle_motion.play.feedback.news import News, RecordBroken
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.match import Match
from jungle_motion.referee.sight import Judged
from jungle_motion.rules.rulings import Outcome
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.live_scene import LiveScene
from jungle_motion.ui.match.pause import PauseSheet
from jungle_motion.ui.sound.cues import Cue

VERDICT_FIRST = 0.4  # News waits this many seconds, so that everyone sees who has won.


class MatchScene(LiveScene):
    welcomes_latecomers = True

    def __init__(
        self, app: App, evening: Evening, inputs: Inputs, match: Match, results: Callable[[], Scene]
    ) -> None:
        super().__init__(app, inputs, match)
        self.match, self._results = match, results
        self._dealer, self._reception = evening.dealer, evening.reception
        self.pause: PauseSheet | None = None
        app.commentary.follow(match.game.setup, lambda: match.game.referee.ledger)

    @property
    def has_room_for_news(self) -> bool:
        """Only a won contest explains itself without the message that news would cover."""
        phase = self.sight.phase
        if isinstance(phase, Judged) and phase.verdict.outcome is Outcome.WIN:
            return self.now >= phase.since + VERDICT_FIRST
        return False

    @property
    def has_room_for_questions(self) -> bool:
        return self.match.stopped

    def has_room_beside_speech(self, news: News) -> bool:
        """Only a record is short enough to share the top with a caption."""
        return isinstance(news, RecordBroken)

    def prompt(self, controller: str) -> Prompt | None:
        return self.pause.prompt(controller) if self.pause and self.match.stopped else None

    def press(self, intent: Intent, controller: str) -> None:
        if self.pause and self.match.stopped:
            self.pause.press(intent, controller)
        elif intent is Intent.MENU and not self.match.pause(controller):
            self.app.refuse(Phrase("Three pauses each are enough. Ask the host for more."))

    def release(self, intent: Intent, controller: str) -> None:
        if self.pause:
            self.pause.menu.release(intent, controller)

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        return [(_("Pause"), Intent.MENU)]

    def lose_focus(self) -> None:
        self.match.lose_focus()

    def update(self) -> None:
        app, match = self.app, self.match
        super().update()
        if match.over:
            app.swap(self._results())
        elif not match.stopped:
            self.pause = None
        elif self.pause:
            self.pause.menu.update()
        else:
            self.pause = PauseSheet(app, self._reception, self._dealer.party, self.inputs, match)
            app.speech.hush()
            app.speakers.play(Cue.LOST if match.missing else Cue.PAUSE)

    def display_state(self) -> DisplayState:
        match = self.match
        return replace(
            super().display_state(),
            missing=frozenset(match.missing),
            doubted=match.doubted,
            offers=match.offers.showing(self.now),
            best=match.best_score,
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.pause:
            self.pause.draw(canvas)

    def close(self) -> None:
        self.app.commentary.stop()
        self._dealer.end_match()
