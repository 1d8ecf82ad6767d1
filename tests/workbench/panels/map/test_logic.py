from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from engine.content.kinds.tileset import SIDES
from engine.core.tiles import FLIP_H, cell, cell_name
from engine.graphics.sheets import tile_pixels
from workbench.panels.map import cells, terrain

SHEET = {"pixels": np.arange(1, 37, dtype=np.uint8).reshape(6, 6), "tile_width": 3, "tile_height": 3}
TILES = [0, *(cell(x, y) | flips * FLIP_H for x, y, flips in product(range(2), range(2), range(8)))]
BLOCKS = arrays(np.uint32, st.tuples(st.integers(1, 3), st.integers(1, 3)), elements=st.sampled_from(TILES))
STEPS = dict(zip(SIDES, [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)], strict=True))


def subsets(items):
    return [
        {item for item, kept in zip(items, keep, strict=True) if kept}
        for keep in product((0, 1), repeat=len(items))
    ]


SIDES_ONLY = subsets("nesw")
WITH_CORNERS = [each for each in subsets(SIDES) if all(set(side) <= each for side in each)]


def terrain_of(joins):
    return terrain.Terrain(
        {"name": "", "tiles": {cell_name(cell(n, 0)): sorted(j) for n, j in enumerate(joins)}}
    )


@given(BLOCKS, st.booleans())
def test_flipping_and_turning_cells_flips_and_turns_their_picture(block, way):
    picture = tile_pixels(SHEET, block)
    assert np.array_equal(tile_pixels(SHEET, cells.flipped(block, way)), np.flip(picture, int(way)))
    assert np.array_equal(tile_pixels(SHEET, cells.rotated(block, way)), np.rot90(picture, -1 if way else 1))


@given(
    st.sampled_from([SIDES_ONLY, WITH_CORNERS]),
    st.lists(st.tuples(st.booleans(), arrays(bool, (4, 5))), min_size=1, max_size=4),
)
def test_every_edge_of_a_terrain_meets_after_any_strokes(joins, strokes):
    ground, grid = terrain_of(joins), np.zeros((4, 5), np.uint32)
    for paints, mask in strokes:
        grid[mask] = ground.lone_tile * paints
        terrain.refit(grid, mask, [ground])
    for y, x in zip(*np.nonzero(grid), strict=True):
        around = np.pad(grid, 1, constant_values=1)
        near = {side for side, (dx, dy) in STEPS.items() if around[y + 1 + dy, x + 1 + dx]}
        wanted = {side for side in near if set(side) <= near and (len(side) == 1 or joins is WITH_CORNERS)}
        assert joins[grid[y, x] - cell(0, 0)] == wanted


def test_a_terrain_that_lacks_a_tile_takes_the_nearest_and_keeps_variations():
    ledge = terrain_of([{"e"}, {"e", "w"}, {"w"}, {"e", "w"}])
    grid = np.zeros((4, 7), np.uint32)
    grid[1:3, 1:6] = cell(0, 0)
    grid[1, 3] = cell(3, 0)
    terrain.refit(grid, grid != 0, [ledge])
    assert (grid[1:3, 1:6] - cell(0, 0)).tolist() == [[0, 1, 3, 1, 2], [0, 1, 1, 1, 2]]


@given(BLOCKS, st.integers(0, 3), st.integers(0, 3))
def test_growing_and_shrinking_back_loses_no_tile(block, x, y):
    grown = cells.resized(block, 7, 7, x, y)
    assert np.count_nonzero(grown) == np.count_nonzero(block)
    assert np.array_equal(cells.resized(grown, *block.shape[::-1], -x, -y), block)
