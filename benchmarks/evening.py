"""Does the whole game grow over two hours of rematches? Recorded, sounded and drawn, at 1080p.

Seven bots swing and one person sits idle. The clock jumps a tenth of a second a frame.
"""

import os
import tempfile

from figures import Figures, peak_megabytes
from msgspec.structs import replace

from jungle_motion.controllers.keyboard import pair_name
from jungle_motion.gamekit.bots.bot import bot_device
from jungle_motion.levels import Level
from jungle_motion.motion.sensitivity import DEFAULT_THRESHOLD
from jungle_motion.play.evening import Evening
from jungle_motion.play.match.lineup import line_up
from jungle_motion.referee.setup import Flipping, Seat
from jungle_motion.ui.app import App
from jungle_motion.ui.inputs import Inputs
from jungle_motion.ui.launch import opened
from jungle_motion.ui.lobby.scene import Lobby
from jungle_motion.ui.match.match_scene import MatchScene
from jungle_motion.ui.modes.start import show_match

FRAME = 0.1
HALF_HOUR = round(1800 / FRAME)
APPLAUSE = round(8 / FRAME)


def swinging(seat: Seat) -> Seat:
    return replace(seat, device=bot_device(seat.controller, True), threshold=DEFAULT_THRESHOLD)


def deal(app: App, evening: Evening, inputs: Inputs, seed: int) -> None:
    setup = line_up(evening.party, evening.party.playing, app.settings, seed)
    seats = [swinging(seat) if seat.bot else seat for seat in setup.seats]
    show_match(app, evening, inputs, evening.dealer.begin(replace(setup, seats=tuple(seats))))


def main() -> None:
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    figures, frames, peaks = Figures(), 0, []
    with (
        tempfile.TemporaryDirectory() as os.environ["JUNGLE_MOTION_HOME"],
        opened(lambda: frames * FRAME) as loop,
    ):
        loop.window.resize((1920, 1080))
        app = loop.app
        app.settings.flipping = Flipping.AUTOMATIC
        app.open(Lobby(app, loop.evening, loop.inputs))
        loop.step()
        loop.evening.party.join(loop.inputs.hub.connected[pair_name(0)])
        while loop.evening.party.add_bot(Level.QUICK):
            pass
        last_played = 0
        for frames in range(1, 4 * HALF_HOUR + 1):
            loop.step()
            if isinstance(app.scenes[-1], MatchScene):
                last_played = frames
            elif frames > last_played + APPLAUSE:
                while len(app.scenes) > 1:
                    app.back()
                deal(app, loop.evening, loop.inputs, seed=frames)
            if frames % HALF_HOUR == 0:
                peaks.append(peak_megabytes())
                figures.note(f"Peak memory after {30 * len(peaks)} minutes, MB", peaks[-1])
        figures.at_least("Games played", loop.evening.dealer.scoreboard.games, 20, "{}")
    figures.at_most("Peak memory, MB", peaks[-1], 350)
    figures.at_most("Growth in the second hour", peaks[-1] / peaks[1] - 1, 0.02, "{:.1%}")
    figures.finish()


if __name__ == "__main__":
    main()
