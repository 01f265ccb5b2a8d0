"""On macOS, SDL 2 lists the displays only as it starts. So we ask the system for changes."""

import ctypes
import sys
from functools import cache

_CORE_GRAPHICS = "/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics"
_MOST = 16


@cache
def core_graphics() -> ctypes.CDLL:
    return ctypes.CDLL(_CORE_GRAPHICS)


def mac_displays() -> frozenset[int]:
    """The ids of those that are awake and mirror no other. Elsewhere there are none."""
    if sys.platform == "darwin":
        ids, count = (ctypes.c_uint32 * _MOST)(), ctypes.c_uint32()
        core_graphics().CGGetActiveDisplayList(_MOST, ids, ctypes.pointer(count))
        return frozenset(ids[: count.value])
    return frozenset()
