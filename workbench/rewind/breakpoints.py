"""What pauses play: a rule that fires, a condition that comes true, or a variable."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from engine.content.kinds import kind_of, name_of
from engine.content.problems import Field
from engine.content.schema import value_at
from engine.content.sentences import sentence
from engine.content.vocabulary import RULE
from engine.content.vocabulary.fields import CONDITION
from engine.core.data import GameError, Record, Value
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.trace import Cause
from engine.core.variables import COMPARE, shown
from engine.rules.script import NOBODY
from engine.scenes.arcade.scene import ArcadeScene
from workbench.model.project import Change, Project
from workbench.rewind.origins import Origin, origins

COMPARISONS = {"==": "is", "!=": "is not", "<": "is below", ">": "is above"}


class OnVariable(NamedTuple):
    name: str
    compare: str = ""  # one of COMPARISONS, or empty for any change
    value: Value = 0

    def __str__(self) -> str:
        how = f"{COMPARISONS[self.compare]} {shown(self.value) or 'empty'}" if self.compare else "changes"
        return f"“{self.name}” {how}"

    def holds(self, now: Value) -> bool:
        return isinstance(now, str) == isinstance(self.value, str) and COMPARE[self.compare](now, self.value)


Breakpoint = Origin | OnVariable


class Breakpoints:
    """They last while the project is open, and follow a rule or condition that is moved."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._set: dict[Breakpoint, list[Record]] = {}  # with a rule or condition as it was last seen
        self._origins: dict[Cause, list[Origin]] = {}
        self._pack: Pack | None = None

    def __iter__(self) -> Iterator[Breakpoint]:
        return iter(self._set)

    def __len__(self) -> int:
        return len(self._set)

    def __contains__(self, point: Breakpoint) -> bool:
        return point in self._set

    def toggle(self, point: Breakpoint) -> None:
        if self._set.pop(point, None) is None:
            self._set[point] = [self._data(point)] if isinstance(point, Origin) else []

    def describe(self, point: Breakpoint) -> str:
        """It follows “Pause when”."""
        if isinstance(point, OnVariable):
            return str(point)
        (data,), owner = self._set[point], name_of(point.path)
        if "when" not in data:
            return f"{sentence(CONDITION, data)}, in “{owner}”"
        return f"the rule “{data['name'] or sentence(RULE, data)}” of “{owner}” fires"

    def _data(self, point: Origin) -> Any:
        try:
            return value_at(self._project.documents[point.path].data, point.field)
        except (LookupError, TypeError):
            return None

    def follow(self, change: Change) -> bool:
        """Whether any has moved or gone."""
        before, self._set, self._origins = self._set, {}, {}
        for point, seen in before.items():
            if isinstance(point, OnVariable):
                if any(each["name"] == point.name for each in self._project.game.get("variables", ())):
                    self._set[point] = seen
            elif now := self._whereabouts(point, seen[0], change):
                self._set[now] = seen if seen[0] is self._data(now) else [self._data(now)]
        return before.keys() != self._set.keys()

    def _whereabouts(self, point: Origin, seen: Record, change: Change) -> Origin | None:
        if not (document := self._project.documents.get(point.path)):
            return None
        data, size = self._data(point), len(point.field)
        fields = [getattr(each, "field", ()) for each in change.edits if each.document == point.path]
        inside = any(each[:size] == point.field and each[size:] for each in fields)
        if data is seen or (inside and isinstance(data, dict)):
            return point
        alike = list(_fields_of(seen, document.data, ()))
        found = point.field if point.field in alike else next((f for f in alike if len(f) == size), None)
        return Origin(point.path, found) if found else None

    def watch(self, game: Game) -> Callable[[], str]:
        """Call it before a tick, and what it gives after. That says which breakpoint was met, if any."""
        before = {point: self._reading(point, game) for point in self._set}

        def met() -> str:
            for point, was in before.items():
                if self._is_met(point, was, game):
                    return self.describe(point)
            return ""

        return met

    def _is_met(self, point: Breakpoint, was: object, game: Game) -> bool:
        if isinstance(point, Origin) and "when" in self._set[point][0]:
            return point in self._fired(game)
        now = self._reading(point, game)
        return now != was if isinstance(point, OnVariable) and not point.compare else bool(now and not was)

    def _fired(self, game: Game) -> Iterator[Origin]:
        assert game.context.trace
        if self._pack is not game.pack:
            self._pack, self._origins = game.pack, {}
        for cause in map(Cause._make, game.context.trace.begun.items()):
            if cause.place[-1] == "do":
                if cause not in self._origins:
                    self._origins[cause] = origins(self._project, game.pack, cause)
                yield from self._origins[cause]

    def _reading(self, point: Breakpoint, game: Game) -> object:
        if isinstance(point, OnVariable):
            now = game.variables.get(point.name)
            return point.holds(now) if point.compare and now is not None else now
        if "when" in (conditions := self._set[point])[0]:
            return None
        runner, random = game.scene.runner, game.context.random
        try:
            return any(runner.script.holds(conditions, runner.call(me)) for me in self._owners(point, game))
        except (GameError, LookupError, ValueError):  # it is half edited, or is of another scene
            return False
        finally:
            game.context.random = random

    def _owners(self, point: Origin, game: Game) -> list[int]:
        """Those of whom a condition is asked. One in a scene's own document counts only in that scene."""
        kind, name = kind_of(point.path).name, name_of(point.path)
        world = game.scene.world if isinstance(game.scene, ArcadeScene) else None
        if kind == "actor":
            return world.crowd.living(f"actor:{name}").tolist() if world else []
        if kind == "map" and world:
            if name != world.name:
                return []
            if point.field[0] == "layers":
                placed, rows = self._data(Origin(point.path, point.field[:4])), world.crowd.living("anyone")
                return rows[world.actors.placement[rows] == placed["id"]].tolist()
        return [NOBODY]


def _fields_of(wanted: Record, data: object, field: Field) -> Iterator[Field]:
    if isinstance(data, dict) and data.keys() == wanted.keys() and data == wanted:
        yield field
    elif isinstance(data, dict | list):
        for key, each in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _fields_of(wanted, each, (*field, key))
