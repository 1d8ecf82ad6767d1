"""The story panel: its maps, journal, keepsakes and endings, each on a page."""

from PySide6.QtWidgets import QTabWidget, QWidget

from engine.content.problems import Field
from engine.core.data import Record
from workbench.model.project import Change
from workbench.panels.story.keepsakes import Keepsakes
from workbench.panels.story.overview import Overview
from workbench.panels.story.sharing import Sharing
from workbench.widgets import theme
from workbench.widgets.basics import column, holder, label, row, scrolling
from workbench.widgets.forms import Form
from workbench.widgets.panel import DocumentPanel, EditCommand
from workbench.widgets.workspace import Selection, Workspace

_JOURNAL = "The journal shows each chapter, and each of its entries, once its conditions have held."
_ENDINGS = "An ending comes when its conditions hold, or by the effect “Finish the scene” with its outcome."


class StoryPanel(DocumentPanel):
    own_fields = frozenset({"chapters", "keepsakes", "endings", "shared"})

    def __init__(self, workspace: Workspace, path: str) -> None:
        super().__init__(workspace, path)
        fields = frozenset(self.document.kind.schema["properties"])
        self._forms = {
            name: Form(workspace, Selection(path, skip=fields - {name}))
            for name in ("chapters", "keepsakes", "endings")
        }
        self.overview, self.keepsakes = Overview(self), Keepsakes(self, self._forms["keepsakes"])
        self.sharing, self.pages = Sharing(self), QTabWidget()
        for page, icon, title in (
            (self.overview, "map-outline", "Maps"),
            (self._page("chapters", _JOURNAL), "book-open-variant", "Journal"),
            (self.keepsakes, "treasure-chest", "Keepsakes"),
            (self._page("endings", _ENDINGS), "flag-checkered", "Endings"),
            (self.sharing, "account-multiple-outline", "Shared"),
        ):
            self.pages.addTab(page, theme.icon(icon, theme.DIM), title)
        self.pages.currentChanged.connect(self.selection_changed)
        self.setLayout(column(self.pages))
        self.setFocusProxy(self.overview.view)

    def _page(self, field: str, about: str) -> QWidget:
        content = holder(column(label(about, "dim", wrap=True), self._forms[field], None, margin=0.8))
        content.setMaximumWidth(theme.em(48))
        page = row(content, None)
        page.setStretch(0, 100)
        return scrolling(holder(page))

    def refresh(self, change: Change) -> None:
        self.overview.follow(change)
        self.keepsakes.refresh()
        self.sharing.refresh()

    def selection(self) -> Selection:
        page = self.pages.currentWidget()
        return (page.selection() if isinstance(page, Overview | Keepsakes) else None) or super().selection()

    def scene(self) -> str:
        return self.overview.scene() if self.overview.isVisible() else ""

    def reveal(self, field: Field) -> None:
        self.overview.view.choose([])
        self.keepsakes.list.setCurrentRow(-1)
        if field[:1] == ("shared",):
            self.pages.setCurrentWidget(self.sharing)
        elif field and (form := self._forms.get(str(field[0]))):
            pages = (self.pages.widget(number) for number in range(self.pages.count()))
            self.pages.setCurrentWidget(next(page for page in pages if page.isAncestorOf(form)))
            form.reveal(field)

    def perform(self, command: EditCommand) -> None:
        if command == "delete" and isinstance(page := self.pages.currentWidget(), Overview | Keepsakes):
            page.delete()

    def view_state(self) -> Record:
        return self.overview.view.view_state() | {
            "page": self.pages.currentIndex(),
            "places": self.overview.places,
        }

    def restore_view(self, state: Record) -> None:
        self.overview.view.restore_view(state)
        self.overview.places = {name: (x, y) for name, (x, y) in state.get("places", {}).items()}
        self.pages.setCurrentIndex(state.get("page", 0))
