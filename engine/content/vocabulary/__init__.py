"""The words of rules: "when (trigger) if (conditions) do (effects) else (effects)".

What each word does is in `engine.rules.words`, or for those about actors, in the scene kind's package.
"""

from engine.content.schema import duration, flag, listing, record, shown_if, text
from engine.content.vocabulary import conditions, effects, values  # noqa: F401  (each adds its variants)
from engine.content.vocabulary.fields import CONDITIONS, EFFECTS
from engine.content.vocabulary.triggers import TRIGGER

from engine.content.vocabulary import battles, stories, talking  # noqa: F401  # isort: skip  (their variants come last)

RULE = record(
    "Rule",
    "When something happens, if the conditions hold, the effects follow in order.",
    "{when}[, if {if}]: {do}[; or else {else}][, once{once}]",
    when=TRIGGER,
    if_=CONDITIONS,
    do=EFFECTS,
    else_=shown_if(
        EFFECTS | {"title": "Else", "description": "These happen if the conditions do not hold."}, "if"
    ),
    once=flag("Only once", hint="Once for each actor, map or game that has the rule."),
    rest=duration("Rest between", 0, "The least time between two firings.", low=0),
    name=text("Name", hint="Optional. Errors in play use it."),
)
RULES = listing("Rules", RULE, "When something happens, if conditions hold, do things.") | {"x-joiner": ". "}
