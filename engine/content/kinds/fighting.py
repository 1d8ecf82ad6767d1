"""The fields that towers, enemies, heroes and powers have in common."""

from engine.content.schema import Schema, choice, duration, integer, listing, record, reference
from engine.content.vocabulary.fields import template

MOST = 1_000_000_000


def wording() -> dict[str, Schema]:
    return {
        "title": template("Title") | {"x-empty": "its name"},
        "about": template("About"),
    }


def percent(title: str, default: int, hint: str = "", low: int = 0, high: int = 100_000) -> Schema:
    return integer(title, default, low, high, "%", hint)


def distance(title: str, default: int, hint: str = "") -> Schema:
    return integer(title, default, 0, 10_000, "px", hint)


def gold(title: str, default: int, hint: str = "") -> Schema:
    return integer(title, default, 0, MOST, hint=hint)


def health(default: int, title: str = "Health") -> Schema:
    return integer(title, default, 1, MOST)


def damage(default: int, hint: str = "") -> Schema:
    return integer("Damage", default, 0, MOST, hint=hint)


def cooldown(default: int, hint: str = "") -> Schema:
    return duration("Cooldown", default, hint)


def sprite(title: str = "Sprite", hint: str = "") -> Schema:
    return reference(title, "sprite", hint, empty="a placeholder")


def model(title: str = "Model", hint: str = "How it looks in 3D.") -> Schema:
    return reference(title, "model", hint, empty="a placeholder")


def portrait() -> Schema:
    return reference("Portrait", "portrait", "Its picture in menus.", empty="one made from its model")


def sound(title: str = "Sound") -> Schema:
    return reference(title, "sound", empty="none")


DAMAGE_TYPE = reference("Damage type", "damage type", empty="pure, which no armour stops")
ARMOUR = reference("Armour", "armour", empty="none")
REACHES = choice("Hits", {"all": "ground and air", "ground": "ground", "air": "air"})
INFLICTS = listing(
    "Inflicts",
    record(
        "Status",
        "",
        "{status}[ at {chance}]",
        status=reference("Status", "status"),
        chance=percent("Chance", 100, low=1, high=100),
    ),
    high=8,
)
