"""Gathers the strategies of this folder's files."""

import pkgutil
from importlib import import_module

import tests.cheating
from tests.cheating.people import Honest


def every_cheat() -> list[type[Honest]]:
    names = (file.name for file in pkgutil.iter_modules(tests.cheating.__path__))
    files = (import_module(f"tests.cheating.{n}") for n in names if not n.startswith("test_"))
    return [cheat for file in files for cheat in getattr(file, "CHEATS", ())]
