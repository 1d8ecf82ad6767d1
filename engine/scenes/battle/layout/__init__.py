"""A battle's interface as widgets: a pure function of the state, the view and its size."""

from collections.abc import Sequence

from engine.interface.widgets import Widget
from engine.scenes.battle.layout import bar, field, menu, screens
from engine.scenes.battle.layout.sheet import Sheet


def lay_out(sheet: Sheet, buttons: Sequence[str], note: str) -> list[Widget]:
    """`buttons` are those of the pause, victory or defeat screen, if one is up."""
    if buttons:
        return bar.top_bar(sheet) + screens.screen(sheet, buttons, note)
    under = field.marks(sheet) + bar.top_bar(sheet) + bar.strike_buttons(sheet) + bar.notices(sheet)
    return under + (menu.ring_menu(sheet) if sheet.desk.slot else bar.explanation(sheet))
