"""Tower tables. A tower is the root of a tree of levels."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds import fighting
from engine.content.kinds.fighting import ARMOUR, DAMAGE_TYPE, INFLICTS, REACHES, distance, percent
from engine.content.problems import Field, Finding
from engine.content.schema import (
    Schema,
    choice,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    shown_if,
    symbol,
)
from engine.content.vocabulary import RULES
from engine.content.vocabulary.fields import CONDITIONS
from engine.core.data import Record

_KIND = choice(
    "Kind",
    {kind: kind for kind in ("attack", "barracks", "barrier", "trap", "aura", "income")},
    "Soldiers, barriers and traps stand at the nearest point of a road. An aura strengthens the towers in range.",
)
_HARMFUL = "attack", "barracks", "trap"


def _for(schema: Schema, *kinds: str) -> Schema:
    return shown_if(schema, "kind", *kinds)


LEVEL: Schema = record(
    "Tower level",
    "A tower as it is after building or an upgrade.",
    "{title}: {kind} for {cost}",
    **fighting.wording(),
    kind=_KIND,
    cost=fighting.gold("Cost", 70, "To build it, or to upgrade to it."),
    range=distance("Range", 110, "Of its shots, its aura and its detection."),
    damage=_for(fighting.damage(10, "Of each shot, blow or trap."), *_HARMFUL),
    damage_type=_for(DAMAGE_TYPE, *_HARMFUL),
    cooldown=_for(fighting.cooldown(1000, "Between shots, blows or payments."), *_HARMFUL, "income"),
    hits=_for(REACHES, "attack"),
    splash=_for(distance("Splash", 0, "All this near to the target are hit too."), "attack", "trap"),
    shot_speed=_for(integer("Shot speed", 400, 0, 10_000, "px/s", "At 0 it hits at once."), "attack"),
    inflicts=_for(INFLICTS, *_HARMFUL),
    pulse=_for(flag("Pulse", hint="It hits all in range at once, with no shot."), "attack"),
    ambush=_for(flag("Ambush", hint="Its hit on an unhurt enemy is stronger."), *_HARMFUL),
    spread=_for(
        flag("Spread", hint="When an enemy dies, the statuses that this gave it pass to those nearby."),
        *_HARMFUL,
    ),
    detect=flag("Detect", hint="Every tower can shoot hidden enemies inside its range."),
    soldiers=_for(integer("Soldiers", 3, 1, 12, hint="Each holds one ground enemy."), "barracks"),
    health=_for(
        fighting.health(60) | {"description": "Of each soldier, or of the barrier."}, "barracks", "barrier"
    ),
    armour=_for(ARMOUR, "barracks", "barrier"),
    respawn=_for(
        duration("Returns after", 10_000, "Once a soldier or the barrier falls."), "barracks", "barrier"
    ),
    more_damage=_for(percent("More damage", 20, "Of several auras the strongest counts.", high=1000), "aura"),
    more_rate=_for(percent("More rate", 0, high=1000), "aura"),
    more_range=_for(percent("More range", 0, high=1000), "aura"),
    income=_for(fighting.gold("Income", 5, "Gold for each cooldown, while enemies are about."), "income"),
    if_=CONDITIONS | {"title": "Offered if"},
    sprite=fighting.sprite(hint="It plays “attack” as it fires."),
    piece=_for(fighting.sprite("Piece", "Its shot, soldier, barrier or trap."), *_HARMFUL, "barrier"),
    model=fighting.model(),
    piece_model=_for(
        fighting.model("Piece's model", "Its shot, soldier, barrier or trap in 3D."), *_HARMFUL, "barrier"
    ),
    portrait=fighting.portrait(),
    sound=fighting.sound(),
) | {"x-id": "level"}
LEVEL["properties"]["upgrades"] = hidden(
    listing("Upgrades", LEVEL, "What it can become. Two or more are specialisations to choose from.", high=4)
)
TARGETING = choice(
    "Aims at",
    {"first": "the first", "last": "the last", "strongest": "the strongest", "closest": "the closest"},
    "The first has the least way left, and the strongest the most health left. The player may change it.",
)
TOWER = record(
    "Tower",
    "Its first level, with the tree of its upgrades.",
    "{name}",
    name=symbol("Name", "tower"),
    **LEVEL["properties"],
    targeting=TARGETING,
    rules=RULES,
)
SCHEMA = document_schema(
    "Tower table",
    "Towers and their upgrades. A side says which of them it may build.",
    towers=hidden(listing("Towers", TOWER, high=1000)),
)


def levels(level: Record, field: Field) -> Iterator[tuple[Field, Record]]:
    """A tower or level at some field, and then all that it can become, each before its own upgrades."""
    yield field, level
    for index, upgrade in enumerate(level["upgrades"]):
        yield from levels(upgrade, (*field, "upgrades", index))


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    for index, tower in enumerate(data["towers"]):
        for field, level in levels(tower, ("towers", index)):
            if level["kind"] in ("attack", "aura") and not level["range"]:
                yield Finding(
                    (*field, "range"), f"With no range, “{tower['name']}” reaches nothing.", "warning"
                )


KIND = Kind(
    "towers", "towers", SCHEMA, dict, check=_check, facts=lambda data: {"towers": len(data["towers"])}
)
