"""The ladder: seven rivals on ever higher stumps, and what the next has to say."""

from functools import partial

from pygame import FRect

from jungle_motion.drawing import widgets
from jungle_motion.drawing.art.characters import Mood, draw_animal
from jungle_motion.drawing.art.pictures import picture, stretched
from jungle_motion.drawing.canvas import Canvas, box
from jungle_motion.drawing.click_area import ClickArea
from jungle_motion.drawing.easing import sway
from jungle_motion.drawing.palette import BARK, CREAM, FADED, GOLD, INK
from jungle_motion.drawing.results.confetti import draw_confetti
from jungle_motion.language import _
from jungle_motion.play.dealer import Dealer
from jungle_motion.play.modes.ladder import RIVALS, Climbs
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.modes.between_games import ForOne, ShowMatch

_LOWEST, _RISE = 130, 62  # of the stumps


class Ladder(ForOne):
    def __init__(self, app: App, dealer: Dealer, show: ShowMatch) -> None:
        super().__init__(app, dealer, show)
        self.rung = self._highest

    @property
    def _beaten(self) -> int:
        return self.dealer.keeper(Climbs).beaten(self.player)

    @property
    def _highest(self) -> int:
        return min(self._beaten, len(RIVALS) - 1)

    @property
    def heading(self) -> str:
        if self._beaten == len(RIVALS):
            return _("{name} rules the jungle!").format(name=self.player.label)
        text = _("The ladder: {name} has beaten {beaten} of {rivals}")
        return text.format(name=self.player.label, beaten=self._beaten, rivals=len(RIVALS))

    def rows(self) -> list[Row]:
        challenge = _("Challenge {name}").format(name=_(RIVALS[self.rung].name))
        rows = [Row(challenge, lambda: self.play(self.rung))]
        if self._highest:
            lower = (self.rung - 1) % (self._highest + 1)
            rows.append(Row(_("Another rival"), partial(self._face, lower)))
        return [*rows, *self.turn_rows()]

    def pass_on(self) -> None:
        super().pass_on()
        self.rung = self._highest

    def _face(self, rung: int) -> None:
        self.rung = rung

    def draw_body(self, canvas: Canvas, area: FRect) -> None:
        time = self.app.ambient_time or 0
        pitch = area.width / (len(RIVALS) + 1)
        size = min(pitch * 1.04, 210)
        foot = area.left + pitch / 2, area.bottom - 50
        mood = Mood.WINNING if self._beaten == len(RIVALS) else Mood.WAITING
        draw_animal(canvas, self.player.animal, foot, size, mood, time=time)
        name = canvas.shortened(self.player.label, pitch - 30)
        widgets.pill(canvas, name, (foot[0], foot[1] + 14), 30, CREAM, max_width=pitch)
        for rung in range(len(RIVALS)):
            corner = area.left + (rung + 1) * pitch, area.bottom
            stump = box((pitch, _LOWEST + rung * _RISE), corner, "bottomleft")
            self._draw_rung(canvas, stump, rung, size, time)
        self._draw_speech(canvas, FRect(area.topleft, (pitch * 4.4, 250)))
        if self._beaten == len(RIVALS) and time:
            draw_confetti(canvas, area, self.elapsed)

    def _draw_rung(self, canvas: Canvas, stump: FRect, rung: int, size: float, time: float) -> None:
        rival, chosen = RIVALS[rung], rung == self.rung
        wood = picture("jungle/table", (canvas.px(260), canvas.px(150)), part="step")
        x, y = stump.centerx, stump.top + 30
        if chosen:
            side = canvas.px(size * 1.5)
            canvas.blit(picture("jungle/table", (side, side), part="halo"), (x, y - size * 0.48))
        canvas.blit(stretched(wood, canvas.pixels(stump).size, canvas.px(62)), stump.center)
        mood = Mood.WAVING if chosen else Mood.WAITING if rung <= self._beaten else Mood.ASLEEP
        hop = 10 * abs(sway(time, 0.9)) * chosen
        animal = rival.animal_against(self.player.animal)
        body = draw_animal(canvas, animal, (x, y - hop), size, mood, time=time)
        colour = GOLD if chosen else CREAM if rung <= self._beaten else BARK
        widgets.pill(canvas, _(rival.name), (x, y + 34), 30, colour, max_width=stump.width)
        if rung == len(RIVALS) - 1 and self._beaten < len(RIVALS):
            widgets.icon(canvas, "crown", (x, body.top + 4), size * 0.4)
        if rung < self._beaten:
            widgets.tick(canvas, (x + size * 0.34, y - 20), 60)
        if rung <= self._highest:
            canvas.click_areas.append(ClickArea(stump.union(body), partial(self._face, rung)))

    def _draw_speech(self, canvas: Canvas, area: FRect) -> None:
        rival = RIVALS[self.rung]
        inside = widgets.panel(canvas, area).inflate(-16, -8)
        boast = FRect(inside.topleft, (inside.width, inside.height * 0.55))
        canvas.paragraph(_("“{words}”").format(words=_(rival.boast)), boast, 48, INK, heavy=True)
        hint = FRect(boast.bottomleft, (inside.width, inside.height - boast.height))
        canvas.paragraph(_(rival.weakness), hint, 34, FADED, heavy=True)
