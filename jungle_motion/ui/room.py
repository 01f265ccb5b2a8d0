"""What every scene shares, and the stack of scenes itself."""

from collections.abc import Callable

import pygame

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.keyboard import SCANCODES, Keyboard
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.controllers.source import Source
from jungle_motion.controllers.sources import usual_sources
from jungle_motion.events import Button, ControllerEvent
from jungle_motion.language import LANGUAGES, _, set_language
from jungle_motion.play.party import Party
from jungle_motion.rules.cards import Special
from jungle_motion.storage.settings import DEFAULT_KEYS, Settings
from jungle_motion.storage.store import Store
from jungle_motion.ui.canvas import Canvas
from jungle_motion.ui.intents import Intent, intent_of
from jungle_motion.ui.notices import Notices
from jungle_motion.ui.sound.speakers import Speakers

Sources = Callable[[Settings, SdlEvents], list[Source]]


class Scene:
    """Only the top scene hears controllers and is drawn."""

    welcomes_latecomers = False  # A press on a spare controller books a seat in the next game.

    def __init__(self, room: "Room") -> None:
        self.room = room

    @property
    def tension(self) -> float | None:
        """For the drums; None rests them."""
        return 0.0

    @property
    def cards_count(self) -> bool:
        """While they do, nothing else may be put on the screen."""
        return False

    @property
    def has_room_for_news(self) -> bool:
        """Whether the top of the screen may be covered just now."""
        return self.welcomes_latecomers and not self.cards_count

    def handle(self, event: ControllerEvent) -> None:
        if isinstance(event, Button):
            intent = intent_of(event.control, self.room.hub.connected.get(event.controller))
            if intent and event.down:
                self.press(intent, event.controller)
            elif intent:
                self.release(intent, event.controller)

    def press(self, intent: Intent, controller: str) -> None: ...

    def release(self, intent: Intent, controller: str) -> None: ...

    def mouse_buttons(self) -> list[tuple[str, Intent]]:
        """They show while the mouse is in use, if the scene has drawn nothing to click on."""
        return [(_("Back"), Intent.MENU)]

    def update(self) -> None: ...

    def draw(self, canvas: Canvas) -> None: ...

    def presented(self, t: float) -> None:
        """The frame has reached the screen."""

    def lose_focus(self) -> None: ...

    def uncover(self) -> None:
        """The scene above has closed."""

    def close(self) -> None: ...


class Room:
    def __init__(self, clock: Callable[[], float], sources: Sources = usual_sources) -> None:
        self.clock = clock
        self.now = clock()  # when this frame began
        self.notices = Notices()
        set_language(_system_language())  # for what the files may have to say
        self.store = Store(self.notices.tell, in_background=True)
        self.settings = self.store.settings
        self.speakers = Speakers()
        self.apply_settings()
        self.sdl = SdlEvents(clock)
        self.keyboard = self._keyboard()
        self.phones = Phones(self.notices.tell, clock)
        self.hub = Hub([self.keyboard, self.phones, *sources(self.settings, self.sdl)])
        self.party = Party(self.store.people, self.hub.connected)
        self.explained: set[Special] = set()  # cards that have had their line of help
        self.scenes: list[Scene] = []

    @property
    def ambient_time(self) -> float | None:
        """For things that only move to please."""
        return None if self.settings.reduced_motion else self.now

    def apply_settings(self) -> None:
        language = self.settings.language
        set_language(_system_language() if language == "system" else language)
        self.speakers.set_volumes(self.settings.effects_volume, self.settings.drums_volume)

    def serve_phones(self) -> None:
        """Starts afresh, or stops, as the settings say. A demo or a replay never calls this."""
        self.phones.preferred = self.settings.phones_address
        if self.settings.phones:
            self.phones.open()
        else:
            self.phones.close()

    def open(self, scene: Scene) -> None:
        self.scenes.append(scene)

    def back(self) -> None:
        self.scenes.pop().close()
        if self.scenes:
            self.scenes[-1].uncover()

    def swap(self, scene: Scene) -> None:
        self.scenes.pop().close()
        self.open(scene)

    def quit(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def rumble(self, controller: str, seconds: float) -> None:
        if self.settings.rumble:
            self.hub.rumble(controller, seconds)

    def close(self) -> None:
        self.hub.close()
        self.quit()
        self.store.save()
        self.speakers.close()
        self.store.wait()

    def _keyboard(self) -> Keyboard:
        unknown = [key for pair in self.settings.keys for key in pair if key not in SCANCODES]
        if unknown:
            message = _(
                "The settings name a key, “{key}”, that cannot be used. The usual keys are in use."
            )
            self.notices.tell(message.format(key=unknown[0]))
        return Keyboard(DEFAULT_KEYS if unknown else self.settings.keys, self.sdl)


def _system_language() -> str:
    spoken = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in spoken if code in LANGUAGES), "en")
