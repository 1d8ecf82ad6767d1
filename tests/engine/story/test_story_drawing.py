"""Isometric pictures."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.input import NOTHING, Input
from engine.core.projection import Projection
from engine.graphics.compositor import compose
from engine.graphics.depth import depth_order
from engine.graphics.frame import Frame
from engine.graphics.layers import draw_layer
from engine.graphics.stills import map_tiles, palette_of
from engine.scenes.story.looks import clip_for
from engine.scenes.story.view import View
from tests.engine.games import sprite
from tests.engine.stories import figure, game_of, project, site, spot

GRID = Projection(6, 6, 32, 16, True)
SKY = 64


def nearness(footprint, tall):
    """By casting a ray through each pixel: how high it first meets a block, or -1. Higher is nearer."""
    column, row, columns, rows = footprint
    y, x = np.mgrid[-SKY : GRID.size[1], : GRID.size[0]] + 0.5
    across, down = GRID.grid_point(x, y)
    low = np.maximum(0, np.maximum(column - across, row - down) * 16)
    high = np.minimum(tall, np.minimum(column + columns - across, row + rows - down) * 16)
    return np.where(low < high, high, -1)


def rect_of(shows):
    down, across = np.flatnonzero(shows.any(1)), np.flatnonzero(shows.any(0))
    return across[0], down[0], across[-1] + 1 - across[0], down[-1] + 1 - down[0]


def scatter(dice, first):
    """Footprints that do not overlap."""
    found = [first]
    for _ in range(14):
        columns, rows = dice.permutation([1, dice.choice([1, 1, 2, 4])]).tolist()
        c, r = int(dice.integers(7 - columns)), int(dice.integers(7 - rows))
        if all(c >= x + w or x >= c + columns or r >= y + h or y >= r + rows for x, y, w, h in found):
            found.append((c, r, columns, rows))
    return found


@given(st.integers(0, 2**32 - 1))
def test_a_walker_between_cells_and_long_props_are_drawn_as_rays_would_see_them(seed):
    dice = np.random.default_rng(seed)
    footprints = scatter(dice, (*(dice.integers(0, 21, 2) / 4).tolist(), 1, 1))
    depths = np.array([nearness(each, dice.integers(8, SKY)) for each in footprints])
    painted = np.full(depths.shape[1:], -1.0)
    for number in depth_order(np.array(footprints), np.array([rect_of(each >= 0) for each in depths])):
        painted = np.where(depths[number] >= 0, depths[number], painted)
    assert np.array_equal(painted, depths.max(0))


@settings(max_examples=8)
@given(st.integers(0, 2**32 - 1))
def test_the_scene_sorts_props_tall_tiles_and_the_player_as_rays_would_see_them(seed):
    dice = np.random.default_rng(seed)
    footprints = scatter(dice, (*dice.integers(0, 6, 2).tolist(), 1, 1))
    rows, objects, sprites, depths, colors = [["."] * 6 for _ in range(6)], [], {}, [], []
    for number, (c, r, columns, down) in enumerate(footprints):
        is_tile = number % 2 and columns * down == 1
        depths.append(nearness((c, r, columns, down), 24 if is_tile else dice.integers(8, SKY)))
        colors.append(110 if is_tile else 150 + number)
        x, y = GRID.middle(c, r, columns, down)
        pixels = (depths[-1] >= 0).astype(np.uint8) * np.uint8(colors[-1])
        sprites[f"s{number}"] = sprite(*pixels.shape[::-1], pivot={"x": x, "y": y + SKY}, pixels=pixels)
        if is_tile:
            rows[r][c] = "#"
        else:
            objects += [
                figure("it", c, r, sprite=f"s{number}", columns=columns, rows=down)
                if number
                else spot("in", c, r)
            ]
    game = game_of(
        project(site(*objects, rows=rows), items=(), story={"sprite": "s0", "fades": False}, sprite=sprites)
    )
    for _ in range(25):
        game.tick(NOTHING)
    left, top = View(game.scene.play).rect[:2]
    shown = compose(game.frame())[-SKY - top :, -left:, 0][: depths[0].shape[0], : depths[0].shape[1]]
    covered = np.max(depths, 0) >= 0
    assert np.array_equal(shown[covered], np.array(colors)[np.argmax(depths, 0)][covered])


@given(st.integers(1, 40), st.integers(1, 40), st.integers(4, 70), st.integers(4, 70), st.booleans())
def test_the_middle_of_a_cell_is_in_that_cell(columns, rows, width, height, isometric):
    grid = Projection(columns, rows, 2 * width, 2 * height, isometric)
    for cell in ((0, 0), (columns - 1, 0), (columns // 2, rows - 1)):
        assert grid.cell_at(*grid.middle(*cell)) == cell


def test_any_view_of_a_map_shows_the_same_as_its_whole_picture():
    pack = project(site(rows=["#..#....", "..#...#.", "#.....##", "...#...."])).builder.pack()
    level, palette = pack["map"]["first"], palette_of(pack)
    whole = map_tiles(pack, level, palette)
    assert whole.shape == (96 + 24, 192, 4)  # a wall at the top corner stands out of the ground
    for x, y in np.ndindex(8, 6):
        view = x * 23, y * 19 - 24, 25, 20
        shown = compose(
            Frame(25, 20, palette, draw_layer(pack, level, level["layers"][0], view, 0)), clear=True
        )
        assert np.array_equal(shown, whole[y * 19 :, x * 23 :][:20, :25])


def test_a_wall_fades_while_it_hides_the_player():
    def brightest(fades):
        walls = site(spot("in", 1, 1), rows=["....", "..#.", ".##.", "...."])
        game = game_of(project(walls, items=(), story={"fades": fades}))
        for _ in range(25):
            game.tick(Input())
        view = View(game.scene.play)
        x, y = view.projection.middle(1, 1)
        return compose(game.frame())[y - view.rect[1] - 4, x - view.rect[0] + 2, 0]

    assert brightest(False) == 110 and brightest(True) > 130


def test_a_missing_facing_is_mirrored_from_the_other_side():
    drawn = {"animations": [{"name": name} for name in ("idle", "walk_se", "walk_nw")]}
    walks = [clip_for(drawn, "walk", facing) for facing in ("se", "sw", "nw", "ne")]
    assert walks == [("walk_se", False), ("walk_se", True), ("walk_nw", False), ("walk_nw", True)]
    assert [clip_for(drawn, "idle", facing) for facing in ("ne", "sw")] == [("idle", False), ("idle", True)]
