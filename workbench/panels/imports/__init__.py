"""The panel of the import record: the outside files that the project follows."""

from PySide6.QtWidgets import QLayout

from workbench.widgets.basics import column, label
from workbench.widgets.form_panel import FormPanel

_ABOUT = (
    "Saving one of these files in its own program updates the project. "
    "To stop following one, remove it from the list."
)


class ImportsPanel(FormPanel):
    columns = (("sources",),)

    def header(self) -> QLayout:
        return column(label(_ABOUT, "dim", wrap=True))
