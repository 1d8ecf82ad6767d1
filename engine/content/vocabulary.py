"""The words of rules: "when (trigger) if (conditions) do (effects)"."""

from engine.content.schema import (
    Schema,
    choice,
    coordinate,
    duration,
    flag,
    integer,
    listing,
    record,
    reference,
    text,
    variants,
)
from engine.core.input import BUTTONS
from engine.core.variables import LIMIT


def value(title: str, default: int = 0, hint: str = "") -> Schema:
    """A number, flag or text, or `{variable: NAME}` for that variable's value at the time."""
    return {
        "type": ["number", "boolean", "string", "object"],
        "title": title,
        "description": hint,
        "default": default,
        "minimum": -LIMIT,
        "maximum": LIMIT,
        "properties": {"variable": reference("Variable", "variable")},
        "additionalProperties": False,
        "x-value": "like-variable",
    }


def amount(title: str, default: int, hint: str = "") -> Schema:
    return value(title, default, hint) | {"x-value": "number"}


def variable(title: str = "Variable", hint: str = "", *, empty: str = "", holds: str = "") -> Schema:
    return reference(title, "variable", hint, empty=empty) | ({"x-holds": holds} if holds else {})


def who(title: str, default: str = "player", hint: str = "", *, roles: tuple[str, ...] = ()) -> Schema:
    """`player`, `anyone`, `actor:NAME` or `tag:NAME`, and where `roles` allows, `self` or `other`."""
    words = [*roles, "player", "anyone"]
    return text(title, default, hint) | {
        "pattern": f"^({'|'.join(words)}|(actor|tag):.+)$",
        "x-expected": f"{', '.join(words)}, actor:NAME or tag:NAME",
        "x-ref": "who",
        "x-labels": {word: WHO_LABELS[word] for word in words},
    }


def target(title: str = "Who", default: str = "self") -> Schema:
    hint = "“The other” is whoever set the rule off, by touching, entering or hurting."
    return who(title, default, hint, roles=("self", "other"))


def button(default: str = "action") -> Schema:
    hint = "Arrows or W, A, S and D move. Jump is Space or Z, Action is X or E, and Start is Enter."
    return choice("Button", {name: name.title() for name in BUTTONS}, hint) | {"default": default}


def speed(default: int, title: str = "Speed") -> Schema:
    return integer(title, default, 0, 6000, "px/s")


WHO_LABELS = {"self": "this actor", "other": "the other", "player": "the player", "anyone": "anyone"}
_COMPARISONS = {">=": "≥", "==": "=", "!=": "≠", ">": ">", "<": "<", "<=": "≤"}
AIM = choice(
    "Aim",
    {
        "facing": "ahead",
        "player": "at the player",
        "left": "left",
        "right": "right",
        "up": "up",
        "down": "down",
    },
)

TRIGGER = variants(
    "When",
    {
        "touch": record(
            "Touched",
            "This actor's hit box meets another's. Only an actor's own rules can use it.",
            "when[ever{repeat}] touched by {who}",
            who=who("By"),
            repeat=flag("Keep firing", hint="Fire on every tick of a touch, not only the first."),
        ),
        "enter": record(
            "Area entered",
            "The middle of an actor comes into an area drawn on the map.",
            "when {who} enters {area}",
            who=who("Who", roles=("self",)),
            area=reference("Area", "area", scope="map"),
        ),
        "press": record(
            "Button pressed",
            "The player uses a button.",
            "when {button} is {how}",
            button=button(),
            how=choice("Is", {"press": "pressed", "hold": "held", "release": "released"}),
        ),
        "timer": record(
            "Timer",
            "Time passes, counted from the start of the actor, map or game that has the rule.",
            "every {ms}",
            ms=duration("Every", 1000),
        ),
        "change": record(
            "Variable changes",
            "A variable gets a new value.",
            "when {variable} changes",
            variable=variable(),
        ),
        "start": record("Start", "The actor appears, or the map or the game starts.", "at the start"),
        "hurt": record("Hurt", "This actor loses health.", "when hurt"),
        "defeat": record("Defeated", "This actor's health runs out.", "when defeated"),
    },
)

