"""The values that a use of a rule group gives its parameters."""

from engine.core.data import Record
from workbench.model.edits import Put
from workbench.widgets.basics import caption, push_button, tip
from workbench.widgets.forms.cards import CardList
from workbench.widgets.forms.editor import Binding


class ArgumentList(CardList):
    """One click gives every parameter that is not given yet, at the group's own value."""

    def __init__(self, binding: Binding) -> None:
        super().__init__(binding)
        self._give = push_button("", self._give_all, "playlist-plus", "add")
        self._items.insertWidget(0, self._give)

    def _missing(self) -> list[Record]:
        binding = self.binding
        group = binding.workspace.project.data("group", binding.parent["group"]) or {}
        given = {each["parameter"] for each in binding.value}
        return [each for each in group.get("parameters", ()) if each["name"] not in given]

    def _give_all(self) -> None:
        binding, count = self.binding, len(self.binding.value)
        added = [{"parameter": each["name"], "value": each["start"]} for each in self._missing()]
        edit = Put(binding.path, binding.field, [*binding.value, *added])
        if binding.workspace.edit("Give parameters", [edit]):
            for at in range(count, count + len(added)):
                self.card(at).set_open(True)
            self.reveal((count, "value")).setFocus()

    def refresh(self) -> None:
        super().refresh()
        names = [each["name"] for each in self._missing()]
        self._give.setVisible(bool(names))
        self._give.setText(caption(f"Give {names[0]}" if len(names) == 1 else f"Give all {len(names)}"))
        self._give.setToolTip(tip(f"Still as the group has them: {', '.join(names)}"))
