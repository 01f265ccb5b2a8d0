"""How many pixels the machine can afford to draw. The graphics card stretches them to fit."""

from collections import deque

FRAME = 1 / 60
HEIGHTS = (1440, 1080, 720)  # A frame of 2160 rows takes over twice as long as one of 1080.
STRETCHED = 1296  # the most rows for a taller window, as the stretching takes time too
WATCHED = 600  # frames
MOST_LATE = 60  # If more of the watched frames run late, the resolution goes down.


class Resolution:
    def __init__(self) -> None:
        self._tallest = HEIGHTS[0]
        self._late: deque[bool] = deque(maxlen=WATCHED)

    def size_for(self, window: tuple[int, int]) -> tuple[int, int]:
        """The picture for a window of so many pixels."""
        width, height = window
        rows = height if height <= self._tallest else min(self._tallest, STRETCHED)
        return max(1, round(width * rows / height)), rows

    def note_frame(self, seconds: float) -> None:
        self._late.append(seconds > FRAME)

    def review(self, rows: int) -> None:
        """Steps down if pictures of so many rows have been too slow."""
        if sum(self._late) > MOST_LATE:
            self._tallest = next((h for h in HEIGHTS if h < rows), self._tallest)
            self._late.clear()
