"""Good news for the whole room: a broken record, or someone who has just come in."""

from dataclasses import dataclass
from typing import Literal

from jungle_motion.animals import Animal


@dataclass(frozen=True, eq=False)
class News:
    kind: Literal["personal best", "house record", "welcome"]
    animal: Animal
    title: str
    detail: str
