"""Words that are well formed but cannot work where they stand."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.content.document import Document
from engine.content.problems import Field, Finding
from engine.content.schema import Schema, matters, value_at, variant_of, walk
from engine.core.data import Record

_HAVE_AN_OTHER = {"touch", "use", "enter", "hurt", "defeat", "message", "hit", "bump", "change"}
_ACTORS_OWN = {"actor", "sprite", "group"}  # kinds of document whose rules and effects run for an actor
_KEYWORDS = frozenset({"x-variants"})


@dataclass(frozen=True)
class Setting:
    """Who there is to speak of, at some place in a document."""

    kind: str
    has_self: bool
    has_other: bool

    def allows(self, word: Schema) -> bool:
        return (self.has_self or "x-actor" not in word) and word.get("x-only", self.kind) == self.kind

    def knows(self, who: str) -> bool:
        return {"self": self.has_self, "linked": self.has_self, "other": self.has_other}.get(who, True)

    def first_value(self, name: str, word: Schema) -> Record:
        """A word as it starts out here, about somebody who is there."""
        fields = {
            key: field
            for key, field in word["properties"].items()
            if "x-kinds" in field and "x-owner" not in field
        }
        somebody = "self" if self.has_self else "player"
        return {"type": name} | {
            key: somebody for key, field in fields.items() if not self.knows(field["default"])
        }


def setting_at(document: Document, field: Field) -> Setting:
    kind = document.kind.name
    has_other = kind == "group"  # it depends on who runs the group
    for size in range(len(field)):
        around = value_at(document.data, field[:size])
        if isinstance(around, dict) and "when" in around:
            has_other = around["when"]["type"] in _HAVE_AN_OTHER
        elif isinstance(around, dict) and (around.get("type") == "each" or field[size] == "parts"):
            has_other = True
    return Setting(kind, kind in _ACTORS_OWN or (kind == "map" and "objects" in field), has_other)


def check_words(document: Document, own_variables: set[str]) -> Iterator[Finding]:
    """`own_variables` are those that actors have, rather than the game."""
    for field, schema, word in walk(document.kind.schema, document.data, _KEYWORDS):
        if not isinstance(word, dict) or not ("x-id" in schema or field[-1] == "when"):
            continue
        schema, setting = variant_of(schema, word), setting_at(document, field)
        if not setting.allows(schema):
            where = "a rule group" if "x-only" in schema else "an actor's own rules"
            yield Finding((*field, "type"), f"“{schema['title']}” works only in {where}.")
        if (
            field[-1] == "when"
            and not value_at(document.data, field[:-1])["do"] + value_at(document.data, field[:-1])["else"]
        ):
            yield Finding((*field[:-1], "do"), "This rule does nothing yet. Add an effect.", "warning")
        for key, inner in schema["properties"].items():
            relevant = "x-kinds" in inner and matters(inner, word)
            if (
                relevant
                and not setting.knows(word[key])
                and ("x-owner" not in inner or word["variable"] in own_variables)
            ):
                nobody = (
                    "Nobody sets this off, so it has no “other”"
                    if word[key] == "other"
                    else "There is no “this actor” here"
                )
                yield Finding((*field, key), f"{nobody}. Choose who is meant.")
