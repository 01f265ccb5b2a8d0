"""One player's swings in the lobby: free practice with a live meter, and calibration."""

from math import inf

from jungle_motion.events import Sample
from jungle_motion.motion.acts import Grab
from jungle_motion.motion.calibration import (
    LOWEST_THRESHOLD,
    Calibration,
    Stage,
    fitting_threshold,
)
from jungle_motion.motion.hand_reader import HandReader
from jungle_motion.play.party.players import Player

LONGEST_CALIBRATION = 14.0  # After this many seconds, the sensitivity stays as it was.
WILD = 6.5  # A swing of more g than this is a danger to neighbours and screens.


class Practice:
    def __init__(self, player: Player) -> None:
        self.player = player
        self.reader = HandReader(player.device, player.threshold)
        self.calibration: Calibration | None = None
        self._calibration_ends = inf

    def calibrate(self, now: float) -> None:
        self.calibration, self._calibration_ends = Calibration(), now + LONGEST_CALIBRATION

    def feed(self, sample: Sample) -> bool:
        """Returns whether this sample completed a grab."""
        reader = self.reader
        reader.set_threshold(LOWEST_THRESHOLD if self.calibration else self.player.threshold)
        strengths = [act.strength for act in reader.read(sample) if isinstance(act, Grab)]
        if calibration := self.calibration:
            calibration.follow(sample.t, reader.level, strengths)
            if calibration.stage is Stage.DONE:
                self.player.adjust(
                    threshold_g=fitting_threshold(calibration.usual_strength),
                    usual_strength_g=round(min(calibration.usual_strength, 20), 2),
                )
            if calibration.stage is Stage.DONE or sample.t > self._calibration_ends:
                self.calibration = None
        return bool(strengths)
