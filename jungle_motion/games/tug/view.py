"""The tug of war: which way the totem is dragged, and each hand's pulls."""

from pygame import Vector2

from jungle_motion.button_names import players_flip_buttons
from jungle_motion.drawing.art.arms import Paw, draw_arm, paw_sprite
from jungle_motion.drawing.art.characters import Mood, totem_sprite
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.easing import sway
from jungle_motion.drawing.palette import CREAM, GOLD, INK
from jungle_motion.gamekit.arena import Arena, draw_player, places
from jungle_motion.gamekit.view import DisplayState
from jungle_motion.games.tug import Tug
from jungle_motion.language import N_, _
from jungle_motion.referee.setup import Seat
from jungle_motion.referee.sight import AnySight

_CLEAR_LEAD = 5  # A lead of this many pulls drags the totem as far as it goes.
_TOTEM, _PAW, _ARM = 380, 120, 46


class TugView(Arena):
    command = N_("Tug of war!")

    def how(self, people: list[Seat]) -> str:
        pressers = [seat for seat in people if not seat.swings]
        if not pressers:
            return _("Shake, as fast as you can!")
        mixed = _("Shake, or hammer {button}!")
        how = _("Press {button}, as fast as you can!") if pressers == people else mixed
        return how.format(button=players_flip_buttons(pressers))

    def draw_game(self, canvas: Canvas, sight: AnySight, game: Tug, display: DisplayState) -> None:
        spots = places(canvas, len(game.hands) + 1)
        del spots[len(spots) // 2]  # The totem stands there.
        middle, pulls = Vector2(canvas.rect.centerx, 640), list(map(game.score, game.hands))
        leads = (max(0, own - sum(pulls) / len(pulls)) * 2 / _CLEAR_LEAD for own in pulls)
        sides = [-1 if spot.centerx < middle.x else 1 for spot in spots]
        lean = max(-1, min(1, sum(side * lead for side, lead in zip(sides, leads, strict=True))))
        lean += 0 if display.reduced_motion else 0.12 * sway(sight.now, 2.5)
        middle.x += lean * 190
        canvas.blit(totem_sprite(canvas.px(_TOTEM), -8 * round(lean * 2)), (middle.x, middle.y))
        for number, (hand, spot, side) in enumerate(zip(game.hands, spots, sides, strict=True)):
            seat = sight.seats[hand]
            shoulder = Vector2(spot.centerx - side * spot.width * 0.2, spot.centery + 60)
            grip = middle + Vector2(side * 50, _TOTEM * 0.4 * (number / (len(spots) - 1) - 0.4))
            draw_arm(canvas, seat.animal, [shoulder.lerp(grip, n / 12) for n in range(13)], _ARM)
            canvas.blit(paw_sprite(seat.animal, canvas.px(_PAW), 90 * side, Paw.FIST), (*grip,))
            draw_player(canvas, spot, seat, Mood.WAITING, facing_left=side > 0, reaching=True)
            colour = GOLD if pulls[number] == max(pulls) else CREAM
            canvas.text(str(pulls[number]), spot.midtop, 130, colour, "midbottom", outline=INK)
