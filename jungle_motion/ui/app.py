"""What every scene needs, and the stack of scenes itself. The rest is given to each that asks."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

import pygame

from jungle_motion.devices import Device
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.events import Button, ControllerEvent, Lost
from jungle_motion.host.commentary import Commentary
from jungle_motion.host.speech import Speech
from jungle_motion.intents import Intent, intent_of
from jungle_motion.language import LANGUAGES, Phrase, _, set_language
from jungle_motion.play.feedback.news import News
from jungle_motion.play.feedback.seat_statuses import WATCH, Prompt
from jungle_motion.play.party.players import Player
from jungle_motion.referee.happenings import Happening, Sounded
from jungle_motion.storage.settings import Settings
from jungle_motion.ui.overlays.notices import Notices
from jungle_motion.ui.sound.cues import cues_for
from jungle_motion.ui.sound.music import Tune
from jungle_motion.ui.sound.speakers import Speakers


class Welcome(Enum):
    """What a press on a spare controller gets. A phone has its own screen, and is always let in."""

    NONE = auto()
    A_SEAT = auto()
    THE_NEXT_GAME = auto()


class Scene:
    """Only the top scene hears controllers and is drawn."""

    welcomes_latecomers = False

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def tension(self) -> float | None:
        """For the drums; None rests them."""
        return None

    @property
    def tune(self) -> Tune | None:
        return Tune.LOBBY

    def speech_area(self, canvas: Canvas) -> pygame.FRect:
        """Where the totem's caption goes."""
        return canvas.top_strip

    @property
    def is_in_play(self) -> bool:
        """While a grab or a move may count, nothing else may be put on the screen."""
        return False

    @property
    def has_room_for_news(self) -> bool:
        """Whether the top of the screen may be covered just now."""
        return self.welcomes_latecomers and not self.is_in_play

    @property
    def has_room_for_questions(self) -> bool:
        return self.welcomes_latecomers

    def has_room_beside_speech(self, news: News) -> bool:
        """Otherwise the news waits until the totem has spoken."""
        return False

    def pan(self, hand: int) -> float:
        """Where a hand is on the screen, from -1 at the left to 1 at the right."""
        return 0.0

    def welcome(self, controller: str) -> Welcome:
        return Welcome.THE_NEXT_GAME if self.welcomes_latecomers else Welcome.NONE

    def greet(self, player: Player) -> None:
        """They have just sat down."""

    def asks_at_the_seat(self, controller: str) -> bool:
        """Whether this scene draws that controller's own question."""
        return False

    def prompt(self, controller: str) -> Prompt | None:
        """For a seated player's phone. It asks for no press that this scene would pass over."""
        return Prompt(WATCH.line)

    def handle(self, event: ControllerEvent) -> None:
        if isinstance(event, Button):
            intent = self.app.intent_of(event)
            if intent and event.down:
                self.press(intent, event.controller)
            elif intent:
                self.release(intent, event.controller)
        elif isinstance(event, Lost):  # No release will come, and a long press would run on.
            self.release(Intent.CONFIRM, event.controller)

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


class App:
    def __init__(
        self,
        clock: Callable[[], float],
        notices: Notices,
        settings: Settings,
        save: Callable[[], None],
        connected: Mapping[str, Device],
    ) -> None:
        """`save` writes what a screen has changed. `connected` is kept up to date by its owner."""
        self.clock, self.notices, self.settings, self.save = clock, notices, settings, save
        self.now = clock()  # when this frame began
        self._connected = connected
        self.speakers = Speakers(notices.tell)
        self.speech = Speech(self.now)  # the totem's
        self.commentary = Commentary(self.speech, settings)
        self.apply_settings()
        self.explained: set[str] = set()  # cards that have had their line of help
        self.scenes: list[Scene] = []
        self.asks_at_the_top = False  # A question has the top of the screen.
        self.refusal: Phrase | None = None  # of the press that is being handled

    @property
    def ambient_time(self) -> float | None:
        """For things that only move to please."""
        return None if self.settings.reduced_motion else self.now

    def apply_settings(self) -> None:
        use_language(self.settings.language)
        chosen = self.settings
        self.speakers.set_volumes(chosen.effects_volume, chosen.drums_volume, chosen.speech_volume)

    def sound(self, happening: Happening) -> None:
        hand, seat = happening.hand, happening.seat
        for cue in cues_for(happening):
            if isinstance(happening, Sounded) and happening.animal:
                self.speakers.play(cue, animal=happening.animal)
            elif hand is None or not seat or not self.scenes:
                self.speakers.play(cue)
            else:
                self.speakers.play(cue, self.scenes[-1].pan(hand), seat.animal)

    def refuse(self, why: Phrase) -> None:
        """Says why a press did nothing, on the TV and on the phone that made it."""
        self.notices.tell(why)
        self.refusal = why

    def intent_of(self, button: Button) -> Intent | None:
        return intent_of(button.control, self._connected.get(button.controller))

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

    def close(self) -> None:
        self.quit()
        self.save()
        self.speakers.close()


def use_language(setting: str) -> None:
    if setting == "system":
        spoken = (locale["language"] for locale in pygame.system.get_pref_locales())
        setting = next((code for code in spoken if code in LANGUAGES), "en")
    set_language(setting)
