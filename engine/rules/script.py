"""Turning the data of rules into functions, once, when they are first needed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from engine.core.context import Context, Place
from engine.core.data import Record, Value
from engine.core.pack import Pack
from engine.core.variables import as_number, convert, like

NOBODY = -1


class Stage:
    """What rules need to know of a scene's actors, which they meet as numbers. This one has none."""

    work = 0  # what rules have done, counted in simple effects, so that an endless one is soon stopped

    def id_of(self, actor: int) -> int:
        """A name for an actor that lasts from tick to tick, or 0 for nobody."""
        return 0

    def find(self, actor_id: int) -> int:
        """The actor with an id, if it is still there."""
        return NOBODY

    def visit(self, actor: int) -> int:
        """How many times an actor has entered a state."""
        return 0

    def player(self, actor: int, wanted: str) -> int:
        """The number of the player that "own", "1" or "2" means for an actor, or 0 for either."""
        return 0 if wanted == "own" else int(wanted)

    def variable(self, call: "Call[Any]", who: str, name: str) -> Value | None:
        """That of the first of some actors who has it."""
        return None

    def update(self, call: "Call[Any]", who: str, name: str, change: Callable[[Value], Value]) -> None:
        """Change a variable of each of some actors."""

    def settle(self) -> None:
        """Answer what rules have caused."""


S = TypeVar("S", bound=Stage)
_NO_PARAMETERS: dict[str, Value] = {}


@dataclass(slots=True)
class Call(Generic[S]):
    """One firing of a rule, and whom and what it is about."""

    game: Context
    stage: S
    me: int = NOBODY
    other: int = NOBODY
    item: str = ""
    parameters: dict[str, Value] = field(default_factory=lambda: _NO_PARAMETERS)


@dataclass(frozen=True, slots=True)
class Enter:
    """An effect's answer: run another list of effects, then go on."""

    place: Place
    nested: bool = True  # the place is inside the effect, rather than anywhere in the pack
    rounds: int = 1
    others: list[int] | None = None
    item: str | None = None
    parameters: dict[str, Value] | None = None
    again: bool = False  # afterwards, run this same effect again


@dataclass(frozen=True, slots=True)
class Wait:
    """An effect's answer: go on after so many ticks."""

    ticks: int
    again: bool = False


class Stop:
    """An effect's answer: the rule is over."""


Signal: TypeAlias = Enter | Wait | Stop | None
Getter: TypeAlias = Callable[[Call[Any]], Any]
Test: TypeAlias = Callable[[Call[Any]], bool]
Step: TypeAlias = Callable[[Call[Any]], Signal]
T = TypeVar("T")


class Words:
    """How to compile each value, condition and effect. A scene kind starts from the shared ones."""

    def __init__(self, base: "Words | None" = None) -> None:
        self.makers: dict[tuple[str, str], Callable[[Record, Script], Any]] = dict(
            base.makers if base else {}
        )

    def _adder(self, part: str, name: str) -> Callable[[T], T]:
        def add(maker: Any) -> Any:
            self.makers[part, name] = maker
            return maker

        return add

    def value(self, name: str) -> Callable[[T], T]:
        return self._adder("value", name)

    def condition(self, name: str) -> Callable[[T], T]:
        return self._adder("condition", name)

    def effect(self, name: str) -> Callable[[T], T]:
        return self._adder("effect", name)


def data_at(pack: Pack, place: Place) -> Any:
    """Raises LookupError if an edit has taken it away."""
    found: Any = pack.content
    for key in place:
        found = found[key]
    return found


class Script:
    """One pack's rules, in one scene kind's words. A word that the kind lacks is 0, false or nothing."""

    def __init__(self, pack: Pack, words: Words) -> None:
        self.pack = pack
        self._makers: Mapping[tuple[str, str], Callable[[Record, Script], Any]] = words.makers
        self._blocks: dict[Place, list[Step]] = {}
        self._made: dict[int, tuple[object, Any]] = {}

    def _word(self, part: str, clause: Record, otherwise: object) -> Any:
        maker = self._makers.get((part, clause["type"]))
        return maker(clause, self) if maker else lambda call: otherwise

    def _once(self, data: object, make: Callable[[], T]) -> T:
        if id(data) not in self._made:
            self._made[id(data)] = data, make()
        return self._made[id(data)][1]

    def value(self, given: Value | Record) -> Getter:
        if isinstance(given, dict):
            return self._once(given, lambda: self._word("value", given, 0))
        return lambda call: given

    def number(self, given: Value | Record) -> Callable[[Call[Any]], int | float]:
        if not isinstance(given, dict):
            constant = as_number(given)
            return lambda call: constant
        get = self.value(given)
        return lambda call: as_number(get(call))

    def tests(self, conditions: list[Record]) -> list[Test]:
        return self._once(
            conditions, lambda: [self._word("condition", clause, False) for clause in conditions]
        )

    def holds(self, conditions: list[Record], call: Call[Any]) -> bool:
        return not conditions or all(test(call) for test in self.tests(conditions))

    def block(self, place: Place) -> list[Step]:
        if (steps := self._blocks.get(place)) is None:
            steps = self._blocks[place] = [
                self._word("effect", each, None) for each in data_at(self.pack, place)
            ]
        return steps

    def arguments(self, use: Record) -> Callable[[Call[Any]], dict[str, Value]]:
        """The parameters that a use of a rule group gives it."""
        declared = self.pack["group"][use["group"]]["parameters"]
        defaults = {each["name"]: convert(each["start"], each["holds"]) for each in declared}
        given = {each["parameter"]: self.value(each["value"]) for each in use["arguments"]}
        return lambda call: defaults | {name: like(defaults[name], get(call)) for name, get in given.items()}
