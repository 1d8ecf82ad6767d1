"""Adding a language, and choosing the one that previews and the running game show."""

from functools import partial

from babel import Locale, localedata
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton, QWidget

from engine.content.kinds.locale import KIND, known
from engine.text.messages import default_language, languages
from engine.text.pseudo import PSEUDO
from workbench.model import texts
from workbench.widgets import theme
from workbench.widgets.basics import caption, tip
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.panel_parts import attempt
from workbench.widgets.workspace import Workspace


def add_language(anchor: QWidget, workspace: Workspace, show: bool = False) -> None:
    """Offers every language that CLDR knows, and takes any code with a region, such as pt-BR."""
    project = workspace.project

    def add(code: str) -> None:
        added = attempt(workspace, f"Add the language “{code}”", lambda: texts.adding_language(project, code))
        if added and show:
            workspace.open(KIND.path(code))

    def regional(typed: str) -> list[Choice]:
        language = known(typed) if "-" in typed else None
        return [Choice(language.english_name or typed, partial(add, typed), typed)] if language else []

    codes = set(localedata.locale_identifiers()) - set(project.builder.names("locale"))
    names = sorted((name, code) for code, name in Locale("en").languages.items() if code in codes)
    choices = [Choice(name, partial(add, code.replace("_", "-")), code) for name, code in names]
    Chooser(anchor, choices, regional, "A language, or a code such as pt-BR", centered=show)


class LanguageButton(QToolButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.setIcon(theme.icon("earth"))
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName("Language shown")
        self.setToolTip(tip("The language that previews and the running game show"))
        self.clicked.connect(self._choose)
        workspace.language_changed.connect(self._refresh)
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        workspace = self._workspace
        chosen = workspace.language or workspace.project.game.get("language")
        self.setText(caption(chosen or ""))

    def _choose(self) -> None:
        workspace, pack = self._workspace, self._workspace.project.builder.text_pack()
        shown = workspace.language or default_language(pack)
        offered = [(code, name, code) for code, name in languages(pack).items()]
        offered += [(PSEUDO, "Pseudo-locale", "Longer and accented. Plain text has no key.")] * bool(offered)
        choices = [
            Choice(name, partial(workspace.set_language, code), detail, current=code == shown)
            for code, name, detail in offered
        ]
        more = Choice("Add a language…", partial(add_language, self, workspace, True))
        Chooser(self, [*choices, more], prompt="Language")
