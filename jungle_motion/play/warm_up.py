"""Swings in the lobby: free practice with a live meter, and calibration."""

from math import inf

from jungle_motion.events import Sample
from jungle_motion.motion.detector import GrabDetector, Swing
from jungle_motion.motion.practice import Practice, Stage
from jungle_motion.motion.sensor import Sensor
from jungle_motion.play.lineup import threshold_of
from jungle_motion.play.party import Player

LONGEST_CALIBRATION = 14.0  # seconds; then the sensitivity stays as it was
WILD = 6.5  # g; harder than this is a danger to neighbours and screens


class WarmUp:
    def __init__(self, player: Player) -> None:
        self.player = player
        device = player.device
        self.practice: Practice | None = None
        self._sensor = Sensor.for_controller(device.kind, device.zero, device.one)
        self._detector = GrabDetector(threshold_of(player.profile))
        self._practice_ends = inf
        self._partner: WarmUp | None = None

    @property
    def level(self) -> float:
        return self._detector.level

    def cable_to(self, other: "WarmUp") -> None:
        if other is not self._partner:
            self._partner, other._partner = other, self
            self._detector.cable_to(other._detector)

    def calibrate(self, now: float) -> None:
        self.practice, self._practice_ends = Practice(), now + LONGEST_CALIBRATION
        if self._partner and self._partner.practice:
            self.practice.cable_to(self._partner.practice)

    def feed(self, sample: Sample) -> Swing | None:
        reading = (sample.t, *self._sensor.to_g(sample.x, sample.y, sample.z))
        profile = self.player.profile
        self._detector.threshold = threshold_of(profile)
        swing = self._detector.feed(*reading)
        if practice := self.practice:
            practice.feed(*reading)
            if practice.stage is Stage.DONE:
                profile.threshold_g = round(practice.threshold, 2)
                profile.usual_strength_g = round(min(practice.usual_strength, 20), 2)
            if practice.stage is Stage.DONE or sample.t > self._practice_ends:
                self.practice = None
        return swing
