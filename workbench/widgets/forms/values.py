"""The editor of a value: given outright, taken from a variable, or worked out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from engine.content.problems import Field
from engine.content.schema import reference
from engine.content.sentences import phrase
from engine.content.value_checks import wanted_type
from engine.core.data import Record
from engine.core.variables import EMPTY, HOLDS
from workbench.model.edits import Edit
from workbench.widgets import theme
from workbench.widgets.basics import column, discard, row, tool_button
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.forms.pickers import Picker, ReferenceEditor, variant_choices
from workbench.widgets.forms.record import RecordEditor
from workbench.widgets.forms.typed import FlagEditor, NumberEditor, TextEditor
from workbench.widgets.forms.wording import WordingEditor


def _item_editor(binding: Binding) -> Editor:
    return ReferenceEditor(
        replace(binding, schema=reference(binding.schema["title"], "item", empty="nothing"))
    )


_LITERALS: dict[str, Callable[[Binding], Editor]] = {
    "number": NumberEditor,
    "flag": FlagEditor,
    "text": lambda binding: (WordingEditor if "object" in binding.schema["type"] else TextEditor)(binding),
    "item": _item_editor,
}


def _holds(binding: Binding) -> str:
    return wanted_type(binding.schema, binding.parent, binding.workspace.holds) or "number"


class _Source(Picker):
    """A worked-out value in words. Its list has every other source."""

    def choose(self) -> None:
        choose_source(self.button, self.binding)

    def refresh(self) -> None:
        self.show_value(phrase(self.binding.schema, self.binding.value), theme.icon("variable", theme.DIM))


def choose_source(anchor: QWidget, binding: Binding) -> None:
    holds, old = _holds(binding), binding.value
    variables = Names(binding.workspace, "variable", binding.path, holds=holds)

    def take_variable(name: str, edits: list[Edit]) -> None:
        binding.set({"type": "variable", "variable": name}, first=edits)

    def take_kind(value: Record) -> None:
        """Arithmetic and rounding start from the value that was there."""
        binding.become(value | {"math": {"a": old}, "round": {"of": old}}.get(value["type"], {}))

    plain = binding.schema["default"] if holds == "number" else EMPTY[holds]
    outright = Choice(f"Just {HOLDS[holds]}", partial(binding.set, plain), "Given outright.")
    kinds = [each for each in variant_choices(binding, binding.schema, take_kind) if each.title != "Variable"]
    choices = [outright] * isinstance(old, dict) + variables.known(take_variable) + kinds
    Chooser(anchor, choices, partial(variables.new, take_variable), NEW_PROMPT)


class ValueEditor(Editor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._inner = Editor(binding)
        self._details: RecordEditor | None = None
        self._mode: object = None
        self.source = tool_button(
            "variable", "Take it from a variable, or work it out", lambda: choose_source(self, binding)
        )
        self._items = row(self._inner, self.source, gap=0.1)
        self.setLayout(self._items)
        self.below = self._card = QFrame()
        self._card.setProperty("role", "nest")
        self._card.setFrameShape(QFrame.Shape.StyledPanel)
        self._card_items = column(margin=0.15)
        self._card.setLayout(self._card_items)

    def _rebuild(self, worked_out: bool, detailed: bool) -> None:
        binding = self.binding
        for old in filter(None, (self._inner, self._details)):
            discard(old)
        self._inner = (_Source if worked_out else _LITERALS[_holds(binding)])(binding)
        self._items.insertWidget(0, self._inner, 1)
        self.setFocusProxy(self._inner)
        self.source.setVisible("object" in binding.schema["type"] and not worked_out)
        self._details = None
        if detailed:
            skip = frozenset({"variable"})  # the button above shows it
            self._details = RecordEditor(binding, skip)
            self._card_items.addWidget(self._details)

    def refresh(self) -> None:
        binding, value = self.binding, self.binding.value
        worked_out = isinstance(value, dict)
        detailed = worked_out and not binding.mixed
        if detailed and value["type"] == "variable":
            detailed = value["variable"] in binding.workspace.own_variables
        if (mode := (worked_out, detailed, _holds(binding))) != self._mode:
            self._mode = mode
            self._rebuild(worked_out, detailed)
        self._card.setVisible(detailed and not self.isHidden())
        for editor in filter(None, (self._inner, self._details)):
            editor.refresh()
            editor.show()

    def reveal(self, rest: Field) -> QWidget:
        return self._details.reveal(rest) if self._details and rest not in ((), ("variable",)) else self
