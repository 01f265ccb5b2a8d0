"""Sprites from the SVG files in assets/.

The files are plain SVG, with two conveniences that SDL's reader lacks and this module supplies:
`currentColor`, and `<use href="#eye">`, which takes `#eye-asleep` instead when the variant
asked for is "asleep" and there is such a part ("waving-back" falls back on "waving"). A
folder's `parts.svg` is shared by its files.
"""

from copy import deepcopy
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import pygame
from pygame import Rect, Surface

from jungle_motion.drawing.art.cache import cached
from jungle_motion.drawing.art.svg import render_svg
from jungle_motion.resources import ASSETS

Size = tuple[int, int]


@cached
def picture(name: str, size: Size, variant: str = "", colour: str = "", part: str = "") -> Surface:
    """assets/`name`.svg. With `part`, only the `<symbol>` of that id."""
    return render_svg(_source(name, variant, colour, part), size)


@cached
def soft_picture(name: str, size: Size, part: str) -> Surface:
    """For a large glow: drawn at half its size and enlarged, which is far quicker."""
    half = max(1, size[0] // 2), max(1, size[1] // 2)
    return pygame.transform.smoothscale(render_svg(_source(name, "", "", part), half), size)


def main_colour(name: str) -> str:
    """What `currentColor` stands for in assets/`name`.svg."""
    return _document(name).attrib["color"]


@cached
def turned(sprite: Surface, degrees: int) -> Surface:
    """A cached sprite, turned anticlockwise."""
    return pygame.transform.rotozoom(sprite, degrees, 1) if degrees else sprite


@cached
def mirrored(sprite: Surface) -> Surface:
    return pygame.transform.flip(sprite, True, False)


@cached
def packed(sprite: Surface) -> Surface:
    """A copy that is drawn in half the time, for a large sprite that is in every frame.

    SDL keeps only its runs of pixels, so it cannot be faded, and is slow to scale or turn.
    """
    copy = sprite.copy()
    copy.set_alpha(255, pygame.RLEACCEL)
    return copy


@cached
def stretched(sprite: Surface, size: Size, corner: int) -> Surface:
    """A frame at another size, its corners unchanged. Far quicker than drawing it afresh."""
    frame = Surface(size, pygame.SRCALPHA)
    for x, width, new_x, new_width in _slices(sprite.get_width(), size[0], corner):
        for y, height, new_y, new_height in _slices(sprite.get_height(), size[1], corner):
            piece = sprite.subsurface(x, y, width, height)
            place = Rect(new_x, new_y, new_width, new_height)
            pygame.transform.scale(piece, place.size, frame.subsurface(place))
    return frame


def _slices(old: int, new: int, corner: int) -> list[tuple[int, int, int, int]]:
    end = min(corner, (old - 1) // 2, (new - 1) // 2)
    if old == new or end == 0:
        return [(0, old, 0, new)]
    return [
        (0, end, 0, end),
        (end, old - 2 * end, end, new - 2 * end),
        (old - end, end, new - end, end),
    ]


@cache
def _document(name: str) -> Element:
    root = ElementTree.parse(ASSETS / f"{name}.svg").getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
    return root


@cache
def _parts(name: str) -> dict[str, Element]:
    shared = f"{name.rpartition('/')[0]}/parts"
    files = [shared, name] if (ASSETS / f"{shared}.svg").exists() else [name]
    return {
        element.attrib["id"]: element
        for file in files
        for element in _document(file).iter()
        if "id" in element.attrib
    }


def _source(name: str, variant: str, colour: str, part: str) -> str:
    document, parts = _document(name), _parts(name)
    shown = parts[part] if part else document
    root = Element("svg", viewBox=shown.attrib["viewBox"])
    root.extend(element for element in parts.values() if element.tag.endswith("Gradient"))
    style = {key: value for key, value in document.items() if key.startswith(("stroke", "fill"))}
    drawing = ElementTree.SubElement(root, "g", style)
    drawing.extend(deepcopy(child) for child in shown if child.tag not in ("defs", "symbol"))
    while uses := drawing.findall(".//use"):
        for use in uses:
            wanted = use.attrib.pop("href").removeprefix("#")
            use.tag = "g"
            names = f"{wanted}-{variant}", f"{wanted}-{variant.partition('-')[0]}", wanted
            use.append(deepcopy(next(parts[each] for each in names if each in parts)))
    text = ElementTree.tostring(root, encoding="unicode")
    return text.replace("currentColor", colour or document.get("color", "#000"))
