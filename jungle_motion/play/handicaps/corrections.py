"""A level that is plainly wrong corrects itself after a game, and everyone is told.

Anyone can seem slower than they are, and nobody can seem quicker. So a level goes up on one
game's evidence, however much dawdling comes with it, and goes down only on that of two.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import ceil, log

from jungle_motion.gamekit.kind import game_named
from jungle_motion.levels import Level
from jungle_motion.play.feedback.news import NewLevel
from jungle_motion.play.match.game import Game
from jungle_motion.play.modes import mode_named
from jungle_motion.play.party.players import Player
from jungle_motion.storage.form import Form, Reaction, Showed
from jungle_motion.storage.settings import Handicaps, Settings

REMEMBERED = 4  # games
# How many times likelier the reactions must be at another level than at the player's own
ODDS_UP, ODDS_DOWN = 30, 20
ODDS_FURTHER = 4  # A level that is one step further off must be so many times likelier again.
TRIES = 0.4  # the share of races in which a dawdler is taken to show their true speed


def correct_levels(game: Game, people: Mapping[int, Player], settings: Settings) -> list[NewLevel]:
    """After a game that was played to its end. `people` go by hand."""
    reactions = game_named(game.setup.game).reactions
    if settings.handicaps is Handicaps.OFF or not reactions:
        return []
    by_hand, winners = reactions(game.transcript), game.referee.ledger.ranking[0]
    players = len({seat.animal for seat in game.setup.seats})
    may_go_down = not mode_named(game.setup.mode).solo  # There, a lost game costs nothing.
    news = []
    for player in dict.fromkeys(people.values()):
        hands = [hand for hand in people if people[hand] is player]
        own = tuple(each for hand in hands for each in by_hand[hand])
        showed = Showed(own, won=any(hand in winners for hand in hands))
        level = after_game(player.form, player.profile.level, showed, players, may_go_down)
        if level is not player.profile.level:
            player.profile.level = level
            news.append(NewLevel(player=player, level=level))
    return news


def after_game(
    form: Form, level: Level, showed: Showed, players: int, may_go_down: bool = True
) -> Level:
    """Enters a game that was played at `level`, and returns the level for the next."""
    earlier = form.games if form.level is level else []  # A person's word outweighs old games.
    form.games = [*earlier, showed][-REMEMBERED:]
    form.quickest = max(form.quickest, level, key=lambda each: each.rank)
    form.level, form.has_just_won = level, showed.won
    if quicker := _quicker(level, form.games):
        # Help that was gained by seeming slow, and that won a game, is paid back. The more
        # players there are, the less it cost to lose, and the longer this takes.
        was_put_on = level.rank < form.quickest.rank <= quicker.rank
        if was_put_on and any(game.won for game in form.games[-2:]):
            form.games_with_extra_cards = players - 1
        form.level, form.games = quicker, []
    elif form.games_with_extra_cards:
        form.games_with_extra_cards -= 1
        form.games = []  # A game that is as good as lost is no cost to lose.
    elif may_go_down and (slower := _slower(level, form.games)):
        form.level = slower
    return form.level


def _quicker(level: Level, games: Sequence[Showed]) -> Level | None:
    odds = (
        (_log_odds(some, other, level, tries), other)
        for other in Level
        if other.rank > level.rank
        for own in _latest(games, fewest=1)
        for some, tries in ((own, 1), (own, TRIES), (_dearest(own), 1))
    )
    return _likeliest(odds, ODDS_UP, level)


def _slower(level: Level, games: Sequence[Showed]) -> Level | None:
    """Slowness is believed only if it also showed in the races that were dearest to lose."""
    odds = (
        (_log_odds(own, other, level), other)
        for other in Level
        if other.rank < level.rank
        for own in _latest(games, fewest=2)
        if _log_odds(_dearest(own), other, level) > 0
    )
    return _likeliest(odds, ODDS_DOWN, level)


def _latest(games: Sequence[Showed], fewest: int) -> Iterator[list[Reaction]]:
    """The reactions of the last few games, then of one more, and so on."""
    for count in range(fewest, len(games) + 1):
        yield [reaction for game in games[-count:] for reaction in game.reactions]


def _dearest(own: Sequence[Reaction]) -> list[Reaction]:
    """The third with most at stake."""
    return sorted(own, key=lambda reaction: -reaction.stake)[: ceil(len(own) / 3)]


def _log_odds(own: Iterable[Reaction], other: Level, level: Level, tries: float = 1) -> float:
    """For someone who plays at the `other` level in that share of races, and else at `level`."""
    there, here = other.rank, level.rank
    return sum(log(tries * each.fit[there] / each.fit[here] + 1 - tries) for each in own)


def _likeliest(
    log_odds: Iterable[tuple[float, Level]], needed: float, level: Level
) -> Level | None:
    plain = [
        (odds - log(ODDS_FURTHER) * abs(other.rank - level.rank), other)
        for odds, other in log_odds
        if odds >= log(needed)
    ]
    return max(plain)[1] if plain else None
