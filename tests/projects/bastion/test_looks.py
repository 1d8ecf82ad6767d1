"""Everything in Bastion can be told from everything else by its look."""

from itertools import combinations

import numpy as np
import pytest

from engine.models.light import side_colors
from engine.models.model import MIDDLE
from engine.models.render import Camera, render
from tests.projects.bastion.sheets import Cast

_AS_IN_PLAY = Camera(0, 50, (0, 36, 0), 128, 0)


@pytest.fixture(scope="module")
def cast():
    return Cast()


def test_every_tower_level_creature_and_castle_has_a_model_of_its_own(cast):
    levels = [level for side in cast.sides for tower in cast.towers(side) for level in tower]
    names = [level["model"] for level in levels]
    names += [level["piece_model"] for level in levels if level["kind"] in ("barracks", "barrier", "trap")]
    names += [enemy["model"] for army in cast.armies.values() for enemy in army]
    names += [name for side in cast.sides for name in (side["hero"]["model"], side["castle"])]
    assert len(levels) == 100 and len(set(names)) == len(names)
    assert set(names) <= set(cast.builder.names("model"))
    shooting = [
        each for each in levels if each["kind"] == "attack" and each["shot_speed"] and not each["pulse"]
    ]
    assert all(level["piece_model"] for level in shooting)


@pytest.mark.parametrize("number", range(5))
def test_a_sides_towers_differ_at_the_size_of_the_game_and_grow_with_each_level(cast, number):
    side = cast.sides[number]
    colors, pictures = side_colors(side["color"], side["trim"]), {}
    for tower in cast.towers(side):
        models = {level["model"]: cast.model(level["model"]) for level in tower}
        first, second, third = (model.bounds[1, 1] for model in list(models.values())[:3])
        assert first < second < third, list(models)
        for name, model in models.items():
            pictures[name] = render(
                model, 64, 64, None, _AS_IN_PLAY, side=colors, detail=MIDDLE, samples=1
            ).pixels
    for (name, one), (other_name, other) in combinations(pictures.items(), 2):
        changed = np.abs(one.astype(int) - other).max(2) > 40
        assert changed.sum() > 0.25 * np.count_nonzero(one[..., 3] | other[..., 3]), (name, other_name)
