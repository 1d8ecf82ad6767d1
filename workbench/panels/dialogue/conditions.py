"""Building a condition from rows: what is asked about, how it is compared, and with what."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.content.yarn.expressions import Expression
from workbench.model.edits import Edit
from workbench.model.yarn.formulas import COMPARISONS, Clause, clauses_of, joined, value_in_words
from workbench.panels.dialogue.fields import ValueField, known_variables, menu, new_variables, picker
from workbench.panels.dialogue.script import Script
from workbench.widgets import theme
from workbench.widgets.basics import column, label, push_button, row, tool_button
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.forms.names import Names

Put = Callable[[Expression, bool, Sequence[Edit]], object]
"""Receives a condition or None, whether it is being typed, and the edits that make what it names."""


def choose_clause(anchor: QWidget, script: Script, take: Callable[[Clause, Sequence[Edit]], object]) -> None:
    known, items = script.vocabulary, Names(script.workspace, "item")

    def about(holds: str, subject: Expression, edits: Sequence[Edit] = ()) -> None:
        take(Clause(subject, ">=" if holds == "number" else "==", known.first_value(holds)), edits)

    def asking(function: str, name: str, icon: str) -> Choice:
        subject = ["call", function, name]
        run = partial(about, known.scope.functions[function][0], subject)
        return Choice(
            value_in_words(subject), run, icon=partial(theme.icon, theme.KIND_ICONS[icon], theme.DIM)
        )

    def new(typed: str) -> list[Choice]:
        having = items.new(lambda name, edits: about("flag", ["call", "has", name], edits), typed)
        return [*new_variables(script, about, typed), *having]

    names = items.all()
    choices = [
        *known_variables(script, lambda subject, _: about(known.type_of(subject), subject)),
        *(asking("has", name, "item") for name in names),
        *(asking("visited", title, "dialogue node") for title in known.titles),
        *(asking("owned", name, "item") for name in names),
        *(asking("visited_count", title, "dialogue node") for title in known.titles),
        Choice("a roll of 1 to 6", partial(about, "number", ["call", "dice", 6]), "by chance"),
    ]
    Chooser(anchor, choices, new, "A variable, item or node, or a new name")


class ConditionBuilder(QWidget):
    def __init__(self, script: Script, condition: Expression, put: Put, optional: bool) -> None:
        """Unless it is `optional`, its last row stays."""
        super().__init__()
        self._script, self._put, self._optional = script, put, optional
        self._joint, self._clauses = clauses_of(condition)
        more = push_button("Another condition", lambda: self.add(more), "plus", "add")
        rows = (self._row(number, each) for number, each in enumerate(self._clauses))
        self.setLayout(column(*rows, row(more, None), gap=0.25))

    def add(self, anchor: QWidget) -> None:
        choose_clause(anchor, self._script, partial(self._set, len(self._clauses)))

    def _row(self, number: int, clause: Clause) -> QWidget:
        script, made = self._script, QWidget()
        joints = {"and": "and", "or": "or"}
        first = menu("And or or", joints, self._joint, self._join) if number else label("if", "heading")
        first.setFixedWidth(theme.em(3.6 if len(self._clauses) > 1 else 0.8))
        subject = picker(
            "What is asked",
            value_in_words(clause.subject),
            lambda anchor: choose_clause(anchor, script, partial(self._set, number)),
        )
        holds = script.vocabulary.type_of(clause.subject) or script.vocabulary.type_of(clause.value)
        value = ValueField(script, holds, clause.value)
        value.typed.connect(lambda given: self._change(number, True, value=given))
        value.picked.connect(lambda given: self._change(number, False, value=given))
        offered = COMPARISONS if holds == "number" else dict(list(COMPARISONS.items())[:2])
        how = menu(
            "Comparison", offered, clause.comparison, lambda key: self._change(number, False, comparison=key)
        )
        remove = tool_button("close", "Remove this condition", partial(self._set, number, None))
        remove.setEnabled(self._optional or len(self._clauses) > 1)
        items = row(first, subject, how, value, remove, gap=0.2)
        items.setStretch(1, 5)
        items.setStretch(3, 3)
        made.setLayout(items)
        return made

    def _change(self, number: int, typing: bool, **parts: Expression) -> None:
        self._clauses[number] = self._clauses[number]._replace(**parts)
        self._put(joined(self._joint, self._clauses), typing, ())

    def _set(self, number: int, clause: Clause | None, edits: Sequence[Edit] = ()) -> None:
        self._clauses[number : number + 1] = [clause] if clause else []
        self._put(joined(self._joint, self._clauses), False, edits)

    def _join(self, joint: str) -> None:
        self._put(joined(joint, self._clauses), False, ())
