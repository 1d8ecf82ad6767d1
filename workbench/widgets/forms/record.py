"""A record as rows of titles and editors, each with its reset arrow and its problems."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from engine.content.problems import Field, Problem
from engine.content.schema import default_of, matters, variant_of
from engine.content.yaml_write import same
from workbench.widgets import theme
from workbench.widgets.basics import column, discard, holder, label, lay_out_now, set_role, tip, tool_button
from workbench.widgets.forms.editor import Binding, Editor
from workbench.widgets.forms.pickers import VariantEditor
from workbench.widgets.forms.typed import FlagEditor, IntegerEditor

_NARROWEST_BESIDE = 16.5  # in ems: in less room, titles go above their fields


@cache
def _reset_width() -> int:
    return tool_button("restore", "", lambda: None).sizeHint().width()


class _Scrubber(QLabel):
    """A number's title. Dragging it changes the number."""

    def __init__(self, title: str, editor: IntegerEditor) -> None:
        super().__init__(title)
        self._editor = editor
        self._from = 0.0, 0
        self.setCursor(Qt.CursorShape.SizeHorCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._from = event.position().x(), self._editor.spin.value()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        x, value = self._from
        self._editor.spin.setValue(value + int((event.position().x() - x) / 2 * (1 + abs(value) // 200)))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._editor.binding.workspace.project.end_merging()


class Row:
    def __init__(
        self, grid: QGridLayout, editor: Editor, title: str, reset: Callable[[], object] | None = None
    ) -> None:
        """With `reset`, the reset arrow is always there, and does that."""
        self.editor = editor
        binding, at = editor.binding, grid.rowCount()
        name = (
            _Scrubber(title, editor)
            if isinstance(editor, IntegerEditor)
            else label(title, "heading" * editor.wide)
        )
        name.setToolTip(tip(binding.schema.get("description", "")))
        editor.setAccessibleName(title)
        if not editor.wide:
            editor.setToolTip(name.toolTip() or tip(title))
            if (field := editor.focusProxy()) and not isinstance(field, Editor | QPushButton):
                field.setAccessibleName(field.accessibleName() or title)
        self._reset: QWidget | None = None  # most rows never show it, nor a problem
        self._problem: QLabel | None = None
        self._run_reset = reset or (lambda: binding.set(default_of(binding.schema)))
        self._always_resets = reset is not None
        plain = not (
            editor.wide or isinstance(editor, VariantEditor) or binding.schema.keys() & {"x-ref", "x-defines"}
        )
        self._resettable = plain and "default" in binding.schema
        self._name, self._grid, self._at = name, grid, at
        if editor.wide:
            name.setContentsMargins(0, theme.em(0.4) if at > 1 else 0, 0, 0)
            grid.addWidget(name, at, 0, 1, 2)
            grid.addWidget(editor, at + 1, 0, 1, 3)
        else:
            self.stack(False)
        if editor.below:
            grid.addWidget(editor.below, grid.rowCount(), 0, 1, 3)
        self._problem_at = grid.rowCount()
        grid.setRowMinimumHeight(self._problem_at, 0)  # which keeps that row for it
        grid.setColumnMinimumWidth(2, _reset_width())

    def stack(self, stacked: bool) -> None:
        """Put the title above the editor, or back beside it."""
        if self.editor.wide:
            return
        grid, at = self._grid, self._at
        for widget in (self._name, self.editor):
            grid.removeWidget(widget)
        if stacked and not isinstance(self.editor, FlagEditor):
            grid.addWidget(self._name, at, 0, 1, 3)
            grid.addWidget(self.editor, at + 1, 0, 1, 2)
        else:
            grid.addWidget(self._name, at + 1, 0)
            grid.addWidget(self.editor, at + 1, 1)

    def _show_reset(self, shown: bool) -> None:
        if shown and not self._reset:
            self._reset = tool_button(
                "restore", f"Reset {self.editor.accessibleName().lower()}", self._run_reset
            )
            self._reset.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._grid.addWidget(self._reset, self._at + (not self.editor.wide), 2)
        if self._reset:
            self._reset.setVisible(shown)

    def _show_problem(self, problem: Problem | None) -> None:
        if problem:
            if not self._problem:
                self._problem = label(wrap=True)
                self._grid.addWidget(self._problem, self._problem_at, 0, 1, 3)
            self._problem.setText(problem.message)
            set_role(self._problem, problem.severity)
        if self._problem:
            self._problem.setVisible(problem is not None)

    def _matters(self) -> bool:
        binding = self.editor.binding
        if "x-owner" in binding.schema:
            return binding.parent["variable"] in binding.workspace.own_variables
        return matters(binding.schema, binding.parent) or bool(self.editor.wide and binding.value)

    def refresh(self) -> None:
        binding = self.editor.binding
        shown = self._always_resets or self._matters() or bool(binding.problems())
        for widget in (self._name, self.editor):
            widget.setVisible(shown)
        self.editor.refresh()
        changed = self._resettable and (binding.mixed or not same(binding.value, default_of(binding.schema)))
        self._show_reset(shown and (changed or self._always_resets))
        nested = self.editor.wide or self.editor.below or isinstance(self.editor, VariantEditor)
        own = [
            p for p in binding.problems() if not nested or p.field[len(binding.field) :] in ((), ("type",))
        ]
        self._show_problem(own[0] if own else None)


class RecordEditor(Editor):
    wide = True

    def __init__(self, binding: Binding, skip: frozenset[str] = frozenset()) -> None:
        super().__init__(binding)
        self._skip = skip
        self._shape: object = None
        self._stacked = False
        self._rows: dict[Field, Row] = {}
        self._body = QWidget()
        self._items = column(self._body)
        self.setLayout(self._items)

    def _shape_of(self, binding: Binding) -> tuple[object, ...]:
        """What decides which rows there are."""
        value = binding.value
        return value.get("type"), value.get("when", {}).get("type")

    def _build(self) -> None:
        discard(self._body)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(theme.em(0.35))
        grid.setVerticalSpacing(theme.em(0.3))
        grid.setColumnMinimumWidth(0, theme.em(5.5))
        grid.setColumnStretch(1, 1)
        self._body, self._rows = holder(grid), {}
        self._items.insertWidget(0, self._body)
        self._add_rows(grid, self.binding, ())
        if self._stacked:
            self._stack()

    def _stack(self) -> None:
        for each in self._rows.values():
            each.stack(self._stacked)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Deep in a rule there is little width left. The slack keeps a scroll bar from flipping it to and fro."""
        if (narrow := self.width() < theme.em(_NARROWEST_BESIDE + 1.5 * self._stacked)) != self._stacked:
            self._stacked = narrow
            self._stack()

    def _add_rows(self, grid: QGridLayout, record: Binding, prefix: Field) -> None:
        for key, schema in variant_of(record.schema, record.value)["properties"].items():
            if schema.get("x-hidden") or (not prefix and key in self._skip):
                continue
            binding = record.child(key, schema)
            if "x-variants" in schema and "x-value" not in schema:  # its own fields follow in the same grid
                binding = replace(binding, fields=binding.fields[:1])
                self._rows[*prefix, key] = Row(grid, VariantEditor(binding), schema["title"])
                self._add_rows(grid, binding, (*prefix, key))
            elif not (editor := binding.make_editor(binding)).single or len(binding.fields) == 1:
                self._rows[*prefix, key] = Row(grid, editor, schema["title"])

    def refresh(self) -> None:
        before, self._shape = self._shape, self._shape_of(self.binding)
        if before != self._shape:
            self._build()
        for each in self._rows.values():
            each.refresh()
        if before != self._shape:
            self._body.show()  # a layout would do this only later
            lay_out_now(self._body)

    def reveal(self, rest: Field) -> QWidget:
        for size in range(len(rest), 0, -1):
            if found := self._rows.get(rest[:size]):
                return found.editor.reveal(rest[size:])
        return self

    def focus_first(self) -> None:
        for each in list(self._rows.values())[:1]:
            each.editor.setFocus()
