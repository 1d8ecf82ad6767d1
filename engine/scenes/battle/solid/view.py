"""The 3D view: a battle on its land, at the window's size."""

import math
from dataclasses import replace

import numpy as np

from engine.core.data import TICKS_PER_SECOND
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.frame import Draw
from engine.land.framing import bare_stage, shadows_of
from engine.land.plan import CASTLE_RADIUS, SLOT_RADIUS
from engine.models.pose import unit
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.solid import cast, particles
from engine.scenes.battle.solid.wardrobe import Wardrobe
from engine.scenes.battle.view import Floats, Moment, top_bar
from engine.stage.stage import Figure, Figures, Guise, Ring, Stage

_RINGS = {"range": (1, 1, 1, 0.8), "next": (1, 0.88, 0.4, 0.9), "aim": (1, 0.5, 0.3, 0.95)}
_FOCUS = 1, 0.95, 0.6, 1
_wardrobes, _stages = Memo(2), Memo(4)


class SolidView:
    windowed = True

    def __init__(self, pack: Pack, battle: Battle, size: tuple[int, int]) -> None:
        self.size, self._battle, setup = size, battle, battle.setup
        self._wardrobe = _wardrobes.get(setup, pack, lambda: Wardrobe(pack, setup))
        level, theme = pack["map"][setup.battle["map"]], pack["land"][setup.battle["land"]]
        side, top = self._wardrobe.side, top_bar(size)
        self._bare = _stages.get(
            setup, (pack, size), lambda: bare_stage(level, theme, pack["model"], size, side, top)
        )

    def project(self, x: Floats, y: Floats, height: Floats | float = 0.0) -> tuple[Floats, Floats]:
        across, down = self._bare.camera.project(
            np.stack(np.broadcast_arrays(x, height, y), axis=-1), self.size
        )
        return np.asarray(across, float), np.asarray(down, float)

    def ground_at(self, x: float, y: float) -> tuple[float, float]:
        return self._bare.camera.ground_at(x, y, self.size)

    def height_of(self, kind: str, name: str) -> float:
        return self._wardrobe[kind, name, "idle"].height + 4

    def draw(self, moment: Moment) -> list[Draw]:
        return [self.stage(moment)]

    def _coming(self, newcomers: int) -> list[Guise]:
        """The next wave, walking. A model takes a while to dress, so only so many join in a frame."""
        wardrobe, battle = self._wardrobe, self._battle
        keys = [
            ("enemy", name, "walk") for wave in battle.setup.waves[battle.wave :][:1] for name in wave.counts
        ]
        later = [key for key in keys if key not in wardrobe][newcomers:]
        return [
            wardrobe.guises[number] for number in [wardrobe[key].guise for key in keys if key not in later]
        ]

    def stage(self, moment: Moment) -> Stage:
        wardrobe, setup, bare = self._wardrobe, self._battle.setup, self._bare
        assert bare.land
        dressed = len(wardrobe)
        groups = [pose(wardrobe, setup, moment) for pose in (cast.units, cast.fallen, cast.shots)]
        buildings = cast.towers(wardrobe, self._battle, moment)
        outfits, rows = map(np.concatenate, zip(buildings, *groups, strict=True))
        radius, height = outfits[:, cast.RADIUS], outfits[:, cast.HEIGHT]
        shadows = shadows_of(bare.land, rows[:, :3], radius, height * 0.8, rows[:, Figure.OPACITY])
        for number, guard in enumerate(moment.field.guards, len(buildings[1]) + len(moment.field.enemies)):
            if setup.ground.base and math.dist((guard.x, guard.y), setup.ground.base) < CASTLE_RADIUS:
                # Nearer to the eye but no elsewhere on the screen, or the castle would hide its defenders.
                rows[number, :3] += unit(bare.camera.eye - rows[number, :3]) * CASTLE_RADIUS * 2
        rings = [Ring(each.x, each.y, each.radius, _RINGS[each.role]) for each in moment.circles]
        rings += [Ring(*at, SLOT_RADIUS + 3, _FOCUS) for at in [setup.ground.slots.get(moment.slot)] if at]
        sparks = particles.trails(setup, moment), particles.beams(setup, moment, bare.camera)
        return replace(
            bare,
            figures=Figures(wardrobe.guises, outfits[:, cast.GUISE].astype(np.intp), rows),
            shadows=shadows,
            rings=rings + particles.waves(setup, moment),
            sparks=np.concatenate([*sparks, particles.bursts(setup, moment)]),
            seconds=moment.time / TICKS_PER_SECOND,
            steady=True,
            coming=self._coming(newcomers=len(wardrobe) == dressed),
        )
