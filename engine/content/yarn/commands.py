"""Commands are effects: `<<give key 2>>` or `<<shake strength=5>>`, with values in the order of their fields."""

import json
import re
from functools import lru_cache

from engine.content.problems import suggest
from engine.content.schema import Schema, default_of, filled, matters
from engine.content.validate import validate
from engine.content.vocabulary.fields import EFFECT
from engine.content.yarn.declarations import yarn_name
from engine.content.yarn.expressions import STRING, YarnError
from engine.core.data import Record, Value
from engine.core.variables import convert, number, shown

ENDINGS = "finish", "go", "quit", "restart_game", "restart_map", "respawn", "continue"
"""The commands that leave the scene, and so the conversation."""
_RENAMED = {"call": "run"}  # “call” is Yarn's own
_ARGUMENT = re.compile(rf'(?:({STRING}|[^\s"=]+)=)?({STRING}|[^\s"]+)|(")')
_CODE = re.compile(rf"^\s*when\s*:.*|\\.|\{{(?:{STRING}|[^}}])*+\}}|<<(?:{STRING}|(?!>>).)*+>>")
"""The parts of a line that are not a writer's words. An escaped sign is matched so that it opens none."""
_WORKED_OUT = re.compile(r"\{(\d+)\}")


class UnknownCommand(YarnError):
    """It may be meant for another engine, so it is only passed over."""


def commands() -> dict[str, str]:
    """The type of the effect that each command stands for. Yarn has its own ways to set, branch and stop."""
    return {
        _RENAMED.get(name, name): name
        for name, word in EFFECT["x-variants"].items()
        if name not in ("set", "stop", "talk") and not {"do", "if", "options"} & word["properties"].keys()
    }


def fields_of(effect: str) -> dict[str, Schema]:
    """In the order in which a command gives them. Whose variable is meant comes last."""
    fields = EFFECT["x-variants"][effect]["properties"].items()
    plain = ((name, each) for name, each in fields if name != "type" and each["type"] != "array")
    return dict(sorted(plain, key=lambda pair: "x-owner" in pair[1]))


def _unquoted(word: str) -> str:
    return re.sub(r"\\(.)", r"\1", word[1:-1]) if word[:1] == '"' else word


def quoted(word: str) -> str:
    return word if re.fullmatch(r"[^\s\"=<>{}\\]+", word) else json.dumps(word, ensure_ascii=False)


@lru_cache(maxsize=20_000)
def effect_of(template: str) -> Record:
    """Of a command as it is compiled. Its `{0}` becomes the parameter "0". Raises YarnError."""
    name, _, rest = template.replace("\t", " ").partition(" ")
    if not (kind := commands().get(name)):
        raise UnknownCommand(
            f"No effect is called “{name}”, so this does nothing.{suggest(name, commands(), 0.75)}"
        )
    fields, effect = fields_of(kind), dict[str, object](type=kind)
    arguments: list[Record] = []
    for key, word, stray in _ARGUMENT.findall(rest.replace("\\\\", "\\")):
        key = _unquoted(key) or next((each for each in fields if each not in effect), "")
        if stray:
            raise YarnError("This text has no closing quote.")
        if key in fields:
            effect[key] = _field(kind, fields[key], word)
        elif kind == "call" and key:
            arguments.append({"parameter": key, "value": _value(word)})
        else:
            raise YarnError(
                f"“{name}” takes {', '.join(fields) or 'nothing'}. Put a name that has spaces in quotes."
            )
    effect |= {"arguments": arguments} if arguments else {}
    for finding in validate(EFFECT, effect):
        raise YarnError(finding.message)
    return filled(EFFECT, effect)


def _value(word: str) -> Value | Record:
    if found := _WORKED_OUT.fullmatch(word):
        return {"type": "parameter", "parameter": found[1]}
    if _WORKED_OUT.search(word):
        raise YarnError("A value in braces must be a whole word of the command.")
    if re.fullmatch(r"[-+]?(\d+(\.\d*)?|\.\d+)", word):
        return convert(word, "number")
    return {"true": True, "false": False}.get(word, _unquoted(word))


def _field(kind: str, schema: Schema, word: str) -> object:
    value, text = _value(word), _unquoted(word)
    if kind == "wait":  # in seconds, as in Yarn
        times_1000 = {"type": "math", "op": "*", "a": value, "b": 1000}
        return number(round(value * 1000)) if isinstance(value, int | float) else times_1000
    if "x-value" in schema:
        return value
    if isinstance(value, dict):
        if "parameter" not in schema.get("x-kinds", ()):
            raise YarnError(f"“{schema['title']}” must be written out, and not worked out in braces.")
        return f"parameter:{value['parameter']}"
    if "x-kinds" in schema and text not in schema["x-labels"] and ":" not in text:
        return f"{next(iter(schema['x-kinds']))}:{text}"
    return (
        text.removeprefix("$" * (schema.get("x-ref") == "variable")) if schema["type"] == "string" else value
    )


def command_of(effect: Record) -> str:
    """The other way round, for an effect whose values are given outright, or are parameters."""
    kind: str = effect["type"]
    words, in_order = [_RENAMED.get(kind, kind)], True
    for name, schema in fields_of(kind).items():
        if (effect[name] == default_of(schema) and kind != "wait") or not matters(schema, effect):
            in_order = False
        else:
            words.append(f"{name}=" * (not in_order) + _word(kind, schema, effect[name]))
    words += (
        f"{quoted(each['parameter'])}={_word('', {}, each['value'])}" for each in effect.get("arguments", ())
    )
    return " ".join(words)


def _word(kind: str, schema: Schema, value: Value | Record) -> str:
    if isinstance(value, dict):
        return _word("", schema, value["a"]) if kind == "wait" else f"{{{value['parameter']}}}"
    if not isinstance(value, str):
        return (
            str(value).lower()
            if isinstance(value, bool)
            else shown(value / 1000 if kind == "wait" else value)
        )
    prefix, _, name = value.partition(":")
    if name and prefix == "parameter" and name.isdecimal():
        return f"{{{name}}}"
    is_usual = name and prefix == next(iter(schema.get("x-kinds", ())), "") and name not in schema["x-labels"]
    return quoted(name if is_usual else value)


def renamed(line: str, kind: str, old: str, new: str) -> str:
    """A line of Yarn once something that it names has another name."""
    if kind == "variable":
        variable = re.compile(rf"\${re.escape(yarn_name(old))}(?!\w)")
        line = _CODE.sub(lambda code: variable.sub(f"${yarn_name(new)}", code[0]), line)
    if not (command := re.match(r"(\s*<<\s*(\w+))(.*)(>>.*)", line)) or command[2] not in commands():
        asked = re.escape(json.dumps(old, ensure_ascii=False))
        asking = rf"\b(has|owned)\(\s*{asked}" if kind == "item" else "(?!)"
        return re.sub(asking, lambda found: f"{found[1]}({json.dumps(new, ensure_ascii=False)}", line)

    def argument(found: re.Match[str]) -> str:
        key, word = found[1] or "", _unquoted(found[2] or "")
        if kind == "parameter":
            return f"{quoted(new)}={found[2]}" if _unquoted(key) == old else found[0]
        return (
            f"{key}=" * bool(key) + quoted(word.removesuffix(old) + new)
            if word in (old, f"{kind}:{old}")
            else found[0]
        )

    return command[1] + _ARGUMENT.sub(argument, command[3]) + command[4]
