"""The host answers for a seat: who is playing there?"""

from functools import partial

from jungle_motion.language import N_, current_language, said
from jungle_motion.play.party.players import Party, Player
from jungle_motion.play.party.questions import Question
from jungle_motion.play.party.reception import Reception
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page


class QuestionPage(Page):
    """It closes once nothing more is asked about the seat's name."""

    def __init__(self, app: App, party: Party, reception: Reception, player: Player) -> None:
        super().__init__(app, party, N_("Who is playing?"))
        self._reception, self._controller = reception, player.controller

    @property
    def _question(self) -> Question | None:
        question = self._reception.questions.own.get(self._controller)
        return question if question and not question.has_pictures else None

    @property
    def heading(self) -> str:
        return str(self._question.text) if self._question else super().heading

    def rows(self) -> list[Row]:
        if not (question := self._question):
            return []
        take = partial(self._reception.answer, question, controller=self._controller)
        return [Row(said(a.label, current_language()), partial(take, a)) for a in question.answers]

    def update(self) -> None:
        if self._question:
            super().update()
        else:
            self.app.back()

    def close(self) -> None:
        if self._question:
            self._reception.questions.close(self._question)
        super().close()
