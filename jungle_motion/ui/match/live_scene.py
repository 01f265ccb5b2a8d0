"""The table of a game that is being played now, with its players' motion and rumble."""

from dataclasses import replace

from jungle_motion.events import ControllerEvent, Sample
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.play.feedback.seat_statuses import Prompt
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.party.practice import WILD
from jungle_motion.rules.table import Table
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.match.game_scene import TableScene
from jungle_motion.ui.match.tilts import Tilt
from jungle_motion.ui.sound.cues import Cue

RUMBLE = {Cue.TURN: 0.07, Cue.WIN: 0.25, Cue.FOUL: 0.7, Cue.TOPPLE: 0.7}  # seconds
GENTLY = 2.5


class LiveScene(TableScene):
    def __init__(self, app: App, inputs: Inputs, live: LiveGame) -> None:
        super().__init__(app, live.game.setup.deal(), live.sight)
        self.inputs, self.live, self.game = inputs, live, live.game
        self._wild_at: dict[int, float] = {}
        self._tilts: dict[str, Tilt] = {}  # by controller

    @property
    def now(self) -> float:
        """On the game's clock."""
        return self.live.now

    @property
    def table(self) -> Table:
        return self.live.table

    def handle(self, event: ControllerEvent) -> None:
        if not isinstance(event, Sample):
            super().handle(event)
        elif tilt := self._tilts.get(event.controller):
            tilt.latest = event
        elif (device := self.inputs.hub.connected.get(event.controller)) and device.accelerometer:
            self._tilts[event.controller] = Tilt(device.accelerometer, event)

    def update(self) -> None:
        self.show(self.live.sight)
        for hand in range(len(self.sight.seats)):
            if self.game.referee.level(hand) > WILD and hand not in self._too_wild:
                self._wild_at[hand] = self.now
                self.sound(Cue.TOO_WILD, hand)

    def prompt(self, controller: str) -> Prompt | None:
        return None

    def presented(self, t: float) -> None:
        self.live.present(t)

    def sound(self, cue: Cue, hand: int | None) -> None:
        super().sound(cue, hand)
        if hand is not None and cue in RUMBLE:
            self.inputs.rumble(self.sight.seats[hand].controller, RUMBLE[cue])

    def display_state(self) -> DisplayState:
        hub, keyboard, seats = (
            self.inputs.hub,
            self.inputs.keyboard,
            dict(enumerate(self.sight.seats)),
        )
        keys = {hand: keyboard.labels(seat.controller) for hand, seat in seats.items()}
        batteries = {hand: hub.battery(seat.controller) for hand, seat in seats.items()}
        tilts = {hand: self._tilts.get(seat.controller) for hand, seat in seats.items()}
        poor = hub.poor_links()
        return replace(
            super().display_state(),
            live=True,
            levels={hand: self.game.referee.level(hand) for hand in seats},
            tilts={hand: tilt.follow() for hand, tilt in tilts.items() if tilt},
            key_labels={hand: labels for hand, labels in keys.items() if labels},
            batteries={hand: level for hand, level in batteries.items() if level is not None},
            poor_links=frozenset(hand for hand, seat in seats.items() if seat.controller in poor),
            gently=self._too_wild,
        )

    @property
    def _too_wild(self) -> frozenset[int]:
        return frozenset(h for h, t in self._wild_at.items() if self.now - t < GENTLY)
