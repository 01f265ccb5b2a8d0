"""A game that is being played now, with its players' motion and their controllers' state."""

from dataclasses import replace

from jungle_motion.events import ControllerEvent, Sample
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.game_scene import GameScene
from jungle_motion.ui.match.tilts import Tilt


class LiveScene(GameScene):
    def __init__(self, app: App, inputs: Inputs, live: LiveGame) -> None:
        super().__init__(app, live.game.setup, live.sight, live.ledger)
        self.inputs, self.live, self.game = inputs, live, live.game
        self._tilts: dict[str, Tilt] = {}  # by controller

    @property
    def now(self) -> float:
        """On the game's clock."""
        return self.live.now

    def handle(self, event: ControllerEvent) -> None:
        if not isinstance(event, Sample):
            super().handle(event)
        elif tilt := self._tilts.get(event.controller):
            tilt.latest = event
        elif (device := self.inputs.hub.connected.get(event.controller)) and device.accelerometer:
            self._tilts[event.controller] = Tilt(device.accelerometer, event)

    def update(self) -> None:
        self.sight, self.ledger = self.live.sight, self.live.ledger

    def prompt(self, controller: str) -> Prompt | None:
        return None

    def presented(self, t: float) -> None:
        self.live.present(t)

    def display_state(self) -> DisplayState:
        hub, keyboard = self.inputs.hub, self.inputs.keyboard
        seats = dict(enumerate(self.sight.seats))
        keys = {hand: keyboard.labels(seat.controller) for hand, seat in seats.items()}
        batteries = {hand: hub.battery(seat.controller) for hand, seat in seats.items()}
        tilts = {hand: self._tilts.get(seat.controller) for hand, seat in seats.items()}
        poor = hub.poor_links()
        return replace(
            super().display_state(),
            live=True,
            motion={hand: self.game.referee.motion(hand) for hand in seats},
            tilts={hand: tilt.follow() for hand, tilt in tilts.items() if tilt},
            key_labels={hand: labels for hand, labels in keys.items() if labels},
            batteries={hand: level for hand, level in batteries.items() if level is not None},
            poor_links=frozenset(hand for hand, seat in seats.items() if seat.controller in poor),
            gently=self.live.too_wild,
        )
