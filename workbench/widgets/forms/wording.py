"""The editor of text that players read, which one click makes translatable."""

from engine.content.kinds.locale import KIND
from workbench.model import texts
from workbench.model.edits import Edit
from workbench.widgets.basics import tip, tool_button
from workbench.widgets.forms.editor import Binding
from workbench.widgets.forms.typed import ParagraphsEditor
from workbench.widgets.panel_parts import attempt

_MAKE, _OPEN = "Make it translatable", "Edit its translations"


class WordingEditor(ParagraphsEditor):
    """For a template, or for a value that is given outright and could be one."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._is_template = binding.schema.get("x-ref") == "template"
        self._button = tool_button("translate", _MAKE, self._translate)
        if layout := self.layout():
            layout.setSpacing(0)
            layout.addWidget(self._button)

    def _key(self) -> str:
        return texts.sole_key(self.binding.value) if self._is_template else ""

    def refresh(self) -> None:
        super().refresh()
        binding, key = self.binding, self._key()
        offered = not binding.mixed and binding.document.kind is not KIND
        self._button.setVisible(offered and bool(key or texts.has_words(str(binding.value))))
        self._button.setToolTip(tip(_OPEN if key else _MAKE))
        self._button.setAccessibleName(_OPEN if key else _MAKE)
        found = texts.locales(binding.workspace.project).items() if key else ()
        said = (f"{code}: {each.data['messages'].get(key) or '(missing)'}" for code, each in found)
        self.line.setToolTip(tip("\n".join(said) or "Shift+Enter breaks the line."))

    def _translate(self) -> None:
        binding, project = self.binding, self.binding.workspace.project

        def plan() -> list[Edit]:
            keying = texts.Keying(project)
            for field in () if self._key() else binding.fields:
                keying.field(binding.document, field, self._is_template)
            return keying.edits

        key = self._key()
        if attempt(binding.workspace, "Make text translatable", plan) and key:
            binding.workspace.open(next(iter(texts.locales(project).values())).path, ("messages", key))
