"""What a document names, and what it lets others name. Checks, pickers, rename and find-uses build on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from engine.content.document import Document
from engine.content.kinds import KINDS
from engine.content.problems import Field
from engine.content.schema import Schema, walk
from engine.core.data import Record
from engine.core.variables import PLACEHOLDER

SHARED_NAMES = {"tag", "area"}
"""Kinds of symbol that one document may define more than once."""


@dataclass(frozen=True, slots=True)
class Symbol:
    """A document, or a name inside one: a variable, tag, animation, area, entrance or colour."""

    kind: str
    name: str
    owner: str = ""  # the path of the document that defines it, or empty if any may


@dataclass(frozen=True, slots=True)
class Use:
    symbol: Symbol
    field: Field
    schema: Schema
    value: Any

    def renamed(self, name: str) -> Any:
        """The field's value once the symbol has another name."""
        match self.schema["x-ref"]:
            case "who":
                return f"{self.symbol.kind}:{name}"
            case "template":
                return PLACEHOLDER.sub(
                    lambda found: f"{{{name}}}" if found[1] == self.symbol.name else found[0], self.value
                )
            case "color":
                return int(name)
        return name


@dataclass
class Index:
    uses: list[Use] = field(default_factory=list)
    defines: list[tuple[Symbol, Field]] = field(default_factory=list)
    unchosen: list[tuple[Field, Schema]] = field(default_factory=list)


def index(document: Document) -> Index:
    found = Index()
    for where, schema, value, parent in walk(document.kind.schema, document.data):
        if "x-defines" in schema:
            found.defines.append((Symbol(schema["x-defines"], value, document.path), where))
        elif value == "" and schema.get("x-needed"):
            found.unchosen.append((where, schema))
        elif value != "":
            owner = owner_of(document, schema, parent)
            found.uses += [
                Use(Symbol(*named, owner), where, schema, value) for named in _named(schema, value)
            ]
    return found


def owner_of(document: Document, schema: Schema, parent: Record) -> str:
    """The document in which a reference looks for its symbol, or empty if any will do.

    It is the one named by the field beside the reference, or by a field at the top of the document, or
    else the document itself if that is of the right kind.
    """
    if not (scope := schema.get("x-scope")):
        return ""
    if name := parent.get(scope) or document.data.get(scope):
        return KINDS[scope].path(name)
    return document.path if document.kind.name == scope else ""


def _named(schema: Schema, value: Any) -> Iterator[tuple[str, str]]:
    match schema["x-ref"]:
        case "who":
            kind, _, name = value.partition(":")
            if name:
                yield kind, name
        case "template":
            yield from (("variable", name) for name in dict.fromkeys(PLACEHOLDER.findall(value)) if name)
        case kind:
            yield kind, str(value)
