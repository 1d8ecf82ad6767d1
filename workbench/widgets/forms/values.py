"""The editor of a value that is either given outright or taken from a variable."""

from dataclasses import replace

from engine.content.value_checks import wanted_type
from workbench.widgets.basics import discard, row, tool_button
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.pickers import ReferenceEditor, choose_name
from workbench.widgets.forms.typed import FlagEditor, NumberEditor, TextEditor

_LITERALS: dict[str, type[Editor]] = {"number": NumberEditor, "flag": FlagEditor, "text": TextEditor}


class ValueEditor(Editor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._inner = Editor(binding)
        self._mode: tuple[bool, str] | None = None
        self._switch = tool_button("variable", "Take it from a variable", self._toggle)
        self._switch.setCheckable(True)
        self._items = row(self._inner, self._switch, gap=0.1)
        self.setLayout(self._items)
        self._switch.setVisible("object" in binding.schema["type"])

    def _holds(self) -> str:
        binding = self.binding
        return (
            wanted_type(binding.schema, binding.parent, binding.workspace.project.builder.holds()) or "number"
        )

    def _toggle(self) -> None:
        binding = self.binding
        self._switch.setChecked(isinstance(binding.value, dict))
        if isinstance(binding.value, dict):
            binding.set(binding.schema["default"])
        else:
            take = lambda name, creation: binding.set({"variable": name}, first=creation)  # noqa: E731
            choose_name(self, binding.workspace, "variable", take, holds=self._holds())

    def refresh(self) -> None:
        binding = self.binding
        from_variable, holds = mode = isinstance(binding.value, dict), self._holds()
        if mode != self._mode:
            self._mode = mode
            discard(self._inner)
            if from_variable:
                first = replace(binding, fields=binding.fields[:1]) if binding.mixed else binding
                self._inner = ReferenceEditor(
                    first.child("variable", binding.schema["properties"]["variable"] | {"x-holds": holds})
                )
            else:
                self._inner = _LITERALS[holds](binding)
            self._items.insertWidget(0, self._inner, 1)
            self.setFocusProxy(self._inner)
            self._switch.setChecked(from_variable)
        self._inner.refresh()
