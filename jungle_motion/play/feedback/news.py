"""News for the whole room: a broken record, a new level, or someone who has just come in."""

from dataclasses import dataclass
from typing import Literal

from jungle_motion.animals import Animal
from jungle_motion.levels import Level


@dataclass(frozen=True, eq=False)
class News:
    kind: Literal["personal best", "house record", "welcome", "level"]
    animal: Animal
    title: str
    detail: str
    level: Level | None = None  # a player's new one
