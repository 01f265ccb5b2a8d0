"""Every challenge on the screen: legible, calm, cheap, and plain about who lost."""

from dataclasses import replace

import numpy as np
import pygame
import pytest
from msgspec import structs

from jungle_motion.drawing.art.cache import SPRITES
from jungle_motion.gamekit.challenges import all_challenges
from jungle_motion.gamekit.kind import WATCH_THE_TV, game_named
from jungle_motion.gamekit.view import DisplayState, Views
from jungle_motion.language import _, set_language
from jungle_motion.levels import Level
from jungle_motion.play.match.game import Game
from jungle_motion.referee.challenge import Challenge
from jungle_motion.storage.settings import Settings
from jungle_motion.tools.simulation import dealt_as_people, sights
from tests.ui.support import NARROW, assert_legible, new_canvas, texts
from tests.ui.table.test_whole_games import RATE, most_flashes_in_a_second

pytestmark = pytest.mark.parametrize("name", all_challenges())


def played(name, players, seed=1):
    """Bots play it, but the seats say that people do."""
    levels = [Level.CUB, *[Level.QUICK] * (players - 1)]
    setup = structs.replace(dealt_as_people(levels, Settings("challenges"), seed), staged=(name,))
    people = tuple(structs.replace(seat, bot=None) for seat in setup.seats)
    return setup, [replace(sight, seats=people) for sight in sights(Game(setup), 1 / RATE)]


def check_legible(name, players, language, seed, every):
    set_language(language)
    setup, run = played(name, players, seed)
    canvas, views = new_canvas(NARROW), Views(setup)
    for sight in run[::every]:
        views.of(sight).draw(canvas, sight, DisplayState())
        assert_legible(canvas)


@pytest.mark.slow
@pytest.mark.parametrize("players", range(2, 9))
@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_table_can_read_it(name, players, language):
    check_legible(name, players, language, seed=players, every=5)


def test_the_first_frame_says_what_to_do_and_the_last_who_lost(name):
    setup, run = played(name, 2)
    first, *_others, last = (sight for sight in run if isinstance(sight.phase, Challenge))
    canvas, view = new_canvas((480, 270)), game_named(name).view()
    view.draw(canvas, first, DisplayState())
    assert {_(first.phase.command), _(view.rule)} <= set(texts(canvas))
    assert game_named(name).instruction(first, setup, 0) != WATCH_THE_TV
    ranking = ((0,), (1,)) if last.phase.ranking == ((0, 1),) else last.phase.ranking
    view.draw(canvas, replace(last, phase=replace(last.phase, ranking=ranking)), DisplayState())
    assert f"{last.seats[ranking[-1][0]].label} loses!" in texts(canvas)


@pytest.mark.slow
@pytest.mark.parametrize(
    "ranking",
    [
        (),
        ((0, 1, 2, 3, 4, 5, 6, 7),),
        ((0,), (1, 2, 3, 4, 5, 6, 7)),
        ((0, 1, 2, 3, 4, 5, 6), (7,)),
        ((0, 1), (2, 3)),
    ],
)
def test_ties_and_excused_players_are_legible(name, ranking):
    last = next(s for s in reversed(played(name, 8)[1]) if isinstance(s.phase, Challenge))
    canvas, tied = new_canvas(NARROW), replace(last, phase=replace(last.phase, ranking=ranking))
    game_named(name).view().draw(canvas, tied, DisplayState())
    assert_legible(canvas)


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 8])
def test_it_neither_flashes_nor_draws_its_sprites_afresh(name, players):
    setup, run = played(name, players)
    canvas, views, frames, fresh = new_canvas((320, 180)), Views(setup), [], 0
    for sight in run:
        drawn = SPRITES.pixels_drawn
        views.of(sight).draw(canvas, sight, DisplayState())
        fresh += SPRITES.pixels_drawn > drawn
        light = (pygame.surfarray.pixels3d(canvas.surface)[::4, ::4] / 255) ** 2.2
        frames.append((light @ (0.2126, 0.7152, 0.0722)).reshape(8, 10, 5, 9).mean(axis=(1, 3)))
    patches = np.reshape(frames, (len(frames), -1)).T
    assert max(map(most_flashes_in_a_second, patches)) <= 3
    assert fresh < len(run) / 3


@pytest.mark.slow
def test_with_reduced_motion_the_lesson_and_the_loser_keep_still(name):
    shown = [sight for sight in played(name, 2)[1] if isinstance(sight.phase, Challenge)]
    view = game_named(name).view()

    def picture(sight):
        view.draw(canvas := new_canvas((320, 180)), sight, DisplayState(reduced_motion=True))
        pixels = pygame.surfarray.array2d(canvas.surface)
        pixels[:, 101:109] = 0  # The lesson's clock runs here.
        return pixels.tobytes()

    assert picture(shown[2]) == picture(shown[RATE * 2])
    assert picture(shown[-1]) == picture(shown[-RATE])
