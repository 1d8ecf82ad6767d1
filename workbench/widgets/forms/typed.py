"""Editors for what is typed or ticked."""

import re
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QLineEdit

from engine.core.variables import convert, shown
from workbench.model import symbols
from workbench.model.edits import EditError
from workbench.widgets import theme
from workbench.widgets.basics import SpinBox, row
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.wrapping_field import WrappingField

MIXED = "(several)"


def to_line(text: str) -> str:
    """Text as it is typed in a one-line field."""
    return text.replace("\\n", "\\\\n").replace("\n", "\\n")


def from_line(text: str) -> str:
    return re.sub(r"\\(\\?)n", lambda match: "\\n" if match[1] else "\n", text)


class FlagEditor(Editor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._box = QCheckBox()
        self._box.clicked.connect(lambda: binding.set(binding.mixed or not self._ticked()))
        self.setLayout(row(self._box))
        self.setFocusProxy(self._box)

    def _ticked(self) -> bool:
        return self.binding.value in (True, "true", "yes", "on")

    def refresh(self) -> None:
        state = Qt.CheckState.Checked if self._ticked() else Qt.CheckState.Unchecked
        self._box.setCheckState(Qt.CheckState.PartiallyChecked if self.binding.mixed else state)


class IntegerEditor(Editor):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        schema = binding.schema
        self.spin = SpinBox(schema["minimum"], schema["maximum"], unit=schema.get("x-unit", ""))
        self.spin.setMinimumWidth(theme.em(4))
        self.spin.valueChanged.connect(lambda value: binding.set(value, merge=True))
        self.setLayout(row(self.spin))
        self.typed_in(self.spin)

    def refresh(self) -> None:
        with QSignalBlocker(self.spin):
            if self.spin.value() != self.binding.value:
                self.spin.setValue(self.binding.value)
            if (prefix := "≠ " if self.binding.mixed else "") != self.spin.prefix():
                self.spin.setPrefix(prefix)


class VectorEditor(Editor):
    """A fixed count of whole numbers, side by side."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        item = binding.schema["items"]
        self.spins = [SpinBox(item["minimum"], item["maximum"]) for _ in binding.schema["default"]]
        for spin in self.spins:
            spin.setMinimumWidth(theme.em(3))
            spin.valueChanged.connect(lambda: binding.set([each.value() for each in self.spins], merge=True))
        self.setLayout(row(*self.spins))
        for spin in reversed(self.spins):
            self.typed_in(spin)

    def refresh(self) -> None:
        for spin, value in zip(self.spins, self.binding.value, strict=True):
            with QSignalBlocker(spin):
                if spin.value() != value:
                    spin.setValue(value)


class TextEditor(Editor):
    """Each keystroke that makes sense is an edit. A line break is typed as \\n."""

    field_type: type[QLineEdit | WrappingField] = QLineEdit

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self.line = self.field_type()
        self.line.setMinimumWidth(theme.em(4))
        self.line.textEdited.connect(self.typed)
        self.line.editingFinished.connect(self.finished)
        self._value: Any = None
        self.setLayout(row(self.line))
        self.typed_in(self.line)

    def to_text(self, value: Any) -> str:
        return to_line(str(value))

    def from_text(self, text: str) -> Any:
        """Raises ValueError for text that is not a value yet."""
        return from_line(text)

    def typed(self, text: str) -> None:
        try:
            self._value = self.from_text(text)
        except ValueError:
            return
        self.binding.set(self._value, merge=True)

    def finished(self) -> None:
        if self.line.isModified() and self.line.text() != (text := self.to_text(self._value)):
            self.line.setText(text)

    def refresh(self) -> None:
        mixed = self.binding.mixed
        self.line.setPlaceholderText(MIXED if mixed else "")
        if mixed or self._value != self.binding.value:
            self._value = None if mixed else self.binding.value
            self.line.setText("" if mixed else self.to_text(self._value))
            if isinstance(self.line, QLineEdit):
                self.line.setCursorPosition(0)


class ParagraphsEditor(TextEditor):
    field_type = WrappingField

    def to_text(self, value: Any) -> str:
        return "\n".join(map(to_line, str(value).split("\n")))


class NumberEditor(TextEditor):
    def to_text(self, value: Any) -> str:
        return f"{shown(value)} {self.binding.schema.get('x-unit', '')}".strip()

    def from_text(self, text: str) -> Any:
        return convert(text.strip().removesuffix(self.binding.schema.get("x-unit", "")).strip(), "number")


class WordsEditor(TextEditor):
    """A list of words or numbers, with commas between them."""

    def to_text(self, value: Any) -> str:
        return ", ".join(map(str, value))

    def from_text(self, text: str) -> Any:
        if self.binding.schema["items"]["type"] == "integer":
            if not (numbers := [int(word) for word in text.replace(",", " ").split()]):
                raise ValueError
            return numbers
        return list(dict.fromkeys(word.strip() for word in text.split(",") if word.strip()))


class SymbolEditor(TextEditor):
    """A name that others refer to. They all follow when the typing is done."""

    def typed(self, text: str) -> None:
        pass

    def finished(self) -> None:
        binding, name = self.binding, self.line.text().strip()
        if not self.line.isModified() or not self.isVisible():
            return
        self.line.setModified(False)
        try:
            for field in binding.fields:
                symbols.rename_symbol(binding.workspace.project, binding.path, field, name)
        except EditError as error:
            binding.workspace.refused.emit(str(error))
        self._value = None
        self.refresh()
