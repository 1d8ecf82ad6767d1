"""What a rule may ask."""

from engine.content.schema import add_variants, choice, integer, record, reference
from engine.content.vocabulary.fields import (
    COMPARISON,
    CONDITION,
    CONDITIONS,
    SIDES,
    action,
    amount,
    for_actors,
    item,
    layer,
    owner,
    target,
    tile,
    value,
    variable,
    who,
)
from engine.content.vocabulary.triggers import PLAYER
from engine.content.vocabulary.values import COUNTED, WITHIN

_ANY = CONDITIONS | {"title": "Conditions", "description": "", "x-joiner": " or "}

add_variants(
    CONDITION,
    {
        "compare": record(
            "Compare a variable",
            "A variable stands in some relation to a value.",
            "{variable}[ of {who}] {op} {value}",
            variable=variable(),
            who=owner(),
            op=COMPARISON,
            value=value("Value", 1),
        ),
        "test": record(
            "Compare two numbers",
            "Either may be worked out: a sum, a distance, a price.",
            "{a} {op} {b}",
            a=amount("First", 0),
            op=COMPARISON,
            b=amount("Second", 1),
        ),
        "any": record("Any of (or)", "At least one of these holds.", "({of})", of=_ANY),
        "all": record("All of (and)", "Every one of these holds.", "({of})", of=_ANY | {"x-joiner": " and "}),
        "none": record("None of (not)", "Not one of these holds.", "not ({of})", of=_ANY),
        "chance": record(
            "Chance",
            "A seeded roll, so a replay rolls the same.",
            "a {percent} chance",
            percent=amount("Chance", 50, unit="%"),
        ),
        "holding": record(
            "Action is held",
            "An action's key is down.",
            "{action} is held[ by {player}]",
            action=action(),
            player=PLAYER,
        ),
        "has": record(
            "Has an item",
            "The inventory has at least so many.",
            "the player has [{count} ]{item}",
            item=item(),
            count=amount("At least", 1),
        ),
        "equipped": record("Item is equipped", "It is in its slot.", "{item} is equipped", item=item()),
        "saved": record("There is a saved game", "One that can be continued.", "there is a saved game"),
        "state": record(
            "In a state",
            "An actor is in one of its named states. With several, all must be.",
            "{who} is {state}",
            who=target(),
            state=reference("State", "state", scope="actor"),
        ),
        "is": record(
            "Is a kind of actor",
            "Tells who the other is.",
            "{who} is {kind}",
            who=target(default="other"),
            kind=who("Is"),
        ),
        "doing": record(
            "Stands, moves or faces",
            "What an actor is doing.",
            "{who} is {doing}",
            who=target(),
            doing=choice(
                "Is",
                {
                    "grounded": "on the ground",
                    "moving": "moving",
                    "climbing": "climbing",
                    "safe": "safe from harm",
                }
                | {side: f"facing {side}" for side in SIDES},
            ),
        ),
        "touching": for_actors(
            record(
                "Is touching",
                "This actor's hit box meets another's.",
                "it touches {who}",
                who=who("Touches", roles=("linked",)),
            )
        ),
        "count": record(
            "Count actors",
            "How many actors there are, not counting this one.",
            "the count of {who}[ within {within}] {op} {value}",
            who=COUNTED,
            within=WITHIN,
            op=COMPARISON,
            value=amount("Value", 1),
        ),
        "tile": record(
            "Tile is",
            "The tile under the middle of an actor, or ahead of it.",
            "the tile [{ahead} ahead of the one ]under {who} is {tile}",
            layer=layer(),
            tile=tile(),
            who=target("Under"),
            ahead=integer("Ahead", 0, -100, 100, "tiles"),
        ),
        "landing": for_actors(
            record(
                "Landed on",
                "Whether the other comes down on this actor from above, as in stamping on an enemy.",
                "the other {how} on this actor",
                how=choice("The other", {"lands": "lands", "misses": "does not land"}),
            )
        ),
    },
)
