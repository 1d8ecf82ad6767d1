"""The sheets of towers, enemies, sides, damage and statuses, with the figures that are worked out for them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.content.kinds import army, combat, towers
from engine.content.problems import Field
from engine.content.schema import matters
from engine.core.data import Record
from workbench.model.project import Project
from workbench.model.sheet_rows import Column, Layout, Row, figure


def _shares_of(rules: Record, armours: set[str]) -> Iterator[Field]:
    for number, damage in enumerate(rules["damage"]):
        shares = enumerate(damage["against"])
        yield from (("damage", number, "against", at) for at, each in shares if each["armour"] in armours)


_LISTS = towers.SCHEMA["properties"] | army.SCHEMA["properties"] | combat.SCHEMA["properties"]
TOWERS = Layout("towers", _LISTS["towers"], ("kind", "cost", "range", "damage", "cooldown"), "upgrades")
ENEMIES = Layout("enemies", _LISTS["enemies"], ("health", "armour", "speed", "gold"))
SIDES = Layout("sides", _LISTS["sides"], ("against", "towers"))
DAMAGE = Layout("damage", _LISTS["damage"])
ARMOURS = Layout("armours", _LISTS["armours"], leftovers=_shares_of)
STATUSES = Layout("statuses", _LISTS["statuses"], ("color",))
_PERCENT = combat.DAMAGE["properties"]["against"]["items"]["properties"]["percent"]


def _share(damage: Record, armour: str) -> int:
    return int(next((e["percent"] for e in damage["against"] if e["armour"] == armour), _PERCENT["default"]))


@dataclass(frozen=True)
class Against(Column):
    """A column of the damage table. Its title is an armour."""

    def has(self, row: Row) -> bool:
        return True

    def matters(self, row: Row) -> bool:
        return True

    def value(self, row: Row) -> int:
        return _share(row.record, self.title)

    def covers(self, row: Row, field: Field) -> bool:
        shares = enumerate(row.record["against"])
        return any(field[:2] == ("against", at) for at, each in shares if each["armour"] == self.title)

    def placed(self, record: Record, value: Any) -> tuple[Field, Any]:
        shares = {each["armour"]: each["percent"] for each in record["against"]} | {self.title: value}
        if value == _PERCENT["default"]:
            del shares[self.title]
        return ("against",), [{"armour": armour, "percent": share} for armour, share in shares.items()]


def against(rules: Record) -> list[Column]:
    """Its own armours, then any others that it has a share for."""
    others = (each["armour"] for damage in rules["damage"] for each in damage["against"])
    armours = dict.fromkeys([*(each["name"] for each in rules["armours"]), *others])
    hint = "How much of each type of damage gets through this armour."
    return [Against(name, "number", ("against", name), _PERCENT | {"description": hint}) for name in armours]


def shares_against(project: Project, armour: str) -> dict[str, int]:
    """The percentage of each type of damage that gets through an armour."""
    rules = (each for each in project.documents.values() if each.kind is combat.KIND and not each.broken)
    return {damage["name"]: _share(damage, armour) for each in rules for damage in each.data["damage"]}


def total_cost(row: Row) -> int:
    return int(row.record["cost"]) + (total_cost(row.parent) if row.parent else 0)


def tower_figures(shares: dict[str, int]) -> list[Column]:
    def each_second(row: Row) -> float | None:
        level = row.record
        if not matters(towers.LEVEL["properties"]["damage"], level):
            return None
        blows = level["soldiers"] if level["kind"] == "barracks" else 1
        return float(level["damage"] * blows * shares.get(level["damage_type"], 100) * 10 / level["cooldown"])

    def for_gold(row: Row) -> float | None:
        damage, cost = each_second(row), total_cost(row)
        return None if damage is None or not cost else damage * 100 / cost

    hint = (
        "To one enemy in the chosen armour, by all its soldiers together. Splash and statuses do not count."
    )
    return [
        figure("Total cost", "To build it and upgrade it this far.", 0, total_cost),
        figure("Damage/s", hint, 1, each_second),
        figure("Per 100 gold", "Damage each second, for each 100 gold of its total cost.", 1, for_gold),
    ]


def _health_for_gold(row: Row) -> float | None:
    return row.record["health"] / row.record["gold"] if row.record["gold"] else None


ENEMY_FIGURES = [
    figure("Health/gold", "How much damage the player deals for each gold.", 1, _health_for_gold)
]
