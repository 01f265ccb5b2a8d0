"""The ways to play. A module here that defines `MODE` is one."""

import pkgutil
from functools import cache
from importlib import import_module

from jungle_motion.play.modes.mode import Mode
from jungle_motion.storage.settings import FIRST_MODE


@cache
def all_modes() -> dict[str, Mode]:
    """By name, in their order. A program may add its own."""
    files = pkgutil.iter_modules(__path__)
    modules = (import_module(f"{__name__}.{file.name}") for file in files)
    found: list[Mode] = [module.MODE for module in modules if hasattr(module, "MODE")]
    return {mode.name: mode for mode in sorted(found, key=lambda mode: mode.order)}


def mode_named(name: str) -> Mode:
    """One that this release lacks is played as the first mode."""
    return all_modes().get(name) or all_modes()[FIRST_MODE]
