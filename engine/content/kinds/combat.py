"""Combat rules: the sides, damage and statuses that battles share."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds import fighting
from engine.content.kinds.fighting import ARMOUR, DAMAGE_TYPE, INFLICTS, MOST, REACHES, distance, percent
from engine.content.problems import Finding
from engine.content.schema import (
    Schema,
    duration,
    flag,
    hidden,
    integer,
    listing,
    record,
    reference,
    rgb,
    shown_if,
    symbol,
)
from engine.content.vocabulary import RULES
from engine.content.vocabulary.fields import CONDITIONS, EFFECTS
from engine.core.data import Record

_AGAINST = record(
    "Against",
    "",
    "{percent} against {armour}",
    armour=reference("Armour", "armour"),
    percent=percent("Damage", 100, high=1000),
)
DAMAGE = record(
    "Damage type",
    "A row of the damage table.",
    "{name}",
    name=symbol("Name", "damage type"),
    against=hidden(listing("Against", _AGAINST, "An armour that is left out takes 100%.", high=64)),
)
STATUS = record(
    "Status",
    "What a hit may leave on an enemy. Inflicting it again starts its time afresh.",
    "{name} for {ms}",
    name=symbol("Name", "status"),
    ms=duration("Lasts", 2000),
    slow=percent("Slows by", 0, "Of several, the strongest counts.", high=95),
    stun=flag("Stuns", hint="It neither moves, fights nor heals."),
    fear=flag("Frightens", hint="It lets go of its foe and walks back the way it came."),
    shred=percent("Shreds", 0, "So much of what its armour stops gets through.", high=100),
    damage=fighting.damage(0, "As from burning or poison."),
    every=shown_if(duration("Every", 500), "damage"),
    damage_type=shown_if(DAMAGE_TYPE, "damage"),
    color=rgb("Colour", "#7fc8ff"),
)


def _strike(title: str, hint: str, damage: int, cooldown: int) -> Schema:
    return record(
        title,
        hint,
        **fighting.wording(),
        cooldown=fighting.cooldown(cooldown),
        radius=distance("Radius", 60),
        damage=fighting.damage(damage),
        damage_type=shown_if(DAMAGE_TYPE, "damage"),
        hits=REACHES,
        inflicts=INFLICTS,
        heals=integer("Heals", 0, 0, MOST, hint="Health for each soldier, barrier and hero in the radius."),
        do=EFFECTS | {"title": "Also"},
        sprite=fighting.sprite("Icon"),
        color=rgb("Colour", "#ffb347"),
        sound=fighting.sound(),
    )


HERO = record(
    "Hero",
    "The player sends it along the roads. It holds one ground enemy, as a soldier does.",
    **fighting.wording(),
    health=fighting.health(250),
    armour=ARMOUR,
    speed=integer("Speed", 80, 1, 6000, "px/s"),
    damage=fighting.damage(15),
    damage_type=DAMAGE_TYPE,
    cooldown=fighting.cooldown(1000, "Between blows."),
    respawn=duration("Returns after", 15_000, "At the base, once it falls."),
    skill=_strike("Skill", "The hero uses it unasked, when an enemy is in its radius.", 30, 10_000),
    sprite=fighting.sprite(),
    model=fighting.model(),
    portrait=fighting.portrait(),
)
SIDE = record(
    "Side",
    "Who the player is: towers, a hero and a power, against one army.",
    "{name}",
    name=symbol("Name", "side"),
    **fighting.wording(),
    against=reference("Fights", "army"),
    towers=listing("Towers", record("Offer", "", "{tower}", tower=reference("Tower", "tower")), high=8),
    color=rgb("Colour", "#3f6fd1"),
    trim=rgb("Second colour", "#f0c850"),
    castle=reference("Castle", "model", "It stands at the base in 3D.", empty="the land's"),
    if_=CONDITIONS | {"title": "Offered if"},
    has_hero=flag("Has a hero", True),
    hero=shown_if(HERO, "has_hero"),
    has_power=flag("Has a power", True),
    power=shown_if(_strike("Power", "The player aims it anywhere on the map.", 80, 45_000), "has_power"),
    rules=RULES,
)
STARS = listing(
    "Stars",
    record("Star", "", "{lives} of the lives", lives=percent("Lives kept", 0, high=100)),
    "A win earns each star whose share of the lives is kept.",
    high=5,
)
_SOUNDS = {
    "build": "Building",
    "upgrade": "Upgrade",
    "sell": "Selling",
    "refuse": "Refusal",
    "wave": "Wave",
    "hit": "Hit",
    "death": "Death",
    "leak": "Leak",
    "victory": "Victory",
    "defeat": "Defeat",
}
SCHEMA = document_schema(
    "Combat rules",
    "What battles share: the sides, the damage table, statuses, prices and hard mode.",
    sides=hidden(listing("Sides", SIDE, high=64)),
    damage=hidden(listing("Damage types", DAMAGE, high=64)),
    armours=hidden(
        listing("Armours", record("Armour", "", "{name}", name=symbol("Name", "armour")), high=64)
    ),
    statuses=hidden(listing("Statuses", STATUS, high=64)),
    refund=percent("Selling returns", 70, "Of all that was spent on the tower.", high=100),
    early_gold=integer("Early call bonus", 1, 0, 10_000, hint="Gold for each whole second not waited."),
    ambush=percent("Ambush damage", 300, low=100, high=10_000),
    spread=distance("Spread reaches", 50),
    guard=distance("Guards reach", 36, "How far from its post a soldier or hero takes on an enemy."),
    mend=percent("Guards mend", 5, "Of their health each second, while they are not fighting.", high=100),
    patience=duration(
        "Enemies' patience", 60_000, "Once held, stunned or frightened this long in all, nothing stops one."
    ),
    stars=STARS | {"default": [{"lives": 0}, {"lives": 50}, {"lives": 90}]},
    hard=record(
        "Hard mode",
        "Winning a battle opens it.",
        health=percent("Enemy health", 150, low=1),
        gold=percent("Gold", 85, "At the start, and from kills."),
    ),
    sounds=record("Sounds", **{event: fighting.sound(title) for event, title in _SOUNDS.items()}),
    rules=RULES,
) | {"x-plural": "Combat rules"}


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    for index, side in enumerate(data["sides"]):
        if not side["towers"]:
            yield Finding(("sides", index, "towers"), f"“{side['name']}” has no towers to build.", "warning")


def _new() -> Record:
    def against(**percents: int) -> list[Record]:
        return [{"armour": armour, "percent": share} for armour, share in percents.items()]

    return {
        "armours": [{"name": "plate"}, {"name": "ward"}],
        "damage": [
            {"name": "physical", "against": against(plate=50)},
            {"name": "magic", "against": against(ward=50)},
        ],
        "statuses": [
            {"name": "slow", "slow": 40},
            {"name": "stun", "ms": 800, "stun": True, "color": "#ffe680"},
            {"name": "burn", "ms": 3000, "damage": 3, "color": "#ff8040"},
            {"name": "fear", "ms": 1200, "fear": True, "color": "#b080ff"},
            {"name": "shred", "ms": 4000, "shred": 60, "color": "#c0c0c0"},
        ],
    }


def _facts(data: Record) -> Record:
    return {key: [each["name"] for each in data[key]] for key in ("sides", "damage", "armours", "statuses")}


KIND = Kind("combat", "combat", SCHEMA, _new, check=_check, facts=_facts)
