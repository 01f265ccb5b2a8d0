"""One status of each shape that the page must lay out, with the longest words that it may get."""

from itertools import cycle

from jungle_motion.animals import Animal
from jungle_motion.controllers.source import Asking, Choice, SeatStatus
from jungle_motion.language import Phrase
from jungle_motion.levels import Level

LONG_NAME = "Bartholom…ews"
# These have no translation, so the longest stand for both languages.
LONG_LINE = Phrase("Un robot joue tes cartes. Appuie sur Retourner pour les reprendre.")
NOTICE = Phrase("Bartholom…ews est déjà à table. Choisis un autre prénom.")
WINS = Phrase("Bartholom…ews wins! Flip: Rematch")
FULL = Phrase("The table is full. You get a seat when someone leaves.")

IS_IT_YOU = Asking(
    Phrase("{name} has played here before. Are you that {name}?", name=LONG_NAME),
    (Choice(0, "No"), Choice(1, f"Yes, I am {LONG_NAME}", Animal.TIGER)),
    0,
)
_NAMES = ["Anna", LONG_NAME, "Zoé", "Marie-Christine", "Mo", "Grandpa Joe"]
WHO = Asking(
    Phrase("Who is playing?"),
    (
        Choice(0, "A guest"),
        *map(Choice, range(1, 31), cycle(_NAMES), cycle(Animal)),
    ),
    20,
)
HOW_QUICK = Asking(
    Phrase("How quick are you?"),
    tuple(Choice(number, level.called, level=level) for number, level in enumerate(Level)),
    2,
)

_READY = Phrase("Flip when ready, or use the arrows")
SEATED = SeatStatus(0, Animal.CROCODILE, is_host=True, buttons="menus", line=_READY)
PLAYING = SeatStatus(1, Animal.FROG, LONG_NAME, cards=40, buttons="game")
_NAMED = SEATED._replace(animal=Animal.ELEPHANT, name="Marie-Christine")
_PLACE = Phrase("You are number {place} in the queue.", place="8")
_WAITS = Phrase("{news} {row}", news=Phrase("The last two make room."), row=_PLACE)
WAITING = SeatStatus(
    place=8,
    nickname="Tapioca",
    line=Phrase("{news} {row}", news=_WAITS, row=Phrase("Flip: more")),
    badge=Phrase("Fan points: {points}", points="12"),
)
_TITLE = Phrase(
    "“{title}” {why}",
    title=Phrase("Late bloomer"),
    why=Phrase("Lost their first duel, won their last"),
)
_PLAYERS = map(Choice, range(8), cycle(_NAMES), Animal)
WHO_WILL_WIN = Asking(Phrase("Who will win?"), (Choice(8, Phrase("I pass")), *_PLAYERS), 8)
_TWISTS = map(Phrase, ("Spot the difference", "Nosy neighbours", "Arrow storm", "I pass"))
WHICH_TWIST = Asking(
    Phrase("Which twist for game {number}?", number="2"), tuple(map(Choice, range(4), _TWISTS)), 3
)
IN_A_CROWD = [
    WAITING,
    WAITING._replace(is_host=True, name=LONG_NAME, badge=_TITLE),
    WAITING._replace(buttons="none", result="won", line=_PLACE),
    WAITING._replace(asking=WHO_WILL_WIN, line=_PLACE),
    WAITING._replace(asking=WHICH_TWIST, line=_PLACE, is_host=True, buttons="menus"),
    _NAMED._replace(line=WINS, badge=_TITLE),
]
SAMPLES = [
    *IN_A_CROWD,
    SeatStatus(),
    SEATED,
    _NAMED._replace(ready=True, line=LONG_LINE, notice=NOTICE),
    SeatStatus(buttons="none", line=FULL),
    _NAMED._replace(animal=Animal.TOUCAN, buttons="none", line=FULL, notice=NOTICE),
    SeatStatus(asking=IS_IT_YOU),
    _NAMED._replace(animal=Animal.MONKEY, asking=IS_IT_YOU, notice=NOTICE),
    SEATED._replace(animal=Animal.HIPPO, asking=WHO),
    SEATED._replace(animal=Animal.PANDA, asking=HOW_QUICK, line=None, buttons="flip"),
    SEATED._replace(animal=Animal.TIGER, asking=HOW_QUICK, notice=NOTICE),
    PLAYING._replace(turn=True, is_host=True, line=Phrase("Your turn: flip!")),
    PLAYING._replace(swings=True, line=LONG_LINE, notice=NOTICE),
    PLAYING._replace(result="fouled", line=Phrase("Oops, a foul!")),
    PLAYING._replace(buttons="flip", line=LONG_LINE),
    PLAYING._replace(buttons="menus", line=Phrase("The game is paused"), notice=NOTICE),
    _NAMED._replace(name=LONG_NAME, result="won", line=WINS),
    SEATED._replace(is_host=False, result="lost", line=WINS),
]
