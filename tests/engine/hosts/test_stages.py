"""Battles and other stages, as GL draws them."""

import json
import os
import subprocess
from dataclasses import replace
from threading import Event

import numpy as np
import pygame
import pytest
from PySide6.QtWidgets import QDockWidget

from engine.content.build import build_folder
from engine.content.kinds.land import THEMES
from engine.core.data import GameError
from engine.core.game import Game
from engine.core.input import NOTHING
from engine.core.replay import Start
from engine.flow.transitions import Transition
from engine.hosts import headless
from engine.hosts.blitter import Blitter
from engine.hosts.opengl import GL, shaders
from engine.hosts.stages import new_renderer
from engine.land.buildings import model_of
from engine.scenes.battle.solid import particles
from engine.scenes.timeline.colors import STEPS
from engine.screens.use import as_hud
from engine.stage.camera import Camera
from engine.stage.gear import SHADERS, sources
from engine.stage.renderer import Renderer
from engine.stage.stage import Guise, Stage, figures
from tests.engine.battles import enemy
from tests.engine.hosts.test_battles import click
from tests.engine.lands import in_3d, land_project
from tests.engine.presenting import rgb_of
from workbench.export import export_game
from workbench.widgets.studio import studio


@pytest.fixture
def renderer(gl):
    return new_renderer()


def stage_of(game):
    return game.frame().draws[0]


def seen(renderer, game):
    return (
        Blitter(lambda stage: renderer.render(stage, exact=True)).compose(game.frame())[..., :3].astype(int)
    )


def at(game, x, y, height=0.0):
    across, down = game.scene.picture().view.project(np.array([x]), np.array([y]), height)
    return int(down[0]), int(across[0])


def test_every_shader_of_the_stage_also_compiles_as_webgl_2s_language(gl):
    for name in SHADERS:
        stages = zip(sources(name), (GL.GL_VERTEX_SHADER, GL.GL_FRAGMENT_SHADER), strict=True)
        compiled = [shaders.compileShader("#version 300 es\n" + text, stage) for text, stage in stages]
        assert shaders.compileProgram(*compiled, validate=False)


def test_road_water_and_ground_are_where_the_map_has_them_in_the_lands_colours(renderer):
    colors = {"road": "#e02020", "ground": "#20c020", "patches": "#20c020", "water": "#2020e0"}
    bare = dict.fromkeys(("trees", "bushes", "grass", "flowers", "rocks"), 0)
    game = in_3d(land_project(theme={"colors": colors, "shares": bare}).builder.pack())
    picture = seen(renderer, game)
    assert [picture[at(game, *point)].argmax() for point in ((670, 150), (60, 280), (403, 230))] == [0, 1, 2]


def test_the_second_battle_looks_like_the_first_even_after_other_lands(renderer):
    pack = land_project().builder.pack()
    first = seen(renderer, in_3d(pack, ticks=300, towers=True))
    others = [
        seen(renderer, in_3d(land_project(theme=theme).builder.pack(), (200, 120)))
        for theme in list(THEMES.values())[1:]
    ]
    assert len({each.tobytes() for each in others}) == len(others)
    assert np.array_equal(seen(renderer, in_3d(pack, ticks=300, towers=True)), first)


def test_draw_calls_do_not_grow_with_the_creatures_and_particles_are_capped(renderer):
    calls = []
    for count in (8, 800):
        stage = stage_of(in_3d(land_project(count, over=5000).builder.pack(), ticks=400, towers=True))
        assert len(stage.figures.rows) > count and 0 < len(stage.sparks) < particles.MOST * 1.5
        renderer.render(stage, exact=True)
        before = renderer.gear.calls
        renderer.render(stage, exact=True)
        calls.append(renderer.gear.calls - before)
    assert calls[0] == calls[1] < 8


def test_wind_and_clouds_move_the_scenery_unless_the_land_is_calm(renderer):
    def moved(**weather):
        stage = stage_of(in_3d(land_project(theme={"weather": weather | {"motes": 0}}).builder.pack()))
        before = renderer.render(stage)
        for frame in range(1, 30):
            after = renderer.render(replace(stage, seconds=frame / 30))
        return (abs(after.astype(int) - before).max(axis=2) > 6).mean()

    assert moved(wind=0, clouds=0) < 0.01 < 0.05 < moved(wind=100, clouds=100)


