"""Nesting a node's statements: options and line groups by their indents, and blocks by their ends."""

from engine.content.yarn.lines import Statement

MAX_NESTING = 64
Fault = tuple[int, str]
"""A row and a message."""
_ENDS = {"if": "endif", "once": "endonce", "enum": "endenum"}
_BRANCHES = {"if": ("elseif", "else"), "once": ("else",), "enum": ()}
_CLOSING = {"elseif", "else", *_ENDS.values()}
_SETS = {"option": "options", "item": "group"}


class _Nester:
    def __init__(self, statements: list[Statement], faults: list[Fault]) -> None:
        self.todo, self.faults = statements[::-1], faults

    def body(self, deeper_than: int, depth: int, inside: str = "") -> list[Statement]:
        """Up to a line that is indented no deeper, or one that closes the block which this is `inside`."""
        body = []
        while self.todo and self.todo[-1].indent > deeper_than:
            first = self.todo[-1]
            if inside and first.kind in (*_BRANCHES[inside], _ENDS[inside]):
                break
            if depth > MAX_NESTING:
                self.faults.append((first.row, f"This is nested more than {MAX_NESTING} deep."))
                self.todo.clear()
            elif first.kind in _CLOSING or (first.kind == "case") != (inside == "enum"):
                where = (
                    "an <<enum>>, which holds only cases"
                    if inside == "enum"
                    else "any block that it belongs to"
                )
                what = "This is inside" if inside == "enum" else f"<<{first.kind}>> is not inside"
                self.faults.append((self.todo.pop().row, f"{what} {where}."))
            elif first.kind in _SETS:
                body.append(self.choices(first, depth))
            elif first.kind in _ENDS:
                body.append(self.block(first, deeper_than, depth))
            else:
                body.append(self.todo.pop())
        return body

    def choices(self, first: Statement, depth: int) -> Statement:
        """A blank line ends a set of options, but not a line group."""
        whole = Statement(_SETS[first.kind], first.row, first.indent)
        while self.todo and (each := self.todo[-1]).kind == first.kind and each.indent == first.indent:
            if whole.body and each.after_blank and each.kind == "option":
                break
            whole.body.append(self.todo.pop())
            each.body = self.body(each.indent, depth + 1)
        return whole

    def block(self, first: Statement, deeper_than: int, depth: int) -> Statement:
        whole, end = Statement("block", first.row, first.indent), _ENDS[first.kind]
        while True:
            branch = self.todo.pop()
            if branch.kind == end:
                return whole
            if whole.body and whole.body[-1].kind == "else":
                self.faults.append((branch.row, f"<<{branch.kind}>> cannot come after <<else>>."))
            whole.body.append(branch)
            branch.body = self.body(deeper_than, depth + 1, first.kind)
            if not self.todo or self.todo[-1].indent <= deeper_than:
                self.faults.append((first.row, f"This <<{first.kind}>> has no <<{end}>>."))
                return whole


def nested(statements: list[Statement], faults: list[Fault]) -> list[Statement]:
    return _Nester(statements, faults).body(-1, 0)
