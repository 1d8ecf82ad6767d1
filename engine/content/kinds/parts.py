"""An actor's ready-made parts. Some the scene runs itself, and the rest are short for rules."""

from engine.content.schema import (
    choice,
    color,
    duration,
    filled,
    flag,
    integer,
    listing,
    record,
    reference,
    shown_if,
    variants,
)
from engine.content.vocabulary import RULE
from engine.content.vocabulary.effects import ARC, ENTRANCE
from engine.content.vocabulary.fields import (
    ARGUMENTS,
    CONDITIONS,
    action,
    amount,
    direction,
    game_variable,
    speed,
    variable,
    who,
)
from engine.core.data import Record

_GRAVITY = integer("Gravity", 900, 1, 20_000, "px/s²")
_SIGHT = "How near the target must be. 0 is anywhere on the map."
_BOOST = game_variable(
    "Extra speed", "This variable is added to the speed, as for an upgrade.", empty="none", holds="number"
)
_SPEEDS_UP = duration("Speeds up in", 0, "From rest to full speed. 0 is at once.", low=0)
_STOPS = duration("Stops in", 0, "From full speed, once let go. 0 is at once, and ice is about 1000.", low=0)
_EASING = "[, speeding up in {speeds_up}][, stopping in {stops}]"
_KNOCKBACK = integer("Knockback", 0, 0, 1000, "px")

