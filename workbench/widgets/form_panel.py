"""A document panel that is made of forms, side by side while there is room."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout

from engine.content.problems import Field
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, row, scrolling
from workbench.widgets.forms import Form
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Selection, Workspace

_COLUMN_LINES = 22


class FormPanel(DocumentPanel):
    """Each of `columns` is some fields of the document, which the inspector then leaves out."""

    columns: tuple[tuple[str, ...], ...] = ()

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        fields = frozenset(self.document.kind.schema["properties"])
        self.forms = [Form(workspace, Selection(path, skip=fields - set(names))) for names in self.columns]
        self._row = row(*self.forms, gap=1.2)
        self.setLayout(column(scrolling(holder(column(self.header(), self._row, None, gap=1, margin=1)))))

    def header(self) -> QLayout:
        raise NotImplementedError

    def selection(self) -> Selection:
        return Selection(self.path, skip=frozenset(name for names in self.columns for name in names))

    def resizeEvent(self, event: QResizeEvent) -> None:
        beside = self.width() >= theme.em(_COLUMN_LINES) * len(self.forms)
        self._row.setDirection(
            QBoxLayout.Direction.LeftToRight if beside else QBoxLayout.Direction.TopToBottom
        )
        for number in range(len(self.forms)):
            self._row.setStretch(number, beside)

    def reveal(self, field: Field) -> None:
        for form in self.forms:
            form.reveal(field)
