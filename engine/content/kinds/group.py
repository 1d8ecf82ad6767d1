"""Rule groups: effects and rules that are written once and used in many places."""

from engine.content.kind import Kind, document_schema
from engine.content.schema import listing
from engine.content.vocabulary import RULES
from engine.content.vocabulary.fields import EFFECTS, declaration

SCHEMA = document_schema(
    "Rule group",
    "The effect “Run a rule group” does its effects. An actor with the part “Rule group” has its rules.",
    parameters=listing(
        "Parameters", declaration("Parameter", "parameter", "A value that each use of the group gives.")
    ),
    do=EFFECTS | {"title": "Effects, when it is run"},
    rules=RULES | {"title": "Rules, for actors that have it"},
)

KIND = Kind(
    "group",
    "groups",
    SCHEMA,
    dict,
    facts=lambda data: {key: len(data[key]) for key in ("parameters", "do", "rules")},
)
