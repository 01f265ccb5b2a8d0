"""A scene that is worked by one menu, and that Back closes."""

from jungle_motion.play.seat_statuses import Prompt
from jungle_motion.ui.intents import Intent
from jungle_motion.ui.menu import Menu
from jungle_motion.ui.room import Scene
from jungle_motion.ui.sound.cues import Cue


class MenuScene(Scene):
    menu: Menu

    def press(self, intent: Intent, controller: str) -> None:
        if intent in (Intent.BACK, Intent.MENU):
            self.room.speakers.play(Cue.BACK)
            self.room.back()
        else:
            self.menu.press(intent, controller)

    def prompt(self, controller: str) -> Prompt:
        return self.menu.prompt(controller)

    def release(self, intent: Intent, controller: str) -> None:
        self.menu.release(intent, controller)

    def update(self) -> None:
        self.menu.update()