def test_flyers_are_aloft_the_hidden_are_ghostly_and_tunnellers_are_mounds():
    foes = [
        enemy("a"),
        enemy("b", flies=True),
        enemy("c", hides=True),
        enemy("d", tunnels=9000, surfaces=100),
    ]
    pack = land_project(4, foes=foes).builder.pack()
    cast = stage_of(in_3d(pack, ticks=120)).figures
    walker, flyer, hider, _ = cast.rows[-4:]
    assert flyer[1] > 15 > 4 > walker[1] and hider[5] < 0.5 < walker[5] == 1
    assert walker[3] == 90 and abs(walker[2] - 130) < 8  # it faces east, on the road
    assert cast.guises[cast.which[-1]].model.record is pack["land"]["green"]["fittings"]["mound"]


def test_a_stage_with_no_land_is_a_smooth_cut_out_from_any_side(renderer):
    castle = Guise(model_of(land_project().builder.pack()["land"]["green"]["fittings"]["castle"]))
    stage = Stage((0, 0, 120, 160), Camera((0, 60, 0), 420, 15), figures=figures([castle], 0, (0, 0, 0)))
    front, corner = (
        renderer.render(replace(stage, camera=replace(stage.camera, yaw=yaw)))[..., 3] for yaw in (0, 45)
    )
    assert (front[0, 0], front[110, 60]) == (0, 255) and ((front > 0) & (front < 255)).sum() > 50
    assert corner.any(axis=0).sum() > front.any(axis=0).sum() * 1.15


def test_screens_and_fades_show_over_the_3d_picture(renderer):
    project = land_project()
    project.put(
        "screen",
        "sign",
        {"elements": [{"type": "box", "x": 150, "y": 90, "width": 20, "height": 20, "color": 9}]},
    )
    game = in_3d(project.builder.pack(), (800, 400))
    plain = seen(renderer, game)
    game.context.screens.append(as_hud("sign"))
    signed, palette = seen(renderer, game), game.frame().palette
    assert (signed[200, 400] == palette[9, :3]).all() and np.array_equal(signed[:, :370], plain[:, :370])
    game.transition = Transition("fade", 0, 10, "", age=10)
    assert abs(seen(renderer, game) - palette[0, :3]).max() <= 2


def test_a_cut_scene_plays_over_the_3d_picture_and_can_fade_it(renderer):
    project, keys = land_project(), [{"at": 0, "step": 0}, {"at": 500, "step": STEPS}]
    project.put("timeline", "dusk", {"length": 1000, "tracks": [{"type": "fade", "keys": keys}]})
    game = in_3d(project.builder.pack())
    bright = seen(renderer, game).mean()
    game.context.play_cutscene("dusk", True)
    for _ in range(15):
        game.tick(NOTHING)
    assert game.frame().windowed and 0.3 * bright < seen(renderer, game).mean() < 0.7 * bright


def test_3d_and_flat_give_the_same_state(renderer):
    pack, hashes = land_project(40, over=3000).builder.pack(), []
    for solid in (True, False):
        game = in_3d(pack, towers=True)
        game.context.in_3d = solid
        for tick in range(400):
            game.tick(NOTHING)
            if tick % 20 == 0:
                frame = game.frame(0.5)
                assert frame.windowed == solid
                Blitter(renderer.render).compose(frame)
        hashes.append(game.state_hash())
    assert hashes[0] == hashes[1]


@pytest.fixture
def listener(new_folder):
    """The defense template, starting in a battle that has a land."""
    folder = new_folder("defense")
    (folder / "lands").mkdir(exist_ok=True)
    (folder / "lands/green.yaml").write_text("format: 1\n")
    for battle in (folder / "battles").iterdir():
        lines = [line for line in battle.read_text().splitlines() if not line.startswith("land:")]
        battle.write_text("\n".join([*lines, "land: green\n"]))
    return folder


def start_battle(host):
    click(host, f"battle:{host.loop.game.scene.pages.campaign['stages'][0]['battle']}")
    host.until(lambda: host.loop.game.context.scene.startswith("battle:") and host.shell.frame().windowed)


