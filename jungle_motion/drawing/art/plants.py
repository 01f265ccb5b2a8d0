"""Leaves and flowers as SVG. Each grows from the origin towards +x, 100 units long."""

import math

from jungle_motion.drawing.palette import mix

_EDGE = "#0a1f1a"


def place(shape: str, x: float, y: float, length: float, degrees: float) -> str:
    """The shape rooted at (x, y) and turned clockwise. Its lit side stays uppermost."""
    scale = length / 100
    flip = -1 if math.cos(math.radians(degrees)) < 0 else 1
    where = f"translate({x:.0f} {y:.0f}) rotate({degrees:.0f}) scale({scale} {scale * flip})"
    return f'<g transform="{where}">{shape}</g>'


def blade(colour: str) -> str:
    """A broad leaf, folded along its rib."""
    veins = "".join(f"M{x} -2q5-7 14-{12 - x // 12}M{x} -2q6 7 14 {12 - x // 9}" for x in _RIBS)
    return (
        f'<path d="M0 0C14-28 66-30 100 2 66 24 18 24 0 0z" fill="{colour}" {_edge(colour)}/>'
        f'<path d="M1 0C15-27 66-29 98 1Q50-8 1 0z" fill="{_lit(colour)}"/>'
        f'<path d="M0 0Q50-7 94 1{veins}" fill="none" {_vein(colour)}/>'
    )


_RIBS = (14, 30, 46, 62)


def monstera(colour: str) -> str:
    half = (
        "M14 0C0-14 8-36 26-38L33-17Q37-13 37-19L35-40Q46-42 54-38L52-16Q55-11 57-17L62-35"
        "Q72-31 78-25L69-11Q70-6 74-10L84-19Q94-10 100 0"
    )
    veins = "M14 0H92M22 0Q18-14 20-28M40 0Q44-16 44-32M56 0Q64-12 68-25M22 0Q18 14 20 28"
    return (
        f'<path d="{half}" transform="scale(1 -1)" fill="{colour}" {_edge(colour)}/>'
        f'<path d="{half}" fill="{_lit(colour)}" {_edge(colour)}/>'
        f'<path d="{veins}M40 0Q44 16 44 32M56 0Q64 12 68 25" fill="none" {_vein(colour)}/>'
    )


def frond(colour: str) -> str:
    """A palm or fern, arching under its own weight."""
    sides = {-1: "", 1: ""}
    for step in range(13):
        along = 0.1 + step * 0.07
        x, y = 100 * along, 60 * along * (along - 0.75)
        reach = 26 * math.sin(math.pi * (0.14 + 0.8 * along))
        for side in sides:
            tip_x, tip_y = 7 + 10 * along - side * 7 * (along - 0.4), side * reach * 0.85
            sides[side] += (
                f"M{x - 4:.1f} {y:.1f}q0 {tip_y * 0.7:.1f} {tip_x + 4:.1f} {tip_y:.1f}"
                f"Q{x + 8:.1f} {y + tip_y * 0.4:.1f} {x + 5:.1f} {y:.1f}z"
            )
    return (
        f'<path d="{sides[1]}" fill="{colour}" {_edge(colour, 0.6)}/>'
        f'<path d="{sides[-1]}" fill="{_lit(colour)}" {_edge(colour, 0.6)}/>'
        f'<path d="M0 0Q50-22.5 100 15" fill="none" {_edge(colour, 1.4)}/>'
    )


def flower(colour: str) -> str:
    """A hibiscus, centred on the origin."""
    petals = "".join(
        f'<path transform="rotate({turn})" d="M0 0C14-34 52-26 48-4 56 18 20 30 0 0z" '
        f'fill="{colour}" stroke="#2b1a10" stroke-width="3.5"/>'
        for turn in range(0, 360, 72)
    )
    return (
        f'{petals}<circle r="17" fill="{mix(colour, "#5a0f2a", 0.5)}"/>'
        '<path d="M0 0 14-20" stroke="#ffe9a0" stroke-width="5"/>'
        '<circle cx="15" cy="-22" r="6" fill="#ffcb3d"/>'
    )


def tuft(colour: str) -> str:
    """Grass, growing up from the origin."""
    outline = "M-30 0Q-34-30-56-50-24-40-14-18-16-60 0-90 14-56 12-18 26-46 54-54 32-30 30 0z"
    return f'<path d="{outline}" fill="{colour}"/>'


def _lit(colour: str) -> str:
    return mix(colour, "#c8f078", 0.14)


def _edge(colour: str, width: float = 1.1) -> str:
    return f'stroke="{mix(colour, _EDGE, 0.72)}" stroke-width="{width}"'


def _vein(colour: str) -> str:
    return f'stroke="{mix(colour, _EDGE, 0.35)}" stroke-width="0.9"'
