"""Opens the window for a command, and puts everything away afterwards."""

import gc
import logging
import os
import signal
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import pygame

from jungle_motion.controllers.sources import usual_sources
from jungle_motion.errors import UserError
from jungle_motion.events import now
from jungle_motion.play.evening import Evening
from jungle_motion.play.match.game import Game
from jungle_motion.play.match.live_game import LiveGame
from jungle_motion.play.party.players import Party
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.reader import Recording
from jungle_motion.storage.log import start_log
from jungle_motion.storage.only_copy import only_copy
from jungle_motion.storage.store import Store
from jungle_motion.threads import deaths_told_to
from jungle_motion.ui.app import App, Scene, use_language
from jungle_motion.ui.inputs import Inputs, Sources
from jungle_motion.ui.lobby.scene import Lobby
from jungle_motion.ui.loop import Loop
from jungle_motion.ui.match.demo import Demo
from jungle_motion.ui.overlays.notices import Notices
from jungle_motion.ui.replays.viewer import Viewer
from jungle_motion.ui.window.window import set_sdl_hints

log = logging.getLogger(__name__)


def open_lobby() -> None:
    with only_copy():
        _show(lambda loop: Lobby(loop.app, loop.evening, loop.inputs))


def show_demo(start: Callable[[], Game]) -> None:
    """`start` is called once the window is open."""

    def demo(loop: Loop) -> Scene:
        live = loop.evening.practice = LiveGame(start(), loop.app.now)
        return Demo(loop.app, loop.inputs, live)

    _show(demo)


def show_recording(recording: Recording) -> None:
    playback = Playback(recording)
    _show(lambda loop: Viewer(loop.app, loop.evening.party, playback))


@contextmanager
def opened(clock: Callable[[], float] = now, sources: Sources = usual_sources) -> Iterator[Loop]:
    _start_sdl()
    notices = Notices()
    use_language("system")  # The files may have something to say before the settings are known.
    store = Store(notices.tell, in_background=True)
    use_language(store.settings.language)
    inputs = Inputs(store.settings, sources, clock, notices)
    party = Party(store.people, inputs.hub.connected)
    app = App(clock, notices, store.settings, store.save, inputs.hub.connected)
    try:
        with deaths_told_to(notices.tell):
            loop = Loop(app, Evening(inputs.hub, party, store, notices.tell), inputs)
            with closing(loop.window):
                yield loop
            loop.evening.close()
    finally:
        inputs.hub.close()
        app.close()
        store.wait()
        pygame.display.quit()


def _show(first_scene: Callable[[Loop], Scene]) -> None:
    log_file = start_log()
    # A full collection stops every thread, stamps too, so it is spared all that the imports made.
    gc.freeze()
    try:
        with opened() as loop:
            for number in (signal.SIGINT, signal.SIGTERM):
                signal.signal(number, lambda *_: setattr(loop, "stopping", True))
            loop.app.open(first_scene(loop))
            loop.run()
    except UserError:
        raise
    except Exception as error:
        log.exception("The game stopped")
        raise UserError(
            f"the game stopped on a fault of its own ({error!r}); please report it with {log_file}"
        ) from error


def _start_sdl() -> None:
    if not getattr(pygame, "IS_CE", False):
        raise UserError(
            "the old `pygame` package has overwritten pygame-ce; "
            "run `pip uninstall pygame`, then `pip install --force-reinstall pygame-ce`"
        )
    set_sdl_hints()
    try:
        pygame.display.init()
    except pygame.error as error:
        raise UserError(f"there is no screen to draw on ({error}); run it from a desktop") from None
    # With no display, SDL quietly draws on nothing.
    if (
        pygame.display.get_driver() in ("offscreen", "dummy")
        and "SDL_VIDEODRIVER" not in os.environ
    ):
        raise UserError("there is no screen to draw on; run it from a desktop")
