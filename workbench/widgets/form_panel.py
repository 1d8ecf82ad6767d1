"""A document panel that is made of forms, side by side while there is room."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout

from engine.content.problems import Field
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, row, scrolling
from workbench.widgets.forms import Form
from workbench.widgets.panel import DocumentPanel
from workbench.widgets.workspace import Selection, Workspace

_COLUMN_LINES = 22
_LEAST_LINES = 16  # with less room for the forms, the header scrolls away too


class FormPanel(DocumentPanel):
    """Each of `columns` is some fields of the document, which the inspector then leaves out."""

    columns: tuple[tuple[str, ...], ...] = ()

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        fields = frozenset(self.document.kind.schema["properties"])
        self.forms = [Form(workspace, Selection(path, skip=fields - set(names))) for names in self.columns]
        self._stacks = [column(form, None, gap=1, margin=0.8) for form in self.forms]
        self._areas = [scrolling(holder(stack)) for stack in self._stacks]
        areas = row(*self._areas, gap=0)
        self._areas[0].setMinimumHeight(theme.em(_LEAST_LINES))
        page = column(column(self.header(), margin=0.8), areas, gap=0, grow=areas)
        self.setLayout(column(scrolling(holder(page))))

    def header(self) -> QLayout:
        raise NotImplementedError

    def selection(self) -> Selection:
        return Selection(self.path, skip=frozenset(name for names in self.columns for name in names))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Each column scrolls by itself. Without the room, they all go under the first."""
        stacked = self.width() < theme.em(_COLUMN_LINES) * len(self.forms)
        for form, stack, area in list(zip(self.forms, self._stacks, self._areas, strict=True))[1:]:
            if area.isHidden() != stacked:
                home = self._stacks[0] if stacked else stack
                home.insertWidget(home.count() - 1, form)
                area.setHidden(stacked)

    def reveal(self, field: Field) -> None:
        for form in self.forms:
            form.reveal(field)
