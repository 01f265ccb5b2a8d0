"""Prints a benchmark's figures beside their targets, and fails it if one is missed."""

import resource
import sys
from typing import NoReturn


class Figures:
    def __init__(self) -> None:
        self._missed = False

    def note(self, name: str, value: float, form: str = "{:.3g}") -> None:
        """A figure without a target."""
        print(f"{name:<64}{form.format(value):>12}", flush=True)

    def at_least(self, name: str, value: float, target: float, form: str = "{:.3g}") -> None:
        self._check(name, form.format(value), f"at least {form.format(target)}", value >= target)

    def at_most(self, name: str, value: float, target: float, form: str = "{:.3g}") -> None:
        self._check(name, form.format(value), f"at most {form.format(target)}", value <= target)

    def finish(self) -> NoReturn:
        sys.exit(1 if self._missed else 0)

    def _check(self, name: str, value: str, target: str, met: bool) -> None:
        self._missed |= not met
        print(f"{name:<64}{value:>12}   {'ok' if met else 'MISSED':<8}{target}", flush=True)


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)
