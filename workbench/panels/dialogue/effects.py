"""The form of a command, built from its effect's schema by the editors that every other form uses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.content.document import Document
from engine.content.problems import Problem
from engine.content.vocabulary.fields import EFFECT
from engine.content.yarn.expressions import Expression
from engine.core.data import Record
from workbench.model.edits import Edit
from workbench.model.yarn import commands
from workbench.model.yarn.commands import EFFECTS
from workbench.panels.dialogue.fields import ValueField
from workbench.panels.dialogue.script import Script
from workbench.widgets.basics import column, label, row
from workbench.widgets.chooser import Chooser
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.form import make_editor
from workbench.widgets.forms.pickers import Picker
from workbench.widgets.forms.record import RecordEditor
from workbench.widgets.forms.typed import TextEditor


@dataclass(frozen=True)
class _EffectBinding(Binding):
    """Its document is a stand-in that holds the effect, and a change rewrites the command."""

    form: "EffectForm"

    @property
    def document(self) -> Document:
        return replace(self.workspace.project.documents[self.path], data={"do": [self.form.effect]})

    def set(self, value: Any, *, merge: bool = False, first: Sequence[Edit] = ()) -> bool:
        self.form.change({str(self.field[-1]): value}, first)
        return True

    def problems(self) -> list[Problem]:
        return []  # the card shows them


class _Value(Editor):
    def __init__(self, binding: _EffectBinding) -> None:
        super().__init__(binding)
        holds = binding.schema["x-value"] if binding.schema["x-value"] in ("flag", "text") else "number"
        self._field = ValueField(binding.form.script, holds, binding.value, binding.schema["title"])
        self._field.typed.connect(binding.set)
        self._field.picked.connect(binding.set)
        self.setLayout(row(self._field))
        self.setFocusProxy(self._field)

    def refresh(self) -> None:
        if self._field.value != self.binding.value:
            self._field.show_value(self.binding.value)


class _Expression(Picker):
    """Of the character that the effect is about."""

    def __init__(self, binding: _EffectBinding) -> None:
        super().__init__(binding)
        self._script = binding.form.script

    def choose(self) -> None:
        known, name = self._script.vocabulary, self.binding.parent["character"]
        speaker = next((key for key, each in known.characters.items() if each[0] == name), "")
        Chooser(
            self.button, [self.option(each or "As it is", each) for each in ("", *known.expressions(speaker))]
        )

    def refresh(self) -> None:
        self.show_value(self.binding.value or "As it is")


def _editor(binding: Binding) -> Editor:
    assert isinstance(binding, _EffectBinding)
    if "x-value" in binding.schema:
        return _Value(binding)
    if binding.field[-1] == "expression" and "character" in binding.parent:
        return _Expression(binding)
    return TextEditor(binding) if binding.schema.get("x-editor") == "tile" else make_editor(binding)


class EffectForm(QWidget):
    def __init__(self, script: Script, effect: Record, put: Callable[[str, Sequence[Edit]], object]) -> None:
        """`put` receives what goes between the command's brackets."""
        super().__init__()
        self.script, self.effect, self._put = script, effect, put
        word = EFFECTS[effect["type"]]
        lists = frozenset(name for name, each in word["properties"].items() if each["type"] == "array")
        binding = _EffectBinding(script.workspace, script.path, (("do", 0),), EFFECT, _editor, self)
        self._record = RecordEditor(binding, lists | {"type"})
        self._group = effect.get("group")
        self.setLayout(column(self._record, *map(self._argument, self._parameters())))
        self._record.refresh()

    def _parameters(self) -> list[Record]:
        return (self.script.project.data("group", self._group or "") or {}).get("parameters", [])

    def _argument(self, parameter: Record) -> QWidget:
        name, made = parameter["name"], QWidget()
        given = {each["parameter"]: each["value"] for each in self.effect["arguments"]}
        field = ValueField(self.script, parameter["holds"], given.get(name, parameter["start"]), name)
        for signal in (field.typed, field.picked):
            signal.connect(partial(self._give, name))
        made.setLayout(row(label(name), field, grow=field))
        return made

    def _give(self, name: str, value: Expression) -> None:
        others = [each for each in self.effect["arguments"] if each["parameter"] != name]
        self.change({"arguments": [*others, {"parameter": name, "value": value}]})

    @property
    def is_outdated(self) -> bool:
        """Whether it shows the parameters of another group."""
        return self._group != self.effect.get("group")

    def change(self, fields: Record, first: Sequence[Edit] = ()) -> None:
        self.effect = self.effect | fields
        if self.is_outdated:
            self.effect["arguments"] = []
        self._put(commands.command_for(self.effect), first)
        self._record.refresh()
