"""The defense template in real windows, and exported."""

import json
import subprocess

import pygame
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from engine.graphics.presenter import fit
from engine.hosts import headless
from workbench.export import export_game


@pytest.fixture
def listener(new_folder):
    return new_folder("defense")


def spot(host, name):
    """Where a widget or a slot is in the window."""
    game, frame = host.loop.game, host.shell.frame()
    if game.context.scene.startswith("campaign:"):
        widgets, sheet = game.scene.interface()
    else:
        picture = game.scene.picture()
        widgets = picture.widgets(sheet := picture.sheet())
    if name.startswith("slot:"):
        x, y = sheet.place(*sheet.setup.ground.slots[int(name[5:])])
    else:
        left, top, width, height = next(each.box for each in widgets if each.id == name)
        x, y = left + width / 2, top + height / 2
    canvas = frame.width, frame.height
    left, top, width, height = fit(canvas, host.place()[1], host.loop.shown)
    return round(left + x * sheet.scale * width / canvas[0]), round(
        top + y * sheet.scale * height / canvas[1]
    )


def click(host, name):
    (left, top), (x, y), before = (
        host.place()[0],
        spot(host, name),
        host.loop.game.state()["scene"].get("desk"),
    )
    host.x("mousemove", left + x, top + y, "click", 1)
    host.until(lambda: host.input.over == name or host.loop.game.state()["scene"].get("desk") != before)
    host.ticks(8)


def touch(host, name):
    """SDL reports a touch as a click that no motion leads up to."""
    at = spot(host, name)
    if viewport := getattr(host, "viewport", None):
        window, finger = viewport.window(), QTest.createTouchDevice()
        point, handle = viewport.mapTo(window, QPoint(*at)), window.windowHandle()
        QTest.touchEvent(handle, finger).press(0, point, handle).commit()
        QTest.touchEvent(handle, finger).release(0, point, handle).commit()
    else:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=at, button=pygame.BUTTON_LEFT, touch=True))
    host.ticks(8)


def build_a_tower(host, press):
    game = host.loop.game
    press(host, f"battle:{game.scene.pages.campaign['stages'][0]['battle']}")
    battle = game.scene.match.battle
    slot, offer = next(iter(battle.setup.ground.slots)), battle.setup.offers[0]
    for name in (f"slot:{slot}", f"build:{offer}", f"build:{offer}", "wave"):
        press(host, name)
    assert (battle.towers[slot].level.id, battle.wave) == (offer, 1)


def test_a_battle_is_played_by_touch_in_either_window(host):
    build_a_tower(host, touch)


def test_what_the_mouse_played_in_a_window_replays_alike_in_the_exported_game(open_host, tmp_path):
    host = open_host("sdl")
    build_a_tower(host, click)
    host.ticks(100)
    (replay := tmp_path / "replay.json").write_text(host.replay.to_text())
    executable = export_game(host.loop.game.pack, tmp_path / "out").executable
    told = subprocess.run([executable, "--headless", "--replay", replay], capture_output=True, check=True)
    assert json.loads(told.stdout) == headless.report(host.loop.game)


@pytest.mark.parametrize(
    ("path", "scene"),
    [
        ("battles/crossing.yaml", "battle:crossing"),
        ("maps/crossing.yaml", "battle:crossing"),
        ("campaigns/valley.yaml", "campaign:valley"),
    ],
)
def test_f6_plays_the_open_battle_or_campaign_and_a_battles_map_as_that_battle(open_bench, path, scene):
    bench = open_bench("defense")
    bench.open(path)
    bench.keys("F6")
    assert bench.game.context.scene == scene
