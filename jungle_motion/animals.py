"""The eight characters. No two at a table are the same animal."""

from enum import StrEnum

from jungle_motion.language import N_, _


class Animal(StrEnum):
    MONKEY = N_("monkey")
    TIGER = N_("tiger")
    ELEPHANT = N_("elephant")
    FROG = N_("frog")
    TOUCAN = N_("toucan")
    PANDA = N_("panda")
    HIPPO = N_("hippo")
    CROCODILE = N_("crocodile")

    @property
    def label(self) -> str:
        return _(self.value).capitalize()
