"""What a frame of the busiest table costs, in software at 1080p, and how much memory it takes.

Eight swinging bots play every pack, with handicaps, key caps, low batteries and a caption. Frames
are timed from the deal on, with nothing drawn beforehand, so they include every first reveal,
verdict, foul and instant replay. The yardstick is a full-screen blit, timed between the frames.
The same frames are timed on a 3840×2160 screen, with the default settings.
Then each challenge is timed, with eight players and the same targets.

The copy to the display is SDL's software one. To time a graphics card's, set SDL_VIDEODRIVER.
"""

import argparse
import dataclasses
import gc
import multiprocessing
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from typing import NamedTuple

import pygame
from figures import Figures, peak_megabytes
from msgspec.structs import replace

from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.gamekit.watcher import Watcher
from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.play.replays.highlights import Film, closest
from jungle_motion.play.replays.playback import Playback
from jungle_motion.referee.ledger import Ledger
from jungle_motion.referee.setup import HouseRules, Setup
from jungle_motion.referee.sight import AnySight, Playing
from jungle_motion.rules.options import Options, Pack
from jungle_motion.rules.table import Table
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import bot_seats, dealt_as_people, rush, sights
from jungle_motion.ui.replays.clip_saver import ClipSaver
from jungle_motion.ui.window.window import Window

HANDS = 8
PACKS = Pack.BASE, Pack.EXTENSION, Pack.EXPERT, Pack.FIFTH_COLOUR
HOUSE = HouseRules(tug_of_war=True, replays=True)
EXPLAINED: set[str] = set()
BLIT_EVERY, COPY_EVERY = 20, 200  # frames

Moment = tuple[Game, Views, Watcher, AnySight]


class Times(NamedTuple):
    frames: list[float]
    reveals: list[float]  # those of the frames that revealed a card
    blits: list[float]
    copies: list[float]  # of a finished frame, to the display


def games(frame: float) -> Iterator[Moment]:
    levels = [Level.QUICK, Level.EXPERT, Level.EASY, Level.QUICK] * 2
    for seed in count(1):
        seats = tuple(replace(seat, handicap=0.05) for seat in bot_seats(levels, swinging=True))
        seats = seats[seed % HANDS :] + seats[: seed % HANDS]
        game = Game(setup := Setup(seed, seats, Options(PACKS), HOUSE))
        views, watcher = Views(setup), Watcher(setup)
        yield from ((game, views, watcher, sight) for sight in sights(game, frame))


def challenge(name: str) -> Iterator[Moment]:
    """From its lesson to the scoreboard, with a Little one among the eight."""
    levels = [Level.CUB, *[Level.QUICK] * (HANDS - 1)]
    setup = dealt_as_people(levels, Settings("challenges"), seed=1, swinging=True)
    game, views, watcher = Game(replace(setup, staged=(name,))), Views(setup), Watcher(setup)
    people = tuple(replace(seat, bot=None) for seat in setup.seats)  # so that controls are named
    for sight in sights(game):
        yield game, views, watcher, dataclasses.replace(sight, seats=people)


def time_the_challenges(window: Window, figures: Figures) -> None:
    for name in all_challenges():
        frames, _reveals, blits, _copies = time_frames(window, challenge(name), minutes=1)
        one = statistics.median(blits)
        figures.at_most(f"{name}: median frame, in blits", statistics.median(frames) / one, 20)
        figures.at_most(f"{name}: 99th percentile, in blits", percentile(frames, 99) / one, 35)
        figures.at_most(f"{name}: the slowest, in blits", max(frames) / one, 80)


def draw(canvas: Canvas, game: Game, views: Views, watcher: Watcher, sight: AnySight) -> float:
    """Returns the processor time that the frame took."""
    display = DisplayState(
        motion={hand: game.referee.motion(hand) for hand in range(HANDS)},
        key_labels=dict.fromkeys(range(0, HANDS, 2), ("Q", "W")),
        batteries={1: 0.1, 3: 0.1},
        explained=EXPLAINED,
        caption="Eight bots, every pack" if sight.now % 60 > 30 else None,
    )
    view, ledger = views.of(sight), _out_of_order(game.referee.ledger)
    start = time.thread_time()
    view.draw(canvas, sight, display)
    watcher.new_in(sight)
    view.prepare(canvas, sight, ledger)
    return time.thread_time() - start


def _out_of_order(ledger: Ledger) -> Ledger:
    """So that some cards of so large a deck come up unprepared."""
    if not isinstance(ledger, CardLedger):
        return ledger
    table = ledger.table
    deck = sorted({card for pile in (*table.draw, *table.up, table.pot) for card in pile}, key=str)
    return CardLedger(Table((tuple(deck),), ((),)))


