"""An evening in which a test picks the challenges, and its people play as bots would."""

from msgspec.structs import replace

from jungle_motion.gamekit.bots.bot import Bot
from jungle_motion.gamekit.bots.mind import REFLEXES
from jungle_motion.levels import Level
from jungle_motion.play.match.lineup import line_up
from jungle_motion.referee.challenge import Challenge

STEP = 0.1
# The first hand flips a challenge onto a table on which there is something to win.
PILES = (
    "1y challenge 4y 5y",
    "7o 8o 9o 10o",
    *(f"{n}g {n}p {n + 1}g {n + 1}p" for n in range(13, 25, 2)),
)


def setup_with(party, settings, name, as_a_card=False, times=1):
    settings.mode = "chaos" if as_a_card else "challenges"
    setup = line_up(party, party.playing, settings, seed=1)
    if as_a_card:
        return replace(setup, staged=PILES[: len(setup.seats)], challenges=(name,))
    return replace(setup, staged=(name,) * times)


def begin(room, name, **how):
    return room.evening.dealer.begin(setup_with(room.party, room.store.settings, name, **how))


class Players:
    """Presses the buttons of these hands, as quick bots would."""

    def __init__(self, room, hands):
        self.room, self.match = room, room.evening.match
        setup = self.match.game.setup
        self.bots = [Bot(hand, setup.seats[hand], REFLEXES[Level.QUICK], setup) for hand in hands]

    def play_until(self, condition):
        room, match, deadline = self.room, self.match, self.room.now + 60
        while not condition():
            assert room.now < deadline, "waited in vain"
            for bot in self.bots:
                if isinstance(match.sight.phase, Challenge):
                    bot.mind.watch(match.sight)
                events, ahead = bot.act(match.now + STEP), room.now - match.now
                room.buttons.events += [replace(event, t=event.t + ahead) for event in events]
            room.frame(STEP)


def has_begun(match, seconds=0.0):
    phase = match.sight.phase
    return isinstance(phase, Challenge) and match.now >= phase.starts + seconds
