"""Every gamepad that SDL can see, as a source of controllers."""

import logging
import os
import sys

import pygame
from pygame._sdl2 import controller as mapped_pads

from jungle_motion.controllers.gamepads import sdl_library
from jungle_motion.controllers.gamepads.bindings import Bindings
from jungle_motion.controllers.gamepads.duplicates import Duplicates
from jungle_motion.controllers.gamepads.hardware import Hardware
from jungle_motion.controllers.gamepads.inputs import Change
from jungle_motion.controllers.gamepads.mappings import correct_mappings
from jungle_motion.controllers.gamepads.names import Names
from jungle_motion.controllers.gamepads.pad import KIND, Pad, State
from jungle_motion.controllers.sdl import SdlEvents
from jungle_motion.controllers.source import (
    Fault,
    Feedback,
    Guide,
    Health,
    Rumble,
    Source,
    WayToJoin,
)
from jungle_motion.events import ControllerEvent, Lost
from jungle_motion.language import _
from jungle_motion.storage.settings import Settings

# The tables in models.py hold only with these hints.
_LAYOUT_HINTS = {
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",
    "SDL_JOYSTICK_HIDAPI_VERTICAL_JOY_CONS": "1",
}
_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # A release must be heard out of focus too.
    "SDL_JOYSTICK_HIDAPI_WII": "0",  # Wii Remotes have a source of their own.
    # Over Bluetooth, Sony's pads have neither motion nor rumble without these.
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
}

log = logging.getLogger(__name__)


