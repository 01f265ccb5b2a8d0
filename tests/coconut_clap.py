"""A whole game without cards, and its mode: clap as near as you can to the third second."""

from dataclasses import dataclass

from msgspec.structs import replace

from jungle_motion.animals import Animal
from jungle_motion.button_names import how_to_grab
from jungle_motion.drawing.art.characters import Mood
from jungle_motion.gamekit.arena import Arena, draw_player, places
from jungle_motion.gamekit.bots.mind import Plan
from jungle_motion.gamekit.series import short_game
from jungle_motion.play.modes.mode import Mode, Picture, by_players
from jungle_motion.referee.calls import Gesture
from jungle_motion.referee.short_game import ShortGame


@dataclass(frozen=True)
class Clap(ShortGame):
    name, length = "clap", 5.0

    def counts(self, move):
        return move.gesture is Gesture.GRAB and not self.moves_of(move.hand)

    def score(self, hand):
        return max((-abs(move.t - self.starts - 3) for move in self.moves_of(hand)), default=-9)


def plan(clap, bot, now):
    return [Plan(clap.starts + bot.dice.gauss(3, bot.reflexes.reaction), Gesture.GRAB)]


class ClapView(Arena):
    command = "Clap on three!"

    def how(self, people):
        return how_to_grab(people)

    def draw_game(self, canvas, sight, clap, display):
        for hand, place in zip(clap.hands, places(canvas, len(clap.hands)), strict=True):
            mood = Mood.WAVING if clap.moves_of(hand) else Mood.WAITING
            draw_player(canvas, place, sight.seats[hand], mood)


GAME = short_game(Clap, plan, ClapView)
MODE = Mode(
    name="clap",
    order=95,
    title="Clap",
    about="Best of three.",
    picture=Picture("#f2b04a", (Animal.MONKEY,)),
    minutes=by_players(0.5),
    set_up=lambda setup, lineup: replace(setup, game="clap", staged=("clap",) * 3),
)
