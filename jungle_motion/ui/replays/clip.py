"""Draws a contest into an animated GIF. It needs no display."""

from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import pygame
from PIL import Image

from jungle_motion.drawing.canvas import Canvas
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.language import _
from jungle_motion.play.replays.highlights import Film
from jungle_motion.referee.setup import Setup
from jungle_motion.referee.sight import AnySight
from jungle_motion.storage import disk
from jungle_motion.textfiles import disk_fault, fault

MOST_BYTES = 8_000_000
FRAME = 0.05  # A GIF counts time in hundredths of a second.
_SIZES = (768, 432), (576, 324), (384, 216), (192, 108)  # Each is tried until the file fits.
_PALETTE_FRAMES = 8


def save_clip(film: Film, path: Path) -> int:
    """Returns its size in bytes. It replaces a GIF, and no other kind of file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and not _is_replaceable(path):
            raise fault(path, None, _("this file is not a GIF; choose another name"))
        gif = as_gif(film.playback.setup, film_frames(film))
        disk.replace(path, gif)
    except OSError as error:
        cause = _("cannot be written ({cause})").format(cause=disk_fault(error))
        raise fault(path, None, cause) from error
    return len(gif)


def _is_replaceable(path: Path) -> bool:
    """Raises OSError for a folder."""
    if not path.is_file() and not path.is_dir():
        return False
    with path.open("rb") as file:
        return file.read(3) in (b"GIF", b"")


def film_frames(film: Film) -> list[AnySight]:
    return [film.sight(number * FRAME) for number in range(round(film.duration / FRAME) + 1)]


def as_gif(setup: Setup, sights: Sequence[AnySight], most_bytes: int = MOST_BYTES) -> bytes:
    for size in _SIZES:
        gif = _encoded(_drawn(Views(setup), sights, size))
        if len(gif) <= most_bytes:
            break
    return gif


def _drawn(views: Views, sights: Sequence[AnySight], size: tuple[int, int]) -> list[Image.Image]:
    canvas, pictures = Canvas(pygame.Surface(size)), []
    for sight in sights:
        views.of(sight).draw(canvas, sight, DisplayState())
        pictures.append(Image.frombytes("RGB", size, pygame.image.tobytes(canvas.surface, "RGB")))
    return pictures


def _encoded(pictures: list[Image.Image]) -> bytes:
    """With one palette and no dithering, only what moves is stored again."""
    samples = pictures[:: len(pictures) // _PALETTE_FRAMES + 1]
    width, height = pictures[0].size
    mosaic = Image.new("RGB", (width, height * len(samples)))
    for row, picture in enumerate(samples):
        mosaic.paste(picture, (0, height * row))
    mosaic = mosaic.resize((width // 2, mosaic.height // 2), Image.Resampling.NEAREST)
    palette = mosaic.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in pictures)
    gif = BytesIO()
    first.save(gif, "GIF", save_all=True, append_images=rest, duration=FRAME * 1000, loop=0)
    return gif.getvalue()