def blit(screen: pygame.Surface, picture: pygame.Surface) -> float:
    screen.blit(picture, (0, 0))  # the second is the quicker, and so the stricter yardstick
    start = time.thread_time()
    screen.blit(picture, (0, 0))
    return time.thread_time() - start


def open_window(size: tuple[int, int]) -> Window:
    gc.freeze()  # as the game does
    pygame.display.init()
    window = Window(Settings())
    window.resize(size)
    draw_backdrop(window.canvas())  # as the lobby has done
    return window


def time_frames(window: Window, moments: Iterator[Moment], minutes: float) -> Times:
    """The window is never told of a late frame, so it keeps the resolution that it began with."""
    canvas, times = window.canvas(), Times([], [], [], [])
    picture = canvas.surface.copy()
    for game, views, watcher, sight in islice(moments, round(minutes * 3600)):
        times.frames.append(draw(canvas, game, views, watcher, sight))
        phase = sight.phase
        if isinstance(phase, Playing) and phase.revealed and phase.since == sight.now:
            times.reveals.append(times.frames[-1])
        if len(times.frames) % COPY_EVERY == 1:
            start = time.process_time()
            window.show(canvas)
            times.copies.append(time.process_time() - start)
        if len(times.frames) % BLIT_EVERY == 1:
            times.blits.append(blit(canvas.surface, picture))
    return times


def time_a_4k_screen(minutes: float) -> Times:
    return time_frames(open_window((3840, 2160)), games(1 / 60), minutes)


def while_a_clip_is_saved(canvas: Canvas, moments: Iterator[Moment]) -> list[float]:
    """Each frame is charged for all that the game's process did meanwhile, on any thread."""
    finished = Game(Setup(1, bot_seats([Level.QUICK] * HANDS)))
    rush(finished)
    playback, frames = Playback(finished.transcript), []
    with tempfile.TemporaryDirectory() as os.environ["JUNGLE_MOTION_HOME"]:
        start = time.process_time()
        saver = ClipSaver(Film(playback, closest(playback)), lambda _line: None)
        while saver.busy:
            draw(canvas, *next(moments))
            time.sleep(1 / 60)
            frames.append(time.process_time() - start)
            start = time.process_time()
    if not saver.saved:
        raise RuntimeError("the clip was not saved")
    return frames


def percentile(times: list[float], rank: int) -> float:
    return statistics.quantiles(times, n=100)[rank - 1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=3, help="of play, timed at 60 Hz")
    parser.add_argument("--evening", type=float, default=20, help="more, at 5 Hz, for the memory")
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    # The large screen gets a process of its own, so that it starts from empty caches too.
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as other:
        large = other.submit(time_a_4k_screen, arguments.minutes).result()
    window, moments = open_window((1920, 1080)), games(1 / 60)
    frames, reveals, blits, copies = time_frames(window, moments, arguments.minutes)
    canvas, one = window.canvas(), statistics.median(blits)

    figures = Figures()
    figures.note("one full-screen blit, ms", one * 1000)
    figures.note("frames timed", len(frames), "{:d}")
    figures.at_most("median frame, in blits", statistics.median(frames) / one, 20)
    figures.at_most("99th percentile frame, in blits", percentile(frames, 99) / one, 35)
    figures.note("frames that revealed a card", len(reveals), "{:d}")
    figures.note("their median, in blits", statistics.median(reveals) / one)
    figures.note("the slowest of them, in blits", max(reveals) / one)
    figures.at_most("the slowest frame of all, in blits", max(frames) / one, 80)
    slowdown = percentile(large.frames, 99) / percentile(frames, 99)
    figures.at_most("99th percentile on a 3840×2160 screen, over that at 1080p", slowdown, 1.5)
    for screen, drawing, copying in (("1080p", frames, copies), ("4K", large.frames, large.copies)):
        figures.note(f"at {screen}: 99th percentile frame, ms", percentile(drawing, 99) * 1000)
        copy = statistics.median(copying)
        figures.note(f"at {screen}: the copy to the display, beside that, ms", copy * 1000)
    saving = while_a_clip_is_saved(canvas, moments)
    figures.note("frames while a clip was saved", len(saving), "{:d}")
    figures.at_most("the slowest of them, in blits", max(saving) / one, 80)

    time_the_challenges(window, figures)

    evening = games(1 / 5)
    peaks = []
    for _half in range(2):
        for moment in islice(evening, round(arguments.evening * 150)):
            draw(canvas, *moment)
        peaks.append(peak_megabytes())
    figures.at_most(f"peak memory after {arguments.evening:g} more minutes, MB", peaks[1], 300)
    figures.at_most("its growth in the second half of those, MB", peaks[1] - peaks[0], 10)
    figures.finish()


if __name__ == "__main__":
    main()
