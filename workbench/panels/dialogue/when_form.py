"""The `when:` headers of the current node, by which one of several versions of it is picked."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from engine.content.yarn.expressions import Expression
from engine.content.yarn.nodes import When
from workbench.model.edits import Edit
from workbench.model.yarn import versions
from workbench.panels.dialogue import fields
from workbench.panels.dialogue.conditions import ConditionBuilder, choose_clause
from workbench.panels.dialogue.script import Script
from workbench.widgets.basics import column, discard, holder, label, push_button, row, tool_button

_TIMES = {"always": "any number of times", "once": "only once"}


class WhenForm(QWidget):
    """It is hidden for a node that has no such header."""

    def __init__(self, script: Script) -> None:
        super().__init__()
        self._script, self._typing = script, False
        self._seen: object = None
        self._content: QWidget | None = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def follow(self) -> None:
        layout, number = self._script.layout, self._script.node
        headers = [] if number is None else layout.nodes[number].when
        twins = versions.of(layout, number) if number is not None and headers else []
        seen, self._seen = self._seen, (number, headers, twins)
        self.setVisible(bool(headers))
        if seen == self._seen or self._typing:
            return
        if self._content:
            discard(self._content)
        self._content = None
        if number is not None and headers:
            title = f"Version {twins.index(number) + 1} of {len(twins)} plays"
            spare = len(headers) > 1 or len(twins) == 1
            parts = (self._part(n, each, "And" if n else title, spare) for n, each in enumerate(headers))
            self._content = holder(column(*parts, gap=0.3, margin=0.4))
            self._column.addWidget(self._content)

    def _part(self, index: int, when: When, title: str, spare: bool) -> QWidget:
        script, put = self._script, partial(self._put, index, when.once)

        def set_times(times: str) -> None:
            self._put(index, times == "once", self._header(index)[1].condition)

        def ask() -> None:
            choose_clause(only_if, script, lambda clause, edits: put(clause.expression(), False, edits))

        times = fields.menu("How often", _TIMES, "once" if when.once else "always", set_times)
        only_if = push_button("Only if…", ask, "plus", "add")
        remove = tool_button("close", "Remove this limit", partial(self._remove, index))
        remove.setEnabled(spare)
        made = holder(lines := column(row(label(title, "heading"), times, only_if, None, remove), gap=0.25))
        if when.condition is not None:
            only_if.hide()
            lines.addWidget(ConditionBuilder(script, when.condition, put, True))
        return made

    def _header(self, index: int) -> tuple[int, When]:
        """With its row in the file."""
        layout, number = self._script.layout, self._script.node or 0
        when = layout.nodes[number].when[index]
        return layout.tops[number] + when.row, when

    def _put(
        self, index: int, once: bool, condition: Expression, typing: bool = False, first: Sequence[Edit] = ()
    ) -> None:
        script, (at, _) = self._script, self._header(index)
        lines, self._typing = versions.limited(script.lines, at, once, condition), typing
        script.edit("Change when a node plays", lines, (script.path, at) if typing else None, first)
        self._typing = False

    def _remove(self, index: int) -> None:
        lines, (at, _) = self._script.lines, self._header(index)
        self._script.edit("Change when a node plays", [*lines[:at], *lines[at + 1 :]])
