"""The controllers of an open window: the hub, and the sources that screens speak to directly."""

from collections.abc import Callable

from jungle_motion.controllers.hub import Hub
from jungle_motion.controllers.keyboard import SCANCODES, Keyboard
from jungle_motion.controllers.phones.source import Phones
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.controllers.source import Source
from jungle_motion.language import _
from jungle_motion.storage.settings import DEFAULT_KEYS, Settings
from jungle_motion.ui.overlays.notices import Notices

Sources = Callable[[Settings, SdlEvents], list[Source]]


class Inputs:
    def __init__(
        self, settings: Settings, sources: Sources, clock: Callable[[], float], notices: Notices
    ) -> None:
        self._settings = settings
        unknown = [key for pair in settings.keys for key in pair if key not in SCANCODES]
        if unknown:
            message = _(
                "The settings name a key, “{key}”, that cannot be used. The usual keys are in use."
            )
            notices.tell(message.format(key=unknown[0]))
        self.sdl = SdlEvents(clock)
        self.keyboard = Keyboard(DEFAULT_KEYS if unknown else settings.keys, self.sdl)
        self.phones = Phones(notices.tell, clock)
        self.hub = Hub([self.keyboard, self.phones, *sources(settings, self.sdl)])

    def serve_phones(self) -> None:
        """Starts afresh, or stops, as the settings say. A demo or a replay never calls this."""
        self.phones.preferred = self._settings.phones_address
        if self._settings.phones:
            self.phones.open()
        else:
            self.phones.close()
