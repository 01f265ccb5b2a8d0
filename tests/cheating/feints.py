"""Feinting for its own sake. The rivals never learn to ignore it, as people would."""

from jungle_motion.gamekit.bots.mind import FASTEST
from jungle_motion.referee.sight import Playing, Sight
from tests.cheating.people import TABLES, Honest


class AlwaysFeints(Honest):
    """Feints as often as the rules allow, unless they have a match"""

    tables = (
        *(table for table in TABLES if not table.startswith("classic")),
        "family quick cub",
        "chaos quick cub cub easy easy quick expert expert",
    )

    def notice(self, sight: Sight) -> None:
        is_free = not (self.mind.plans or self.mind.holds)
        if is_free and isinstance(sight.phase, Playing) and self.hand in sight.may_feint:
            self.mind.feint(sight.now + FASTEST)


CHEATS = (AlwaysFeints,)
