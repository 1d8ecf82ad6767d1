"""The names that a project defines, and the faults of names that are missing, taken or of the wrong type."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.content import value_checks
from engine.content.derived import Table, compared, derived
from engine.content.kinds import GAME, KINDS, kind_of, name_of
from engine.content.kinds.locale import KEY
from engine.content.names import fold, name_fault, natural
from engine.content.problems import Field, Finding, Problem, suggest
from engine.content.references import SHARED_NAMES, Symbol, Use
from engine.content.rule_checks import check_words
from engine.content.schema import parts_of, value_at, walk
from engine.content.units import Units
from engine.content.value_checks import check_value, wanted_type

_IN_YARN = "The dialogue"
_UNIQUE = "item", "tower", "enemy"
_NONE = frozenset[Symbol]()


class Definition(NamedTuple):
    symbol: Symbol
    field: Field
    holds: str  # as the record that has this name says, if it does


class Values(NamedTuple):
    findings: list[Finding]
    items: list[Use]
    """Those given as values. Only what a variable holds says that one is."""


class Names:
    """What all the documents define is gathered into tables by `settle`, so that a check reads only its own part."""

    def __init__(self, units: Units) -> None:
        self._units, self.graph = units, units.graph
        self._known = Table[str, frozenset[Symbol]](self.graph)
        self._holds = Table[tuple[str, str], str](self.graph)
        self._own = Table[str, None](self.graph)

    def settle(self) -> None:
        """Call it, from outside any rule, before `values` and `findings`."""
        self._known.follow(self._all_known())
        self._holds.follow(self.holds())
        self._own.follow(self.own_variables())

    @compared
    def _defined(self, path: str) -> list[Definition]:
        data = self._units.data(path)
        return [
            Definition(
                symbol, field, value_at(data, field[:-1]).get("holds", "") if field[-1] == "name" else ""
            )
            for symbol, field in self._units.outline(path).index.defines
        ]

    @derived
    def definitions(self) -> list[Definition]:
        return [each for path in self._units.readable() for each in self._defined(path)]

    @compared
    def _offered(self, path: str) -> dict[str, frozenset[Symbol]]:
        """By kind, of any document."""
        found = {Symbol(kind_of(path).name, name_of(path))}
        if self._units.is_readable(path) and not kind_of(path).private:
            index = self._units.outline(path).index
            found.update(index.implied, (symbol for symbol, _ in index.defines))
        kinds = {each.kind for each in found}
        return {kind: frozenset(each for each in found if each.kind == kind) for kind in kinds}

    @compared
    def _offers(self) -> dict[str, list[frozenset[Symbol]]]:
        offers = defaultdict(list)
        for path in self._units.documents:
            for kind, symbols in self._offered(path).items():
                offers[kind].append(symbols)
        offers["variable"].append(
            frozenset(Symbol("variable", each, GAME) for each in self._units.yarn_holds())
        )
        return dict(offers)

    @compared
    def symbols(self, kind: str) -> frozenset[Symbol]:
        return _NONE.union(*self._offers().get(kind, ()))

    @compared
    def _answering(self, kind: str) -> frozenset[Symbol]:
        """What references may ask for: each with its owner, and without."""
        return (symbols := self.symbols(kind)) | {Symbol(kind, each.name) for each in symbols if each.owner}

    @compared
    def _all_known(self) -> dict[str, frozenset[Symbol]]:
        return {kind: self._answering(kind) for kind in self._offers()}

    @derived
    def names(self, kind: str, owner: str) -> list[str]:
        return _in_order(self.symbols(kind), owner)

    @compared
    def holds(self) -> dict[tuple[str, str], str]:
        found = {("variable", name): holds for name, holds in self._units.yarn_holds().items()}
        for symbol, _, holds in self.definitions():
            if holds:
                key = symbol.kind, symbol.name
                found[key] = holds if found.get(key, holds) == holds else ""
        return found

    @compared
    def own_variables(self) -> dict[str, None]:
        """Those that actors have, rather than the game."""
        symbols = (each.symbol for each in self.definitions())
        return {each.name: None for each in symbols if each.kind == "variable" and each.owner != GAME}

    @derived
    def values(self, path: str) -> Values:
        outline, holds = self._units.outline(path), self._holds
        document = yarn.as_group if (yarn := outline.yarn) else outline.document
        found, items = list(check_words(document, self._own)), []
        for field, schema, value in walk(document.kind.schema, document.data, value_checks.KEYWORDS):
            parent = value_at(document.data, field[:-1])
            found += check_value(field, schema, parent, holds)
            is_plain = "x-value" in schema and value and not yarn and not isinstance(value, dict)
            if is_plain and wanted_type(schema, parent, holds) == "item":
                items.append(Use(Symbol("item", str(value)), field, {"x-ref": "item"}, value))
        if yarn:
            found = yarn.findings + [replace(each, field=yarn.field_of(each.field)) for each in found]
        return Values(found, items)

    @derived
    def _wanted(self, path: str) -> dict[str, set[Symbol]]:
        """By kind."""
        wanted = defaultdict(set)
        for use in (*self._units.outline(path).index.uses, *self.values(path).items):
            wanted[use.symbol.kind].add(use.symbol)
        return {kind: symbols for kind, symbols in wanted.items() if kind != "color"}

    @compared
    def _unknown(self, path: str) -> dict[Symbol, str]:
        return {
            symbol: self._missing(symbol)
            for kind, symbols in self._wanted(path).items()
            for symbol in symbols - self._known.get(kind, _NONE)
        }

    def findings(self, path: str) -> Iterator[Finding]:
        index, values = self._units.outline(path).index, self.values(path)
        yield from values.findings
        for field, schema in index.unchosen:
            yield Finding(field, f"“{schema['title']}” is not chosen yet.")
        seen = set()
        for symbol, field in index.defines:
            if symbol in seen and symbol.kind not in SHARED_NAMES:
                yield Finding(field, f"Another {symbol.kind} here is named “{symbol.name}” too.")
            seen.add(symbol)
        messages = self._unknown(path)
        for use in (*index.uses, *values.items) if messages else ():
            if message := messages.get(use.symbol):
                yield Finding(use.field, message, "warning" if use.symbol.kind in ("tag", KEY) else "error")

    @compared
    def _missing(self, symbol: Symbol) -> str:
        """Empty if the symbol may well be in a document that is itself reported as missing or broken."""
        owner = symbol.owner or (GAME if symbol.kind in ("variable", "action") else "")
        if owner and not self._units.is_readable(owner):
            return ""
        if not owner and any(
            part.get("x-defines") == symbol.kind
            for kind in {kind_of(path).name for path in self._units.broken()}
            for part in parts_of(KINDS[kind].schema)
        ):
            return ""
        noun = KINDS[symbol.kind].title.lower() if symbol.kind in KINDS else symbol.kind
        place = f" in {symbol.owner}" if symbol.owner else ""
        near = suggest(symbol.name, _in_order(self._known.get(symbol.kind, _NONE), symbol.owner))
        return f"There is no {noun} “{symbol.name}”{place}.{near}"

    @compared
    def _unshared(self) -> list[Definition]:
        found = (each for each in self.definitions() if each.symbol.kind in (*_UNIQUE, "variable"))
        return sorted(found, key=lambda each: (each.symbol.owner != GAME, each.symbol.owner))

    @derived
    def clashes(self) -> list[Problem]:
        """Rules name these without saying whose it is, so a name must mean one thing."""
        first = {("variable", name): (_IN_YARN, holds) for name, holds in self._units.yarn_holds().items()}
        problems = []
        for symbol, field, holds in self._unshared():
            owner, held = first.setdefault((symbol.kind, symbol.name), (symbol.owner, holds))
            is_taken = symbol.kind in _UNIQUE or owner in (GAME, _IN_YARN)
            if owner != symbol.owner and (is_taken or held != holds):
                different = "" if is_taken else ", which holds something else"
                message = f"{owner} has the {symbol.kind} “{symbol.name}” too{different}. Rename one of them."
                problems.append(self._units.documents[symbol.owner].problem(Finding(field, message)))
        return problems

    @compared
    def _file_fault(self, path: str) -> tuple[str | None, str]:
        return name_fault(name_of(path)), fold(path)

    @derived
    def file_problems(self) -> list[Problem]:
        problems, seen = [], dict[str, str]()
        for path in self._units.documents:
            fault, folded = self._file_fault(path)
            if fault:
                problems.append(Problem(path, 1, "error", fault))
            if (twin := seen.setdefault(folded, path)) != path:
                message = (
                    f"Its name differs from {twin} only by case, so on Windows and macOS they are one file."
                )
                problems.append(Problem(path, 1, "error", message))
        return problems


def _in_order(symbols: frozenset[Symbol], owner: str) -> list[str]:
    return sorted(sorted({each.name for each in symbols if owner in ("", each.owner)}), key=natural)
