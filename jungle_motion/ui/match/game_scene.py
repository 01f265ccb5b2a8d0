"""Any game on the screen, live or in a replay."""

from pygame import FRect

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import AnySight, Hidden, Over, Replaying
from jungle_motion.ui.app import App, Scene
from jungle_motion.ui.sound.music import Tune


class GameScene(Scene):
    def __init__(self, app: App, setup: Setup, sight: AnySight, ledger: Ledger) -> None:
        super().__init__(app)
        self.sight, self.ledger = sight, ledger
        self._views = Views(setup)

    @property
    def is_in_play(self) -> bool:
        phase = self.sight.phase
        return phase.is_live or (isinstance(phase, Hidden) and not self.sight.halted)

    @property
    def tension(self) -> float | None:
        if self.sight.halted or isinstance(self.sight.phase, Replaying | Over):
            return None
        return None if self.tune else self._views.of(self.sight).tension(self.sight)

    @property
    def tune(self) -> Tune | None:
        is_last = self._views.of(self.sight).is_on_a_last_card(self.sight)
        return Tune.LAST_CARD if is_last and not self.sight.halted else None

    def speech_area(self, canvas: Canvas) -> FRect:
        return self._views.of(self.sight).speech_area(canvas, self.sight)

    @property
    def caption(self) -> str | None:
        return None

    def pan(self, hand: int) -> float:
        return self._views.of(self.sight).pan(hand)

    def display_state(self) -> DisplayState:
        settings = self.app.settings
        return DisplayState(
            caption=self.caption,
            explained=self.app.explained if settings.card_help else None,
            reduced_motion=settings.reduced_motion,
            speaking=bool(self.app.speech.utterance),
            mouth=0 if settings.reduced_motion else self.app.speech.mouth,
        )

    def draw(self, canvas: Canvas) -> None:
        view = self._views.of(self.sight)
        view.draw(canvas, self.sight, self.display_state())
        view.prepare(canvas, self.sight, self.ledger)


class ReplayScene(GameScene):
    """It is heard, but nothing else follows what happens in it."""

    def __init__(self, app: App, playback: Playback, sight: AnySight) -> None:
        super().__init__(app, playback.setup, sight, playback.dealt)
        self._watcher = Watcher(playback.setup)

    @property
    def tune(self) -> Tune | None:
        return None

    def show(self, sight: AnySight) -> None:
        self.sight = sight
        for happening in self._watcher.new_in(sight):
            self.app.sound(happening)
