"""What new towers, sides and battles start as."""

from collections.abc import Sequence

import numpy as np

from engine.content.document import Document, new_document
from engine.content.kinds import KINDS
from engine.content.kinds.towers import LEVEL
from engine.content.names import free_name
from engine.content.schema import filled
from engine.core.data import Record
from engine.scenes.battle.ground import ground_of
from workbench.model import operations
from workbench.model.edits import Edit, Insert, Put, Replace
from workbench.model.project import Project
from workbench.model.story_maps import readable
from workbench.model.story_starter import starting_on

_GROWTH = {"cost": 150, "damage": 160, "range": 110, "health": 150, "income": 160, "more_damage": 140}
"""What an upgrade has of its parent, in percent."""
_TOWERS: dict[str, Record] = {
    "archer": {"damage": 8, "cooldown": 700},
    "guards": {"kind": "barracks", "damage": 4, "range": 90},
    "cannon": {"cost": 110, "damage": 22, "cooldown": 2200, "splash": 40, "hits": "ground"},
}
_ENEMIES: dict[str, Record] = {
    "grunt": {},
    "runner": {"health": 24, "speed": 70, "gold": 4},
    "brute": {"health": 160, "speed": 28, "gold": 16, "lives": 2, "damage": 12, "size": 140},
}
_FIELD = 800, 448
_ROAD = [[0, 112], [224, 112], [224, 336], [480, 336], [480, 144], [640, 144], [640, 256]]
_SLOTS = (152, 176), (296, 160), (296, 264), (408, 264), (152, 296), (560, 216), (560, 72), (712, 184)
_BASE = 736, 256
_GRASS = 50, 130, 60


def upgrade_of(parent: Record) -> Record:
    """A copy of a tower or level without its upgrades."""
    return {key: parent[key] for key in LEVEL["properties"]} | {"title": "", "upgrades": []}


def _stronger(parent: Record) -> Record:
    return upgrade_of(parent) | {key: parent[key] * share // 100 for key, share in _GROWTH.items()}


def new_tower(name: str, like: Record | None = None) -> Record:
    """Three levels, and then one specialisation that hits harder and one that is quicker and reaches farther."""
    first = filled(LEVEL, like or {})
    second = _stronger(first)
    third = _stronger(second)
    heavy = _stronger(third)
    quick = heavy | {
        "damage": third["damage"],
        "cooldown": third["cooldown"] * 2 // 3,
        "range": heavy["range"] * 5 // 4,
    }
    return first | {"name": name, "upgrades": [second | {"upgrades": [third | {"upgrades": [heavy, quick]}]}]}


def new_side(name: str, armies: Sequence[str], towers: Sequence[str]) -> Record:
    """It fights the first army with the first towers."""
    return {
        "name": name,
        "against": next(iter(armies), ""),
        "towers": [{"tower": each} for each in towers[:4]],
    }


def new_battle(project: Project, name: str) -> list[Edit]:
    """A battle that can be played at once, after whatever it needs that the project lacks."""
    path = operations.creation(project, KINDS["battle"], name).document
    plan = _Plan(project)
    combat = next((each for each in readable(project, "combat") if each.data["sides"]), None) or plan.home(
        "combat"
    )
    attacks = [{"army": army, "waves": [plan.first_wave(army)]} for army in plan.armies_against(combat)]
    fields = {"map": plan.ground(name), "combat": combat.name, "attacks": attacks}
    battle = new_document(KINDS["battle"], name, fields)
    return [*plan.edits, *starting_on(project, battle.data["map"]), Replace(path, battle)]


class _Plan:
    """Finds each thing that a battle needs, or gathers the edits that make it."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self.edits: list[Edit] = []
        self._made: dict[str, Document] = {}

    def home(self, kind: str) -> Document:
        if found := next(readable(self._project, kind), None) or self._made.get(kind):
            return found
        name = operations.unused_name(self._project, KINDS[kind], kind)
        made = self._made[kind] = operations.starter(self._project, KINDS[kind], name)
        self.edits.append(Replace(made.path, made))
        return made

    def _towers(self) -> list[str]:
        if names := self._project.builder.names("tower"):
            return names
        towers = [new_tower(name, like) for name, like in _TOWERS.items()]
        self.edits.append(Put(self.home("towers").path, ("towers",), towers))
        return list(_TOWERS)

    def armies_against(self, combat: Document) -> list[str]:
        sides = combat.data["sides"]
        known = {each.name for each in readable(self._project, "army")}
        armies = list(dict.fromkeys(side["against"] for side in sides if side["against"] in known))
        armies = armies or [self.home("army").name]
        name = free_name("defenders", self._project.builder.names("side"))
        lacking = not sides or not all(side["towers"] for side in sides)
        usual = new_side(name, armies, self._towers() if lacking else [])
        if not sides:
            self.edits.append(Insert(combat.path, ("sides", 0), usual))
        for number, side in enumerate(sides):
            self.edits += [
                Put(combat.path, ("sides", number, key), usual[key])
                for key in ("against", "towers")
                if not side[key]
            ]
        return armies

    def first_wave(self, army: str) -> Record:
        path = KINDS["army"].path(army)
        enemies = (self._project.data("army", army) or {}).get("enemies")
        if not enemies:
            taken = self._project.builder.names("enemy")
            planned = [
                e["name"]
                for p in self.edits
                if isinstance(p, Put) and p.field == ("enemies",)
                for e in p.value
            ]
            enemies = [like | {"name": free_name(name, taken + planned)} for name, like in _ENEMIES.items()]
            self.edits.append(Put(path, ("enemies",), enemies))
        return {"groups": [{"enemy": enemies[0]["name"], "count": 8, "over": 10_000}]}

    def ground(self, name: str) -> str:
        """A map with a road, slots and a base that no battle has yet, or else a new one."""
        project, used = self._project, {each.data["map"] for each in readable(self._project, "battle")}
        for each in readable(self._project, "map"):
            if (
                each.name not in used
                and (ground := ground_of(each.data)).base
                and ground.routes
                and ground.slots
            ):
                return each.name
        like = operations.starter(project, KINDS["map"], operations.unused_name(project, KINDS["map"], name))
        width, height = -(-_FIELD[0] // like.data["tile_width"]), -(-_FIELD[1] // like.data["tile_height"])
        places = [("base", _BASE), *(("slot", each) for each in _SLOTS)]
        things: list[Record] = [
            {"type": "path", "name": "road", "points": _ROAD},
            *({"type": kind, "x": x, "y": y} for kind, (x, y) in places),
        ]
        fields = {
            "width": width,
            "height": height,
            "background": int(np.abs(project.palette[:, :3].astype(int) - _GRASS).sum(axis=1).argmin()),
            "layers": [
                like.data["layers"][0] | {"tiles": np.zeros((height, width), np.uint32)},
                {"type": "objects", "objects": [each | {"id": n} for n, each in enumerate(things, 1)]},
            ],
        }
        self.edits.append(Replace(like.path, new_document(like.kind, like.name, like.data | fields)))
        return like.name
