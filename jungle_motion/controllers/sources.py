"""The sources of controllers that come with the game. The keyboard comes with the window."""

from typing import TYPE_CHECKING

from jungle_motion.controllers.source import Source
from jungle_motion.controllers.wiimote.hid.hid_remotes import HidRemotes
from jungle_motion.controllers.wiimote.linux.remotes import Remotes
from jungle_motion.storage.settings import Settings

if TYPE_CHECKING:
    from jungle_motion.controllers.sdl import SdlEvents


def usual_sources(settings: Settings, sdl: "SdlEvents | None" = None) -> list[Source]:
    sources: list[Source] = [Remotes(plain_open=settings.plain_open), HidRemotes()]
    if sdl:
        from jungle_motion.controllers.gamepads.source import Gamepads  # It loads pygame.

        sources.append(Gamepads(settings, sdl))
    return sources
