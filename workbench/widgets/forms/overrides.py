"""What one placed actor does not take from its type."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from PySide6.QtWidgets import QGridLayout

from engine.content.kinds.actor import SCHEMA
from engine.content.kinds.parts import PART
from engine.content.problems import Field
from engine.content.schema import Schema, value_at
from engine.content.sentences import phrase
from engine.core.data import Record
from engine.core.variables import shown
from workbench.model.edits import Delete, Put
from workbench.widgets.basics import push_button, tip
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.editor import Binding
from workbench.widgets.forms.record import RecordEditor, Row

_PARTS = PART["x-variants"]


class OverridesEditor(RecordEditor):
    single = True

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._add = push_button("Override…", self._choose, "plus", "add")
        self._add.setToolTip(tip(binding.schema["description"]))
        self._items.addWidget(self._add)
        self.setFocusProxy(self._add)

    def _overridden(self) -> Iterator[tuple[Field, str, Schema]]:
        """Each override's field, title and schema."""
        for key, value in self.binding.value.items():
            if key == "parts":
                for part, name in ((part, name) for part, fields in value.items() for name in fields):
                    field = _PARTS[part]["properties"][name]
                    yield (
                        (key, part, name),
                        f"{_PARTS[part]['title'].split()[0]} {field['title'].lower()}",
                        field,
                    )
            elif key == "variables":
                start = self.binding.schema["properties"][key]["items"]["properties"]["start"]
                yield from (((key, n, "start"), each["variable"], start) for n, each in enumerate(value))
            else:
                yield (key,), SCHEMA["properties"][key]["title"], SCHEMA["properties"][key]

    def _shape_of(self, binding: Binding) -> tuple[object, ...]:
        return tuple(each[:2] for each in self._overridden())

    def _add_rows(self, grid: QGridLayout, record: Binding, prefix: Field) -> None:
        for field, title, schema in self._overridden():
            binding = record
            for key in field:
                binding = binding.child(key, schema)
            self._rows[field] = Row(
                grid, binding.make_editor(binding), title, partial(self._follow_type, field)
            )

    def _follow_type(self, field: Field) -> None:
        """Take away the override, and whatever is left empty by that."""
        binding, field = self.binding, field[:2] if field[0] == "variables" else field
        while len(field) > 1 and len(value_at(binding.value, field[:-1])) == 1:
            field = field[:-1]
        binding.workspace.edit("Follow the actor's type", [Delete(binding.path, (*binding.field, *field))])

    def _offers(self, actor: Record) -> Iterator[tuple[str, str, Record]]:
        """Each field that follows the type: its title, its value in words, and the overrides with it among them."""
        now = self.binding.value
        starts, parts = now.get("variables", []), now.get("parts", {})
        for each in actor["variables"]:
            if all(start["variable"] != each["name"] for start in starts):
                added = [*starts, {"variable": each["name"], "start": each["start"]}]
                yield f"Variable › {each['name']}", shown(each["start"]), now | {"variables": added}
        own = {
            part["type"]: part for holder in (*actor["states"], actor) for part in reversed(holder["parts"])
        }
        for kind, part in own.items():
            for name, field in _PARTS[kind]["properties"].items():
                if name != "type" and name not in parts.get(kind, {}):
                    changed = parts | {kind: parts.get(kind, {}) | {name: part[name]}}
                    yield (
                        f"{_PARTS[kind]['title']} › {field['title']}",
                        _words(field, part[name]),
                        now | {"parts": changed},
                    )
        for name, field in self.binding.schema["properties"].items():
            if name not in ("parts", "variables", *now):
                yield field["title"], _words(field, actor[name]), now | {name: actor[name]}

    def _choose(self) -> None:
        binding = self.binding
        actor = binding.workspace.project.data("actor", binding.parent["actor"])
        choices = [
            Choice(
                title,
                partial(
                    binding.workspace.edit,
                    f"Override {title.lower()}",
                    [Put(binding.path, binding.field, new)],
                ),
                words,
            )
            for title, words, new in (self._offers(actor) if actor else ())
        ]
        Chooser(self._add, choices, prompt="What should this one do its own way?")


def _words(schema: Schema, value: Any) -> str:
    if isinstance(value, list):
        return f"{len(value)} of them" if value else "none"
    return shown(value) if isinstance(value, bool) else phrase(schema, value)