CONDITION = variants(
    "Condition",
    {
        "compare": record(
            "Compare a variable",
            "A variable stands in some relation to a value.",
            "{variable} {op} {value}",
            variable=variable(),
            op=choice("Is", _COMPARISONS),
            value=value("Value", 1),
        ),
        "holding": record("Button is held", "A button is down.", "{button} is held", button=button()),
        "count": record(
            "Count actors",
            "How many actors there are, not counting this one.",
            "the count of {who}[ within {within}] {op} {value}",
            who=who("Count", "anyone"),
            within=integer("Within", 0, 0, 100_000, "px", "The gap between hit boxes. 0 is the whole map."),
            op=choice("Is", _COMPARISONS),
            value=amount("Value", 1),
        ),
        "chance": record(
            "Chance",
            "A seeded roll, so a replay rolls the same.",
            "a {percent} chance",
            percent=integer("Chance", 50, 0, 100, "%"),
        ),
        "landing": record(
            "Landed on",
            "Whether the other comes down on this actor from above, as in stamping on an enemy.",
            "the other {how} on this actor",
            how=choice("The other", {"lands": "lands", "misses": "does not land"}),
        ),
    },
)
CONDITIONS = listing("If", CONDITION, "All of these must hold.") | {"x-joiner": " and "}

EFFECT = variants(
    "Effect",
    {
        "add": record(
            "Add to a variable",
            "A negative amount takes away.",
            "add {amount} to {variable}",
            variable=variable(holds="number"),
            amount=amount("Amount", 1),
        ),
        "set": record(
            "Set a variable",
            "Give a variable a new value.",
            "set {variable} to {value}",
            variable=variable(),
            value=value("To"),
        ),
        "remove": record("Remove", "Take actors off the map.", "remove {who}", who=target()),
        "spawn": record(
            "Spawn",
            "Put a new actor on the map.",
            "spawn {actor} at {at}",
            actor=reference("Actor", "actor"),
            at=target("At"),
            x=coordinate("Offset x"),
            y=coordinate("Offset y"),
            limit=integer("At most", 0, 0, 10_000, hint="How many of them may be alive at once. 0 is any."),
        ),
        "shoot": record(
            "Shoot",
            "Send an actor flying from the middle of another. It vanishes at a wall.",
            "shoot {actor} {aim}",
            actor=reference("Shot", "actor"),
            who=target("From"),
            aim=AIM,
            speed=speed(200),
        ),
        "hurt": record(
            "Hurt",
            "Take health from actors that have the Health part.",
            "hurt {who} by {amount}",
            who=target(default="other"),
            amount=amount("Damage", 1),
        ),
        "heal": record(
            "Heal",
            "Give health back, up to the full amount.",
            "heal {who} by {amount}",
            who=target(default="other"),
            amount=amount("Amount", 1),
        ),
        "bounce": record(
            "Bounce",
            "Throw an actor that has gravity upward.",
            "bounce {who} {height} up",
            who=target(default="other"),
            height=integer("Height", 32, 1, 2000, "px"),
        ),
        "animate": record(
            "Play an animation",
            "One that loops keeps playing. After one that does not, the actor goes back to its usual ones.",
            "play the animation {animation}",
            animation=reference("Animation", "animation", scope="sprite", empty="the usual ones"),
        ),
        "teleport": record(
            "Teleport",
            "Move actors to an entrance of this map.",
            "teleport {who} to {entrance}",
            who=target(default="player"),
            entrance=reference("To", "entrance", scope="map", empty="where it started"),
        ),
        "go": record(
            "Go to a map",
            "Leave for another map at the end of this tick.",
            "go to {map}[ at {entrance}]",
            map=reference("Map", "map"),
            entrance=reference("Entrance", "entrance", scope="map", empty="the player's own place"),
        ),
        "restart_map": record("Restart the map", "Variables keep their values.", "restart the map"),
        "restart_game": record("Restart the game", "Variables start afresh too.", "restart the game"),
    },
)

RULE = record(
    "Rule",
    "When something happens, if the conditions hold, the effects follow in order.",
    "{when}[, if {if}]: {do}[, once{once}]",
    when=TRIGGER,
    if_=CONDITIONS,
    do=listing("Do", EFFECT, "These happen in order."),
    once=flag("Only once", hint="Once for each actor, visit to the map, or game that has the rule."),
    rest=duration("Rest between", 0, "The least time between two firings.", low=0),
    name=text("Name", hint="Optional. Errors in play use it."),
)
RULES = listing("Rules", RULE, "When something happens, if conditions hold, do things.")
