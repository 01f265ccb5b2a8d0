"""One pad as SDL has opened it."""

import pygame
from pygame._sdl2 import controller as mapped_pads

from jungle_motion.animals import Animal
from jungle_motion.controllers.gamepads import sdl_library
from jungle_motion.controllers.gamepads.models import model_of
from jungle_motion.controllers.gamepads.names import identify
from jungle_motion.controllers.source import SeatStatus

_BATTERY = {"empty": 0.05, "low": 0.15, "medium": 0.5, "full": 1.0}  # SDL tells no more than this.
_RUMBLE = 0.7  # of full strength
_WII_REMOTES = ((0x057E, 0x0306), (0x057E, 0x0330))  # vendor and product

# A light bar has colours of its own, since the screen's paler colours would all glow white.
_COLOURS = {
    None: (24, 24, 24),  # no seat
    Animal.MONKEY: (128, 8, 0),
    Animal.TIGER: (128, 40, 0),
    Animal.ELEPHANT: (0, 24, 128),
    Animal.FROG: (32, 128, 0),
    Animal.TOUCAN: (128, 104, 0),
    Animal.PANDA: (128, 128, 128),
    Animal.HIPPO: (112, 0, 128),
    Animal.CROCODILE: (0, 128, 80),
}


class Hardware:
    def __init__(self, index: int) -> None:
        """Raises pygame.error if the pad has gone again, or is not ours to open."""
        self._joystick = joystick = pygame.joystick.Joystick(index)
        self._mapped = mapped_pads.Controller(index) if mapped_pads.is_controller(index) else None
        self.instance = joystick.get_instance_id()
        self.title = joystick.get_name() or "Gamepad"
        self.buttons = joystick.get_numbuttons()
        self.has_arrows = joystick.get_numaxes() >= 2 or joystick.get_numhats() > 0
        self.mapping = set(self._mapped.get_mapping()) if self._mapped else set()
        self.facts = facts = sdl_library.facts_of(self.instance)
        self.model = model_of(facts.type, self.mapping)
        self.identity = identify(joystick.get_guid(), facts.serial, facts.path)
        self._shown: SeatStatus | None = None

    @property
    def can_play(self) -> bool:
        """A laptop's tilt sensor is a joystick too, and so is a paired Wii Remote."""
        # The Wii U Pro Controller has the same numbers as a Remote Plus.
        wii_u = "Pro" in self.title or self.title.endswith("-UC")
        remote = (self.facts.vendor, self.facts.product) in _WII_REMOTES and not wii_u
        return self.buttons >= 2 and not remote

    @property
    def battery(self) -> float | None:
        """None if it is on its cable, or does not say."""
        return _BATTERY.get(self._joystick.get_power_level())

    @property
    def is_seated(self) -> bool:
        return self._shown is not None and self._shown.number is not None

    def start_accelerometer(self) -> bool:
        return bool(self.model.sensor) and sdl_library.start_accelerometer(self.instance)

    def rumble(self, seconds: float) -> None:
        if seconds > 0:  # SDL takes 0 ms to mean for ever.
            self._joystick.rumble(_RUMBLE, _RUMBLE, max(1, round(seconds * 1000)))
        else:
            self._joystick.stop_rumble()

    def show(self, status: SeatStatus) -> None:
        """Only a change of seat is sent, because SDL waits for a Joy-Con's answer."""
        seat = SeatStatus(status.number, status.animal)
        if seat != self._shown:
            self._shown = seat
            sdl_library.show_player(self.instance, seat.number)
            sdl_library.show_colour(self.instance, _COLOURS[seat.animal])

    def close(self) -> None:
        self._joystick.stop_rumble()
        if self._mapped:
            self._mapped.quit()
        self._joystick.quit()
