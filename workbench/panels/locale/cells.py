"""What each cell shows: a row for each key and for each form of a plural, and a column for each language."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QStandardItemModel

from engine.content.document import Document
from engine.content.kinds.locale import FORMS, KEY
from engine.content.locale_checks import is_missing, mismatch, unused_keys
from engine.content.names import natural
from engine.core.pack import Pack
from engine.shell.words import STRINGS
from engine.text.plurals import form_for
from workbench.model import texts
from workbench.model.project import Project
from workbench.widgets import theme
from workbench.widgets.basics import tip
from workbench.widgets.chooser import Index

VIEWS = {"all": "All keys", "missing": "Missing", "unused": "Unused", "mismatched": "Placeholders differ"}
_ROLE = Qt.ItemDataRole
_EXAMPLES = 4


class Row(NamedTuple):
    key: str
    form: str = ""  # of a plural; the key's own row holds the wording for all other numbers


def _forms(pack: Pack, code: str) -> list[str]:
    return [form for form, _ in pack["locale"][code]["rules"]]


class Cells(QStandardItemModel):
    """It stores no items, and reads the project. Column 0 has the keys."""

    def __init__(self, project: Project, parent: QObject) -> None:
        super().__init__(parent)
        self._project = project
        self._pack = project.builder.text_pack()
        self.rows: list[Row] = []
        self.locales: list[Document] = []
        self.keys: dict[str, set[str]] = {view: set() for view in VIEWS}
        self.plural: set[str] = set()

    def read(self, view: str, wanted: str, pinned: str) -> None:
        """The row of the `pinned` key stays whatever the filter says, so that none vanishes in mid-edit."""
        project, pack = self._project, self._project.builder.text_pack()
        locales, self._uses = (
            texts.locales(project),
            Counter(u.symbol.name for _, u in project.builder.uses(KEY)),
        )
        every = texts.keys(project) | self._uses.keys()
        self.plural = {key for each in locales.values() for key in each.data["plurals"]}
        self.keys = {
            "all": every,
            "missing": {key for key in every if any(is_missing(pack, code, key) for code in locales)},
            "unused": unused_keys(pack, every, set(self._uses)),
            "mismatched": {key for key in every if any(mismatch(pack, code, key) for code in locales)},
        }

        def matches(key: str) -> bool:
            said = (each.data["messages"].get(key, "") for each in locales.values())
            return any(wanted.casefold() in text.casefold() for text in (key, *said))

        forms = [form for form in FORMS if any(form in _forms(pack, code) for code in locales)]
        shown = sorted(
            {*filter(matches, self.keys[view]), *(every & {pinned})}, key=lambda k: (natural(k), k)
        )
        rows = [Row(key, form) for key in shown for form in ("", *forms * (key in self.plural))]
        self.setRowCount(min(len(rows), self.rowCount()))
        self.setColumnCount(min(len(locales) + 1, self.columnCount()))
        self._pack, self.rows, self.locales = pack, rows, list(locales.values())
        self.setRowCount(len(rows))
        self.setColumnCount(len(locales) + 1)

    def place(self, row: int, column: int) -> list[str]:
        """A key, a plural form, and a language or else nothing."""
        return [*self.rows[row], self.locales[column - 1].name * (column > 0)]

    def applies(self, row: int, column: int) -> bool:
        """Whether there is anything to type in a cell."""
        form = self.rows[row].form
        return not form or (column > 0 and form in _forms(self._pack, self.locales[column - 1].name))

    def text(self, row: int, column: int) -> str:
        key, form = self.rows[row]
        if not column:
            return key
        data = self.locales[column - 1].data
        return data["plurals"].get(key, {}).get(form, "") if form else data["messages"].get(key, "")

    def fault(self, row: int, column: int) -> str:
        key, form = self.rows[row]
        if form:
            return ""
        if not column:
            return "Nothing shows this key." * (key in self.keys["unused"])
        if not is_missing(self._pack, self.locales[column - 1].name, key):
            return mismatch(self._pack, self.locales[column - 1].name, key)
        instead = "the default language" if self.text(row, 1) or key in STRINGS else "the key"
        return f"Missing, so the game shows {instead}."

    def about(self, row: int, column: int) -> str:
        key, form = self.rows[row]
        if not column:
            count = self._uses[key]
            return f"Shown in {count} place{'s' * (count != 1)}." if count else "Shown by the game itself."
        if key not in self.plural:
            return self.text(row, column)
        rules = self._pack["locale"][self.locales[column - 1].name]["rules"]
        numbers = [str(n) for n in (*range(200), 1_000_000) if form_for(rules, n) == (form or "other")]
        if not self.applies(row, column):
            return "This language has no such form."
        return f"For {', '.join(numbers[:_EXAMPLES]) or 'fractions'}{'…' if numbers[_EXAMPLES:] else '.'}"

    def flags(self, index: Index) -> Qt.ItemFlag:
        usual = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        editable = index.isValid() and self.applies(index.row(), index.column())
        return usual | Qt.ItemFlag.ItemIsEditable if editable else usual

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> object:
        row, column = index.row(), index.column()
        (key, form), text = self.rows[row], self.text(row, column)
        match role:
            case _ROLE.DisplayRole if not column:
                return f"      ↳ {form}" if form else key + "  (unused)" * (key in self.keys["unused"])
            case _ROLE.DisplayRole if not text:
                usual = "as above" if form else STRINGS.get(key, "")
                return ("missing" if self.fault(row, column) else usual) if self.applies(row, column) else "—"
            case _ROLE.DisplayRole:
                return text.replace("\n", " ↵ ")
            case _ROLE.ForegroundRole if not text:
                return QColor(theme.WARNING if self.fault(row, column) else theme.DISABLED)
            case _ROLE.ForegroundRole if not column:
                return QColor(theme.DIM)
            case _ROLE.ToolTipRole:
                return tip(self.fault(row, column) or self.about(row, column))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> object:
        if role != _ROLE.DisplayRole or orientation == Qt.Orientation.Vertical:
            return None
        if not section:
            return "Key"
        locale, total = self._pack["locale"][self.locales[section - 1].name], len(self.keys["all"])
        state = "default" if section == 1 else f"{100 * len(locale['messages']) // max(total, 1)}%"
        return f"{locale['name']}  ·  {state}"
