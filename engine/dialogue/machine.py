"""Running Yarn. Where a conversation stands is a small value, and all else that it changes is the host's.

A node is a list of steps. A gate is `key`, `if`, `once`, and among choices also `rank` and `to`:

    line KEY    command TEMPLATE *VALUES    options GATES END     these three wait for the host
    group GATES END    gate GATE ELSE    goto TO    set NAME VALUE    call VALUE
    jump TITLE    detour TITLE    return    stop
"""

from typing import Any, NamedTuple, Protocol

from engine.core.data import GameError, Record, Value
from engine.dialogue.program import Address, Program
from engine.dialogue.values import PURE, ROLLED

MAX_STEPS = 100_000
"""Between two things that the player sees."""
MAX_DETOURS = 200
Cursor = tuple[tuple[str, int, int], ...]
"""A file, node and step for each detour, the innermost last. It is empty once the conversation is over."""


class Host(Protocol):
    def read(self, name: str) -> Value: ...

    def write(self, name: str, value: Value) -> None: ...

    def count(self, key: str) -> int:
        """How often a node has been left, or a once-only or grouped thing has been shown."""

    def tally(self, key: str) -> None: ...

    def roll(self, sides: int) -> int:
        """From 0 to one less."""

    def call(self, function: str, arguments: list[Value]) -> Value:
        """One of its own."""


class Line(NamedTuple):
    key: str
    values: tuple[Value, ...]
    enabled: bool = True


class Turn(NamedTuple):
    """What the conversation waits at: one line, some options, or a command. At its end there is none."""

    cursor: Cursor = ()
    line: Line | None = None
    options: tuple[Line, ...] = ()
    command: Line | None = None  # whose key is its template


class DialogueError(GameError):
    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(f"The dialogue “{file}” cannot go on at line {line}: {cause}")
        self.file, self.line, self.cause = file, line, cause


