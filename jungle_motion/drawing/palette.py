"""The game's colours: a warm storybook jungle at dusk."""

from pygame import Color

from jungle_motion.animals import Animal

INK = "#2b1a10"
CREAM = "#fff6e0"
PARCHMENT = "#f7e4b8"
FADED = "#6f5031"  # second-rank text on parchment
WOOD = "#9a5f31"
BARK = "#54321b"
NIGHT = "#08201f"
TEAL = "#17564e"
LEAF = "#58b04a"
GOLD = "#ffcb3d"
EMBER = "#f58a2e"
RED = "#ad271e"
ICE = "#a9e2f5"

# All are light enough to carry ink lettering. Nothing is ever told by these colours alone.
ANIMAL_COLOURS = {
    Animal.MONKEY: "#d39556",
    Animal.TIGER: "#ff9430",
    Animal.ELEPHANT: "#8fb9ec",
    Animal.FROG: "#aadd45",
    Animal.TOUCAN: "#ffd84a",
    Animal.PANDA: "#f2f0ea",
    Animal.HIPPO: "#d9a0e2",
    Animal.CROCODILE: "#45c4a0",
}


def mix(one: str, other: str, share: float) -> str:
    """`one`, with that share of `other`."""
    red, green, blue, _alpha = Color(one).lerp(other, share)
    return f"#{red:02x}{green:02x}{blue:02x}"
