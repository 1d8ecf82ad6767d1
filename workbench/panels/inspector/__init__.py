"""The inspector: the form of whatever is selected."""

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
        self._soon = next_turn(self, lambda: self.show_selection(self._coming))
        self.show_selection(None)

    def follow(self, selection: Selection | None) -> None:
        """The form of another document comes a moment after its panel, so that the two are not built at once."""
        if selection and not (self.form and self.form.selection.document == selection.document):
            self._coming = selection
            self._soon.start()
        else:
            self.show_selection(selection)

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
        if self._soon.isActive():
            self.show_selection(self._coming)
        return self.form is not None and self.form.reveal(field, focus)
