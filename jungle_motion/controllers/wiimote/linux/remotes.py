"""The Wii Remotes that Linux's own Bluetooth adapters reach, as one source of controllers."""

import sys

from jungle_motion.controllers.source import Fault, Health
from jungle_motion.controllers.wiimote.faults import Problem, describe
from jungle_motion.controllers.wiimote.libcwiid.library_check import Library
from jungle_motion.controllers.wiimote.linux.bluetooth import Bluetooth
from jungle_motion.controllers.wiimote.linux.radio import MOST_LINKS, Adapter, Power, Radio, Survey
from jungle_motion.controllers.wiimote.linux.scanner import Scanner
from jungle_motion.controllers.wiimote.remote_source import (
    WAYS_TO_JOIN,
    RemoteSource,
    press_1_and_2,
)
from jungle_motion.language import _

POWER_PROBLEMS = {
    Power.DOWN: Problem.ADAPTER_DOWN,
    Power.BLOCKED: Problem.ADAPTER_BLOCKED,
    Power.SWITCHED_OFF: Problem.ADAPTER_SWITCHED_OFF,
}
LIBRARY_PROBLEMS = {Library.MISSING: Problem.NO_LIBCWIID, Library.CRASHES: Problem.BAD_LIBCWIID}


class Remotes(RemoteSource):
    def __init__(self, radio: Radio | None = None, plain_open: bool = False) -> None:
        super().__init__()
        self._scanner = Scanner(radio or Bluetooth(), plain_open, self._adopt, self._note_failure)
        self._searching = False

    def start(self) -> None:
        if sys.platform == "linux":
            super().start()

    def search(self, on: bool) -> None:
        """Looks for remotes whose 1+2 are pressed. It takes air time from those in play."""
        if on != self._searching:
            self._searching = on
            self._scanner.search(on)

    def health(self) -> Health:
        if sys.platform != "linux":
            facts = {"libcwiid": False, "adapters": []}
            return Health(can_connect=False, facts=facts)
        if not (survey := self._scanner.survey):
            return Health(known=False, can_connect=False)
        working = [adapter for adapter in survey.adapters if adapter.power is Power.UP]
        limit = self._limit_reached(working)
        advice = self._ignored_extension()
        if limit and self._searching:
            advice = _(
                "Bluetooth is full: the limit is {limit} per adapter."
                " Plug in another adapter, or share with Nunchuks."
            ).format(limit=limit)
        invitation, guide = press_1_and_2()
        return Health(
            can_connect=bool(working),
            faults=self._faults(survey, has_room=bool(working) and not limit),
            advice=advice,
            invitation=invitation,
            remedy=_("No luck with 1+2? Try the red SYNC button, and fresh batteries."),
            guide=guide,
            ways_to_join=WAYS_TO_JOIN if working else (),
            facts={
                "libcwiid": self._scanner.library is Library.WORKS,
                "adapters": [adapter._asdict() for adapter in survey.adapters],
            },
        )

    def _find(self) -> None:
        self._scanner.run()

    def _stop_finding(self) -> bool:
        self._scanner.stop()
        return not self._scanner.busy.locked()

    def _limit_reached(self, working: list[Adapter]) -> int | None:
        """The most that one adapter holds, if every working adapter is full."""
        limits = self._scanner.limits
        if all(len(each.links) >= limits.get(each.address, MOST_LINKS) for each in working):
            return max((len(adapter.links) for adapter in working), default=None)
        return None

    def _faults(self, survey: Survey, has_room: bool) -> list[Fault]:
        problems = list(survey.problems)
        if not has_room:  # An adapter that is off matters only when no other has room.
            powers = dict.fromkeys(adapter.power for adapter in survey.adapters)
            problems += [POWER_PROBLEMS[power] for power in powers if power is not Power.UP]
        if problem := LIBRARY_PROBLEMS.get(self._scanner.library):
            problems.append(problem)
        faults = [describe(problem) for problem in problems]
        if has_room and (reason := self._scanner.search_error):
            faults.append(describe(Problem.SEARCH_FAILED, reason=reason))
        return faults + self._connection_faults()
