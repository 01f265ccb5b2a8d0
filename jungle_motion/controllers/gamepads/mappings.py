"""Pads that SDL 2 maps wrongly."""

import os

_VARIABLE = "SDL_GAMECONTROLLERCONFIG"

# With no udev rule, Linux's own hid-nintendo drives a left Joy-Con. It numbers 11 buttons, and SDL
# looks for the arrows among the 15th to the 18th. Like the right one, it is held on its side.
_LEFT_JOY_CON_ON_LINUX = (
    "050000007e0500000620000001800000",
    "Nintendo Switch Joy-Con (L)",
    "guide:b0",  # Capture
    "leftshoulder:b2",  # SL
    "rightshoulder:b4",  # SR
    "start:b5",  # Minus
    "leftstick:b6",
    "x:b7",  # Up
    "b:b8",  # Down
    "a:b9",  # Left
    "y:b10",  # Right
    "lefty:a0~",
    "leftx:a1",
)


def correct_mappings() -> None:
    """Call before SDL starts its gamepads. A player's own mappings come after ours, and so win."""
    ours, theirs = ",".join(_LEFT_JOY_CON_ON_LINUX) + ",", os.environ.get(_VARIABLE, "")
    if ours not in theirs:
        os.environ[_VARIABLE] = f"{ours}\n{theirs}"
