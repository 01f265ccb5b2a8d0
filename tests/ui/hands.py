"""Controllers with a D-pad that need no radio, so that a test can hurry the clock."""

from msgspec.structs import replace

from jungle_motion.controllers.wiimote.protocol.devices import remote
from jungle_motion.events import Button, Connected, Control, Lost


class Hands:
    def __init__(self, sofa, source, *names, swings=False):
        self._sofa, self._source = sofa, source
        for name in names:
            device = replace(remote(name), swings=swings, lateness=0.0)
            source.events.append(Connected(sofa.clock(), device))
        sofa.tick()

    def press(self, name, *controls):
        for control in controls or [Control.FLIP]:
            self._source.events += [Button(self._sofa.clock(), name, control, d) for d in (1, 0)]
            self._sofa.tick(0.02)

    def lose(self, name):
        self._source.events.append(Lost(self._sofa.clock(), name))
        self._sofa.tick()
