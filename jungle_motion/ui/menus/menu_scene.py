"""A scene that is worked by one menu, and that Back closes."""

from jungle_motion.intents import Intent
from jungle_motion.language import Phrase
from jungle_motion.play.feedback.seat_statuses import WATCH, Prompt
from jungle_motion.play.party.players import Party
from jungle_motion.ui.app import Scene
from jungle_motion.ui.menus.menu import Menu
from jungle_motion.ui.sound.cues import Cue


class MenuScene(Scene):
    menu: Menu

    def press(self, intent: Intent, controller: str) -> None:
        if intent in (Intent.BACK, Intent.MENU):
            self.app.speakers.play(Cue.BACK)
            self.app.back()
        else:
            self.menu.press(intent, controller)

    def prompt(self, controller: str) -> Prompt:
        return self.menu.prompt(controller)

    def release(self, intent: Intent, controller: str) -> None:
        self.menu.release(intent, controller)

    def update(self) -> None:
        self.menu.update()


def host_is_choosing(party: Party) -> Prompt:
    if not party.host:
        return WATCH
    return Prompt(Phrase("{name} is the host, and is choosing.", name=party.host.called), "none")
