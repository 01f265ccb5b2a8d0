"""One store for drawn sprites, bounded in bytes: the least recently used go first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

P = ParamSpec("P")

BUDGET = 80 * 2**20  # room for the busiest table at 1080p, with all that it draws in advance


class SpriteStore:
    def __init__(self, budget: int) -> None:
        self.budget = self._usual_budget = budget
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self.bytes = 0
        self.pixels_drawn = 0  # ever; a measure of the work done

    def grow_for(self, scale: float) -> None:
        """Makes room for a screen that many times as fine as 1080p."""
        self.budget = round(self._usual_budget * max(1, scale**2))

    def keep(self, draw: Callable[P, Surface]) -> Callable[P, Surface]:
        """Decorates a pure function. Its surfaces are shared, so nobody may draw on them."""

        @wraps(draw)
        def kept(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = (draw, args, *kwargs.items())
            if (sprite := self._sprites.get(key)) is not None:
                self._sprites.move_to_end(key)
                return sprite
            sprite = self._sprites[key] = draw(*args, **kwargs)
            self.bytes += _weight(sprite)
            self.pixels_drawn += sprite.get_width() * sprite.get_height()
            while self.bytes > self.budget:
                self.bytes -= _weight(self._sprites.popitem(last=False)[1])
            return sprite

        return kept


def _weight(sprite: Surface) -> int:
    return sprite.get_pitch() * sprite.get_height()


SPRITES = SpriteStore(BUDGET)
cached = SPRITES.keep
