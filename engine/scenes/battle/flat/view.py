"""A battle from above."""

from collections.abc import Callable
from functools import partial
from math import pi, sin

import numpy as np

from engine.core.data import TICKS_PER_SECOND, Record
from engine.core.pack import Pack
from engine.graphics.art import Memo
from engine.graphics.colors import rgb_of
from engine.graphics.frame import Draw
from engine.graphics.rendered import FOE, figure_of
from engine.interface.painter import painter_of
from engine.interface.widgets import Color, Ring, Widget
from engine.scenes.battle.flat import stand_ins
from engine.scenes.battle.flat.figures import FAINT, Clip, Figures
from engine.scenes.battle.flat.land import Land
from engine.scenes.battle.sim.battle import Battle
from engine.scenes.battle.sim.records import Event, Unit
from engine.scenes.battle.sim.specs import Level
from engine.scenes.battle.view import FLIGHT, Floats, Moment, top_bar

_MS = 1000 / TICKS_PER_SECOND
_FACINGS = "right", "down", "left", "up"
_CIRCLES: dict[str, Color] = {"range": (130, 200, 255), "next": (150, 255, 130), "aim": (255, 200, 90)}
_MUZZLE, _CHEST = 28, 10  # of the map's pixels above the ground
_BLAST_TICKS, _BEAM_TICKS, _DYING_TICKS, _MOST_BLASTS = 15, 5, 14, 24
_figures = Memo(4)
Row = tuple[int, float, float, float]
"""An image, its place on the map, and its height."""
_HEAD = 26  # of the map's pixels, at full size


