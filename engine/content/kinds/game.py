"""The game itself: its name, screen, variables and the rules that hold on every map."""

from collections.abc import Iterator

from engine.content.kind import Kind, Lookup, document_schema
from engine.content.problems import Finding
from engine.content.rule_checks import check_rules
from engine.content.schema import choice, hidden, integer, listing, record, reference, symbol, text
from engine.content.vocabulary import RULES, value
from engine.core.data import Record

VARIABLE = record(
    "Variable",
    "A value that rules change and the HUD shows. It lasts from map to map.",
    "{name} starts at {start}",
    name=symbol("Name", "variable"),
    holds=choice("Holds", {"number": "a number", "flag": "yes or no", "text": "text"}),
    start=value("Starts at") | {"type": ["number", "boolean", "string"], "x-value": "like-holds"},
)

SCHEMA = document_schema(
    "Game",
    "The one document at the top of a project.",
    name=text("Name", "Untitled game", "The window's title and the exported program's name."),
    id=hidden(text("Id", hint="Tells this game from others, whatever it is renamed to.")),
    icon=reference("Icon", "sprite", "The exported game's icon.", empty="a placeholder"),
    width=integer("Screen width", 320, 16, 4096, "px"),
    height=integer("Screen height", 200, 16, 4096, "px"),
    palette=reference("Palette", "palette", "The colours of all indexed art."),
    start=reference("First map", "map"),
    hud=reference("HUD", "screen", "Drawn over every map that names none of its own.", empty="none"),
    variables=listing("Variables", VARIABLE, "Values that rules change and the HUD shows."),
    rules=RULES,
)


def _check(data: Record, lookup: Lookup) -> Iterator[Finding]:
    yield from check_rules(data["rules"], on_actor=False)


def _facts(data: Record) -> Record:
    return {key: data[key] for key in ("name", "width", "height", "start")} | {
        "variables": [variable["name"] for variable in data["variables"]]
    }


KIND = Kind("game", "", SCHEMA, dict, check=_check, facts=_facts)
