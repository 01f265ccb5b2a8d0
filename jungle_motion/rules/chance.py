"""Shuffling, with the generator's state passed in and out as one number."""

from collections.abc import Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


def shuffle(items: Iterable[T], seed: int) -> tuple[tuple[T, ...], int]:
    # Python promises a stable sequence for `random()` alone, and recordings depend on it.
    draw = Random(seed).random
    return tuple(sorted(items, key=lambda _: draw())), int(draw() * 2**53)
