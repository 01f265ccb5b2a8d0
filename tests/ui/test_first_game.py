"""A newcomer, from the first launch to the end of a first game."""

import re
from collections import defaultdict

import pytest

from jungle_motion.drawing.art.cache import SPRITES
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.cards.faces import FACES
from jungle_motion.games.cards.board import CardBoard
from jungle_motion.host.lines import Line
from jungle_motion.levels import Level
from jungle_motion.referee.short_game import ShortGame
from jungle_motion.rules.cards import Plain, Special, look_alike
from jungle_motion.storage.settings import Settings
from tests.ui.couch import FLIP_KEYS, couch
from tests.ui.support import NARROW, WIDE, assert_legible, texts

FIRST_LAUNCH = {"mode": Settings().mode, "teach_newcomers": Settings().teach_newcomers}


def pairs(seen):
    cards = [card for card in seen if isinstance(card, Plain)]
    return [(one, other) for one in cards for other in cards if one != other]


# Each thing to do: the line that says it, and what must be on the screen while it does.
TAUGHT = {
    "sit down": (Line.HOW_TO_JOIN, lambda seen: {"keys", "Z", "jungle/stump"} <= seen),
    "pick a level": (Line.HOW_QUICK, lambda seen: {"levels/cub", "levels/expert", "Z"} <= seen),
    "be ready": (Line.HOW_TO_BE_READY, lambda seen: {"flip", "Z", "Ready?"} <= seen),
    "get a rival": (Line.HOW_TO_PLAY_ALONE, lambda seen: {"Z", "Play a bot?"} <= seen),
    "flip": (Line.RULE_FLIP, lambda seen: {"halo", "Z"} <= seen),
    "see a match": (Line.RULE_GRAB, lambda seen: any(a.symbol == b.symbol for a, b in pairs(seen))),
    "grab": (Line.RULE_BUTTON, lambda seen: {"jungle/totem", "X"} <= seen),
    "keep still": (Line.TEACH_HOLD_STILL, lambda seen: any(look_alike(*p) for p in pairs(seen))),
    "grab for in": (Line.CARD_IN, lambda seen: {Special.IN, "jungle/totem"} <= seen),
    "match colours": (Line.CARD_COLOUR, lambda seen: Special.COLOUR in seen),
    "wait for a bubble": (Line.RULE_BUBBLE, lambda seen: "jungle/bubble" in seen),
    "win": (Line.RULE_GOAL, lambda seen: "trophy" in seen),
}


class Newcomer:
    """Remembers each line that was said to its end, and what was on the screen meanwhile."""

    def __init__(self, sofa, monkeypatch):
        self.sofa, self.heard, self.seen_during = sofa, set(), defaultdict(set)
        self.needed, self._looked_at, self._sprites = set(), [], []
        blit = Canvas.blit

        def watched(canvas, sprite, *args, **kwargs):
            self._sprites.append(sprite)
            return blit(canvas, sprite, *args, **kwargs)

        monkeypatch.setattr(Canvas, "blit", watched)

    def look(self):
        """The words, and all that each sprite on the screen was drawn from."""
        self._sprites.clear()
        self.sofa.frame()
        shown, seen = set(self._sprites), set(texts(self.sofa.loop.canvas))
        for store in (SPRITES, FACES):
            for (_draw, args, *named), sprite in store._sprites.items():
                if sprite in shown:
                    seen |= {*args, *(value for _name, value in named)}
        return seen

    def wait(self, step=0.2):
        said = self.sofa.app.speech.utterance
        if said and self._looked_at[-2:] != [said, said]:  # A screen takes a few frames to fill.
            self._looked_at.append(said)
            self.seen_during[said.line] |= self.look()
        self.sofa.tick(step)
        if said and self.sofa.clock() >= said.since + said.take.seconds:
            self.heard.add(said.line)

    def listen(self):
        self.wait()
        while self.sofa.app.speech.speaking:
            self.wait()

    def must(self, thing):
        line, is_pictured = TAUGHT[thing]
        assert line in self.heard, f"nobody said how to {thing}"
        assert is_pictured(self.seen_during[line]), f"no picture showed how to {thing}"
        self.needed.add(thing)

    def play(self):
        sight = self.sofa.scene.sight
        if isinstance(sight.phase, ShortGame):
            return self.in_a_short_game(sight.phase)
        if not isinstance(sight.board, CardBoard) or not self.sofa.playing:
            return None
        showing = sight.board.showing
        if 0 in showing.may_grab:
            self.must("grab")
            self.must("grab for in" if showing.inward else "see a match")
            if showing.by_colour:
                self.must("match colours")
            if sight.now > sight.phase.since + 0.6:
                self.sofa.keys("x")
        elif sight.board.turn == 0:
            self.must("flip")
            self.must("keep still")
            self.sofa.keys("z")
        return None

    def in_a_short_game(self, game):
        """Each has a lead-in, in which the totem begins to explain it."""
        how = Line[f"{game.name.upper()}_HOW"]
        if self.sofa.scene.sight.now >= game.starts:
            seen = self.seen_during[how]
            assert seen, f"nobody began to say how to play {game.name}"
            words = {
                word for text in seen if isinstance(text, str) for word in re.findall(r"\w+", text)
            }
            assert {"Z", "X"} & words, f"no key was shown for {game.name}"
            self.sofa.keys("z")


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 9))]
)
def test_all_that_a_newcomer_must_do_is_said_and_pictured_first(monkeypatch, seed):
    monkeypatch.setattr("jungle_motion.play.dealer.secrets.randbelow", lambda _most: seed)
    with couch((640, 480), **FIRST_LAUNCH) as sofa:
        newcomer = Newcomer(sofa, monkeypatch)
        for thing in ("sit down", "pick a level", "get a rival"):
            newcomer.listen()
            newcomer.must(thing)
            sofa.keys("z")
        while sofa.scene_name != "MatchScene":
            newcomer.wait()
        newcomer.must("win")
        while sofa.scene_name == "MatchScene":
            newcomer.play()
            newcomer.wait()
        assert sofa.scene_name == "Results"
        assert newcomer.needed >= {"flip", "grab", "see a match", "keep still"}


