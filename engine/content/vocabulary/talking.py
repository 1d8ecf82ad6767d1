"""The words that start a conversation, and that set the stage behind it."""

from engine.content.schema import add_variants, choice, integer, record, reference, shown_if, text
from engine.content.vocabulary.fields import EFFECT
from engine.dialogue.scenery import PLACES

NODE = "dialogue node"
"""The kind of symbol that a node's title is."""
STAGING = "background", "enter", "leave"
_WIPES = {f"wipe_{way}": f"wipe {way}" for way in ("right", "left", "down", "up")}
_CHANGES = {"fade": "fade", "cut": "cut", **_WIPES} | {
    name: name for name in ("curtains", "bars", "box", "iris", "blinds")
}
_ARRIVALS = {"fade": "fade", "slide": "slide", "cut": "cut"}

add_variants(
    EFFECT,
    {
        "talk": record(
            "Start a conversation",
            "The scene stands still while it lasts. The effects after this one follow when it is over.",
            "talk through {dialogue}[ from {node}]",
            dialogue=reference("Dialogue", "dialogue"),
            node=reference("From node", NODE, scope="dialogue", empty="Start, or else the first"),
        ),
        "background": record(
            "Change the background",
            "In a conversation: a picture that fills the screen behind it.",
            "change the background to {sprite}[, by {how}]",
            sprite=reference("Picture", "sprite", empty="none"),
            how=choice("Transition", _CHANGES),
            ms=shown_if(integer("Lasts", 500, 50, 10_000, "ms"), "how", *sorted(_CHANGES.keys() - {"cut"})),
        ),
        "enter": record(
            "Bring on a character",
            "In a conversation: stand it behind the box. One that is there already moves, or changes expression.",
            "bring on {character} at {place}[, looking {expression}]",
            character=reference("Character", "character"),
            place=choice(
                "Place", {name: name.replace("_", " ").replace("center", "centre") for name in PLACES}
            ),
            expression=text("Expression", hint="An animation of its standing picture."),
            how=choice("Transition", _ARRIVALS),
        ),
        "leave": record(
            "Take off a character",
            "In a conversation: one who stands behind the box, or all of them.",
            "take off {character}",
            character=reference("Character", "character", empty="everybody"),
            how=choice("Transition", _ARRIVALS),
        ),
    },
)