def test_a_click_on_a_slot_in_3d_opens_it_and_the_player_can_choose_flat(host):
    start_battle(host)
    game, ((left, top), size), frame = host.loop.game, host.place(), host.shell.frame()
    assert (frame.width, frame.height) == size
    slot, place = next(iter(game.scene.match.battle.setup.ground.slots.items()))
    y, x = at(game, *place)
    host.x("mousemove", left + x, top + y, "click", 1)
    host.until(lambda: game.scene.picture().desk.slot == slot)
    host.shell.options.cycle("solid")
    assert not host.shell.frame().windowed


def test_the_window_answers_and_the_game_waits_while_a_stage_is_being_drawn(open_host):
    host, drawn, frames = open_host("qt"), Event(), []
    start_battle(host)
    busy = studio("play").thread.submit(drawn.wait, 60)
    try:
        host.until(busy.running)
        host.bench.bench.player.drawn.connect(lambda: frames.append(host.loop.game.ticks))
        host.bench.open("game.yaml")
        host.qtbot.wait(300)
        assert host.bench.panel.path == "game.yaml" and len(frames) <= 1
    finally:
        drawn.set()
    host.ticks()

    def is_on_screen():
        corner, size = host.place()
        shown = rgb_of(host.viewport.screen().grabWindow(0, *corner, *size).toImage()).astype(int)
        return np.abs(shown - rgb_of(host.viewport.grabFramebuffer())).mean() < 6 < shown.std()

    host.until(is_on_screen)


def test_a_stage_that_cannot_be_drawn_stops_play_with_the_cause(open_host, monkeypatch):
    def fail(*arguments):
        raise GameError("The driver is out of memory.")

    host = open_host("qt")
    start_battle(host)
    monkeypatch.setattr(Renderer, "render", fail)
    host.until(lambda: not host.open)
    assert host.bench.bench.player.error == "Play stopped. The driver is out of memory."


def test_floating_and_docking_the_viewport_loses_nothing(open_host):
    host = open_host("qt")
    start_battle(host)
    host.loop.paused, size = True, host.viewport.size()
    host.viewport.setFixedSize(size)
    dock = next(
        each for each in host.bench.window.findChildren(QDockWidget) if each.isAncestorOf(host.viewport)
    )

    def picture():
        for _ in range(4):  # the weather catches up a band at a time
            image = host.viewport.grabFramebuffer()
        return rgb_of(image)

    before = picture()
    for floating in (True, False):
        dock.setFloating(floating)
        host.qtbot.wait(150)
        assert np.array_equal(picture(), before)


def test_the_exported_game_takes_a_3d_picture_with_no_display_and_hashes_the_flat_one(listener, tmp_path):
    pack, shot = build_folder(listener), tmp_path / "shot.png"
    command = [export_game(pack, tmp_path / "out").executable, "--headless", "--scene", "battle:meadow"]
    blind = {name: value for name, value in os.environ.items() if name != "DISPLAY"}
    told = subprocess.run(
        [*command, "--shot", shot, "--size", "400x400"], env=blind, capture_output=True, check=True
    )
    assert json.loads(told.stdout) == headless.report(Game(pack, Start("battle:meadow")))
    picture = pygame.surfarray.array3d(pygame.image.load(shot))
    assert picture.shape == (400, 400, 3) and picture[:, -1].any(axis=1).all()  # it has no letterbox


def test_resting_stages_take_turns_without_a_gpu_and_none_is_left_behind(renderer):
    model = model_of(land_project(models=True).builder.pack()["model"]["knight"])

    def card(number, frame):
        turning = figures([Guise(model)], 0, (0, 0, 0), facing=frame * 30)
        camera = Camera((0, 18, 0), 120, 20, 0, 30)
        return Stage((number * 40, 0, 40, 40), camera, figures=turning, seconds=frame / 30, resting=True)

    frames = np.array([[renderer.render(card(number, frame)) for number in range(4)] for frame in range(9)])
    changed = (frames[1:] != frames[:-1]).any(axis=(2, 3, 4))
    assert changed[:4].any(axis=0).all() and changed[4:].any(axis=0).all()
    assert changed.sum() == (8 if renderer.gear.device.software else 32)
