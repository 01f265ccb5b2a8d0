"""What the host has chosen, kept from one evening to the next."""

import re
from enum import StrEnum
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Flipping
from jungle_motion.rules.options import Ending, Pack
from jungle_motion.storage.layout import Layout
from jungle_motion.textfiles import excerpt

FIRST_MODE, CUSTOM_MODE = "family", "custom"

Volume = Annotated[float, Meta(ge=0, le=1)]

# Flip, then grab. Keys are named by their place on a US keyboard, whatever is printed on them.
# Neighbours in the list lie far apart, to leave room for elbows. Pairs two places apart lie near,
# because a player with two hands has the first and third, or the second and fourth.
DEFAULT_KEYS = (
    ("z", "x"),
    ("i", "o"),
    ("e", "r"),
    ("period", "slash"),
    ("b", "n"),
    ("1", "2"),
    ("6", "7"),
    ("minus", "equals"),
)
NO_BUTTON = "none"  # in place of a gamepad's pause button


class Handicaps(StrEnum):
    OFF = "off"
    BY_LEVEL = "by-level"

    @classmethod
    def _missing_(cls, value: object) -> "Handicaps | None":
        """Earlier releases also had "adaptive". Levels now adapt by themselves."""
        return cls.BY_LEVEL if value == "adaptive" else None


class Settings(msgspec.Struct):
    mode: Annotated[str, Meta(pattern="^[a-z0-9-]{1,40}$")] = FIRST_MODE  # a name in play/modes/

    packs: tuple[Pack, ...] = (Pack.BASE,)
    short_game: bool = False
    ending: Ending = Ending.FIRST
    two_hands: bool = False
    colour_until_covered: bool = False
    winner_chooses: bool = False
    topples: bool = False
    tug_of_war: bool = False
    feints: bool = False
    lively_deal: bool = False
    head_starts: bool = False
    flipping: Flipping = Flipping.NUDGED
    pace_ms: Annotated[int, Meta(ge=400, le=3000)] = 700
    handicaps: Handicaps = Handicaps.BY_LEVEL

    language: Literal["system", "en", "fr"] = "system"
    full_screen: bool = False
    display: Annotated[int, Meta(ge=0, le=15)] = 0
    screen_lag_ms: Annotated[int, Meta(ge=0, le=200)] = 0
    reduced_motion: bool = False
    card_help: bool = True
    teach_newcomers: bool = True
    text_waits: bool = False
    effects_volume: Volume = 0.8
    drums_volume: Volume = 0.5
    speech_volume: Volume = 1.0
    remarks: bool = True
    read_menus: bool = False

    rumble: bool = True
    plain_open: bool = False
    phones: bool = False
    phones_address: Annotated[str, Meta(max_length=64)] = ""
    keys: tuple[tuple[str, str], ...] = DEFAULT_KEYS
    gamepad_buttons: tuple[tuple[str, str, str, str], ...] = ()

    def __post_init__(self) -> None:
        _check_packs(self.packs)
        _check_keys(self.keys)
        _check_gamepad_buttons(self.gamepad_buttons)


def _check_packs(packs: tuple[Pack, ...]) -> None:
    if not packs or len(set(packs)) < len(packs):
        raise ValueError(_("`packs` must name at least one pack, and each only once"))
    if Pack.CHILDREN in packs and len(packs) > 1:
        raise ValueError(_('in `packs`, "children" cannot be mixed with other packs'))


def _check_keys(pairs: tuple[tuple[str, str], ...]) -> None:
    if len(pairs) != len(DEFAULT_KEYS):
        cause = _("`keys` must have {needed} pairs, not {found}")
        raise ValueError(cause.format(needed=len(DEFAULT_KEYS), found=len(pairs)))
    keys = [key for pair in pairs for key in pair]
    for key in keys:
        if not re.fullmatch("[a-z0-9_]+", key):
            cause = _('in `keys`, "{key}" is not a name such as "a", "comma" or "kp_1"')
            raise ValueError(cause.format(key=excerpt(key)))
        if keys.count(key) > 1:
            raise ValueError(_('in `keys`, "{key}" is used twice').format(key=excerpt(key)))


def _check_gamepad_buttons(rows: tuple[tuple[str, str, str, str], ...]) -> None:
    pads = [row[0] for row in rows]
    for pad, *buttons in rows:
        if pads.count(pad) > 1 or len(set(buttons)) < len(buttons):
            cause = _(
                'in `gamepad_buttons`, "{pad}" must be named once, with three different buttons'
            )
            raise ValueError(cause.format(pad=excerpt(pad)))


LAYOUT = Layout(
    file_name="settings.toml",
    version=1,
    title=N_("Jungle Motion's settings. Edit them freely: the game keeps your comments."),
    kind=Settings,
    implied={"mode": CUSTOM_MODE},  # Whoever set the game up before there were modes plays on so.
    notes={
        "mode": N_('The way to play. Only "custom" goes by the cards and rules below.'),
        "packs": N_("The cards to play with. The children's deck is played alone."),
        "short_game": N_("Deal only a few cards each."),
        "ending": N_("Stop at the first player out of cards, or when two are left."),
        "two_hands": N_("Two players play two hands each."),
        "colour_until_covered": N_("The colour card counts until it is covered."),
        "winner_chooses": N_("The winner of a duel chooses who takes the cards."),
        "topples": N_("A wild swing knocks the totem over, which is a foul."),
        "tug_of_war": N_("A dead heat is settled by a tug of war."),
        "feints": N_("Out of turn, hold your button and let go: your arm lunges to fool others."),
        "lively_deal": N_("After a few quiet flips, matching cards tend to come up."),
        "head_starts": N_("Slower players get fewer cards and a bubble, and Little ones hearts."),
        "flipping": N_("Flip by hand, have slow players flipped for, or flip automatically."),
        "pace_ms": N_("The least time between two cards, in milliseconds."),
        "handicaps": N_("Whether slower players get head starts, and wrong levels are corrected."),
        "language": N_("The language of the game."),
        "full_screen": N_("Fill the screen."),
        "display": N_("Which screen to use; 0 is the first."),
        "screen_lag_ms": N_("How late the TV shows the picture, in milliseconds."),
        "reduced_motion": N_("Calmer animations."),
        "card_help": N_("Explain the special cards as they come up."),
        "teach_newcomers": N_("Talk newcomers through the lobby, and show them the rule."),
        "text_waits": N_("Notices, the rule and lessons stay until someone presses a button."),
        "effects_volume": N_("The volume of the sound effects."),
        "drums_volume": N_("The volume of the music and the drums."),
        "speech_volume": N_("The volume of the totem's voice."),
        "remarks": N_("Let the totem remark on the game."),
        "read_menus": N_("Have the totem read the main menus aloud."),
        "rumble": N_("Let the controllers rumble."),
        "plain_open": N_("A simpler way to connect Bluetooth remotes. Try it if they fail to."),
        "phones": N_("Let phones join. This opens two ports to the local network."),
        "phones_address": N_("Which of this computer's addresses phones use. Empty is automatic."),
        "keys": N_(
            "The flip key and the grab key of eight players, named by their place on a US keyboard."
        ),
        "gamepad_buttons": N_(
            "Gamepads with buttons of their own: the pad, then its flip, grab and pause."
        ),
    },
)
