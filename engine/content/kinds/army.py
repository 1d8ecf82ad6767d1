"""Armies: the enemies that attack together."""

from engine.content.battle_checks import check_army
from engine.content.kind import Kind, document_schema
from engine.content.kinds import fighting
from engine.content.kinds.fighting import ARMOUR, DAMAGE_TYPE, MOST, distance, percent
from engine.content.schema import (
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    shown_if,
    symbol,
)
from engine.content.vocabulary import RULES
from engine.content.vocabulary.fields import template

ENEMY = record(
    "Enemy",
    "Its name is its own in the whole project.",
    "{name}",
    name=symbol("Name", "enemy"),
    **fighting.wording(),
    health=fighting.health(40),
    armour=ARMOUR,
    speed=integer("Speed", 40, 1, 6000, "px/s"),
    gold=fighting.gold("Gold", 5, "For killing it."),
    lives=integer("Lives", 1, 0, 10_000, hint="Lost when it reaches the base."),
    flies=flag("Flies", hint="It passes over soldiers, barriers and traps."),
    hides=flag("Hides", hint="Towers shoot it only inside a detector's range. Soldiers still stop it."),
    climbs=flag("Scales barriers"),
    dodge=percent("Dodges", 0, "Of the shots and blows aimed at it.", high=95),
    damage=fighting.damage(4, "To the soldier, hero or barrier that holds it. With none it does not fight."),
    damage_type=shown_if(DAMAGE_TYPE, "damage"),
    cooldown=shown_if(fighting.cooldown(1000, "Between blows."), "damage"),
    tunnels=duration("Tunnels for", 0, "Underground nothing can hit or stop it. 0 is never.", low=0),
    surfaces=shown_if(duration("Surfaces for", 3000, "It starts above ground."), "tunnels"),
    heals=integer("Heals", 0, 0, MOST, hint="Health for each other enemy nearby."),
    heal_range=shown_if(distance("Heals within", 70), "heals"),
    heal_cooldown=shown_if(duration("Heals every", 2000), "heals"),
    growth=percent("Growth", 0, "More health for each wave after the first.", high=1000),
    immune=listing(
        "Immune to", record("Immunity", "", "{status}", status=reference("Status", "status")), high=64
    ),
    size=percent("Size", 100, "How large it is drawn.", 25, 400),
    sprite=fighting.sprite(hint="It plays “walk” and “attack”, by facing if it has those."),
    model=fighting.model(),
    portrait=fighting.portrait(),
    sound=fighting.sound("Death sound"),
    rules=RULES,
)
SCHEMA = document_schema(
    "Army",
    "Enemies that attack together. A side fights one army, and a battle has waves for each.",
    title=template("Title") | {"x-empty": "its name"},
    enemies=hidden(listing("Enemies", ENEMY, high=1000)),
) | {"x-plural": "Armies"}

KIND = Kind(
    "army", "armies", SCHEMA, dict, check=check_army, facts=lambda data: {"enemies": len(data["enemies"])}
)
