"""The inspector: the form of whatever is selected."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from engine.content.problems import Field
from workbench.widgets import theme
from workbench.widgets.basics import column, discard, holder, label, lay_out_now, next_turn, scrolling
from workbench.widgets.forms import Form
from workbench.widgets.forms.form import schema_of
from workbench.widgets.workspace import Selection, Workspace


class Inspector(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.form: Form | None = None
        self._title, self._about = label(role="title", wrap=True), label(role="dim", wrap=True)
        self._items = column(self._title, self._about, None, gap=0.5, margin=0.6)
        self._area = scrolling(holder(self._items))
        self.setLayout(column(self._area))
        self.setMinimumWidth(theme.em(17))
        self._coming: Selection | None = None
        self._then: Callable[[], object] | None = None
        self._soon = next_turn(self, self._catch_up)
        self.show_selection(None)

    def follow(self, selection: Selection | None, then: Callable[[], object] | None = None) -> None:
        """A new form comes a moment later, once the panel has shown what the designer did."""
        self._then = then or (self._then if selection == self._coming else None)
        self._coming = selection
        if selection is None or (self.form and self.form.selection == selection):
            self._catch_up()
        elif not self._soon.isActive():
            self._soon.start()

    def _catch_up(self) -> None:
        then, self._then = self._then, None
        self.show_selection(self._coming)
        if then:
            then()

    def show_selection(self, selection: Selection | None) -> None:
        self._soon.stop()
        schema = schema_of(self.workspace, selection) if selection else None
        if self.form and self.form.selection == selection and self.form.schema is schema:
            return
        if self.form:
            if self.form.schema is not schema:  # like things are compared at the same place
                self._area.verticalScrollBar().setValue(0)
            discard(self.form)
        self.form = None
        self._title.setVisible(schema is not None)
        if selection is None or schema is None:
            several = selection and len(selection.fields) > 1
            self._about.setText(
                "Select things of one kind to edit them together."
                if several
                else "The settings of whatever you select show here."
            )
            self._about.show()
            return
        count = len(selection.fields)
        self._title.setText(schema["title"] + (f" × {count}" if count > 1 else ""))
        self._about.setText(schema["description"])
        self._about.setVisible(bool(schema["description"]))
        self.form = Form(self.workspace, selection)
        self._items.insertWidget(2, self.form)
        self.form.show()
        lay_out_now(self.form)

    def reveal(self, field: Field, focus: bool) -> bool:
        return self.form is not None and self.form.reveal(field, focus)
