"""Campaigns: battles that open one after another, for each side."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.schema import hidden, integer, listing, record, reference
from engine.content.vocabulary.fields import CONDITIONS, EFFECTS, template
from engine.core.data import Record

STAGE = record(
    "Stage",
    "A battle, and what opens it for a side.",
    "{battle}",
    battle=reference("Battle", "battle"),
    after=reference("Opens after", "battle", "Once the side has won it.", empty="the stage before"),
    stars=integer("Needs stars", 0, 0, 10_000, hint="The side's total."),
    briefing=reference(
        "Briefing",
        "dialogue",
        "Played over the map before the battle, until the side has won it. Not on a retry.",
        empty="none",
    ),
    if_=CONDITIONS | {"title": "Opens if"},
    do=EFFECTS | {"title": "When won"},
)
SCHEMA = document_schema(
    "Campaign",
    "A scene in which the player picks a side and a battle. It saves the best stars, and finishes with “back”.",
    title=template("Title") | {"x-empty": "the game's name"},
    combat=reference("Combat rules", "combat", "Its sides are offered."),
    music=reference("Music", "music", empty="whatever is playing"),
    stages=hidden(listing("Stages", STAGE, high=200)),
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    if not data["stages"]:
        yield Finding(("stages",), "The campaign has no battles yet. Add one.", "warning")
    earlier: set[str] = set()
    for index, stage in enumerate(data["stages"]):
        name, battle = stage["battle"], lookup("battle", stage["battle"])
        if name and name in earlier:
            yield Finding(("stages", index, "battle"), f"“{name}” is in this campaign twice.")
        if stage["after"] and stage["after"] not in earlier:
            message = f"“{name}” opens after “{stage['after']}”, which must be an earlier stage."
            yield Finding(("stages", index, "after"), message)
        if battle and battle["combat"] != data["combat"]:
            yield Finding(("stages", index, "battle"), f"“{name}” has other combat rules than this campaign.")
        earlier.add(name)


KIND = Kind(
    "campaign", "campaigns", SCHEMA, dict, check=_check, facts=lambda data: {"stages": len(data["stages"])}
)
