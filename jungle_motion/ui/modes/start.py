"""From the lobby into a mode's games, and from one game to the next."""

from functools import partial

from jungle_motion.play.evening import Evening
from jungle_motion.play.match import Match
from jungle_motion.ui.room import Room
from jungle_motion.ui.scenes.game import GameScene


def start(room: Room, evening: Evening) -> None:
    show_match(room, evening, evening.deal())


def show_match(room: Room, evening: Evening, match: Match) -> None:
    room.open(GameScene(room, evening, match, then=partial(start, room, evening)))
