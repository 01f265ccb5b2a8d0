"""Bots play, and people watch."""

from jungle_motion.intents import Intent
from jungle_motion.referee.sight import Over
from jungle_motion.ui.match.live_scene import LiveScene

APPLAUSE = 6.0  # seconds


class Demo(LiveScene):
    def press(self, intent: Intent, controller: str) -> None:
        if intent is Intent.MENU:
            self.app.back()

    def update(self) -> None:
        super().update()
        if isinstance(self.sight.phase, Over) and self.now > self.sight.phase.since + APPLAUSE:
            self.app.back()
