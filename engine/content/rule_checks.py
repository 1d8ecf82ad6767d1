"""Rules that are well formed but cannot work where they stand."""

from collections.abc import Iterator

from engine.content.problems import Field, Finding
from engine.content.schema import Schema
from engine.core.data import Record

_NEED_AN_ACTOR = {"touch", "hurt", "defeat", "animate", "landing"}
_HAVE_AN_OTHER = {"touch", "enter", "hurt", "defeat"}


def check_rules(rules: list[Record], *, on_actor: bool) -> Iterator[Finding]:
    for index, rule in enumerate(rules):
        has_other = rule["when"]["type"] in _HAVE_AN_OTHER
        clauses: list[tuple[Field, Record]] = [(("when",), rule["when"])] + [
            ((part, number), clause) for part in ("if", "do") for number, clause in enumerate(rule[part])
        ]
        for where, clause in clauses:
            field = ("rules", index, *where)
            if not on_actor and clause["type"] in _NEED_AN_ACTOR:
                yield Finding((*field, "type"), f"“{clause['type']}” works only in an actor's own rules.")
                continue
            for key in ("who", "at"):
                if clause.get(key) == "self" and not on_actor:
                    yield Finding(
                        (*field, key), "Only an actor's rule has a “this actor”. Choose who is meant."
                    )
                if clause.get(key) == "other" and not has_other:
                    yield Finding(
                        (*field, key), "Nobody sets this rule off, so it has no “other”. Choose who is meant."
                    )
        if not rule["do"]:
            yield Finding(("rules", index, "do"), "This rule does nothing yet. Add an effect.", "warning")


def suitable_variants(schema: Schema, on_actor: bool) -> Iterator[tuple[Schema, Record]]:
    """The variants that can work in an actor's rules, or else in a map's, each with a value to start from."""
    for name, option in schema["x-variants"].items():
        if on_actor:
            yield option, {"type": name}
        elif name not in _NEED_AN_ACTOR:
            roles = (
                key
                for key, field in option["properties"].items()
                if field.get("default") in ("self", "other")
            )
            yield option, {"type": name} | dict.fromkeys(roles, "player")
