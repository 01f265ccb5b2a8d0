"""The table on screen."""

from itertools import chain, zip_longest

from pygame import FRect

from jungle_motion.drawing.art.backdrop import draw_backdrop
from jungle_motion.drawing.canvas import Canvas
from jungle_motion.drawing.cards.faces import FACES
from jungle_motion.drawing.palette import GOLD
from jungle_motion.drawing.results.confetti import draw_confetti
from jungle_motion.gamekit.view import DisplayState, View
from jungle_motion.games.cards.board import Gathering, TableSight, on_last_card
from jungle_motion.games.cards.ledger import CardLedger
from jungle_motion.games.cards.view.frame import Frame
from jungle_motion.games.cards.view.layout.areas import TableLayout
from jungle_motion.games.cards.view.messages import causes, message_bar, panels
from jungle_motion.games.cards.view.messages.card_help import CardHelp
from jungle_motion.games.cards.view.messages.feint_help import FeintHelp
from jungle_motion.games.cards.view.pieces import bubbles, centre, flights, heap, piles, totem
from jungle_motion.games.cards.view.pieces.taken_back import TakenBackCards
from jungle_motion.games.cards.view.players import arms, badges, labels, race, seats
from jungle_motion.games.cards.view.preload import Preloader
from jungle_motion.referee.sight import Dealing, Hidden, Over, Replaying


class TableView(View):
    def __init__(self) -> None:
        self._card_help = CardHelp()
        self._feint_help = FeintHelp()
        self._taken_back = TakenBackCards()
        self._layout: TableLayout | None = None
        self._preloader = Preloader()

    def draw(self, canvas: Canvas, sight: TableSight, display: DisplayState) -> None:
        """The whole frame, from the back to the front."""
        frame = Frame(canvas, sight, display)
        self._layout = frame.layout
        self._preloader.begin_frame()
        FACES.grow_for(canvas.scale)
        board = flights.board_at_rest(sight)
        taken_back, slid = self._taken_back.sliding(sight)
        seen = None if display.caption else display.explained
        explained = None if seen is None else self._card_help.explained(sight, seen)

        draw_backdrop(canvas, None if frame.reduced_motion else sight.now, race.darkness(frame))
        if isinstance(sight.phase, Replaying):
            panels.draw_replay(frame, sight.phase)
            return
        centre.draw_ring(frame)
        if not frame.entered(1):
            return
        seats.draw_halos(frame)
        totem.draw_rays(frame)
        centre.draw_stump(frame, board.pot)
        totem.draw_impact(frame)
        bubbles.draw_bubbles(frame)
        piles.draw_mats(frame, board)
        bubbles.draw_suds(frame)
        judged = isinstance(sight.phase, Gathering)
        if judged:  # The cards no longer count, so the arms may pass over them.
            piles.draw_piles(frame, board)
        posed = arms.posed_arms(frame)
        arms.draw_arms(frame, posed)
        seats.draw_seats(frame, board)
        badges.draw_badges(frame, board)
        piles.draw_pile_sizes(frame, board)
        missing = [arm for arm in posed if frame.taker not in (None, arm.hand)]
        arms.draw_paws(frame, missing)
        totem.draw_totem(frame)
        arms.draw_paws(frame, [arm for arm in posed if frame.taker in (None, arm.hand)])
        centre.draw_count(frame)
        if not judged:  # A card that is being flipped passes in front of the labels.
            labels.draw_labels(frame, frozenset(taken_back))
        piles.draw_lifting(frame)
        for hand, card in () if frame.reduced_motion else taken_back.items():
            piles.draw_sliding_back(frame, hand, card, slid)
        if not judged:
            piles.draw_piles(frame, board)
        totem.draw_winner(frame)
        heap.draw_burial(frame)
        if cards := race.stake(frame):
            centre.draw_stake(frame, cards)
        elif not frame.hauled:
            centre.draw_pot_label(frame, board.pot)
        flights.draw_flights(frame)
        race.draw_gains(frame)
        if judged:
            causes.draw_tags(frame)
            labels.draw_labels(frame, frozenset(taken_back))
        if isinstance(sight.phase, Over) and not frame.reduced_motion:
            draw_confetti(canvas, canvas.rect, sight.now - sight.phase.since)
        panel = panels.draw_panel(frame)
        if frame.entered(2):
            said = message_bar.message(frame, explained)
            if not said and display.live and seen is not None:
                words = self._feint_help.words(sight, seen)
                said = message_bar.Message(words, GOLD) if words else None
            message_bar.draw_bar(frame, None if panel else said)

    def prepare(self, canvas: Canvas, sight: TableSight, ledger: CardLedger) -> None:
        if isinstance(sight.phase, Dealing | Gathering | Hidden):
            soonest_first = filter(None, chain.from_iterable(zip_longest(*ledger.table.draw)))
            self._preloader.go_on(Frame(canvas, sight, DisplayState()), soonest_first)
            self._preloader.begin_frame()

    def tension(self, sight: TableSight) -> float:
        """Rises as the leader's draw pile runs out, to 1 on a last card."""
        board = sight.board
        fewest = min((board.draw[hand] for hand in board.showing.playing), default=0)
        return max(0.0, 1 - fewest / min(max(board.dealt), 10))

    def is_on_a_last_card(self, sight: TableSight) -> bool:
        return bool(on_last_card(sight))

    def speech_area(self, canvas: Canvas, sight: TableSight) -> FRect:
        return message_bar.shared(Frame(canvas, sight, DisplayState()).layout.message_bar)[1]

    def pan(self, hand: int) -> float:
        return self._layout.pan(hand) if self._layout else 0.0