class Gamepads(Source):
    def __init__(self, settings: Settings, sdl: SdlEvents) -> None:
        self._sdl, self._pumped = sdl, sdl.subscribe(rescued_too=True)
        self._pads: dict[int, Pad] = {}  # by SDL's instance id
        self._passed_over: set[int] = set()
        self._last_batteries: dict[str, float | None] = {}  # by the name of each pad that has left
        self._names, self._duplicates, self._bindings = Names(), Duplicates(), Bindings(settings)
        self._failure: str | None = None
        self._has_looked = False  # at the pads that were there from the start

    @property
    def pads(self) -> list[Pad]:
        """Those that can be played with."""
        copies = self._duplicates.originals
        return [pad for pad in self._pads.values() if pad.is_connected and pad.name not in copies]

    def start(self) -> None:
        os.environ.update(_HINTS | os.environ | _LAYOUT_HINTS)
        correct_mappings()
        try:
            self._start_sdl()
        except (pygame.error, OSError, AttributeError) as error:  # The keys still work.
            log.error("Gamepads cannot be used: %s", error)
            self._failure = str(error)
        else:
            self._sdl.rescue = sdl_library.take_readings

    def poll(self) -> list[ControllerEvent]:
        events: list[ControllerEvent] = []
        for event, t in self._pumped():
            events += self._read(event, t)
        t = self._sdl.pumped_at
        if self._duplicates.has_waiting:
            by_name = {pad.name: pad for pad in self._pads.values()}
            for name, change in self._duplicates.settle(t, self._merits()):
                events += self._press(by_name[name], change)
        for pad in self._pads.values():
            events += pad.check(t)
        self._has_looked |= all(pad.state is not State.STARTING for pad in self._pads.values())
        return events

    def give(self, controller: str, feedback: Feedback) -> None:
        for hardware in (pad.hardware for pad in self._pads.values() if pad.name == controller):
            if isinstance(feedback, Rumble):
                hardware.rumble(feedback.seconds)
            else:
                hardware.show(feedback)

    def rebind(self, pad: Pad, buttons: tuple[str, str, str] | None) -> None:
        """Flip, grab and pause, or None for the usual ones. It goes into the settings."""
        self._bindings.choose(pad, buttons)
        for each in self._pads.values():
            self._bindings.apply(each)

    def health(self) -> Health:
        guide = Guide(_("Gamepad"), KIND, _("Plug in, or pair"))
        if self._failure:
            cause = _("Gamepads cannot be used ({cause}).").format(cause=self._failure)
            remedy = _("Install pygame-ce again, from its own wheel.")
            return Health(
                can_connect=False, faults=[Fault("no-gamepads", cause, remedy)], guide=guide
            )
        waiting = [pad for pad in self.pads if not pad.hardware.is_seated]
        return Health(
            known=self._has_looked,
            advice=next(filter(None, map(self._advice, self.pads)), None),
            invitation=_("Plug a gamepad in, or pair it with this computer."),
            guide=guide,
            ways_to_join=[WayToJoin(KIND, pad.button_names.flip) for pad in waiting[-1:]],
        )

    def close(self) -> None:
        self._sdl.rescue = None
        while self._pads:
            self._pads.popitem()[1].hardware.close()
        mapped_pads.quit()
        pygame.joystick.quit()

    def _start_sdl(self) -> None:
        sdl_library.library()
        pygame.joystick.init()
        mapped_pads.init()

    def _read(self, event: pygame.Event, t: float) -> list[ControllerEvent]:
        events: list[ControllerEvent] = []
        if event.type == sdl_library.SENSOR_UPDATE:
            for instance, x, y, z, microseconds in sdl_library.readings_in(event):
                if pad := self._pads.get(instance):
                    events += pad.read_sensor(t, x, y, z, microseconds)
        elif event.type == pygame.JOYDEVICEADDED:
            self._adopt()
        elif pad := self._pads.get(getattr(event, "instance_id", -1)):
            if event.type == pygame.JOYDEVICEREMOVED:
                return self._drop(pad, t)
            for change in pad.inputs.read(event, t):
                if self._duplicates.admit(pad.name, change, only_pad=len(self._pads) == 1):
                    events += self._press(pad, change)
        return events

    def _press(self, pad: Pad, change: Change) -> list[ControllerEvent]:
        self._bindings.learn(pad, change)
        return pad.read_change(change)

    def _adopt(self) -> None:
        """Looks at every device, because an event's index is stale once another is unplugged."""
        for index, instance in enumerate(sdl_library.instances()):
            if instance in self._pads or instance in self._passed_over:
                continue
            try:
                hardware = Hardware(index)
            except pygame.error as error:
                log.warning("Joystick %d cannot be opened: %s", instance, error)
                continue
            # A bug report masks an address only in its usual spelling.
            facts = hardware.facts._replace(serial=hardware.identity.serial)
            log.info("Found %s: %s", hardware.title, facts)
            if not hardware.can_play:
                self._passed_over.add(instance)
                hardware.close()
                continue
            name = self._names.name(hardware.identity, [pad.name for pad in self._pads.values()])
            battery = self._last_batteries.get(name)
            pad = self._pads[instance] = Pad(name, hardware, self._sdl.clock(), battery)
            self._bindings.apply(pad)

    def _drop(self, pad: Pad, t: float) -> list[ControllerEvent]:
        log.info("%s is unplugged or switched off", pad.name)
        del self._pads[pad.hardware.instance]
        pad.hardware.close()
        self._last_batteries[pad.name] = pad.battery
        self._names.note_leaving(pad.name)
        self._duplicates.forget(pad.name)
        return [Lost(t, pad.name)] if pad.is_connected else []

    def _merits(self) -> dict[str, int]:
        """A mapper's copy of a pad has no motion, seldom has a serial, and appears later."""

        def merit(pad: Pad) -> tuple[bool, bool, int]:
            hardware = pad.hardware
            return pad.state is State.STREAMING, bool(hardware.identity.serial), -hardware.instance

        return {pad.name: n for n, pad in enumerate(sorted(self._pads.values(), key=merit))}

    def _advice(self, pad: Pad) -> str | None:
        if button := self._bindings.lacking.get(pad.name):
            advice = _("{pad} has no button “{button}”, so it keeps its usual ones.")
        elif not pad.model.sensor or pad.state is State.STREAMING:
            return None
        elif sys.platform == "linux":
            advice = _("{pad} cannot swing. Allow access to /dev/hidraw*: see docs/gamepads.md.")
        else:
            advice = _("{pad} cannot swing. Close Steam or any other mapper, then reconnect it.")
        return advice.format(pad=pad.hardware.title, button=button)
