"""What a document names, and what it lets others name. Checks, pickers, rename and find-uses build on it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from engine.content import input_lines
from engine.content.document import Document
from engine.content.kinds import GAME, KINDS
from engine.content.kinds.locale import ENGINE_PREFIX, KEY
from engine.content.kinds.table import BUILT_IN
from engine.content.problems import Field
from engine.content.schema import Schema, matters, value_at, walk
from engine.content.yarn import commands
from engine.core.variables import PLACEHOLDER

SHARED_NAMES = {"tag", "area", "layer", "path", "figure"}
"""Kinds of symbol that one document may define more than once."""
FREE_NAMES = {"outcome", "message", "slot"}
"""Kinds of name that nothing defines: using one is enough."""
_IN_TEXT = {"": "variable", "key": "action", "slot": "slot", "item": "field", "text": KEY}
"""The kind that each prefix names in a template, as in `{key:jump}`."""
_KEYWORDS = frozenset({"x-ref", "x-defines", "x-keys"})
_FACING = re.compile("_(up|down|left|right|[ns][ew])$")


@dataclass(frozen=True, slots=True)
class Symbol:
    """A document, or a name inside one: a variable, state, animation, entrance, colour and so on."""

    kind: str
    name: str
    owner: str = ""  # the path of the document that defines it, or empty if any may


@dataclass(frozen=True, slots=True)
class Use:
    symbol: Symbol
    field: Field
    schema: Schema
    value: Any
    word: str = ""  # in Yarn, where the value is a whole line: the type of its command's effect, or "line"

    def renamed(self, name: str) -> Any:
        """The field's value once the symbol has another name."""
        if self.word:
            return commands.renamed(self.value, self.symbol.kind, self.symbol.name, name)

        def in_text(found: re.Match[str]) -> str:
            if found[1] and _placeholder(found[1]) == (self.symbol.kind, self.symbol.name):
                return "{" + found[1].removesuffix(self.symbol.name) + name + "}"
            return found[0]

        match self.schema["x-ref"]:
            case "prefixed":
                return f"{self.symbol.kind}:{name}"
            case "template":
                return PLACEHOLDER.sub(in_text, self.value)
            case "inputs":
                return input_lines.renamed(self.value, self.symbol.kind, self.symbol.name, name)
            case "color":
                return int(name)
        return name


@dataclass
class Index:
    uses: list[Use] = field(default_factory=list)
    defines: list[tuple[Symbol, Field]] = field(default_factory=list)
    implied: set[Symbol] = field(default_factory=set)
    """An animation "walk_up" lets rules speak of "walk", and a message or slot exists by being used."""
    unchosen: list[tuple[Field, Schema]] = field(default_factory=list)


def index(document: Document) -> Index:
    found = Index()
    for where, schema, value in walk(document.kind.schema, document.data, _KEYWORDS):
        if kind := schema.get("x-defines"):
            found.defines.append((Symbol(kind, value, document.path), where))
            if kind == "animation":
                found.implied.add(Symbol(kind, _FACING.sub("", value), document.path))
        elif kind := schema.get("x-keys"):
            found.implied.update(Symbol(kind, key) for key in value)
        elif document.kind.name == "locale" and str(where[1]).startswith(ENGINE_PREFIX):
            continue
        elif value != "":
            owner = owner_of(document, schema, where)
            found.uses += [
                Use(Symbol(*named, owner), where, schema, value) for named in _named(schema, value)
            ]
        elif schema.get("x-needed") and matters(schema, value_at(document.data, where[:-1])):
            found.unchosen.append((where, schema))
    found.implied |= {use.symbol for use in found.uses if use.symbol.kind in FREE_NAMES}
    return found


def owner_of(document: Document, schema: Schema, where: Field) -> str:
    """The document in which a reference looks for its symbol, or empty if any will do.

    It is the one named by the nearest field around the reference that is called like its scope, or else
    the document itself if that is of the right kind. What is said of another actor may be in any.
    """
    if not (scope := schema.get("x-scope")):
        return ""
    if scope == "game":
        return GAME
    parent = value_at(document.data, where[:-1])
    if parent.get("type") == "walk":  # on the player's map, whichever an exit or a story around it names
        return document.path if document.kind.name == scope else ""
    if (
        scope in ("actor", "sprite")
        and parent.get("type") != "attack"
        and parent.get("who", "self") != "self"
    ):
        return ""
    for size in range(len(where) - 1, -1, -1):
        around = value_at(document.data, where[:size])
        if isinstance(around, dict) and (name := around.get(scope)):
            return KINDS[scope].path(name)
    return document.path if document.kind.name == scope else ""


def _placeholder(inside: str) -> tuple[str, str]:
    prefix, _, name = inside.rpartition(":")
    return (_IN_TEXT[prefix], name) if prefix in _IN_TEXT else ("variable", inside)


def _named(schema: Schema, value: Any) -> Iterator[tuple[str, str]]:
    match schema["x-ref"]:
        case "prefixed":
            kind, _, name = value.partition(":")
            if name:
                yield kind, name
        case "template":
            named = dict.fromkeys(_placeholder(inside) for inside in PLACEHOLDER.findall(value) if inside)
            yield from ((kind, name) for kind, name in named if kind != "field" or name not in BUILT_IN)
        case "inputs":
            yield from input_lines.names_in(value)
        case kind:
            yield kind, str(value)
