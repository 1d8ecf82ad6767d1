"""The words about a story's figures."""

from engine.content.schema import Schema, add_variants, choice, flag, record, reference
from engine.content.vocabulary.fields import EFFECT, prefixed

FACINGS = {"se": "down right", "sw": "down left", "nw": "up left", "ne": "up right"}


def _figure(title: str, default: str) -> Schema:
    hint = (
        "“This figure” is the one that the player is dealing with. Of several with one name, the first there."
    )
    return prefixed(title, default, hint, {"player": "the player", "self": "this figure"}, {"figure": "{}"})


_WORDS = {
    "walk": record(
        "Walk to an entrance",
        "In a story, on the map where the player is. With no way there, it is put there. It stays there.",
        "walk {who} to {entrance}[, at once{at_once}]",
        who=_figure("Who", "player"),
        entrance=reference("To", "entrance", scope="map"),
        at_once=flag("At once", hint="It is put there, and is not seen to walk."),
    ),
    "turn": record(
        "Turn a figure",
        "In a story, make a figure or the player face some way.",
        "turn {who} {way}",
        who=_figure("Who", "player"),
        way=choice("Way", {"player": "to the player", "self": "to this figure", **FACINGS}),
    ),
}
add_variants(EFFECT, {name: word | {"x-scene": "story"} for name, word in _WORDS.items()})
