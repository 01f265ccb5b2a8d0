"""A light bar's colour for each animal. The screen's paler colours would all glow white."""

from jungle_motion.animals import Animal

_NO_SEAT = (24, 24, 24)
_COLOURS = {
    Animal.MONKEY: (128, 8, 0),
    Animal.TIGER: (128, 40, 0),
    Animal.ELEPHANT: (0, 24, 128),
    Animal.FROG: (32, 128, 0),
    Animal.TOUCAN: (128, 104, 0),
    Animal.PANDA: (128, 128, 128),
    Animal.HIPPO: (112, 0, 128),
    Animal.CROCODILE: (0, 128, 80),
}


def colour_of(animal: Animal | None) -> tuple[int, int, int]:
    return _COLOURS[animal] if animal else _NO_SEAT
