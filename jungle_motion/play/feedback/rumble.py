"""What each player feels. A buzz never says whether cards match."""

from jungle_motion.controllers.hub import Hub
from jungle_motion.play.feedback.news import Welcomed
from jungle_motion.referee.happenings import Announced, CameLast, Dawdling, Happening, Turn
from jungle_motion.rules.rulings import Outcome
from jungle_motion.storage.settings import Settings

# seconds
TURN, WELCOME = 0.07, 0.2
VERDICTS = {Outcome.WIN: 0.25, Outcome.FOUL: 0.7}


def rumble(hub: Hub, settings: Settings, happening: Happening) -> None:
    match happening if settings.rumble else None:
        case Welcomed(player=player):  # They feel this at once, while their news waits its turn.
            hub.rumble(player.controller, WELCOME)
        case Turn(seat=seat) | Dawdling(seat=seat) if seat:
            hub.rumble(seat.controller, TURN)
        case CameLast(seat=seat) if seat:
            hub.rumble(seat.controller, VERDICTS[Outcome.FOUL])
        case Announced(seat=seat, shown=shown) if seat and shown.verdict.outcome in VERDICTS:
            hub.rumble(seat.controller, VERDICTS[shown.verdict.outcome])
