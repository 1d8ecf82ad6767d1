"""Actor types: a sprite, ready-made parts, variables, states and rules. A placement may override any of it."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.kinds.parts import PART, PARTS, SELF_MOVING, STEERED, clash, compile_behaviour
from engine.content.problems import Field, Finding
from engine.content.schema import choice, filled, flag, integer, listing, record, reference, sparse, symbol
from engine.content.vocabulary import RULES
from engine.content.vocabulary.fields import declaration, literal
from engine.core.data import Record
from engine.graphics.sheets import hitbox
from engine.graphics.turning import can_turn

STATE = record(
    "State",
    "While the actor is in it, these parts and rules count too. Movement parts here replace the actor's own.",
    "{name}[: {parts}][. {rules}]",
    name=symbol("Name", "state"),
    sprite=reference("Sprite", "sprite", empty="the actor's"),
    animation=reference("Animation", "animation", scope="sprite", empty="the usual ones"),
    still=flag("Stands still"),
    parts=PARTS,
    rules=RULES,
)

SCHEMA = document_schema(
    "Actor",
    "Something that stands on maps. One with top-down or platform movement is “the player”.",
    sprite=reference("Sprite", "sprite", empty="a placeholder"),
    visible=flag("Visible", True, "An invisible actor still touches, spawns and runs its rules."),
    mirror=flag("Mirror to face left", True, "Unless the sprite has animations of its own for left."),
    points=choice(
        "Picture points",
        {"none": "as drawn", "motion": "the way it moves", "aim": "where it aims", "player": "at the player"},
        "For art seen from above, drawn pointing right. It turns about the hit box, which stays upright.",
    ),
    player=integer("Player number", 1, 1, 2, hint="Who moves it, if it has top-down or platform movement."),
    returns=flag(
        "Comes back", hint="It starts afresh on each visit. Otherwise the map remembers what became of it."
    ),
    sleeps=flag(
        "Sleeps off screen", hint="Away from the screen it does not move, and its timers do not fire."
    ),
    tags=listing("Tags", symbol("Tag", "tag"), "Words that let rules speak of several actors at once."),
    state=reference("Starts as", "state", scope="actor", empty="the first state"),
    parts=PARTS,
    variables=listing("Variables", declaration("Variable", "variable", "Each placed actor has its own.")),
    states=listing("States", STATE, "Named ways to be, such as closed and open, or a boss's phases."),
    rules=RULES,
)

_FIELDS = {
    key: field for key, field in SCHEMA["properties"].items() if key not in ("format", "parts", "variables")
}
_PART_OVERRIDES = sparse(record("Parts", **{name: sparse(part) for name, part in PART["x-variants"].items()}))
_START = record(
    "Variable",
    variable=reference("Variable", "variable", scope="actor"),
    start=literal("Starts at", "like-variable"),
)
OVERRIDES = sparse(
    record(
        "Overrides",
        "What this one does not take from its type. All else follows the type, whenever that is edited.",
        **_FIELDS,
        parts=_PART_OVERRIDES
        | {"description": "Fields of parts, by the kind of part. One that the type lacks is added."},
        variables=listing("Variables", _START),
    )
) | {"x-editor": "overrides"}


def overridden(actor: Record, placement: Record) -> Record:
    """An actor's data as one placement has it, but for its variables' start values."""
    overrides = placement["overrides"]
    changed = overrides.get("parts", {})
    merged = actor | {key: value for key, value in overrides.items() if key in _FIELDS}

    def with_changes(holder: Record) -> Record:
        return holder | {"parts": [part | changed.get(part["type"], {}) for part in holder["parts"]]}

    merged = with_changes(merged) | {"states": [with_changes(state) for state in merged["states"]]}
    present = {part["type"] for holder in (merged, *merged["states"]) for part in holder["parts"]}
    added = [filled(PART, {"type": name} | fields) for name, fields in changed.items() if name not in present]
    return merged | {"parts": merged["parts"] + added, "rules": placement["rules"] + merged["rules"]}


def check_parts(parts: list[Record], field: Field) -> Iterator[Finding]:
    for index, part in enumerate(parts):
        for earlier in (each["type"] for each in parts[:index] if clash(each["type"], part["type"])):
            first, second = (PART["x-variants"][name]["title"] for name in (earlier, part["type"]))
            other = "a second one" if first == second else f"“{second}” too"
            yield Finding((*field, index), f"An actor with the part “{first}” cannot have {other}.")


def _may_fall(actor: Record) -> bool:
    parts = (part for holder in (actor, *actor["states"]) for part in holder["parts"])
    return any(part["type"] in ("gravity", "platformer") for part in parts)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    holders: list[tuple[Field, Record]] = [
        ((), data),
        *((("states", n), s) for n, s in enumerate(data["states"])),
    ]
    has_health = any(part["type"] == "health" for _, holder in holders for part in holder["parts"])
    for field, holder in holders:
        art = lookup("sprite", holder["sprite"]) if data["points"] != "none" else None
        if art and not can_turn((art["width"], art["height"]), hitbox(art), len(art["frames"])):
            message = f"“{holder['sprite']}” is too large to turn. Make it smaller, or give it fewer frames."
            yield Finding(("points",), message, "warning")
        yield from check_parts(holder["parts"], (*field, "parts"))
        for index, part in enumerate(holder["parts"]):
            if part.get("arc") and (shot := lookup("actor", part["actor"])) and not _may_fall(shot):
                message = f"“{part['actor']}” flies straight. Give it a Gravity part."
                yield Finding((*field, "parts", index, "arc"), message, "warning")
        for index, rule in enumerate(holder["rules"]):
            if rule["when"]["type"] in ("hurt", "defeat") and not has_health:
                message = "This rule never fires: the actor has no Health part."
                yield Finding((*field, "rules", index, "when"), message, "warning")


def _compile_state(actor: Record, own_parts: Record, state: Record) -> Record:
    behaviour = compile_behaviour(state)
    movement = STEERED | SELF_MOVING
    if state["still"] or not movement.isdisjoint(behaviour["parts"]):
        falling = {"gravity": own_parts["platformer"]} if "platformer" in own_parts else {}
        own_parts = falling | {name: part for name, part in own_parts.items() if name not in movement}
    if not STEERED.isdisjoint(behaviour["parts"]):  # so that a jumper can swim
        own_parts = {name: part for name, part in own_parts.items() if name != "gravity"}
    looks = {"sprite": state["sprite"] or actor["sprite"], "animation": state["animation"]}
    return behaviour | looks | {"parts": own_parts | behaviour["parts"]}


def compile_actor(data: Record) -> Record:
    behaviour = compile_behaviour(data)
    states = {state["name"]: _compile_state(data, behaviour["parts"], state) for state in data["states"]}
    steered = any(not STEERED.isdisjoint(each["parts"]) for each in (behaviour, *states.values()))
    return (
        data
        | behaviour
        | {
            "animation": "",
            "player": data["player"] * steered,
            "states": states,
            "state": data["state"] if data["state"] in states else next(iter(states), ""),
        }
    )


def _facts(data: Record) -> Record:
    parts, states = [part["type"] for part in data["parts"]], [state["name"] for state in data["states"]]
    return {"sprite": data["sprite"], "parts": parts, "states": states, "rules": len(data["rules"])}


KIND = Kind("actor", "actors", SCHEMA, dict, check=_check, compile=compile_actor, facts=_facts)