PART = variants(
    "Part",
    {
        "top_down": record(
            "Top-down movement",
            "The player walks this actor in any direction. It slides round corners.",
            "the player walks it at {speed}" + _EASING,
            speed=speed(80),
            boost=_BOOST,
            grid=flag("Grid steps", hint="It moves a whole tile at a time."),
            diagonal=shown_if(flag("Diagonals", True), "grid", False),
            speeds_up=shown_if(_SPEEDS_UP, "grid", False),
            stops=shown_if(_STOPS, "grid", False),
        ),
        "platformer": record(
            "Platform movement",
            "The player runs, jumps and climbs with this actor. Down and jump drops through a ledge.",
            "the player runs it at {speed} and jumps {jump}[, also off walls{walls}]" + _EASING,
            speed=speed(90),
            boost=_BOOST,
            speeds_up=_SPEEDS_UP,
            stops=_STOPS,
            jump=integer("Jump height", 40, 0, 2000, "px"),
            hop=integer("Short jump", 40, 1, 100, "%", "How high a tap jumps, against holding the action."),
            air=integer("Jumps in the air", 0, 0, 100, hint="1 is a double jump."),
            walls=flag("Jumps off walls", hint="In the air beside a wall. The map's edges do not count."),
            kick=shown_if(
                integer("Kicks off by", 16, 0, 1000, "px", "How far before steering is back."), "walls"
            ),
            slide=shown_if(
                speed(50, "Slides down at") | {"description": "While steered into a wall."}, "walls"
            ),
            action=action("Jumps on", "jump"),
            gravity=_GRAVITY,
            grace=duration(
                "Ledge grace", 90, "It can still jump this long after running off a ledge.", low=0
            ),
            buffer=duration("Early press", 120, "A press this long before landing still jumps.", low=0),
            climb=speed(50, "Climbs at"),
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
            "chases {target} at {speed}[, keeping {apart} from other chasers]",
            target=who("Target"),
            speed=speed(45),
            range=integer("Range", 0, 0, 100_000, "px", _SIGHT),
            routes=flag("Goes round walls", True),
            apart=integer(
                "Keeps apart by",
                0,
                0,
                1000,
                "px",
                "From middle to middle, among chasers that keep apart. Try its width.",
            ),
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
        "solid": record(
            "Solid",
            "Others cannot pass through it, and ride on it if it moves. It stops at a player in its way.",
            "is solid[ {sides}][, and can be pushed{pushable}]",
            sides=choice("Solid", {"all": "all round", "top": "from above"}),
            pushable=shown_if(
                flag("Can be pushed", hint="A player pushes it one tile at a time."), "sides", "all"
            ),
            speed=shown_if(speed(60, "Slides at"), "pushable"),
        ),
        "attack": record(
            "Attack",
            "An action plays an animation, whose frames' attack boxes hurt.",
            "attacks on {action} for {damage}",
            action=action(),
            animation=reference("Animation", "animation", scope="sprite"),
            who=who("Hurts", "anyone"),
            damage=amount("Damage", 1),
            knockback=_KNOCKBACK | {"default": 16},
            still=flag("Stand still", True),
            if_=CONDITIONS | {"title": "Only if"},
        ),
        "shoot": record(
            "Shoot",
            "Fires another actor. Give that one a Hazard part to make it hurt.",
            "shoots {actor} {aim} {trigger}[, every {every}][, in an arc of {arc}]",
            actor=reference("Shot", "actor"),
            trigger=choice("Fires", {"action": "on an action", "timer": "by itself"}),
            action=shown_if(action(), "trigger", "action"),
            every=amount("Every", 300, "It is worked out for each shot, so it can follow an upgrade.", "ms"),
            aim=direction("Aim"),
            speed=speed(200),
            arc=ARC,
            sound=reference("Sound", "sound", empty="none"),
        ),
        "pickup": record(
            "Pickup",
            "Vanishes when touched, and adds to a variable or gives an item.",
            "is picked up[ for {amount} {variable}][ as {item}]",
            who=who("By"),
            variable=variable("Adds to", empty="nothing", holds="number"),
            item=reference("Gives", "item", empty="nothing"),
            amount=amount("Amount", 1),
            sound=reference("Sound", "sound", empty="none"),
        ),
        "hazard": record(
            "Hazard",
            "Hurts what touches it, if that has a Health part.",
            "hurts {who} by {damage}",
            who=who("Hurts"),
            damage=amount("Damage", 1),
            knockback=_KNOCKBACK,
            vanish=flag("Vanishes on a hit"),
            stomp=flag("Can be stamped on", hint="Landing on it removes it, and does no harm."),
        ),
        "health": record(
            "Health",
            "Can be hurt and defeated.",
            "has {points} health[, and flashes for {flash} when hit]",
            points=amount(
                "Health", 3, "When full, and at least 1. It can follow a variable, as for an upgrade."
            ),
            variable=game_variable(
                "Kept in",
                "This variable is the health, so the HUD can show it and it lasts from map to map. "
                "An actor that appears while it is 0 or less gets full health.",
                empty="the actor itself",
                holds="number",
            ),
            safe=duration("Safe after a hit", 800, "It blinks, and cannot be hurt again.", low=0),
            flash=duration(
                "Flashes for", 0, "After a hit it is all one colour. About 80 ms reads well.", low=0
            ),
            color=shown_if(color("Flash colour", 1), "flash"),
            then=choice(
                "At zero",
                {
                    "remove": "it is removed",
                    "restart": "the map restarts",
                    "checkpoint": "back to the checkpoint",
                    "rules": "only its rules run",
                },
            ),
        ),
        "door": record(
            "Door",
            "Leads to another map when touched. Each placed door can override where.",
            "leads to {map}",
            map=reference("Map", "map", empty="nowhere yet"),
            entrance=ENTRANCE,
            if_=CONDITIONS | {"title": "Only if"},
        ),
        "checkpoint": record(
            "Checkpoint", "Sets the checkpoint when the player touches it.", "is a checkpoint"
        ),
        "spawner": record(
            "Spawner",
            "Puts new actors where it stands.",
            "spawns {actor} every {every}",
            actor=reference("Actor", "actor"),
            every=duration("Every", 2000),
            limit=integer("At most", 5, 0, 10_000, hint="How many of them may be alive at once. 0 is any."),
        ),
        "group": record(
            "Rule group",
            "Has all the rules of a group, with values for its parameters.",
            "follows {group}[ with {arguments}]",
            group=reference("Group", "group"),
            arguments=ARGUMENTS,
        ),
    },
)
PARTS = listing("Parts", PART, "Ready-made behaviour.")

STEERED = {"top_down", "platformer"}
SELF_MOVING = {"patrol", "chase", "flee", "fly"}
STANDING = STEERED | SELF_MOVING | {"gravity", "health", "solid"}
"""Parts that the scene runs itself, so an actor has at most one of each."""


def clash(a: str, b: str) -> bool:
    if a == b:
        return a in STANDING
    pair = {a, b}
    if pair & STEERED:
        return pair <= STEERED | SELF_MOVING | {"gravity"}
    return "fly" in pair and pair <= SELF_MOVING


def _rules_of(part: Record) -> list[Record]:
    def word(kind: str, *fields: str, **more: object) -> Record:
        return {"type": kind, **{name: part[name] for name in fields}, **more}

    touch = {"type": "touch", "who": part.get("who", "player")}
    timer = {"type": "timer", "ms": part.get("every")}
    sound = [word("sound", "sound")] if part.get("sound") else []
    match part["type"]:
        case "pickup":
            gain = [word("add", "variable", "amount", who="other")] if part["variable"] else []
            gain += [word("give", item=f"item:{part['item']}", count=part["amount"])] if part["item"] else []
            return [{"when": touch, "do": [*gain, *sound, word("remove")]}]
        case "hazard":
            harm = [word("hurt", "knockback", amount=part["damage"]), *[word("remove")] * part["vanish"]]
            stomp = {"when": touch, "if": [word("landing")], "do": [word("bounce"), word("remove")]}
            return [*[stomp] * part["stomp"], {"when": touch | {"repeat": True}, "do": harm}]
        case "attack":
            swing = [word("animate", "animation", "still", wait=True, single=True)]
            return [
                {"when": word("press", "action"), "if": part["if"], "do": swing},
                {"when": word("hit", "who"), "do": [word("hurt", "knockback", amount=part["damage"])]},
            ]
        case "door" if part["map"]:
            return [{"when": touch, "if": part["if"], "do": [word("go", "map", "entrance")]}]
        case "checkpoint":
            return [{"when": touch, "do": [word("checkpoint")]}]
        case "spawner":
            return [{"when": timer, "do": [word("spawn", "actor", "limit")]}]
        case "shoot":
            shot = [word("shoot", "actor", "aim", "speed", "arc"), *sound]
            held, by_itself = word("press", "action", how="hold"), part["trigger"] == "timer"
            if type(every := part["every"]) is int and 0 < every <= RULE["properties"]["rest"]["maximum"]:
                return [({"when": timer} if by_itself else {"when": held, "rest": every}) | {"do": shot}]
            # A rule does not fire while it waits, and a wait can be worked out.
            wait = word("wait", ms=every)
            if by_itself:
                return [{"when": timer | {"ms": 1}, "do": [wait, *shot]}]
            return [{"when": held, "do": [*shot, wait]}]
    return []


def compile_behaviour(holder: Record) -> Record:
    """The parts and rules of an actor or of one of its states, as the scene wants them.

    The designer's rules go first, so that one on a pickup's touch runs before the pickup is gone.
    """
    implied = [
        filled(RULE, rule | {"name": PART["x-variants"][part["type"]]["title"]})
        for part in holder["parts"]
        for rule in _rules_of(part)
    ]
    return {
        "parts": {part["type"]: part for part in holder["parts"] if part["type"] in STANDING},
        "groups": [part for part in holder["parts"] if part["type"] == "group"],
        "rules": holder["rules"] + implied,
    }
