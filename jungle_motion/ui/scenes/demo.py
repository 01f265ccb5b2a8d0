"""Bots play, and people watch."""

from jungle_motion.referee.sight import Over
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.scenes.live import LiveScene

APPLAUSE = 6.0  # seconds


class Demo(LiveScene):
    def press(self, intent: Intent, controller: str) -> None:
        if intent is Intent.MENU:
            self.room.back()

    def update(self) -> None:
        self.live.begin_frame(self.room.now)
        self.live.update()
        super().update()
        if isinstance(self.sight.phase, Over) and self.now > self.sight.phase.since + APPLAUSE:
            self.room.back()
