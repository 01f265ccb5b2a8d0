"""A part of the screen that answers the mouse. Whatever draws it adds one to the canvas."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from jungle_motion.intents import Intent


@dataclass(frozen=True)
class ClickArea:
    rect: FRect
    # An intent goes to the scene as the menu keys' would, so the scene's own checks apply to it.
    click: Intent | Callable[[], object] | None = None
    hover: Callable[[], object] | None = None  # also called before a click
    scroll: Callable[[int], object] | None = None  # by -1 or 1
    tip: str = ""  # says what a click does, where the picture does not
