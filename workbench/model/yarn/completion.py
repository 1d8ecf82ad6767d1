"""What could be typed next in a line."""

import re

from engine.content.yarn.commands import commands, fields_of, quoted
from engine.content.yarn.expressions import STRING
from workbench.model.project import Project
from workbench.model.yarn.commands import EFFECTS
from workbench.model.yarn.speech import Speech
from workbench.model.yarn.vocabulary import Vocabulary

KEYWORDS = {
    "if": "Only if a condition holds",
    "elseif": "Or else, if another does",
    "else": "Otherwise",
    "endif": "Ends an if",
    "once": "Only the first time",
    "endonce": "Ends a once",
    "set": "Change a variable",
    "declare": "Make a variable",
    "jump": "Go on in another node",
    "detour": "Play another node, and come back",
    "return": "Come back from a detour",
    "stop": "End the conversation",
    "call": "Call a function",
    "enum": "Make a type with named cases",
    "case": "One of an enum's cases",
    "endenum": "Ends an enum",
}
_OPERATORS = "and", "or", "not", "xor", "true", "false", "to"
_HEADERS = "title: ", "when: ", "tags: ", "subtitle: ", "tracking: "
Offers = dict[str, str]
"""Each with a few words about it."""


def completions(project: Project, known: Vocabulary, before: str, in_header: bool) -> tuple[str, Offers]:
    """Given a line up to the caret: the end of it that an offer replaces, and the offers that start so."""
    typed, offers = _offers(project, known, before, in_header)
    start = typed.casefold().lstrip('"')
    return typed, {
        word: about
        for word, about in offers.items()
        if word.casefold().lstrip('"').startswith(start) and word != typed
    }


def _offers(project: Project, known: Vocabulary, before: str, in_header: bool) -> tuple[str, Offers]:
    word = re.split(r"[^\w$.]", before)[-1]
    if in_header:
        if re.match(r"\s*when\s*:", before):
            return _in_expression(project, known, before, word)
        return word, dict.fromkeys(_HEADERS, "") if word == before.lstrip() else {}
    if re.search(r"(?<!\\)\{[^}]*$", before):
        return _in_expression(project, known, before, word)
    if command := re.search(r"<<\s*(\w*)(\s(?:(?!>>).)*)?$", before):
        if command[2] is None:
            effects = {name: EFFECTS[kind]["title"] for name, kind in commands().items()}
            return word, KEYWORDS | effects
        if command[1] in ("jump", "detour"):
            return word, dict(known.titles)
        if command[1] in KEYWORDS:
            return _in_expression(project, known, before, word)
        return _in_command(project, commands().get(command[1], ""), command[2])
    if tag := re.search(r"(?<!\\)#(\w*)$", before):
        return tag[1], dict.fromkeys(known.expressions(Speech.of(before).name), "expression")
    if start := re.fullmatch(r"\s*(?:[-=]>\s*)?(\w[\w ]{0,20}|)", before):
        return start[1], {f"{name}: ": "speaker" for name in known.speakers}
    return "", {}


def _in_expression(project: Project, known: Vocabulary, before: str, word: str) -> tuple[str, Offers]:
    if asked := re.search(r'(\w+)\(\s*"([^"]*)$', before):
        names = project.builder.names("item") if asked[1] in ("has", "owned") else known.titles
        return asked[2], {f'{name}")': "" for name in names}
    scope = known.scope
    cases = {f"{enum}.{case}": "case" for enum, each in scope.enums.items() for case in each}
    return word, {
        **{f"${name}": holds for name, holds in sorted(scope.types.items())},
        **cases,
        **{name[name.index(".") :]: name for name in cases if word.startswith(".")},
        **{f"{name}(": f"gives a {each[0]}" for name, each in sorted(scope.functions.items())},
        **dict.fromkeys(_OPERATORS, ""),
    }


def _in_command(project: Project, effect: str, given: str) -> tuple[str, Offers]:
    *words, last = re.split(r"\s+", re.sub(STRING, "_", given).lstrip())
    fields, (key, equals, typed) = fields_of(effect) if effect else {}, last.rpartition("=")
    named = {each.partition("=")[0] for each in words if "=" in each}
    left = [name for name in fields if name not in named][len(words) - len(named) :]
    schema = fields.get(key if equals else next(iter(left), ""), {})
    values = dict(schema.get("x-labels", {}))
    if schema.get("type") == "boolean":
        values = {"true": "", "false": ""}
    elif kind := next(iter(schema.get("x-kinds", ())), schema.get("x-ref")):
        values |= {quoted(name): kind for name in project.builder.names(kind)}
    return typed, values | {f"{name}=": fields[name]["title"] for name in left if not equals}