def test_a_newcomer_who_has_a_level_is_told_how_to_be_ready(monkeypatch):
    with couch((640, 480), **FIRST_LAUNCH) as sofa:
        newcomer = Newcomer(sofa, monkeypatch)
        sofa.sit("z")
        newcomer.listen()
        newcomer.must("be ready")


def test_a_rival_s_bubble_is_explained_before_the_deal(monkeypatch):
    with couch((640, 480), **FIRST_LAUNCH) as sofa:
        newcomer = Newcomer(sofa, monkeypatch)
        sofa.sit("z", "i")
        sofa.party.players[1].profile.level = Level.CUB
        sofa.choose("Play")
        while sofa.scene_name != "MatchScene":
            newcomer.wait()
        assert any(sofa.scene.game.setup.options.bubbles)
        newcomer.must("wait for a bubble")


def test_hammering_flip_starts_a_first_game_but_does_not_skip_the_rule():
    with couch(**FIRST_LAUNCH) as sofa:
        sofa.until(lambda: sofa.keys("z") or sofa.scene_name == "MatchScene", step=0.2, patience=40)
        assert {Line.RULE_FLIP, Line.RULE_GRAB, Line.RULE_GOAL} <= sofa.app.speech.said_at.keys()


def test_the_rule_is_shown_again_only_for_somebody_new():
    with couch(**FIRST_LAUNCH) as sofa:
        sofa.sit("z", "i")
        for arrivals, expected in (("", "RuleScene"), ("", "MatchScene"), ("e", "RuleScene")):
            sofa.sit(*arrivals)
            sofa.choose("Play")
            assert sofa.scene_name == expected
            sofa.keys("right")
            assert sofa.scene_name == "MatchScene"
            sofa.app.back()


def test_a_mode_without_cards_does_not_show_their_rule():
    with couch(**FIRST_LAUNCH | {"mode": "challenges"}) as sofa:
        sofa.sit("z", "i")
        sofa.choose("Play")
        assert sofa.scene_name == "MatchScene"


@pytest.mark.parametrize(
    ("players", "size", "language"), [(2, WIDE, "en"), (3, NARROW, "fr"), (8, NARROW, "fr")]
)
def test_the_rule_can_be_read_and_can_be_made_to_wait(players, size, language):
    with couch(
        size, language=language, mode="chaos", teach_newcomers=True, text_waits=True
    ) as sofa:
        sofa.sit(*FLIP_KEYS[:players])
        sofa.keys("enter")
        for _page in range(2):
            for seconds in (1, 40):
                sofa.wait(seconds, step=1)
                sofa.frame()
                assert sofa.scene_name == "RuleScene"
                assert_legible(sofa.loop.canvas)
            sofa.keys("z")
        assert sofa.scene_name == "MatchScene"


def test_a_notice_can_be_made_to_wait_for_a_press():
    with couch(text_waits=True) as sofa:
        sofa.app.notices.tell("Read me slowly.")
        for _ in range(3):
            sofa.frame(10)
        assert "Read me slowly." in sofa.screen
        sofa.keys("left")
        sofa.frame()
        assert "Read me slowly." not in sofa.screen
