"""Actors: a sprite, ready-made parts, and rules."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.rule_checks import check_rules
from engine.content.schema import (
    choice,
    duration,
    filled,
    flag,
    integer,
    listing,
    record,
    reference,
    symbol,
    variants,
)
from engine.content.vocabulary import AIM, CONDITIONS, RULE, RULES, amount, button, speed, variable, who
from engine.core.data import Record

_GRAVITY = integer("Gravity", 900, 1, 20_000, "px/s²")
_SIGHT = "How near the target must be. 0 is anywhere on the map."

PART = variants(
    "Part",
    {
        "top_down": record(
            "Top-down movement",
            "The player walks this actor in any direction. It slides round corners.",
            "the player walks it at {speed}",
            speed=speed(80),
            diagonal=flag("Diagonals", True),
        ),
        "platformer": record(
            "Platform movement",
            "The player runs and jumps with this actor.",
            "the player runs it at {speed} and jumps {jump}",
            speed=speed(90),
            jump=integer("Jump height", 40, 0, 2000, "px"),
            gravity=_GRAVITY,
        ),
        "patrol": record(
            "Patrol",
            "Follows the path given to it on the map. With none, it walks and turns at walls.",
            "patrols {way} at {speed}",
            speed=speed(40),
            way=choice("Without a path", {"across": "across", "down": "up and down", "wander": "at random"}),
            careful=flag("Turns at ledges", True, "For an actor with gravity."),
        ),
        "chase": record(
            "Chase",
            "Goes after the nearest target. While none is in range, a Patrol part takes over.",
            "chases {target} at {speed}",
            target=who("Target"),
            speed=speed(45),
            range=integer("Range", 0, 0, 100_000, "px", _SIGHT),
            routes=flag("Goes round walls", True),
        ),
        "flee": record(
            "Flee",
            "Runs from the nearest threat.",
            "flees {target} at {speed}",
            target=who("From"),
            speed=speed(55),
            range=integer("Range", 64, 0, 100_000, "px", _SIGHT),
        ),
        "fly": record(
            "Fly",
            "Moves in a straight line.",
            "flies {heading} at {speed}",
            speed=speed(60),
            heading=choice("Heading", {"facing": "the way it faces", "random": "any way"}),
            walls=choice("At a wall", {"bounce": "bounces", "vanish": "vanishes", "stop": "stops"}),
        ),
        "gravity": record("Gravity", "Falls, and stands on solid tiles.", "falls", gravity=_GRAVITY),
        "shoot": record(
            "Shoot",
            "Fires another actor. Give that one a Hazard part to make it hurt.",
            "shoots {actor} {aim} {trigger}",
            actor=reference("Shot", "actor"),
            trigger=choice("Fires", {"button": "on a button", "timer": "by itself"}),
            button=button(),
            every=duration("Every", 300),
            aim=AIM,
            speed=speed(200),
        ),
        "pickup": record(
            "Pickup",
            "Vanishes when touched, and adds to a variable.",
            "is picked up[ for {amount} {variable}]",
            who=who("By"),
            variable=variable("Adds to", empty="nothing", holds="number"),
            amount=amount("Amount", 1),
        ),
        "hazard": record(
            "Hazard",
            "Hurts what touches it, if that has a Health part.",
            "hurts {who} by {damage}",
            who=who("Hurts"),
            damage=amount("Damage", 1),
            vanish=flag("Vanishes on a hit"),
            stomp=flag("Can be stamped on", hint="Landing on it removes it, and does no harm."),
        ),
        "health": record(
            "Health",
            "Can be hurt and defeated.",
            "has {points} health",
            points=integer("Health", 3, 1, 1_000_000),
            variable=variable(
                "Kept in",
                "This variable is the health, so the HUD can show it and it lasts from map to map. "
                "An actor that appears while it is 0 or less gets full health.",
                empty="the actor itself",
                holds="number",
            ),
            safe=duration("Safe after a hit", 800, "It blinks, and cannot be hurt again.", low=0),
            then=choice(
                "At zero",
                {"remove": "it is removed", "restart": "the map restarts", "rules": "only its rules run"},
            ),
        ),
        "door": record(
            "Door",
            "Leads to another map when touched.",
            "leads to {map}",
            map=reference("Map", "map"),
            entrance=reference("Entrance", "entrance", scope="map", empty="the player's own place"),
            if_=CONDITIONS | {"title": "Only if"},
        ),
        "spawner": record(
            "Spawner",
            "Puts new actors where it stands.",
            "spawns {actor} every {every}",
            actor=reference("Actor", "actor"),
            every=duration("Every", 2000),
            limit=integer("At most", 5, 0, 10_000, hint="How many of them may be alive at once. 0 is any."),
        ),
    },
)

SCHEMA = document_schema(
    "Actor",
    "Something that stands on maps. One with top-down or platform movement is “the player”.",
    sprite=reference("Sprite", "sprite", empty="a placeholder"),
    visible=flag("Visible", True, "An invisible actor still touches, spawns and runs its rules."),
    mirror=flag("Mirror to face left", True, "Unless the sprite has animations of its own for left."),
    tags=listing("Tags", symbol("Tag", "tag"), "Words that let rules speak of several actors at once."),
    parts=listing("Parts", PART, "Ready-made behaviour."),
    rules=RULES,
)

_STEERED = {"top_down", "platformer"}
_SELF_MOVING = {"patrol", "chase", "flee", "fly"}
_STANDING = _STEERED | _SELF_MOVING | {"gravity", "health"}
"""Parts that the scene runs itself, so an actor has at most one of each. The rest are short for rules."""


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    seen: list[str] = []
    for index, part in enumerate(data["parts"]):
        for earlier in seen:
            if _clash(earlier, part["type"]):
                first, second = (PART["x-variants"][name]["title"] for name in (earlier, part["type"]))
                other = "a second one" if first == second else f"“{second}” too"
                yield Finding(("parts", index), f"An actor with the part “{first}” cannot have {other}.")
        seen.append(part["type"])
    for index, rule in enumerate(data["rules"]):
        if rule["when"]["type"] in ("hurt", "defeat") and "health" not in seen:
            message = "This rule never fires: the actor has no Health part."
            yield Finding(("rules", index, "when"), message, "warning")
    yield from check_rules(data["rules"], on_actor=True)


def _clash(a: str, b: str) -> bool:
    if a == b:
        return a in _STANDING
    pair = {a, b}
    if pair & _STEERED:
        return pair <= _STEERED | _SELF_MOVING | {"gravity"}
    return "fly" in pair and pair <= _SELF_MOVING


def _rules_of(part: Record) -> list[Record]:
    def effect(kind: str, *fields: str, **more: object) -> Record:
        return {"type": kind, **{name: part[name] for name in fields}, **more}

    touch = {"type": "touch", "who": part.get("who", "player")}
    timer = {"type": "timer", "ms": part.get("every")}
    match part["type"]:
        case "pickup":
            gain = [effect("add", "variable", "amount")] if part["variable"] else []
            return [{"when": touch, "do": [*gain, effect("remove")]}]
        case "hazard":
            harm = [effect("hurt", amount=part["damage"]), *[effect("remove")] * part["vanish"]]
            stomp = {"when": touch, "if": [effect("landing")], "do": [effect("bounce"), effect("remove")]}
            return [*[stomp] * part["stomp"], {"when": touch | {"repeat": True}, "do": harm}]
        case "door":
            return [{"when": touch, "if": part["if"], "do": [effect("go", "map", "entrance")]}]
        case "spawner":
            return [{"when": timer, "do": [effect("spawn", "actor", "limit")]}]
        case "shoot":
            shot = [effect("shoot", "actor", "aim", "speed")]
            held = {"when": effect("press", "button", how="hold"), "rest": part["every"]}
            return [(held if part["trigger"] == "button" else {"when": timer}) | {"do": shot}]
    return []


def _compile(data: Record) -> Record:
    """The designer's rules go first, so that one on a pickup's touch runs before the pickup is gone."""
    implied = [
        filled(RULE, rule | {"name": PART["x-variants"][part["type"]]["title"]})
        for part in data["parts"]
        for rule in _rules_of(part)
    ]
    standing = {part["type"]: part for part in data["parts"] if part["type"] in _STANDING}
    return data | {"parts": standing, "rules": data["rules"] + implied}


def _facts(data: Record) -> Record:
    parts = [part["type"] for part in data["parts"]]
    return {"sprite": data["sprite"], "parts": parts, "rules": len(data["rules"])}


KIND = Kind("actor", "actors", SCHEMA, dict, check=_check, compile=_compile, facts=_facts)
