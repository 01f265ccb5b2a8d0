"""Guests and a host, who see only their screens and act at random."""

from jungle_motion.devices import MENU_KEYS
from jungle_motion.events import Answered, Control, Named
from jungle_motion.games.balance import Balance
from jungle_motion.language import said
from jungle_motion.play.modes import all_modes
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.referee.sight import Playing
from jungle_motion.ui.lobby.scene import Lobby
from jungle_motion.ui.match.match_scene import MatchScene
from tests.evenings.promises import Press, Promises

CONTROLLERS = [*(f"phone-{n}" for n in range(13)), "pad-1", "pad-2", "pad-3", "keys-1", "keys-2"]
NAMES = ["Ana", "Ben", "Cléo", "Dev", "Eli", "Fay"]
STEP = 0.25


class Guests:
    def __init__(self, house, dice, controllers=None):
        self.house, self.dice, self.promises = house, dice, Promises(house)
        self.is_a_crowd = dice.random() < 0.4
        count = dice.randint(9, 17) if self.is_a_crowd else dice.randint(2, 10)
        self.controllers = dice.sample(CONTROLLERS, count) if controllers is None else controllers
        self.story = []
        for name in self.controllers:
            house.switch_on(name, swinging=dice.random() < 0.15)
        self.wait(0.05)

    # What everything else is made of

    @property
    def scene(self):
        return self.house.sofa.scene

    @property
    def match(self):
        return self.house.evening.match

    def tick(self, seconds, press=None):
        self.house.sofa.tick(seconds)
        self.promises.check(press or Press())

    def wait(self, seconds):
        for _ in range(max(1, round(seconds / STEP))):
            self.tick(min(seconds, STEP))

    def press(self, name, control=Control.FLIP, hold=False):
        press = self.reading(name) if control is Control.FLIP else Press(name)
        self.house.button(name, control, True)
        for _ in range(6 if hold else 0):
            self.tick(STEP, press)
        self.house.button(name, control, False)
        self.tick(0.01, press)
        self.tick(0.01, press)

    def question(self, name):
        """The one that this guest can see."""
        questions, scene = self.house.evening.reception.questions, self.scene
        if name.startswith("phone"):
            return self.house.page(name).asking and questions.put_to(name)
        if not scene.has_room_for_questions:
            return None
        return questions.put_to(name)

    def menu(self, name):
        """The one that this controller works."""
        scene, player = self.scene, self.house.party.holding(name)
        if isinstance(scene, Lobby) and name not in (MENU_KEYS, scene._at_the_bar):
            return scene.seats[player].menu if player in scene.seats else None
        if isinstance(scene, MatchScene):
            return scene.pause and scene.pause.menu
        return getattr(scene, "menu", None)

    def reading(self, name, answer=None):
        """What a press of flip would agree to."""
        party, scene = self.house.party, self.scene
        questions = self.house.evening.reception.questions
        is_host = party.is_host(name) or name == questions.host or not party.host
        if question := self.question(name):
            answer = answer or question.chosen
            words = f"{question.text} {said(answer.label, 'en')}"
            return Press(name, is_host, words, answer is question.harmless)
        if not (menu := self.menu(name)):
            return Press(name, is_host)
        at_a_seat = isinstance(scene, Lobby) and menu is not scene.menu
        title = "" if at_a_seat else getattr(scene, "heading", getattr(scene, "headline", ""))
        return Press(name, is_host, f"{title} {menu.row.label}", at_a_seat and not menu.cursor)

    def choose(self, name, *labels):
        """Returns whether a row was there, that starts with one of these."""
        menu = None if self.question(name) else self.menu(name)
        wanted = [row.label for row in menu.rows() if row.label.startswith(labels)] if menu else []
        if not wanted:
            return False
        label, scene = self.dice.choice(wanted), self.scene
        step = Control.RIGHT if menu.across else Control.DOWN
        for _row in menu.rows():
            if self.scene is not scene or self.question(name) or menu.row.label == label:
                break
            self.press(name, Control.GRAB if name.startswith("keys") else step)
        if self.scene is not scene or self.question(name) or menu.row.label != label:
            return False
        self.press(name, hold=menu.row.long_press)
        return True

    def anyone(self, kind=""):
        connected = self.house.party.connected
        here = [name for name in self.controllers if name in connected and name.startswith(kind)]
        return self.dice.choice(here) if here else None

    def appearance(self, name):
        """All that a press could be seen to change."""
        house, menu, match = self.house, self.menu(name), self.match
        question = self.question(name)
        return (
            list(house.sofa.app.scenes),
            [(player, player.ready, player.sitting_out) for player in house.party.players],
            house.page(name),
            (question, question and question.chosen),
            self.question(MENU_KEYS),
            menu and [(row.label, row.value) for row in (menu.row, *menu.rows())],
            list(house.sofa.app.notices.waiting),
            match and (match.paused, match.sight.phase, match.sight.board),
        )

    # What guests do

    def obey(self, name=None):
        """Presses flip if the screen asks for it, which must then do something."""
        if not (name := name or self.anyone()):
            return
        if self.match and isinstance(self.match.sight.phase, ShortGame):
            self.wait(STEP)  # A press straight after the last is a turbo button's.
        house, page = self.house, self.house.page(name)
        if name.startswith("phone"):
            line = str(page.line or "")
            is_to_come = line.startswith("Get ready…") or self.already_leans_left(name)
            is_asked = page.asking or (("Flip" in line or "flip!" in line) and not is_to_come)
            assert page.asking or page.line, "the phone says nothing"
            assert page.buttons != "none" or not is_asked, f"{line}, with no such button"
        else:
            player, line = house.party.holding(name), getattr(self.scene, "headline", "")
            is_free = player not in house.party.players and isinstance(self.scene, Lobby)
            is_asked = self.question(name) or is_free or f"{player and player.label}: press" in line
        if is_asked and not line.endswith("Quit"):
            house.sofa.app.notices.waiting.clear()
            before = self.appearance(name)
            self.press(name, hold="Hold Flip" in line)
            if page.buttons == "game" and self.appearance(name) == before:
                self.wait(1)  # A card waits for the last one to have been seen.
            assert self.appearance(name) != before, f"{name} was told “{line}”, to no effect"

    def already_leans_left(self, name):
        game = self.match and self.match.sight.phase
        hands = self.match.hands_of(name) if isinstance(game, Balance) else ()
        return any(hand in game.hands and game.lean(hand) < 0 for hand in hands)

    def answer(self, name=None):
        """Someone picks any answer, true or not."""
        here = (each for each in self.controllers if each in self.house.party.connected)
        if not (asked := list(filter(self.question, [name] if name else [*here, MENU_KEYS]))):
            return
        name = self.dice.choice(asked)
        question = self.question(name)
        answer = self.dice.choice(question.answers)
        if name.startswith("phone"):
            press = self.reading(name, answer)
            self.house.controllers.events.append(Answered(0, name, answer.number))
            self.tick(0.01, press)
            self.tick(0.01, press)
            assert self.question(name) is not question
            return
        for _step in () if question.has_pictures else question.answers:
            if question.chosen is not answer:
                self.press(name, Control.GRAB if name.startswith("keys") else Control.RIGHT)
            if self.question(name) is not question:
                return  # A game has begun meanwhile.
        assert question.chosen is answer or question.has_pictures, "an answer is out of reach"
        self.press(name)
        if self.house.sofa.scene_name == "NameEntry":
            self.spell(name)

    def spell(self, name):
        typed = self.dice.choice(NAMES)
        is_new = not self.house.store.people.called(typed)
        self.house.sofa.type(typed)
        self.house.button(MENU_KEYS, Control.FLIP, True)
        self.house.button(MENU_KEYS, Control.FLIP, False)
        self.tick(0.01, Press(name, words=typed * is_new, harmless=not is_new))
        if self.house.sofa.scene_name == "NameEntry":
            self.press(MENU_KEYS, Control.PAUSE)

    def type_a_name(self):
        name, typed = self.anyone("phone"), self.dice.choice(NAMES)
        if not name or not (player := self.house.party.holding(name)):
            return
        # Typing is agreement only to a name that is nobody's yet.
        is_new = not self.house.store.people.called(typed)
        self.house.controllers.events.append(Named(0, name, typed))
        self.tick(0.01, Press(name, words=typed * is_new))
        self.tick(0.01)
        page, is_playing = self.house.page(name), self.house.page(name).buttons == "game"
        assert page.name == typed or page.asking or page.notice or is_playing, player

    def lose_a_controller_and_take_another(self):
        self.lock()
        if self.match:
            self.pause()
            self.wait(0.75)
        party, names = self.house.party, self.dice.sample(self.controllers, len(self.controllers))
        spares = [name for name in names if name in party.connected and not party.holding(name)]
        if spares:
            self.obey(spares[0])
            self.answer(spares[0])
            self.answer(self.house.evening.reception.questions.host)

    def lock(self):
        if name := self.anyone(("phone", "pad")):
            self.house.controllers.lose(name)
            self.tick(0.01)

    def unlock(self):
        """Or reloads, or switches between swinging and tapping."""
        self.house.switch_on(self.dice.choice(self.controllers), self.dice.random() < 0.2)
        self.tick(0.01)
        self.tick(0.01)

    def fidget_in_the_queue(self):
        """Any button, and then any answer."""
        if waiting := [player.controller for player in self.house.party.next_in_line]:
            name = self.dice.choice(waiting)
            is_for_the_scene = not self.match and not isinstance(self.scene, Lobby)
            controls = (
                [Control.FLIP] if is_for_the_scene else [Control.FLIP, Control.PAUSE, Control.GRAB]
            )
            self.press(name, self.dice.choice(controls))
            self.answer(name)

    def use_their_seat(self):
        rows = "Sit out", "Leave", "Someone else", "My name", "Animal", "A bot takes over"
        name = self.anyone()
        if name and isinstance(self.scene, Lobby) and self.choose(name, *rows):
            if self.house.sofa.scene_name == "NameEntry":
                self.spell(name)
            self.answer(name)

    def play(self, seconds=None):
        for _ in range(round((seconds or self.dice.uniform(1, 8)) / STEP)):
            if not (match := self.match) or match.stopped:
                return
            sight = match.sight
            for hand, seat in enumerate(sight.seats if isinstance(sight.phase, Playing) else ()):
                if seat.bot or seat.controller not in self.house.party.connected:
                    continue
                if hand in sight.board.may_grab and self.dice.random() < 0.5:
                    self.grab(seat)
                elif hand == getattr(sight.board, "turn", None) and not sight.board.may_grab:
                    self.press(seat.controller)
            if isinstance(sight.phase, ShortGame) and self.dice.random() < 0.4:
                self.have_a_go(sight.seats[self.dice.choice(sight.phase.hands)])
            self.tick(STEP)

    def have_a_go(self, seat):
        """At a challenge. If nobody ever did, all would be level and no card would move."""
        if not seat.bot and seat.controller in self.house.party.connected:
            self.grab(seat) if self.dice.random() < 0.5 else self.press(seat.controller)

    def grab(self, seat):
        """A phone has a Grab button only while its page does not say to swing."""
        name, controllers = seat.controller, self.house.controllers
        if not (self.house.page(name).swings if name.startswith("phone") else seat.swings):
            self.press(name, Control.GRAB)
        elif controllers.devices[name].accelerometer and self.dice.random() < 0.4:
            controllers.swing(name)

    def pause(self):
        name, match = self.anyone(("phone", "pad")), self.match
        if not match or not name or not match.game.seats_at(name) or match.paused:
            name = MENU_KEYS
        if match and not match.paused:
            self.press(name, Control.PAUSE)
            assert match.paused or self.house.sofa.app.notices.waiting or match.over
        for _ in range(80):
            if self.match and self.match.paused and not self.match.stopped:
                self.play(STEP)
        assert not (self.match and self.match.paused) or self.match.stopped, "the pause never came"

    # What the host does, at the computer

    def in_a_pause(self):
        self.pause()
        self.wait(0.5)
        if self.choose(MENU_KEYS, "Undo", "Leave the game", "Let a bot", "Someone has left"):
            if self.house.sofa.scene_name == "StandInsPage":
                self.press(MENU_KEYS)
            self.choose(MENU_KEYS, "Play on")

    def to_the_lobby(self):
        while not self.match and not isinstance(self.scene, Lobby):
            self.press(MENU_KEYS, Control.PAUSE)
            self.wait(0.75)
        return isinstance(self.scene, Lobby) and not self.question(MENU_KEYS)

    def remove(self):
        page = self.dice.choice(["Seats", "People"])
        if self.to_the_lobby() and self.choose(MENU_KEYS, "More"):
            listed = *NAMES, "Monkey", "Tiger", "Elephant", "Take"
            if self.choose(MENU_KEYS, page) and self.choose(MENU_KEYS, *listed):
                self.choose(MENU_KEYS, "Remove")
            self.to_the_lobby()

    def change_the_mode(self):
        if self.to_the_lobby():
            self.house.store.settings.mode = self.dice.choice(list(all_modes()))

    def start(self):
        if self.to_the_lobby():
            if not self.house.evening.dealer.can_deal:
                self.choose(MENU_KEYS, "Add a bot")
            if not (self.dice.random() < 0.8 and self.choose(MENU_KEYS, "Resume")):
                self.choose(MENU_KEYS, "Play")
        if not self.match and not isinstance(self.scene, Lobby) and not self.question(MENU_KEYS):
            self.wait(0.75)
            self.press(MENU_KEYS)

    def kill(self):
        self.house.restart(killed=True)
        self.promises.after_a_restart(seats_are_kept=True)

    def quit(self):
        in_a_game = bool(self.match)
        self.house.restart(killed=False)
        self.promises.after_a_restart(seats_are_kept=in_a_game)

    def finish(self):
        """Whatever has happened, the screens lead to the end of the game."""
        for _ in range(300):
            if not (match := self.match):
                return
            if not match.stopped:
                self.play(2)
            elif not isinstance(self.scene, MatchScene):
                self.press(MENU_KEYS, Control.PAUSE)
            elif self.question(MENU_KEYS):
                self.press(MENU_KEYS)
            else:
                self.wait(STEP)
                self.choose(MENU_KEYS, "Let a bot stand in", "Play on")
        raise AssertionError("the game cannot be finished")

    def spend_an_evening(self, steps):
        between_games = {
            self.obey: 10, self.answer: 6, self.type_a_name: 3, self.lock: 2, self.unlock: 2,
            self.use_their_seat: 3, self.start: 4, self.remove: 0.7, self.change_the_mode: 0.15,
            self.kill: 0.3, self.quit: 0.1, self.to_the_lobby: 0.5,
            self.lose_a_controller_and_take_another: 1,
        }  # fmt: skip
        in_a_game = {
            self.obey: 7, self.answer: 7, self.type_a_name: 1, self.lock: 2, self.unlock: 2,
            self.play: 3, self.in_a_pause: 2, self.finish: 2.5, self.kill: 0.5, self.quit: 0.1,
            self.lose_a_controller_and_take_another: 2,
        }  # fmt: skip
        if self.is_a_crowd:
            between_games[self.fidget_in_the_queue] = in_a_game[self.fidget_in_the_queue] = 4
            in_a_game[self.finish] *= 2
        for name in self.controllers[: 17 if self.is_a_crowd else self.dice.randint(1, 9)]:
            self.obey(name)
        for _ in range(steps):
            odds = in_a_game if self.match else between_games
            (step,) = self.dice.choices(list(odds), list(odds.values()))
            self.story.append(f"{step.__name__} in {self.house.sofa.scene_name}")
            step()
        self.pause()
        self.finish()
