"""The recorded games, to watch or to keep."""

from functools import partial

from jungle_motion.errors import UserError
from jungle_motion.language import N_, _
from jungle_motion.play.party.players import Party
from jungle_motion.play.replays.playback import Playback
from jungle_motion.recording.library import NEWEST, Library
from jungle_motion.recording.reader import Recording
from jungle_motion.ui.app import App
from jungle_motion.ui.menus.menu import Row
from jungle_motion.ui.menus.page import Page
from jungle_motion.ui.replays.viewer import Viewer


class ReplaysPage(Page):
    def __init__(self, app: App, party: Party, library: Library) -> None:
        super().__init__(app, party, N_("Replays"))
        self._library, self._games = library, library.games()

    def uncover(self) -> None:
        self._games = self._library.games()

    def rows(self) -> list[Row]:
        app = self.app
        if not self._games:
            return [Row(_("No games yet"), app.back, help=_("Every game is recorded."))]
        return [
            Row(self._name(game), partial(self._choose, game), help=_players(game))
            for game in self._games
        ]

    def _name(self, game: Recording) -> str:
        name = game.date.strftime(_("%Y-%m-%d at %H:%M"))
        return _("{date} (kept)").format(date=name) if self._library.is_kept(game.path) else name

    def _choose(self, game: Recording) -> None:
        self.app.open(_GamePage(self.app, self.party, self._library, game))


class _GamePage(Page):
    def __init__(self, app: App, party: Party, library: Library, game: Recording) -> None:
        super().__init__(app, party, N_("Replay"))
        self._library, self._game, self._path = library, game, game.path

    def rows(self) -> list[Row]:
        kept = _("Yes") if self._library.is_kept(self._path) else _("No")
        about = _("Only the newest {number} games stay, and those that you keep.")
        return [
            Row(_("Watch"), self._watch, help=_players(self._game)),
            Row(_("Keep"), None, self._keep, kept, about.format(number=NEWEST)),
        ]

    def _watch(self) -> None:
        try:
            playback = Playback(self._library.open(self._path))
            self.app.open(Viewer(self.app, self.party, playback))
        except UserError as error:
            self.app.notices.tell(str(error))

    def _keep(self, _step: int) -> None:
        library = self._library
        try:
            self._path = library.keep(self._path, not library.is_kept(self._path))
        except UserError as error:
            self.app.notices.tell(str(error))


def _players(game: Recording) -> str:
    return ", ".join(dict.fromkeys(seat.label for seat in game.setup.seats))
