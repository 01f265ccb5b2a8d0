"""What makes each game of a cup its own."""

from dataclasses import dataclass

from jungle_motion.animals import Animal
from jungle_motion.language import N_
from jungle_motion.play.modes.mode import Picture
from jungle_motion.rules.options import EVERY_PACK, Pack


@dataclass(frozen=True)
class Twist:
    title: str
    about: str  # {button} stands for the players' flip buttons.
    picture: Picture
    specials: str
    packs: tuple[Pack, ...] = (Pack.BASE,)
    alike: int = 2  # symbols from each family
    fast: bool = False
    challenges: int = 0  # So many of them make up the game, which then has no cards.


# By the names that cup.json holds.
TWISTS = {
    "look-alikes": Twist(
        N_("Spot the difference"),
        N_("Nearly every card is a look-alike. Look twice!"),
        Picture("#9fd08a", (Animal.ELEPHANT,), "1y 19y 37y"),
        "in",
        (Pack.BASE, Pack.EXTENSION, Pack.EXPERT),
        alike=5,
    ),
    "arrows": Twist(
        N_("Arrow storm"),
        N_("Arrows inward: everyone grabs. Arrows outward: everyone flips."),
        Picture("#f2b04a", (Animal.CROCODILE,), "in out"),
        "in in in in out out out",
    ),
    "rainbow": Twist(
        N_("Rainbow"),
        N_("The colour card keeps coming up. Then colours match, and symbols do not."),
        Picture("#f5a9c4", (Animal.TOUCAN,), "4p colour 10p"),
        "colour colour colour colour",
    ),
    "lightning": Twist(
        N_("Lightning"),
        N_("The cards come up by themselves, fast. Just grab!"),
        Picture("#b98ae0", (Animal.TIGER,), icon="bolt"),
        "in out",
        fast=True,
    ),
    "hands": Twist(
        N_("Paws on"),
        N_("On the hand card, slap down or press {button}. The last one takes the cards."),
        Picture("#d9a868", (Animal.MONKEY,), "hands hands"),
        "hands hands hands in",
        (Pack.EXTENSION,),
    ),
    "neighbours": Twist(
        N_("Nosy neighbours"),
        N_("After this card, play by the card that has your face beside it."),
        Picture("#7cc4e8", (Animal.HIPPO, Animal.PANDA), "pass"),
        "pass pass pass in",
        (Pack.EXTENSION,),
    ),
    "ice": Twist(
        N_("Cold snap"),
        N_("Nothing matches while a snowflake shows. Be ready when it goes!"),
        Picture("#a9e2f5", (Animal.PANDA,), "freeze reverse"),
        "freeze freeze reverse in",
    ),
    "chameleons": Twist(
        N_("Chameleons"),
        N_("A chameleon matches every blue card."),
        Picture("#6fd0b0", (Animal.FROG,), "chameleon 46b"),
        "chameleon chameleon chameleon in",
        EVERY_PACK,
    ),
    "surprises": Twist(
        N_("Surprise, surprise"),
        N_("Challenge cards keep coming up. Whoever comes last takes the cards."),
        Picture("#f58a6e", (Animal.HIPPO,), "challenge 7g challenge"),
        "challenge challenge challenge in",
    ),
    "trials": Twist(
        N_("The totem's trials"),
        N_("No cards! Four challenges, and a point for everyone you beat."),
        Picture("#ffd95e", (Animal.FROG, Animal.MONKEY), "challenge", "star"),
        "",
        challenges=4,
    ),
}


def twist_named(name: str) -> Twist:
    """One that this release lacks is played as the first."""
    return TWISTS.get(name) or next(iter(TWISTS.values()))


def twists_for(players: int) -> list[str]:
    """A game for three has no colour cards (rule 22)."""
    return [
        name for name, twist in TWISTS.items() if players != 3 or "colour" not in twist.specials
    ]
