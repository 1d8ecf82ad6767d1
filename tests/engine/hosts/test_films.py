"""Timelines, campaigns and rules' sights, as GL draws them."""

import numpy as np

from engine.core.input import NOTHING
from engine.graphics.compositor import compose
from engine.graphics.windowed import developed
from engine.hosts.stages import new_renderer
from engine.scenes.timeline.picture import moment_at
from engine.stage.impostors import Impostors
from tests.engine.lands import in_3d, land_project
from tests.engine.timelines.test_staging import CAMERA, KNIGHT, SET, WORDS, staged


def test_the_model_is_drawn_in_its_box_in_its_sides_colour_and_fades_and_wipes_cover_the_window(gl):
    wipe = {"type": "wipe", "color": 1, "keys": [{"at": 1000}, {"at": 2000, "cover": 100}, {"at": 2001}]}
    fade = {"type": "fade", "keys": [{"at": 3000}, {"at": 4000, "step": 32}]}
    pack, renderer = staged(SET, KNIGHT, CAMERA, WORDS, wipe, fade).builder.draft(), new_renderer()
    moments = [moment_at(pack, "film", time, window=(400, 150)) for time in (1000, 2000, 4000)]
    plain, wiped, faded = (
        developed(each.frame, lambda stage: renderer.render(stage, exact=True))[..., :3].astype(int)
        for each in moments
    )
    down, across = np.nonzero(np.minimum(plain[..., 0], plain[..., 2]) > plain[..., 1] + 90)
    x, y, width, height = moments[0].boxes[1]
    assert x < across.mean() < x + width and y < down.mean() < y + height
    assert plain.shape == (150, 400, 3) and not faded.any()
    assert (wiped == moments[1].frame.palette[1, :3]).all()


def test_the_next_waves_pictures_are_drawn_before_it_sets_out(gl, monkeypatch):
    game, renderer, drawn = in_3d(land_project(models=True).builder.draft()), new_renderer(), []
    draw = Impostors._draw
    monkeypatch.setattr(Impostors, "_draw", lambda *all: drawn.append(all[1].animation) or draw(*all))
    for _ in range(10):
        renderer.render(game.frame().draws[0])
    assert not game.scene.match.battle.enemies and drawn.count("walk") >= 8


def test_a_rules_shake_and_particles_show_in_both_views():
    burst = {"type": "particles", "count": 40, "color": 14, "size": 4, "ms": 2000}
    shake = {"type": "shake", "strength": 9, "ms": 2000}
    pack = land_project(rules=[{"when": {"type": "start"}, "do": [burst, shake]}]).builder.draft()
    game, places = in_3d(pack), set()
    for _ in range(12):
        game.tick(NOTHING)
        places.add(game.frame().draws[0].rect[:2])
    assert len(places) > 2
    for game.context.in_3d in (True, False):
        frame = game.frame()
        down, across = np.nonzero((compose(frame) == frame.palette[14]).all(axis=2))
        x, y = game.scene.picture().view.project(np.array([890.0]), np.array([330.0]))
        assert np.hypot(across.mean() - x[0], down.mean() - y[0]) < 30