class Machine:
    def __init__(self, program: Program, host: Host, saliency: str = "best") -> None:
        """Of a group, "best" takes the least seen, then the best fitting, then the first. "random" rolls for that
        last step, and "first" takes the first that may be shown.
        """
        self.program, self.host, self._saliency = program, host, saliency
        self._file = ""  # whose nodes a title means first

    def start(self, file: str, title: str) -> Turn:
        self._file = file
        try:
            return self.run_from(self._enter(title))
        except ValueError as error:
            raise DialogueError(file, 1, str(error)) from None

    def resume(self, cursor: Cursor, choice: int | None = None) -> Turn:
        """Past a turn. Options take the number, from 0, of one that is enabled, or none to pass them all by."""
        file, node, at = cursor[-1]
        step = self.program.node((file, node))["steps"][at]
        if step[0] == "options" and choice is not None:
            at = self._take(step[1][choice])
        else:
            at = step[2] if step[0] == "options" else at + 1
        return self.run_from((*cursor[:-1], (file, node, at)))

    def run_from(self, cursor: Cursor) -> Turn:
        for _ in range(MAX_STEPS):
            if not cursor:
                return Turn()
            self._file, node, at = cursor[-1]
            try:
                if isinstance(after := self._step(cursor), Turn):
                    return after
            except ValueError as error:
                raise DialogueError(
                    self._file, self.program.line_of((self._file, node), at), str(error)
                ) from None
            cursor = (*cursor[:-1], (self._file, node, after)) if isinstance(after, int) else after
        line = self.program.line_of((self._file, node), at)
        raise DialogueError(self._file, line, "It goes round without end, and shows nothing.")

    def _step(self, cursor: Cursor) -> Turn | Cursor | int:
        file, number, at = cursor[-1]
        node = self.program.node((file, number))
        match node["steps"][at]:
            case ["line", key]:
                return Turn(cursor, line=self._line(node, key, True))
            case ["options", gates, _]:
                return Turn(
                    cursor,
                    options=tuple(self._line(node, each["key"], self._is_open(each)) for each in gates),
                )
            case ["command", template, *values]:
                return Turn(cursor, command=Line(template, tuple(map(self.value, values))))
            case ["gate", gate, otherwise]:
                if not self._is_open(gate):
                    return otherwise
                self._take(gate)
            case ["group", gates, end]:
                return end if (best := self._salient(gates)) is None else gates[best]["to"]
            case ["goto", to]:
                return to
            case ["set", name, value]:
                self._set(name, self.value(value), cursor)
            case ["call", value]:
                self.value(value)
            case ["jump", title]:
                title = self.value(title)
                self._leave(cursor)
                return self._enter(title)
            case ["detour", title]:
                if len(cursor) >= MAX_DETOURS:
                    raise ValueError(f"Its detours go more than {MAX_DETOURS} deep.")
                return (*cursor[:-1], (file, number, at + 1), *self._enter(self.value(title)))
            case ["return"]:
                self._leave(cursor[-1:])
                return cursor[:-1]
            case ["stop"]:
                self._leave(cursor)
                return ()
        return at + 1

    def _set(self, name: str, value: Value, cursor: Cursor) -> None:
        self.host.write(name, value)

    def _line(self, node: Record, key: str, enabled: bool) -> Line:
        return Line(key, tuple(map(self.value, node["lines"][key]["values"])), enabled)

    def _is_open(self, gate: Record) -> bool:
        return not (gate["once"] and self.host.count(gate["key"])) and bool(self.value(gate["if"]))

    def _take(self, gate: Record) -> int:
        if gate["once"]:
            self.host.tally(gate["key"])
        return gate.get("to", 0)

    def _salient(self, gates: list[Record]) -> int | None:
        """The one to show, which then counts as seen."""
        best = [number for number, each in enumerate(gates) if self._is_open(each)]
        if best and self._saliency != "first":
            ranks = {
                number: (self.host.count(gates[number]["key"]), -gates[number]["rank"]) for number in best
            }
            top = min(ranks.values())
            best = [number for number in best if ranks[number] == top]
        if not best:
            return None
        chosen = best[self.host.roll(len(best)) if self._saliency == "random" and len(best) > 1 else 0]
        self.host.tally(gates[chosen]["key"])
        return chosen

    def _named(self, title: str) -> list[Address]:
        found = self.program.find(title, self._file)
        if not found or (len(found) > 1 and not all(self.program.node(each)["when"] for each in found)):
            raise ValueError(
                f"Several files have a node “{title}”." if found else f"There is no node “{title}”."
            )
        return found

    def _enter(self, title: str) -> Cursor:
        """A group of which no node may be shown is over at once."""
        found = self._named(title)
        gates = [self.program.node(each)["when"] for each in found]
        chosen = self._salient(gates) if gates[0] else 0
        return () if chosen is None else ((*found[chosen], 0),)

    def _leave(self, cursor: Cursor) -> None:
        for file, number, _ in cursor:
            headers = self.program.node((file, number))["headers"]
            if headers.get("tracking") != "never":
                self.host.tally(key := self.program.visit_key((file, number)))
                if "subtitle" in headers:
                    self.host.tally(f"{key}.{headers['subtitle']}")

    def value(self, expression: Any) -> Any:
        """Raises ValueError."""
        if not isinstance(expression, list):
            return expression
        match expression:
            case ["$", name]:
                return (
                    self.value(self.program.smart[name])
                    if name in self.program.smart
                    else self.host.read(name)
                )
            case ["and", a, b]:
                return self.value(a) and self.value(b)
            case ["or", a, b]:
                return self.value(a) or self.value(b)
            case ["call", name, *given]:
                return self._call(name, [self.value(each) for each in given])
        return PURE[expression[0]](*map(self.value, expression[1:]))

    def _call(self, name: str, given: list[Any]) -> Value:
        if name in PURE:
            return PURE[name](*given)
        if name in ROLLED:
            return ROLLED[name](self.host.roll, *given)
        if name == "has_any_content":
            gates = (self.program.node(each)["when"] for each in self.program.find(given[0], self._file))
            return any(not gate or self._is_open(gate) for gate in gates)
        if name in ("visited", "visited_count"):
            title, dot, subtitle = given[0].partition(".")
            found = self.program.find(title, self._file)
            count = self.host.count(self.program.visit_key(found[0]) + dot + subtitle) if found else 0
            return count if name == "visited_count" else count > 0
        return self.host.call(name, given)
