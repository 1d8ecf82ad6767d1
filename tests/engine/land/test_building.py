"""Building a land from a map, and the camera that shows it."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.content.kinds import land as kind
from engine.content.schema import filled
from engine.land.buildings import spans
from engine.land.framing import camera_for
from engine.land.land import Land, land_of
from engine.land.plan import Line, Site
from engine.land.scatter import SMALL_SORTS, TREE_SORTS
from tests.engine.lands import RIVER, ROAD, SLOTS, land_project

POINTS = st.tuples(st.integers(0, 960), st.integers(0, 544))
WINDOWS = st.tuples(st.integers(200, 3840), st.integers(200, 2160))


def site(road=ROAD, slots=SLOTS, waters=()):
    road = tuple(map(tuple, road))
    return Site(960, 544, (Line(road, 32),), tuple(waters), tuple(slots), road[-1])


def built(where, **fields):
    return Land(where, filled(kind.SCHEMA, fields))


@given(st.lists(POINTS, min_size=1, max_size=8), WINDOWS)
def test_every_slot_shows_under_the_top_bar_and_is_picked_where_it_shows(slots, size):
    top = size[1] // 8
    camera = camera_for(site(slots=slots), size, top)
    for height in (0, 60):
        xs, ys = camera.project(np.array([(x, height, y) for x, y in slots], float), size)
        assert xs.min() > 0 and xs.max() < size[0] and ys.min() > top and ys.max() < size[1]
    for slot, x, y in zip(
        slots, *camera.project(np.array([(x, 0, y) for x, y in slots], float), size), strict=True
    ):
        assert camera.ground_at(x, y, size) == pytest.approx(slot, abs=0.01)


@settings(max_examples=10)
@given(
    st.lists(POINTS, min_size=2, max_size=5, unique=True), st.lists(POINTS, max_size=6), st.integers(0, 99)
)
def test_no_tree_or_hill_hides_a_road_or_a_slot(road, slots, seed):
    land, size = built(site(road, slots), seed=seed, hills=100, shares={"trees": 100}), (1280, 720)
    camera, growth = camera_for(land.site, size, 60), land.growth
    ends = np.array(road, float)
    used = np.concatenate([*np.linspace(ends[:-1], ends[1:], 30), np.reshape(slots, (-1, 2))])
    points = np.insert(used, 1, 0, axis=1)
    for share in np.linspace(0, 0.3, 30):
        on_the_way = points + (camera.eye - points) * share
        assert (land.plan.height(on_the_way[:, 0], on_the_way[:, 2]) <= on_the_way[:, 1] + 1e-6).all()
    trees = growth.sorts < TREE_SORTS
    crowns = growth.places[trees] + np.outer(growth.sizes[trees] * 1.3, camera.axes[1])
    radii = growth.sizes[trees] * camera.focus(size) / camera.depth(crowns)
    (x, y), (xs, ys) = camera.project(crowns, size), camera.project(points, size)
    assert trees.sum() > 100
    assert (np.hypot(x[:, None] - xs, y[:, None] - ys) > radii[:, None]).all()


def test_shares_say_how_much_of_each_thing_is_scattered():
    def counts(**shares):
        sorts = built(site(), shares=shares).growth.sorts
        return np.bincount(
            np.where(sorts < TREE_SORTS, 0, 1 + (sorts - TREE_SORTS) // SMALL_SORTS), minlength=5
        )

    names = "trees", "bushes", "grass", "flowers", "rocks"
    none, some, all_ = (counts(**dict.fromkeys(names, share)) for share in (0, 30, 100))
    assert not none.any() and (some > 0).all() and (all_ > some * 1.5).all()
    assert (counts(trees=0, flowers=0) > 0).tolist() == [False, True, True, False, True]


def test_a_bridge_spans_the_water_where_the_road_crosses_unless_it_is_forded():
    crossed = site([[0, 300], [900, 300]], [], [Line(((400, 0), (400, 544)), 60)])
    x, y, facing, _, length = np.array(list(spans(built(crossed)))).T
    assert set(y) == {300} and set(facing) == {90}
    assert 350 < x.min() - length[0] / 2 < 370 and 430 < x.max() + length[0] / 2 < 450
    assert not list(spans(built(crossed, bridges=False)))


def test_a_lake_is_water_all_through_and_no_tree_stands_in_it():
    lake = Line(((100, 250), (500, 250), (500, 520), (100, 520)), 10, filled=True)
    land = built(site([[0, 60], [900, 60]], [], [lake]), shares={"trees": 100})
    middle, beside = land.plan.at(land.plan.water, np.array([300.0, 700]), np.array([390.0, 390]))
    assert middle < -100 < 100 < beside
    x, _, y = land.growth.places.T
    assert not ((abs(x - 300) < 120) & (abs(y - 385) < 80)).any()


def test_a_land_is_built_again_only_if_what_it_depends_on_changes():
    project = land_project()

    def land():
        pack = project.builder.pack()
        return land_of(pack["map"]["first"], pack["land"]["green"])

    first = land()
    project.put("model", "keep", {"parts": [{"type": "box"}]})
    project.put("land", "green", {"castle": "keep"})
    assert land() is first
    project.put("land", "green", {"seed": 2})
    assert land() is not first and land().site.waters[0].points == tuple(map(tuple, RIVER))
