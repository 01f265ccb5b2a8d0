"""How the radio is doing, for the lobby and for `doctor`."""

from collections.abc import Mapping
from typing import NamedTuple

from jungle_motion.controllers.source import Fault
from jungle_motion.controllers.wiimote.faults import Problem
from jungle_motion.controllers.wiimote.radio import MOST_LINKS, Adapter, Power, Survey

POWER_PROBLEMS = {
    Power.DOWN: Problem.ADAPTER_DOWN,
    Power.BLOCKED: Problem.ADAPTER_BLOCKED,
    Power.SWITCHED_OFF: Problem.ADAPTER_SWITCHED_OFF,
}


class RadioStatus(NamedTuple):
    supported: bool
    surveyed: bool  # False for the first moments, when nothing is known yet
    faults: list[Fault]
    advice: str | None
    adapters: list[Adapter]


def limit_reached(survey: Survey, limits: Mapping[str, int]) -> int | None:
    """The most that one adapter holds, if every working adapter is full."""
    working = [adapter for adapter in survey.adapters if adapter.power is Power.UP]
    if all(len(a.links) >= limits.get(a.address, MOST_LINKS) for a in working):
        return max((len(adapter.links) for adapter in working), default=None)
    return None


def problems(survey: Survey, limits: Mapping[str, int]) -> list[Problem]:
    """An adapter that is off matters only when no other has room."""
    found = list(survey.problems)
    off = [POWER_PROBLEMS[a.power] for a in survey.adapters if a.power is not Power.UP]
    if len(off) == len(survey.adapters) or limit_reached(survey, limits):
        found += dict.fromkeys(off)
    return found
