"""Says in a window why the game stopped, when it was opened from a menu and has no console.

It imports little until there is a fault, since the fault may be that something cannot be imported.
"""

import faulthandler
import logging
import os
import stat
import subprocess
import sys
import textwrap
import time
import traceback
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from jungle_motion.errors import UserError
from jungle_motion.language import N_, _
from jungle_motion.resources import ASSETS

TITLE = "Jungle Motion"
LONGEST_CAUSE = 600  # letters
_WIDTH, _MARGIN = 760, 32  # pixels
_DEAF_FOR = 1.0  # seconds, or a player who is still pressing keys would close the window unread

log = logging.getLogger(__name__)


def has_console() -> bool:
    """A terminal counts, and so does a pipe to a program. A desktop gives a file or a socket."""
    try:
        descriptor = sys.stderr.fileno()
        if not stat.S_ISFIFO(os.fstat(descriptor).st_mode):
            os.get_terminal_size(descriptor)  # On Windows, isatty takes NUL for a terminal.
    except (AttributeError, OSError, ValueError):  # There may be no stream at all.
        return False
    return True


@contextmanager
def faults_shown() -> Iterator[None]:
    if has_console() or os.environ.get("SDL_VIDEODRIVER") in ("dummy", "offscreen"):
        yield
        return
    try:
        with _crashes_watched():
            yield
    except Exception as error:
        cause = str(error) if isinstance(error, UserError) else f"the game cannot start: {error!r}"
        _report(cause, traceback.format_exc())
        raise


@contextmanager
def _crashes_watched() -> Iterator[None]:
    """A process that crashes in C can show nothing, so another one waits for its last words."""
    command = [sys.executable, "-I" if sys.flags.isolated else "-P", "-m", __name__]
    with ExitStack() as stack:
        with suppress(OSError):  # The game can do without.
            watcher = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)
            assert watcher.stdin
            stack.enter_context(watcher)
            stack.callback(watcher.kill)
            faulthandler.enable(watcher.stdin)
            stack.callback(faulthandler.disable)
        yield


def _watch() -> None:
    """Runs in the other process. A game that was killed has no last words, and gets no window."""
    if last_words := sys.stdin.buffer.read().decode(errors="replace"):
        _report(N_("the game crashed"), last_words)


def _report(cause: str, trace: str) -> None:
    from jungle_motion.storage.log import start_log

    log_file = start_log()
    log.error("%s\n%s", cause, trace.strip())
    with suppress(Exception):  # English will do if the rest of the game is broken.
        from jungle_motion.ui.app import use_language

        use_language("system")
    cause = textwrap.shorten(_(cause), LONGEST_CAUSE, placeholder="...")
    paragraphs = [cause[:1].upper() + cause[1:] + "."]
    if str(log_file) not in cause:
        paragraphs.append(_("The log is in {file}").format(file=log_file))
    with suppress(Exception):  # With no screen either, the log is all that there can be.
        _show("\n\n".join(paragraphs))


def _show(text: str) -> None:
    if sys.platform == "win32":  # This works even if SDL is what failed.
        import ctypes

        error_icon, in_front = 0x10, 0x10000
        ctypes.windll.user32.MessageBoxW(None, text, TITLE, error_icon | in_front)
    else:
        _show_in_own_window(text + "\n\n" + _("Press any key to close this window."))


def _show_in_own_window(text: str) -> None:
    """SDL's message box needs zenity or X's core fonts, and a desktop may have neither."""
    import pygame

    pygame.quit()  # The game's own window may still cover the screen.
    pygame.display.init()
    pygame.font.init()
    try:
        font = pygame.Font(ASSETS / "fonts" / "Nunito-Bold.ttf", 22)
    except (OSError, pygame.error):  # The missing assets may be the very fault.
        font = pygame.Font(None, 28)
    words = font.render(text, True, "cornsilk", wraplength=_WIDTH - 2 * _MARGIN)
    pygame.display.set_caption(TITLE)
    window = pygame.display.set_mode((_WIDTH, words.height + 2 * _MARGIN))
    listens_from = time.monotonic() + _DEAF_FOR
    while True:
        window.fill("darkslategray")
        window.blit(words, (_MARGIN, _MARGIN))
        pygame.display.flip()
        kind = pygame.event.wait().type
        pressed = kind in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
        if kind == pygame.QUIT or (pressed and time.monotonic() >= listens_from):
            break
    pygame.quit()


if __name__ == "__main__":
    _watch()
