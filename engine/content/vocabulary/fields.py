"""The kinds of field that rules, parts and screens are made of."""

from engine.content.schema import (
    Schema,
    choice,
    integer,
    listing,
    record,
    reference,
    symbol,
    text,
    variants,
)
from engine.core.tiles import TILE_NAME
from engine.core.variables import HOLDS, LIMIT

# These three contain themselves, so they start empty and their own modules fill them.
CONDITION: Schema = variants("Condition", {}) | {"x-id": "condition"}
EFFECT: Schema = variants("Effect", {}) | {"x-id": "effect"}
VALUE: Schema = variants("Value", {}) | {
    "x-id": "value",
    "type": ["number", "boolean", "string", "object"],
    "minimum": -LIMIT,
    "maximum": LIMIT,
}
CONDITIONS = listing("If", CONDITION, "All of these must hold.") | {"x-joiner": " and "}
EFFECTS = listing("Do", EFFECT, "These happen in order.")

WHO_LABELS = {
    "self": "this actor",
    "other": "the other",
    "linked": "what this is linked to",
    "player": "the player",
    "player1": "player 1",
    "player2": "player 2",
    "anyone": "anyone",
}
COMPARISON = choice("Is", {">=": "≥", "==": "=", "!=": "≠", ">": ">", "<": "<", "<=": "≤"})
SIDES = {side: side for side in ("right", "left", "up", "down")}
TEMPLATE_HINT = (
    "{coins} is a variable's value, {key:jump} an action's key, {slot:hand} what is equipped there, and "
    "{item:name}, {item:count} or {item:price} is about the item at hand. {text:KEY} is a message in "
    "the player's language. {{ is a brace."
)


def for_actors(word: Schema) -> Schema:
    """Marks a word that works only where there is a "this actor"."""
    return word | {"x-actor": True}


def value(title: str, default: int = 0, hint: str = "", wanted: str = "like-variable") -> Schema:
    """A number, flag or text, given outright or worked out at the time."""
    return VALUE | {"title": title, "description": hint, "default": default, "x-value": wanted}


def amount(title: str, default: int, hint: str = "", unit: str = "") -> Schema:
    return value(title, default, hint, "number") | ({"x-unit": unit} if unit else {})


def literal(title: str, wanted: str) -> Schema:
    """A value that is given outright."""
    kinds = ["number", "boolean", "string"]
    return text(title) | {"type": kinds, "default": 0, "minimum": -LIMIT, "maximum": LIMIT, "x-value": wanted}


def declaration(title: str, defines: str, hint: str) -> Schema:
    return record(
        title,
        hint,
        "{name} starts at {start}" if defines == "variable" else "{name} is {start} unless given",
        name=symbol("Name", defines),
        holds=choice("Holds", HOLDS) | {"x-editor": "holds"},
        start=literal("Starts at" if defines == "variable" else "Unless given", "like-holds"),
    )


def variable(title: str = "Variable", hint: str = "", *, empty: str = "", holds: str = "") -> Schema:
    return reference(title, "variable", hint, empty=empty) | ({"x-holds": holds} if holds else {})


def game_variable(title: str = "Variable", hint: str = "", *, empty: str = "", holds: str = "") -> Schema:
    """One of the game's own, not an actor's."""
    return variable(title, hint, empty=empty, holds=holds) | {"x-scope": "game"}


def font() -> Schema:
    return reference("Font", "font", empty="the game's")


def template(title: str, default: str = "") -> Schema:
    return text(title, default, TEMPLATE_HINT) | {"x-ref": "template"}


def prefixed(title: str, default: str, hint: str, words: dict[str, str], kinds: dict[str, str]) -> Schema:
    """One of some words, or `KIND:NAME`. `kinds` says how each kind reads."""
    return text(title, default, hint) | {
        "pattern": f"^({'|'.join(words)}|({'|'.join(kinds)}):.+|)$",
        "x-expected": ", ".join([*words, *(f"{kind}:NAME" for kind in kinds)]),
        "x-ref": "prefixed",
        "x-needed": True,
        "x-labels": words,
        "x-kinds": kinds,
    }


def who(title: str, default: str = "player", hint: str = "", *, roles: tuple[str, ...] = ()) -> Schema:
    words = {word: WHO_LABELS[word] for word in (*roles, "player", "player1", "player2", "anyone")}
    return prefixed(title, default, hint, words, {"actor": "any {}", "tag": "anything tagged {}"})


def target(title: str = "Who", default: str = "self") -> Schema:
    hint = "“The other” is whoever set the rule off, by touching, entering, hurting or sending."
    return who(title, default, hint, roles=("self", "other", "linked"))


def owner() -> Schema:
    """Whose variable is meant. It matters, and shows, only if that is an actor's."""
    return target("Of") | {"x-owner": True}


def item(title: str = "Item", default: str = "") -> Schema:
    hint = "The item at hand is the one in a grid's cell, or the one being used."
    return prefixed(
        title,
        default,
        hint,
        {"this": "the item at hand"},
        {
            "item": "{}",
            "slot": "what is in {}",
            "variable": "the item in {}",
            "parameter": "the item given as {}",
        },
    )


def scene(title: str = "Scene") -> Schema:
    kinds = {
        kind: f"{kind} {{}}"
        for kind in ("map", "timeline", "screen", "battle", "campaign", "story", "dialogue")
    }
    hint = "A map, a story, a timeline, a battle, a campaign, or a screen or dialogue that is a whole scene."
    return prefixed(title, "", hint, {}, kinds)


def outcome(title: str = "Outcome") -> Schema:
    hint = "How a scene ended, in a word of your own. The flow says where each outcome leads."
    return reference(title, "outcome", hint) | {"default": "done"}


def action(title: str = "Action", default: str = "action", empty: str = "") -> Schema:
    return reference(title, "action", "Actions and their keys are set in Game.", empty=empty) | {
        "default": default
    }


def speed(default: int, title: str = "Speed") -> Schema:
    return integer(title, default, 0, 6000, "px/s")


def direction(title: str = "Direction", default: str = "facing") -> Schema:
    labels = {
        "facing": "ahead",
        "aim": "where the player aims",
        "player": "at the player",
        "other": "at the other",
        "away": "away from the cause",
        "random": "any way",
        **SIDES,
    }
    hint = (
        "A player aims with the right stick or the mouse. The cause is this actor, or for itself the other."
    )
    return choice(title, labels, hint) | {"default": default}


def tile() -> Schema:
    return text("Tile", hint="A tile of the layer's tile set, such as C4, or nothing.") | {
        "pattern": f"^({TILE_NAME}h?v?d?)?$",
        "x-expected": "a tile such as C4",
        "x-empty": "no tile",
        "x-editor": "tile",
    }


def layer() -> Schema:
    return reference("Layer", "layer", scope="map")


ARGUMENTS = listing(
    "With",
    record(
        "Parameter",
        "A value for one of the group's parameters.",
        "{parameter} = {value}",
        parameter=reference("Parameter", "parameter", scope="group"),
        value=value("Is", wanted="like-parameter"),
    ),
) | {"x-editor": "arguments"}
