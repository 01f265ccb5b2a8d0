"""An evening in some mode, whose people play as a test says."""

from jungle_motion.events import Button, Control
from jungle_motion.games.cards.board import CardBoard
from jungle_motion.levels import Level
from jungle_motion.referee.sight import Playing
from tests.play.living_room import LivingRoom

STEP = 0.15


def seated(mode, people=("a",), bots=1, **settings):
    room = LivingRoom(mode=mode, **settings)
    room.join(*people)
    for _ in range(bots - len(room.party.bots)):
        room.party.add_bot(Level.EASY)
    return room


def play_until(room, done, grabs=lambda seen: 0 in seen.may_grab):
    """Everyone flips on their turn. The first hand grabs, quicker than any bot."""
    match = room.evening.match
    while not (match.over or done(match)):
        assert match.now < 1500, "this game never ends"
        room.frame(STEP)
        sight = match.sight
        if isinstance(sight.phase, Playing) and match.now > sight.phase.since + STEP:
            board, at_cards = sight.board, isinstance(sight.board, CardBoard)
            hand, control = board.turn if at_cards else None, Control.FLIP
            if grabs(board.showing if at_cards else board):
                hand, control = 0, Control.GRAB
            elif at_cards and "hands" in board.awaiting:
                hand = 0
            if hand is not None and not sight.seats[hand].bot:
                name = sight.seats[hand].controller
                room.buttons.events += [Button(room.now, name, control, d) for d in (True, False)]
                room.frame(STEP)
                room.frame(STEP)
    return match


def play_out(room, **how):
    return play_until(room, lambda _match: False, **how)


def verdicts(match):
    return match.game.referee.ledger.verdicts
