"""The presses that come before any scene's: sitting down, waiting, and answering a question."""

from jungle_motion.devices import Device
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.events import Button
from jungle_motion.intents import Intent
from jungle_motion.language import Phrase
from jungle_motion.play.evening import Evening
from jungle_motion.play.feedback.news import Welcomed
from jungle_motion.play.feedback.seat_statuses import works_the_menus
from jungle_motion.play.party.players import Player
from jungle_motion.play.party.questions import Answer, Question
from jungle_motion.referee.sight import Racing
from jungle_motion.ui.app import App, Scene, Welcome
from jungle_motion.ui.overlays.question_cards import ARROWS, Card, draw_cards
from jungle_motion.ui.sound.cues import Cue

_STEPS = {Intent.LEFT: -1, Intent.UP: -1, Intent.RIGHT: 1, Intent.DOWN: 1, Intent.NEXT: 1}


class FrontDoor:
    def __init__(self, app: App, evening: Evening) -> None:
        self._app, self._evening = app, evening
        self._party, self._reception = evening.party, evening.reception

    def takes(self, button: Button, scene: Scene) -> bool:
        """Returns whether the press is spent."""
        controller, intent = button.controller, self._app.intent_of(button)
        if not button.down or not intent:
            return False
        device = self._party.connected.get(controller)
        waiting = self._evening.audience.includes(controller)
        if question := self._seen_by(controller, scene):
            if intent is Intent.MENU:
                self._reception.stop_asking(controller)
                return bool(waiting and self._takes_from_the_queue(waiting, intent, scene))
            press(self._app, self._evening, question, intent, controller)
            return True
        if self._reception.questions.waits_for_the_host(controller):
            if intent in (Intent.CONFIRM, Intent.BACK):
                self._reception.questions.take_back(controller)
                self._evening.refuse(controller, Phrase("The host is no longer being asked."))
            return True
        if waiting:
            return self._takes_from_the_queue(waiting, intent, scene)
        if not device or not self._evening.is_spare(device):
            return False
        welcome = scene.welcome(controller)
        if welcome is Welcome.NONE and device.has_screen:
            welcome = Welcome.THE_NEXT_GAME if self._evening.match else Welcome.A_SEAT
        if welcome is Welcome.NONE or (intent is Intent.MENU and not device.has_screen):
            return False
        if self._asks_for_a_seat(device, intent, welcome):
            self._let_in(device, scene, late=welcome is Welcome.THE_NEXT_GAME)
        return True

    def _takes_from_the_queue(self, player: Player, intent: Intent, scene: Scene) -> bool:
        """Of those who wait, only the host can pause a game, since a pause hides the cards."""
        evening, controller = self._evening, player.controller
        if intent is Intent.MENU and self._party.is_host(controller):
            return False
        has_screen = player.device.has_screen
        if scene.prompt(controller) and (not has_screen or works_the_menus(evening.dealer, player)):
            return False
        is_seen = not evening.audience.is_applauding if has_screen else scene.has_room_for_questions
        if intent is Intent.CONFIRM and is_seen:
            evening.audience.offer_choices(player)
        return True

    def _seen_by(self, controller: str, scene: Scene) -> Question | None:
        """A question that is not on the screen that they are looking at takes no answer."""
        questions, match = self._reception.questions, self._evening.match
        device = self._party.connected.get(controller)
        if match and match.hands_of(controller) and not match.stopped:
            return None
        is_seen = scene.has_room_for_questions or (device and device.has_screen)
        return questions.put_to(controller) if is_seen else None

    def _asks_for_a_seat(self, device: Device, intent: Intent, welcome: Welcome) -> bool:
        match = self._evening.match
        if match and isinstance(match.sight.phase, Racing) and not device.has_screen:
            return False  # In the scramble for the totem, this is a slip.
        # A key beside a player's own is easily hit, so of a pair only the flip key joins.
        any_button = welcome is Welcome.THE_NEXT_GAME and device.arrows and not device.has_screen
        return intent is Intent.CONFIRM or any_button

    def _let_in(self, device: Device, scene: Scene, late: bool) -> None:
        if not (player := self._reception.arrive(device.controller, late)):
            return
        if late:
            self._evening.stream.tell(Welcomed(player=player, place=self._party.place_of(player)))
        else:
            self._app.speakers.play(Cue.JOIN, animal=self._party.shown_as(player))
        scene.greet(player)

    def cards(self, scene: Scene) -> list[Card]:
        """The questions for the top of the TV. The host's is for the whole room to see."""
        if not scene.has_room_for_questions:
            return []
        party, questions = self._party, self._reception.questions
        shown = [(question, questions.host) for question in questions.for_the_host[:1]]
        for controller, question in questions.own.items():
            device = party.connected.get(controller)
            is_elsewhere = not device or device.has_screen or scene.asks_at_the_seat(controller)
            if not is_elsewhere and questions.put_to(controller) is question:
                shown.append((question, controller))
        return [card_for(self._app, self._evening, *each) for each in shown]

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        draw_cards(canvas, self.cards(scene))


def press(app: App, evening: Evening, question: Question, intent: Intent, controller: str) -> None:
    device = evening.party.connected.get(controller)
    has_arrows_for_pictures = question.has_pictures and not (device and device.has_screen)
    if has_arrows_for_pictures and intent in ARROWS:
        _take(app, evening, question, question.answers[ARROWS.index(intent)], controller)
    elif intent in _STEPS:
        question.step(_STEPS[intent])
        app.speakers.play(Cue.MOVE)
    elif intent is Intent.CONFIRM:
        _take(app, evening, question, question.chosen, controller, flip=True)
    else:
        _take(app, evening, question, question.harmless, controller)


def card_for(app: App, evening: Evening, question: Question, controller: str) -> Card:
    player = evening.party.holding(controller)
    return Card(
        question,
        evening.party.connected.get(controller),
        evening.party.shown_as(player) if player else None,
        lambda answer: _take(app, evening, question, answer, controller),
    )


def _take(
    app: App,
    evening: Evening,
    question: Question,
    answer: Answer,
    controller: str,
    flip: bool = False,
) -> None:
    app.speakers.play(Cue.SELECT)
    evening.reception.answer(question, answer, controller, flip)