class FlatView:
    windowed = False

    def __init__(self, pack: Pack, battle: Battle, size: tuple[int, int]) -> None:
        self.size, self._pack, self._battle, self._setup = size, pack, battle, battle.setup
        self._land = Land(pack, battle.setup.battle, size, top_bar(size))
        scale = self._land.fit.scale
        self._figures = _figures.get(battle.setup, (pack, scale), lambda: Figures(pack, scale))

    def project(self, x: Floats, y: Floats, height: Floats | float = 0.0) -> tuple[Floats, Floats]:
        scale, left, top = self._land.fit
        return left + x * scale, top + (y - height) * scale

    def height_of(self, kind: str, name: str) -> float:
        """A tall sprite reaches from its pivot to the top of its frame."""
        setup, size = self._setup, 100
        if kind == "enemy":
            drawn, size = (setup.breeds[name].data[key] for key in ("sprite", "size"))
        else:
            drawn = setup.side["hero"]["sprite"] if kind == "hero" else setup.levels[name].data["piece"]
        sprite = self._pack["sprite"].get(drawn)
        return float(max(_HEAD, sprite["pivot"]["y"] if sprite else 0) * size / 100)

    def ground_at(self, x: float, y: float) -> tuple[float, float]:
        scale, left, top = self._land.fit
        return (x - left) / scale, (y - top) / scale

    def draw(self, moment: Moment) -> list[Draw]:
        setup, now = self._setup, moment.time * _MS
        empty = self._clip(
            "slot", lambda: self._figures.clip(self._fitting("slot_sprite", "platform"), stand_ins.SLOT)
        ).at(now)
        lying: list[Row] = [
            (empty, *at, 0) for slot, at in setup.ground.slots.items() if slot not in self._battle.towers
        ]
        standing = self._buildings(moment)
        for unit in (*moment.field.enemies, *moment.field.guards):
            self._add_unit(unit, moment.time, lying, standing)
        standing += self._fallen(moment)
        standing.sort(key=lambda row: row[2] + row[3])
        circles = [self._circle(*each[:3], _CIRCLES[each.role], 0.16) for each in moment.circles]
        painter = painter_of(self._pack)
        return [
            *self._land.draw(max(0, int(now))),
            *self._blits(lying),
            *painter.paint(circles, 1),
            *self._blits(standing + self._shots(moment)),
            *painter.paint(self._blasts(moment), 1),
        ]

    def _blits(self, rows: list[Row]) -> list[Draw]:
        if not rows:
            return []
        which, x, y, height = np.array(rows, float).T
        return [self._figures.blits(which, *self.project(x, y, height))]

    def _clip(self, key: object, make: Callable[[], Clip]) -> Clip:
        clips = self._figures.clips
        return clips.get(key) or clips.setdefault(key, make())

    def _tower_clip(self, level: Level, pose: str, facing: str, tint: str = "") -> Clip:
        def make() -> Clip:
            stand_in = stand_ins.tower(level.data, self._setup.side, level.depth)
            sprite = figure_of(
                self._pack, "building", level.data["sprite"], level.data["model"], self._setup.side
            )
            return self._figures.clip(sprite, stand_in, pose, facing, tint=tint)

        return self._clip(("tower", level.id, pose, facing, tint), make)

    def _buildings(self, moment: Moment) -> list[Row]:
        setup, figures, now = self._setup, self._figures, moment.time * _MS
        rows: list[Row] = []
        for sprite, x, y in self._land.scenery():
            clip = self._clip(("scenery", sprite), partial(figures.clip, sprite, stand_ins.SHADOW))
            rows.append((clip.at(now), x, y, 0))
        if base := setup.ground.base:
            clip = self._clip(
                "base",
                lambda: figures.clip(self._fitting("base_sprite", "castle"), stand_ins.base(setup.side)),
            )
            rows.append((clip.at(now), *base, 0))
        for tower in self._battle.towers.values():
            firing, since = (
                self._tower_clip(tower.level, "attack", "right"),
                (moment.time - tower.fired) * _MS,
            )
            fires = tower.fired >= 0 and since < firing.ends[-1]
            image = (
                firing.at(max(0, since)) if fires else self._tower_clip(tower.level, "idle", "right").at(now)
            )
            rows.append((image, tower.x, tower.y, 0))
        if moment.ghost and moment.slot not in self._battle.towers:
            rows.append(
                (
                    self._tower_clip(moment.ghost, "idle", "right", FAINT).at(now),
                    *setup.ground.slots[moment.slot],
                    0,
                )
            )
        return rows

    def _fitting(self, sprite: str, model: str) -> str:
        """By the battle's field and its land's."""
        battle = self._setup.battle
        land = self._pack["land"].get(battle["land"], {model: ""})
        return figure_of(self._pack, "building", battle[sprite], land[model], self._setup.side)

    def _piece(self, role: str, level: Record) -> str:
        return figure_of(self._pack, role, level["piece"], level["piece_model"], self._setup.side)

    def _unit_clip(self, kind: str, name: str, pose: str, facing: str, tint: str) -> Clip:
        setup, key = self._setup, (kind, name, pose, facing, tint)
        if clip := self._figures.clips.get(key):
            return clip
        if kind == "enemy":
            data = setup.breeds[name].data
            sprite = figure_of(self._pack, "creature", data["sprite"], data["model"], FOE)
            stand_in, size = stand_ins.enemy(data), data["size"]
        else:
            if kind == "hero":
                hero = setup.side["hero"]
                sprite = figure_of(self._pack, "creature", hero["sprite"], hero["model"], setup.side)
            else:
                sprite = self._piece("creature" if kind == "soldier" else "building", setup.levels[name].data)
            stand_in, size = stand_ins.guard(kind, setup.side), 100
        if pose in ("shadow", "mound"):
            sprite, stand_in = "", stand_ins.SHADOW if pose == "shadow" else stand_ins.MOUND
        return self._clip(key, lambda: self._figures.clip(sprite, stand_in, pose, facing, size, tint))

    def _add_unit(self, unit: Unit, time: float, lying: list[Row], standing: list[Row]) -> None:
        number, kind, name, x, y, heading, walked, _, _, doing, struck, statuses, hidden, underground = unit[
            :14
        ]
        if underground or kind == "trap":
            tint = FAINT if doing == "spent" else ""
            lying.append(
                (
                    self._unit_clip(kind, name, "mound" if underground else "idle", "right", tint).at(
                        time * _MS
                    ),
                    x,
                    y,
                    0,
                )
            )
            return
        facing = _FACINGS[round(heading * 2 / pi) % 4]
        tint = FAINT if hidden else self._setup.statuses[statuses[0]].data["color"] if statuses else ""
        pose = "walk" if doing in ("walk", "flee") else "idle"
        clock = 0 if doing == "stunned" else time * _MS + number * 137
        if doing == "fight" and struck >= 0:
            blow = max(0, time - struck) * _MS
            if blow < self._unit_clip(kind, name, "attack", facing, tint).ends[-1]:
                pose, clock = "attack", blow
        clip = self._unit_clip(kind, name, pose, facing, tint)
        height = FLIGHT if kind == "enemy" and self._setup.breeds[name].flies else 0.0
        if len(clip.images) == 1 and pose != "idle":  # with no frames of its own, it hops
            height += abs(walked % 12 - 6) / 3 if pose == "walk" else 4 - clock * 4 / clip.ends[-1]
        lying.append((self._unit_clip(kind, name, "shadow", "", "").images[0], x, y, 0))
        standing.append((clip.at(clock), x, y, height))

    def _fallen(self, moment: Moment) -> list[Row]:
        """The dead fade as they rise."""
        return [
            (self._unit_clip("enemy", each.name, "idle", "right", FAINT).images[0], each.x, each.y, age * 0.7)
            for each, age in _latest(moment, ("death",), _DYING_TICKS)
            if each.name in self._setup.breeds
        ]

    def _shot_image(self, name: str, leftward: bool, now: float) -> int:
        data, facing = self._setup.levels[name].data, "left" if leftward else "right"
        return self._clip(
            ("shot", name, facing),
            lambda: self._figures.clip(self._piece("shot", data), stand_ins.shot(data), facing=facing),
        ).at(now)

    def _shots(self, moment: Moment) -> list[Row]:
        levels, now, rows = self._setup.levels, moment.time * _MS, list[Row]()
        for shot in moment.field.shots:
            if shot.name in levels:
                arc = (26 if levels[shot.name].attack.radius else 8) * sin(pi * shot.progress)
                height = _MUZZLE + (_CHEST - _MUZZLE) * shot.progress + arc
                rows.append(
                    (self._shot_image(shot.name, shot.to_x < shot.from_x, now), shot.x, shot.y, height)
                )
        for event, age in _latest(moment, ("shot",), _BEAM_TICKS):
            if not event.amount and event.name in levels:  # it hits at once, so it is a streak
                image = self._shot_image(event.name, event.to_x < event.x, now)
                for part in (step / 12 for step in range(int(age * 2), 13)):
                    x, y = event.x + (event.to_x - event.x) * part, event.y + (event.to_y - event.y) * part
                    rows.append((image, x, y, _MUZZLE + (_CHEST - _MUZZLE) * part))
        return rows

    def _circle(
        self, x: float, y: float, radius: float, color: Color, fill: float, opacity: float = 1
    ) -> Widget:
        scale, left, top = self._land.fit
        reach = max(1, round(min(radius * scale, sum(self.size))))
        box = round(left + x * scale) - reach, round(top + y * scale) - reach, 2 * reach, 2 * reach
        return Ring(box, color, max(1, round(2 * scale)), fill, opacity=opacity)

    def _blasts(self, moment: Moment) -> list[Widget]:
        side, widgets = self._setup.side, list[Widget]()
        kinds = "blast", "skill", "power", "build", "upgrade", "sell", "leak"
        for event, age in _latest(moment, kinds, _BLAST_TICKS)[:_MOST_BLASTS]:
            color: Color = {"blast": (255, 190, 90), "leak": (255, 70, 50)}.get(event.kind, (255, 244, 210))
            if event.kind in ("skill", "power"):
                color = rgb_of((side["hero"]["skill"] if event.kind == "skill" else side["power"])["color"])
            step, radius = int(age * 5 / _BLAST_TICKS), event.amount if event.kind in kinds[:3] else 30
            widgets.append(
                self._circle(event.x, event.y, radius * (0.6 + step / 10), color, 0.4, 1 - step / 5)
            )
        return widgets


def _latest(moment: Moment, kinds: tuple[str, ...], ticks: int) -> list[tuple[Event, float]]:
    """Events and their ages, the newest first."""
    found = []
    for event in reversed(moment.events):
        if (age := max(0, moment.time - event.tick)) >= ticks:
            break
        if event.kind in kinds:
            found.append((event, age))
    return found
