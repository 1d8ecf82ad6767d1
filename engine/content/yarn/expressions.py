"""Reading expressions. One is a number, flag or text, or a list:

["$", name]    ["case", enum or "", name]    ["call", function, *arguments]    [operator, *operands]
"""

import re
from typing import Any, TypeAlias

from engine.core.variables import number

Expression: TypeAlias = Any
NAME = r"(?:[^\W\d]|[^\x00-\xbf\s])(?:\w|[^\x00-\xbf\s])*"
STRING = r'"(?:[^"\\]|\\.)*"'
MAX_DEPTH = 100

_TOKEN = re.compile(rf'\d+(?:\.\d+)?|{STRING}|".*|\$?{NAME}|[<>=!]=|&&|\|\||\S')
_IS_NAME = re.compile(NAME).fullmatch
_SPELLINGS = {"is": "==", "eq": "==", "neq": "!=", "lte": "<=", "gte": ">=", "lt": "<", "gt": ">"}
_SPELLINGS |= {"&&": "and", "||": "or", "^": "xor", "!": "not"}
_TIERS = ("and or xor", "== !=", "< <= > >=", "+ -", "* / %")  # in Yarn, “and” binds no tighter than “or”
TIGHTNESS = {operator: tier for tier, operators in enumerate(_TIERS) for operator in operators.split()}


class YarnError(ValueError):
    """A line cannot be read. The message says why."""


class _Reader:
    def __init__(self, text: str) -> None:
        self.tokens = [_SPELLINGS.get(each, each) for each in _TOKEN.findall(text)][::-1]

    def takes(self, token: str) -> bool:
        return self.tokens[-1:] == [token] and bool(self.tokens.pop())

    def binary(self, depth: int, loosest: int = 0) -> Expression:
        left = self.single(depth)
        while self.tokens and (tightness := TIGHTNESS.get(self.tokens[-1], -1)) >= loosest:
            depth += 1
            left = [self.tokens.pop(), left, self.binary(depth, tightness + 1)]
        return left

    def single(self, depth: int) -> Expression:
        if depth > MAX_DEPTH:
            raise YarnError(
                f"This expression has more than {MAX_DEPTH} operators inside or after each other."
            )
        if not self.tokens:
            raise YarnError("A value is missing at the end of the expression.")
        token = self.tokens.pop()
        if token in ("-", "not"):
            inner = self.single(depth + 1)
            return -inner if token == "-" and type(inner) in (int, float) else [token, inner]
        if token == "(":
            return self.closed(self.binary(depth + 1))
        if token[0] in "0123456789":
            return number(float(token))
        if token[0] == '"':
            if not re.fullmatch(STRING, token):
                raise YarnError("This text has no closing quote.")
            return re.sub(r"\\(.)", r"\1", token[1:-1])
        if token[0] == "$" and len(token) > 1:
            return ["$", token[1:]]
        if token in ("true", "false"):
            return token == "true"
        if token == ".":
            return self.case("")
        if not _IS_NAME(token) or token in TIGHTNESS:
            raise YarnError(f"A value is missing before “{token}”.")
        if self.takes("."):
            return self.case(token)
        if not self.takes("("):
            raise YarnError(f'“{token}” is not a value. A variable is ${token}, and text is "{token}".')
        arguments: list[Expression] = []
        while self.tokens[-1:] != [")"] and (not arguments or self.takes(",")):
            arguments.append(self.binary(depth + 1))
        return self.closed(["call", token, *arguments])

    def case(self, enum: str) -> Expression:
        if not (self.tokens and _IS_NAME(self.tokens[-1])):
            raise YarnError("The name of an enum's case is missing after the dot.")
        return ["case", enum, self.tokens.pop()]

    def closed(self, inside: Expression) -> Expression:
        if not self.takes(")"):
            raise YarnError("A closing bracket is missing.")
        return inside


def read_expression(text: str) -> Expression:
    reader = _Reader(text)
    expression = reader.binary(0)
    if reader.tokens:
        hint = " To compare, write “==”." * (reader.tokens[-1] == "=")
        raise YarnError(f"“{reader.tokens[-1]}” cannot follow here.{hint}")
    return expression


def operands(expression: Expression) -> list[Expression]:
    if not isinstance(expression, list) or expression[0] in ("$", "case"):
        return []
    return expression[2:] if expression[0] == "call" else expression[1:]


def parts(expression: Expression) -> list[list[Any]]:
    """It and all inside it, but for plain values."""
    inside = [part for each in operands(expression) for part in parts(each)]
    return [expression, *inside] if isinstance(expression, list) else []
