"""Reading one line of a node's body."""

import re
from dataclasses import dataclass, field

from engine.content.yarn.expressions import NAME, STRING, Expression, YarnError, read_expression

_INSIDE = rf'(?:{STRING}|[^"{{}}])*'
_PIECE = re.compile(rf"\\(.?)|\{{({_INSIDE})\}}|(\{{)|(?=#|<<|//)")
_SPECIAL = re.compile(r"[\\{#]|<<|//")
_TAGS = re.compile(r"(?:\s*#(?:(?!//)[^\s#$<])+)*\s*(?://.*)?")
_COMMAND = re.compile(rf"<<\s*((?:\{{{_INSIDE}\}}|{STRING}|(?!>>).)*+)>>")
_IN_COMMAND = re.compile(rf"\{{({_INSIDE})\}}|[\\{{}}]")
_KEYWORD = re.compile(
    r"(if|elseif|else|endif|once|endonce|set|call|declare|jump|detour|return|stop|enum|case|endenum)"
    r"(?![\w-])\s*(.*)",
)
_SET = re.compile(rf"\$({NAME})\s*(=(?!=)|to\b|[-+*/%]=)(.*)")
_DECLARE = re.compile(rf"\$({NAME})\s*(?:=|to\b)(.*?)(?:\sas\s+({NAME}))?")
_CASE = re.compile(rf"({NAME})\s*(?:=(.*))?")
_KEPT_ESCAPES, _SPENT_ESCAPES = "\\[]{}:", "<>#/"


@dataclass(slots=True)
class Statement:
    """`kind` is "line", "option", "item" (of a line group), "command", or a keyword such as "set"."""

    kind: str
    row: int = 0  # from 0, in its node
    indent: int = 0
    text: str = ""  # a template with {0}, {1} and markup; or the name that a keyword is about
    values: list[Expression] = field(default_factory=list)
    condition: Expression = None
    once: bool = False
    tags: list[str] = field(default_factory=list)
    holds: str = ""  # the type after “as”
    after_blank: bool = False
    body: list["Statement"] = field(default_factory=list)
    """Of an option, item or branch. A "block", "options" or "group" has just those in its own."""

    @property
    def line_id(self) -> str:
        return next((tag for tag in self.tags if tag.startswith("line:")), "")

    @property
    def shadows(self) -> str:
        """The id of the line that it is a copy of, if it is one."""
        return next((f"line:{tag[7:]}" for tag in self.tags if tag.startswith("shadow:")), "")


def read_line(text: str) -> Statement:
    """Of a line that has been stripped, and is not empty or a comment. Raises YarnError."""
    if text.startswith("<<"):
        inside, rest = _command_in(text)
        statement = _read_command(inside)
        statement.tags = _tags(rest, "a command")
        return statement
    kind = {"->": "option", "=>": "item"}.get(text[:2], "line")
    statement = Statement(kind)
    rest = _read_words(statement, text if kind == "line" else text[2:].lstrip())
    if not statement.text:
        raise YarnError("This has no words to show.")
    if rest.startswith("<<"):
        inside, rest = _command_in(rest)
        gate = _read_command(inside)
        if gate.kind not in ("if", "once"):
            raise YarnError("Only <<if>> or <<once>> can follow words. Put a command on a line of its own.")
        statement.condition, statement.once = gate.condition, gate.once
    statement.tags = _tags(rest, "a tag or condition")
    return statement


def _read_words(statement: Statement, text: str) -> str:
    """Gives what follows them."""
    pieces, at = [], 0
    while (special := _SPECIAL.search(text, at)) and (found := _PIECE.match(text, special.start())):
        pieces.append(text[at : found.start()])
        at = found.end()
        if found[3]:
            raise YarnError("A “{” is never closed. For a plain brace, write \\{.")
        if found[2] is not None:
            pieces.append(f"{{{len(statement.values)}}}")
            statement.values.append(read_expression(found[2]))
        elif found[1] is None:
            break
        elif not found[1] or found[1] not in _KEPT_ESCAPES + _SPENT_ESCAPES:
            raise YarnError(f"“{found[0]}” means nothing. For a plain backslash, write two.")
        else:
            pieces.append(found[1] if found[1] in _SPENT_ESCAPES else found[0])
    else:
        pieces.append(text[at:])
        at = len(text)
    statement.text = "".join(pieces).strip()
    return text[at:]


def _command_in(text: str) -> tuple[str, str]:
    if not (found := _COMMAND.match(text)):
        raise YarnError("This command has no closing “>>”.")
    return found[1].strip(), text[found.end() :]


def _tags(rest: str, after: str) -> list[str]:
    if not rest:
        return []
    if not _TAGS.fullmatch(rest):
        raise YarnError(f"Only #tags and a comment can follow {after}. For a plain “#”, write \\#.")
    return [tag.strip() for tag in rest.partition("//")[0].split("#")[1:]]


def _read_command(inside: str) -> Statement:
    if not inside:
        raise YarnError("This command is empty.")
    if not (keyword := _KEYWORD.fullmatch(inside)):
        return _plain_command(inside)
    word, rest = keyword.groups()
    statement = Statement(word, once=word == "once")
    if word in ("if", "elseif"):
        statement.condition = read_expression(rest)
    elif word == "once" and re.match(r"if\b", rest):
        statement.condition = read_expression(rest[2:])
    elif word == "set":
        statement.text, how, given = _shaped(_SET, rest, "set $gold to 5").groups()
        value = read_expression(given)
        statement.values = [value if how in ("=", "to") else [how[0], ["$", statement.text], value]]
    elif word == "declare":
        statement.text, given, statement.holds = _shaped(_DECLARE, rest, "declare $gold = 0").groups("")
        statement.values = [read_expression(given)]
    elif word == "call":
        statement.values = [read_expression(rest)]
    elif word in ("jump", "detour"):
        computed = rest.startswith("{") and rest.endswith("}")
        statement.values = [read_expression(rest[1:-1]) if computed else _name(rest, f"{word} Market")]
    elif word == "enum":
        statement.text = _name(rest, "enum Food")
    elif word == "case":
        statement.text, given = _shaped(_CASE, rest, "case Apple").groups()
        statement.values = [] if given is None else [read_expression(given)]
    elif rest:
        raise YarnError(f"Nothing can follow “{word}”." + " Write <<elseif>> as one word." * (word == "else"))
    return statement


def _plain_command(inside: str) -> Statement:
    statement = Statement("command")

    def placeholder(found: re.Match[str]) -> str:
        if found[1] is None:
            return f"\\{found[0]}"
        statement.values.append(read_expression(found[1]))
        return f"{{{len(statement.values) - 1}}}"

    statement.text = _IN_COMMAND.sub(placeholder, inside)
    return statement


def _shaped(pattern: re.Pattern[str], text: str, example: str) -> re.Match[str]:
    if not (found := pattern.fullmatch(text)):
        raise YarnError(f"This should look like <<{example}>>.")
    return found


def _name(text: str, example: str) -> str:
    return _shaped(re.compile(NAME), text, example)[0]
